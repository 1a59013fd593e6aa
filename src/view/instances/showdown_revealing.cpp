#include "battle/mechanics/flow.hpp"
#include "view/revealed.hpp"

template struct thickclub::Engine<thickclub::Showdown, thickclub::FastDice, thickclub::Revealed>;
