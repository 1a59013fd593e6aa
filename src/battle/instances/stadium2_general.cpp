#include "battle/mechanics/flow.hpp"

template struct thickclub::Engine<thickclub::Stadium2, thickclub::Dice, thickclub::Observer>;
