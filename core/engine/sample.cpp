// Uniform placements. Throwing every ship at random and starting over on any clash is exactly
// uniform and needs no count, so it works on a board of any size. Where throws rarely land, an
// exact method deals the rest. Which way a sample came says nothing of what it is, so mixing the
// two keeps it uniform.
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

// Ships to throw before an exact method is asked, and for each sample if none will do.
constexpr std::int64_t kFirstThrows = 400'000;
constexpr std::int64_t kLastThrows = 10'000'000;

class Thrower {
 public:
  Thrower(const PlacementModel& model, Random& random)
      : model_(model), random_(random), ships_(model) {}

  // Takes one from `throws` for each ship thrown, and gives up when they run out.
  std::optional<Placement> land(std::int64_t& throws) {
    while (throws > 0) {
      while (!ships_.berths().empty()) ships_.pop();
      if (throw_fleet(throws)) return model_.to_placement(ships_.berths());
    }
    return std::nullopt;
  }

 private:
  bool throw_fleet(std::int64_t& throws) {
    for (int type = 0; type < model_.type_count(); ++type) {
      for (int ship = 0; ship < model_.fleet()[type].ships; ++ship) {
        --throws;
        const int berth = model_.first_berth(type) + random_.below(model_.berths_of(type));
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
  Thrower thrower(model, random);
  std::vector<Placement> samples;
  const auto wanted = [&] { return count - static_cast<int>(samples.size()); };
  for (std::int64_t throws = kFirstThrows; wanted() > 0 && throws > 0;) {
    if (auto placement = thrower.land(throws)) samples.push_back(std::move(*placement));
  }
  if (wanted() == 0) return samples;

  try {
    with_exact_counter(model, progress, [&](Counter& counter) {
      for (auto& berths : counter.sample(random, wanted())) {
        samples.push_back(model.to_placement(std::move(berths)));
      }
    });
  } catch (const TooLarge&) {
    while (wanted() > 0) {
      // Once one has landed, more are sure to.
      std::int64_t throws = kLastThrows;
      if (auto placement = thrower.land(throws)) samples.push_back(std::move(*placement));
      if (samples.empty()) throw;
      if (progress) progress(static_cast<double>(samples.size()) / count);
    }
  }
  if (samples.empty()) throw impossible();
  return samples;
}

}  // namespace seabattle
