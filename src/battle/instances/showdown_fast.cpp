#include "battle/mechanics/flow.hpp"

template struct thickclub::Engine<thickclub::Showdown, thickclub::FastDice, thickclub::Silence>;
