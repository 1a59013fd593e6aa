#include "dex/lookup.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "dex/input_error.hpp"

namespace thickclub {
namespace {

constexpr std::size_t kMaxQuoted = 60;
constexpr std::size_t kMaxSuggestions = 3;
constexpr std::size_t kMaxListed = 20;

struct Folding {
  std::string_view from, to;
};

// The characters beyond ASCII that people type in names. Any other is kept, and so matches nothing by accident.
constexpr auto kFoldings = std::to_array<Folding>({
    // clang-format off
    {"é", "e"}, {"É", "e"}, {"è", "e"}, {"È", "e"}, {"ê", "e"}, {"ë", "e"}, {"♀", "f"}, {"♂", "m"},
    {"‘", ""}, {"’", ""}, {"´", ""}, {"“", ""}, {"”", ""}, {"‐", ""}, {"‑", ""}, {"–", ""}, {"—", ""},
    {"\u0301", ""},  // a combining accent
    {"\u00a0", ""}, {"\u200b", ""}, {"\u202f", ""}, {"\u3000", ""}, {"\ufeff", ""},  // spaces
    {"\ufe0e", ""}, {"\ufe0f", ""},  // what phones put after ♀ and ♂
    // clang-format on
});

// Edits, counting a swap of neighbours as one. It gives up, with some greater number, once they are over `most`.
std::size_t edit_distance(std::string_view spelling, std::string_view key, std::size_t most) {
  if (std::max(spelling.size(), key.size()) - std::min(spelling.size(), key.size()) > most) return most + 1;
  std::array<std::array<std::size_t, kMaxQuoted + 1>, 3> rows;
  std::iota(rows[0].begin(), rows[0].begin() + key.size() + 1, 0);
  for (std::size_t i = 1; i <= spelling.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& old = rows[(i + 2) % 3];
    const auto& older = rows[(i + 1) % 3];
    std::size_t least = row[0] = i;
    for (std::size_t j = 1; j <= key.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (spelling[i - 1] == key[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && spelling[i - 1] == key[j - 2] && spelling[i - 2] == key[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
      least = std::min(least, row[j]);
    }
    if (least > most) return least;
  }
  return rows[spelling.size() % 3][key.size()];
}

// How far a normalised name is from a candidate's spelling, or from the end of it: "chen" in "poke-cup/chen".
std::size_t distance_to(std::string_view key, std::string_view spelling, std::size_t most) {
  const std::string whole = normalise(spelling);
  if (key.size() > 3 && whole.starts_with(key)) return 1;
  const std::size_t distance = edit_distance(whole, key, most);
  const std::size_t gap = spelling.find_last_of("/ ");
  if (gap == std::string_view::npos) return distance;
  return std::min(distance, edit_distance(normalise(spelling.substr(gap + 1)), key, most) + 1);
}

// Null for most text, whose first two bytes tell so at once.
const Folding* folding_at(std::string_view text) {
  if (text.size() < 2 || (text[0] & 0xC0) != 0xC0) return nullptr;
  const auto found = std::ranges::find_if(
      kFoldings, [&](const Folding& f) { return f.from[1] == text[1] && text.starts_with(f.from); });
  return found == kFoldings.end() ? nullptr : &*found;
}

std::vector<std::string> normalised_words(std::string_view typed) {
  std::vector<std::string> words;
  while (!typed.empty()) {
    const std::size_t end = std::min(typed.find_first_of(" /"), typed.size() - 1) + 1;
    words.push_back(normalise(typed.substr(0, end)));
    typed.remove_prefix(end);
  }
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

std::string list_ids(std::span<const std::size_t> positions, std::span<const Candidate> candidates) {
  const std::size_t listed = std::min(positions.size(), kMaxListed);
  std::string text;
  for (std::size_t i = 0; i < listed; ++i) {
    if (i > 0) text += i + 1 == positions.size() ? " or " : ", ";
    text += candidates[positions[i]].id;
  }
  if (listed < positions.size()) text += " or " + std::to_string(positions.size() - listed) + " more";
  return text;
}

}  // namespace

std::string normalise(std::string_view text) {
  std::string key;
  while (!text.empty()) {
    const char c = text.front();
    std::size_t length = 1;
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
      key += c;
    } else if (c >= 'A' && c <= 'Z') {
      key += static_cast<char>(c - 'A' + 'a');
    } else if (static_cast<unsigned char>(c) >= 0x80) {
      const Folding* known = folding_at(text);
      if (known != nullptr) length = known->from.size();
      known != nullptr ? key += known->to : key += c;
    }
    text.remove_prefix(length);
  }
  return key;
}

std::string quote(std::string_view text) {
  std::size_t length = std::min(text.size(), kMaxQuoted);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // keep characters whole
  std::string quoted = "\"";
  quoted.append(text.substr(0, length)).append(length < text.size() ? "…\"" : "\"");
  // A NUL would end the message, a line end could forge another, and an escape could drive a terminal.
  std::ranges::replace_if(quoted, [](unsigned char c) { return c < ' '; }, ' ');
  return quoted;
}

std::vector<std::size_t> matches(std::string_view typed, std::span<const Candidate> candidates) {
  const std::string key = normalise(typed);
  if (key.empty()) return {};
  const std::vector<std::string> words = normalised_words(typed);
  std::array<std::vector<std::size_t>, 4> by_rule;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const std::string id = normalise(candidates[i].id);
    const std::string name = normalise(candidates[i].name);
    const std::string both = std::string(id).append("/").append(name);
    if (id == key) by_rule[0].push_back(i);
    if (name == key) by_rule[1].push_back(i);
    const auto is_part = [&](std::string_view word) { return both.contains(word); };
    if (is_part(key)) by_rule[2].push_back(i);
    if (std::ranges::all_of(words, is_part)) by_rule[3].push_back(i);
  }
  for (auto& found : by_rule) {
    if (!found.empty()) return std::move(found);
  }
  return {};
}

std::vector<std::size_t> nearest(std::string_view typed, std::span<const Candidate> candidates) {
  const std::string key = normalise(typed.substr(0, kMaxQuoted));
  if (key.empty()) return {};
  std::size_t best = std::max<std::size_t>(2, key.size() * 2 / 5);
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    std::size_t distance = distance_to(key, candidates[i].id, best);
    if (!candidates[i].name.empty()) distance = std::min(distance, distance_to(key, candidates[i].name, best));
    if (distance < best) {
      best = distance;
      found.clear();
    }
    if (distance == best && found.size() < kMaxSuggestions) found.push_back(i);
  }
  return found;
}

std::string suggestion(std::string_view typed, std::span<const Candidate> candidates) {
  const auto near = nearest(typed, candidates);
  return near.empty() ? "" : "; did you mean " + list_ids(near, candidates) + "?";
}

std::size_t pick(std::string_view typed, std::span<const Candidate> candidates, std::string_view kind) {
  const auto found = matches(typed, candidates);
  if (found.size() == 1) return found.front();
  const std::string subject = std::string(kind) + " " + quote(typed);
  if (found.empty()) throw InputError("unknown " + subject + suggestion(typed, candidates));
  throw InputError("ambiguous " + subject + ": it could be " + list_ids(found, candidates));
}

}  // namespace thickclub
