// Changes to a position that the reader may well accept. Changing its text seldom gets this far.
#pragma once

#include <utility>

#include "formats/labels.hpp"
#include "formats/positions/fields.hpp"
#include "formats/positions/position.hpp"
#include "fuzz/text_mutations.hpp"
#include "search/random_play.hpp"

namespace thickclub::fuzz {

// Sets one part of the battle to anything that the writer can write.
inline void tamper(Battle& battle, Random& random) {
  const auto change_a_field = [&](auto fields, auto& owner) {
    const auto& field = any_of(fields, random);
    const Move known = any_of(any_of(battle.sides, random).moves, random);
    if constexpr (requires { owner.volatiles; }) owner.set(field.condition);
    switch (field.kind) {
      using enum positions::Kind;
      case Number: return field.set(owner, field.least + random.below(field.most - field.least + 1));
      case Flag: return field.set(owner, random.below(2));
      case Slot: return field.set(owner, random.below(field.most));
      case Move: return field.set(owner, random.below(2) == 0 ? index(known) : random.below(kMoveCount + 1));
      case Weather: return field.set(owner, random.below(4));
      case Phase: return field.set(owner, random.below(positions::kPhaseLabels.size()));
    }
  };
  constexpr std::array kStatuses{Status::Poison, Status::Burn, Status::Freeze, Status::Paralysis, sleep(1), sleep(7)};
  Side& side = any_of(battle.sides, random);
  Member& member = random.below(3) == 0 ? any_of(side.party, random) : side;
  switch (random.below(14)) {
    case 0: return change_a_field(positions::battle_fields(), battle);
    case 1: member.hp = random.below(3); return;
    case 2: member.status = any_of(kStatuses, random); return;
    case 3: any_of(member.pp, random) = Pp(random.below(2), random.below(4)); return;
    case 4: member.item = any_thing<Item>(random); return;
    case 5: any_of(side.stats, random) = random.below(2) == 0 ? 1 : kMaxStat; return;
    case 6: any_of(side.stages, random) = random.below(13) - 6; return;
    case 7: any_of(side.types, random) = static_cast<Type>(random.below(kTypeCount)); return;
    case 8:
    case 9: return side.set(static_cast<Volatile>(1U << random.below(32)));
    default: return change_a_field(positions::side_fields(), side);
  }
}

// Into a Pokémon that no game need allow: a move twice, or a stat at either end of its range.
inline void alter(Pokemon& pokemon, Random& random) {
  Stats& s = pokemon.stats;
  Move& move =
      pokemon
          .moves[pokemon.moves[3] != Move::None ? random.below(kMoveSlots)
                                                : std::ranges::find(pokemon.moves, Move::None) - pokemon.moves.begin()];
  switch (random.below(8)) {
    case 0: pokemon.species = any_thing<Species>(random); break;
    case 1: pokemon.level = 1 + random.below(kMaxLevel); break;
    case 2: pokemon.item = any_thing<Item>(random); return;
    case 3:
      *any_of(std::array{&s.hp, &s.atk, &s.def, &s.spe, &s.spa, &s.spd}, random) =
          any_of(std::array{1, 3, kMaxStat}, random);
      return;
    case 4: move = pokemon.moves[0]; return;
    default: move = any_thing<Move>(random); return;
  }
  pokemon = with_formula_stats(pokemon);
}

// The opening of a battle between these teams, with one Pokémon altered or added.
inline Position reopened(const Teams& teams, Random& random) {
  std::array both{teams.team(SideId::P1), teams.team(SideId::P2)};
  Team& team = any_of(both, random);
  if (!team.full() && random.below(8) == 0) team.push_back(any_of(any_of(both, random), random));
  alter(random.below(2) == 0 ? team[0] : any_of(team, random), random);
  const Teams changed(both[0], both[1], teams.format());
  FastDice dice(random.next32());
  return {changed, start(changed, dice)};
}

inline Format any_format(Random& random) {
  return {static_cast<RuleSet>(random.below(kRuleSetLabels.size())),
          {.sleep = random.below(2) == 0, .freeze = random.below(2) == 0, .no_fixed_damage = random.below(4) == 0}};
}

// A few steps, but not the last.
inline void play_on(Position& position, Random& random) {
  FastDice dice(random.next32());
  Battle next = position.battle;
  for (int steps = 1 + random.below(6); steps > 0 && !next.is_over(); --steps) {
    const Choice p1 = random_choice(choices(position.teams, next, SideId::P1), random);
    update(position.teams, next, p1, random_choice(choices(position.teams, next, SideId::P2), random), dice);
    if (!next.is_over()) position.battle = next;
  }
}

inline Position mutated(Position position, Random& random) {
  const Teams& teams = position.teams;
  switch (random.below(8)) {
    case 0: return {Teams(teams.team(SideId::P1), teams.team(SideId::P2), any_format(random)), position.battle};
    case 1: position = reopened(teams, random); [[fallthrough]];
    case 2: play_on(position, random); return position;
    default:
      for (int changes = 1 + random.below(3); changes > 0; --changes) tamper(position.battle, random);
      return position;
  }
}

inline std::optional<Position> try_to_read(std::string_view text) {
  return unless_refused([&] { return read_position(text, "input"); });
}

inline std::string with_another_position(std::string text, Random& random) {
  const std::optional<Position> position = try_to_read(text);
  if (!position) return with_another_line_or_word(std::move(text), random);
  return JsonWriter().value(mutated(*position, random)).text();
}

}  // namespace thickclub::fuzz
