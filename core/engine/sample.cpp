// Uniform placements. Rejection sampling (draw a random berth for every ship, restart on a
// conflict) needs no count, so it works on a board of any size. If it rejects too often, an exact
// method supplies the remaining samples. Both are exactly uniform, so their mixture is too.
#include "engine/sample.hpp"

#include <algorithm>

#include "engine/engine.hpp"
#include "engine/methods.hpp"
#include "engine/occupancy.hpp"

namespace seabattle {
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

class RejectionSampler {
 public:
  RejectionSampler(const PlacementModel& model, Random& random)
      : model_(model), random_(random), ships_(model) {}

  // Decrements `draws` for each berth drawn, and gives up when it reaches 0.
  std::optional<Placement> sample(std::int64_t& draws) {
    while (draws > 0) {
      while (!ships_.berths().empty()) ships_.pop();
      if (try_random_fleet(draws)) return model_.to_placement(ships_.berths());
    }
    return std::nullopt;
  }

 private:
  bool try_random_fleet(std::int64_t& draws) {
    for (ShipTypeId type{}; type < model_.type_count(); ++type) {
      for (int ship = 0; ship < model_.fleet()[type].ships; ++ship) {
        --draws;
        const BerthId berth = model_.first_berth(type) + random_.below(model_.berths_of(type));
        if (!ships_.fits(berth)) return false;
        ships_.push(berth);
      }
    }
    return std::ranges::all_of(model_.required_cells(),
                               [&](int cell) { return ships_.is_shadowed(cell); });
  }

  const PlacementModel& model_;
  Random& random_;
  Occupancy ships_;
};

}  // namespace

std::vector<Placement> sample_placements(const Position& position, std::uint64_t seed, int count,
                                         const Progress& progress) {
  int ship_cells = 0;
  for (const auto& [shape, ships] : position.fleet) ship_cells += ships * shape.size();
  const int limit = std::min({kMaxSamples, kMaxBoardCells / position.board.size().area(),
                              std::max(kMaxShipCells / std::max(ship_cells, 1), 1)});
  if (count > limit) throw InputError(kTooMany(limit));
  const PlacementModel model(position);
  if (model.is_infeasible()) throw impossible();

  Random random(seed);
  RejectionSampler sampler(model, random);
  std::vector<Placement> samples;
  const auto wanted = [&] { return count - static_cast<int>(samples.size()); };
  for (std::int64_t draws = kInitialDraws; wanted() > 0 && draws > 0;) {
    if (auto placement = sampler.sample(draws)) samples.push_back(std::move(*placement));
  }
  if (wanted() == 0) return samples;

  try {
    with_exact_sampler(model, progress, [&](Sampler& counter) {
      for (auto& berths : counter.sample(random, wanted())) {
        samples.push_back(model.to_placement(std::move(berths)));
      }
    });
  } catch (const TooLarge&) {
    while (wanted() > 0) {
      // One success proves that a placement exists, so this loop ends.
      std::int64_t draws = kFallbackDraws;
      if (auto placement = sampler.sample(draws)) samples.push_back(std::move(*placement));
      if (samples.empty()) throw;
      if (progress) progress(static_cast<double>(samples.size()) / count);
    }
  }
  if (samples.empty()) throw impossible();
  return samples;
}

Samples draw_samples(const Position& position, const SampleOptions& options,
                     const Progress& progress) {
  return {sample_placements(position, options.seed, options.count, progress)};
}

}  // namespace seabattle
