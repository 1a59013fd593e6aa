#include "formats/teams/write.hpp"

#include <fmt/format.h>

#include "dex/names.hpp"
#include "formats/json_writer.hpp"
#include "formats/teams/showdown_set.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

using Numbers = std::array<int, 6>;

constexpr int kFullEv = 252;  // the least that gives the full stat
constexpr int kMaxNicknameLength = 18;

// A Pokémon in Showdown's terms.
struct Set {
  std::string nickname;
  std::string_view species, item, gender;
  std::vector<std::string> moves;
  FixedVector<int, kMoveSlots> pp_ups;
  Numbers evs, ivs;
  int level, happiness;
  bool is_shiny;

  bool has_full_evs() const { return std::ranges::min(evs) >= kFullEv; }
  bool has_full_ivs() const { return std::ranges::min(ivs) == kMaxIv; }
  bool has_all_pp_ups() const { return std::ranges::count(pp_ups, kMaxPpUps) == std::ssize(pp_ups); }
};

Numbers evs_of(const Pokemon& pokemon) {
  const StatExp& exp = pokemon.stat_exp;
  Numbers evs{exp.hp, exp.atk, exp.def, exp.spc, exp.spc, exp.spe};
  int total = 0;
  for (int& ev : evs) total += ev = stat_exp_root(ev);
  // Showdown takes these for mistakes, unless an EV is changed by one, which changes no stat.
  if (total == 0 || total == 508 || total == 510) evs[Spread::Hp] ^= 1;
  return evs;
}

Set to_set(const Roster& roster, std::size_t i) {
  constexpr std::array<std::string_view, 3> kGenders{"", "M", "F"};
  const Pokemon& pokemon = roster.pokemon[i];
  const Dvs dvs = pokemon.dvs;
  Set set{.nickname = showdown_nickname(roster.nicknames[i]),
          .species = showdown_name(pokemon.species),
          .item = showdown_name(pokemon.item),
          .gender = kGenders[index(pokemon.gender())],
          .evs = evs_of(pokemon),
          .ivs = {dvs.hp(), dvs.atk, dvs.def, dvs.spc, dvs.spc, dvs.spe},
          .level = pokemon.level,
          .happiness = pokemon.friendship,
          .is_shiny = is_shiny(dvs)};
  for (int& iv : set.ivs) iv = iv == kMaxDv ? kMaxIv : 2 * iv;
  for (std::size_t slot = 0; slot < kMoveSlots; ++slot) {
    const Move move = pokemon.moves[slot];
    if (move == Move::None || is_repeat(pokemon.moves, slot)) continue;
    set.pp_ups.push_back(pokemon.pp_ups[slot]);
    std::string& text = set.moves.emplace_back(showdown_name(move));
    if (move == Move::HiddenPower) text.append(" ").append(name(hidden_power_type(dvs)));
  }
  return set;
}

std::string without(std::string_view text, std::string_view unwanted) {
  std::string kept = printable(text);
  std::erase_if(kept, [&](char c) { return unwanted.contains(c); });
  return std::string(trim(kept));
}

std::string spread_line(std::string_view key, const Numbers& numbers, int unlisted) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (numbers[i] != unlisted) parts.push_back(fmt::format("{} {}", numbers[i], Spread::kLabels[i]));
  }
  return fmt::format("{}: {}\n", key, fmt::join(parts, " / "));
}

std::string export_set(const Set& set) {
  std::string text =
      set.nickname.empty() ? std::string(set.species) : fmt::format("{} ({})", set.nickname, set.species);
  if (!set.gender.empty()) text += fmt::format(" ({})", set.gender);
  if (!set.item.empty()) text += fmt::format(" @ {}", set.item);
  text += '\n';
  if (set.level != kMaxLevel) text += fmt::format("Level: {}\n", set.level);
  if (set.is_shiny) text += "Shiny: Yes\n";
  const bool is_frustrated = std::ranges::contains(set.moves, name(Move::Frustration));
  if (set.happiness != 255 || is_frustrated) text += fmt::format("Happiness: {}\n", set.happiness);
  if (!set.has_full_evs()) text += spread_line("EVs", set.evs, 0);
  if (!set.has_full_ivs()) text += spread_line("IVs", set.ivs, kMaxIv);
  if (!set.has_all_pp_ups()) text += fmt::format("PP Ups: {}\n", fmt::join(set.pp_ups, " / "));  // Showdown skips it
  for (const std::string_view move : set.moves) {
    constexpr std::string_view kTyped = "Hidden Power ";
    text += move.starts_with(kTyped) ? fmt::format("- {}[{}]\n", kTyped, move.substr(kTyped.size()))
                                     : fmt::format("- {}\n", move);
  }
  return text;
}

std::string unless(int number, int usual) { return number == usual ? "" : std::to_string(number); }

std::string pack_set(const Set& set) {
  const auto id = [](std::string_view text) { return without(text, " -'."); };
  const auto pack_spread = [](const Numbers& numbers, int usual) {
    std::array<std::string, 6> parts;
    std::ranges::transform(numbers, parts.begin(), [&](int number) { return unless(number, usual); });
    return fmt::to_string(fmt::join(parts, ","));
  };
  std::vector<std::string> moves(set.moves.size());
  std::ranges::transform(set.moves, moves.begin(), id);
  return fmt::format("{}|{}|{}|NoAbility|{}||{}|{}|{}|{}|{}|{}", set.nickname.empty() ? set.species : set.nickname,
                     set.nickname.empty() ? "" : id(set.species), id(set.item), fmt::join(moves, ","),
                     pack_spread(set.evs, 0), set.gender, set.has_full_ivs() ? "" : pack_spread(set.ivs, kMaxIv),
                     set.is_shiny ? "S" : "", unless(set.level, kMaxLevel), unless(set.happiness, 255));
}

void write_sets(JsonWriter& out, const Roster& roster) {
  const auto write_spread = [&](std::string_view key, const Numbers& numbers) {
    out.key(key).begin_object();
    for (std::size_t i = 0; i < numbers.size(); ++i) out.field(normalise(Spread::kLabels[i]), numbers[i]);
    out.end_object();
  };
  out.begin_array();
  for (std::size_t i = 0; i < roster.pokemon.size(); ++i) {
    const Set set = to_set(roster, i);
    out.begin_object().field("name", set.nickname).field("species", set.species).field("item", set.item);
    out.field("ability", "No Ability").field("moves", set.moves).field("nature", "").field("gender", set.gender);
    write_spread("evs", set.evs);
    write_spread("ivs", set.ivs);
    out.field("level", set.level).field("shiny", set.is_shiny).field("happiness", set.happiness).end_object();
  }
  out.end_array();
}

// As an id, so that it cannot make its line a comment or a heading.
std::string format_of(const Roster& roster) {
  const std::string id = normalise(printable(roster.format));
  return id.empty() ? "gen2" : id;
}

}  // namespace

std::string showdown_nickname(std::string_view nickname) {
  const std::string kept = without(nickname, "|[]");
  std::string_view safe = kept;
  while (safe.starts_with("===") || safe.starts_with("//") || safe.starts_with("``") || safe.starts_with('#') ||
         safe.starts_with('{')) {
    safe = trim(safe.substr(1));  // or the line would be a heading, a comment or JSON
  }
  return std::string(trim(fmt::format("{:.{}}", safe, kMaxNicknameLength)));
}

std::string to_export_text(std::span<const Roster> rosters) {
  std::string text;
  for (const Roster& roster : rosters) {
    if (rosters.size() > 1 || !roster.name.empty()) {
      text += fmt::format("=== [{}] {} ===\n\n", format_of(roster),
                          roster.name.empty() ? "Untitled" : printable(roster.name));
    }
    for (std::size_t i = 0; i < roster.pokemon.size(); ++i) text += export_set(to_set(roster, i)) + '\n';
  }
  if (!text.empty()) text.pop_back();
  return text;
}

std::string to_packed(std::span<const Roster> rosters) {
  std::string text;
  for (const Roster& roster : rosters) {
    if (rosters.size() > 1) text += fmt::format("{}]{}|", format_of(roster), without(roster.name, "|"));
    for (std::size_t i = 0; i < roster.pokemon.size(); ++i)
      text.append(i > 0 ? "]" : "").append(pack_set(to_set(roster, i)));
    text += '\n';
  }
  return text;
}

std::string to_showdown_json(std::span<const Roster> rosters) {
  JsonWriter out;
  if (rosters.size() == 1) {
    write_sets(out, rosters.front());
    return out.text() + '\n';
  }
  out.begin_array();
  for (const Roster& roster : rosters) {
    write_sets(out.begin_object().field("name", roster.name).field("format", format_of(roster)).key("sets"), roster);
    out.end_object();
  }
  return out.end_array().text() + '\n';
}

}  // namespace thickclub
