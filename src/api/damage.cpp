#include "api/damage.hpp"

#include <fmt/core.h>

#include "dex/input_error.hpp"
#include "dex/names.hpp"

namespace thickclub {
namespace {

bool both_stand(const Battle& battle) { return battle.sides[0].hp > 0 && battle.sides[1].hp > 0; }

void write_rolls(JsonWriter& out, const DamageRolls& rolls, int max_hp) {
  if (rolls.empty()) {
    out.value(nullptr);
    return;
  }
  out.begin_object().field("least", rolls.front().damage).field("greatest", rolls.back().damage);
  out.field("least_share", 1.0 * rolls.front().damage / max_hp);
  out.field("greatest_share", 1.0 * rolls.back().damage / max_hp).key("rolls").begin_array();
  for (const auto [damage, probability] : rolls) out.begin_array().value(damage).value(probability).end_array();
  out.end_array().end_object();
}

}  // namespace

void check_both_stand(const Battle& battle) {
  if (!both_stand(battle)) throw InputError("a Pokémon with no HP can neither deal damage nor take it");
}

DamageReport assess_damage(const Teams& teams, const Battle& battle, SideId attacker, Move move,
                           KnockoutOptions options) {
  const Side& user = battle.side(attacker);
  const Side& target = battle.side(other(attacker));
  if (index(move) > kMoveCount) throw InputError(fmt::format("there is no move number {}", index(move)));
  if (!has_damage_of_its_own(move)) throw InputError(fmt::format("{} does no damage of its own", name(move)));
  check_both_stand(battle);
  if (options.uses < 0 || options.uses > kMaxKnockoutUses) {
    throw InputError(fmt::format("knock-out chances go up to {} uses", kMaxKnockoutUses));
  }
  return {.attacker = teams.team(attacker)[user.active].species,
          .defender = teams.team(other(attacker))[target.active].species,
          .move = move,
          .hp = target.hp,
          .max_hp = target.max_hp,
          .damage = damage_of(teams, battle, attacker, move),
          .knockout = knockout_chances(teams, battle, attacker, move, options)};
}

std::vector<DamageReport> assess_moves(const Teams& teams, const Battle& battle, SideId attacker,
                                       KnockoutOptions options) {
  std::vector<DamageReport> reports;
  if (!both_stand(battle)) return reports;
  for (const Move move : battle.side(attacker).moves) {
    if (has_damage_of_its_own(move)) reports.push_back(assess_damage(teams, battle, attacker, move, options));
  }
  return reports;
}

std::array<std::vector<DamageReport>, 2> damage_both_ways(const Teams& teams, const Battle& battle,
                                                          KnockoutOptions options) {
  return {assess_moves(teams, battle, SideId::P1, options), assess_moves(teams, battle, SideId::P2, options)};
}

void write_json(JsonWriter& out, const DamageReport& report) {
  const Damage& damage = report.damage;
  out.begin_object().field("attacker", name(report.attacker)).field("defender", name(report.defender));
  out.field("move", name(report.move)).field("hp", report.hp).field("max_hp", report.max_hp);
  out.field("hit_chance", damage.hit_chance).field("critical_chance", damage.critical_chance);
  out.field("least_hits", damage.least_hits).field("most_hits", damage.most_hits);
  write_rolls(out.key("normal"), damage.normal, report.max_hp);
  write_rolls(out.key("critical"), damage.critical, report.max_hp);
  out.field("knockout", report.knockout).end_object();
}

}  // namespace thickclub
