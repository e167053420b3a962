// Arranging a fleet before a game. A ship never leaves the board, but may be put down against
// another, as a crowded fleet could not be rearranged otherwise. find_conflicts() tells.
#pragma once

#include <optional>
#include <vector>

#include "game/rules.hpp"
#include "text/message.hpp"

namespace seabattle::game {

// The ship with its first cell at `target`, or as near to that as the board allows.
std::vector<Cell> moved_ship(Size size, std::vector<Cell> ship, Cell target);

// The ship in the next of its rotations and reflections that fits on the board. Its cell number
// `pivot` stays where it is, unless the ship would then cross the border.
std::vector<Cell> turned_ship(Size size, const std::vector<Cell>& ship, int pivot);

struct Conflicts {
  // For each ship, whether it is closer to another than the rule allows.
  std::vector<bool> is_misplaced;
  // What the closest such pair does wrong. None for a legal placement.
  std::optional<Message> reason;
};

// O(cells of all ships, squared).
Conflicts find_conflicts(const Placement& ships, Touching touching);

}  // namespace seabattle::game
