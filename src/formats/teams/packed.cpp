// Reads Showdown's packed form: a team on one line, with "]" between its sets and "|" between their fields.
// In a backup the line begins with "FORMAT]NAME|", or "ID[FORMAT]NAME|" for a team that was uploaded.
#include <fmt/core.h>

#include <span>

#include "formats/teams/contents.hpp"
#include "formats/teams/showdown_set.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

// The last holds the happiness and the type of Hidden Power, and runs on into the next set's nickname.
enum Field : std::uint8_t { Nickname, Name, Held, Ability, MoveList, Nature, Evs, Sex, Ivs, Shiny, Level, Rest };

std::optional<Spread> unpack_spread(std::string_view text, Place place, std::string_view what, int most) {
  if (text.find_first_not_of(',') == std::string_view::npos) return std::nullopt;
  const auto numbers = split(text, ',');
  Spread spread{.place = place};
  if (numbers.size() != spread.values.size()) throw InputError(fmt::format("{} is needed for each of six stats", what));
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (!numbers[i].empty()) spread.values[i] = read_number(numbers[i], what, 0, most);
  }
  return spread;
}

ShowdownSet unpack_set(std::span<const std::string_view> fields, Place place) {
  ShowdownSet set(place);
  set.set_species(fields[Name].empty() ? fields[Nickname] : fields[Name]);
  if (!fields[Name].empty()) set.nickname = fields[Nickname];
  set.set_item(fields[Held]);
  for (const std::string_view move : split(fields[MoveList], ',')) set.add_move(move);
  set.nature = fields[Nature];
  set.evs = fields[Evs] == "0" ? Spread{.place = place} : unpack_spread(fields[Evs], place, "an EV", kMaxEv);
  set.set_gender(fields[Sex]);
  set.ivs = unpack_spread(fields[Ivs], place, "an IV", kMaxIv);
  set.claims_shiny = !fields[Shiny].empty();
  if (!fields[Level].empty()) set.level = read_number(fields[Level], "a level", 1, kMaxLevel);
  const auto rest = split(fields[Rest].substr(0, fields[Rest].find(']')), ',');
  set.happiness = rest[0].empty() ? 255 : read_number(rest[0], "happiness", 0, 255);
  if (rest.size() > 1 && !rest[1].empty()) set.set_hidden_power(rest[1]);
  return set;
}

void unpack_team(std::string_view line, Place place, Roster& roster) {
  std::vector<std::string_view> fields = split(line, '|');
  for (std::string_view& field : fields) field = trim(field);
  for (std::span rest(fields); rest.size() > 1 || !rest[0].empty();) {
    const std::size_t bracket = rest.size() > Rest ? rest[Rest].find(']') : std::string_view::npos;
    const auto misplaced = [](std::string_view field) { return field.contains(']'); };
    const bool is_whole = rest.size() == Rest + 1 || bracket != std::string_view::npos;
    if (!is_whole || std::ranges::any_of(rest.subspan(Name, Rest - Name), misplaced)) {
      place.fail(fmt::format("Pokémon {} of this packed team does not have 12 fields; is the line cut short?",
                             roster.pokemon.size() + 1));
    }
    place.blame([&] { unpack_set(rest, place).add_to(roster); });
    rest = rest.subspan(Rest);
    rest[0] = bracket == std::string_view::npos ? "" : rest[0].substr(bracket + 1);
  }
}

}  // namespace

Entry list_packed_line(std::string_view line, Place place) {
  Entry entry{.place = place};
  std::string_view label = line.substr(0, line.find('|'));
  const std::size_t bracket = label.find(']');
  const bool has_a_field_to_spare = std::ranges::count(line, '|') % Rest == 1;
  if (has_a_field_to_spare || (label.starts_with("gen") && bracket != std::string_view::npos)) {
    line.remove_prefix(label.size() + 1);
    const std::string_view format = bracket == std::string_view::npos ? "" : label.substr(0, bracket);
    entry.format = team_label(format.substr(format.find('[') + 1), place);
    entry.name = team_label(label.substr(bracket + 1), place);
  }
  entry.fill = [line, place](Roster& roster) { unpack_team(line, place, roster); };
  return entry;
}

}  // namespace thickclub
