#include "formats/protocol/log.hpp"

#include <fmt/format.h>

#include "dex/input_error.hpp"
#include "dex/lookup.hpp"
#include "formats/labels.hpp"

namespace thickclub {

Audience audience_named(std::string_view text) {
  const auto* found = std::find(kAudienceLabels.begin(), kAudienceLabels.end(), normalise(text));
  if (found != kAudienceLabels.end()) return static_cast<Audience>(found - kAudienceLabels.begin());
  throw InputError(fmt::format("{} is not a stream: use {}", quote(text), fmt::join(kAudienceLabels, ", ")));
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
