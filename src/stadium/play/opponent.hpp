// A model of Stadium 2's trainers in battle. docs/opponent.md separates what the game's code shows from what is
// assumed.
#pragma once

#include <memory>
#include <optional>

#include "search/player.hpp"
#include "stadium/ai.hpp"
#include "stadium/play/volleys.hpp"

namespace thickclub::stadium {

// No flags, and every weight at 128.
Ai ordinary_ai();

// It imagines one turn for each option, or two for a switch, and takes the best score.
class TrainerPlayer final : public Player {
 public:
  // The volleys may be shared with the other player, and must outlive this one.
  TrainerPlayer(Volleys& volleys, const Ai& ai) : volleys_(&volleys), ai_(ai) {}

  void new_battle() override { memory_ = {}; }
  Choice choose(const Battle& battle, SideId side, Choices legal, Random& random) override;

 private:
  // The move that it expects of the player.
  struct Threat {
    Move move = Move::None;
    Shot shot;
  };

  struct Memory {
    std::array<std::uint8_t, kPartySize> shown{};  // by the player's position: the move slots that it has used
    std::array<std::uint8_t, kPartySize> met{};    // and the trainer's positions that it has used them on
    std::uint8_t appeared = 0;                     // the player's positions
    bool has_just_switched = false;
  };

  void remember(const Side& own, const Side& foe);
  const Threat& worst_learnable(SideId player, int position, int target);
  Threat worst_known(const Side& foe, const Volley& volley, int target) const;
  Threat threat_to_active(const Battle& battle, SideId side);
  Threat threat_to_bench(const Battle& battle, SideId side, int position);
  int expected_switch(const Battle& battle, SideId side, const Volley& volley) const;
  std::array<float, kMoveSlots> score_moves(const Battle& battle, SideId side, Choices legal);
  float score_switch(const Battle& battle, SideId side, int position);

  Volleys* volleys_;
  Ai ai_;
  Memory memory_;
  std::array<std::array<std::optional<Threat>, kPartySize>, kPartySize> learnable_{};  // by attacker and target
};

// One that needs no volleys from outside.
std::unique_ptr<Player> make_trainer_player(const Teams& teams, const Ai& ai = ordinary_ai());

}  // namespace thickclub::stadium
