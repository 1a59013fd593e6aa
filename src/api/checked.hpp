// The checks that stand between users and the engine, which trusts its arguments. Each throws InputError.
#pragma once

#include "battle/engine.hpp"

namespace thickclub {

// That the engine can play it. It need not be a team that the games could produce.
void check_team(const Team& team);

Teams checked_teams(const Team& p1, const Team& p2, Format format = {});

// The message names the side and its legal choices.
void check_choices(const Teams& teams, const Battle& battle, Choice p1, Choice p2);

}  // namespace thickclub
