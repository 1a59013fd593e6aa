// Stadium 2 by name: the checked calls behind predict, list, show and challenge. Bad input throws InputError.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>

#include "stadium/challenge/forecast.hpp"

namespace thickclub::stadium {

// An exact id wins; otherwise an unambiguous part of an id or name is enough.
const Cup& cup_named(std::string_view typed);
const Trainer& trainer_named(std::string_view typed);

// A cup to check a team against. A name may fit several, such as "poke-cup", if they all admit the same teams.
const Cup& entry_rules_named(std::string_view typed);

// One trainer, or all the opponents of a cup.
struct Target {
  const Cup* cup;
  std::vector<const Trainer*> trainers;
  bool is_whole_cup;
};
Target target_named(std::string_view typed);

// A name may be spread over words. "olivine" "r1" "pewter" "r1" are two names: each runs on while it fits something.
std::vector<std::string> split_targets(std::span<const std::string> words);

// Takes the first such name off the front, and leaves the rest as split_names() gives it.
std::string take_target(std::vector<std::string>& words);

// All that a filter could mean, or everything if it is empty. Pools are found through their cups.
std::vector<const Cup*> find_cups(std::string_view filter);
std::vector<const Trainer*> find_trainers(std::string_view filter);
std::vector<Pool> find_pools(std::string_view filter);

// A species as one pool has it.
struct Offer {
  Pool pool;
  const Pokemon* rental;
};

// A trainer, a cup, or a species in each pool that has it.
using Subject = std::variant<Target, std::vector<Offer>>;
Subject subject_named(std::string_view typed);

inline constexpr std::size_t kMostNames = 1000;  // in any one list

// One name for each Pokémon. A word may hold several, with commas, and a name may be two words ("Mr." "Mime").
std::vector<std::string> split_names(std::span<const std::string> words);

// Throws if more than six are named.
void check_team_size(std::size_t named);

// "Pidgeot", or with an item "Pidgeot@mint-berry".
struct Holder {
  std::string_view who;
  std::optional<Item> item = std::nullopt;
};
Holder holder_named(std::string_view typed);
Pokemon rental_named(const Cup& cup, std::string_view typed);

// Up to six of them, with no check of the entry rules.
Team rentals_named(const Cup& cup, std::span<const std::string> words);

// The named rentals, which the cup must accept as a team.
Team enter_rentals(const Cup& cup, std::span<const std::string> words);

// The player's side of a fight. Names are rentals; in the Academy they are the loan, and may be left out; in the
// Challenge Cup they are the six species that the game handed out. No names will do for a trainer who ignores them.
KnownTeam player_team(const Trainer& trainer, std::span<const std::string> words);
KnownTeam player_team(const Trainer& trainer, const Team& own);

// A Challenge Cup opponent's side: the species on the screen, in order, or the whole team.
KnownTeam challenge_opponent(const Trainer& trainer, std::span<const std::string> words);
KnownTeam challenge_opponent(const Trainer& trainer, const Team& team);

// The side of any other opponent.
KnownTeam fixed_opponent(const Trainer& trainer, const KnownTeam& player);

// Exact odds against a trainer with a fixed team.
Prediction predict_rentals(const Trainer& trainer, std::span<const std::string> words);
Prediction predict_own_team(const Trainer& trainer, const Team& own);

// Whether enough is known of both sides for exact odds. If not, forecast() estimates them.
bool is_predictable(const Trainer& trainer, const KnownTeam& six, const KnownTeam& player);

inline constexpr int kDefaultForecastSamples = 2000;
inline constexpr int kMostForecastSamples = 100'000;

// A Challenge Cup opponent, or a ball and round of that cup for the player's own team.
Challenger challenger_named(std::string_view typed);

}  // namespace thickclub::stadium
