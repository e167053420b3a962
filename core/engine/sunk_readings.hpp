// Where ships may touch, a row of four sunk cells may be one ship, or two, or four. But a ship lies
// wholly on sunk cells or wholly off them, and casts no shadow. So once it is chosen which ships
// are sunk, those and the ships afloat are placed independently.
#pragma once

#include <optional>
#include <vector>

#include "engine/placement_model.hpp"

namespace seabattle {

// One way to split a fleet.
struct SunkReading {
  Fleet sunk;
  Fleet afloat;
};

// The splits of the model's fleet whose sunk ships have as many cells as the model has sunk cells
// left to cover. Those with the most ships afloat come first. Nothing if there are so many that it
// is better to count the model as a whole. `board` is that of the model's position.
std::optional<std::vector<SunkReading>> sunk_readings(const PlacementModel& model,
                                                      const Field& board);

// The ships of more than one cell, which are what a count's time depends on.
int long_ships(const Fleet& fleet);

}  // namespace seabattle
