// Reads teams from JSON: Showdown's sets, in the wrappers that sites put around them, and our own output.
#include <memory>

#include "dex/lookup.hpp"
#include "formats/json_reader.hpp"
#include "formats/teams/contents.hpp"
#include "formats/teams/json_team.hpp"
#include "formats/text.hpp"

namespace thickclub {
namespace {

const JsonValue* find_any(const JsonValue& object, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const JsonValue* member = object.find(key)) return member;
  }
  return nullptr;
}

bool is_set(const JsonValue& value) { return find_any(value, {"species", "moves"}) != nullptr; }

// Every team in a wrapper gets a copy of its label, so the label must be short.
void read_label(const JsonValue* value, std::string& label) {
  constexpr std::size_t kMaxBytes = 500;
  if (value == nullptr || !value->is_text()) return;
  if (value->text().size() > kMaxBytes) value->place.fail(quote(value->text()) + " is too long for a team's label");
  label = printable(value->text());
}

class TeamFinder {
 public:
  explicit TeamFinder(std::vector<JsonValue> values)
      : values_(std::make_shared<const std::vector<JsonValue>>(std::move(values))) {
    find_in(*values_, {}, {});
  }

  Contents take() { return std::move(contents_); }

 private:
  // `label` has the name and format of the nearest wrapper, and `key` is the one that led here.
  void find_in(std::span<const JsonValue> list, Entry label, std::string_view key) {
    if (list.empty() || !is_set(list.front())) {
      for (const JsonValue& value : list) find_in(value, label, key);
      return;
    }
    label.place = list.front().place;
    label.fill = [list, is_smogons = key == "data", owner = values_](Roster& roster) {
      for (const JsonValue& set : list) read_json_pokemon(set, roster, is_smogons);
    };
    contents_.add(std::move(label));
  }

  void find_in(const JsonValue& value, Entry label, std::string_view key) {
    if (value.is_array()) return find_in(value.elements(), std::move(label), key);
    if (value.is_text()) return find_in_text(value, label);
    if (is_set(value)) return find_in(std::span(&value, 1), std::move(label), key);

    const JsonValue* inside = find_any(value, {"pokemon", "data", "sets", "team", "teams", "paste", "packed"});
    if (inside == nullptr)
      value.place.fail(R"(this is not a team, which is a list of sets with "species" and "moves")");
    const JsonValue* version = inside->key == "pokemon" ? value.find("version") : nullptr;
    if (version != nullptr && version->real() > kTeamJsonVersion) version->place.fail("a newer Thickclub wrote this");
    read_label(find_any(value, {"name", "title"}), label.name);
    read_label(value.find("format"), label.format);
    find_in(*inside, std::move(label), inside->key);
  }

  // Export text or a packed team in a string. Its lines are counted on from the string's own.
  void find_in_text(const JsonValue& value, const Entry& label) {
    for (Entry& entry : list_text(value.text(), value.place).entries) {
      if (entry.name.empty()) entry.name = label.name;
      if (entry.format.empty()) entry.format = label.format;
      entry.fill = [fill = std::move(entry.fill), owner = values_](Roster& roster) { fill(roster); };
      contents_.add(std::move(entry));
    }
  }

  std::shared_ptr<const std::vector<JsonValue>> values_;  // each entry keeps them alive
  Contents contents_;
};

}  // namespace

Contents list_json(std::string_view text, Place start) { return TeamFinder(read_json_values(text, start)).take(); }

}  // namespace thickclub
