// Matching what a person typed against a list of names of any kind.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace thickclub {

// What is left of a name without its case, spaces, punctuation and accents: "Nidoran♀" gives "nidoranf".
std::string normalise(std::string_view text);

// A user's text in quotation marks, cut short if it is long, for an error message.
std::string quote(std::string_view text);

// One thing that can be asked for. Messages show `id`; `name` is a second, optional way to ask, and need not be unique.
struct Candidate {
  std::string_view id;
  std::string_view name = {};
};

// The positions of the candidates that `typed` could mean. The first of these rules to find any decides: an exact id,
// an exact name, a part of an id or name, every word a part of the id or name.
std::vector<std::size_t> matches(std::string_view typed, std::span<const Candidate> candidates);

// The positions of the few candidates that are nearest in spelling. Empty if none is near.
std::vector<std::size_t> nearest(std::string_view typed, std::span<const Candidate> candidates);

// "; did you mean A or B?", or nothing if no candidate is near.
std::string suggestion(std::string_view typed, std::span<const Candidate> candidates);

// The position of the one match. Otherwise throws an InputError that lists the matches or suggests the nearest.
// `kind` is what the candidates are, in the singular: "trainer".
std::size_t pick(std::string_view typed, std::span<const Candidate> candidates, std::string_view kind);

}  // namespace thickclub
