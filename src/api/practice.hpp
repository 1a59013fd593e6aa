// A person's practice battle against the model of a Stadium 2 trainer. The person is p1.
#pragma once

#include "api/game.hpp"
#include "stadium/challenge/forecast.hpp"
#include "stadium/play/arena.hpp"

namespace thickclub::stadium {

// The seed decides the trainer's trio, as the game would, and all that chance does afterwards. So a seed and a list of
// choices always give the same battle. Bad input throws InputError.
class Practice {
 public:
  Practice(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player, const Pick& pick, std::uint64_t seed);

  // It keeps its narration. Unless the battle is over, it is the person's turn to choose.
  const Session& session() const { return game_.session(); }

  // What the simulated player behind the win chances would choose now. It sees no more than the person does.
  Choice hint() const { return hint_; }

  void play(Choice choice);

 private:
  void ask_coach();

  Random random_;
  Game game_;
  std::unique_ptr<Player> coach_;
  Choice hint_ = Choice::Pass;
};

}  // namespace thickclub::stadium
