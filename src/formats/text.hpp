// Small tools for the text that people give us.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace thickclub {

// Without the white space at either end, no-break spaces and byte-order marks included.
std::string_view trim(std::string_view text);

// The pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

// The number that is the whole of the text, if it is one and fits.
template <class Number>
std::optional<Number> parse_all(std::string_view text, auto... base) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

// A whole number within a range, or an InputError that calls it `what`.
int read_number(std::string_view typed, std::string_view what, int least, int most);

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

// The place in `words` of the one that is typed, in any case or spacing. Otherwise an InputError says that it
// is not `kind`, such as "a volatile".
std::size_t word_among(std::string_view typed, std::span<const std::string_view> words, std::string_view kind);

// Throws an InputError for a file that begins as UTF-16, rich text or an archive does.
void refuse_wrapped_text(std::string_view bytes);

// Valid UTF-8 on one line: control characters, direction overrides and stray bytes become U+FFFD, and a tab a space.
std::string printable(std::string_view text);

// How many columns of a terminal UTF-8 text fills.
std::size_t display_width(std::string_view text);

// "56.25%". A chance that only rounds to 0% or 100% is not shown as that.
std::string percent(double chance, int decimals = 2);

}  // namespace thickclub
