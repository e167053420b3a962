#include "engine/frontier/frontier.hpp"

#include <cmath>

#include "engine/frontier/arithmetic.hpp"
#include "engine/frontier/paths.hpp"

namespace seabattle::frontier {
namespace {

// The share of the progress that building the graph takes.
constexpr double kBuilt = 0.4;

Progress between(double start, double end, const Progress& progress) {
  return [=, &progress](double done) { progress(start + (end - start) * done); };
}

class FrontierCounter final : public Counter {
 public:
  FrontierCounter(const PlacementModel& model, Budget budget, const Progress& progress)
      : model_(model),
        budget_(budget),
        progress_(progress),
        graph_(build_graph(model, budget_, between(0, kBuilt, progress))) {}

  BigCount count() override {
    if (!graph_.has_path()) return {};
    return with_arithmetic<BigCount>(false, [&](auto arithmetic, Budget budget) {
      Paths paths(graph_, arithmetic);
      paths.sweep_back(false, budget, between(kBuilt, 1, progress_));
      return arithmetic.read(paths.total());
    });
  }

  BerthCounts count_by_berth() override {
    if (!graph_.has_path()) return {{}, std::vector<BigCount>(model_.berths())};
    return with_arithmetic<BerthCounts>(true, [&](auto arithmetic, Budget budget) -> BerthCounts {
      constexpr double kTurn = (kBuilt + 1) / 2;
      Paths paths(graph_, arithmetic);
      paths.sweep_back(true, budget, between(kBuilt, kTurn, progress_));
      return {arithmetic.read(paths.total()),
              paths.sweep_forward(model_.berths(), budget, between(kTurn, 1, progress_))};
    });
  }

  std::vector<std::vector<int>> sample(Random& random, int samples) override {
    using Placements = std::vector<std::vector<int>>;
    if (!graph_.has_path()) return {};
    return with_arithmetic<Placements>(true, [&](auto arithmetic, Budget budget) {
      Paths paths(graph_, arithmetic);
      paths.sweep_back(true, budget, between(kBuilt, 1, progress_));
      const BigCount total = arithmetic.read(paths.total());
      Placements placements;
      while (!total.is_zero() && std::ssize(placements) < samples) {
        placements.push_back(paths.path(BigCount::random_below(total, random)));
      }
      return placements;
    });
  }

 private:
  // A bound on log2 of the count: as if no two ships were ever in each other's way.
  [[nodiscard]] double bits_if_independent() const {
    if (model_.any_number()) return model_.berths();
    double bits = 0;
    for (int type = 0; type < model_.type_count(); ++type) {
      for (int ship = 0; ship < model_.fleet()[type].ships; ++ship) {
        bits += std::log2((model_.berths_of(type) - ship) / (ship + 1.0));
      }
    }
    return bits;
  }

  // Enough bits for the count. Where the bound is past one word, a rough count may show that one
  // word will do after all, or at least fewer.
  [[nodiscard]] double bits_needed(bool keep_all) const {
    constexpr double kMargin = 0.01;
    const double bound = bits_if_independent() + kMargin;
    if (bound < 64) return bound;
    Budget budget = budget_;
    Paths rough(graph_, Plain<double>());
    // A rough count of a large graph takes a second, which is too long to wait for a refusal.
    const bool is_slow = budget.left() < kMemoryBudget / 2;
    const std::int64_t bytes = is_slow ? Paths(graph_, Long::with_bits(bound)).bytes_for(keep_all)
                                       : rough.bytes_for(keep_all);
    if (bytes > budget.left()) throw TooLarge();
    rough.sweep_back(false, budget, between(kBuilt, kBuilt, progress_));
    return std::min(bound, std::log2(*rough.total() + 1) + kMargin);
  }

  template <class Result, class Work>
  Result with_arithmetic(bool keep_all, Work work) const {
    using Word = std::uint64_t;
    if (const double bits = bits_needed(keep_all); bits >= 64) {
      return work(Long::with_bits(bits), budget_);
    }
    // Rows of a known length unroll into a few SIMD instructions. The classic fleets have five.
    return graph_.usage.lanes == 5 ? work(Plain<Word, 5>(), budget_) : work(Plain<Word>(), budget_);
  }

  const PlacementModel& model_;
  Budget budget_;
  const Progress& progress_;
  Graph graph_;
};

}  // namespace
}  // namespace seabattle::frontier

namespace seabattle {

std::unique_ptr<Counter> frontier_counter(const PlacementModel& model, Budget budget,
                                          const Progress& progress) {
  return std::make_unique<frontier::FrontierCounter>(model, budget, progress);
}

}  // namespace seabattle
