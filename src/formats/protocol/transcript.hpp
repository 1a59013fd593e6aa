// The lines written so far, and what their reader now believes of each party.
#pragma once

#include <span>

#include "formats/protocol/log.hpp"
#include "formats/protocol/words.hpp"

namespace thickclub {

class Transcript {
 public:
  // Showdown tells the parts of a move in this order, whatever the order in which the engine did them.
  enum class Part : std::uint8_t { Effect, LastEffect, Count, Thaw, Recoil, OwnThaw, Last };

  struct Party {
    std::string player;
    FixedVector<std::string, kPartySize> names;
    FixedVector<std::uint8_t, kPartySize> order;  // Showdown's: whoever enters trades places with the first
    std::uint8_t badly_poisoned = 0;              // bits, by party position
    bool on_field = false;
  };

  // The teams must outlive it.
  Transcript(const Teams& teams, const Names& names, bool exact_hp);

  const Teams& teams() const { return *teams_; }
  std::span<const ProtocolLine> lines() const { return lines_; }
  const Party& party(SideId id) const { return parties_[index(id)]; }
  Party& party(SideId id) { return parties_[index(id)]; }

  std::string player(SideId id) const;                 // "p1: Red"
  std::string pokemon(SideId id) const;                // "p1a: Snorlax"
  std::string benched(SideId id, int position) const;  // "p1: Snorlax"
  std::string_view status(SideId id, int position, Status status) const;
  std::string condition(SideId id, int position, const Member& member, bool exact = true) const;  // "87/100 par"

  // In a pattern, {0} is the side's Pokémon, {1} its foe and {2} the detail.
  ProtocolLine line(SideId id, std::string_view pattern, std::string_view detail = {}) const;
  // The same, with the Pokémon's HP and status as {3}.
  ProtocolLine line_with_hp(const Battle& battle, SideId id, std::string_view pattern,
                            std::string_view detail = {}) const;

  void add(ProtocolLine line) { place(std::move(line), Part::Effect, lines_.size()); }
  void add(ProtocolLine line, Part part);
  void add_before(std::string_view kind, ProtocolLine line);  // before the last effect, if that is of this kind
  void replace_last(ProtocolLine line) { lines_.back() = std::move(line); }

  // Tags the last |move| or |-anim| line, unless it is settled.
  void tag_move(std::string_view tag);
  // A reader may now have taken the lines so far.
  void settle() { settled_ = lines_.size(); }

 private:
  std::size_t end_of(Part part) const;
  void place(ProtocolLine line, Part part, std::size_t at);

  const Teams* teams_;
  std::array<Party, 2> parties_;
  bool exact_hp_;
  std::vector<ProtocolLine> lines_;
  std::vector<Part> parts_;  // of each line
  std::size_t settled_ = 0;
};

}  // namespace thickclub
