// A person, as p1, against any player.
#pragma once

#include "api/analyse.hpp"
#include "api/players.hpp"
#include "api/session.hpp"

namespace thickclub {

// Between calls, either the battle is over or the person has at least two choices. Bad input throws InputError.
class Game {
 public:
  Game(const Team& own, const Team& foe, Format format, const PlayerSpec& opponent, std::uint64_t seed,
       const RunOptions& thinking = {});
  // The session must keep its narration, and the opponent be made for its teams.
  Game(const Session& session, std::unique_ptr<Player> opponent);

  const Session& session() const { return session_; }
  Position position() const { return {session_.teams(), session_.battle()}; }

  // A choice's number on the menu, which stays the same all battle: 1 to 4 for moves, 5 to 10 for the party.
  static int number_of(Choice choice) { return index(choice) - index(Choice::Forced); }
  // That number, "move 2", or any part of a move's or a Pokémon's name that is not ambiguous.
  Choice choice_named(std::string_view typed) const;

  void play(Choice choice);

  // The narration since the last call.
  std::vector<std::string> take_lines();

  // A search of the true position, so it knows what the person does not.
  SideAnalysis hint(const RunOptions& options = {}) const;

 private:
  void play_one(Choice choice);
  void play_while_forced();

  Session session_;
  std::unique_ptr<Player> opponent_;
  Random random_;
  std::size_t lines_taken_ = 0;
};

}  // namespace thickclub
