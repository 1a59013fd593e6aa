// The observer that tells a battle in plain English.
#pragma once

#include <string>
#include <vector>

#include "battle/events.hpp"
#include "battle/teams.hpp"

namespace thickclub {

class Narrator final : public Observer {
 public:
  // The names stand before each Pokémon's, as in "p1's Snorlax". They are used as given.
  explicit Narrator(const Teams& teams, std::array<std::string, 2> names = {"p1", "p2"});

  void observe(const Battle& battle, const Event& event) override;

  // The lines since the last call: "Turn 3" for each turn, and a sentence for anything else.
  std::vector<std::string> take_lines();

 private:
  const Teams* teams_;
  std::array<std::string, 2> names_;
  std::vector<std::string> lines_;
};

}  // namespace thickclub
