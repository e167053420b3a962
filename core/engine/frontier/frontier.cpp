#include "engine/frontier/frontier.hpp"

#include <cmath>

#include "engine/frontier/arithmetic.hpp"
#include "engine/frontier/paths.hpp"

namespace seabattle::frontier {
namespace {

// The share of the progress that building the graph takes.
constexpr double kBuildShare = 0.4;

Progress progress_between(double start, double end, const Progress& progress) {
  return [=, &progress](double done) { progress(start + (end - start) * done); };
}

class FrontierCounter final : public Sampler {
 public:
  FrontierCounter(const PlacementModel& model, Budget budget, const Progress& progress)
      : model_(model),
        budget_(budget),
        progress_(progress),
        graph_(build_graph(model, budget_, progress_between(0, kBuildShare, progress))) {}

  BigCount count() override {
    if (!graph_.has_path()) return {};
    return with_arithmetic<BigCount>(false, [&](auto arithmetic, Budget budget) {
      Paths paths(graph_, arithmetic);
      paths.sweep_back(false, budget, progress_between(kBuildShare, 1, progress_));
      return arithmetic.read(paths.total());
    });
  }

  BerthCounts count_by_berth() override {
    if (!graph_.has_path()) return {{}, std::vector<BigCount>(model_.berths())};
    return with_arithmetic<BerthCounts>(true, [&](auto arithmetic, Budget budget) -> BerthCounts {
      constexpr double kHalfway = (kBuildShare + 1) / 2;
      Paths paths(graph_, arithmetic);
      paths.sweep_back(true, budget, progress_between(kBuildShare, kHalfway, progress_));
      return {
          arithmetic.read(paths.total()),
          paths.sweep_forward(model_.berths(), budget, progress_between(kHalfway, 1, progress_))};
    });
  }

  std::vector<std::vector<BerthId>> sample(Random& random, int samples) override {
    using Placements = std::vector<std::vector<BerthId>>;
    if (!graph_.has_path()) return {};
    return with_arithmetic<Placements>(true, [&](auto arithmetic, Budget budget) {
      Paths paths(graph_, arithmetic);
      paths.sweep_back(true, budget, progress_between(kBuildShare, 1, progress_));
      const BigCount total = arithmetic.read(paths.total());
      Placements placements;
      while (!total.is_zero() && std::ssize(placements) < samples) {
        placements.push_back(paths.path(BigCount::random_below(total, random)));
      }
      return placements;
    });
  }

 private:
  // An upper bound on log2 of the count, which ignores conflicts between ships.
  [[nodiscard]] double bits_if_independent() const {
    if (model_.any_number()) return model_.berths();
    double bits = 0;
    for (ShipTypeId type{}; type < model_.type_count(); ++type) {
      for (int ship = 0; ship < model_.fleet()[type].ships; ++ship) {
        bits += std::log2((model_.berths_of(type) - ship) / (ship + 1.0));
      }
    }
    return bits;
  }

  // Enough bits for the count. If the bound exceeds one word, a floating-point count tightens it.
  [[nodiscard]] double bits_needed(bool keep_all) const {
    constexpr double kMargin = 0.01;
    const double bound = bits_if_independent() + kMargin;
    if (bound < 64) return bound;
    Budget budget = budget_;
    Paths approximate(graph_, WordArithmetic<double>());
    // A floating-point count of a large graph takes a second, so check first that the exact one
    // fits.
    const bool is_slow = budget.left() < kMemoryBudget / 2;
    const std::int64_t bytes =
        is_slow ? Paths(graph_, BigArithmetic::with_bits(bound)).bytes_for(keep_all)
                : approximate.bytes_for(keep_all);
    if (bytes > budget.left()) throw TooLarge();
    approximate.sweep_back(false, budget, progress_between(kBuildShare, kBuildShare, progress_));
    return std::min(bound, std::log2(*approximate.total() + 1) + kMargin);
  }

  template <class Result, class Work>
  Result with_arithmetic(bool keep_all, Work work) const {
    using Word = std::uint64_t;
    if (const double bits = bits_needed(keep_all); bits >= 64) {
      return work(BigArithmetic::with_bits(bits), budget_);
    }
    // Rows of a known length unroll into a few SIMD instructions. The classic fleets have five.
    return graph_.usage.lanes == 5 ? work(WordArithmetic<Word, 5>(), budget_)
                                   : work(WordArithmetic<Word>(), budget_);
  }

  const PlacementModel& model_;
  Budget budget_;
  const Progress& progress_;
  Graph graph_;
};

}  // namespace
}  // namespace seabattle::frontier

namespace seabattle {

std::unique_ptr<Sampler> frontier_counter(const PlacementModel& model, Budget budget,
                                          const Progress& progress) {
  return std::make_unique<frontier::FrontierCounter>(model, budget, progress);
}

}  // namespace seabattle
