#include "api/damage.hpp"

#include <fmt/core.h>

#include "api/checked.hpp"
#include "api/stadium.hpp"
#include "dex/names.hpp"
#include "dex/typed_names.hpp"
#include "formats/positions/fields.hpp"
#include "formats/positions/words.hpp"
#include "formats/teams/showdown_set.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

constexpr int kFieldTurns = 5;

// A species at its best for one move: the DVs for a Hidden Power, and no friendship for Frustration.
Pokemon best_for(std::string_view species, std::string_view move) {
  ShowdownSet set(Place{"the move"});
  set.set_species(species);
  set.add_move(move);
  Roster roster;
  set.add_to(roster);
  return roster.pokemon.front();
}

// A cup that `owner` could mean, if all such cups rent out the same Pokémon: "poke-cup" stands for eight.
const stadium::Cup* renting_cup(std::string_view owner) {
  const stadium::Cup* found = nullptr;
  for (const stadium::Cup& cup : stadium::cups()) {
    if (owner.empty() || !normalise(cup.id).starts_with(normalise(owner))) continue;
    if (found != nullptr && found->pool != cup.pool) return nullptr;
    found = &cup;
  }
  return found;
}

Pokemon stadium_pokemon(std::string_view owner, std::string_view typed) {
  if (const stadium::Cup* cup = renting_cup(owner)) return stadium::rental_named(*cup, typed);
  const stadium::Target target = stadium::target_named(owner);
  if (target.is_whole_cup) return stadium::rental_named(*target.cup, typed);
  const stadium::Trainer& trainer = *target.trainers.front();
  const Species species = species_typed(typed);
  const auto* found = std::ranges::find(trainer.team, species, &Pokemon::species);
  if (found == trainer.team.end()) throw InputError(fmt::format("{} has no {}", trainer.id, name(species)));
  return *found;
}

Dvs dvs_named(std::string_view typed) {
  if (typed.size() != 4 || typed.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
    throw InputError(quote(typed) + " should be four DVs in hexadecimal: Attack, Defense, Speed, Special, as in FDFF");
  }
  const int bits = std::stoi(std::string(typed), nullptr, 16);
  const auto dv = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift & kMaxDv); };
  return {dv(12), dv(8), dv(4), dv(0)};
}

Item item_or_none(std::string_view typed) { return normalise(typed) == "none" ? Item::None : item_named(trim(typed)); }

Pokemon pokemon_named(std::string_view typed, std::string_view move) {
  const std::size_t at = typed.find('@');
  const std::string_view who = typed.substr(0, at);
  const std::size_t colon = who.rfind(':');
  Pokemon pokemon = colon == std::string_view::npos ? best_for(trim(who), move)
                                                    : stadium_pokemon(who.substr(0, colon), who.substr(colon + 1));
  if (at != std::string_view::npos) pokemon.item = item_or_none(typed.substr(at + 1));
  return pokemon;
}

Pokemon pokemon_of(const Combatant& given, std::string_view move) {
  Pokemon pokemon = given.pokemon ? *given.pokemon : pokemon_named(given.name, move.empty() ? "Splash" : move);
  check_team({pokemon});
  if (!given.item.empty()) pokemon.item = item_or_none(given.item);
  if (!given.dvs.empty()) pokemon.dvs = dvs_named(given.dvs);
  if (given.level) pokemon.level = read_number(std::to_string(*given.level), "a level", 1, kMaxLevel);
  return given.level || !given.dvs.empty() ? with_formula_stats(pokemon) : pokemon;
}

// The move, which must agree with the attacker's DVs if it names a type of Hidden Power.
Move move_of(const Pokemon& attacker, std::string_view typed) {
  const Pokemon ideal = best_for(name(attacker.species), typed);
  const Type type = hidden_power_type(attacker.dvs);
  if (!find_move(typed) && hidden_power_type(ideal.dvs) != type) {
    throw InputError(fmt::format("this {}'s DVs give Hidden Power {}", name(attacker.species), name(type)));
  }
  return ideal.moves.front();
}

void set_stages(Side& side, std::string_view typed, std::array<Stat, 2> main_stats) {
  std::array<bool, kStageCount> is_named{};
  for (const std::string_view part : split(typed, ',')) {
    const std::size_t equals = part.find('=');
    std::string_view number = trim(part.substr(equals + 1));
    if (number.starts_with('+') && !number.starts_with("+-")) number.remove_prefix(1);
    const int stage = read_number(number, "a stage", -6, 6);
    if (equals != std::string_view::npos) {
      const Stat stat = stage_named(part.substr(0, equals));
      if (is_named[index(stat)]) throw InputError(fmt::format("the stage of {} is given twice", name(stat)));
      is_named[index(stat)] = true;
      side.stages[index(stat)] = stage;
    } else {
      for (const Stat stat : main_stats) side.stages[index(stat)] = stage;
    }
  }
}

void set_condition(const Teams& teams, Side& side, const Combatant& given, std::array<Stat, 2> main_stats) {
  if (!given.hp.empty()) side.hp = hp_named(given.hp, side.max_hp);
  const TypedStatus typed = status_named(given.status);
  side.status = typed.status;
  if (typed.is_toxic) side.set(Volatile::Toxic);
  if (!given.stages.empty()) set_stages(side, given.stages, main_stats);
  side.stats = positions::usual_stats(teams, side);
}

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

DamageReport assess_damage(const Teams& teams, const Battle& battle, SideId attacker, Move move,
                           KnockoutOptions options) {
  const Side& user = battle.side(attacker);
  const Side& target = battle.side(other(attacker));
  if (index(move) > kMoveCount) throw InputError(fmt::format("there is no move number {}", index(move)));
  if (!has_damage_of_its_own(move)) throw InputError(fmt::format("{} does no damage of its own", name(move)));
  if (user.hp == 0 || target.hp == 0) throw InputError("a Pokémon with no HP can neither deal damage nor take it");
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
  if (battle.sides[0].hp == 0 || battle.sides[1].hp == 0) return reports;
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

std::vector<DamageReport> calculate_damage(const DamageQuery& query, KnockoutOptions options) {
  const Pokemon attacker = pokemon_of(query.attacker, query.move);
  const Teams teams = checked_teams({attacker}, {pokemon_of(query.defender, "")}, query.format);
  Battle battle = teams.line_up();
  auto& [user, target] = battle.sides;
  set_condition(teams, user, query.attacker, {Stat::Attack, Stat::SpAttack});
  set_condition(teams, target, query.defender, {Stat::Defense, Stat::SpDefense});
  target.timer(Timer::Reflect) = query.reflect ? kFieldTurns : 0;
  target.timer(Timer::LightScreen) = query.light_screen ? kFieldTurns : 0;
  battle.weather = query.weather.empty() ? Weather::None : weather_named(query.weather);
  battle.weather_turns = battle.weather == Weather::None ? 0 : kFieldTurns;

  if (!query.move.empty()) return {assess_damage(teams, battle, SideId::P1, move_of(attacker, query.move), options)};
  std::vector<DamageReport> reports = assess_moves(teams, battle, SideId::P1, options);
  if (reports.empty())
    throw InputError(fmt::format("name a move: this {} has no attack to try", name(attacker.species)));
  return reports;
}

}  // namespace thickclub
