#include "battle/mechanics/flow.hpp"

template struct thickclub::Engine<thickclub::Showdown, thickclub::Dice, thickclub::Observer>;
