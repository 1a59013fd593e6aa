// What must hold for any position that the reader accepts. The fuzzer and a seeded test share it.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>

#include "dex/input_error.hpp"
#include "formats/positions/fields.hpp"
#include "formats/positions/position.hpp"
#include "search/damage.hpp"
#include "search/outcomes.hpp"
#include "search/random_play.hpp"

namespace thickclub {

inline std::optional<Position> try_to_read(std::string_view text) {
  try {
    return read_position(text, "input");
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// Sets one part of the position to anything that the writer can write. Changing the text seldom gets this far.
inline void tamper(Position& position, Random& random) {
  const auto change_a_field = [&](auto fields, auto& owner) {
    const auto& field = fields[random.below(static_cast<int>(fields.size()))];
    const int known = index(position.battle.sides[random.below(2)].moves[random.below(kMoveSlots)]);
    switch (field.kind) {
      using enum positions::Kind;
      case Number: return field.set(owner, field.least + random.below(field.most - field.least + 1));
      case Flag: return field.set(owner, random.below(2));
      case Slot: return field.set(owner, random.below(kMoveSlots));
      case Move: return field.set(owner, random.below(2) == 0 ? known : random.below(kMoveCount + 1));
      case Weather: return field.set(owner, random.below(4));
      case Phase: return field.set(owner, random.below(positions::kPhaseLabels.size()));
    }
  };
  constexpr std::array kStatuses{Status::Poison, Status::Burn, Status::Freeze, Status::Paralysis, sleep(1), sleep(7)};
  Side& side = position.battle.sides[random.below(2)];
  switch (random.below(10)) {
    case 0: return change_a_field(positions::battle_fields(), position.battle);
    case 1: side.hp = std::min<int>(side.max_hp, random.below(3)); return;
    case 2: side.status = kStatuses[random.below(kStatuses.size())]; return;
    case 3: side.pp[random.below(kMoveSlots)] = Pp(random.below(2), random.below(4)); return;
    case 4: side.stats[random.below(kBattleStatCount)] = random.below(2) == 0 ? 1 : kMaxStat; return;
    case 5:
    case 6: return side.set(static_cast<Volatile>(1U << random.below(32)));
    default: return change_a_field(positions::side_fields(), side);
  }
}

// It comes back as it is, and it can be listed, measured and played on.
inline void check_position(const Position& position, Random& random) {
  const auto require = [&](bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "%s:\n%s", what, position_text(position).c_str());
    std::abort();
  };
  const std::optional<Position> again = try_to_read(position_text(position));
  require(again && again->battle == position.battle, "it does not come back");

  const Teams& teams = position.teams;
  Battle battle = position.battle;
  const Move move = battle.sides[0].moves[0];
  if (has_damage_of_its_own(move) && battle.sides[0].hp > 0 && battle.sides[1].hp > 0) {
    damage_of(teams, battle, SideId::P1, move);
  }
  FastDice dice(random.next32());
  for (int step = 0; step < 50 && !battle.is_over(); ++step) {
    const Choices p1_choices = choices(teams, battle, SideId::P1);
    const Choices p2_choices = choices(teams, battle, SideId::P2);
    require(!p1_choices.empty() && !p2_choices.empty(), "it leads to a side with no choice");
    const Choice p1 = random_choice(p1_choices, random);
    const Choice p2 = random_choice(p2_choices, random);
    if (step == 0) OutcomeLister().list(teams, battle, p1, p2, Grain::Coarse, 100);
    update(teams, battle, p1, p2, dice);
  }
}

// Tampers `times` times, and keeps each change that the reader accepts. Returns how many those are.
inline int check_tampered_positions(Position position, Random& random, int times) {
  int accepted = 0;
  for (int i = 0; i < times; ++i) {
    Position changed = position;
    for (int changes = 1 + random.below(3); changes > 0; --changes) tamper(changed, random);
    if (const std::optional<Position> read = try_to_read(position_text(changed))) {
      check_position(position = *read, random);
      ++accepted;
    }
  }
  return accepted;
}

}  // namespace thickclub
