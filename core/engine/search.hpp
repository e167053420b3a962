// Finding one placement without counting them all.
#pragma once

#include <cstdint>
#include <optional>

#include "base/progress.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

struct SearchResult {
  std::optional<Placement> placement;
  // Whether the search stopped early, so that there may be a placement after all.
  bool gave_up = false;
};

// Backtracking: first cover the required cells, then place the other ships, largest first. On a
// sparse board the first attempt succeeds. Gives up after about `extra_tries` further tries.
SearchResult search_placement(const PlacementModel& model, std::int64_t extra_tries);

// The same, with an exact method if the search gives up. Throws TooLarge.
std::optional<Placement> find_placement(const PlacementModel& model, const Progress& progress);

}  // namespace seabattle
