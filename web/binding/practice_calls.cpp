// The page keeps only a seed and its choices, and each call plays them from the start. That makes undoing free.
#include "api/practice.hpp"
#include "binding/calls.hpp"
#include "formats/labels.hpp"
#include "formats/view_json.hpp"

namespace thickclub::web {
namespace {

void write_option(JsonWriter& out, const Session& session, Choice choice) {
  const Side& side = session.battle().side(SideId::P1);
  const Team& team = session.teams().team(SideId::P1);
  out.begin_object().field("choice", label(choice));
  if (is_switch(choice)) out.field("member", position_of(choice));
  if (is_move_slot(choice)) {
    write_move(out.key("move"), team[side.active], side.moves[slot_of(choice)]);
    out.field("pp", side.pp[slot_of(choice)].left());
  }
  out.end_object();
}

}  // namespace

void practise(const Request& request, JsonWriter& out) {
  const stadium::Trainer& foe = request.trainer();
  const stadium::KnownTeam player = request.player(foe);
  stadium::Practice practice(foe, request.opponent(foe, player), player, pick_in(request.json.at("slots"), player),
                             request.json.at("seed").integer(0, UINT32_MAX));
  for (const std::string& choice : texts(request.json.at("choices"))) practice.play(choice_named(choice));

  const Session& session = practice.session();
  const View view = session.view(SideId::P1);
  out.begin_object().field("view", view).field("log", session.narration()).field("hint", label(practice.hint()));
  out.field("names", session.options().names.players).key("menu").begin_array();
  for (const Choice choice : session.battle().is_over() ? Choices{} : view.choices) write_option(out, session, choice);
  out.end_array().end_object();
}

}  // namespace thickclub::web
