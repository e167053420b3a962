// Exact answers for any board and any fleet; docs/engine.md explains how. Each function throws
// InputError with the code `too-large` past the memory budget.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "base/big_count.hpp"
#include "base/progress.hpp"
#include "engine/refusals.hpp"
#include "grid/heat_map.hpp"
#include "grid/position.hpp"
#include "grid/validation.hpp"

namespace seabattle {

// These three throw TooSlow, before the long work, if they foresee more than `max_seconds` of it.
BigCount count_placements(const Position& position, const Progress& progress = {},
                          double max_seconds = kNoTimeLimit);
// Only those with a ship on `cell`.
BigCount count_placements_over(const Position& position, Cell cell,
                               double max_seconds = kNoTimeLimit);
HeatMap heat_map(const Position& position, const Progress& progress = {},
                 double max_seconds = kNoTimeLimit);

// Exactly uniform and independent, and the same for a seed everywhere. Throws `impossible`.
std::vector<Placement> sample_placements(const Position& position, std::uint64_t seed, int count,
                                         const Progress& progress = {});

// Whether the kShip cells of `drawing` are the fleet. Where ships may touch along a side, this
// looks for a way to split the cells.
Validation validate_fleet(const Field& drawing, const FleetRules& rules, std::size_t max_faults,
                          const Progress& progress = {});

// The fault of a drawing whose ship cells are more or fewer than the fleet's.
std::optional<Fault> find_wrong_cell_count(std::span<const Cell> cells, const Fleet& fleet);

struct Hardest {
  int rounds = 0;
  Placement ships;
};

// A placement whose last ship sinks as late as possible. `order` holds the round in which each cell
// of the board is shot. Throws `impossible`.
Hardest hardest_placement(const Position& position, const Grid<int>& order,
                          const Progress& progress = {});

// `board` as ships and water: its own kShip cells, and the placement's.
Field draw_placement(const Field& board, const Placement& placement);

}  // namespace seabattle
