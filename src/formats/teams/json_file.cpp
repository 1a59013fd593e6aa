// Reads teams from JSON: Showdown's sets, in the wrappers that sites put around them, and our own output.
#include <exception>

#include "formats/json_reader.hpp"
#include "formats/teams/contents.hpp"
#include "formats/teams/json_team.hpp"

namespace thickclub {
namespace {

const JsonValue* find_any(const JsonValue& object, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const JsonValue* member = object.find(key)) return member;
  }
  return nullptr;
}

bool is_set(const JsonValue& value) { return find_any(value, {"species", "moves"}) != nullptr; }

void read_label(const JsonValue* value, std::string& label) {
  if (value != nullptr && value->is_text()) label = team_label(value->text(), value->place);
}

// Reads the team now, so that its JSON can be dropped. A fault is kept until the team is asked for.
Entry detached(Entry entry) {
  try {
    Roster read;
    entry.fill(read);
    entry.fill = [read = std::move(read)](Roster& roster) {
      roster.pokemon = read.pokemon;
      roster.nicknames = read.nicknames;
      roster.notes = read.notes;
    };
  } catch (const InputError&) {
    entry.fill = [fault = std::current_exception()](Roster& /*roster*/) { std::rethrow_exception(fault); };
  }
  return entry;
}

// `label` has the name and format of the nearest wrapper.
class TeamFinder {
 public:
  void find_in(std::span<const JsonValue> list, Entry label) {
    if (list.empty() || !is_set(list.front())) {
      for (const JsonValue& value : list) find_in(value, label);
      return;
    }
    label.place = list.front().place;
    label.fill = [list](Roster& roster) {
      for (const JsonValue& set : list) read_json_pokemon(set, roster, set.key == "data");
    };
    contents_.add(detached(std::move(label)));
  }

  void find_in(const JsonValue& value, Entry label) {
    if (value.is_array()) return find_in(value.elements(), std::move(label));
    if (value.is_text()) return find_in_text(value, label);
    if (is_set(value)) return find_in(std::span(&value, 1), std::move(label));

    const JsonValue* inside = find_any(value, {"pokemon", "data", "sets", "team", "teams", "paste", "packed"});
    if (inside == nullptr)
      value.place.fail(R"(this is not a team, which is a list of sets with "species" and "moves")");
    const JsonValue* version = inside->key == "pokemon" ? value.find("version") : nullptr;
    if (version != nullptr && version->real() > kTeamJsonVersion) version->place.fail("a newer Thickclub wrote this");
    read_label(find_any(value, {"name", "title"}), label.name);
    read_label(value.find("format"), label.format);
    find_in(*inside, std::move(label));
  }

  Contents take() { return std::move(contents_); }

 private:
  // Export text or a packed team in a string. Its lines are counted on from the string's own.
  void find_in_text(const JsonValue& value, const Entry& label) {
    for (Entry& entry : list_text(value.text(), value.place).entries) {
      if (entry.name.empty()) entry.name = label.name;
      if (entry.format.empty()) entry.format = label.format;
      contents_.add(detached(std::move(entry)));
    }
  }

  Contents contents_;
};

}  // namespace

Contents list_json(std::string_view text, Place start) {
  TeamFinder finder;
  const auto take = [&](const JsonValue& value) {
    if (is_set(value)) return false;  // it waits for the rest of its team
    finder.find_in(value, {});
    return true;
  };
  finder.find_in(read_json_values(text, start, take), {});
  return finder.take();
}

}  // namespace thickclub
