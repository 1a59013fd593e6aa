// Moves that take on another move, type or shape.
#pragma once

#include "battle/mechanics/switching.hpp"
#include "battle/moves/afflictions.hpp"

namespace thickclub::mechanics {

// The three calling moves each return the move to use, or None.

Move metronome(auto& turn, const Side& user) {
  static constexpr Options kCallable = [] {
    using enum Move;
    Options moves;
    for (int move = 1; move <= kMoveCount; ++move) moves.add(move);
    for (const Move move : {Metronome, Struggle, Sketch, Mimic, Counter, MirrorCoat, Protect, Detect, Endure,
                            DestinyBond, SleepTalk, Thief}) {
      moves.remove(index(move));
    }
    return moves;
  }();
  Options options = kCallable;
  for (const Move known : user.moves) options.remove(index(known));
  return static_cast<Move>(turn.one_of(Roll::Metronome, user, options));
}

constexpr Move mirror_move(const Side& user, const Side& foe) {
  const Move move = foe.last_counter_move;
  // The cartridge would mirror a Mirror Move for ever. We let it fail.
  return user.knows(move) || move == Move::MirrorMove ? Move::None : move;
}

constexpr bool takes_two_turns(Effect effect) { return charges_first(effect) || effect == Effect::Bide; }

template <class T>
Move sleep_talk(T& turn, const Side& user) {
  if (!is_asleep(user.status)) return Move::None;
  const Move disabled =
      T::Rules::kSleepTalkHeedsDisable && user.has(Volatile::Disable) ? user.moves[user.disabled_slot] : Move::None;
  Options slots;
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    const Move move = user.moves[slot];
    if (move != Move::None && move != Move::SleepTalk && move != disabled && !takes_two_turns(data(move).effect)) {
      slots.add(slot);
    }
  }
  return slots.empty() ? Move::None : user.moves[turn.one_of(Roll::SleepTalk, user, slots)];
}

inline constexpr int kCopiedPp = 5;

template <class T>
void mimic(T& turn, Side& user, Side& foe) {
  forget_move(user);
  if (!user.move_called && user.is_borrowed(user.slot) && !user.has(Volatile::Transform)) {
    Pp& own = user.party[user.active].pp[user.slot];  // apart only since an Encore was charged to this slot
    own.add(own.left() > 0 ? -1 : 0);
  }
  if (!lands(turn, user, foe)) return;
  const Move move = foe.last_counter_move;
  if (foe.has(kOutOfReach) || move == Move::None || move == Move::Struggle || user.knows(move) ||
      !user.knows(Move::Mimic)) {
    return fail(turn, user);
  }
  if (!T::Rules::kMimicWorksInDisguise && (user.has(Volatile::Transform) || foe.has(Volatile::Substitute))) {
    return fail(turn, user);
  }
  int slot = kMoveSlots - 1;
  while (user.moves[slot] != Move::Mimic) --slot;
  borrow_slot(user, slot);
  user.moves[slot] = move;
  user.pp[slot] = Pp(kCopiedPp);
  tell<event::MoveCopied>(turn, user, move);
}

// Keeps a move disabled while the slots change to `moves`.
constexpr void carry_disable(Side& side, const Moves& moves) {
  if (!side.has(Volatile::Disable)) return;
  const Move move = side.disabled_move();
  const auto slot = std::ranges::find(moves, move) - moves.begin();
  side.disabled_slot = slot % kMoveSlots;
  side.stray_disabled = slot == kMoveSlots ? move : Move::None;
}

template <class T>
void transform(T& turn, Side& user, const Side& foe) {
  forget_move(user);
  if (foe.has(Volatile::Transform | kOutOfReach)) return fail(turn, user);
  T::Rules::kTransformEndsDisable ? clear_disable(user) : carry_disable(user, foe.moves);
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    borrow_slot(user, slot);
    user.pp[slot] = Pp(std::min<int>(kCopiedPp, data(foe.moves[slot]).pp));
  }
  user.form = foe.form;
  user.types = foe.types;
  user.moves = foe.moves;
  user.stats = foe.stats;
  user.stages = foe.stages;
  if constexpr (T::Rules::kStatsAreAlwaysFresh) recompute_stats(turn, user);
  start(turn, user, Volatile::Transform);
}

void become(auto& turn, Side& user, Type type) {
  user.types = {type, type};
  tell<event::TypeChanged>(turn, user);
}

void conversion(auto& turn, Side& user) {
  Options slots;
  for (int slot = 0; slot < kMoveSlots && user.moves[slot] != Move::None; ++slot) {
    const Type type = data(user.moves[slot]).type;
    if (type != Type::Unknown && !has_type(user.types, type)) slots.add(slot);
  }
  if (slots.empty()) return fail(turn, user);
  become(turn, user, data(user.moves[turn.one_of(Roll::Conversion, user, slots)]).type);
}

template <class T>
Type type_of_last_move(const T& turn, const Side& side) {
  const Move move = side.last_counter_move;
  if (T::Rules::kConversion2GoesByTrueType && move == Move::HiddenPower) return hidden_power_type(turn.form(side).dvs);
  return T::Rules::kConversion2GoesByTrueType && move == Move::BeatUp ? Type::Unknown : data(move).type;
}

template <class T>
void conversion2(T& turn, Side& user, Side& foe) {
  using Rules = typename T::Rules;
  if (Rules::kConversion2ChecksAccuracy && !lands(turn, user, foe)) return;
  if (is_out_of_reach<Rules>(user, foe)) return fail(turn, user, Failure::Missed);
  const Type attacking = type_of_last_move(turn, foe);
  const bool identified = !Rules::kConversion2GoesByTrueType && user.has(Volatile::Foresight);
  if (foe.last_counter_move == Move::None || attacking == Type::Unknown) return fail(turn, user);
  std::array<Type, 32> by_number{};
  Options resistant;
  for (int i = 0; i < kTypeCount; ++i) {
    const auto type = static_cast<Type>(i);
    by_number[cartridge_number(type)] = type;
    if (matchup_of(attacking, {type, type}, identified).tenths() < 10) {
      resistant.add(cartridge_number(type));
    }
  }
  become(turn, user, by_number[turn.one_of(Roll::Conversion2, user, resistant)]);
}

}  // namespace thickclub::mechanics
