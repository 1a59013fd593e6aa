// What Showdown's protocol calls things.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "battle/teams.hpp"

namespace thickclub {

// As users gave them. Empty or missing names get the usual defaults.
struct Names {
  std::array<std::string, 2> players;
  std::array<std::vector<std::string>, 2> nicknames;
};

inline constexpr std::size_t kMaxPlayerNameLength = 64;

// A user's text as one field of a line: it cannot end the line or the field, or pass for a [tag].
std::string protocol_field(std::string_view text, std::size_t max_length = kMaxPlayerNameLength);

std::string player_name(std::string_view given, SideId side);
std::string pokemon_name(std::string_view nickname, Species species);

// "Snorlax, L50, M"
std::string details_of(const Pokemon& pokemon);

// "slp", "tox"; empty for none.
std::string_view status_word(Status status, bool badly_poisoned);

// Whom a move aims at: "normal", "self", "allAdjacentFoes".
std::string_view target_word(Move move, Types user);
bool aims_at_foe(Move move, Types user);

// The lines from |gametype| to the last |rule|.
std::vector<std::string> introduction(const Format& format, const std::array<std::string, 2>& players, bool exact_hp);

inline constexpr std::string_view kPercentageRule = "|rule|HP Percentage Mod: HP is shown in percentages";
inline constexpr std::string_view kSleepRule = "|rule|Sleep Clause Mod: Limit one foe put to sleep";
inline constexpr std::string_view kFreezeRule = "|rule|Freeze Clause Mod: Limit one foe frozen";

}  // namespace thickclub
