#include "api/parallel.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "dex/input_error.hpp"

namespace thickclub {
namespace {

using Shards = std::vector<std::size_t>;

Shards first(std::size_t count) {
  Shards shards(count);
  std::iota(shards.begin(), shards.end(), 0);
  return shards;
}

class Parallel : public testing::TestWithParam<int> {
 protected:
  std::size_t run(std::size_t count, auto after_merge) {
    options.threads = GetParam();
    return run_shards(count, options, std::identity(), [&](std::size_t shard) {
      merged.push_back(shard);
      return after_merge(shard);
    });
  }

  RunOptions options;
  Shards merged;
};

TEST_P(Parallel, MergesEveryShardInOrderAndReportsProgress) {
  Shards reported;
  options.progress = [&](std::size_t done, std::size_t total) { reported.push_back(total == 500 ? done - 1 : 0); };
  EXPECT_EQ(run(500, [](std::size_t) {}), 500U);
  EXPECT_EQ(merged, first(500));
  EXPECT_EQ(reported, merged);
}

TEST_P(Parallel, AMergeCanEndTheJobAtAnExactShard) {
  EXPECT_EQ(run(500, [](std::size_t shard) { return shard < 41; }), 42U);
  EXPECT_EQ(merged, first(42));
}

TEST_P(Parallel, CancellingLeavesAnUnbrokenPrefix) {
  std::atomic<bool> cancel = false;
  options.cancel = &cancel;
  const std::size_t done = run(100'000, [&](std::size_t shard) { cancel = shard >= 10; });
  EXPECT_THAT(done, testing::AllOf(testing::Gt(10U), testing::Lt(1000U)));
  EXPECT_EQ(merged, first(done));
}

TEST_P(Parallel, OneShardRunsHoweverShortTheTime) {
  options.seconds = 0;
  EXPECT_EQ(run(500, [](std::size_t) {}), 1U);
}

TEST_P(Parallel, AShardsExceptionReachesTheCaller) {
  const auto fail = [](std::size_t shard) { return shard == 7 ? throw InputError("seven") : shard; };
  EXPECT_THROW(run_shards(50, {.threads = GetParam()}, fail, [](std::size_t) {}), InputError);
}

INSTANTIATE_TEST_SUITE_P(Threads, Parallel, testing::Values(1, 2, 5));

TEST(Threads, AreNoMoreThanTheCores) { EXPECT_LE(thread_count({.threads = kMaxThreads}), thread_count({})); }

TEST(Threads, TooManyAreRefused) { EXPECT_THROW(thread_count({.threads = kMaxThreads + 1}), InputError); }

}  // namespace
}  // namespace thickclub
