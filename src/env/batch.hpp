// Many battles stepped at once, for reinforcement learning. Bad input throws InputError and changes nothing.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "env/observation.hpp"
#include "search/player.hpp"

namespace thickclub::env {

inline constexpr std::size_t kMaxRows = 1UZ << 20;

// Gives a side its team for each new battle. The team is trusted.
using TeamSource = std::function<Team(Random&)>;

// Makes a player for one battle. An empty one stands for the random player, which needs no making.
using PlayerSource = std::function<std::unique_ptr<Player>(const Teams&)>;

// When a battle that has ended gives way to a new one.
enum class Autoreset : std::uint8_t {
  NextStep,  // the next step ignores its action, and returns the new battle's first observation
  SameStep,  // at once; the last observation goes to Results::final_observations
};

struct BatchOptions {
  std::size_t rows = 1;
  Format format;
  std::array<TeamSource, 2> teams;

  // In self-play, rows 2n and 2n + 1 are the two sides of battle n. Otherwise row n is p1 of battle n.
  bool self_play = false;
  PlayerSource opponent;
  PlayerSource guide;  // for suggest()

  Autoreset autoreset = Autoreset::NextStep;
  int max_turns = kTurnLimit;
  bool strict = false;  // an illegal action is an error, in place of being swapped for a random legal one
};

using ActionMask = std::array<std::uint8_t, kChoiceCount>;

// One element a row. They never move, and each step writes over them. Flags are 0 or 1.
struct Results {
  std::vector<Observation> observations;
  std::vector<ActionMask> masks;  // never empty: a row whose battle is over may pass
  std::vector<float> rewards;     // 1 for a win and -1 for a loss
  std::vector<std::uint8_t> terminated;
  std::vector<std::uint8_t> truncated;  // by the limit on turns
  std::vector<std::uint8_t> illegal;
  std::vector<Observation> final_observations;  // only under SameStep, and only of the rows that have just ended
};

// Battle n depends only on the seed, n and its own actions: not on the size of the batch, nor on who steps it.
class Batch {
 public:
  explicit Batch(BatchOptions options, std::uint64_t seed = 0);

  const BatchOptions& options() const { return options_; }
  std::size_t battle_count() const { return games_.size(); }
  const Results& results() const { return results_; }

  // Starts every battle afresh.
  void reset(std::uint64_t seed);

  // Takes an action for each row: a Choice as a number. Against an opponent, it plays on while p1 could only pass.
  void step(std::span<const std::int64_t> actions);

  // The two halves of step(), so that threads can share out the battles. The second trusts its arguments.
  void check(std::span<const std::int64_t> actions) const;
  void step_battles(std::span<const std::int64_t> actions, std::size_t first, std::size_t end);

  // What the guide would do in each row of these battles. It has its own dice, so asking changes no battle.
  void suggest(std::span<std::int64_t> actions, std::size_t first, std::size_t end);

  // The whole truth, for debugging and for critics that may see it.
  const Teams& teams(std::size_t battle) const { return games_[battle].teams; }
  const Battle& battle(std::size_t battle) const { return games_[battle].battle; }
  const Revealed& revealed(std::size_t battle) const { return games_[battle].revealed; }

 private:
  struct Game {
    Battle battle;
    FastDice dice;
    Revealed revealed;
    bool has_ended;
    std::unique_ptr<Player> opponent;
    Teams teams;
  };

  // One row's part.
  struct Seat {
    Choices legal;
    Random guide_dice{0};
    std::unique_ptr<Player> guide;
  };

  std::size_t sides() const { return options_.self_play ? 2 : 1; }
  Teams draw_teams(Random& random) const;
  void restart(std::size_t battle);
  Choice take_action(Game& game, std::size_t row, std::int64_t action);
  void play_opponent(Game& game, Choice own);
  void show(std::size_t battle, std::size_t count);
  void conclude(std::size_t battle);

  template <std::size_t Sides>
  void step_each(std::span<const std::int64_t> actions, std::size_t first, std::size_t end);

  BatchOptions options_;
  std::vector<Game> games_;
  std::vector<Seat> seats_;
  std::vector<Watcher> watchers_;
  Results results_;
};

}  // namespace thickclub::env
