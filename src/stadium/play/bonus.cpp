#include "stadium/play/bonus.hpp"

#include "stadium/play/ailments.hpp"

namespace thickclub::stadium {
namespace {

// The game's own constants are not public. docs/opponent.md says how these were chosen.
constexpr float kStatus = 0.40F;
constexpr float kNuisance = 0.30F;  // confusion, Attract, Leech Seed, Encore
constexpr float kFlinch = 0.11F;
constexpr float kSupport = 0.23F;
constexpr float kWeather = 0.20F;
constexpr float kStageStep = 0.025F;  // for each stage gained and each stage of room left
constexpr float kSlight = 0.06F;

constexpr float count(bool condition) { return condition ? 1 : 0; }

// Caution: what is left of a bonus in the face of a hit of this size.
constexpr float kept_against(float hit) {
  if (hit == 0) return 1;
  return hit < 128.0F / 255 ? 1 - hit - 10.0F / 255 : 0;
}

class Appraiser {
 public:
  Appraiser(const Weights& weights, const Prospect& prospect)
      : w_(weights),
        turn_(prospect),
        own_(prospect.battle.side(prospect.side)),
        foe_(prospect.battle.side(other(prospect.side))) {}

  float ailment(Move move, Ailment ailment) const {
    const MoveData& facts = data(move);
    if (ailment == Ailment::Burn && foe_.status == Status::Freeze) return -kStatus * scaled(w_.burn);
    // It looks for the one berry that cures the ailment, and so overlooks MiracleBerry.
    if (!is_open_to(turn_.battle, foe_, ailment, facts.type)) return 0;
    if (foe_.item != Item::MiracleBerry && cures(foe_.item, ailment)) return 0;
    switch (ailment) {
      case Ailment::Sleep:
        return kStatus * scaled(w_.sleep) *
               (1 + count(own_.knows(Move::Nightmare)) + count(own_.knows(Move::DreamEater)));
      case Ailment::Poison:
        return kStatus * scaled(w_.poison) * (stalling() + count(move == Move::Toxic) / 2) * if_weak();
      case Ailment::Burn: return kStatus * scaled(w_.burn) * stalling() * if_weak();
      case Ailment::Freeze: return kStatus * scaled(w_.freeze) * if_weak();
      case Ailment::Paralysis: return kStatus * scaled(w_.paralysis) * if_weak();
      case Ailment::Confusion:
        return kNuisance * scaled(w_.confusion) * stalling() * (move == Move::Swagger ? 1 : if_weak());
      default: return turn_.moves_first ? kFlinch * scaled(w_.flinch) * if_weak() : 0;
    }
  }

  // Effects that must hit the foe.
  float on_foe(Move move) const {
    const bool is_exposed = !foe_.has(Volatile::Substitute);
    const bool has_moved = foe_.last_counter_move != Move::None;
    switch (data(move).effect) {
      using enum Effect;
      case Lower:
      case LowerHit: return lower(data(move).stat, std::max<int>(1, data(move).stages));
      case Attract: return can_attract(turn_.teams, turn_.battle, turn_.side) ? kNuisance * scaled(w_.attract) : 0;
      case LeechSeed: return count(can_seed(foe_)) * kNuisance * stalling() * if_safe();
      case Encore: return count(has_moved && !foe_.has(Volatile::Encore)) * kNuisance * if_weak();
      case Disable: return count(has_moved && !foe_.has(Volatile::Disable)) * kSupport * scaled(w_.disable);
      case Spite: return count(has_moved) * kSlight * if_weak();
      case LockOn: return count(is_exposed && !foe_.has(Volatile::LockOn)) * kSupport * if_weak();
      case Foresight: return count(!foe_.has(Volatile::Foresight) && foe_.stage(Stat::Evasion) > 0) * kSupport;
      case Roar: return count(foe_.bench != 0) * kSupport * (pairs(Stat::Attack) + pairs(Stat::SpAttack));
      default: return 0;
    }
  }

  // Effects that need no hit.
  float on_self_or_field(Move move) const {
    const MoveData& facts = data(move);
    const auto unless_up = [&](Timer screen) { return count(own_.timer(screen) == 0) * kSupport; };
    const auto unless_on = [](const Side& side, Volatile any) { return count(!side.has(any)) * kSupport; };
    switch (facts.effect) {
      using enum Effect;
      case Raise: return raise(facts.stat, facts.stages);
      case DefenseCurl: return raise(Stat::Defense, 1) * if_weak();
      case BellyDrum: return health(own_) > 0.5F ? raise(Stat::Attack, 2 * mechanics::kMaxStage) : 0;
      case Curse: return curse();
      case Haze: return haze();
      case Reflect: return unless_up(Timer::Reflect) * scaled(w_.reflect);
      case LightScreen: return unless_up(Timer::LightScreen) * scaled(w_.light_screen);
      case Safeguard: return unless_up(Timer::Safeguard);
      case Mist: return unless_on(own_, Volatile::Mist) * scaled(w_.mist) * if_safe();
      case FocusEnergy: return unless_on(own_, Volatile::FocusEnergy) * scaled(w_.focus_energy) * if_safe();
      case Nightmare: return count(is_asleep(foe_.status)) * unless_on(foe_, Volatile::Nightmare);
      case MeanLook: return count(foe_.bench != 0) * unless_on(own_, Volatile::MeanLook) * if_weak();
      case Spikes: return count(!foe_.spikes) * kSupport;
      case PerishSong: return perish_song();
      case Protect: return protect();
      case Endure: return endure();
      case BatonPass: return baton_pass();
      case HealBell: return count(own_.status != Status::None || mechanics::bench_has(own_, 0xFF)) * kSupport;
      case SleepTalk: return count(is_asleep(own_.status)) * kSupport;
      case Metronome:
      case Transform: return kSupport;
      case RainDance: return weather(Weather::Rain, Type::Water, Type::Fire, Move::Thunder) * if_weak();
      case SunnyDay: return weather(Weather::Sun, Type::Fire, Type::Water, Move::SolarBeam) * if_weak();
      case Sandstorm: return sandstorm() * if_weak();
      default: return 0;
    }
  }

  float raise(Stat stat, int stages) const {
    const int room = mechanics::kMaxStage - own_.stage(stat);
    if (stat == Stat::Speed && turn_.moves_first) return 0;
    const std::array weights{w_.raise_atk,    w_.raise_def, w_.raise_spe,
                             w_.raise_spa,    w_.raise_spd, std::uint8_t{kOrdinaryWeight},
                             w_.raise_evasion};
    const float uses = 1 + count(matters(stat, own_, foe_)) / 2 + count(own_.bench != 0 && own_.knows(Move::BatonPass));
    const float kept = stat == Stat::Evasion ? count(!foe_sees_through_evasion()) : if_safe();
    return kStageStep * scaled(weights[index(stat)]) * static_cast<float>(room * std::min(stages, room)) * uses * kept;
  }

 private:
  float if_safe() const { return kept_against(turn_.expected_hit); }
  float if_weak() const { return kept_against(turn_.best_hit); }
  float stalling() const { return 1 + count(own_.knows(Move::Protect) || own_.knows(Move::Detect)); }
  float pairs(Stat stat) const { return static_cast<float>(std::max(0, foe_.stage(stat)) >> 1); }

  static bool has_attack(const Side& side, auto is_wanted_type) {
    return std::ranges::any_of(side.moves,
                               [&](Move move) { return data(move).power > 0 && is_wanted_type(data(move).type); });
  }

  // Whether an attack of one of the two would use this stat of `holder`.
  static bool matters(Stat stat, const Side& holder, const Side& rival) {
    if (stat == Stat::Speed || stat >= Stat::Accuracy) return false;
    const bool special = stat >= Stat::SpAttack;
    const bool attacks = stat == Stat::Attack || stat == Stat::SpAttack;
    return has_attack(attacks ? holder : rival, [&](Type type) { return is_special(type) == special; });
  }

  bool foe_sees_through_evasion() const {
    const Effect effect = data(turn_.expected).effect;
    return effect == Effect::SureHit || effect == Effect::LockOn || effect == Effect::Haze ||
           effect == Effect::Foresight;
  }

  float lower(Stat stat, int stages) const {
    const int room = mechanics::kMaxStage + foe_.stage(stat);
    if (foe_.has(Volatile::Substitute | Volatile::Mist) || (stat == Stat::Speed && turn_.moves_first)) return 0;
    if (stat == Stat::Accuracy && foe_sees_through_evasion()) return 0;
    const float uses = 1 + count(matters(stat, foe_, own_)) / 2;
    return kStageStep * static_cast<float>(room * std::min(stages, room)) * uses * if_weak();
  }

  float curse() const {
    if (!has_type(own_.types, Type::Ghost)) return raise(Stat::Attack, 1) + raise(Stat::Defense, 1) - kSlight;
    return count(!foe_.has(Volatile::Curse | Volatile::Substitute)) * kSupport * if_safe();
  }

  float haze() const {
    int stages = 0;
    for (int stat = 0; stat < kStageCount; ++stat) stages += foe_.stages[stat] - own_.stages[stat];
    return kStageStep * mechanics::kMaxStage * static_cast<float>(stages) * if_safe();
  }

  float perish_song() const {
    if (foe_.has(Volatile::PerishSong) || turn_.best_hit > 83.0F / 255) return 0;
    return kSupport * (stalling() + 3 * count(foe_.bench == 0));
  }

  float protect() const {
    const bool is_ailing = foe_.status == Status::Poison || foe_.status == Status::Burn;
    const float gains = count(is_ailing) / 2 + count(foe_.has(Volatile::Toxic)) + count(foe_.has(Volatile::Charging)) +
                        count(foe_.has(Volatile::Nightmare | Volatile::Curse)) + count(foe_.has(Volatile::PerishSong));
    return kSupport * gains * if_weak() / static_cast<float>(1 << own_.protect_streak);
  }

  float endure() const {
    const bool can_avenge = own_.knows(Move::Reversal) || own_.knows(Move::Flail);
    const float worth = kSupport * (if_weak() + 2 * turn_.expected_hit);
    return count(can_avenge && health(own_) >= 0.125F) * worth / static_cast<float>(1 << own_.protect_streak);
  }

  float baton_pass() const {
    const auto raised = std::ranges::count_if(own_.stages, [](int stage) { return stage > 0; });
    return count(own_.bench != 0) * kSupport * scaled(w_.baton_pass) * static_cast<float>(raised) / 4;
  }

  float weather(Weather wanted, Type helped, Type weakened, Move partner) const {
    if (turn_.battle.weather == wanted) return 0;
    return kWeather * (0.5F + count(has_attack(own_, [&](Type type) { return type == helped; })) +
                       count(data(turn_.expected).type == weakened) + count(own_.knows(partner)));
  }

  float sandstorm() const {
    if (turn_.battle.weather == Weather::Sandstorm) return 0;
    return kWeather * (stalling() - 0.5F + count(shrugs_off_sand(own_.types)) - count(shrugs_off_sand(foe_.types)));
  }

  const Weights& w_;
  const Prospect& turn_;
  const Side& own_;
  const Side& foe_;
};

}  // namespace

float effect_bonus(const Weights& weights, const Prospect& prospect, Move move, float lands) {
  const MoveData& facts = data(move);
  const bool attacks = is_attack(facts.effect);
  if (attacks && facts.chance == 0) return 0;
  const Appraiser appraiser(weights, prospect);
  const Ailment ailment = ailment_of(facts.effect);
  float bonus = ailment != Ailment::None ? appraiser.ailment(move, ailment) : appraiser.on_foe(move);
  if (facts.effect == Effect::RaiseHit) bonus = appraiser.raise(facts.stat, 2);  // GLITCH: it raises only one stage
  if (attacks) return bonus * lands * effect_chance(facts) * scaled(weights.effects);
  bonus = bonus != 0 ? bonus * chance_to_land(prospect.battle, prospect.side, move) : appraiser.on_self_or_field(move);
  return bonus * scaled(weights.effects);
}

}  // namespace thickclub::stadium
