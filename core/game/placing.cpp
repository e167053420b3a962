#include "game/placing.hpp"

#include <algorithm>
#include <cstdlib>

namespace seabattle::game {
namespace {

constexpr MessageTemplate kShipsOverlap{"misplaced.overlap", "Ships may not overlap."};
constexpr MessageTemplate kShipsShareSide{"misplaced.side", "Ships may not touch side to side."};
constexpr MessageTemplate kShipsShareCorner{"misplaced.corner",
                                            "Ships may not touch, even at a corner."};

// The fewest side steps between two cells of the ships that the rule keeps apart: 0 for an
// overlap, 1 for a side and 2 for a corner.
std::optional<int> forbidden_distance(const std::vector<Cell>& a, const std::vector<Cell>& b,
                                      Touching touching) {
  // The steps come nearest first.
  for (const Cell step : reach_of(touching)) {
    for (const Cell cell : a) {
      if (std::ranges::find(b, cell + step) != b.end()) {
        return std::abs(step.row) + std::abs(step.column);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Cell> moved_ship(Size size, std::vector<Cell> ship, Cell target) {
  const Cell first = ship.front();
  for (const Cell cell : ship) {
    const Cell step = cell - first;
    target.row = std::clamp(target.row, -step.row, size.rows - 1 - step.row);
    target.column = std::clamp(target.column, -step.column, size.columns - 1 - step.column);
  }
  for (Cell& cell : ship) cell = cell - first + target;
  return ship;
}

std::vector<Cell> turned_ship(Size size, const std::vector<Cell>& ship, int pivot) {
  std::vector<Outline> outlines = Shape(ship).outlines();
  std::erase_if(outlines, [&](const Outline& outline) {
    const Size box = bounding_size(outline);
    return box.rows > size.rows || box.columns > size.columns;
  });
  Outline present = ship;
  for (Cell& cell : present) cell = cell - ship.front();
  const auto after = std::ranges::find(outlines, present) + 1;
  const Outline& next = after == outlines.end() ? outlines.front() : *after;
  return moved_ship(size, next, ship.at(pivot) - next[pivot]);
}

Conflicts find_conflicts(const Placement& ships, Touching touching) {
  Conflicts conflicts{std::vector<bool>(ships.size()), std::nullopt};
  std::optional<int> closest;
  for (int a = 0; a < std::ssize(ships); ++a) {
    for (int b = 0; b < a; ++b) {
      const std::optional<int> distance = forbidden_distance(ships[a], ships[b], touching);
      if (!distance) continue;
      conflicts.is_misplaced[a] = conflicts.is_misplaced[b] = true;
      closest = std::min(closest.value_or(*distance), *distance);
    }
  }
  if (closest == 0) conflicts.reason = kShipsOverlap();
  if (closest == 1) conflicts.reason = kShipsShareSide();
  if (closest == 2) conflicts.reason = kShipsShareCorner();
  return conflicts;
}

}  // namespace seabattle::game
