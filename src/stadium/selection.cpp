#include "stadium/selection.hpp"

#include <bit>
#include <limits>

namespace thickclub::stadium {
namespace {

// GLITCH: bits 14 and 15 of the seed are always 0, so these bits fix the 16-bit totals of RandomFitness.
constexpr int kFitnessBits = 14;

constexpr int kPhysicalTypeCount = index(Type::Steel) + 1;

bool is_allowed(const Trainer& trainer, const Team& six, const Trio& trio) {
  const auto [a, b, c] = trio;
  const Ai& ai = trainer.ai;
  if (six[a].level + six[b].level + six[c].level > trainer.cup->trio_levels) return false;
  if (ai.has(Flag::MustBringFirst) && a != 0) return false;
  if (ai.has(Flag::MustBringLast) && c != kPartySize - 1) return false;
  return !ai.has(Flag::OnePerColumn) || (1 << a % 3 | 1 << b % 3 | 1 << c % 3) == 0b111;
}

// One bit for each physical type.
unsigned resisted_types(const Pokemon& pokemon) {
  unsigned bits = 0;
  for (int type = 0; type < kPhysicalTypeCount; ++type) {
    bits |= (effectiveness_percent(static_cast<Type>(type), pokemon.types()) < 100 ? 1U : 0U) << type;
  }
  return bits;
}

// GLITCH: the penalty was meant for shared weaknesses to any type, but falls on shared resistances to physical ones.
// A step with no pairs multiplies and divides by 10, which can overflow only when no step has come before it.
FixedVector<std::uint8_t, 9> penalties(unsigned a, unsigned b, unsigned c) {
  const unsigned two = (a & b) | (a & c) | (b & c);
  FixedVector<std::uint8_t, 9> steps;
  for (unsigned rest = two | 1; rest != 0; rest &= rest - 1) {
    const int type = std::countr_zero(rest);
    steps.push_back(static_cast<std::uint8_t>((two >> type & 1) + 2 * ((a & b & c) >> type & 1)));
  }
  return steps;
}

Totals random_totals(GameRandom& random) {
  Totals totals;
  for (auto& total : totals) total = static_cast<std::int32_t>(random.draw() & 0xFFFF);
  return totals;
}

bool beats(std::int32_t challenger, std::int32_t holder, GameRandom& random) {
  return challenger == holder ? random.coin() : challenger > holder;
}

}  // namespace

// GLITCH: the product overflows with ordinary teams, so that a very bad trio can come out on top, or a good one last.
TrioScore score(const Option& option, const Totals& totals) {
  const std::int32_t sum = totals[option.slots[0]] + totals[option.slots[1]] + totals[option.slots[2]];
  TrioScore result{sum, sum, false};
  for (const int pairs : option.penalties) {
    const std::int64_t product = std::int64_t{result.score} * (result.score > 0 ? 10 - pairs : 10 + pairs);
    const auto wrapped = static_cast<std::int32_t>(product);
    result.overflows |= wrapped != product;
    result.score = wrapped / 10;
  }
  return result;
}

std::array<std::size_t, 2> best_two(const Totals& totals) {
  Totals rest = totals;
  const auto first = static_cast<std::size_t>(std::ranges::max_element(rest) - rest.begin());
  rest[first] = std::numeric_limits<std::int32_t>::min();
  return {first, static_cast<std::size_t>(std::ranges::max_element(rest) - rest.begin())};
}

// The numbers of up to eight options, best first, one byte each.
class Selector::Shortlist {
 public:
  int size() const { return size_; }
  std::size_t operator[](int rank) const { return entries_ >> 8 * rank & 0xFF; }

  // A rank past the end changes nothing.
  void insert(int rank, std::uint64_t option) {
    const std::uint64_t place = static_cast<std::uint64_t>(rank < kShortlistSize) << 8 * (rank % kShortlistSize);
    const std::uint64_t above = place - 1;
    entries_ = (entries_ & above) | option * place | (entries_ & ~above) << 8;
    size_ = std::min(size_ + 1, kShortlistSize);
  }

 private:
  std::uint64_t entries_ = 0;
  int size_ = 0;
};

Selector::Selector(const Trainer& trainer, const Team& six) : ai_(trainer.ai), brings_all_(six.size() == kTrioSize) {
  std::array<unsigned, kPartySize> resisted{};
  for (std::size_t slot = 0; slot < six.size(); ++slot) {
    resisted[slot] = resisted_types(six[slot]);
    speeds_[slot] = six[slot].stats.spe;
    lead_points_[slot] = six[slot].knows(Move::BatonPass) ? 60 * ai_.weights.baton_pass / 128 : 0;
  }
  const auto size = static_cast<std::uint8_t>(six.size());
  for (std::uint8_t a = 0; a < size; ++a) {
    for (std::uint8_t b = a + 1; b < size; ++b) {
      for (std::uint8_t c = b + 1; c < size; ++c) {
        if (!is_allowed(trainer, six, {a, b, c})) continue;
        Option option{{a, b, c}, static_cast<std::uint8_t>(1 << a | 1 << b | 1 << c)};
        if (!ai_.has(Flag::SkipResistancePenalty)) option.penalties = penalties(resisted[a], resisted[b], resisted[c]);
        options_.push_back(option);
      }
    }
  }
}

int Selector::seed_bits() const { return ai_.has(Flag::RandomFitness) ? kFitnessBits : kCoinBits; }

Selector::Scores Selector::scores(const Totals& totals) const {
  Scores all{};
  for (std::size_t i = 0; i < options_.size(); ++i) all[i] = score(options_[i], totals).score;
  return all;
}

Selector::Shortlist Selector::shortlist(const Totals& totals, const Scores& scores, GameRandom& random) const {
  const bool heads = !brings_all_ && random.coin();  // tossed whether or not the trainer bans
  const std::size_t banned = ai_.has(Flag::BansOneOfBestTwo) ? best_two(totals)[heads ? 1 : 0] : kPartySize;
  Shortlist list;
  // The game walks down the list. Counting the better trios so far finds the same place with no branch to mispredict.
  std::array<int, kTrioCount> better{};
  for (std::size_t i = 0; i < options_.size(); ++i) {
    if (options_[i].has(banned)) continue;
    const std::int32_t own = scores[i];
    int rank = better[i];
    while (scores[list[rank % kShortlistSize]] == own && rank < list.size() && !random.coin()) ++rank;
    list.insert(rank, i);
    for (std::size_t other = 0; other < kTrioCount; ++other) better[other] += own > scores[other] ? 1 : 0;
  }
  return list;
}

std::size_t Selector::lead(const Option& option, const Totals& totals, GameRandom& random) const {
  if (ai_.has(Flag::FixedLead)) return 0;
  if (ai_.has(Flag::RandomLead)) return random.draw() % kTrioSize;
  const Trio& slots = option.slots;
  std::size_t best = 0;
  std::size_t fastest = 0;
  for (std::size_t p = 1; p < kTrioSize; ++p) {
    best = beats(totals[slots[p]], totals[slots[best]], random) ? p : best;
    fastest = beats(speeds_[slots[p]], speeds_[slots[fastest]], random) ? p : fastest;
  }
  std::array points{lead_points_[slots[0]], lead_points_[slots[1]], lead_points_[slots[2]]};
  points[fastest] += 20;
  points[best] += ai_.has(Flag::BestInBack) ? -30 : 30;
  std::size_t leader = 0;
  for (std::size_t p = 1; p < kTrioSize; ++p) leader = beats(points[p], points[leader], random) ? p : leader;
  return leader;
}

Trio Selector::choose(const Totals& totals, std::uint32_t seed) const {
  GameRandom random(seed);
  const Totals used = ai_.has(Flag::RandomFitness) ? random_totals(random) : totals;
  const Shortlist list = shortlist(used, scores(used), random);
  const Option& option = options_[list[static_cast<int>(random.draw() % pool_size(list.size()))]];
  return led_by(option, lead(option, used, random));
}

std::uint64_t Selector::pick_share(std::uint32_t draw, int rank, int pool) {
  const int even_part = pool & -pool;
  return rank < pool && ((draw ^ rank) & (even_part - 1)) == 0 ? kShares * even_part / pool : 0;
}

LeadOdds Selector::lead_odds(const Option& option, const Totals& totals, GameRandom random,
                             std::uint64_t weight) const {
  if (ai_.has(Flag::RandomLead) && !ai_.has(Flag::FixedLead)) return {weight / 3, weight / 3, weight / 3};
  LeadOdds odds{};
  odds[lead(option, totals, random)] = weight;
  return odds;
}

void Selector::add_picks(const Shortlist& list, const Totals& totals, GameRandom random, std::uint64_t weight,
                         Odds& odds) const {
  const int pool = pool_size(list.size());
  const int even_part = pool & -pool;
  const std::uint32_t draw = random.draw();
  for (int rank = static_cast<int>(draw & (even_part - 1)); rank < pool; rank += even_part) {
    const LeadOdds leads = lead_odds(options_[list[rank]], totals, random, weight * pick_share(draw, rank, pool));
    for (std::size_t p = 0; p < kTrioSize; ++p) odds[list[rank]][p] += leads[p];
  }
}

Odds Selector::odds(const Totals& totals) const {
  Odds odds{};
  if (ai_.has(Flag::RandomFitness)) {
    for (std::uint32_t seed = 0; seed < 1U << kFitnessBits; ++seed) {
      GameRandom random(seed);
      const Totals drawn = random_totals(random);
      const Shortlist list = shortlist(drawn, scores(drawn), random);
      add_picks(list, drawn, random, seed_weight(seed, kFitnessBits), odds);
    }
    return odds;
  }
  // Coins depend on the seed's lowest bit alone, so there are only two shortlists.
  const Scores all = scores(totals);
  for (std::uint32_t parity = 0; parity < 2; ++parity) {
    GameRandom coins(parity);
    const Shortlist list = shortlist(totals, all, coins);
    for (std::uint32_t seed = parity; seed < 1U << kCoinBits; seed += 2) {
      GameRandom random(seed);
      random.skip(coins.draws());
      add_picks(list, totals, random, seed_weight(seed, kCoinBits), odds);
    }
  }
  return odds;
}

}  // namespace thickclub::stadium
