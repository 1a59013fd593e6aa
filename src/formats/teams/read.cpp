#include "formats/teams/read.hpp"

#include <fmt/core.h>

#include <span>

#include "dex/names.hpp"
#include "formats/teams/contents.hpp"
#include "formats/teams/lines.hpp"

namespace thickclub {
namespace {

// Takes off the comments and the fence that a paste may have around it, and counts the lines that went.
std::string_view unwrap(std::string_view text, Place& start) {
  for (std::size_t end = 0; (end = text.find('\n')) != npos; text.remove_prefix(end + 1), ++start.line) {
    const std::string_view line = trim(text.substr(0, end));
    if (!is_decoration(line) || line.contains('\r')) break;
  }
  const std::string_view trimmed = trim(text);
  return trimmed.ends_with("```") ? text.substr(0, text.rfind("```")) : text;
}

// A title may begin with a bracket too.
bool is_json(std::string_view text) {
  text = trim(text);
  if (text.starts_with('{')) return trim(text.substr(1)).find_first_of("\"}") == 0;
  return text.starts_with('[') && trim(text.substr(1, 1000)).find_first_of("[{]\"") == 0;
}

Contents list_by_content(std::string_view bytes, Place file) {
  if (bytes.size() > kMaxTeamFileBytes) file.fail(fmt::format("over the limit of {} MiB", kMaxTeamFileBytes >> 20));
  file.blame([&] { refuse_wrapped_text(bytes); });
  if (bytes.contains('\0') || bytes.contains("\xFF\xFF")) return list_binary(bytes, file);
  Place start{file.source, 1};
  const std::string_view text = unwrap(bytes, start);
  return is_json(text) ? list_json(text, start) : list_text(text, start);
}

// By the label, such as "gen9ou". A team without one is taken to be ours.
int generation_of(const Entry& entry) {
  const std::string format = normalise(entry.format);
  return format.size() > 3 && format.starts_with("gen") && format[3] >= '1' && format[3] <= '9' ? format[3] - '0' : 2;
}

bool is_number(std::string_view text) { return !text.empty() && text.find_first_not_of("0123456789") == npos; }

// "1,4,Snorlax": Pokémon of a roster by position, species or nickname.
Roster choose_members(const Roster& roster, std::string_view list) {
  const std::size_t size = roster.pokemon.size();
  std::vector<std::string> labels;
  std::vector<Candidate> candidates;
  labels.reserve(size);
  for (std::size_t i = 0; i < size; ++i) {
    labels.push_back(fmt::format("{} (level {} {})", i + 1, roster.pokemon[i].level, name(roster.pokemon[i].species)));
    candidates.push_back({labels.back(), roster.nicknames[i]});
  }
  Roster chosen{.name = roster.name, .format = roster.format, .notes = roster.notes};
  for (std::string_view typed : split(list, ',')) {
    typed = trim(typed);
    const auto species = find_species(typed);
    for (std::size_t i = 0; i < size; ++i) {
      candidates[i].name = roster.pokemon[i].species == species ? typed : std::string_view(roster.nicknames[i]);
    }
    if (species && !std::ranges::contains(roster.pokemon, *species, &Pokemon::species)) {
      throw InputError(fmt::format("there is no {} to choose", name(*species)));
    }
    const std::size_t at = is_number(typed) ? read_number(typed, "a Pokémon's position", 1, static_cast<int>(size)) - 1
                                            : pick(typed, candidates, "Pokémon");
    chosen.add(roster.pokemon[at], roster.nicknames[at]);
  }
  return chosen;
}

class TeamFile {
 public:
  TeamFile(std::string_view bytes, std::string_view source) : file_{source}, contents_(list_by_content(bytes, file_)) {
    auto& entries = contents_.entries;
    if (entries.empty()) file_.fail("no team found; expected Showdown's export text, packed form or JSON, or a save");
    // Stadium 2 takes Generation I's Pokémon too, but in a mixed backup they are not the teams that are meant.
    const int wanted = std::ranges::contains(entries, 2, generation_of) ? 2 : 1;
    if (!std::ranges::contains(entries, wanted, generation_of)) {
      entries[0].place.fail(fmt::format("this team is for {}, a later generation", quote(entries[0].format)));
    }
    if (const auto others =
            std::erase_if(entries, [&](const Entry& entry) { return generation_of(entry) != wanted; })) {
      contents_.notes.push_back(file_.say(fmt::format("teams of other generations are left out ({})", others)));
    }
  }

  bool is_save() const { return contents_.is_save; }

  std::vector<Roster> read_each() const {
    std::vector<Roster> rosters;
    Roster leftovers{.notes = contents_.notes};
    for (const Entry& entry : contents_.entries) {
      Roster roster = read_one_of_many(entry);
      roster.pokemon.empty() ? add_notes(leftovers, roster.notes) : rosters.push_back(std::move(roster));
    }
    if (rosters.empty()) return {read_merged(contents_.entries, "")};
    add_notes(rosters.front(), leftovers.notes);
    return rosters;
  }

  // With no selector, or none before the colon, `fallback` stands in.
  Roster read_selected(std::string_view selector, std::string_view fallback) const {
    const bool is_a_name = std::ranges::contains(contents_.entries, selector, &Entry::name);
    const std::size_t colon = is_a_name ? npos : selector.rfind(':');
    const std::string_view which = trim(selector.substr(0, colon));
    return file_.blame([&] {
      const Roster roster = read_named(which.empty() ? fallback : which);
      return colon == npos ? roster : choose_members(roster, selector.substr(colon + 1));
    });
  }

  Roster read_team(std::string_view selector) const {
    Roster roster = read_selected(selector, is_save() ? "party" : "");
    check_size(roster, selector.substr(0, selector.rfind(':')));
    return roster;
  }

  void check_size(const Roster& roster, std::string_view which) const {
    if (roster.pokemon.size() <= kPartySize) return;
    file_.fail(fmt::format("{} Pokémon are too many for a team; pick some by position or name, as {}#{}:1,2,{}",
                           roster.pokemon.size(), file_.source, which, normalise(name(roster.pokemon.back().species))));
  }

 private:
  static Roster read(const Entry& entry) {
    Roster roster{.name = entry.name, .format = entry.format};
    entry.fill(roster);
    return roster;
  }

  Roster read_one_of_many(const Entry& entry) const {
    try {
      return read(entry);
    } catch (const InputError& error) {
      if (contents_.entries.size() == 1) throw;
      throw PlacedError(fmt::format("{}\nThat is in team {} of {}. Another can be read alone, as {}#NUMBER or {}#NAME.",
                                    error.what(), &entry - contents_.entries.data() + 1, contents_.entries.size(),
                                    file_.source, file_.source));
    }
  }

  static void add_notes(Roster& roster, const std::vector<std::string>& notes) { roster.notes.append_range(notes); }

  Roster read_merged(std::span<const Entry> entries, std::string_view name) const {
    Roster merged{.name = std::string(name), .notes = contents_.notes};
    for (const Entry& entry : entries) {
      const Roster roster = read(entry);
      for (std::size_t i = 0; i < roster.pokemon.size(); ++i) merged.add(roster.pokemon[i], roster.nicknames[i]);
      add_notes(merged, roster.notes);
    }
    if (entries.size() == 1) merged.format = entries[0].format;
    if (!merged.pokemon.empty()) return merged;
    if (!merged.notes.empty()) throw PlacedError(merged.notes.back());
    file_.fail("there is no Pokémon here that can battle (eggs are left out)");
  }

  Roster read_named(std::string_view which) const {
    const std::span entries(contents_.entries);
    const std::string key = normalise(which);
    const auto read_one = [&](std::size_t i) { return read_merged(entries.subspan(i, 1), entries[i].name); };
    if (which.empty() && entries.size() > 1) throw InputError(how_to_pick());
    if (which.empty()) return read_one(0);
    if (is_number(which))
      return read_one(read_number(which, "a team's number", 1, static_cast<int>(entries.size())) - 1);
    if (key == "all") return read_merged(entries, "all");
    if (is_save() && is_one_of(key, {"box", "boxes", "pc"})) return read_merged(entries.subspan(1), "boxes");

    std::vector<std::string> labels;
    std::vector<Candidate> candidates;
    labels.reserve(entries.size());
    for (const Entry& entry : entries) {
      labels.push_back(fmt::format("#{} ({})", labels.size() + 1, entry.name));
      candidates.push_back({labels.back(), entry.name});
    }
    const auto is_exact = [&](const Entry& entry) { return normalise(entry.name) == key; };
    if (is_save() && key.starts_with("box") && std::ranges::none_of(entries, is_exact)) {
      throw InputError(quote(which) + " is empty, or is not a box");  // box 1 is no part of box 12
    }
    return read_one(pick(which, candidates, "team"));
  }

  std::string how_to_pick() const {
    constexpr std::size_t kShown = 10;
    const auto& entries = contents_.entries;
    std::string text =
        fmt::format("there are {0} teams here; pick one as {1}#2 or {1}#NAME", entries.size(), file_.source);
    for (std::size_t i = 0; i < std::min(entries.size(), kShown); ++i) {
      const Entry& entry = entries[i];
      text += fmt::format("\n  #{}  {}", i + 1,
                          entry.name.empty() ? fmt::format("(line {})", entry.place.line) : entry.name);
    }
    return entries.size() > kShown ? fmt::format("{}\n  and {} more", text, entries.size() - kShown) : text;
  }

  Place file_;
  Contents contents_;
};

}  // namespace

std::vector<Roster> read_rosters(std::string_view bytes, std::string_view source, std::string_view selector) {
  if (!selector.empty()) return {read_pool(bytes, source, selector)};
  return TeamFile(bytes, source).read_each();
}

std::vector<Roster> read_teams(std::string_view bytes, std::string_view source, std::string_view selector) {
  const TeamFile file(bytes, source);
  if (file.is_save() || !selector.empty()) return {file.read_team(selector)};
  std::vector<Roster> teams = file.read_each();
  for (std::size_t i = 0; i < teams.size(); ++i) file.check_size(teams[i], std::to_string(i + 1));
  return teams;
}

Roster read_team(std::string_view bytes, std::string_view source, std::string_view selector) {
  return TeamFile(bytes, source).read_team(selector);
}

Roster read_pool(std::string_view bytes, std::string_view source, std::string_view selector) {
  const TeamFile file(bytes, source);
  return file.read_selected(selector, file.is_save() ? "all" : "");
}

}  // namespace thickclub
