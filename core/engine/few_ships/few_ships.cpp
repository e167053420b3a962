#include "engine/few_ships/few_ships.hpp"

#include <algorithm>

#include "base/merge_sort.hpp"
#include "engine/few_ships/last_ships.hpp"

namespace seabattle::few_ships {
namespace {

// One placement to find: its rank among all placements, and where to store its berths.
struct SampleRequest {
  std::uint64_t rank = 0;
  std::vector<BerthId>* berths = nullptr;
};

class FewShipsCounter final : public Sampler {
 public:
  FewShipsCounter(const PlacementModel& model, const Progress& progress)
      : model_(model),
        progress_(progress),
        conflicts_(model, model.budget()),
        tree_(model, conflicts_),
        last_ships_(model, conflicts_) {}

  BigCount count() override { return BigCount(count_below({}, 0, 1)); }

  BerthCounts count_by_berth() override {
    std::vector<std::uint64_t> uses(model_.berths());
    BerthCounts counts{BigCount(count_below(uses, 0, 1)), {}};
    counts.uses.reserve(uses.size());
    for (const std::uint64_t count : uses) counts.uses.emplace_back(count);
    return counts;
  }

  std::vector<std::vector<BerthId>> sample(Random& random, int samples) override {
    const BigCount total = count();
    std::vector<std::vector<BerthId>> placements(total.is_zero() ? 0 : samples);
    std::vector<SampleRequest> requests;
    requests.reserve(placements.size());
    for (std::vector<BerthId>& berths : placements) {
      requests.push_back({BigCount::random_below(total, random).low_bits(), &berths});
    }
    merge_sort(requests,
               [](const SampleRequest& a, const SampleRequest& b) { return a.rank < b.rank; });
    unrank(requests, 0);
    return placements;
  }

 private:
  // Counts the placements below the current node, which is `share` of the whole job.
  std::uint64_t count_below(std::span<std::uint64_t> uses, double done, double share) {
    const bool is_covered = tree_.uncovered_cells() == 0;
    if (is_covered && tree_.ships_left() <= LastShips::kMaxShips)
      return last_ships_.count(tree_, uses);

    constexpr double kSmallestReported = 1e-5;
    const std::span<const BerthId> children = tree_.children();
    const double child_share = share / static_cast<double>(children.size() + 1);
    std::uint64_t total = 0;
    for (const BerthId berth : children) {
      std::uint64_t below = 0;
      if (tree_.ships_left() == 1) {
        below = tree_.completes(berth) ? 1 : 0;
      } else {
        tree_.enter(berth);
        below = count_below(uses, done, child_share);
        tree_.leave();
      }
      // No berth's uses exceed the total, so this check covers them too.
      if (__builtin_add_overflow(total, below, &total)) throw TooLarge(Limit::kCountBits);
      if (!uses.empty()) uses[berth] += below;
      if (child_share > kSmallestReported) progress_(done += child_share);
    }
    return total;
  }

  // `requests` are sorted, and all lie below the current node, whose first rank is `first`.
  void unrank(std::span<const SampleRequest> requests, std::uint64_t first) {
    if (tree_.ships_left() == 0) {
      for (const SampleRequest& request : requests) *request.berths = tree_.placed();
      return;
    }
    for (const BerthId berth : tree_.children()) {
      if (requests.empty()) return;
      tree_.enter(berth);
      const std::uint64_t end = first + count_below({}, 0, 0);
      const auto own =
          std::ranges::lower_bound(requests, end, {}, &SampleRequest::rank) - requests.begin();
      if (own > 0) unrank(requests.first(own), first);
      tree_.leave();
      requests = requests.subspan(own);
      first = end;
    }
  }

  const PlacementModel& model_;
  const Progress& progress_;
  Conflicts conflicts_;
  SearchTree tree_;
  LastShips last_ships_;
};

}  // namespace
}  // namespace seabattle::few_ships

namespace seabattle {

std::unique_ptr<Sampler> few_ships_counter(const PlacementModel& model, const Progress& progress) {
  return std::make_unique<few_ships::FewShipsCounter>(model, progress);
}

}  // namespace seabattle
