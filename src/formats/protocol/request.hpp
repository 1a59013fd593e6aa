// What Showdown asks a player, and the answers that it takes.
#pragma once

#include "battle/choice.hpp"
#include "dex/input_error.hpp"
#include "formats/protocol/transcript.hpp"

namespace thickclub {

enum class RequestKind : std::uint8_t { Wait, Move, Switch, TeamPreview };

RequestKind request_kind(const Battle& battle, SideId id);

// The moves that a request lists.
struct MoveMenu {
  enum class Kind : std::uint8_t { Slots, Locked, Recharge, Struggle };
  struct Entry {
    Move move;
    std::optional<Choice> choice;  // none if it is disabled
  };

  Kind kind = Kind::Slots;
  FixedVector<Entry, kMoveSlots> entries;
};

MoveMenu move_menu(const Teams& teams, const Battle& battle, SideId id);

// The JSON after "|request|". `refused` has a bit for each move slot that was chosen in vain, which Showdown marks.
std::string request_json(const Transcript& told, const Battle& battle, SideId id, unsigned refused = 0);

// For teams that have not yet entered. `picked` is how many a player brings, or 0 for all.
std::string preview_request_json(const Transcript& told, SideId id, int picked);

// A refusal, in the words that programs expect of Showdown.
class ChoiceError : public InputError {
 public:
  explicit ChoiceError(const std::string& message, unsigned disabled_slots = 0)
      : InputError(message), disabled_slots_(disabled_slots) {}

  unsigned disabled_slots() const { return disabled_slots_; }  // as a bit, if the move chosen is disabled

 private:
  unsigned disabled_slots_;
};

struct ShowdownChoice {
  Choice choice = Choice::Pass;
  std::vector<int> team = {};  // at team preview, the party positions brought
  std::string text = {};       // as Showdown logs it: "move thunder", "switch 2"
  bool struggles = false;      // for want of any other move
};

// These read "move 1", "move Thunder", "switch 3", "switch Zapdos", "default" or "team 213", and throw ChoiceError.
// "switch N" counts in Showdown's order of the party, as the request lists it.
ShowdownChoice read_showdown_choice(std::string_view text, const Transcript& told, const Battle& battle, SideId id);
ShowdownChoice read_team_choice(std::string_view text, int team_size, int picked);

}  // namespace thickclub
