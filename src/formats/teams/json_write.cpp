// Writes our own JSON form.
#include "dex/names.hpp"
#include "formats/labels.hpp"
#include "formats/teams/json_team.hpp"

namespace thickclub {
namespace {

using Keys = std::span<const std::string_view>;

void write_numbers(JsonWriter& out, Keys keys, std::initializer_list<int> numbers) {
  out.begin_object();
  for (std::size_t i = 0; i < keys.size(); ++i) out.field(keys[i], numbers.begin()[i]);
  out.end_object();
}

std::optional<std::string_view> or_null(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

void write_moves(JsonWriter& out, const Moves& moves) {
  out.key("moves").begin_array();
  for (const Move move : known_moves(moves)) out.value(name(move));
  out.end_array();
}

void write_stat_exp(JsonWriter& out, const StatExp& exp) {
  write_numbers(out.key("stat_exp"), kSharedSpecialKeys, {exp.hp, exp.atk, exp.def, exp.spe, exp.spc});
}

std::span<const std::uint8_t> known_pp_ups(const Pokemon& pokemon) {
  return std::span(pokemon.pp_ups).first(known_moves(pokemon.moves).size());
}

// A set without "stat_exp" is taken for Showdown's, whose validator lowers a Marowak's Attack and refuses a move twice.
bool must_be_exact(const Pokemon& pokemon) {
  const auto repeats = [&](std::size_t slot) { return is_repeat(pokemon.moves, slot); };
  return pokemon.species == Species::Marowak || repeats(1) || repeats(2) || repeats(3);
}

void write_pokemon(JsonWriter& out, const Pokemon& pokemon, std::string_view nickname) {
  const Dvs dvs = pokemon.dvs;
  const Gender gender = pokemon.gender();
  out.begin_object().field("species", name(pokemon.species));
  if (!nickname.empty()) out.field("nickname", nickname);
  out.field("level", pokemon.level).field("gender", or_null(gender == Gender::None ? "" : label(gender)));
  out.field("item", or_null(name(pokemon.item)));
  write_moves(out, pokemon.moves);
  out.field("pp_ups", known_pp_ups(pokemon));
  if (pokemon.knows(Move::HiddenPower)) out.field("hidden_power", name(hidden_power_type(dvs)));
  write_numbers(out.key("dvs"), kSharedSpecialKeys, {dvs.hp(), dvs.atk, dvs.def, dvs.spe, dvs.spc});
  write_stat_exp(out, pokemon.stat_exp);
  out.field("friendship", pokemon.friendship).field("stats", pokemon.stats).end_object();
}

}  // namespace

void write_json(JsonWriter& out, const Stats& stats) {
  write_numbers(out, kStatKeys, {stats.hp, stats.atk, stats.def, stats.spe, stats.spa, stats.spd});
}

void write_json(JsonWriter& out, const Pokemon& pokemon) { write_pokemon(out, pokemon, {}); }

void write_brief_fields(JsonWriter& out, const Pokemon& pokemon) {
  const auto pp_ups = known_pp_ups(pokemon);
  const Dvs dvs = pokemon.dvs;
  out.field("species", name(pokemon.species));
  if (pokemon.level != kMaxLevel) out.field("level", pokemon.level);
  if (pokemon.item != Item::None) out.field("item", name(pokemon.item));
  write_moves(out, pokemon.moves);
  if (std::ranges::count(pp_ups, kMaxPpUps) != std::ssize(pp_ups)) out.field("pp_ups", pp_ups);
  if (dvs != Dvs{})
    write_numbers(out.key("dvs"), Keys(kSharedSpecialKeys).subspan(1), {dvs.atk, dvs.def, dvs.spe, dvs.spc});
  if (pokemon.stat_exp != StatExp{} || must_be_exact(pokemon)) write_stat_exp(out, pokemon.stat_exp);
  if (pokemon.friendship != 255 || pokemon.knows(Move::Frustration)) out.field("friendship", pokemon.friendship);
  if (pokemon.stats != pokemon.formula_stats()) out.field("stats", pokemon.stats);
}

void write_json(JsonWriter& out, const Roster& roster) {
  write_fields(out.begin_object(), roster);
  out.end_object();
}

void write_fields(JsonWriter& out, const Roster& roster) {
  out.field("version", kTeamJsonVersion);
  out.field("name", or_null(roster.name)).field("format", or_null(roster.format)).key("pokemon").begin_array();
  for (std::size_t i = 0; i < roster.pokemon.size(); ++i) write_pokemon(out, roster.pokemon[i], roster.nicknames[i]);
  out.end_array().field("notes", roster.notes);
}

}  // namespace thickclub
