#include "battle/mechanics/flow.hpp"
#include "view/revealed.hpp"

template struct thickclub::Engine<thickclub::Stadium2, thickclub::FastDice, thickclub::Revealed>;
