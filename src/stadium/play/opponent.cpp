#include "stadium/play/opponent.hpp"

#include <bit>

#include "stadium/matchup.hpp"
#include "stadium/play/ailments.hpp"
#include "stadium/play/bonus.hpp"
#include "stadium/play/standalone.hpp"

namespace thickclub::stadium {
namespace {

// Scores are in units of the foe's full HP. Damage taken weighs as it does in team selection; the rest is assumed.
constexpr float kTaken = 58.0F / 128;
constexpr float kKnockout = 0.5F;
constexpr float kSwitchCost = 0.6F;
constexpr float kPlayerSwitches = 0.25F;  // when it faces a knockout and has shown a better answer
constexpr float kLeastTrust = 0.1F;       // left to a move that it does not expect to live to use
constexpr float kLastResort = -100;
constexpr int kNobody = -1;

// The worth of a hit on a Pokémon with this much HP left.
constexpr float harm(Shot shot, float hp) {
  return shot.chance * (std::min(shot.share, hp) + kKnockout * knockout_chance(shot.share, hp));
}

// On equal Speed it expects to move second.
constexpr bool moves_first(Move move, int speed, Move foe_move, int foe_speed) {
  const int lead = data(move).priority - data(foe_move).priority;
  return lead != 0 ? lead > 0 : speed > foe_speed;
}

// One turn: its own move, worth `gain`, against the player's.
struct Exchange {
  float gain;
  float fells;  // the chance that its move knocks the foe out
  Shot threat;
  float hp;
  bool is_first;
};

constexpr float score(const Weights& w, const Exchange& turn) {
  const float loss = kTaken * scaled(w.damage_taken) * harm(turn.threat, turn.hp);
  if (turn.is_first) return turn.gain - (1 - turn.fells) * loss;
  const float lives = 1 - turn.threat.chance * knockout_chance(turn.threat.share, turn.hp);
  return std::max(kLeastTrust, lives) * turn.gain - loss;
}

// The share of its own HP that the move wins back or gives up.
float upkeep(const Battle& battle, const Side& own, const Side& foe, Effect effect, float dealt) {
  const float missing = 1 - health(own);
  const auto in_own_hp = [&] { return dealt * quotient(foe.max_hp, own.max_hp); };
  switch (effect) {
    using enum Effect;
    case Drain:
    case DreamEater: return std::min(missing, in_own_hp() / 2);
    case Recoil: return -in_own_hp() / 4;
    case Selfdestruct: return -2 * (health(own) + kKnockout);
    case BellyDrum: return -0.5F;
    case Heal: return missing > 0.4F ? 2 * std::min(missing, 0.5F) : 0;
    case WeatherHeal: return missing > 0.4F && battle.weather <= Weather::Sun ? 2 * std::min(missing, 0.5F) : 0;
    case Rest: return missing > 0.5F && !is_asleep(own.status) ? missing * 1.5F : 0;
    case PainSplit: return 1.5F * (quotient(foe.hp, own.max_hp) - health(own));
    default: return 0;
  }
}

// What its move would do in this turn, given the player's.
Shot this_turn(const Battle& battle, const Side& own, const Side& foe, Move move, Shot shot, Move foe_move,
               Shot threat) {
  const Effect effect = data(move).effect;
  if (effect == Effect::Counter || effect == Effect::MirrorCoat) {
    const bool answers = is_special(data(foe_move).type) == (effect == Effect::MirrorCoat);
    const bool was_shown = foe.last_counter_move == foe_move;
    if (!answers || !was_shown || mechanics::matchup_of(data(move).type, foe).is_immune()) return {};
    return {2 * threat.share * quotient(own.max_hp, foe.max_hp), threat.chance};
  }
  if (effect == Effect::DestinyBond) return {1, threat.chance * knockout_chance(threat.share, health(own)) / 2};
  if (charges_in_the_open(effect, battle.weather) || effect == Effect::FutureSight) shot.chance /= 2;
  if (effect == Effect::HyperBeam || effect == Effect::Fly) shot.chance *= 0.75F;
  return shot;
}

// The game's own values for what leaving would shed.
float worth_of_staying(const Side& own) {
  const float doom = own.has(Volatile::PerishSong) ? static_cast<float>(4 - own.perish_song) / 2 : 0;
  return static_cast<float>(std::max(0, own.stage(Stat::Evasion))) / 4 - static_cast<float>(own.toxic) / 8 - doom;
}

// The strongest attack of each type that the species can learn. The same few species meet again and again.
const FixedVector<Move, kTypeCount>& feared_attacks(const Pokemon& pokemon) {
  struct Memo {
    int level = 0;
    FixedVector<Move, kTypeCount> attacks;
  };
  thread_local std::array<Memo, kSpeciesCount + 1> memos;
  Memo& memo = memos[index(pokemon.species)];
  if (memo.level == pokemon.level) return memo.attacks;
  std::array<Move, kTypeCount> by_type{};
  feared_moves(pokemon.species, pokemon.level).for_each([&](Move move) {
    const auto punch = [](Move attack) { return data(attack).power * data(attack).accuracy; };
    Move& best = by_type[index(data(move).type)];
    if (uses_stats(move) && !takes_several_turns(data(move).effect) && punch(move) > punch(best)) best = move;
  });
  memo = {pokemon.level};
  for (const Move move : by_type) {
    if (move != Move::None) memo.attacks.push_back(move);
  }
  return memo.attacks;
}

}  // namespace

Ai ordinary_ai() {
  std::array<std::uint8_t, sizeof(Weights)> weights{};
  weights.fill(kOrdinaryWeight);
  return {{}, std::bit_cast<Weights>(weights)};
}

void TrainerPlayer::remember(const Side& own, const Side& foe) {
  memory_.appeared |= 1U << foe.active;
  if (const int slot = foe.slot_of(foe.last_move); foe.last_move != Move::None && slot < kMoveSlots) {
    memory_.shown[foe.active] |= 1U << slot;
    memory_.met[foe.active] |= 1U << own.active;
  }
}

const TrainerPlayer::Threat& TrainerPlayer::worst_learnable(SideId player, int position, int target) {
  std::optional<Threat>& worst = learnable_[position][target];
  if (worst) return *worst;
  const Pokemon& attacker = volleys_->teams().team(player)[position];
  const Pokemon& defender = volleys_->teams().team(other(player))[target];
  const std::array ratios{quotient(attacker.stats.atk, defender.stats.def),
                          quotient(attacker.stats.spa, defender.stats.spd)};
  Move best = Move::None;
  float most = 0;
  for (const Move move : feared_attacks(attacker)) {
    const Type type = data(move).type;
    const int punch = data(move).power * mechanics::matchup_of(type, defender.types(), false).tenths() *
                      (has_type(attacker.types(), type) ? 3 : 2);
    const float damage = static_cast<float>(punch) * ratios[is_special(type) ? 1 : 0];
    best = damage > most ? move : best;
    most = std::max(most, damage);
  }
  return worst.emplace(Threat{best, volleys_->fresh_shot(player, position, target, best)});
}

// No move if it knows of none.
TrainerPlayer::Threat TrainerPlayer::worst_known(const Side& foe, const Volley& volley, int target) const {
  const bool has_met = (memory_.met[foe.active] >> target & 1) != 0;
  unsigned slots = has_met ? memory_.shown[foe.active] : ai_.has(Flag::ReadsPlayerMoves) ? 0b1111 : 0;
  if (foe.has(kLockedIn | Volatile::Encore)) slots = 1U << foe.slot;
  Threat worst;
  for (; slots != 0; slots &= slots - 1) {
    const int slot = std::countr_zero(slots);
    const Shot shot = volley.shots[slot];
    if (worst.move == Move::None || shot.share * shot.chance > worst.shot.share * worst.shot.chance) {
      worst = {foe.moves[slot], shot};
    }
  }
  return worst;
}

TrainerPlayer::Threat TrainerPlayer::threat_to_active(const Battle& battle, SideId side) {
  const Side& own = battle.side(side);
  const Side& foe = battle.side(other(side));
  if (foe.has(Volatile::Recharging) || is_asleep(foe.status) || foe.status == Status::Freeze) return {};
  const Threat known = worst_known(foe, volleys_->now(battle, other(side)), own.active);
  return known.move != Move::None ? known : threat_to_bench(battle, side, own.active);
}

TrainerPlayer::Threat TrainerPlayer::threat_to_bench(const Battle& battle, SideId side, int position) {
  const Side& foe = battle.side(other(side));
  Threat threat = worst_known(foe, volleys_->fresh(other(side), foe.active, position), position);
  if (threat.move == Move::None) threat = worst_learnable(other(side), foe.active, position);
  threat.shot.share *= volleys_->boost(foe, threat.move);
  return threat;
}

// The player's benched Pokémon that it expects instead of a knockout, or kNobody.
int TrainerPlayer::expected_switch(const Battle& battle, SideId side, const Volley& volley) const {
  const Side& foe = battle.side(other(side));
  if (volley.best.share < health(foe)) return kNobody;
  int expected = kNobody;
  float least = 0.5F;
  for (unsigned rest = foe.bench & memory_.appeared; rest != 0; rest &= rest - 1) {
    const int position = std::countr_zero(rest);
    const float share = volleys_->fresh(side, battle.side(side).active, position).best.share;
    expected = share < least ? position : expected;
    least = std::min(least, share);
  }
  return expected;
}

std::array<float, kMoveSlots> TrainerPlayer::score_moves(const Battle& battle, SideId side, Choices legal) {
  const Side& own = battle.side(side);
  const Side& foe = battle.side(other(side));
  const Weights& w = ai_.weights;
  const Threat threat = threat_to_active(battle, side);
  const Volley& volley = volleys_->now(battle, side);
  const int newcomer = expected_switch(battle, side, volley);
  const float hp = health(own);
  const float foe_hp = health(foe);
  const float able = is_asleep(own.status) || own.status == Status::Freeze ? 0.3F : 1;
  Prospect prospect{volleys_->teams(), battle, side, false, threat.move, threat.shot.share, volley.best.share};

  std::array<float, kMoveSlots> scores{};
  for (const Choice choice : moves_among(legal)) {
    const int slot = slot_of(choice);
    const Move move = own.moves[slot];
    const Effect effect = data(move).effect;
    prospect.moves_first = moves_first(move, own.stat(Stat::Speed), threat.move, foe.stat(Stat::Speed));
    Shot shot = this_turn(battle, own, foe, move, volley.shots[slot], threat.move, threat.shot);
    if (foe.has(kOutOfReach) && prospect.moves_first) shot.chance = chance_to_land(battle, side, move);

    float dealt = harm(shot, foe_hp);
    if (newcomer != kNobody) {
      const Shot later = volleys_->fresh(side, own.active, newcomer).shots[slot];
      dealt +=
          kPlayerSwitches * ((effect == Effect::Pursuit ? harm({2 * shot.share, 1}, foe_hp) : harm(later, 1)) - dealt);
    }
    const float gain = scaled(w.damage_dealt) * dealt + effect_bonus(w, prospect, move, shot.chance) +
                       kTaken * scaled(w.damage_taken) * upkeep(battle, own, foe, effect, std::min(shot.share, foe_hp));
    const bool works_asleep = effect == Effect::SleepTalk || effect == Effect::Snore;
    const float fells = shot.chance * knockout_chance(shot.share, foe_hp);
    scores[slot] = score(w, {gain * (works_asleep ? 1 : able), fells * able, threat.shot, hp, prospect.moves_first});

    const bool dooms_it =
        effect == Effect::Selfdestruct || effect == Effect::DestinyBond || effect == Effect::PerishSong;
    if (dooms_it && own.bench == 0) scores[slot] = kLastResort;
  }
  return scores;
}

// The turn in which the newcomer takes the move meant for another, unless it comes in free, and then its own first
// turn.
float TrainerPlayer::score_switch(const Battle& battle, SideId side, int position) {
  const Side& own = battle.side(side);
  const Side& foe = battle.side(other(side));
  const Weights& w = ai_.weights;
  const Profile& profile = volleys_->teams().profile(side, position);
  const Member& member = own.party[position];
  float hp = quotient(member.hp, profile.max_hp);
  float total = 0;
  if (battle.phase == Phase::Choosing) {
    const Move meant = threat_to_active(battle, side).move;
    const int slot = foe.slot_of(meant);
    Shot shot = slot < kMoveSlots ? volleys_->fresh(other(side), foe.active, position).shots[slot]
                                  : volleys_->fresh_shot(other(side), foe.active, position, meant);
    shot.share *= volleys_->boost(foe, meant);
    total -= kSwitchCost + worth_of_staying(own) + kTaken * scaled(w.damage_taken) * harm(shot, hp);
    hp -= shot.share * shot.chance;
    if (hp <= 0) return total - kKnockout;
  }
  const bool is_stuck = is_asleep(member.status) || member.status == Status::Freeze;
  const Volley& volley = volleys_->fresh(side, position, foe.active);
  const Shot shot = is_stuck ? Shot{} : volley.best;
  const Threat threat = threat_to_bench(battle, side, position);
  const float foe_hp = foe.hp > 0 ? health(foe) : 1;
  const int speed = profile.stats[index(Stat::Speed)] >> (member.status == Status::Paralysis ? 2 : 0);
  return total +
         score(w, {scaled(w.damage_dealt) * harm(shot, foe_hp), shot.chance * knockout_chance(shot.share, foe_hp),
                   threat.shot, hp, moves_first(volley.best_move, speed, threat.move, foe.stat(Stat::Speed))});
}

Choice TrainerPlayer::choose(const Battle& battle, SideId side, Choices legal, Random& random) {
  remember(battle.side(side), battle.side(other(side)));
  const bool may_stay = !is_switch(*legal.begin());
  const std::array<float, kMoveSlots> move_scores =
      may_stay ? score_moves(battle, side, legal) : decltype(move_scores){};

  Choice best = Choice::Pass;
  float best_score = 0;
  for (const Choice choice : legal) {
    if (is_switch(choice) && may_stay) {
      // No switch can score more than a free knockout, less its cost.
      const float limit = scaled(ai_.weights.damage_dealt) * (health(battle.side(other(side))) + kKnockout);
      if (memory_.has_just_switched || best_score > limit - kSwitchCost - worth_of_staying(battle.side(side))) break;
    }
    const float value = is_switch(choice)      ? score_switch(battle, side, position_of(choice))
                        : is_move_slot(choice) ? move_scores[slot_of(choice)]
                                               : 0;
    if (best == Choice::Pass || value > best_score || (value == best_score && random.below(2) == 0)) {
      best = choice;
      best_score = value;
    }
  }
  memory_.has_just_switched = is_switch(best);
  return best;
}

std::unique_ptr<Player> make_trainer_player(const Teams& teams, const Ai& ai) {
  return std::make_unique<Standalone<TrainerPlayer>>(teams, ai);
}

}  // namespace thickclub::stadium
