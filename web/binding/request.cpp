#include "binding/calls.hpp"

namespace thickclub::web {

using namespace stadium;

const Cup& Request::cup() const {
  const auto found = std::ranges::find(cups(), json.at("cup").text(), &Cup::id);
  if (found == cups().end()) json.place.fail("there is no such cup");
  return *found;
}

const Trainer& Request::trainer() const {
  const auto all = opponents(cup());
  return *all[json.at("foe").integer(1, std::ssize(all)) - 1];
}

std::vector<Draftee> Request::draftees(std::string_view key) const {
  std::vector<Draftee> list;
  for (const JsonValue& member : json.at(key).elements()) {
    Draftee& draftee = list.emplace_back(read_draftee_id(member.at("id").text()));
    if (const JsonValue* item = member.find("item")) draftee.item = item_named(item->text());
  }
  return list;
}

KnownTeam Request::player(const Trainer& foe) const { return player_team(foe, draftees()); }

KnownTeam Request::opponent(const Trainer& foe, const KnownTeam& against) const {
  return foe.team.empty() ? challenge_opponent(foe, versus(foe)) : fixed_opponent(foe, against);
}

std::vector<std::string> Request::versus(const Trainer& foe) const {
  const JsonValue* shown = json.at("versus").find(std::to_string(foe.order));
  return shown != nullptr ? texts(*shown) : std::vector<std::string>{};
}

std::vector<std::string> texts(const JsonValue& list) {
  std::vector<std::string> all;
  for (const JsonValue& element : list.elements()) all.push_back(element.text());
  return all;
}

Pick pick_in(const JsonValue& slots, const KnownTeam& player) {
  Pick pick;
  for (const JsonValue& slot : slots.elements().first(std::min<std::size_t>(kTrioSize, slots.elements().size()))) {
    pick.push_back(slot.integer(0, std::ssize(player.lineup()) - 1));
  }
  return pick;
}

}  // namespace thickclub::web
