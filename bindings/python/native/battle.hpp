// The arguments that several calls about battles share.
#pragma once

#include "api/session.hpp"
#include "conversions.hpp"
#include "formats/positions/position.hpp"

namespace thickclub::python {

using SideArgument = Typed<"Side | int">;
SideId side_of(const SideArgument& side);

Position position_of(const Session& session);

// A Choice, its number, or a name.
using ChoiceArgument = Typed<"Choice | int | str">;
Choice choice_of(const Session& session, SideId side, const ChoiceArgument& choice);

// The member of Python's enum, with no look-up.
Typed<"Choice"> to_python(Choice choice);

// A rule set's name, or Rules with clauses.
using RulesArgument = Typed<"str | Rules">;
Format format_of(const RulesArgument& rules);

}  // namespace thickclub::python
