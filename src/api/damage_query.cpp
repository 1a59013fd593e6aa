#include "api/damage_query.hpp"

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
  std::array<bool, kStageCount> is_given{};
  for (const std::string_view part : split(typed, ',')) {
    const std::size_t equals = part.find('=');
    std::string_view number = trim(part.substr(equals + 1));
    if (number.starts_with('+') && !number.starts_with("+-")) number.remove_prefix(1);
    const auto set = [&, stage = read_number(number, "a stage", -6, 6)](Stat stat) {
      if (is_given[index(stat)]) throw InputError(fmt::format("the stage of {} is given twice", name(stat)));
      is_given[index(stat)] = true;
      side.stages[index(stat)] = stage;
    };
    if (equals == std::string_view::npos) {
      std::ranges::for_each(main_stats, set);
    } else {
      set(stage_named(part.substr(0, equals)));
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

// Plays the opening, in which a Berserk Gene acts and, under Showdown's rules, a berry cures the status that was given.
void use_items_that_are_due(const Teams& teams, Battle& battle) {
  FastDice dice(0);  // only for the turns of confusion, which never acts here
  Silence silence;
  begin_with(teams, battle, dice, silence);
}

}  // namespace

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
  check_both_stand(battle);
  use_items_that_are_due(teams, battle);

  if (!query.move.empty()) return {assess_damage(teams, battle, SideId::P1, move_of(attacker, query.move), options)};
  std::vector<DamageReport> reports = assess_moves(teams, battle, SideId::P1, options);
  if (reports.empty()) {
    throw InputError(fmt::format("name a move: this {} has no attack to try", name(attacker.species)));
  }
  return reports;
}

}  // namespace thickclub
