#include "battle/mechanics/flow.hpp"

template struct thickclub::Engine<thickclub::Crystal, thickclub::FastDice, thickclub::Silence>;
