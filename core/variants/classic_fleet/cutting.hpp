// Where ships may share a side, a board is legal if its stars can be cut into the fleet. The models
// find out by backtracking: the first star in reading order must be the first cell of some ship.
#pragma once

#include "grid/validation.hpp"
#include "scene/trace.hpp"
#include "variants/rules.hpp"

namespace seabattle::variants::classic_fleet {

// Throws InputError unless the backtracking is sure to be quick.
void require_quick_cutting(const Fleet& fleet);

// For any rule of touching, and quick on any board if require_quick_cutting() holds.
Validation validate_board(const Field& board, const Rules& rules, std::size_t max_faults);

void trace_cutting(const Field& board, const Fleet& fleet, Trace& trace);

}  // namespace seabattle::variants::classic_fleet
