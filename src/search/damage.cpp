#include "search/damage.hpp"

#include <iterator>
#include <map>

#include "battle/engine.hpp"
#include "dex/input_error.hpp"
#include "search/outcomes.hpp"

namespace thickclub {
namespace {

constexpr int kEndlessHp = 60'000;

// Enumerating dice that settle some questions beforehand.
class LoadedDice final : public Dice {
 public:
  explicit LoadedDice(KnockoutOptions options) : options_(options) {}

  EnumeratingDice paths;
  double critical_chance = 0;

  bool in_cartridge_order() const override { return false; }

  bool chance(Roll roll, SideId side, Odds odds) override {
    if (roll == Roll::FullParalysis || roll == Roll::SelfHit || roll == Roll::QuickClaw) return false;
    if (roll == Roll::Accuracy && options_.never_misses) return true;
    if (roll == Roll::Critical && options_.critical_hits != CriticalHits::Rolled) {
      critical_chance = static_cast<double>(odds.times) / odds.out_of;
      paths.note_critical_roll(side);
      return options_.critical_hits == CriticalHits::Always;
    }
    return paths.chance(roll, side, odds);
  }
  int between(Roll roll, SideId side, int least, int greatest) override {
    const bool is_confusion = roll == Roll::ConfusionTurns || roll == Roll::FatigueTurns;  // which never acts here
    return is_confusion ? least : paths.between(roll, side, least, greatest);
  }
  int weighted(Roll roll, SideId side, Weights weights) override { return paths.weighted(roll, side, weights); }
  int one_of(Roll roll, SideId side, const Options& options) override { return paths.one_of(roll, side, options); }
  int damage(SideId side, int unrolled, int lethal) override { return paths.damage(side, unrolled, lethal); }

 private:
  KnockoutOptions options_;
};

// Leaves a Pokémon alone on its side, free to move, and with one move to choose.
void restrict_to(Side& side, Move move) {
  const bool rolls_on = side.has(Volatile::Rollout) && move == Move::Rollout;
  side.clear(Volatile::Recharging | Volatile::Charging | Volatile::Thrashing | Volatile::Bide | kOutOfReach |
             Volatile::Encore | Volatile::Disable | Volatile::Flinch | Volatile::Attract | Volatile::Protect |
             Volatile::Endure | Volatile::UnfinishedBeatUp);
  if (!rolls_on) {
    side.clear(Volatile::Rollout);
    side.lock = 0;
    side.move = Move::None;
    side.move_called = false;
  }
  side.moves = {move};
  side.pp = {Pp(Pp::kLeftBits)};
  side.slot = side.bench = side.timer(Timer::FutureSight) = 0;
  side.passing = false;
}

// One side uses a move again and again while the other uses Splash. It follows every battle that this can lead to.
class Drill final : Observer {
 public:
  // The hits of one turn.
  struct Blows {
    int damage = 0;
    int count = 0;
  };

  Drill(const Teams& teams, const Battle& battle, SideId attacker, Move move, KnockoutOptions options)
      : teams_(teams), attacker_(attacker), dice_(options), battles_{{battle, 1}} {
    Battle& first = battles_.front().battle;
    first.phase = Phase::Choosing;
    first.resume_at = 0;
    first.turn = 1;
    Side& user = first.side(attacker);
    restrict_to(user, move);
    restrict_to(target(), Move::Splash);
    if (is_asleep(user.status) || user.status == Status::Freeze) {
      user.status = move == Move::Snore && is_asleep(user.status) ? sleep(kSleepBits) : Status::None;
    }
    if (is_asleep(target().status)) target().status = sleep(kSleepBits);
    attacker_hp_ = user.hp;
  }

  // For setting the scene.
  Side& target() { return battles_.front().battle.side(other(attacker_)); }

  double critical_chance() const { return dice_.critical_chance; }

  // Plays all the turns of one use. After each, `take(target, blows, probability)` says whether it takes that battle
  // out.
  void use(auto take) {
    play_turn_if([](const Side& user) { return user.has(Volatile::Recharging); }, take);
    play_turn_if([](const Side& /*user*/) { return true; }, take);
    while (play_turn_if(is_under_way, take)) {
    }
  }

 private:
  static bool is_under_way(const Side& user) {
    return user.has(Volatile::Charging) || user.timer(Timer::FutureSight) != 0;
  }

  // Plays a turn in the battles where the attacker meets a condition. Returns whether there was any.
  bool play_turn_if(bool (*condition)(const Side&), auto take) {
    const auto plays = [&](const Outcome& outcome) { return condition(outcome.battle.side(attacker_)); };
    std::vector<Outcome> playing;
    std::ranges::copy_if(battles_, std::back_inserter(playing), plays);
    std::erase_if(battles_, plays);
    if (playing.empty()) return false;
    next_.clear();
    const bool is_complete = dice_.paths.walk(
        playing, Grain::Exact, [&]() -> Battle& { return next_.next(); }, [&](Battle& battle) { play(battle); },
        [&](Battle& battle, double probability) {
          if (take(battle.side(other(attacker_)), blows_, probability) || battle.is_over()) return true;
          level(battle);
          return next_.add_next(probability);
        });
    if (!is_complete) throw InputError("this move has too many outcomes here to follow them all; ask for fewer uses");
    battles_.append_range(next_.all());
    return true;
  }

  void play(Battle& battle) {
    blows_ = {};
    playing_ = &battle;
    const Choice p1 = choices(teams_, battle, SideId::P1)[0];
    update(teams_, battle, p1, choices(teams_, battle, SideId::P2)[0], dice_, *this);
  }

  // Evens out what only multiplies the battles to follow.
  void level(Battle& battle) const {
    battle.turn = 1;
    battle.side(attacker_).hp = attacker_hp_;
    for (Side& side : battle.sides) side.pp = {Pp(Pp::kLeftBits)};
  }

  void observe(const Battle& /*battle*/, const Event& event) override {
    const auto* damaged = std::get_if<event::Damaged>(&event);
    if (damaged == nullptr) return;
    // The attacker outlasts all but its own Explosion, so that it gets every use.
    if (damaged->side == attacker_ && damaged->cause != Cause::Move) playing_->side(attacker_).hp = attacker_hp_;
    if (damaged->side == attacker_ || damaged->cause != Cause::Attack) return;
    blows_.damage += damaged->amount;
    ++blows_.count;
  }

  const Teams& teams_;
  SideId attacker_;
  LoadedDice dice_;
  std::vector<Outcome> battles_;
  OutcomeSet next_;
  Battle* playing_ = nullptr;
  int attacker_hp_ = 0;
  Blows blows_;
};

constexpr bool goes_by_the_targets_hp(Move move) {
  const Effect effect = data(move).effect;
  return effect == Effect::SuperFang || effect == Effect::FalseSwipe || effect == Effect::OneHitKo;
}

// Fills in all but `critical`.
Damage measure(const Teams& teams, const Battle& battle, SideId attacker, Move move, CriticalHits critical_hits) {
  Drill drill(teams, battle, attacker, move, {.critical_hits = critical_hits});
  Side& target = drill.target();
  target.clear(Volatile::Substitute);
  target.substitute = 0;
  if (!goes_by_the_targets_hp(move)) target.hp = target.max_hp = kEndlessHp;

  Damage damage;
  std::map<int, double> by_amount;
  drill.use([&](const Side& /*target*/, Drill::Blows blows, double probability) {
    if (blows.count == 0) return false;
    by_amount[blows.damage] += probability;
    damage.hit_chance += probability;
    damage.least_hits = damage.least_hits == 0 ? blows.count : std::min(damage.least_hits, blows.count);
    damage.most_hits = std::max(damage.most_hits, blows.count);
    return true;
  });
  for (const auto& [amount, probability] : by_amount) {
    damage.normal.push_back({amount, probability / damage.hit_chance});
  }
  damage.critical_chance = drill.critical_chance();
  return damage;
}

// Adding thousands of doubles leaves a certainty a little off 1.
double settled(double probability) { return probability > 1 - 1e-13 ? 1 : probability; }

}  // namespace

Damage damage_of(const Teams& teams, const Battle& battle, SideId attacker, Move move) {
  Damage damage = measure(teams, battle, attacker, move, CriticalHits::Never);
  damage.hit_chance = settled(damage.hit_chance);
  if (damage.normal.empty()) damage.critical_chance = 0;
  if (damage.critical_chance > 0) damage.critical = measure(teams, battle, attacker, move, CriticalHits::Always).normal;
  return damage;
}

std::vector<double> knockout_chances(const Teams& teams, const Battle& battle, SideId attacker, Move move,
                                     KnockoutOptions options) {
  Drill drill(teams, battle, attacker, move, options);
  std::vector<double> chances;
  long double so_far = 0;
  while (std::ssize(chances) < options.uses) {
    drill.use([&](const Side& target, Drill::Blows /*blows*/, double probability) {
      if (target.hp == 0) so_far += probability;
      return target.hp == 0;
    });
    chances.push_back(settled(static_cast<double>(so_far)));
  }
  return chances;
}

}  // namespace thickclub
