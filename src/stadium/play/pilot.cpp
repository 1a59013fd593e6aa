#include "stadium/play/pilot.hpp"

#include <limits>
#include <optional>
#include <utility>

#include "stadium/play/ailments.hpp"
#include "stadium/play/standalone.hpp"

namespace thickclub::stadium {
namespace {

// Values are in units of one Pokémon's full HP.
constexpr float kLife = 0.2F;
constexpr float kLastLife = 0.7F;
constexpr float kCostOfLeaving = 0.35F;
constexpr float kRechargeCost = 0.3F;  // of meeting the next foe unable to move
constexpr float kDelayCost = 0.005F;   // so that an attack wins a tie
constexpr float kContent = 0.3F;       // with a duel this good, it does not think of switching
constexpr float kLeastEffectChance = 0.15F;
constexpr float kWorst = std::numeric_limits<float>::lowest();

// A duel at the moment of the player's move.
struct Moment {
  Duellist own, foe;
  float lives = 1;  // the chance of getting this far

  // The same after one more turn of the foe's.
  Moment after_foe() const {
    Moment next = *this;
    const float lands = foe.rate * std::max(0.0F, 1 - foe.idle);
    const float fells = knockout_chance(foe.hit, own.hp);
    const float survives = std::max(0.02F, 1 - lands * fells);
    next.foe.idle = std::max(0.0F, foe.idle - 1);
    next.own.hp = std::max(0.03F, own.hp - std::min(foe.hit, own.hp) * lands * (1 - fells) / survives);
    next.lives *= survives;
    return next;
  }

  float value(float if_alive) const { return lives * if_alive - (1 - lives) * foe.worth(); }
};

// One turn's choice among the four moves.
class MoveJudge {
 public:
  MoveJudge(const Standing& standing, const Duellist& own, const Duellist& foe)
      : at_(standing),
        own_side_(standing.battle.side(standing.side)),
        foe_side_(standing.battle.side(other(standing.side))),
        early_{own, foe},
        usual_(standing.is_faster ? early_ : early_.after_foe()) {}

  float value(int slot) {
    const Move move = own_side_.moves[slot];
    const MoveData& facts = data(move);
    switch (facts.effect) {
      using enum Effect;
      case Counter:
      case MirrorCoat: return counter(move);
      case DestinyBond: return destiny_bond();
      case Protect: return protect();
      case Endure: return endure();
      case Metronome:
      case Transform: return attack(usual_, move, {0.25F, 0.5F});
      default: break;
    }
    if (!is_attack(facts.effect)) return support(move);
    Shot shot = at_.own_volley.shots[slot];
    if (shot.share == 0) return kWorst;
    if (foe_side_.has(kOutOfReach) && at_.is_faster) shot.chance = chance_to_land(at_.battle, at_.side, move);
    if (facts.effect == Effect::FutureSight) shot.chance /= 2;
    if (charges_in_the_open(facts.effect, at_.battle.weather)) return attack(usual_.after_foe(), move, shot);
    if (facts.priority > 0 && !at_.is_faster) {
      Moment ahead = early_;
      ahead.own.idle += 1;  // the foe then moves twice running
      return attack(ahead, move, shot);
    }
    return attack(facts.priority < 0 ? early_.after_foe() : usual_, move, shot);
  }

 private:
  // The value of a turn in which nothing comes of its move.
  float idling() {
    if (!idling_) idling_ = duel(usual_.own, usual_.foe);
    return *idling_;
  }

  // With both Pokémon gone.
  float trade() const {
    return own_side_.bench == 0 ? -usual_.foe.life - 1 : foe_side_.bench == 0 ? usual_.own.life : 0;
  }

  float support(Move move) {
    Duellist own = usual_.own;
    Duellist foe = usual_.foe;
    const float chance = apply_effect(at_, move, own, foe);
    if (chance == 0) return usual_.value(idling()) - 1;
    return usual_.value(chance * duel(own, foe) + (1 - chance) * idling()) - kDelayCost;
  }

  float attack(const Moment& moment, Move move, Shot shot) {
    const MoveData& facts = data(move);
    Duellist own = moment.own;
    Duellist foe = moment.foe;
    const float fells = knockout_chance(shot.share, foe.hp);
    const float dealt = std::min(shot.share, foe.hp);
    foe.hp = std::max(0.02F, foe.hp - shot.share);
    if (facts.effect == Effect::Selfdestruct) {
      return moment.value(own_side_.bench == 0 ? trade() : fells * trade() - (1 - fells) * foe.worth());
    }
    const float aftermath = pay_for(facts.effect, dealt, own);
    float hits = fells * (own.worth() - (foe_side_.bench == 0 ? 0 : aftermath));
    if (fells < 1) hits += (1 - fells) * with_secondary(move, own, foe);
    if (shot.chance == 1) return moment.value(hits);
    return moment.value(shot.chance * hits +
                        (1 - shot.chance) * (&moment == &usual_ ? idling() : duel(moment.own, moment.foe)));
  }

  // What an attack does to its user. Returns what it costs against the next foe.
  float pay_for(Effect effect, float dealt, Duellist& own) const {
    const auto in_own_hp = [&] { return dealt * quotient(foe_side_.max_hp, own_side_.max_hp); };
    switch (effect) {
      using enum Effect;
      case Drain:
      case DreamEater: own.hp = std::min(1.0F, own.hp + in_own_hp() / 2); return 0;
      case Recoil: own.hp = std::max(0.01F, own.hp - in_own_hp() / 4); return 0;
      case HyperBeam: own.idle += 1; return kRechargeCost;
      case Thrash:
      case Rollout: own.idle += 0.1F; return kRechargeCost / 2;
      default: return 0;
    }
  }

  float with_secondary(Move move, Duellist own, Duellist foe) const {
    const float plain = duel(own, foe);
    if (effect_chance(data(move)) < kLeastEffectChance) return plain;
    const float chance = apply_effect(at_, move, own, foe);
    return chance == 0 ? plain : plain + chance * (duel(own, foe) - plain);
  }

  float counter(Move move) {
    const Move expected = at_.foe_volley.best_move;
    const Duellist& foe = early_.foe;
    if (is_special(data(expected).type) != (move == Move::MirrorCoat) || foe.idle > 0 ||
        mechanics::matchup_of(data(move).type, foe_side_).is_immune()) {
      return kWorst;
    }
    Moment late = early_.after_foe();
    if (at_.is_faster) late.foe.idle += 1;  // it moves first again in the next turn
    return attack(late, move, {2 * foe.hit * quotient(own_side_.max_hp, foe_side_.max_hp), 0.8F * foe.rate});
  }

  float destiny_bond() {
    if (own_side_.bench == 0) return kWorst;
    const Moment next = usual_.after_foe();
    const float falls = 0.9F * (1 - next.lives / usual_.lives);
    return usual_.value(falls * trade() + (1 - falls) * idling()) - kDelayCost;
  }

  // A turn passes with no attack: worth it while the foe wears away, or has a blow on the way.
  float protect() {
    if (own_side_.protect_streak != 0) return kWorst;
    const bool wastes_blow = foe_side_.has(Volatile::Charging);
    if (!wastes_blow && early_.foe.wear <= std::max(0.0F, early_.own.wear)) return kWorst;
    return std::numeric_limits<float>::max();
  }

  // To strike back with Reversal or Flail from 1 HP.
  float endure() {
    const int slot = std::min(own_side_.slot_of(Move::Reversal), own_side_.slot_of(Move::Flail));
    if (slot == kMoveSlots || own_side_.protect_streak != 0 || !at_.is_faster || early_.own.wear > 0) return kWorst;
    if (early_.foe.hit < early_.own.hp || own_side_.hp == 1) return kWorst;
    Duellist own = early_.own;
    Duellist foe = early_.foe;
    own.hp = 0.01F;
    own.hit = at_.own_volley.shots[slot].share *
              quotient(200, mechanics::reversal_power<Stadium2>(own_side_.hp, own_side_.max_hp));
    own.rate = 1;
    foe.idle += 1;
    return duel(own, foe);
  }

  const Standing& at_;
  const Side& own_side_;
  const Side& foe_side_;
  Moment early_;  // before either has moved
  Moment usual_;  // when its turn comes by Speed
  std::optional<float> idling_;
};

bool is_sure_knockout(const Standing& standing, const Duellist& own, const Duellist& foe) {
  return standing.is_faster && own.rate == 1 && own.idle == 0 && knockout_chance(own.hit, foe.hp) == 1 &&
         is_repeatable(data(standing.own_volley.best_move).effect);
}

// Moves that work only while the user is asleep, or frozen.
Choice way_out(const Side& own, Choices legal, int turns_asleep) {
  const bool sleeps_on = is_asleep(own.status) && turns_asleep < 2;
  for (const Choice choice : moves_among(legal)) {
    const Effect effect = data(own.moves[slot_of(choice)]).effect;
    if (sleeps_on && (effect == Effect::SleepTalk || effect == Effect::Snore)) return choice;
    if (own.status == Status::Freeze && effect == Effect::ThawingBurnHit) return choice;
  }
  return Choice::Pass;
}

}  // namespace

Duellist Pilot::active(const Battle& battle, SideId side, Shot attack) const {
  const Side& one = battle.side(side);
  Duellist result = duellist(health(one), one.status, attack, turns_asleep_[index(side)]);
  add_conditions(result, battle, one);
  // A duel that decides the battle counts for more.
  result.life = battle.side(other(side)).bench == 0 ? kLastLife : kLife;
  return result;
}

// Comparable with the value of a move: it counts the Pokémon that leaves, and not the one that would have waited.
float Pilot::value_of_switch(const Battle& battle, SideId side, int position, Move expected) const {
  const Side& own_side = battle.side(side);
  const Side& foe_side = battle.side(other(side));
  const Member& member = own_side.party[position];
  const Profile& profile = volleys_->teams().profile(side, position);
  const Volley& incoming = volleys_->fresh(other(side), foe_side.active, position);

  Moment moment{duellist(quotient(member.hp, profile.max_hp), member.status,
                         volleys_->fresh(side, position, foe_side.active).best, 1),
                active(battle, other(side), incoming.best)};
  Duellist& own = moment.own;
  own.life = kLife;
  const float waiting = own.worth();
  if (foe_side.hp == 0) return waiting;  // the next foe is unknown, so the fittest goes
  if (foe_side.bench == 0) own.life = kLastLife;
  moment.foe.hit *= volleys_->boost(foe_side, incoming.best_move);
  own.rate /= 1 + static_cast<float>(std::max(0, foe_side.stage(Stat::Evasion))) / 3;

  if (battle.phase == Phase::Choosing && expected != Move::None) {
    const Duellist later = moment.foe;
    const Shot meant = incoming.shots[foe_side.slot_of(expected) % kMoveSlots];
    moment.foe.hit = meant.share * volleys_->boost(foe_side, expected);
    moment = moment.after_foe();
    moment.foe.hit = later.hit;
  }
  const int speed = profile.stats[index(Stat::Speed)] >> (member.status == Status::Paralysis ? 2 : 0);
  if (speed > foe_side.stat(Stat::Speed)) moment.foe.idle += 1;
  return moment.value(duel(own, moment.foe)) - waiting;
}

Choice Pilot::choose(const Battle& battle, SideId side, Choices legal, Random& /*random*/) {
  const Side& own_side = battle.side(side);
  const Side& foe_side = battle.side(other(side));
  const Choices switches = switches_among(legal);
  Choice best = *legal.begin();
  float best_value = kWorst;
  float leaving = 0;
  Move expected = Move::None;

  if (!is_switch(best)) {
    const Standing standing{volleys_->teams(),
                            battle,
                            side,
                            volleys_->now(battle, side),
                            volleys_->now(battle, other(side)),
                            own_side.stat(Stat::Speed) > foe_side.stat(Stat::Speed)};
    const Duellist own = active(battle, side, standing.own_volley.best);
    const Duellist foe = active(battle, other(side), standing.foe_volley.best);
    const Choice urgent = own.idle > 0 ? way_out(own_side, legal, turns_asleep_[index(side)]) : Choice::Pass;
    for (const SideId id : kSides) {
      turns_asleep_[index(id)] = is_asleep(battle.side(id).status) ? turns_asleep_[index(id)] + 1 : 0;
    }
    if (urgent != Choice::Pass) return urgent;

    const Volley& volley = standing.own_volley;
    const bool has_best = legal.contains(move_choice(volley.best_slot)) && !foe_side.has(kOutOfReach);
    if (has_best && is_sure_knockout(standing, own, foe)) return move_choice(volley.best_slot);
    const unsigned slots = has_best ? ~unsigned{volley.outclassed} & 0b1111 : 0b1111;
    MoveJudge judge(standing, own, foe);
    for (const Choice choice : moves_among(legal, slots)) {
      const float value = judge.value(slot_of(choice));
      best = value > best_value ? choice : best;
      best_value = std::max(best_value, value);
    }
    // A Pokémon that cannot move now is worth what its duel is, whatever its move would have done.
    if (own.idle >= 1) best_value = duel(own, foe);
    const bool is_doomed = own_side.has(Volatile::PerishSong) && own_side.perish_song == 1;
    if (is_doomed) best_value = kWorst;
    if (!is_doomed && (std::exchange(has_just_switched_, false) || best_value > kContent)) return best;
    leaving = kLife + health(own_side) * own.stake - kCostOfLeaving;
    expected = standing.foe_volley.best_move;
  }
  for (const Choice choice : switches) {
    const float value = leaving + value_of_switch(battle, side, position_of(choice), expected);
    best = value > best_value ? choice : best;
    best_value = std::max(best_value, value);
  }
  has_just_switched_ = is_switch(best);
  return best;
}

std::unique_ptr<Player> make_pilot(const Teams& teams) { return std::make_unique<Standalone<Pilot>>(teams); }

}  // namespace thickclub::stadium
