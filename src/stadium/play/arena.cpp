#include "stadium/play/arena.hpp"

#include <utility>

#include "battle/mechanics/stages.hpp"
#include "battle/rules/stadium2.hpp"
#include "search/greedy.hpp"
#include "search/search.hpp"
#include "stadium/play/opponent.hpp"
#include "stadium/play/pilot.hpp"

namespace thickclub::stadium {
namespace {

// Plays as if the foes were those of its guess, apart from the moves that they have shown.
class GuessingPilot final : public Player {
 public:
  GuessingPilot(const Bout& bout, Format format) : teams_(bout.player, bout.guess, format) {}

  void new_battle() override {
    pilot_.new_battle();
    shown_ = {};
  }

  Choice choose(const Battle& battle, SideId side, Choices legal, Random& random) override {
    Battle imagined = battle;
    Side& foe = imagined.side(other(side));
    if (!foe.has(Volatile::Transform)) imagine(foe, other(side));
    return pilot_.choose(imagined, side, legal, random);
  }

 private:
  void imagine(Side& foe, SideId id) {
    auto& shown = shown_[foe.active];
    if (foe.last_move != Move::None && !shown.full() && !std::ranges::contains(shown, foe.last_move)) {
      shown.push_back(foe.last_move);
    }
    foe.item = Item::None;
    foe.moves = teams_.profile(id, foe.active).moves;
    std::ranges::copy(shown, foe.moves.rbegin());
    mechanics::recompute_stats<Stadium2>(teams_, foe);
  }

  Teams teams_;
  Volleys volleys_{teams_};
  Pilot pilot_{volleys_};
  std::array<FixedVector<Move, kMoveSlots>, kTrioSize> shown_{};
};

void play_one(const Teams& teams, Choice opening, auto& player, auto& trainer, FastDice& dice, BoutResult& result) {
  Battle battle = start(teams, dice);
  const Side& own = battle.side(SideId::P1);
  player.new_battle();
  trainer.new_battle();
  bool is_flawless = true;
  while (!battle.is_over()) {
    const Choice first = opening != Choice::Pass ? std::exchange(opening, Choice::Pass)
                                                 : decide(player, teams, battle, SideId::P1, dice.random());
    update(teams, battle, first, decide(trainer, teams, battle, SideId::P2, dice.random()), dice);
    if (own.hp == 0) {
      is_flawless = false;
      ++result.knockouts[battle.side(SideId::P2).active];
    }
  }
  const bool wins = battle.won_by(SideId::P1);
  const bool all_stand = is_flawless && std::popcount(own.bench) + 1 == std::ssize(teams.team(SideId::P1));
  result.score += ShardScore{1, wins ? 1U : 0U, wins && all_stand ? 1U : 0U, battle.turn};
}

}  // namespace

FixedVector<Pick, kMostPicks> picks_of(const Cup& cup, const Team& team) {
  FixedVector<Pick, kMostPicks> picks;
  const int size = std::min(kTrioSize, static_cast<int>(team.size()));
  for (unsigned members = 1; members < 1U << team.size(); ++members) {
    if (std::popcount(members) != size) continue;
    Pick pick;
    int levels = 0;
    for (unsigned rest = members; rest != 0 && !pick.full(); rest &= rest - 1) {
      pick.push_back(static_cast<std::uint8_t>(std::countr_zero(rest)));
      levels += team[std::countr_zero(rest)].level;
    }
    if (cup.limits_trio_levels() && levels > cup.trio_levels) continue;
    // Each swap leaves those behind the lead in rising order.
    for (std::uint8_t& lead : pick) {
      std::swap(pick[0], lead);
      picks.push_back(pick);
    }
  }
  return picks;
}

BoutResult play(const Bout& bout, std::uint32_t battles, std::uint64_t seed) {
  const Teams teams(bout.player, bout.foes, format_of(*bout.trainer.cup));
  Volleys volleys(teams);
  FastDice dice(seed);
  BoutResult result;
  const auto against = [&](auto trainer) {
    const auto with = [&](auto&& player) {
      for (std::uint32_t i = 0; i < battles; ++i) play_one(teams, bout.opening, player, trainer, dice, result);
    };
    bout.guess.empty() ? with(Pilot(volleys)) : with(GuessingPilot(bout, teams.format()));
  };
  switch (bout.opponent) {
    case Opponent::Stadium: against(TrainerPlayer(volleys, bout.trainer.ai)); break;
    case Opponent::Greedy: against(Greedy(teams)); break;
    case Opponent::Search: against(SearchPlayer(teams, {.iterations = kOpponentIterations})); break;
  }
  return result;
}

}  // namespace thickclub::stadium
