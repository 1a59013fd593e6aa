// Reads a Pokémon from JSON, in our form or as a Showdown set.
#include <fmt/format.h>

#include "battle/teams.hpp"
#include "dex/lookup.hpp"
#include "dex/names.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/teams/showdown_set.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

using Keys = std::span<const std::string_view>;

constexpr std::array<std::string_view, 6> kShowdownKeys{"hp", "atk", "def", "spa", "spd", "spe"};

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
    std::optional<int>& number = numbers[key - keys.begin()];
    if (number) member.place.fail(quote(member.key) + " is given twice");
    if (!member.is_null()) number = number_in(member, least, most);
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
  const auto hp = first == 1 ? dvs[0].transform([](int dv) { return 2 * dv; }) : std::nullopt;
  return {{hp, iv(0), iv(1), iv(3), iv(3), iv(2)}, group.place};
}

// Sets may carry keys that mean nothing here, but one that is nearly ours would be dropped by mistake.
void refuse_misspelt_keys(const JsonValue& object) {
  constexpr auto kKeys = std::to_array<Candidate>({{"species"},
                                                   {"item", "held_item"},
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
      {"name", "nickname", "nature", "ability", "stats", "status", "hp", "pp", "hidden_power", "shiny", "id"});
  for (const JsonValue& member : object.members()) {
    const auto is_its_key = [&](std::string_view key) { return key == member.key; };
    if (std::ranges::any_of(kKeys, is_its_key, &Candidate::id) || std::ranges::any_of(kOtherKeys, is_its_key)) continue;
    const std::string hint = suggestion(member.key, kKeys);
    if (!hint.empty()) member.place.fail("unknown key " + quote(member.key) + hint);
  }
}

// The value under either of two keys that mean the same.
const JsonValue* find_either(const JsonValue& object, std::string_view key, std::string_view other_key) {
  const JsonValue* one = object.find(key);
  const JsonValue* other = object.find(other_key);
  if (one != nullptr && other != nullptr)
    other->place.fail(fmt::format(R"(give "{}" or "{}", not both)", key, other_key));
  return one != nullptr ? one : other;
}

// What both forms have. Showdown's "name" is the nickname, or the species if that is missing.
ShowdownSet read_outline(const JsonValue& object, bool is_unvalidated) {
  refuse_misspelt_keys(object);
  ShowdownSet set(object.place);
  const auto has = [&](std::string_view key) { return object.find(key) != nullptr; };
  set.is_ours = has("stat_exp") || has("dvs") || has("pp_ups");
  set.is_exact = has("stat_exp") || (has("stats") && (set.is_ours || !is_unvalidated));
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
  if (const JsonValue* value = find_either(object, "happiness", "friendship"))
    set.happiness = number_in(*value, 0, 255);
  if (const JsonValue* list = object.find("pp_ups")) {
    FixedVector<std::uint8_t, kMoveSlots> counts;
    for (const JsonValue& count : list->elements(1, kMoveSlots)) counts.push_back(number_in(count, 0, kMaxPpUps));
    set.set_pp_ups(counts);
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
    assign({&s.hp, &s.atk, &s.def, &s.spe, &s.spa, &s.spd}, read_numbers(*group, kStatKeys, 1, kMaxStat));
  }
}

}  // namespace

void read_json_pokemon(const JsonValue& object, Roster& roster, bool is_smogons) {
  ShowdownSet set = read_outline(object, roster.is_unvalidated);
  const bool is_as_simulated = roster.is_unvalidated && !set.is_ours;
  if (const JsonValue* nature = object.find("nature")) set.nature = nature->text();
  if (const JsonValue* shiny = object.find("shiny")) set.claims_shiny = shiny->boolean();
  if (const JsonValue* group = find_either(object, "ivs", "dvs")) {
    set.ivs = group == object.find("dvs") ? read_dvs_as_ivs(*group) : read_json_spread(group, kMaxIv);
  }
  set.evs = read_json_spread(object.find("evs"), kMaxEv);
  if (set.evs && !is_as_simulated) settle_unlisted_evs(*set.evs, is_smogons, roster);
  if (set.is_exact && object.find("stats") != nullptr) {
    set.states_attack = read_numbers(object.at("stats"), kStatKeys, 1, kMaxStat)[1].has_value();
  }
  set.add_to(roster);
  if (is_as_simulated) return;

  Pokemon& added = roster.pokemon.back();
  read_exact_parts(object, added);
  if (added.stats != added.formula_stats()) {
    roster.notes.push_back(
        object.place.say(fmt::format("{} has the stats given, not the formula's", name(added.species))));
  }
}

}  // namespace thickclub
