// Whole positions that a player's view could have come from, for search to play on.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "view/perspective.hpp"

namespace thickclub {

// view_of() gives back the view that it was drawn for. The viewer's choices mean what they do in the real battle; the
// foe's party and moves are in the view's order, with the unseen ones last.
struct DrawnPosition {
  Teams teams;
  Battle battle;
  Revealed revealed;
};

// Draws the foe's team from a pool of sets. List a set twice to make it twice as likely.
//
// A Pokémon that has been seen gets one of the sets that fit it best, changed as far as needed; with none of its
// species, it gets moves that it can learn. The others come from the preview, or from the pool's other species.
class TeamSampler {
 public:
  // It borrows the pool, whose sets it trusts.
  TeamSampler(const View& view, std::span<const Pokemon> pool);

  Team draw(Random& random) const;

 private:
  using Sets = std::vector<const Pokemon*>;
  struct Candidate {
    SeenPokemon seen;
    Sets sets;
  };

  void sort_pool(std::span<const Pokemon> pool);
  std::span<const Pokemon* const> sets_of(Species species) const;
  Candidate candidate(const SeenPokemon& seen) const;
  Pokemon draw_set(const Candidate& candidate, Random& random) const;
  Pokemon draw_stranger(const Team& team, Random& random) const;

  // The pool, by species.
  Sets pool_;
  std::array<int, kSpeciesCount + 2> starts_{};
  std::size_t party_size_;
  bool exact_hp_;
  std::vector<Candidate> seen_;
  std::vector<Candidate> previewed_;  // but not yet seen
};

// For callers with their own odds of the foe's teams: this one in the view's order, or nothing if the view rules it
// out.
std::optional<Team> fitted_team(const View& view, const Team& foe);

// Draws what else is hidden: exact HP, counters, a pending choice. `foe` comes from TeamSampler or fitted_team().
DrawnPosition draw_position(const View& view, const Team& foe, Random& random);

inline DrawnPosition draw_position(const View& view, std::span<const Pokemon> pool, Random& random) {
  return draw_position(view, TeamSampler(view, pool).draw(random), random);
}

// The HP that could show as a percentage. It is empty, with least > greatest, for some max HP under 100.
struct HpRange {
  int least;
  int greatest;
};
constexpr HpRange hp_showing_as(int percent, int max_hp) {
  if (percent == 0 || percent == 100) return {percent / 100 * max_hp, percent / 100 * max_hp};
  return {(percent - 1) * max_hp / 100 + 1, percent == 99 ? max_hp - 1 : percent * max_hp / 100};
}

}  // namespace thickclub
