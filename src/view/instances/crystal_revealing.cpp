#include "battle/mechanics/flow.hpp"
#include "view/revealed.hpp"

template struct thickclub::Engine<thickclub::Crystal, thickclub::FastDice, thickclub::Revealed>;
