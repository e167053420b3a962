#include "engine/sampling/approximate.hpp"

#include "engine/sampling/chain.hpp"
#include "engine/sampling/local_search.hpp"
#include "engine/search.hpp"

namespace seabattle::sampling {
namespace {

constexpr std::int64_t kLocalSearchWork = 400'000'000;
constexpr std::int64_t kBacktrackingTries = 6'000'000;

// Before the first sample, the chain runs until it meets either limit.
constexpr std::int64_t kBurnInWork = 300'000'000;
constexpr int kBurnInSweeps = 10'000;
// Between samples, it makes this many sweeps, or as many as before the first if that is fewer.
constexpr int kSweepsBetween = 200;

}  // namespace

std::vector<Placement> sample_approximately(const BerthTable& table, Random& random, int count,
                                            const Progress& progress) {
  Layout layout(table);
  if (!place_by_local_search(layout, random, kLocalSearchWork)) {
    // Backtracking packs ships row by row, which fits more of them.
    const SearchResult result = search_placement(table.model(), kBacktrackingTries);
    if (result.gave_up) return {};
    if (!result.placement) throw impossible();
    layout.assign(*result.placement);
  }

  Chain chain(layout, random);
  int sweeps = 0;
  for (; sweeps < kBurnInSweeps && chain.work() < kBurnInWork; ++sweeps) chain.sweep();
  std::vector<Placement> samples;
  while (std::ssize(samples) < count) {
    for (int sweep = std::min(sweeps, kSweepsBetween); sweep > 0; --sweep) chain.sweep();
    samples.push_back(table.model().to_placement(layout.berths()));
    if (progress) progress(static_cast<double>(samples.size()) / count);
  }
  return samples;
}

}  // namespace seabattle::sampling
