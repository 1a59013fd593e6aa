#include "formats/teams/json_team.hpp"

#include <fmt/format.h>

#include "dex/lookup.hpp"
#include "dex/names.hpp"
#include "formats/teams/showdown_set.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

using Keys = std::span<const std::string_view>;

constexpr std::array<std::string_view, 6> kShowdownKeys{"hp", "atk", "def", "spa", "spd", "spe"};
constexpr std::array<std::string_view, 6> kStatKeys{"hp", "atk", "def", "spe", "spa", "spd"};
constexpr std::array<std::string_view, 5> kSharedSpecialKeys{"hp", "atk", "def", "spe", "spc"};

void write_numbers(JsonWriter& out, Keys keys, std::initializer_list<int> numbers) {
  out.begin_object();
  for (std::size_t i = 0; i < keys.size(); ++i) out.field(keys[i], numbers.begin()[i]);
  out.end_object();
}

std::optional<std::string_view> or_null(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

void write_pokemon(JsonWriter& out, const Pokemon& pokemon, std::string_view nickname) {
  constexpr std::array<std::string_view, 3> kGenders{"", "male", "female"};
  const auto known = std::ranges::find(pokemon.moves, Move::None) - pokemon.moves.begin();
  const Dvs dvs = pokemon.dvs;
  const StatExp exp = pokemon.stat_exp;
  out.begin_object().field("species", name(pokemon.species));
  if (!nickname.empty()) out.field("nickname", nickname);
  out.field("level", pokemon.level).field("gender", or_null(kGenders[index(pokemon.gender())]));
  out.field("item", or_null(name(pokemon.item))).key("moves").begin_array();
  for (const Move move : std::span(pokemon.moves).first(known)) out.value(name(move));
  out.end_array().field("pp_ups", std::span(pokemon.pp_ups).first(known));
  if (pokemon.knows(Move::HiddenPower)) out.field("hidden_power", name(hidden_power_type(dvs)));
  write_numbers(out.key("dvs"), kSharedSpecialKeys, {dvs.hp(), dvs.atk, dvs.def, dvs.spe, dvs.spc});
  write_numbers(out.key("stat_exp"), kSharedSpecialKeys, {exp.hp, exp.atk, exp.def, exp.spe, exp.spc});
  out.field("friendship", pokemon.friendship).field("stats", pokemon.stats).end_object();
}

// Some programs write every value as text.
int number_in(const JsonValue& value, int least, int most) {
  if (!value.is_text()) return static_cast<int>(value.integer(least, most));
  return value.place.blame([&] { return read_number(value.text(), quote(value.key), least, most); });
}

// The numbers of an object, or of a list, in the order of `keys`.
std::array<std::optional<int>, 6> read_numbers(const JsonValue& group, Keys keys, int least, int most) {
  std::array<std::optional<int>, 6> numbers;
  if (group.is_array()) {
    if (group.elements().size() != keys.size()) {
      group.place.fail(fmt::format("{} should list {}", quote(group.key), fmt::join(keys, ", ")));
    }
    std::ranges::transform(group.elements(), numbers.begin(), [&](auto& n) { return number_in(n, least, most); });
    return numbers;
  }
  for (const JsonValue& member : group.members()) {
    const auto key = std::ranges::find(keys, normalise(member.key));
    if (key == keys.end())
      member.place.fail(fmt::format("{} is not one of {}", quote(member.key), fmt::join(keys, ", ")));
    if (!member.is_null()) numbers[key - keys.begin()] = number_in(member, least, most);
  }
  return numbers;
}

std::optional<Spread> read_json_spread(const JsonValue* group, int most) {
  if (group == nullptr) return std::nullopt;
  return Spread{read_numbers(*group, kShowdownKeys, 0, most), group->place};
}

// Showdown takes an unlisted EV for none, and Smogon for full. A spread of only zeros means something to Smogon alone.
void settle_unlisted_evs(Spread& evs, bool is_smogons, Roster& roster) {
  if (is_smogons || std::ranges::all_of(evs.values, [](std::optional<int> ev) { return ev.value_or(0) == 0; })) {
    for (std::optional<int>& ev : evs.values) ev = ev.value_or(kMaxEv);
  } else if (!std::ranges::all_of(evs.values, [](std::optional<int> ev) { return ev.has_value(); })) {
    roster.notes.push_back(evs.place.say("the stats that these EVs leave out have none, as in Showdown"));
  }
}

// A list leaves out the HP DV.
Spread read_dvs_as_ivs(const JsonValue& group) {
  const std::size_t first = group.is_array() ? 0 : 1;
  const auto dvs = read_numbers(group, Keys(kSharedSpecialKeys).subspan(1 - first), 0, kMaxDv);
  const auto iv = [&](std::size_t i) { return 2 * dvs[first + i].value_or(kMaxDv); };
  return {{std::nullopt, iv(0), iv(1), iv(3), iv(3), iv(2)}, group.place};
}

// What both forms have. Showdown's "name" is the nickname, or the species if that is missing.
// Sets may carry keys that mean nothing here, but one that is nearly ours would be dropped by mistake.
void refuse_misspelt_keys(const JsonValue& object) {
  constexpr auto kKeys = std::to_array<Candidate>({{"species"},
                                                   {"item"},
                                                   {"moves"},
                                                   {"level", "lvl"},
                                                   {"gender"},
                                                   {"happiness"},
                                                   {"friendship"},
                                                   {"ivs"},
                                                   {"evs"},
                                                   {"dvs"},
                                                   {"stat_exp"},
                                                   {"pp_ups"},
                                                   {"hpType"}});
  constexpr auto kOtherKeys = std::to_array<std::string_view>(
      {"name", "nickname", "nature", "ability", "stats", "status", "hp", "pp", "hidden_power"});
  for (const JsonValue& member : object.members()) {
    if (std::ranges::count(kKeys, member.key, &Candidate::id) + std::ranges::count(kOtherKeys, member.key) != 0)
      continue;
    const std::string hint = suggestion(member.key, kKeys);
    if (!hint.empty()) member.place.fail("unknown key " + quote(member.key) + hint);
  }
}

ShowdownSet read_outline(const JsonValue& object) {
  refuse_misspelt_keys(object);
  ShowdownSet set(object.place);
  set.is_exact = object.find("stat_exp") != nullptr || object.find("stats") != nullptr;
  const auto with_text = [&](const JsonValue* value, void (ShowdownSet::*setter)(std::string_view)) {
    if (value != nullptr && !value->text().empty()) value->place.blame([&] { (set.*setter)(value->text()); });
  };
  const JsonValue* species = object.find("species");
  const JsonValue* nickname = object.find(object.find("nickname") != nullptr ? "nickname" : "name");
  if (species == nullptr || species->text().empty()) species = nickname != nullptr ? nickname : &object.at("species");
  species->place.blame([&] { set.set_species(species->text()); });
  if (nickname != nullptr) set.nickname = nickname->text();
  with_text(object.find("item"), &ShowdownSet::set_item);
  with_text(object.find("gender"), &ShowdownSet::set_gender);
  with_text(object.find("hpType"), &ShowdownSet::set_hidden_power);
  with_text(object.find("hidden_power"), &ShowdownSet::set_hidden_power);
  for (const JsonValue& move : object.at("moves").elements())
    with_text(move.is_null() ? nullptr : &move, &ShowdownSet::add_move);
  if (const JsonValue* level = object.find("level")) set.level = number_in(*level, 1, kMaxLevel);
  for (const std::string_view key : {"happiness", "friendship"}) {
    if (const JsonValue* happiness = object.find(key)) set.happiness = number_in(*happiness, 0, 255);
  }
  return set;
}

template <class T>
void assign(std::initializer_list<T*> targets, std::span<const std::optional<int>> numbers) {
  for (std::size_t i = 0; i < targets.size(); ++i) {
    T& target = *targets.begin()[i];
    target = static_cast<T>(numbers[i].value_or(target));
  }
}

// The parts of our form that say more than a Showdown set can.
void read_exact_parts(const JsonValue& object, Pokemon& pokemon) {
  if (const JsonValue* group = object.find("stat_exp")) {
    StatExp& exp = pokemon.stat_exp;
    assign({&exp.hp, &exp.atk, &exp.def, &exp.spe, &exp.spc}, read_numbers(*group, kSharedSpecialKeys, 0, kMaxStatExp));
  }
  pokemon.stats = pokemon.formula_stats();
  if (const JsonValue* group = object.find("stats")) {
    Stats& s = pokemon.stats;
    assign({&s.hp, &s.atk, &s.def, &s.spe, &s.spa, &s.spd}, read_numbers(*group, kStatKeys, 1, kMaxStoredStat));
    // Stats in place of DVs, as a game's screen gives them, leave the Attack DV free to suit the gender.
    const JsonValue* gender = object.find("gender");
    const bool is_female = gender != nullptr && normalise(gender->text()).starts_with('f');
    const int female_below = data(pokemon.species).female_below;
    if (is_female && female_below > 0 && object.find("dvs") == nullptr && object.find("ivs") == nullptr) {
      pokemon.dvs.atk = static_cast<std::uint8_t>(std::min<int>(pokemon.dvs.atk, female_below - 1));
    }
  }
  if (const JsonValue* list = object.find("pp_ups")) {
    for (std::size_t i = 0; i < list->elements().size() && i < kMoveSlots && pokemon.moves[i] != Move::None; ++i) {
      pokemon.pp_ups[i] = static_cast<std::uint8_t>(number_in(list->elements()[i], 0, kMaxPpUps));
    }
  }
}

}  // namespace

void write_json(JsonWriter& out, const Stats& stats) {
  write_numbers(out, kStatKeys, {stats.hp, stats.atk, stats.def, stats.spe, stats.spa, stats.spd});
}

void write_json(JsonWriter& out, const Pokemon& pokemon) { write_pokemon(out, pokemon, {}); }

void write_brief_fields(JsonWriter& out, const Pokemon& pokemon) {
  const auto known = std::ranges::find(pokemon.moves, Move::None) - pokemon.moves.begin();
  const auto pp_ups = std::span(pokemon.pp_ups).first(known);
  const Dvs dvs = pokemon.dvs;
  const StatExp exp = pokemon.stat_exp;
  out.field("species", name(pokemon.species));
  if (pokemon.level != kMaxLevel) out.field("level", pokemon.level);
  if (pokemon.item != Item::None) out.field("item", name(pokemon.item));
  out.key("moves").begin_array();
  for (const Move move : std::span(pokemon.moves).first(known)) out.value(name(move));
  out.end_array();
  if (std::ranges::count(pp_ups, kMaxPpUps) != known) out.field("pp_ups", pp_ups);
  if (dvs != Dvs{})
    write_numbers(out.key("dvs"), Keys(kSharedSpecialKeys).subspan(1), {dvs.atk, dvs.def, dvs.spe, dvs.spc});
  // Without it, a Marowak could be given Showdown's lowered Attack.
  if (exp != StatExp{} || pokemon.species == Species::Marowak) {
    write_numbers(out.key("stat_exp"), kSharedSpecialKeys, {exp.hp, exp.atk, exp.def, exp.spe, exp.spc});
  }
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

void read_json_pokemon(const JsonValue& object, Roster& roster, bool is_smogons) {
  ShowdownSet set = read_outline(object);
  if (const JsonValue* nature = object.find("nature")) set.nature = nature->text();
  if (const JsonValue* shiny = object.find("shiny")) set.claims_shiny = shiny->boolean();
  set.ivs = read_json_spread(object.find("ivs"), kMaxIv);
  set.evs = read_json_spread(object.find("evs"), kMaxEv);
  if (set.evs && !roster.is_unvalidated) settle_unlisted_evs(*set.evs, is_smogons, roster);

  if (const JsonValue* dvs = object.find("dvs")) set.ivs = read_dvs_as_ivs(*dvs);
  set.add_to(roster);
  if (roster.is_unvalidated) return;

  Pokemon& added = roster.pokemon.back();
  read_exact_parts(object, added);
  if (added.stats != added.formula_stats()) {
    roster.notes.push_back(
        object.place.say(fmt::format("{} has the stats given, not the formula's", name(added.species))));
  }
}

}  // namespace thickclub
