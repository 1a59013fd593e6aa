#include "search/evaluation.hpp"

#include <cmath>

namespace thickclub {
namespace {

constexpr float kLeastThreat = 0.03F;  // keeps a duel between harmless Pokémon finite

// Sleep counters as they are, then poison, burn, freeze and paralysis.
constexpr auto kKindOfStatus = [] {
  std::array<std::uint8_t, 256> kinds{};
  for (unsigned byte = 0; byte <= index(Status::Paralysis); ++byte) {
    kinds[byte] = static_cast<std::uint8_t>(byte <= kSleepBits ? byte : 4 + std::bit_width(byte));
  }
  return kinds;
}();

constexpr int kind_of(Status status) { return kKindOfStatus[index(status)]; }

// By kind of status: the share of the next few turns in which it attacks, and of its HP that it loses in each.
constexpr std::array<float, 12> kActivities{1, 1, 0.5F, 0.33F, 0.25F, 0.2F, 0.17F, 0.14F, 1, 1, 0.2F, 0.75F};
constexpr std::array<float, 12> kWear{0, 0, 0, 0, 0, 0, 0, 0, 0.125F, 0.125F, 0, 0};

constexpr float real(auto number) { return static_cast<float>(number); }

bool has_effect(const Pokemon& pokemon, std::initializer_list<Effect> effects) {
  return std::ranges::any_of(pokemon.moves,
                             [&](Move move) { return std::ranges::contains(effects, data(move).effect); });
}

unsigned still_standing(const Side& side) { return side.bench | static_cast<unsigned>(side.hp != 0) << side.active; }

bool is_cornered(const Side& side, const Side& foe) {
  return (static_cast<int>(side.bench == 0) | static_cast<int>(side.has(Volatile::Wrap)) |
          static_cast<int>(foe.has(Volatile::MeanLook))) != 0;
}

// An S-curve from 0 to 1. Unlike exp(), a square root gives the same bits on every platform.
float squash(float x) { return 0.5F + 0.5F * x / std::sqrt(1 + x * x); }

}  // namespace

Evaluator::Evaluator(const Teams& teams, const EvaluationWeights& weights)
    : teams_(&teams), weights_(weights), greedy_(teams) {
  for (const SideId id : kSides) {
    for (int position = 0; position < std::ssize(teams.team(id)); ++position) {
      note_habits(Teams::form_of(id, position));
      note_matchups(id, position);
    }
  }
}

void Evaluator::note_habits(int form) {
  const Pokemon& pokemon = teams_->form(form);
  const bool heals = has_effect(pokemon, {Effect::Heal, Effect::Rest, Effect::WeatherHeal});
  const bool boosts = has_effect(pokemon, {Effect::Raise, Effect::Curse, Effect::BellyDrum});
  const bool talks = pokemon.knows(Move::SleepTalk);
  Traits& traits = traits_[form];
  traits.inverse_hp = 1 / real(pokemon.stats.hp);
  for (int stat = 0; stat < kBattleStatCount; ++stat) {
    traits.inverse_stats[stat] = 1 / real(teams_->bare_stat(form, static_cast<Stat>(stat)));
  }
  traits.standing = weights_.standing + weights_.healer_standing * real(heals) +
                    weights_.exploder_standing * real(has_effect(pokemon, {Effect::Selfdestruct}));
  traits.worth.fill(1 + weights_.healer * real(heals) + weights_.booster * real(boosts) +
                    weights_.sleeper * real(has_effect(pokemon, {Effect::Sleep})));
  traits.sleep_activity = talks ? 2.0F / 3 : 0;

  for (int counter = 0; counter <= static_cast<int>(kSleepBits); ++counter) {
    traits.kept[counter] = 1 - weights_.sleep_turn * real(counter) * (1 - weights_.rest_relief * real(talks));
  }
  const float unrelieved = 1 - weights_.rest_relief * real(pokemon.knows(Move::Rest));
  traits.kept[kind_of(Status::Poison)] = 1 - weights_.poison * unrelieved;
  traits.kept[kind_of(Status::Burn)] = 1 - weights_.burn * unrelieved;
  traits.kept[kind_of(Status::Paralysis)] = 1 - weights_.paralysis * unrelieved;
  traits.kept[kind_of(Status::Freeze)] = 1 - weights_.freeze;
}

void Evaluator::note_matchups(SideId id, int position) {
  Traits& traits = traits_[Teams::form_of(id, position)];
  const Team& foes = teams_->team(other(id));
  std::array<float, kPartySize> edges{};
  std::array<float, 2> dealt{kLeastThreat, kLeastThreat};
  for (int foe = 0; foe < std::ssize(foes); ++foe) {
    const auto [physical, special] = greedy_.threats(id, position, foe);
    const float given = std::max({physical, special, kLeastThreat});
    const float taken = std::max(greedy_.threat(other(id), foe, position), kLeastThreat);
    const bool outruns = teams_->team(id)[position].stats.spe > foes[foe].stats.spe;
    dealt[special > physical ? 1 : 0] += given;
    edges[foe] = weights_.matchups * (given - taken) / (given + taken) + weights_.speed * real(outruns);
  }
  traits.special_share = dealt[1] / (dealt[0] + dealt[1]);

  std::array<float, 1U << kPartySize> sums{};
  for (unsigned set = 1; set < 1U << foes.size(); ++set) {
    sums[set] = sums[set & (set - 1)] + edges[std::countr_zero(set)];
    traits.worth[set] += sums[set] / real(std::popcount(set));
  }
}

inline float Evaluator::condition(const Traits& traits, float health, Status status) const {
  const float felt = health + weights_.first_hp * std::min(health, 1 - health);
  return (traits.standing + (1 - traits.standing) * felt) * traits.kept[kind_of(status)];
}

inline Evaluator::Fighter Evaluator::fighter(SideId id, const Side& side) const {
  const Traits& traits = traits_[Teams::form_of(id, side.active)];
  const auto ratio = [&](Stat stat) { return real(side.stat(stat)) * traits.inverse_stats[index(stat)]; };
  // A screen doubles the defence, but only for the turns that it has left.
  const auto frailty = [&](Stat stat, Timer screen) { return 1 / (ratio(stat) * (1 + real(side.timer(screen)) / 5)); };
  Fighter made{
      .health = real(side.hp) * traits.inverse_hp,
      .attack = {ratio(Stat::Attack), ratio(Stat::SpAttack)},
      .frailty = {frailty(Stat::Defense, Timer::Reflect), frailty(Stat::SpDefense, Timer::LightScreen)},
      .activity = std::max(kActivities[kind_of(side.status)], traits.sleep_activity * real(is_asleep(side.status))),
      .wear = kWear[kind_of(side.status)]};
  if (side.volatiles != Volatile::None || (side.stage(Stat::Accuracy) | side.stage(Stat::Evasion)) != 0) {
    add_rare_conditions(made, side, traits);
  }
  return made;
}

void Evaluator::add_rare_conditions(Fighter& fighter, const Side& side, const Traits& traits) const {
  const auto has = [&](Volatile any) { return real(side.has(any)); };
  const auto hit_rate = [](int stages) { return stages <= 0 ? 1 : 3 / real(3 + stages); };
  fighter.health += weights_.substitute * real(side.substitute) * traits.inverse_hp;
  fighter.wear += has(Volatile::LeechSeed) / 8 + has(Volatile::Curse | Volatile::Nightmare) / 4 +
                  has(Volatile::Wrap) / 16 + has(Volatile::Toxic) * real(side.toxic) / 16 +
                  weights_.perish_song * has(Volatile::PerishSong) / real(std::max<int>(1, side.perish_song));
  fighter.activity *= hit_rate(-side.stage(Stat::Accuracy)) *
                      (1 - has(Volatile::Confusion | Volatile::Attract | Volatile::Recharging) / 2);
  for (float& frailty : fighter.frailty) frailty *= hit_rate(side.stage(Stat::Evasion));
}

inline float Evaluator::bench_strength(SideId id, const Side& side, unsigned foes) const {
  const float spikes = weights_.spikes * real(side.spikes);
  float strength = 0;
  for (unsigned rest = side.bench; rest != 0; rest &= rest - 1) {
    const int position = std::countr_zero(rest);
    const Traits& traits = traits_[Teams::form_of(id, position)];
    const Member& member = side.party[position];
    strength += traits.worth[foes] * condition(traits, real(member.hp) * traits.inverse_hp, member.status) - spikes;
  }
  return strength;
}

inline float Evaluator::active_strength(SideId id, const Side& side, const Fighter& fighter, unsigned foes) const {
  constexpr float kWorstBoost = -0.5F;  // it can always switch out
  const Traits& traits = traits_[Teams::form_of(id, side.active)];
  const float attack = fighter.attack[0] + traits.special_share * (fighter.attack[1] - fighter.attack[0]);
  const float boost = weights_.attack * (attack - 1) +
                      weights_.toughness * (1 - (fighter.frailty[0] + fighter.frailty[1]) / 2) +
                      weights_.speed_stage * real(side.stage(Stat::Speed));
  const float health = std::max(0.0F, fighter.health - weights_.wear_turns * fighter.wear);
  return real(side.hp != 0) * traits.worth[foes] *
         (condition(traits, health, side.status) + std::max(kWorstBoost, boost) * health * fighter.activity);
}

// What p1 would gain if the two on the field traded their best blows for a few turns, or until one fell.
inline float Evaluator::duel(const Battle& battle, const std::array<Fighter, 2>& fighters) const {
  const auto rate = [&](SideId id) {
    const Fighter& user = fighters[index(id)];
    const Fighter& foe = fighters[index(other(id))];
    const auto [physical, special] = greedy_.threats(id, battle.side(id).active, battle.side(other(id)).active);
    const float blow = std::max(physical * user.attack[0] * foe.frailty[0], special * user.attack[1] * foe.frailty[1]);
    return std::max(kLeastThreat, std::min(blow, foe.health) * user.activity + foe.wear);
  };
  const auto& [p1, p2] = battle.sides;
  const float given = rate(SideId::P1);
  const float taken = rate(SideId::P2);
  const int lead = p1.stat(Stat::Speed) - p2.stat(Stat::Speed);
  const float head_start = (real(lead > 0) - real(lead < 0)) / 2;
  const float turns =
      std::min({fighters[1].health / given - head_start, fighters[0].health / taken + head_start, weights_.duel_turns});
  const float gain = given * std::max(0.0F, turns + head_start) - taken * std::max(0.0F, turns - head_start);
  const float cornered =
      std::max(gain, 0.0F) * real(is_cornered(p2, p1)) + std::min(gain, 0.0F) * real(is_cornered(p1, p2));
  return weights_.duel * gain + weights_.cornered_duel * cornered;
}

float Evaluator::win_chance(const Battle& battle) const {
  if (battle.is_over()) return final_score(battle);
  const std::array fighters{fighter(SideId::P1, battle.sides[0]), fighter(SideId::P2, battle.sides[1])};
  const auto strength = [&](SideId id) {
    const Side& side = battle.side(id);
    const unsigned foes = still_standing(battle.side(other(id)));
    return bench_strength(id, side, foes) + active_strength(id, side, fighters[index(id)], foes);
  };
  const float p1 = strength(SideId::P1);
  const float p2 = strength(SideId::P2);
  const float fight = battle.phase == Phase::Replacing ? 0 : duel(battle, fighters);
  // The fewer that are left, the more a lead counts.
  return squash(weights_.steepness * (p1 - p2 + fight) / std::sqrt(std::max(0.5F, p1 + p2)));
}

}  // namespace thickclub
