// What never changes in a battle: the two teams and the rules. All copies of a battle share one.
#pragma once

#include "battle/state.hpp"

namespace thickclub {

enum class RuleSet : std::uint8_t { Crystal, Stadium2, Showdown };

// Options on top of a rule set. Stadium 2 always has the first two.
struct Clauses {
  bool sleep = false;            // a side cannot have a second Pokémon put to sleep
  bool freeze = false;           // or frozen
  bool no_fixed_damage = false;  // Little Cup: Dragon Rage and SonicBoom have no effect

  bool operator==(const Clauses&) const = default;
};

struct Format {
  RuleSet rules = RuleSet::Crystal;
  Clauses clauses;

  bool operator==(const Format&) const = default;
};

inline constexpr int kMaxStat = 999;

class Teams {
 public:
  // Trusts that each team has a member, and that each member has a move and stats from 1 to kMaxStat.
  Teams(const Team& p1, const Team& p2, Format format = {});

  const Format& format() const { return format_; }
  const Team& team(SideId side) const { return teams_[index(side)]; }
  const Profile& profile(SideId side, int position) const { return profiles_[form_of(side, position)]; }

  // A form numbers the twelve Pokémon, so that one byte can say whom a Transform has copied.
  static constexpr int form_of(SideId side, int position) { return index(side) * kPartySize + position; }
  const Pokemon& form(int form) const { return teams_[form / kPartySize][form % kPartySize]; }
  const auto& bare_stats(int form) const { return profiles_[form].stats; }
  int bare_stat(int form, Stat stat) const { return bare_stats(form)[index(stat)]; }

  bool has_berserk_gene() const { return has_berserk_gene_; }
  // Whether someone has Beat Up or Metronome, under rules where Beat Up follows the order that switches leave.
  bool has_beat_up() const { return has_beat_up_; }

  // The leads on the field at full health, before anything has happened. Adjust it, or pass it to begin().
  Battle line_up() const;

 private:
  std::array<Profile, 2UZ * kPartySize> profiles_{};
  Format format_;
  bool has_berserk_gene_ = false;
  bool has_beat_up_ = false;
  std::array<Team, 2> teams_;
};

}  // namespace thickclub
