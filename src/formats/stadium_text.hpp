// Stadium 2's rules, its trainers' habits and a search's verdict, in words that every front end can show.
#pragma once

#include <string>
#include <vector>

#include "stadium/challenge/generator.hpp"
#include "stadium/prediction.hpp"

namespace thickclub::stadium {

struct SteerResult;

// As in ids and JSON: "poke-cup", "must_bring_first". Empty for Pool::None.
std::string_view id(Mode mode);
std::string_view id(Pool pool);
std::string_view id(Flag flag);

struct NamedWeight {
  std::string_view id;
  int value;
};
std::vector<NamedWeight> named_weights(const Weights& weights);

// "Fire, Fire, Ground, any, any, any".
std::string describe(const TypeTemplate& types);

// One short phrase for each entry rule.
std::vector<std::string> entry_rules(const Cup& cup);

// One sentence for each way in which the trainer chooses its trio and its lead.
std::vector<std::string> quirks(const Trainer& trainer);

// One sentence for each glitch that has a hand in this prediction.
std::vector<std::string> glitches(const Prediction& prediction);

// What a steering search has proven, and what it has not, in a sentence or two.
std::string verdict(const SteerResult& result);

}  // namespace thickclub::stadium
