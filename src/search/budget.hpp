#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

namespace thickclub {

inline constexpr std::uint64_t kDefaultIterations = 10'000;
inline constexpr std::uint64_t kMaxIterations = 1'000'000'000'000;
inline constexpr double kMaxSeconds = 365 * 24 * 60 * 60;
inline constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

// A search stops at whichever comes first. Without a time limit, its result depends only on its seed.
struct Budget {
  std::uint64_t iterations = kDefaultIterations;
  double seconds = kNoTimeLimit;
  const std::atomic<bool>* cancel = nullptr;  // once it is true, the search makes do with the rounds that it has begun

  static constexpr Budget of_seconds(double seconds) { return {kMaxIterations, seconds}; }

  bool operator==(const Budget&) const = default;
};

}  // namespace thickclub
