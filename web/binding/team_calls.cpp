// Building a team and keeping it.
#include "binding/calls.hpp"
#include "formats/stadium_json.hpp"
#include "formats/teams/read.hpp"

namespace thickclub::web {

using namespace stadium;

namespace {

constexpr std::size_t kMostListed = 2000;

void write_item(JsonWriter& out, Item item) {
  item == Item::None ? out.field("item", nullptr) : out.field("item", name(item));
}

}  // namespace

void write_move(JsonWriter& out, const Pokemon& user, Move move) {
  const Type type = move == Move::HiddenPower ? hidden_power_type(user.dvs) : data(move).type;
  out.begin_object().field("name", name(move)).field("type", name(type)).end_object();
}

void write_members(JsonWriter& out, std::span<const Draftee> draftees) {
  out.begin_array();
  for (const Draftee& draftee : draftees) {
    write_item(out.begin_object().field("id", draftee_id(draftee)), draftee.item);
    out.end_object();
  }
  out.end_array();
}

void write_details(JsonWriter& out, const Pokemon& pokemon) {
  out.field("species", name(pokemon.species)).field("level", pokemon.level);
  write_item(out, pokemon.item);
  out.field("stats", pokemon.stats).field("total", stat_total(pokemon.stats)).key("moves").begin_array();
  for (const Move move : known_moves(pokemon.moves)) write_move(out, pokemon, move);
  out.end_array();
}

void catalogue(const Request& /*request*/, JsonWriter& out) {
  out.begin_object().field("cups", cups()).field("max_file_bytes", kMaxTeamFileBytes);
  write_names(out.key("berries"), kRentalBerries);
  out.key("types").begin_object();
  for (int number = 1; number <= kSpeciesCount; ++number) {
    const auto species = static_cast<Species>(number);
    const Types& types = data(species).types;
    write_names(out.key(name(species)), std::span(types).first(types[0] == types[1] ? 1 : 2));
  }
  out.end_object().end_object();
}

void offer(const Request& request, JsonWriter& out) { write_members(out, on_offer(request.cup())); }

// A team's members are judged together, and those of a box each alone.
void cards(const Request& request, JsonWriter& out) {
  const Cup& cup = request.cup();
  const auto draftees = request.draftees("members");
  const bool is_team = request.json.at("is_team").boolean();
  out.begin_array();
  for (std::size_t i = 0; i < draftees.size(); ++i) {
    const Draftee& draftee = draftees[i];
    out.begin_object().field("id", draftee_id(draftee)).field("own", draftee.own.has_value());
    out.field("nickname", draftee.nickname);
    out.field("fault", is_team ? member_fault(cup, draftees, i) : member_fault(cup, {&draftee, 1}, 0));
    write_details(out, as_entered(cup, draftee));
    out.end_object();
  }
  out.end_array();
}

void search(const Request& request, JsonWriter& out) {
  out.value(search_draftees(request.cup(), request.draftees("members"), request.json.at("query").text()));
}

void read_file(const Request& request, JsonWriter& out) {
  const std::string& source = request.json.at("name").text();
  std::size_t count = 0;
  out.begin_array();
  for (const Roster& roster : read_rosters(request.bytes, source)) {
    count += roster.pokemon.size();
    if (count > kMostListed) Place{source}.fail("the page lists at most 2,000 Pokémon, and the command line more");
    std::vector<Draftee> draftees;
    std::ranges::transform(roster.pokemon, roster.nicknames, std::back_inserter(draftees), own_draftee);
    out.begin_object().field("name", roster.name).field("notes", roster.notes);
    write_members(out.key("members"), draftees);
    out.end_object();
  }
  out.end_array();
}

void read_link(const Request& request, JsonWriter& out) {
  const Link link = stadium::read_link(request.json.at("text").text());
  out.begin_object().field("cup", link.cup->id).field("view", link.view).field("foe", link.foe);
  write_members(out.key("team"), link.team);
  out.key("versus").begin_object();
  for (const auto& [order, lineup] : link.versus) {
    out.key(std::to_string(order)).begin_array();
    for (const Species species : lineup) out.value(draftee_id({species}));
    out.end_array();
  }
  out.end_object().end_object();
}

void write_link(const Request& request, JsonWriter& out) {
  Link link{&request.cup(), request.draftees(), request.json.at("view").text(), request.trainer().order};
  for (const Trainer* foe : opponents(*link.cup)) {
    for (const std::string& id : request.versus(*foe)) link.versus[foe->order].push_back(species_named(id));
  }
  out.value(stadium::write_link(link));
}

}  // namespace thickclub::web
