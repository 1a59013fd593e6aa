#include "battle/teams.hpp"

#include <utility>

#include "battle/rules/rules.hpp"

namespace thickclub {
namespace {

Profile profile_of(const Pokemon& pokemon, int form) {
  const Stats& stats = pokemon.stats;
  return {.max_hp = stats.hp,
          .stats = {stats.atk, stats.def, stats.spe, stats.spa, stats.spd},
          .types = pokemon.types(),
          .moves = pokemon.moves,
          .level = pokemon.level,
          .form = static_cast<std::uint8_t>(form)};
}

bool may_beat_up(const Profile& profile) {
  return std::ranges::any_of(profile.moves, [](Move move) { return move == Move::BeatUp || move == Move::Metronome; });
}

constexpr auto kFullPp = [] {
  std::array<std::array<Pp, kMaxPpUps + 1>, kMoveCount + 1> table{};
  for (int move = 1; move <= kMoveCount; ++move) {
    for (int ups = 0; ups <= kMaxPpUps; ++ups) table[move][ups] = Pp(max_pp(static_cast<Move>(move), ups), ups);
  }
  return table;
}();

Member healthy(const Pokemon& pokemon) {
  Member member{.hp = pokemon.stats.hp, .item = pokemon.item};
  for (int slot = 0; slot < kMoveSlots; ++slot)
    member.pp[slot] = kFullPp[index(pokemon.moves[slot])][pokemon.pp_ups[slot]];
  return member;
}

}  // namespace

Teams::Teams(const Team& p1, const Team& p2, Format format) : format_(format), teams_{p1, p2} {
  for (const SideId id : kSides) {
    assert(!team(id).empty());
    int form = form_of(id, 0);
    for (const Pokemon& pokemon : team(id)) {
      profiles_[form] = profile_of(pokemon, form);
      has_berserk_gene_ |= pokemon.item == Item::BerserkGene;
      ++form;
    }
  }
  if (with_rules(format.rules, []<class Rules>(Rules /*rules*/) { return Rules::kBeatUpFollowsSwitches; })) {
    has_beat_up_ = std::ranges::any_of(profiles_, may_beat_up);
  }
}

Battle Teams::line_up() const {
  Battle battle;
  for (const SideId id : kSides) {
    Side& side = battle.side(id);
    std::transform(team(id).begin(), team(id).end(), side.party.begin(), healthy);
    side.bench = (1U << team(id).size()) - 2;
    static_cast<Member&>(side) = std::exchange(side.party[0], {});
    static_cast<Profile&>(side) = profile(id, 0);
  }
  return battle;
}

}  // namespace thickclub
