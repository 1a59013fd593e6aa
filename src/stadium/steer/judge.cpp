#include "stadium/steer/judge.hpp"

namespace thickclub::stadium {

Judge::Judge(const Goal& goal, const Team& kept, std::span<const Pokemon> rentals, Kernel kernel)
    : goal_(goal), selector_(*goal.trainer, goal.trainer->team), kernel_(kernel) {
  assert(rates_player(*goal.trainer));
  tabulate_matchups(kept, rentals);
  tabulate_strays();
  tabulate_rewards();
}

void Judge::weigh(std::span<const Run> runs, std::size_t teams, KernelOutput& output) const {
  kernel_.evaluate(tables_, runs, output);
  if (output.least != kUndecided) return;
  for (std::size_t lane = 0; lane < teams; ++lane) {
    if (output.weights[lane] != kUndecided) continue;
    Totals totals;
    for (std::size_t slot = 0; slot < kPartySize; ++slot) totals[slot] = output.totals[slot][lane];
    output.weights[lane] = static_cast<std::int32_t>(goal_.weight(selector_, selector_.odds(totals)));
    output.most = std::max(output.most, output.weights[lane]);
  }
}

void Judge::tabulate_matchups(const Team& kept, std::span<const Pokemon> rentals) {
  const Trainer& trainer = *goal_.trainer;
  for (const Totals& column : plain_matchups(trainer.ai, trainer.team, kept)) {
    std::ranges::transform(tables_.kept, column, tables_.kept.begin(), std::plus());
  }
  for (std::size_t i = 0; i < rentals.size(); ++i) {
    const Totals& column = tables_.by_rental.emplace_back(plain_matchups(trainer.ai, trainer.team, {rentals[i]})[0]);
    for (std::size_t slot = 0; slot < kPartySize; ++slot) tables_.by_slot[slot][i] = column[slot];
  }
}

void Judge::tabulate_strays() {
  const Trainer& trainer = *goal_.trainer;
  for (const StrayByte& source : kStrayBytes) {
    for (std::size_t slot = source.slot + 1; slot < kPartySize; ++slot) {
      KernelTables::Stray stray{source, slot};
      for (int byte = 0; byte < 256; ++byte) {
        stray.bonus[byte] = kPartySize * stray_bonus(trainer.ai, trainer.team[slot], source, byte);
      }
      if (stray.bonus.back() != 0) tables_.strays.push_back(stray);
    }
  }
}

void Judge::tabulate_rewards() {
  tables_.options.assign_range(selector_.options());
  tables_.bans = selector_.ai().has(Flag::BansOneOfBestTwo);
  if (!tables_.bans) {
    tables_.rewards[0].push_back(rewards(count_ranked(selector_, kPartySize), std::nullopt));
    return;
  }
  for (std::size_t slot = 0; slot < kPartySize; ++slot) {
    const int ranked = tables_.ranked_without[slot] = count_ranked(selector_, slot);
    if (std::ranges::contains(tables_.rewards[0], ranked, &KernelTables::Rewards::ranked)) continue;
    tables_.rewards[0].push_back(rewards(ranked, false));
    tables_.rewards[1].push_back(rewards(ranked, true));
  }
}

KernelTables::Rewards Judge::rewards(int ranked, std::optional<bool> heads) const {
  KernelTables::Rewards all{ranked};
  for (std::size_t i = 0; i < tables_.options.size(); ++i) {
    if (!goal_.admits(tables_.options[i])) continue;
    KernelTables::Reward reward{i, goal_.lead.has_value()};
    for (std::size_t best = 0; best < kTrioSize; ++best) {
      reward.by_best[best] = rank_weights(tables_.options[i], best, selector_.pool_size(ranked), heads);
    }
    all.trios.push_back(reward);
  }
  return all;
}

// Over the seeds whose first coin is `heads`, or all. With no ties that coin is the only draw before the pick.
RankWeights Judge::rank_weights(const Option& option, std::size_t best, int pool, std::optional<bool> heads) const {
  Totals totals{};
  for (std::size_t p = 0; p < kTrioSize; ++p) totals[option.slots[p]] = p == best ? kTrioSize : static_cast<int>(p);
  RankWeights weights{};
  for (std::uint32_t seed = 0; seed < 1U << kCoinBits; ++seed) {
    GameRandom random(seed);
    const bool coin = random.coin();
    if (coin != heads.value_or(coin)) continue;
    const std::uint32_t draw = random.draw();
    for (int rank = 0; rank < pool; ++rank) {
      const std::uint64_t weight = seed_weight(seed, kCoinBits) * Selector::pick_share(draw, rank, pool);
      weights[rank] += goal_.weight(option, selector_.lead_odds(option, totals, random, weight));
    }
  }
  return weights;
}

}  // namespace thickclub::stadium
