#include "stadium/steer/kernel.hpp"

#include <limits>

// Highway compiles this file once for each instruction set. Off x86 the build's own one is as good as any.
#ifndef THICKCLUB_KERNEL_CONFIGURED
#define THICKCLUB_KERNEL_CONFIGURED
#define HWY_IS_DEBUG_BUILD 0  // its assertions live in the library
#ifdef __x86_64__
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL)
#else
#define HWY_COMPILE_ONLY_STATIC
#endif
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stadium/steer/kernel.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace thickclub::stadium::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Ints = hn::CappedTag<std::int32_t, kMaxLanes>;
using Vec = hn::Vec<Ints>;
using Mask = hn::Mask<Ints>;

constexpr std::size_t kLanes = hn::MaxLanes(Ints());

HWY_INLINE Vec splat(std::int32_t value) { return hn::Set(Ints(), value); }

// Returns the number of teams.
std::size_t add_up_totals(const KernelTables& tables, std::span<const Run> runs, KernelOutput& output) {
  std::size_t lane = 0;
  for (const Run& run : runs) {
    Totals base = tables.kept;
    for (const std::uint8_t rental : run.others) {
      for (std::size_t slot = 0; slot < kPartySize; ++slot) base[slot] += tables.by_rental[rental][slot];
    }
    for (std::size_t i = 0; i < run.size; i += kLanes) {
      for (std::size_t slot = 0; slot < kPartySize; ++slot) {
        const Vec last = hn::LoadU(Ints(), &tables.by_slot[slot][run.first + i]);
        hn::StoreU(last + splat(base[slot]), Ints(), &output.totals[slot][lane + i]);
      }
    }
    lane += run.size;
  }
  return lane;
}

void add_stray_bonuses(const KernelTables& tables, std::size_t teams, KernelOutput& output) {
  for (const auto& stray : tables.strays) {
    for (std::size_t lane = 0; lane < teams; lane += kLanes) {
      const Vec source = hn::Load(Ints(), &output.totals[stray.source.slot][lane]);
      const Vec byte = hn::ShiftRightSame(source, stray.source.shift) & splat(0xFF);
      std::int32_t* total = &output.totals[stray.slot][lane];
      hn::Store(hn::Load(Ints(), total) + hn::GatherIndex(Ints(), stray.bonus.data(), byte), Ints(), total);
    }
  }
}

#if HWY_TARGET == HWY_SCALAR

// With one lane there is nothing to gain over the scalar selection.
void weigh_teams(const KernelTables& /*tables*/, std::size_t /*teams*/, KernelOutput& output) {
  output.weights.fill(kUndecided);
  output.least = output.most = kUndecided;
}

#else

// Vectors lose their alignment as template arguments, hence a plain array.
template <std::size_t Count>
struct Vecs {
  Vec of[Count];
};
using SlotVecs = Vecs<kPartySize>;
using TrioVecs = Vecs<kTrioCount>;

// A score is a long chain of steps that each wait for the last, so several vectors of teams go down it side by side.
constexpr std::size_t kAbreast = 4;
static_assert(kBatchSize % (kAbreast * kLanes) == 0);

HWY_INLINE Vec add_where(Mask mask, Vec sum, Vec step) {
#if HWY_TARGET == HWY_AVX3
  return hn::IfThenElse(mask, sum + step, sum);  // one masked instruction
#else
  return sum + hn::IfThenElseZero(mask, step);
#endif
}

template <class V>
HWY_INLINE Vec high_half_of_product(V x, V factor) {
  const Vec even = hn::BitCast(Ints(), hn::MulEven(x, factor));
  const Vec odd = hn::BitCast(Ints(), hn::MulEven(hn::Shuffle2301(x), factor));
  return hn::OddEven(odd, hn::Shuffle2301(even));
}

// Towards zero, by a product with 2^34 / 10. `sign` is -1 where x is negative.
HWY_INLINE Vec divide_by_ten(Vec x, Vec sign) {
  const Vec magic = splat(0x66666667);
#if HWY_ARCH_WASM
  // Highway 1.0.3 takes signed lanes for unsigned here, so ask for the unsigned product and correct it.
  const hn::RebindToUnsigned<Ints> bits;
  const Vec high = high_half_of_product(hn::BitCast(bits, x), hn::BitCast(bits, magic)) - (sign & magic);
#else
  const Vec high = high_half_of_product(x, magic);
#endif
  return hn::ShiftRight<2>(high) - sign;
}

HWY_INLINE bool can_overflow_times_ten(const Vecs<kAbreast>& x) {
  Vec largest = splat(0);
  for (const Vec& each : x.of) largest = hn::Max(largest, hn::Abs(each));
  return !hn::AllFalse(Ints(), largest > splat(std::numeric_limits<std::int32_t>::max() / 10));
}

HWY_INLINE void score_trio(const Option& option, const KernelOutput& output, std::size_t lane, Vecs<kAbreast>& x) {
  for (std::size_t i = 0; i < kAbreast; ++i) {
    x.of[i] = splat(0);
    for (const std::size_t slot : option.slots) x.of[i] += hn::Load(Ints(), &output.totals[slot][lane + i * kLanes]);
  }
  // The sign of a product serves for its tenth too, and is known sooner. Where that tenth is 0, no factor matters.
  Vecs<kAbreast> sign;
  for (std::size_t i = 0; i < kAbreast; ++i) sign.of[i] = hn::BroadcastSignBit(x.of[i]);
  for (const int pairs : option.penalties) {
    if (pairs == 0 && !can_overflow_times_ten(x)) continue;
    for (std::size_t i = 0; i < kAbreast; ++i) {
      const Vec product = x.of[i] * (splat(10 - pairs) + (sign.of[i] & splat(2 * pairs)));
      sign.of[i] = hn::BroadcastSignBit(product);
      x.of[i] = divide_by_ten(product, sign.of[i]);
    }
  }
}

// For each trio, the sum of `steps` over the trios that score more. With steps of 1 that is its rank.
HWY_INLINE void count_better(const TrioVecs& scores, const TrioVecs& steps, std::size_t count, TrioVecs& better) {
  static_assert(kTrioCount % kAbreast == 0);
  for (std::size_t first = 0; first < count; first += kAbreast) {
    Vecs<kAbreast> sums{};
    for (std::size_t other = 0; other < count; ++other) {
      for (std::size_t i = 0; i < kAbreast; ++i) {
        sums.of[i] = add_where(scores.of[other] > scores.of[first + i], sums.of[i], steps.of[other]);
      }
    }
    for (std::size_t i = 0; i < kAbreast; ++i) better.of[first + i] = sums.of[i];
  }
}

// The eight weights fill 16 bytes, so one byte shuffle looks them up.
HWY_INLINE Vec look_up(const RankWeights& weights, Vec rank) {
  const hn::Repartition<std::uint16_t, Ints> halves;
  const Vec bytes = hn::ShiftLeft<1>(rank) | hn::ShiftLeft<9>(rank) | splat(static_cast<std::int32_t>(0x80800100));
  const Vec found = hn::TableLookupBytesOr0(hn::BitCast(Ints(), hn::LoadDup128(halves, weights.data())), bytes);
  return hn::IfThenElseZero(rank < splat(kShortlistSize), found);
}

HWY_INLINE Vec weigh_trio(const KernelTables::Reward& reward, const Trio& slots, const SlotVecs& totals, Vec rank,
                          Mask& is_tied) {
  const Vec first = look_up(reward.by_best[0], rank);
  if (!reward.depends_on_best) return first;
  const Vec a = totals.of[slots[0]];
  const Vec b = totals.of[slots[1]];
  const Vec c = totals.of[slots[2]];
  is_tied = hn::Or(is_tied, hn::Or(a == b, c == hn::Max(a, b)));
  return hn::IfThenElse(c > hn::Max(a, b), look_up(reward.by_best[2], rank),
                        hn::IfThenElse(b > a, look_up(reward.by_best[1], rank), first));
}

// The slot that each coin bans, as a bit, and how many trios that leaves.
struct Bans {
  Vecs<2> slot, ranked;
};

// Tails bans the slot with the best total, and heads the next. The lower slot is ahead of an equal one.
HWY_INLINE Bans find_bans(const KernelTables& tables, const SlotVecs& totals) {
  SlotVecs places{};
  for (std::size_t low = 0; low < kPartySize; ++low) {
    for (std::size_t high = low + 1; high < kPartySize; ++high) {
      const Vec overtaken = hn::VecFromMask(Ints(), totals.of[high] > totals.of[low]);
      places.of[low] -= overtaken;
      places.of[high] += overtaken + splat(1);
    }
  }
  Bans bans{};
  for (const int coin : {0, 1}) {
    for (std::size_t slot = 0; slot < kPartySize; ++slot) {
      const Mask is_banned = places.of[slot] == splat(coin);
      bans.slot.of[coin] = hn::IfThenElse(is_banned, splat(1 << slot), bans.slot.of[coin]);
      bans.ranked.of[coin] = hn::IfThenElse(is_banned, splat(tables.ranked_without[slot]), bans.ranked.of[coin]);
    }
  }
  return bans;
}

// One pass makes three rankings, a byte each: of all trios, of those left on tails, and of those left on heads.
constexpr int ranking_shift(int coin) { return 8 + 8 * coin; }

HWY_INLINE Vec weigh_with_ban(const KernelTables& tables, const SlotVecs& totals, const TrioVecs& scores,
                              TrioVecs& ranks, Mask& is_tied) {
  const Bans bans = find_bans(tables, totals);
  const auto is_left = [&](std::size_t option, int coin) HWY_ATTR {
    return (splat(tables.options[option].members) & bans.slot.of[coin]) == splat(0);
  };
  TrioVecs steps;
  for (std::size_t i = 0; i < tables.options.size(); ++i) {
    steps.of[i] = splat(1);
    for (const int coin : {0, 1})
      steps.of[i] = add_where(is_left(i, coin), steps.of[i], splat(1 << ranking_shift(coin)));
  }
  count_better(scores, steps, tables.options.size(), ranks);

  Vec weight = splat(0);
  for (const int coin : {0, 1}) {
    for (const auto& rewards : tables.rewards[coin]) {
      Vec sum = splat(0);
      for (const auto& reward : rewards.trios) {
        const Vec rank = hn::ShiftRightSame(ranks.of[reward.option], ranking_shift(coin)) & splat(0xFF);
        const Vec own = weigh_trio(reward, tables.options[reward.option].slots, totals, rank, is_tied);
        sum = add_where(is_left(reward.option, coin), sum, own);
      }
      weight = add_where(bans.ranked.of[coin] == splat(rewards.ranked), weight, sum);
    }
  }
  return weight;
}

HWY_INLINE Vec weigh_vector(const KernelTables& tables, const SlotVecs& totals, const TrioVecs& scores,
                            const TrioVecs& ones) {
  const std::size_t count = tables.options.size();
  Mask is_tied = hn::FirstN(Ints(), 0);
  TrioVecs ranks;
  Vec weight = splat(0);
  if (tables.bans) {
    weight = weigh_with_ban(tables, totals, scores, ranks, is_tied);
  } else {
    count_better(scores, ones, count, ranks);
    for (const auto& reward : tables.rewards[0].front().trios) {
      weight += weigh_trio(reward, tables.options[reward.option].slots, totals, ranks.of[reward.option], is_tied);
    }
  }
  // The ranks add up to 0 + 1 + 2 + ... unless two scores are equal.
  Vec sum = splat(0);
  for (std::size_t i = 0; i < count; ++i) sum += ranks.of[i];
  is_tied = hn::Or(is_tied, (sum & splat(0xFF)) != splat(static_cast<std::int32_t>(count * (count - 1) / 2)));
  return hn::IfThenElse(is_tied, splat(kUndecided), weight);
}

void weigh_teams(const KernelTables& tables, std::size_t teams, KernelOutput& output) {
  TrioVecs ones;
  for (Vec& one : ones.of) one = splat(1);
  std::array<TrioVecs, kAbreast> scores;
  for (TrioVecs& each : scores) std::fill(each.of + tables.options.size(), each.of + kTrioCount, splat(0));
  Vec least = splat(0);
  Vec most = splat(0);
  for (std::size_t first = 0; first < teams; first += kAbreast * kLanes) {
    for (std::size_t option = 0; option < tables.options.size(); ++option) {
      Vecs<kAbreast> x;
      score_trio(tables.options[option], output, first, x);
      for (std::size_t i = 0; i < kAbreast; ++i) scores[i].of[option] = x.of[i];
    }
    for (std::size_t i = 0, lane = first; i < kAbreast && lane < teams; ++i, lane += kLanes) {
      SlotVecs totals;
      for (std::size_t slot = 0; slot < kPartySize; ++slot)
        totals.of[slot] = hn::Load(Ints(), &output.totals[slot][lane]);
      const Vec weight = weigh_vector(tables, totals, scores[i], ones);
      hn::Store(weight, Ints(), &output.weights[lane]);
      least = hn::Min(least, weight);
      most = hn::Max(most, weight);
    }
  }
  output.least = hn::GetLane(hn::MinOfLanes(Ints(), least));
  output.most = hn::GetLane(hn::MaxOfLanes(Ints(), most));
}

#endif

}  // namespace

void evaluate(const KernelTables& tables, std::span<const Run> runs, KernelOutput& output) {
  const std::size_t teams = add_up_totals(tables, runs, output);
  add_stray_bonuses(tables, teams, output);
  weigh_teams(tables, teams, output);
}

}  // namespace thickclub::stadium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace thickclub::stadium {

std::vector<Kernel> kernels() {
  std::vector<Kernel> usable;
#ifdef __x86_64__
  const auto add = [&usable](bool is_supported, Kernel kernel) {
    if (is_supported && kernel.evaluate != nullptr) usable.push_back(kernel);
  };
  const bool has_sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("aes");
  const bool has_avx2 =
      __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool has_avx512 =
      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  add(has_avx512, {"avx512", HWY_CHOOSE_AVX3(evaluate)});
  add(has_avx2, {"avx2", HWY_CHOOSE_AVX2(evaluate)});
  add(has_sse4, {"sse4", HWY_CHOOSE_SSE4(evaluate)});
#endif
  usable.push_back({"baseline", HWY_STATIC_DISPATCH(evaluate)});
  return usable;
}

}  // namespace thickclub::stadium
#endif
