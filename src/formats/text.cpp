#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "dex/input_error.hpp"
#include "dex/lookup.hpp"

namespace thickclub {
namespace {

constexpr char32_t kInvalid = 0;
constexpr std::size_t kMostWordsListed = 12;

// Removes the first character of UTF-8 text, and returns its code.
char32_t take_character(std::string_view& text) {
  constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const int length = std::countl_one(lead);
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return kInvalid;
  char32_t code = lead & (0x7F >> length);
  for (int i = 1; i < length; ++i) {
    if (text.empty() || (text.front() & 0xC0) != 0x80) return kInvalid;
    code = code << 6 | (text.front() & 0x3F);
    text.remove_prefix(1);
  }
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < kLeastOfLength[length] || code > 0x10FFFF || is_surrogate ? kInvalid : code;
}

constexpr bool within(char32_t code, char32_t first, char32_t last) { return code >= first && code <= last; }

constexpr bool is_control(char32_t code) {
  return code < 0x20 || within(code, 0x7F, 0x9F) || within(code, 0x2028, 0x202E) || within(code, 0x2066, 0x2069);
}

constexpr std::size_t columns(char32_t code) {
  if (within(code, 0x300, 0x36F) || within(code, 0x200B, 0x200F) || within(code, 0xFE00, 0xFE0F)) return 0;
  const bool is_wide = within(code, 0x2E80, 0xD7A3) || within(code, 0xFF01, 0xFF60) || within(code, 0x1F300, 0x1FAFF);
  return is_wide ? 2 : 1;
}

// The length in bytes of the space that `has` finds, or 0.
template <class Has>
std::size_t space_length(char edge, Has has) {
  if (static_cast<unsigned char>(edge) < 0x80) return edge == ' ' || (edge >= '\t' && edge <= '\r') ? 1 : 0;
  for (const std::string_view space : {"\u00a0", "\u200b", "\u202f", "\u3000", "\ufeff"}) {
    if (has(space)) return space.size();
  }
  return 0;
}

}  // namespace

std::string_view trim(std::string_view text) {
  for (std::size_t length = 1; length > 0 && !text.empty(); text.remove_prefix(length)) {
    length = space_length(text.front(), [&](std::string_view space) { return text.starts_with(space); });
  }
  for (std::size_t length = 1; length > 0 && !text.empty(); text.remove_suffix(length)) {
    length = space_length(text.back(), [&](std::string_view space) { return text.ends_with(space); });
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

int read_number(std::string_view typed, std::string_view what, int least, int most) {
  typed = trim(typed);
  const auto number = parse_all<int>(typed);
  if (!number || *number < least || *number > most) {
    throw InputError(fmt::format("{} is a whole number from {} to {}, not {}", what, least, most, quote(typed)));
  }
  return *number;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::contains(words, word);
}

std::size_t word_among(std::string_view typed, std::span<const std::string_view> words, std::string_view kind) {
  auto found = std::ranges::find(words, typed);
  if (found == words.end()) found = std::ranges::find(words, normalise(typed), normalise);
  if (found != words.end()) return found - words.begin();

  std::vector<Candidate> candidates;
  for (const std::string_view word : words) candidates.push_back({word});
  std::string advice = suggestion(typed, candidates);
  if (advice.empty() && words.size() <= kMostWordsListed) advice = fmt::format("; use {}", fmt::join(words, ", "));
  throw InputError(fmt::format("{} is not {}{}", quote(typed), kind, advice));
}

void refuse_wrapped_text(std::string_view bytes) {
  const auto begins = [&](auto... marks) { return (bytes.starts_with(marks) || ...); };
  if (begins("\xFF\xFE", "\xFE\xFF")) throw InputError("this is UTF-16 text; save it as UTF-8");
  if (begins("PK\3\4", "\x1F\x8B", "\3757zXZ")) throw InputError("this is an archive; unpack it first");
  if (begins("{\\rtf")) throw InputError("this is rich text; save it as plain text");
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t code = take_character(text);
    safe += code == '\t' ? " " : is_control(code) ? "\ufffd" : before.substr(0, before.size() - text.size());
  }
  return safe;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += columns(take_character(text));
  return width;
}

std::string percent(double chance, int decimals) {
  const double step = std::pow(10.0, -decimals);
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  if (100 * chance < step) return fmt::format("<{:.{}f}%", step, decimals);
  if (100 * chance > 100 - step) return fmt::format(">{:.{}f}%", 100 - step, decimals);
  return fmt::format("{:.{}f}%", 100 * chance, decimals);
}

}  // namespace thickclub
