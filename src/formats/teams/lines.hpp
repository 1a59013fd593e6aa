#pragma once

#include "formats/place.hpp"
#include "formats/text.hpp"

namespace thickclub {

inline constexpr std::size_t kMaxLineBytes = 1UZ << 20;

// Calls visit(line, place) for each line, trimmed. A line may end in LF, CRLF or CR.
template <class Visit>
void for_each_line(std::string_view text, Place place, Visit visit) {
  for (; !text.empty(); ++place.line) {
    std::size_t end = 0;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
    if (end > kMaxLineBytes) place.fail("the line is longer than the limit of 1 MiB");
    visit(trim(text.substr(0, end)), place);
    text.remove_prefix(end);
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
}

// A comment, or the fence or rule that a forum or Markdown puts around a team.
constexpr bool is_decoration(std::string_view line) {
  return line.empty() || line.starts_with("//") || line.starts_with("# ") || line.starts_with("##") ||
         line.starts_with("```") || line.find_first_not_of("-=*_~#") == std::string_view::npos;
}

}  // namespace thickclub
