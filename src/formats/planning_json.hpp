// Advice and plans as JSON. docs/advise.md and docs/plan.md list the fields.
#pragma once

#include "formats/stadium_json.hpp"
#include "stadium/planning/advice.hpp"
#include "stadium/planning/plan.hpp"

namespace thickclub::stadium {

void write_json(JsonWriter& out, const Advice& advice);
void write_json(JsonWriter& out, const Plan& plan);

}  // namespace thickclub::stadium
