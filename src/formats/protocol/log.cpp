#include "formats/protocol/log.hpp"

#include "formats/labels.hpp"
#include "formats/text.hpp"

namespace thickclub {

Audience audience_named(std::string_view text) {
  return static_cast<Audience>(word_among(text, kAudienceLabels, "an audience"));
}

const std::string& ProtocolLine::as_read_by(Audience audience) const {
  return !owner || audience == Audience::Omniscient || audience == audience_of(*owner) ? text : shared;
}

void ProtocolLine::append_split(std::string& out) const {
  if (owner) out.append("|split|").append(label(*owner)).append("\n");
  out.append(text).append("\n");
  if (owner) out.append(shared).append("\n");
}

}  // namespace thickclub
