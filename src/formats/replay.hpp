// Link battles as the cartridge played them: teams by index number, the generator's seed and the choices.
// docs/replays.md has the format.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "battle/choice.hpp"
#include "battle/dice/link_dice.hpp"
#include "battle/teams.hpp"
#include "formats/json_reader.hpp"
#include "formats/json_writer.hpp"

namespace thickclub {

inline constexpr std::size_t kMaxReplayBytes = 16UZ << 20;

struct Replay {
  std::string id;
  LinkDice::Seed seed{};
  Teams teams;
  Battle line_up;  // with the PP that the record starts from
  std::vector<std::array<Choice, 2>> choices;
};

// Takes the choices from "choices", or from the "choose" of each of a whole record's "steps". Throws InputError.
Replay read_replay(const JsonValue& record);

// Reads a file of any length, in which a record or a list of them is on one line, or is indented over several.
class ReplayFile {
 public:
  explicit ReplayFile(std::function<void(const Replay&)> visit) : visit_(std::move(visit)) {}

  void read_line(std::string_view line, Place place);
  void finish(Place file);

 private:
  void read_records(std::string_view text, Place start);

  std::function<void(const Replay&)> visit_;
  std::string spread_;  // the lines so far of a value that has several
  Place spread_start_;
  int open_brackets_ = 0;
  bool is_empty_ = true;
};

// Writes what a replay did, step by step. Each state has only the keys that changed.
class ReplayReport {
 public:
  explicit ReplayReport(const Replay& replay);

  // `legal` is what each side could choose from before the step, and is empty for the opening.
  void add_step(const Battle& battle, int bytes_drawn, std::span<const Choices> legal);
  std::string finish(const Battle& battle);

 private:
  void write_state(const Battle& battle, int bytes_drawn);
  void write_side(SideId id, const Side& side);
  template <class T>
  void write_if_changed(std::string_view prefix, std::string_view key, const T& value);

  const Teams* teams_;
  JsonWriter out_;
  std::vector<std::string> last_values_;  // as bytes, in the order of writing, which is the same for every state
  std::size_t next_value_ = 0;
};

}  // namespace thickclub
