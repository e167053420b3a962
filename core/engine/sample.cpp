// Runs the samplers in turn, until one succeeds. Links and tests store seeds, so a sampler's place
// in this order and its use of random numbers must not change.
#include "engine/sample.hpp"

#include <algorithm>

#include "engine/engine.hpp"
#include "engine/frontier/frontier.hpp"
#include "engine/methods.hpp"
#include "engine/occupancy.hpp"
#include "engine/sampling/approximate.hpp"
#include "engine/sampling/fleet_sampler.hpp"
#include "engine/sampling/rejection.hpp"
#include "engine/search.hpp"

namespace seabattle {
namespace sampling {
namespace {

constexpr MessageTemplate kTooMany{
    "too-large.samples", "So many samples would not fit in memory. Ask for at most {limit}."};

// For all the samples together.
constexpr int kMaxBoardCells = 32'000'000;
constexpr int kMaxShipCells = 1'000'000;
constexpr int kMaxSamples = 200'000;

// Berths to draw before trying an exact method, and between progress reports if that fails too.
constexpr std::int64_t kInitialDraws = 400'000;
constexpr std::int64_t kFallbackDraws = 10'000'000;

// In about nanoseconds. Approximate samples are preferred, where allowed, past the last three.
constexpr double kMaxWorkPerSample = 2e9;
constexpr double kSlowWorkPerSample = 4e8;
constexpr double kSlowWorkPerCall = 5e9;
constexpr double kChainWorkPerShip = 3e5;

// On a wider board, a fleet too crowded for divide and conquer has too many frontiers.
constexpr int kMaxCheckpointWidth = 11;

// To tell an impossible position from one that is too large.
constexpr std::int64_t kProofTries = 300'000;

void check_count(const Position& position, int count) {
  int ship_cells = 0;
  for (const auto& [shape, ships] : position.fleet) ship_cells += ships * shape.size();
  const int limit = std::min({kMaxSamples, kMaxBoardCells / position.board.size().area(),
                              std::max(kMaxShipCells / std::max(ship_cells, 1), 1)});
  if (count > limit) throw InputError(kTooMany(limit));
}

class Stages {
 public:
  Stages(const Position& position, const SampleOptions& options, const Progress& progress)
      : model_(position),
        touching_(position.touching),
        options_(options),
        progress_(progress),
        random_(options.seed) {}

  Samples run() {
    if (model_.is_infeasible()) throw impossible();
    RejectionSampler plain(model_, Occupancy(model_), model_.required_cells());
    for (std::int64_t draws = kInitialDraws; wanted() > 0 && draws > 0;) {
      if (auto placement = plain.sample(random_, draws)) samples_.push_back(std::move(*placement));
    }
    if (wanted() == 0) return {std::move(samples_)};

    try {
      unrank();
    } catch (const TooLarge&) {
      const std::optional<BerthTable> table = make_table();
      if (!table) {
        if (!reject_to_the_end(plain)) throw;
        return {std::move(samples_)};
      }
      RejectionSampler fast(model_, StampedBoard(*table), table->hits());
      if (reject_to_the_end(fast) || divide_and_conquer(*table)) return {std::move(samples_)};
      if (options_.approximate) return approximate(*table);
      const SearchResult search = search_placement(model_, kProofTries);
      if (!search.placement && !search.gave_up) throw impossible();
      if (!is_narrow()) throw;
      unrank_from_checkpoints();
    }
    if (samples_.empty()) throw impossible();
    return {std::move(samples_)};
  }

 private:
  [[nodiscard]] int wanted() const { return options_.count - static_cast<int>(samples_.size()); }

  void report() const { progress_(static_cast<double>(samples_.size()) / options_.count); }

  void add(std::vector<std::vector<BerthId>> placements) {
    for (auto& berths : placements) samples_.push_back(model_.to_placement(std::move(berths)));
  }

  void unrank() { add(sample_by_rank(model_, random_, wanted(), progress_)); }

  [[nodiscard]] std::optional<BerthTable> make_table() const {
    try {
      return BerthTable(model_, touching_);
    } catch (const TooLarge&) {
      return std::nullopt;
    }
  }

  // Returns false if there is still no sample after the first round of draws.
  template <class Board>
  bool reject_to_the_end(RejectionSampler<Board>& sampler) {
    // One success proves that a placement exists, so this loop ends.
    while (wanted() > 0) {
      std::int64_t draws = kFallbackDraws;
      if (auto placement = sampler.sample(random_, draws))
        samples_.push_back(std::move(*placement));
      if (samples_.empty()) return false;
      report();
    }
    return true;
  }

  // Returns false, with no sample drawn, if the forecast is too long.
  bool divide_and_conquer(const BerthTable& table) {
    const auto [sampler, work] = plan_sampling(table);
    const double slow_work = std::min(
        kSlowWorkPerSample, kSlowWorkPerCall / options_.count + kChainWorkPerShip * model_.ships());
    if (work > (options_.approximate ? slow_work : kMaxWorkPerSample)) return false;
    while (wanted() > 0) {
      samples_.push_back(model_.to_placement(sampler->sample(random_)));
      report();
    }
    return true;
  }

  [[nodiscard]] bool is_narrow() const {
    return std::min(model_.size().rows, model_.size().columns) <= kMaxCheckpointWidth;
  }

  // Slower than `unrank`, but fits in memory wherever the count does.
  void unrank_from_checkpoints() {
    add(frontier_counter(model_, model_.budget(), progress_)->sample(random_, wanted()));
  }

  Samples approximate(const BerthTable& table) {
    samples_ = sample_approximately(table, random_, options_.count, progress_);
    if (!samples_.empty()) return {std::move(samples_), false};
    if (!is_narrow()) throw not_found();
    try {
      unrank_from_checkpoints();
    } catch (const TooLarge&) {
      throw not_found();
    }
    if (samples_.empty()) throw impossible();
    return {std::move(samples_)};
  }

  const PlacementModel model_;
  Touching touching_;
  SampleOptions options_;
  const Progress& progress_;
  Random random_;
  std::vector<Placement> samples_;
};

}  // namespace
}  // namespace sampling

Samples draw_samples(const Position& position, const SampleOptions& options,
                     const Progress& progress) {
  sampling::check_count(position, options.count);
  return sampling::Stages(position, options, monotonic(progress)).run();
}

std::vector<Placement> sample_placements(const Position& position, std::uint64_t seed, int count,
                                         const Progress& progress) {
  return draw_samples(position, {seed, count}, progress).placements;
}

}  // namespace seabattle
