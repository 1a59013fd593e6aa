#include "stadium/play/tactics.hpp"

#include <tuple>

#include "stadium/play/ailments.hpp"

namespace thickclub::stadium {
namespace {

constexpr float kTurnsAsleep = 2.4F;
constexpr float kTurnsFrozen = 6;
constexpr float kTurnsConfused = 1.25F;  // lost, of the 2.5 that confusion lasts
constexpr float kSelfHits = 0.12F;       // the HP that those cost
constexpr float kEighth = 1.0F / 8;
constexpr float kAilingStake = 0.75F;
constexpr float kBoostStake = 0.25F;  // what doubled damage adds to a survivor's worth, for each foe still to come

// By how much a stat changes when its stage does.
float stage_ratio(const Side& side, Stat stat, int by) {
  const auto factor = [&](int stage) {
    const float step = stat >= Stat::Accuracy ? 3 : 2;
    const auto size = static_cast<float>(std::min(std::abs(stage), mechanics::kMaxStage));
    return stage >= 0 ? (step + size) / step : step / (step + size);
  };
  return factor(side.stage(stat) + by) / factor(side.stage(stat));
}

// The chosen attacks of `side` change by `ratio`, after which another may be the best.
void scale_attacks(Duellist& attacker, const Side& side, const Volley& volley, float ratio, auto is_chosen) {
  const auto factor = [&](Move move) { return uses_stats(move) && is_chosen(data(move).type) ? ratio : 1; };
  attacker.hit *= factor(volley.best_move);
  for (int slot = 0; slot < kMoveSlots; ++slot) {
    const Move move = side.moves[slot];
    if (move == volley.best_move || !is_repeatable(data(move).effect)) continue;
    attacker.hit = std::max(attacker.hit, volley.shots[slot].share * volley.shots[slot].chance * factor(move));
  }
}

class Tactician {
 public:
  Tactician(const Standing& standing, Duellist& own, Duellist& foe)
      : at_(standing),
        own_side_(standing.battle.side(standing.side)),
        foe_side_(standing.battle.side(other(standing.side))),
        own_(own),
        foe_(foe) {}

  // Each returns whether the move would work. If not, the duellists are to be thrown away.

  bool inflict(Move move, Ailment ailment) {
    if (!is_open_to(at_.battle, foe_side_, ailment, data(move).type) || cures(foe_side_.item, ailment)) return false;
    if (ailment < Ailment::Confusion) foe_.stake *= kAilingStake;
    switch (ailment) {
      case Ailment::Sleep: foe_.idle += kTurnsAsleep; break;
      case Ailment::Freeze: foe_.idle += kTurnsFrozen; break;
      case Ailment::Poison: foe_.wear += move == Move::Toxic ? 0.14F : kEighth; break;
      case Ailment::Burn:
        foe_.wear += kEighth;
        scale_foe(false, 0.5F);
        break;
      case Ailment::Paralysis:
        foe_.rate *= mobility(Status::Paralysis);
        overtake_if(own_side_.stat(Stat::Speed) * 4 > foe_side_.stat(Stat::Speed));
        break;
      case Ailment::Confusion: confuse(move == Move::Swagger ? stage_ratio(foe_side_, Stat::Attack, 2) : 1); break;
      default: foe_.idle += at_.is_faster ? 1 : 0; break;
    }
    return true;
  }

  bool on_foe(Move move) {
    const MoveData& facts = data(move);
    switch (facts.effect) {
      using enum Effect;
      case Lower:
      case LowerHit: return lower(facts.stat, std::max<int>(1, facts.stages));
      case Attract: return attract();
      case LeechSeed: return seed();
      case PainSplit: return split_pain();
      default: return false;
    }
  }

  bool on_self_or_field(Move move) {
    const MoveData& facts = data(move);
    const Weather weather = at_.battle.weather;
    switch (facts.effect) {
      using enum Effect;
      case Raise: return raise(facts.stat, facts.stages);
      case DefenseCurl: return raise(Stat::Defense, 1);
      case BellyDrum: return pay_half() && raise(Stat::Attack, 2 * mechanics::kMaxStage);
      case Curse: return curse();
      case Heal: return heal(0.5F);
      case WeatherHeal: return heal(weather == Weather::None ? 0.5F : weather == Weather::Sun ? 1 : 0.25F);
      case Rest: return rest();
      case Reflect: return put_up(Timer::Reflect);
      case LightScreen: return put_up(Timer::LightScreen);
      case RainDance: return weather != Weather::Rain && change_weather(Type::Water, Type::Fire, Move::Thunder);
      case SunnyDay: return weather != Weather::Sun && change_weather(Type::Fire, Type::Water, Move::SolarBeam);
      case Sandstorm: return weather != Weather::Sandstorm && raise_sand();
      case Nightmare: return haunt();
      case PerishSong: return perish_song();
      default: return false;
    }
  }

 private:
  void scale_own(bool special, float ratio) {
    scale_attacks(own_, own_side_, at_.own_volley, ratio, [&](Type type) { return is_special(type) == special; });
  }
  void scale_foe(bool special, float ratio) {
    scale_attacks(foe_, foe_side_, at_.foe_volley, ratio, [&](Type type) { return is_special(type) == special; });
  }

  // Moving second in this turn and first in the next is like a turn that the foe loses.
  bool overtake_if(bool is_now_faster) {
    if (at_.is_faster || !is_now_faster) return false;
    foe_.idle += 1;
    return true;
  }
  bool overtake_by(float ratio) {
    return overtake_if(quotient(own_side_.stat(Stat::Speed), foe_side_.stat(Stat::Speed)) * ratio > 1);
  }

  void confuse(float attack_ratio) {
    foe_.idle += kTurnsConfused;
    foe_.hp = std::max(foe_.hp / 4, foe_.hp - kSelfHits * attack_ratio);
    scale_foe(false, attack_ratio);
  }

  void carry_over(float gain) {
    own_.stake *= 1 + kBoostStake * gain * static_cast<float>(std::popcount(foe_side_.bench));
  }

  bool raise(Stat stat, int stages) {
    if (own_side_.stage(stat) == mechanics::kMaxStage) return false;
    const float ratio = stage_ratio(own_side_, stat, stages);
    if (stat == Stat::Speed) return overtake_by(ratio);
    if (stat == Stat::Attack || stat == Stat::SpAttack) {
      const float before = own_.hit;
      scale_own(stat == Stat::SpAttack, ratio);
      if (own_.hit > before) carry_over(std::min(ratio - 1, 2.0F) / (1 + before));
    } else if (stat == Stat::Evasion) {
      if (data(at_.foe_volley.best_move).effect != Effect::SureHit) foe_.rate /= ratio;
      carry_over(ratio - 1);
    } else {
      scale_foe(stat == Stat::SpDefense, 1 / ratio);
      carry_over((ratio - 1) / 4);
    }
    return true;
  }

  bool lower(Stat stat, int stages) {
    if (foe_side_.has(Volatile::Substitute | Volatile::Mist)) return false;
    const float ratio = stage_ratio(foe_side_, stat, -stages);
    switch (stat) {
      case Stat::Speed: return overtake_by(1 / ratio);
      case Stat::Attack: scale_foe(false, ratio); break;
      case Stat::Accuracy: foe_.rate *= ratio; break;
      case Stat::Evasion: return false;
      default: scale_own(stat == Stat::SpDefense, 1 / ratio); break;
    }
    return true;
  }

  bool attract() {
    foe_.rate /= 2;
    return can_attract(at_.teams, at_.battle, at_.side);
  }

  bool seed() {
    foe_.wear += kEighth;
    own_.wear -= kEighth;
    return can_seed(foe_side_);
  }

  bool haunt() {
    foe_.hp *= 0.7F;
    return is_asleep(foe_side_.status) && !foe_side_.has(Volatile::Nightmare);
  }

  // A little less than halving, since a screen runs out and a critical hit passes it.
  bool put_up(Timer screen) {
    scale_foe(screen == Timer::LightScreen, 0.55F);
    return own_side_.timer(screen) == 0;
  }

  bool pay_half() {
    own_.hp -= 0.5F;
    return own_.hp > 0;
  }

  bool curse() {
    if (has_type(own_side_.types, Type::Ghost)) {
      if (foe_side_.has(Volatile::Curse) || !pay_half()) return false;
      foe_.wear += 2 * kEighth;
      return true;
    }
    if (at_.is_faster && own_side_.stat(Stat::Speed) * 2 <= foe_side_.stat(Stat::Speed) * 3) own_.idle += 1;
    return raise(Stat::Attack, 1) && raise(Stat::Defense, 1);
  }

  bool heal(float amount) {
    if (own_.hp > 0.9F) return false;
    own_.hp = std::min(1.0F, own_.hp + amount);
    return true;
  }

  bool rest() {
    if (is_asleep(own_side_.status) || !heal(1)) return false;
    own_.wear = std::min(own_.wear, 0.0F);
    if (cures(own_side_.item, Ailment::Sleep)) return true;
    own_.idle += own_side_.knows(Move::SleepTalk) || own_side_.knows(Move::Snore) ? 1 : 2;
    return true;
  }

  bool split_pain() {
    const float ratio = quotient(foe_side_.max_hp, own_side_.max_hp);
    const float mean = (own_.hp + foe_.hp * ratio) / 2;
    own_.hp = std::min(1.0F, mean);
    foe_.hp = std::min(1.0F, mean / ratio);
    return !foe_side_.has(Volatile::Substitute);
  }

  bool change_weather(Type helped, Type weakened, Move partner) {
    const auto is = [](Type wanted) { return [wanted](Type type) { return type == wanted; }; };
    scale_attacks(own_, own_side_, at_.own_volley, 1.5F, is(helped));
    scale_attacks(own_, own_side_, at_.own_volley, 0.5F, is(weakened));
    scale_attacks(foe_, foe_side_, at_.foe_volley, 1.5F, is(helped));
    scale_attacks(foe_, foe_side_, at_.foe_volley, 0.5F, is(weakened));
    if (const int slot = own_side_.slot_of(partner); slot < kMoveSlots) {
      const float share = at_.own_volley.shots[slot].share;
      if (share > own_.hit * own_.rate) std::tie(own_.hit, own_.rate) = std::pair(share, mobility(own_side_.status));
    }
    return true;
  }

  bool raise_sand() {
    own_.wear += shrugs_off_sand(own_side_.types) ? 0 : kEighth;
    foe_.wear += shrugs_off_sand(foe_side_.types) ? 0 : kEighth;
    return true;
  }

  // The foe's last Pokémon cannot leave, and falls in three turns if anyone outlasts it.
  bool perish_song() {
    if (foe_side_.bench != 0 || own_side_.bench == 0 || foe_side_.has(Volatile::PerishSong)) return false;
    foe_.wear += foe_.hp / 3;
    foe_.life = -own_.life / 2;
    return true;
  }

  const Standing& at_;
  const Side& own_side_;
  const Side& foe_side_;
  Duellist& own_;
  Duellist& foe_;
};

}  // namespace

Duellist duellist(float hp, Status status, Shot attack, int turns_asleep) {
  Duellist one{.hp = hp, .hit = attack.share, .rate = attack.chance};
  if (status == Status::None) return one;
  one.rate *= mobility(status);
  one.stake = kAilingStake;
  if (is_asleep(status)) one.idle = std::max(0.2F, kTurnsAsleep - static_cast<float>(turns_asleep));
  if (status == Status::Freeze) one.idle = kTurnsFrozen;
  if (status == Status::Poison || status == Status::Burn) one.wear = kEighth;
  return one;
}

void add_conditions(Duellist& duellist, const Battle& battle, const Side& side) {
  if (side.item == Item::Leftovers) duellist.wear -= kEighth / 2;
  if (battle.weather == Weather::Sandstorm && !shrugs_off_sand(side.types)) duellist.wear += kEighth;
  if (side.volatiles == Volatile::None) return;
  if (side.has(Volatile::Toxic)) duellist.wear += static_cast<float>(side.toxic) * kEighth / 2;
  if (side.has(Volatile::LeechSeed)) duellist.wear += kEighth;
  if (side.has(Volatile::Curse | Volatile::Nightmare)) duellist.wear += 2 * kEighth;
  if (side.has(Volatile::Recharging)) duellist.idle += 1;
  if (side.has(Volatile::Confusion)) duellist.idle += kTurnsConfused * 0.7F;
  if (side.has(Volatile::Attract)) duellist.rate /= 2;
  if (side.has(Volatile::Substitute)) duellist.hp += 0.25F;
}

float apply_effect(const Standing& standing, Move move, Duellist& own, Duellist& foe) {
  const MoveData& facts = data(move);
  Tactician tactician(standing, own, foe);
  const Ailment ailment = ailment_of(facts.effect);
  if (ailment != Ailment::None ? tactician.inflict(move, ailment) : tactician.on_foe(move)) {
    return is_attack(facts.effect) ? effect_chance(facts) : chance_to_land(standing.battle, standing.side, move);
  }
  return tactician.on_self_or_field(move) ? 1 : 0;
}

}  // namespace thickclub::stadium
