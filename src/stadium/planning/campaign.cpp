#include "stadium/planning/campaign.hpp"

namespace thickclub::stadium {

Pokemon PlanRequest::pokemon(Entrant entrant) const {
  Pokemon pokemon = recruits[entrant.recruit].pokemon;
  pokemon.item = entrant.item;
  return pokemon;
}

Team PlanRequest::team(std::span<const Entrant> entrants) const {
  Team team;
  for (const Entrant entrant : entrants) team.push_back(pokemon(entrant));
  return team;
}

Campaign::Campaign(PlanRequest request) : request_(std::move(request)) {
  for (const Cup* cup : request_.cups) {
    for (const Trainer* trainer : opponents(*cup)) {
      trainers_.push_back(trainer);
      fixed_odds_.push_back(rates_player(*trainer) ? std::nullopt
                                                   : std::optional(stadium::predict(*trainer, trainer->team, {})));
    }
  }
}

std::uint8_t Campaign::raised_level(std::size_t fight, const Entry& entry) const {
  if (!trainer(fight).cup->is_castle()) return 0;
  std::uint8_t highest = 0;
  for (const Entrant entrant : entry) highest = std::max(highest, request_.recruits[entrant.recruit].pokemon.level);
  return highest > trainer(fight).team[0].level ? highest : 0;
}

Team Campaign::foes(std::size_t fight, std::uint8_t level) const {
  return level == 0 ? trainer(fight).team : team_against(trainer(fight), {{.level = level}});
}

Prediction Campaign::predict(std::size_t fight, const Team& team) const {
  const std::optional<Prediction>& known = fixed_odds_[fight];
  const Team six = team_against(trainer(fight), team);
  return known && known->six == six ? *known : stadium::predict(trainer(fight), six, team);
}

Order Campaign::order(std::size_t fight, const Entry& entry, const Pick& pick, const Trio& foes) const {
  Order order{.foes = foes,
              .size = static_cast<std::uint8_t>(pick.size()),
              .fight = static_cast<std::uint8_t>(fight),
              .level = raised_level(fight, entry),
              .opponent = sparring_partner(request_.opponent)};
  std::ranges::transform(pick, order.pick.begin(), [&](std::size_t slot) { return entry[slot]; });
  return order;
}

bool Campaign::is_sound(const Order& order) const {
  if (order.fight >= fights() || order.size < 1 || order.size > kTrioSize || order.level > kMaxLevel ||
      order.opponent > Opponent::Search || order.battles > kMostBattlesInTask) {
    return false;
  }
  return (order.foes != kAnyTrio || fixed_odds_[order.fight]) &&
         std::ranges::max(order.foes) < trainer(order.fight).team.size() &&
         std::ranges::max(order.members(), {}, &Entrant::recruit).recruit < request_.recruits.size();
}

ShardScore Campaign::carry_out(const Order& order) const {
  const Team six = foes(order.fight, order.level);
  const std::uint64_t seed = derive_seed(request_.seed, order.number);
  Bout bout{trainer(order.fight), request_.team(order.members()), trio_of(six, order.foes), order.opponent};
  const std::optional<Prediction>& odds = fixed_odds_[order.fight];
  if (order.foes != kAnyTrio || !odds) return play(bout, order.battles, seed).score;

  Random random(seed);
  Apportioner shares(order.battles, random);
  ShardScore score;
  for (const Outcome& outcome : odds->outcomes) {
    const std::uint32_t battles = shares.next(odds->chance(outcome));
    if (battles == 0) continue;
    bout.foes = trio_of(six, outcome.trio);
    score += play(bout, battles, derive_seed(seed, score.battles)).score;
  }
  return score;
}

Message Campaign::work(const Message& task) const {
  Message scores;
  for (const Order& order : unpack<Order>(task)) {
    require_fit(is_sound(order));
    append(scores, carry_out(order));
  }
  return scores;
}

}  // namespace thickclub::stadium
