#include "formats/teams/showdown_set.hpp"

#include <fmt/core.h>

#include "dex/names.hpp"
#include "formats/teams/contents.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

using enum Spread::Slot;

constexpr std::size_t kMaxNicknameBytes = 100;

bool means_nothing(std::string_view key, std::string_view noun) {
  return key.empty() || key == "none" || key == "nothing" || (key.starts_with("no") && key.substr(2) == noun);
}

// The type in "hiddenpowerice", "hiddenpowerice70" or "hpice". Empty for any other move.
std::string_view hidden_power_suffix(std::string_view key) {
  for (const std::string_view prefix : {"hiddenpower", "hp"}) {
    if (key.starts_with(prefix)) return key.substr(0, key.find_last_not_of("0123456789") + 1).substr(prefix.size());
  }
  return {};
}

// The best DVs that give Hidden Power this type.
Dvs dvs_for(Type type) {
  for (std::uint8_t atk = kMaxDv - 3; atk <= kMaxDv; ++atk) {
    for (std::uint8_t def = kMaxDv - 3; def <= kMaxDv; ++def) {
      if (hidden_power_type({atk, def}) == type) return {atk, def};
    }
  }
  return {};
}

// A spread of nothing but 31s is Showdown's default, which its packed form cannot even tell from no spread.
bool states_dvs(const std::optional<Spread>& ivs) {
  return ivs && std::ranges::any_of(ivs->values, [](std::optional<int> iv) { return iv.value_or(kMaxIv) != kMaxIv; });
}

// Thick Club and Swords Dance would take a full Attack past 1023, where it wraps. Showdown lowers it just enough.
bool lower_attack_of_marowak(Pokemon& pokemon) {
  const bool is_at_risk = pokemon.species == Species::Marowak && pokemon.item == Item::ThickClub &&
                          pokemon.knows(Move::SwordsDance) && pokemon.level == kMaxLevel;
  const auto before = pokemon.stat_exp.atk;
  for (int ev = stat_exp_root(before) - 4; is_at_risk && pokemon.formula_stats().atk > 255; ev -= 4) {
    pokemon.stat_exp.atk = static_cast<std::uint16_t>(ev * ev);
  }
  return pokemon.stat_exp.atk != before;
}

}  // namespace

std::optional<Species> find_showdown_species(std::string_view typed) {
  if (const auto species = find_species(typed)) return species;
  const std::size_t dash = typed.find('-');
  const bool is_unown = dash != std::string_view::npos && find_species(typed.substr(0, dash)) == Species::Unown;
  return is_unown || find_species(typed.substr(0, typed.size() - 1)) == Species::Unown ? std::optional(Species::Unown)
                                                                                       : std::nullopt;
}

void ShowdownSet::set_species(std::string_view typed) {
  const auto species = find_showdown_species(typed);
  species_ = species ? *species : species_named(typed);
}

void ShowdownSet::set_item(std::string_view typed) {
  const Item item = means_nothing(normalise(typed), "item") ? Item::None : item_named(typed);
  if (item_ != Item::None && item != item_) {
    throw InputError(fmt::format("the item is given as both {} and {}", name(item_), quote(trim(typed))));
  }
  item_ = item;
}

void ShowdownSet::set_gender(std::string_view typed) {
  const std::string key = normalise(typed);
  if (is_one_of(key, {"m", "male"})) {
    gender_ = Gender::Male;
  } else if (is_one_of(key, {"f", "female"})) {
    gender_ = Gender::Female;
  } else if (!is_one_of(key, {"", "n", "none", "genderless", "unknown", "random"})) {
    throw InputError(quote(typed) + " is not a gender; use M, F or N");
  }
}

void ShowdownSet::set_hidden_power(std::string_view type) {
  const auto named = find_type(type);
  if (!named || *named == Type::Normal) throw InputError("Hidden Power cannot have the type " + quote(type));
  if (hidden_power_ && hidden_power_ != named) {
    throw InputError(fmt::format("Hidden Power is given as both {} and {}", name(*hidden_power_), name(*named)));
  }
  hidden_power_ = named;
}

void ShowdownSet::add_move(std::string_view typed) {
  std::optional<Move> move = find_move(typed);
  if (!move) {
    const std::string key = normalise(typed);
    if (means_nothing(key, "move")) return;
    if (typed.contains('/')) throw InputError(quote(typed) + " offers several moves; keep one");
    const std::string_view type = hidden_power_suffix(key);
    if (!type.empty()) set_hidden_power(type);
    move = type.empty() ? move_named(typed) : Move::HiddenPower;
  }
  if (!is_exact && std::ranges::contains(moves_, *move))
    throw InputError(fmt::format("{} is listed twice", name(*move)));
  if (moves_.full()) throw InputError(fmt::format("{} is a fifth move for {}", name(*move), name(species_)));
  moves_.push_back(*move);
}

void ShowdownSet::set_pp_ups(std::string_view typed) {
  pp_ups_.clear();
  for (const std::string_view number : split(typed, '/')) {
    if (pp_ups_.full()) throw InputError("there are PP Ups for over four moves");
    pp_ups_.push_back(static_cast<std::uint8_t>(read_number(number, "a number of PP Ups", 0, kMaxPpUps)));
  }
}

Pokemon ShowdownSet::outline() const {
  if (moves_.empty()) place_.fail(fmt::format("{} has no moves", name(species_)));
  Pokemon pokemon{.species = species_, .level = static_cast<std::uint8_t>(level), .item = item_};
  std::ranges::copy(moves_, pokemon.moves.begin());
  if (pp_ups_.size() > 1 && pp_ups_.size() != moves_.size()) {
    place_.fail(fmt::format("{} has {} moves, but PP Ups for {}", name(species_), moves_.size(), pp_ups_.size()));
  }
  for (std::size_t slot = 0; slot < moves_.size(); ++slot) pokemon.pp_ups[slot] = pp_ups_[slot % pp_ups_.size()];
  pokemon.friendship = static_cast<std::uint8_t>(happiness.value_or(pokemon.knows(Move::Frustration) ? 0 : 255));
  return pokemon;
}

std::string ShowdownSet::clean_nickname() const {
  if (nickname.empty() || find_species(nickname) == species_) return "";
  std::string clean = printable(trim(nickname));
  if (clean.size() > kMaxNicknameBytes) place_.fail(fmt::format("the nickname {} is too long", quote(nickname)));
  return clean;
}

Dvs ShowdownSet::dvs(Roster& roster) const {
  if (!ivs || !states_dvs(ivs)) {
    const Dvs fitted = hidden_power_ ? dvs_for(*hidden_power_) : Dvs{};
    const bool lists_defaults = ivs && ivs->values[Atk] && ivs->values[Def];
    if (lists_defaults && fitted != Dvs{})
      note(roster, "has Showdown's default IVs, so its DVs are set for its Hidden Power");
    return fitted;
  }
  const auto dv = [](std::optional<int> iv) { return static_cast<std::uint8_t>(iv.value_or(kMaxIv) / 2); };
  const auto& iv = ivs->values;
  if (iv[SpA] && iv[SpD] && dv(iv[SpA]) != dv(iv[SpD])) {
    ivs->place.fail("SpA and SpD have different IVs, but Generation II has one Special DV");
  }
  const Dvs stated{dv(iv[Atk]), dv(iv[Def]), dv(iv[Spe]), dv(iv[SpA] ? iv[SpA] : iv[SpD])};
  if (iv[Hp] && dv(iv[Hp]) != stated.hp()) {
    note(roster, fmt::format("has an HP DV of {}, not {}: it follows from the other DVs", stated.hp(), dv(iv[Hp])));
  }
  return stated;
}

StatExp ShowdownSet::stat_exp() const {
  if (!evs) return {};
  const auto ev = [&](Spread::Slot slot) { return evs->values[slot].value_or(0); };
  if (ev(SpA) / 4 != ev(SpD) / 4) {
    evs->place.fail("SpA and SpD have different EVs, which Generation II cannot do; is this from a later generation?");
  }
  const int total = ev(Hp) + ev(Atk) + ev(Def) + ev(SpA) + ev(SpD) + ev(Spe);
  if ((total == 508 || total == 510) && !nature.empty() && normalise(nature) != "serious") {
    evs->place.fail(
        fmt::format("a nature and {} EVs make a set of a later generation; without an EVs line, every stat "
                    "is full, as is usual in Generation II",
                    total));
  }
  const auto exp = [&](Spread::Slot slot) {
    return static_cast<std::uint16_t>(ev(slot) == kMaxEv ? kMaxStatExp : ev(slot) * ev(slot));
  };
  return {exp(Hp), exp(Atk), exp(Def), exp(Spe), exp(SpA)};
}

// Each stat goes by its own IV and EV, and a set with no EVs has none.
Stats ShowdownSet::stated_stats() const {
  const auto stats_with = [&](Spread::Slot slot) {
    const auto dv = static_cast<std::uint8_t>((ivs ? ivs->values[slot].value_or(kMaxIv) : kMaxIv) / 2);
    const int ev = evs ? evs->values[slot].value_or(0) : 0;
    const auto exp = static_cast<std::uint16_t>(ev * ev);
    const auto bit = [dv](int n) { return static_cast<std::uint8_t>(dv >> n & 1); };
    const Dvs all = slot == Hp ? Dvs{bit(3), bit(2), bit(1), bit(0)} : Dvs{dv, dv, dv, dv};
    return compute_stats(data(species_).base, level, all, {exp, exp, exp, exp, exp});
  };
  return {stats_with(Hp).hp,   stats_with(Atk).atk, stats_with(Def).def,
          stats_with(Spe).spe, stats_with(SpA).spa, stats_with(SpD).spd};
}

void ShowdownSet::note_contradictions(const Pokemon& pokemon, Roster& roster) const {
  const Type type = hidden_power_type(pokemon.dvs);
  if (pokemon.knows(Move::HiddenPower) && hidden_power_ && hidden_power_ != type) {
    note(roster, fmt::format("has Hidden Power {}, not {}: its IVs decide. Remove them to get DVs that fit", name(type),
                             name(*hidden_power_)));
  }
  if (opposite_genders(gender_, pokemon.gender())) {
    note(roster, fmt::format("is {}: its Attack DV of {} decides", gender_ == Gender::Male ? "female" : "male",
                             pokemon.dvs.atk));
  }
  if (claims_shiny && !is_shiny(pokemon.dvs)) note(roster, "is not shiny: its DVs decide");
}

void ShowdownSet::note(Roster& roster, std::string_view what) const {
  roster.notes.push_back(place_.say(fmt::format("{} {}", name(species_), what)));
}

void ShowdownSet::add_to(Roster& roster) const {
  if (roster.pokemon.size() == kMaxRosterSize) place_.fail(fmt::format("over {} Pokémon in one team", kMaxRosterSize));
  Pokemon pokemon = outline();
  pokemon.dvs = dvs(roster);
  pokemon.stat_exp = stat_exp();
  if (roster.is_unvalidated && !is_ours) {
    pokemon.friendship = static_cast<std::uint8_t>(happiness.value_or(255));
    pokemon.stats = stated_stats();
    if (!evs) pokemon.stat_exp = {0, 0, 0, 0, 0};
    if (opposite_genders(gender_, pokemon.gender()) && !pokemon.knows(Move::HiddenPower)) {
      pokemon.dvs.atk = gender_ == Gender::Male ? kMaxDv : 0;  // nothing else now reads it
    }
    note_contradictions(pokemon, roster);
    return roster.add(pokemon, clean_nickname());
  }
  const int female_below = data(species_).female_below;
  if (states_attack && !ivs && gender_ == Gender::Female && female_below > 0 && !pokemon.knows(Move::HiddenPower)) {
    pokemon.dvs.atk = static_cast<std::uint8_t>(std::min<int>(pokemon.dvs.atk, female_below - 1));
  }
  if (!is_exact && lower_attack_of_marowak(pokemon)) {
    note(roster, "has its Attack lowered to 255, as Showdown lowers it, so that Swords Dance cannot wrap it");
  }
  note_contradictions(pokemon, roster);
  roster.add(with_formula_stats(pokemon), clean_nickname());
}

}  // namespace thickclub
