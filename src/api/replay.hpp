// Plays a recorded link battle again. An illegal choice throws an InputError that names the step.
#pragma once

#include "formats/replay.hpp"

namespace thickclub {

// One line of JSON, with the state after each step.
std::string report(const Replay& replay);

// The battle in plain English, a line an entry.
std::vector<std::string> narrate(const Replay& replay);

}  // namespace thickclub
