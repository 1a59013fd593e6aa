// Players by name.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "api/parallel.hpp"
#include "search/budget.hpp"
#include "search/player.hpp"

namespace thickclub {

class Search;

enum class PlayerKind : std::uint8_t { Random, Greedy, Search, Stadium };
inline constexpr std::array<std::string_view, 4> kPlayerLabels{"random", "greedy", "search", "stadium"};

struct PlayerSpec {
  PlayerKind kind = PlayerKind::Random;
  Budget budget;  // of each search

  bool operator==(const PlayerSpec&) const = default;
};

// "random", "greedy", "stadium", "search", "search:10000" (iterations a choice), "search:0.5s" or "search:20ms".
// Throws InputError.
PlayerSpec player_named(std::string_view text);

// Two names with a comma between, or one name for both sides.
std::array<PlayerSpec, 2> players_named(std::string_view text);

constexpr bool either_searches(const std::array<PlayerSpec, 2>& players) {
  return players[0].kind == PlayerKind::Search || players[1].kind == PlayerKind::Search;
}

// What player_named() reads back.
std::string label(const PlayerSpec& spec);

// Throws InputError unless it is within the limits in search/budget.hpp.
void check_budget(const Budget& budget);

// The same player, with searches that end early once *cancel is true.
inline PlayerSpec cancelled_by(const std::atomic<bool>* cancel, PlayerSpec spec) {
  spec.budget.cancel = cancel;
  return spec;
}

// Runs a search's rounds on the options' threads, until it ends or is cancelled. Progress is told in thousandths.
void run_search(Search& search, const RunOptions& options);

// With options, a player that searches does so through run_search(). Without, it stays on the caller's thread.
std::unique_ptr<Player> make_player(const PlayerSpec& spec, const Teams& teams,
                                    const std::optional<RunOptions>& options = std::nullopt);

}  // namespace thickclub
