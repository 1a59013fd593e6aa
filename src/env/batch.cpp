#include "env/batch.hpp"

#include <fmt/core.h>

#include "dex/input_error.hpp"
#include "env/bits.hpp"

namespace thickclub::env {
namespace {

constexpr std::uint64_t kGuideStream = 1;

// Battles are too far apart in memory for the processor to see the next one coming.
void prefetch(const auto& object) {
  constexpr std::size_t kCacheLine = 64;
#pragma GCC unroll 32
  for (std::size_t offset = 0; offset < sizeof object; offset += kCacheLine) {
    __builtin_prefetch(reinterpret_cast<const char*>(&object) + offset);
  }
}

Choice choice_of(Player* player, const Teams& teams, const Battle& battle, SideId side, Random& random) {
  return player == nullptr ? random_choice(choices(teams, battle, side), random)
                           : decide(*player, teams, battle, side, random);
}

std::unique_ptr<Player> make(const PlayerSource& source, const Teams& teams) {
  auto player = source(teams);
  player->new_battle();
  return player;
}

void check_options(const BatchOptions& options) {
  if (options.rows < 1 || options.rows > kMaxRows) {
    throw InputError(fmt::format("the number of environments must be from 1 to {}", kMaxRows));
  }
  if (options.self_play && options.rows % 2 != 0) {
    throw InputError("self-play needs an even number of environments, two for each battle");
  }
  if (options.max_turns < 1 || options.max_turns > kTurnLimit) {
    throw InputError(fmt::format("the limit on turns must be from 1 to {}", kTurnLimit));
  }
  if (!options.teams[0] || !options.teams[1]) throw InputError("each side needs a source of teams");
}

}  // namespace

Batch::Batch(BatchOptions options, std::uint64_t seed) : options_(std::move(options)) {
  check_options(options_);
  const std::size_t rows = options_.rows;
  seats_.resize(rows);
  watchers_.resize(rows);
  results_.observations.resize(rows);
  results_.masks.resize(rows);
  results_.final_observations.resize(options_.autoreset == Autoreset::SameStep ? rows : 0);

  FastDice dice(seed);
  const Teams stand_in = draw_teams(dice.random());
  games_.reserve(rows / sides());
  while (games_.size() < rows / sides()) games_.push_back({.dice = dice, .has_ended = false, .teams = stand_in});
  reset(seed);
}

void Batch::reset(std::uint64_t seed) {
  results_.rewards.assign(options_.rows, 0);
  for (auto* flags : {&results_.terminated, &results_.truncated, &results_.illegal}) flags->assign(options_.rows, 0);
  for (std::size_t battle = 0; battle < games_.size(); ++battle) {
    const std::uint64_t battle_seed = derive_seed(seed, battle);
    games_[battle].dice = FastDice(battle_seed);
    for (std::size_t side = 0; side < sides(); ++side) {
      seats_[battle * sides() + side].guide_dice = Random(derive_seed(battle_seed, kGuideStream + side));
    }
    restart(battle);
    show(battle, sides());
  }
}

Teams Batch::draw_teams(Random& random) const {
  const Team first = options_.teams[0](random);
  return {first, options_.teams[1](random), options_.format};
}

void Batch::restart(std::size_t battle) {
  Game& game = games_[battle];
  game.teams = draw_teams(game.dice.random());
  game.battle = start(game.teams, game.dice, game.revealed);
  game.has_ended = false;
  if (options_.opponent && !options_.self_play) game.opponent = make(options_.opponent, game.teams);
  for (std::size_t row = battle * sides(); row < (battle + 1) * sides(); ++row) {
    watchers_[row].forget();
    seats_[row].guide.reset();
  }
}

void Batch::check(std::span<const std::int64_t> actions) const {
  if (actions.size() != options_.rows) {
    throw InputError(fmt::format("there are {} environments, but {} actions", options_.rows, actions.size()));
  }
  for (std::size_t row = 0; row < actions.size(); ++row) {
    const std::int64_t action = actions[row];
    if (action < 0 || action >= kChoiceCount) {
      throw InputError(fmt::format("environment {} got action {}; actions are 0 to {}", row, action, kChoiceCount - 1));
    }
    if (options_.strict && !seats_[row].legal.contains(static_cast<Choice>(action)) &&
        !games_[row / sides()].has_ended) {
      throw InputError(fmt::format("environment {} got action {}, which its mask does not allow", row, action));
    }
  }
}

void Batch::step(std::span<const std::int64_t> actions) {
  check(actions);
  step_battles(actions, 0, games_.size());
}

void Batch::step_battles(std::span<const std::int64_t> actions, std::size_t first, std::size_t end) {
  const auto clear = [&](auto& values) { std::fill_n(values.data() + first * sides(), (end - first) * sides(), 0); };
  clear(results_.rewards);
  clear(results_.terminated);
  clear(results_.truncated);
  clear(results_.illegal);
  options_.self_play ? step_each<2>(actions, first, end) : step_each<1>(actions, first, end);
}

template <std::size_t Sides>
void Batch::step_each(std::span<const std::int64_t> actions, std::size_t first, std::size_t end) {
  for (std::size_t battle = first; battle < end; ++battle) {
    Game& game = games_[battle];
    const std::size_t row = battle * Sides;
    if (battle + 1 < end) prefetch(games_[battle + 1]);
    if (game.has_ended) [[unlikely]] {
      restart(battle);
    } else {
      const Choice p1 = take_action(game, row, actions[row]);
      if constexpr (Sides == 2) {
        update(game.teams, game.battle, p1, take_action(game, row + 1, actions[row + 1]), game.dice, game.revealed);
      } else {
        play_opponent(game, p1);
      }
      if (game.battle.is_over() || game.battle.turn > options_.max_turns) [[unlikely]] {
        conclude(battle);
      }
    }
    show(battle, Sides);
  }
}

inline Choice Batch::take_action(Game& game, std::size_t row, std::int64_t action) {
  const Choices legal = seats_[row].legal;
  if (const auto choice = static_cast<Choice>(action); legal.contains(choice)) [[likely]] {
    return choice;
  }
  results_.illegal[row] = 1;
  return random_choice(legal, game.dice.random());
}

inline void Batch::play_opponent(Game& game, Choice own) {
  for (;; own = Choice::Pass) {
    const Choice theirs = choice_of(game.opponent.get(), game.teams, game.battle, SideId::P2, game.dice.random());
    update(game.teams, game.battle, own, theirs, game.dice, game.revealed);
    if (game.battle.phase == Phase::Choosing) return;
    if (!choices(game.teams, game.battle, SideId::P1).contains(Choice::Pass)) return;
  }
}

inline void Batch::show(std::size_t battle, std::size_t count) {
  const Game& game = games_[battle];
  for (std::size_t side = 0; side < count; ++side) {
    const std::size_t row = battle * count + side;
    const Choices legal = game.has_ended ? Choices{Choice::Pass} : choices(game.teams, game.battle, kSides[side]);
    seats_[row].legal = legal;
    spread_bits(legal.bits(), results_.masks[row]);
    watchers_[row].observe(game.teams, game.battle, game.revealed, kSides[side], results_.observations[row]);
  }
}

void Batch::conclude(std::size_t battle) {
  Game& game = games_[battle];
  const Battle& last = game.battle;
  const bool is_decided = last.is_over() && (last.sides[0].is_defeated() || last.sides[1].is_defeated());
  const bool restarts_now = options_.autoreset == Autoreset::SameStep;
  for (std::size_t side = 0; side < sides(); ++side) {
    const std::size_t row = battle * sides() + side;
    const SideId id = kSides[side];
    results_.rewards[row] = last.won_by(id) ? 1.0F : last.won_by(other(id)) ? -1.0F : 0.0F;
    (is_decided ? results_.terminated : results_.truncated)[row] = 1;
    if (restarts_now) watchers_[row].observe(game.teams, last, game.revealed, id, results_.final_observations[row]);
  }
  game.has_ended = true;
  if (restarts_now) restart(battle);
}

void Batch::suggest(std::span<std::int64_t> actions, std::size_t first, std::size_t end) {
  for (std::size_t row = first * sides(); row < end * sides(); ++row) {
    Seat& seat = seats_[row];
    if (!options_.guide || seat.legal.size() == 1) {
      actions[row] = index(random_choice(seat.legal, seat.guide_dice));
      continue;
    }
    const Game& game = games_[row / sides()];
    if (!seat.guide) seat.guide = make(options_.guide, game.teams);
    actions[row] = index(seat.guide->choose(game.battle, kSides[row % sides()], seat.legal, seat.guide_dice));
  }
}

}  // namespace thickclub::env
