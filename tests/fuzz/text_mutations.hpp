// Changes that leave a text well formed. Names are found by hashing, so a fuzzer cannot work its way to a new one.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "dex/names.hpp"
#include "fuzz/checks.hpp"

namespace thickclub::fuzz {

template <class Thing>
Thing any_thing(Random& random) {
  for (;;) {
    if (const auto thing = static_cast<Thing>(random.below(256)); !name(thing).empty()) return thing;
  }
}

// Another name of the same kind or another number, or nothing if the word is neither.
inline std::string word_like(std::string_view word, Random& random) {
  if (word.empty()) return {};
  if (word.find_first_not_of("0123456789") == std::string_view::npos) {
    const int bound = any_of(std::array{2, 4, 7, 16, 32, 101, 256, 1000, 65536}, random);
    return std::to_string(random.below(4) == 0 ? bound - 1 : random.below(bound));
  }
  if (find_move(word)) return normalise(name(any_thing<Move>(random)));
  if (find_species(word)) return normalise(showdown_name(any_thing<Species>(random)));
  if (find_item(word)) return normalise(name(any_thing<Item>(random)));
  return find_type(word) ? normalise(name(static_cast<Type>(random.below(kTypeCount)))) : "";
}

inline std::string with_another_word(std::string text, Random& random) {
  constexpr std::string_view kSeparators = "\n\"|,:=&@/()[]{}-.";
  for (int tries = 0; tries < 20 && !text.empty(); ++tries) {
    const std::size_t start = text.find_last_of(kSeparators, random.below(static_cast<int>(text.size()))) + 1;
    const std::string_view rest = std::string_view(text).substr(start);
    const std::string_view word = trim(rest.substr(0, rest.find_first_of(kSeparators)));
    const std::string other = word_like(word, random);
    if (!other.empty()) return text.replace(word.data() - text.data(), word.size(), other);
  }
  return text;
}

// Drops a line, repeats one elsewhere, or changes a word.
inline std::string with_another_line_or_word(std::string text, Random& random) {
  if (random.below(3) != 0) return with_another_word(std::move(text), random);
  std::vector<std::string_view> lines = split(text, '\n');
  const std::string_view repeated = any_of(lines, random);
  const auto at = lines.begin() + random.below(static_cast<int>(lines.size()));
  random.below(2) == 0 ? lines.erase(at) : lines.insert(at, repeated);
  std::string changed;
  for (const std::string_view line : lines) changed.append(line).append("\n");
  if (!changed.empty()) changed.pop_back();
  return changed;
}

}  // namespace thickclub::fuzz
