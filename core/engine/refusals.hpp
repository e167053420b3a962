// Why the engine gives no answer.
#pragma once

#include <cstdint>
#include <limits>

#include "text/error.hpp"

namespace seabattle {

// The memory, in bytes, that the engine's tables may use in one call.
inline constexpr std::int64_t kMemoryBudget = std::int64_t{256} << 20;
// The longest count that the lines and few-ships methods begin.
inline constexpr int kMaxForecastSeconds = 20;
// Cells to look at while listing berths: about a second's work.
inline constexpr std::int64_t kMaxListingWork = 500'000'000;
// The cells of the scan from a ship's first to the last of its shadow.
inline constexpr int kMaxShadowSpan = 60'000;
// The steps of the search for a puzzle's solutions: about as long as the longest forecast.
inline constexpr std::int64_t kMaxPuzzleSteps = 200'000'000;

inline constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

enum class Limit : std::uint8_t {
  kMemory,
  kMemoryOrTime,
  kListing,
  kShadowSpan,
  kUsages,
  kCountBits,
  kPuzzleSteps
};

// The code is `too-large`.
class TooLarge : public InputError {
 public:
  explicit TooLarge(Limit limit = Limit::kMemory);

  [[nodiscard]] Limit limit() const { return limit_; }

 private:
  Limit limit_;
};

// An exact answer would take longer than the caller allows, and may yet prove too large. The code
// is `too-slow`.
class TooSlow : public InputError {
 public:
  explicit TooSlow(double seconds);

  // The forecast for the whole job.
  [[nodiscard]] double seconds() const { return seconds_; }

 private:
  double seconds_;
};

// It is proved that the position has no placement.
InputError impossible();
// A random search found no placement, though there may be one.
InputError not_found();

// Hints for a `too-large`, where the caller offers these methods.
Message estimate_hint();
Message approximate_hint();

}  // namespace seabattle
