#include "stadium/roster.hpp"

namespace thickclub::stadium {
namespace {

// The tables name one another's rows by these.
enum class CupKey : std::uint8_t {
#include "stadium/cup_keys.inc"
};
enum class TrainerKey : std::uint16_t {
#include "stadium/trainer_keys.inc"
  Count
};

template <class Key>
struct Row {
  Key owner;
  Pokemon pokemon;
};

// Plain arrays, because std::to_array of a thousand rows is slow to compile.
constexpr Cup kCups[] = {
#include "stadium/cups.inc"
};

constexpr Row<TrainerKey> kTeamRows[] = {
#include "stadium/trainer_teams.inc"
};

constexpr Row<TrainerKey> kLoanRows[] = {
#include "stadium/academy_loans.inc"
};

constexpr Row<Pool> kRentalRows[] = {
#include "stadium/rentals.inc"
};

constexpr Division kDivisions[] = {
#include "stadium/challenge_divisions.inc"
};

constexpr auto kTrainers = [] {
  std::array<Trainer, index(TrainerKey::Count)> table{{
#include "stadium/trainers.inc"
  }};
  for (const auto& row : kTeamRows) table[index(row.owner)].team.push_back(row.pokemon);
  return table;
}();

constexpr auto kPools = [] {
  std::array<FixedVector<Pokemon, kSpeciesCount>, index(Pool::PrimeCupR2) + 1> table{};
  for (const auto& row : kRentalRows) table[index(row.owner)].push_back(row.pokemon);
  return table;
}();

}  // namespace

std::span<const Cup> cups() { return kCups; }
std::span<const Trainer> trainers() { return kTrainers; }
std::span<const Pokemon> rentals(Pool pool) { return kPools[index(pool)]; }

std::vector<const Trainer*> opponents(const Cup& cup) {
  std::vector<const Trainer*> found;
  for (const Trainer& trainer : kTrainers) {
    if (trainer.cup == &cup && !trainer.is_japanese) found.push_back(&trainer);
  }
  return found;
}

const Pokemon* find_rental(Pool pool, Species species) {
  const auto offered = rentals(pool);
  const auto found = std::ranges::lower_bound(offered, species, {}, &Pokemon::species);
  return found != offered.end() && found->species == species ? &*found : nullptr;
}

Team loan(const Trainer& trainer) {
  Team team;
  for (const auto& row : kLoanRows) {
    if (kTrainers[index(row.owner)].id == trainer.id) team.push_back(row.pokemon);
  }
  return team;
}

Team team_against(const Trainer& trainer, const Team& player) {
  Team team = trainer.team;
  if (!trainer.cup->is_castle() || player.empty()) return team;
  const auto highest = std::ranges::max(player, {}, &Pokemon::level).level;
  for (Pokemon& pokemon : team) {
    if (highest <= pokemon.level) continue;
    pokemon.level = highest;
    pokemon.stats = pokemon.formula_stats();
  }
  return team;
}

const Division& division(const Cup& cup) {
  assert(cup.mode == Mode::ChallengeCup);
  return *std::ranges::find(kDivisions, cup.max_level, &Division::level);
}

}  // namespace thickclub::stadium
