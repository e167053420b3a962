#include "engine/frontier/frontier.hpp"

#include <algorithm>
#include <optional>

#include "engine/frontier/checkpoints.hpp"
#include "engine/frontier/forecast.hpp"
#include "engine/frontier/half_sweeps.hpp"
#include "engine/frontier/precision.hpp"
#include "engine/frontier/seed_limits.hpp"
#include "engine/frontier/unranking.hpp"

namespace seabattle::frontier {
namespace {

// Where in the progress the graph is built, and the count's length is found.
constexpr double kBuilt = 0.1;
constexpr double kMeasured = 0.2;

class FrontierCounter final : public Sampler {
 public:
  FrontierCounter(const PlacementModel& model, Budget budget, const Progress& progress,
                  double max_seconds, std::optional<SeedLimits> seed_limits)
      : model_(model),
        budget_(budget),
        progress_(progress),
        max_seconds_(max_seconds),
        seed_limits_(seed_limits),
        bound_(bits_if_independent(model)),
        graph_(build_graph(model, budget_, [this](const GraphSize& size) { watch_growth(size); })),
        layout_(graph_) {}

  BigCount count() override {
    if (!graph_.has_path()) return {};
    require_memory(Direction::kBackward, sizeof(double), 1);
    require_time(seconds_to_measure() +
                 seconds_to_sweep(size_, layout_, number_bytes_for(bound_), false));
    if (bound_ < kWordBits) return count_in_words(progress_between(kBuilt, 1));

    const auto [rough, bits] = count_roughly();
    if (bits < kDoubleBits) return rough;
    const Progress progress = progress_between(kMeasured, 1);
    if (bits < kDoubleAndWordBits)
      return BigCount::unwrap(count_in_words(progress).low_bits(), rough);
    const auto big = integer_arithmetic(bits);
    return big->read(sweep_back(*big, progress).total());
  }

  BerthCounts count_by_berth() override {
    if (!graph_.has_path()) return {{}, std::vector<BigCount>(model_.berths())};
    require_memory(Direction::kBackward, sizeof(double), 2);
    require_time(seconds_to_count_uses(bound_, plan_arrivals(sizeof(double))));
    const double bits = bound_ < kWordBits ? bound_ : count_roughly().bits;
    const Progress progress = progress_between(kMeasured, 1);
    if (bits >= kDoubleAndWordBits || may_overflow_double(model_)) {
      const auto integers = integer_arithmetic(bits);
      require_time(seconds_to_count_uses(bits, plan_arrivals(integers->bytes())));
      return count_uses(*integers, progress);
    }
    if (bits >= kWordBits) return count_uses_in_two_passes();
    if (bound_ < kWordBits && has_room_for_halves()) {
      auto counts = count_uses_by_halves(graph_, layout_, model_.berths(), progress);
      if (counts) return std::move(*counts);
    }
    return count_uses(
        *(bits < kDoubleBits ? floating_arithmetic(layout_) : word_arithmetic(layout_)), progress);
  }

  std::vector<std::vector<BerthId>> sample(Random& random, int samples) override {
    if (!graph_.has_path()) return {};
    const std::int64_t counts = layout_.total_blocks * graph_.usage.lanes;
    if (seed_limits_ && bound_ >= kWordBits) seed_limits_->check_floating_count(counts, bound_);
    require_time(seconds_to_measure());
    const double bits = bound_ < kWordBits ? bound_ : count_roughly().bits;
    if (seed_limits_) seed_limits_->check_exact_count(counts, bits);

    const auto arithmetic = integer_arithmetic(bits);
    const Reversal reversal(memory_of(Direction::kBackward, arithmetic->bytes()), budget_.left());
    require_time(seconds_to_measure() +
                 reversal.sweeps() * seconds_to_sweep(size_, layout_, arithmetic->bytes(), false));
    Unranking paths(graph_, layout_);
    const auto cross_slot = [&](const Sweep& finish, int step) {
      const SlotId slot = finish.schedule().slot_at(step);
      if (slot == 0) {
        const BigCount total = arithmetic->read(finish.total());
        if (total.is_zero()) return false;
        for (int i = 0; i < samples; ++i) paths.add_path(BigCount::random_below(total, random));
      }
      paths.cross(slot, finish);
      return true;
    };
    // With no slot there is no step, and the empty placement is the only one.
    if (graph_.end_slot() == 0) return std::vector<std::vector<BerthId>>(samples);
    reversal.run(start(Direction::kBackward, *arithmetic), cross_slot,
                 progress_between(kMeasured, 1));
    return paths.take_berths();
  }

 private:
  struct RoughCount {
    BigCount count;
    // An upper bound on log2 of the exact count.
    double bits = 0;
  };

  void watch_growth(const GraphSize& size) {
    size_ = size;
    if (seed_limits_) seed_limits_->check_graph(size);
    if (size.slots_done == 0) {
      if (!seed_limits_) memory_forecast_.emplace(model_, budget_.left());
      return;
    }
    if (memory_forecast_ && memory_forecast_->is_hopeless(size, budget_.left())) throw TooLarge();
    const double done = static_cast<double>(size.slots_done) / size.slots;
    // The sweeps take at least as long as the graph.
    if (const double seconds = 2 * seconds_to_build(size); seconds > max_seconds_)
      throw TooSlow(seconds / done);
    progress_(kBuilt * done);
  }

  [[nodiscard]] Progress progress_between(double begin, double end) const {
    return [=, this](double done) { progress_(begin + (end - begin) * done); };
  }

  [[nodiscard]] SweepMemory memory_of(Direction direction, std::size_t number_bytes) const {
    return {{&graph_, direction}, row_bytes(layout_.width, number_bytes)};
  }

  void require_memory(Direction direction, std::size_t number_bytes, int sweeps) const {
    if (sweeps * memory_of(direction, number_bytes).peak() > budget_.left()) throw TooLarge();
  }

  // `seconds` is for all but the graph.
  void require_time(double seconds) const {
    seconds += seconds_to_build(size_);
    if (seconds > max_seconds_) throw TooSlow(seconds);
  }

  [[nodiscard]] double seconds_to_measure() const {
    return bound_ < kWordBits ? 0 : seconds_to_sweep(size_, layout_, sizeof(double), false);
  }

  [[nodiscard]] double seconds_to_count_uses(double bits, const Reversal& arrivals) const {
    const std::size_t bytes = number_bytes_for(bits);
    const int passes = bits >= kWordBits && bits < kDoubleAndWordBits ? 2 : 1;
    return seconds_to_measure() +
           passes * (arrivals.sweeps() * seconds_to_sweep(size_, layout_, bytes, false) +
                     seconds_to_sweep(size_, layout_, bytes, true));
  }

  [[nodiscard]] std::unique_ptr<Arithmetic> integer_arithmetic(double bits) const {
    return bits < kWordBits ? word_arithmetic(layout_) : big_arithmetic(layout_, digits_for(bits));
  }

  [[nodiscard]] Sweep start(Direction direction, Arithmetic& arithmetic) const {
    return {graph_, layout_, arithmetic, direction};
  }

  [[nodiscard]] Sweep sweep_back(Arithmetic& arithmetic, const Progress& progress) const {
    require_memory(Direction::kBackward, arithmetic.bytes(), 1);
    Sweep finish = start(Direction::kBackward, arithmetic);
    while (finish.steps_left() > 0) {
      finish.advance();
      progress(static_cast<double>(finish.steps_done()) / finish.schedule().steps());
    }
    return finish;
  }

  [[nodiscard]] RoughCount count_roughly() const {
    const auto floating = floating_arithmetic(layout_);
    const Sweep finish = sweep_back(*floating, progress_between(kBuilt, kMeasured));
    return {floating->read(finish.total()),
            std::min(bound_, bits_of(load<double>(finish.total())))};
  }

  // Modulo 2^64.
  [[nodiscard]] BigCount count_in_words(const Progress& progress) const {
    const std::int64_t both_halves =
        memory_of(Direction::kForward, sizeof(std::uint32_t)).peak() +
        2 * memory_of(Direction::kBackward, sizeof(std::uint64_t)).peak();
    if (both_halves <= budget_.left()) {
      if (const auto total = count_by_halves(graph_, layout_, progress)) return BigCount(*total);
    }
    const auto words = word_arithmetic(layout_);
    return words->read(sweep_back(*words, progress).total());
  }

  // The ways to arrive are needed in reverse order, beside a backward sweep.
  [[nodiscard]] Reversal plan_arrivals(std::size_t number_bytes) const {
    return {memory_of(Direction::kForward, number_bytes),
            budget_.left() - memory_of(Direction::kBackward, number_bytes).peak()};
  }

  [[nodiscard]] bool has_room_for_halves() const {
    const SweepMemory narrow = memory_of(Direction::kForward, sizeof(std::uint32_t));
    return narrow.keeping(0, narrow.steps()) + narrow.peak() +
               memory_of(Direction::kForward, sizeof(double)).peak() <=
           budget_.left();
  }

  [[nodiscard]] BerthCounts count_uses(Arithmetic& arithmetic, const Progress& progress) const {
    BerthCounts counts{BigCount(1), std::vector<BigCount>(model_.berths())};
    Sweep finish = start(Direction::kBackward, arithmetic);
    const auto cross_slot = [&](const Sweep& arrive, int /*step*/) {
      if (finish.steps_done() == 0) counts.total = arithmetic.read(arrive.total());
      finish.advance_counting_uses(arrive, counts.uses);
      return true;
    };
    plan_arrivals(arithmetic.bytes())
        .run(start(Direction::kForward, arithmetic), cross_slot, progress);
    return counts;
  }

  [[nodiscard]] BerthCounts count_uses_in_two_passes() const {
    constexpr double kHalfway = (kMeasured + 1) / 2;
    BerthCounts counts =
        count_uses(*floating_arithmetic(layout_), progress_between(kMeasured, kHalfway));
    const BerthCounts wrapped =
        count_uses(*word_arithmetic(layout_), progress_between(kHalfway, 1));
    counts.total = BigCount::unwrap(wrapped.total.low_bits(), counts.total);
    for (BerthId berth{}; berth < model_.berths(); ++berth) {
      counts.uses[berth] = BigCount::unwrap(wrapped.uses[berth].low_bits(), counts.uses[berth]);
    }
    return counts;
  }

  const PlacementModel& model_;
  Budget budget_;
  const Progress& progress_;
  double max_seconds_;
  // Either of these two stops the graph early.
  std::optional<SeedLimits> seed_limits_;
  std::optional<MemoryForecast> memory_forecast_;
  // On log2 of the count.
  double bound_;
  GraphSize size_;
  Graph graph_;
  RowLayout layout_;
};

}  // namespace
}  // namespace seabattle::frontier

namespace seabattle {

std::unique_ptr<Sampler> frontier_counter(const PlacementModel& model, Budget budget,
                                          const Progress& progress, double max_seconds) {
  return std::make_unique<frontier::FrontierCounter>(model, budget, progress, max_seconds,
                                                     std::nullopt);
}

std::unique_ptr<Sampler> frontier_sampler(const PlacementModel& model, std::int64_t allowance,
                                          const Progress& progress) {
  return std::make_unique<frontier::FrontierCounter>(model, model.budget(), progress, kNoTimeLimit,
                                                     frontier::SeedLimits(model, allowance));
}

}  // namespace seabattle
