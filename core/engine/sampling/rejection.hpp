#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "engine/placement_model.hpp"

namespace seabattle::sampling {

// Draws a random berth for every ship, and starts over at a clash or an uncovered hit. Decrements
// `draws` for each berth drawn, and gives up when it reaches 0. The board is an Occupancy, which
// needs no tables, or a StampedBoard, which is faster.
template <class Board>
class RejectionSampler {
 public:
  // `hits` are the required cells, as the board numbers them.
  RejectionSampler(const PlacementModel& model, Board board, const std::vector<int>& hits)
      : model_(model), board_(std::move(board)), hits_(hits) {}

  std::optional<Placement> sample(Random& random, std::int64_t& draws) {
    while (draws > 0) {
      if (try_random_fleet(random, draws)) return model_.to_placement(berths_);
    }
    return std::nullopt;
  }

 private:
  // Not inlined: a browser optimises a wasm function only between calls.
  [[gnu::noinline]] bool try_random_fleet(Random& random, std::int64_t& draws) {
    board_.clear();
    berths_.clear();
    for (ShipTypeId type{}; type < model_.type_count(); ++type) {
      for (int ship = 0; ship < model_.fleet()[type].ships; ++ship) {
        --draws;
        const BerthId berth = model_.first_berth(type) + random.below(model_.berths_of(type));
        if (!board_.fits(berth)) return false;
        board_.push(berth);
        berths_.push_back(berth);
      }
    }
    return std::ranges::all_of(hits_, [&](int cell) { return board_.is_shadowed(cell); });
  }

  const PlacementModel& model_;
  Board board_;
  const std::vector<int>& hits_;
  std::vector<BerthId> berths_;
};

}  // namespace seabattle::sampling
