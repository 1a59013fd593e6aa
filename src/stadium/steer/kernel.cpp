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
}

#else

// Vectors lose their alignment as template arguments, hence plain arrays.
struct SlotVecs {
  Vec of[kPartySize];
};
struct TrioVecs {
  Vec of[kTrioCount];
};

// Towards zero, as the high half of a product with 2^34 / 10.
HWY_INLINE Vec divide_by_ten(Vec x) {
  const hn::RepartitionToWide<Ints> wide;
  const hn::RebindToUnsigned<decltype(wide)> bits;
  const Vec magic = splat(0x66666667);
  const auto even = hn::BitCast(bits, hn::MulEven(x, magic));
  const auto odd = hn::MulEven(hn::BitCast(Ints(), hn::ShiftRight<32>(hn::BitCast(bits, x))), magic);
  const Vec high = hn::OddEven(hn::BitCast(Ints(), odd), hn::BitCast(Ints(), hn::ShiftRight<32>(even)));
  return hn::ShiftRight<2>(high) - hn::BroadcastSignBit(x);
}

HWY_INLINE void score_trios(const KernelTables& tables, const SlotVecs& totals, TrioVecs& scores) {
  Vec* score = scores.of;
  for (const Option& option : tables.options) {
    Vec x = totals.of[option.slots[0]] + totals.of[option.slots[1]] + totals.of[option.slots[2]];
    for (const int pairs : option.penalties) {
      x = divide_by_ten(x * hn::IfThenElse(x > splat(0), splat(10 - pairs), splat(10 + pairs)));
    }
    *score++ = x;
  }
}

// A trio's rank is how many score more. Returns the sum of the ranks, which falls short wherever two scores are equal.
HWY_INLINE Vec rank_trios(const TrioVecs& scores, std::size_t count, TrioVecs& ranks) {
  constexpr std::size_t kAtOnce = 4;
  for (std::size_t first = 0; first < count; first += kAtOnce) {
    Vec better[kAtOnce] = {splat(0), splat(0), splat(0), splat(0)};
    for (std::size_t other = 0; other < count; ++other) {
      for (std::size_t i = 0; i < kAtOnce; ++i) {
        better[i] = better[i] - hn::VecFromMask(Ints(), scores.of[other] > scores.of[first + i]);
      }
    }
    for (std::size_t i = 0; i < kAtOnce; ++i) ranks.of[first + i] = better[i];
  }
  Vec sum = splat(0);
  for (std::size_t i = 0; i < count; ++i) sum = sum + ranks.of[i];
  return sum;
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

// `ranked` is how many of the scores are real; the rest are the least possible, and so all rank just below those.
HWY_INLINE Vec weigh_ranking(const KernelTables& tables, std::span<const KernelTables::Rewards> all_rewards,
                             const SlotVecs& totals, const TrioVecs& scores, Vec ranked, Mask& is_tied) {
  const std::size_t count = tables.options.size();
  TrioVecs ranks;
  const Vec sum = rank_trios(scores, count, ranks);
  const Vec twice_untied_sum = ranked * (splat(static_cast<std::int32_t>(2 * count - 1)) - ranked);
  is_tied = hn::Or(is_tied, sum + sum != twice_untied_sum);

  Vec weight = splat(0);
  for (const auto& rewards : all_rewards) {
    Vec own = splat(0);
    for (const auto& reward : rewards.trios) {
      own = own + weigh_trio(reward, tables.options[reward.option].slots, totals, ranks.of[reward.option], is_tied);
    }
    weight = hn::IfThenElse(ranked == splat(rewards.ranked), own, weight);
  }
  return weight;
}

// Tails bans the slot with the best total, and heads the next. The lower slot is ahead of an equal one.
HWY_INLINE Vec weigh_with_ban(const KernelTables& tables, const SlotVecs& totals, const TrioVecs& scores,
                              Mask& is_tied) {
  SlotVecs places{};
  for (std::size_t low = 0; low < kPartySize; ++low) {
    for (std::size_t high = low + 1; high < kPartySize; ++high) {
      const Vec overtaken = hn::VecFromMask(Ints(), totals.of[high] > totals.of[low]);
      places.of[low] = places.of[low] - overtaken;
      places.of[high] = places.of[high] + overtaken + splat(1);
    }
  }
  Vec weight = splat(0);
  for (const int coin : {0, 1}) {
    Vec banned = splat(0);
    Vec ranked = splat(0);
    for (std::size_t slot = 0; slot < kPartySize; ++slot) {
      banned = hn::IfThenElse(places.of[slot] == splat(coin), splat(1 << slot), banned);
      ranked = hn::IfThenElse(places.of[slot] == splat(coin), splat(tables.ranked_without[slot]), ranked);
    }
    TrioVecs left = scores;
    for (std::size_t i = 0; i < tables.options.size(); ++i) {
      const Mask is_out = hn::TestBit(splat(tables.options[i].members), banned);
      left.of[i] = hn::IfThenElse(is_out, splat(std::numeric_limits<std::int32_t>::min()), left.of[i]);
    }
    weight = weight + weigh_ranking(tables, tables.rewards[coin], totals, left, ranked, is_tied);
  }
  return weight;
}

void weigh_teams(const KernelTables& tables, std::size_t teams, KernelOutput& output) {
  const Vec all = splat(static_cast<std::int32_t>(tables.options.size()));
  SlotVecs totals;
  TrioVecs scores{};
  for (std::size_t lane = 0; lane < teams; lane += kLanes) {
    for (std::size_t slot = 0; slot < kPartySize; ++slot)
      totals.of[slot] = hn::Load(Ints(), &output.totals[slot][lane]);
    score_trios(tables, totals, scores);
    Mask is_tied = hn::FirstN(Ints(), 0);
    const Vec weight = tables.bans ? weigh_with_ban(tables, totals, scores, is_tied)
                                   : weigh_ranking(tables, tables.rewards[0], totals, scores, all, is_tied);
    hn::Store(hn::IfThenElse(is_tied, splat(kUndecided), weight), Ints(), &output.weights[lane]);
  }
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
