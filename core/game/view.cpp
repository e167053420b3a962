#include "game/view.hpp"

#include <algorithm>

#include "base/merge_sort.hpp"
#include "game/placing.hpp"

namespace seabattle::game {
namespace {

std::vector<ShipView> ships_of(const HiddenFleet& fleet) {
  std::vector<ShipView> ships;
  ships.reserve(fleet.ships().size());
  for (int ship = 0; ship < std::ssize(fleet.ships()); ++ship) {
    ships.push_back({.cells = fleet.ships()[ship], .is_sunk = !fleet.is_afloat(ship)});
  }
  return ships;
}

std::vector<Cell> drawn_cells(const Shape& shape) {
  const Field drawing = draw_shape(shape);
  std::vector<Cell> cells;
  for_each_cell(drawing.size(), [&](Cell cell) {
    if (drawing[cell] == kShip) cells.push_back(cell);
  });
  return cells;
}

// Made from the fleet, so that the order tells nothing of where the ships lie.
std::vector<ShipView> targets_of(Fleet fleet, const std::vector<ShipView>& ships) {
  merge_sort(fleet, is_larger);
  std::vector<ShipView> targets;
  for (const ShipType& type : fleet) {
    const auto sunk = std::ranges::count_if(ships, [&](const ShipView& ship) {
      return ship.is_sunk && type.shape.matches(ship.cells);
    });
    for (int ship = 0; ship < type.ships; ++ship) {
      targets.push_back({.cells = drawn_cells(type.shape), .is_sunk = ship < sunk});
    }
  }
  return targets;
}

}  // namespace

View view_of(const Record& record) {
  const Match match(record);
  const Conflicts conflicts = find_conflicts(record.player, record.rules.touching);

  std::vector<ShipView> own = ships_of(match.fleet_of(Side::kPlayer));
  for (int ship = 0; ship < std::ssize(own); ++ship) {
    own[ship].is_misplaced = conflicts.is_misplaced[ship];
  }
  std::vector<ShipView> seen = ships_of(match.fleet_of(Side::kComputer));
  if (!match.is_over()) std::erase_if(seen, [](const ShipView& ship) { return !ship.is_sunk; });

  return {.turn = match.turn(),
          .is_over = match.is_over(),
          .shots = match.shots(),
          .player = {match.marks(Side::kPlayer), own},
          .computer = {match.marks(Side::kComputer), seen},
          .targets = targets_of(record.rules.fleet, seen),
          .conflict = conflicts.reason};
}

}  // namespace seabattle::game
