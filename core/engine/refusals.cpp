#include "engine/refusals.hpp"

#include <cmath>

namespace seabattle {
namespace {

// Advice stays with what every caller can change: the board and the fleet.
constexpr MessageTemplate kOverMemory{
    "too-large.position",
    "An exact answer needs more than {limit} MB of memory. A narrower board or a smaller fleet "
    "needs less."};
constexpr MessageTemplate kOverTime{
    "too-large.time",
    "An exact answer needs more than {limit} MB of memory, or more than {seconds} s. A smaller "
    "board or fewer ships need less."};
constexpr MessageTemplate kOverListing{
    "too-large.listing",
    "Listing where each ship can lie takes more than {limit} steps. A smaller board or smaller "
    "ships take fewer."};
constexpr MessageTemplate kOverShadowSpan{
    "too-large.span",
    "For an exact answer, the rows that one ship spans may hold at most {limit} cells. A narrower "
    "board or shorter ships may fit."};
constexpr MessageTemplate kOverUsages{
    "too-large.shapes",
    "For an exact answer, a fleet may have at most 2⁶⁴ different subsets. Fewer shapes may fit."};
constexpr MessageTemplate kOverCountBits{
    "too-large.count",
    "On a board this wide, an exact count must be below 2⁶⁴. A smaller board or fewer ships may "
    "fit."};
constexpr MessageTemplate kOverPuzzleSteps{
    "too-large.puzzle-search",
    "The search of this puzzle takes more than {limit} steps. More clues or a smaller board take "
    "fewer."};
constexpr MessageTemplate kTooSlow{"too-slow", "An exact answer takes about {seconds} s."};
constexpr MessageTemplate kImpossible{"impossible", "The fleet cannot be placed on this board."};
constexpr MessageTemplate kNotFound{
    "not-found", "A random search found no placement. That does not prove that there is none."};
constexpr MessageTemplate kEstimateHint{"hint.estimate", "An estimate has no such limit."};
constexpr MessageTemplate kApproximateHint{"hint.approximate",
                                           "An approximate sample has no such limit."};

Message describe_limit(Limit limit) {
  switch (limit) {
    case Limit::kMemoryOrTime: return kOverTime(kMemoryBudget >> 20, kMaxForecastSeconds);
    case Limit::kListing: return kOverListing(kMaxListingWork);
    case Limit::kShadowSpan: return kOverShadowSpan(kMaxShadowSpan);
    case Limit::kUsages: return kOverUsages();
    case Limit::kCountBits: return kOverCountBits();
    case Limit::kPuzzleSteps: return kOverPuzzleSteps(kMaxPuzzleSteps);
    case Limit::kMemory: break;
  }
  return kOverMemory(kMemoryBudget >> 20);
}

}  // namespace

TooLarge::TooLarge(Limit limit) : InputError(describe_limit(limit)), limit_(limit) {}

TooSlow::TooSlow(double seconds) : InputError(kTooSlow(std::llround(seconds))), seconds_(seconds) {}

InputError impossible() { return InputError(kImpossible()); }
InputError not_found() { return InputError(kNotFound()); }

Message estimate_hint() { return kEstimateHint(); }
Message approximate_hint() { return kApproximateHint(); }

}  // namespace seabattle
