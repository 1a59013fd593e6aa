#include "battle/dice/link_dice.hpp"

namespace thickclub {

int CartridgeDice::redraw_until(int mask, int least, int greatest) {
  for (;;) {
    const int value = next_byte() & mask;
    if (value >= least && value <= greatest) return value;
  }
}

bool CartridgeDice::chance(Roll roll, SideId /*side*/, Odds odds) {
  if (roll == Roll::Protect) return redraw_until(255, 1, 255) <= odds.times;
  assert(odds.out_of == 256);
  if (roll == Roll::Infatuation) return next_byte() >= 256 - odds.times;
  return odds.times == 256 || next_byte() < odds.times;
}

int CartridgeDice::between(Roll roll, SideId /*side*/, int least, int greatest) {
  switch (roll) {
    case Roll::SleepTurns:
    case Roll::DisableTurns: return redraw_until(7, least - 1, greatest - 1) + 1;
    case Roll::Psywave: return redraw_until(255, least, greatest);
    case Roll::TripleKickHits: return redraw_until(3, least, greatest);
    case Roll::TriAttack: return least + redraw_until(0x30, 0x10, 0x30) / 0x10 - 1;
    default:
      assert(std::has_single_bit(static_cast<unsigned>(greatest - least + 1)));
      return least + (next_byte() & (greatest - least));
  }
}

int CartridgeDice::weighted(Roll roll, SideId /*side*/, Weights weights) {
  if (roll == Roll::MultiHits) {
    const int first = next_byte() & 3;
    return first < 2 ? first : next_byte() & 3;
  }
  int chosen = 0;
  for (int rest = next_byte(); rest >= weights[chosen]; ++chosen) rest -= weights[chosen];
  return chosen;
}

int CartridgeDice::one_of(Roll roll, SideId /*side*/, const Options& options) {
  const int mask = roll == Roll::Metronome ? 255 : roll == Roll::Conversion2 ? 31 : roll == Roll::Roar ? 7 : 3;
  for (;;) {
    const int option = next_byte() & mask;
    if (options.contains(option)) return option;
  }
}

int CartridgeDice::damage(SideId /*side*/, int unrolled, int /*lethal*/) {
  for (;;) {
    const int factor = std::rotr(static_cast<std::uint8_t>(next_byte()), 1);
    if (factor >= kLeastDamageFactor) return varied(unrolled, factor);
  }
}

// Each byte runs through all 256 values, so no redraw loop can last for ever.
int LinkDice::next_byte() {
  constexpr int kBytesPerRound = 9;  // GLITCH: the tenth byte is never handed out
  std::uint8_t& byte = bytes_[drawn_++ % kBytesPerRound];
  const int value = byte;
  byte = static_cast<std::uint8_t>(5 * value + 1);
  return value;
}

}  // namespace thickclub
