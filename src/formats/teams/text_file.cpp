// Finds the teams in a text file: sets under "=== [format] name ===" headings, and packed lines.
#include <algorithm>

#include "formats/teams/contents.hpp"
#include "formats/teams/lines.hpp"

namespace thickclub {
namespace {

// One or two bars may be part of a title or a nickname.
bool is_packed(std::string_view line) { return std::ranges::count(line, '|') > 2; }

Entry read_heading(std::string_view line, Place place) {
  line.remove_prefix(std::min(line.find_first_not_of('='), line.size()));
  line = trim(line.substr(0, line.find_last_not_of('=') + 1));
  Entry entry{.place = place};
  if (const std::size_t close = line.find(']'); line.starts_with('[') && close != std::string_view::npos) {
    entry.format = team_label(trim(line.substr(1, close - 1)), place);
    line = trim(line.substr(close + 1));
  }
  entry.name = team_label(line, place);
  return entry;
}

class SectionFinder {
 public:
  void read(std::string_view line, Place place) {
    if (line.starts_with("===") && !is_decoration(line)) {
      end_section();
      heading_ = read_heading(line, place);
    } else if (is_decoration(line)) {
      return;
    } else if (is_packed(line)) {
      Entry entry = list_packed_line(line, place);
      if (entry.name.empty() && body_.empty()) entry.name = heading_.name;
      if (entry.format.empty() && body_.empty()) entry.format = heading_.format;
      if (body_.empty()) heading_ = {};
      end_section();
      contents_.add(std::move(entry));
    } else {
      if (body_.empty()) body_start_ = place;
      body_ = {body_.empty() ? line.data() : body_.data(), line.data() + line.size()};
    }
  }

  Contents finish() {
    end_section();
    return std::move(contents_);
  }

 private:
  void end_section() {
    const bool has_heading = heading_.place.line > 0;
    if (!body_.empty() && (has_heading || may_hold_sets(body_, body_start_))) {
      if (!has_heading) heading_.place = body_start_;
      heading_.fill = [body = body_, start = body_start_](Roster& roster) { read_export_sets(body, start, roster); };
      contents_.add(std::move(heading_));
    } else if (has_heading) {
      contents_.notes.push_back(heading_.place.say(quote(heading_.name) + " has no Pokémon, and is left out"));
    }
    heading_ = {};
    body_ = {};
  }

  Contents contents_;
  Entry heading_;
  std::string_view body_;  // the lines since the heading
  Place body_start_;
};

}  // namespace

Contents list_text(std::string_view text, Place start) {
  SectionFinder finder;
  for_each_line(text, start, [&](std::string_view line, Place place) { finder.read(line, place); });
  return finder.finish();
}

}  // namespace thickclub
