#include "engine/forced_cells.hpp"

#include <algorithm>
#include <cstdlib>

namespace seabattle {
namespace {

constexpr MessageTemplate kEndAtEdge{
    "contradiction.edge", "The ship in row {row}, column {column} would run off the board."};
constexpr MessageTemplate kEndAtWater{
    "contradiction.water", "The ship in row {row}, column {column} would run into water."};
constexpr MessageTemplate kCrampedMiddle{
    "contradiction.middle",
    "The ship’s middle in row {row}, column {column} has no room either way."};
constexpr MessageTemplate kCornerClues{
    "contradiction.corner", "The ship in row {row}, column {column} touches another at a corner."};
constexpr MessageTemplate kClashingClues{
    "contradiction.shapes",
    "The ship in row {row}, column {column} does not fit with a clue near it."};

constexpr char kUndecided = '?';

}  // namespace

ForcedCells::ForcedCells(const Field& clues)
    : clues_(clues),
      state_(clues.size(), kUndecided),
      forced_by_(clues.size()),
      oriented_by_(clues.size()) {
  // The clues' own cells come first, so that a conflict names the nearest clue.
  std::vector<Cell> pieces;
  for_each_cell(clues.size(), [&](Cell cell) {
    if (clues[cell] == clue::kNone) return;
    state_[cell] = clues[cell] == clue::kWater ? kWater : kShip;
    forced_by_[cell] = cell;
    if (is_ship(cell)) pieces.push_back(cell);
  });
  for (const Cell cell : pieces) add_shape(cell);
  for (bool has_changed = true; has_changed && !conflict_;) {
    has_changed = false;
    for (const Cell cell : pieces) {
      if (clues[cell] == clue::kMiddle && !oriented_by_[cell]) has_changed |= orient_middle(cell);
    }
  }
}

std::vector<Cell> ForcedCells::clues_behind(std::vector<Cell> cells) const {
  std::vector<Cell> found;
  while (!cells.empty()) {
    const Cell cell = cells.back();
    cells.pop_back();
    if (!clues_.size().contains(cell)) continue;
    const Cell given = forced_by_[cell];
    const auto place = std::ranges::lower_bound(found, given);
    if (place != found.end() && *place == given) continue;
    found.insert(place, given);
    if (const auto neighbour = oriented_by_[given]) cells.push_back(*neighbour);
  }
  return found;
}

void ForcedCells::add_shape(Cell cell) {
  const char piece = clues_[cell];
  for (const Cell step : kCorners) force(cell + step, kWater, cell);
  if (piece == clue::kAnyPiece || piece == clue::kMiddle) return;
  for (const Cell step : kSides) {
    force(cell + step, step == clue::step_into_ship(piece) ? kShip : kWater, cell);
  }
}

bool ForcedCells::orient_middle(Cell cell) {
  const auto water_beside = [&](Cell step) -> std::optional<Cell> {
    if (is_water(cell - step)) return cell - step;
    return is_water(cell + step) ? std::optional(cell + step) : std::nullopt;
  };
  const auto in_row = water_beside({0, 1});
  const auto in_column = water_beside({1, 0});
  if (in_row && in_column) fail(kCrampedMiddle, cell, {*in_row, *in_column});
  if (in_row.has_value() == in_column.has_value()) return false;
  oriented_by_[cell] = in_row ? in_row : in_column;
  const Cell step = in_row ? Cell{1, 0} : Cell{0, 1};
  force(cell - step, kShip, cell);
  force(cell + step, kShip, cell);
  return true;
}

void ForcedCells::force(Cell cell, char state, Cell by) {
  if (!clues_.size().contains(cell)) {
    if (state == kShip) fail(kEndAtEdge, by);
  } else if (state_[cell] == kUndecided) {
    state_[cell] = state;
    forced_by_[cell] = by;
    if (state == kWater) return;
    for (const Cell step : kCorners) force(cell + step, kWater, by);
  } else if (state_[cell] != state) {
    const Cell apart = forced_by_[cell] - by;
    const bool is_corner = std::abs(apart.row) == 1 && std::abs(apart.column) == 1;
    const MessageTemplate& between_ships = is_corner ? kCornerClues : kClashingClues;
    fail(clues_[cell] == clue::kWater ? kEndAtWater : between_ships, by, {cell});
  }
}

void ForcedCells::fail(const MessageTemplate& reason, Cell clue, std::vector<Cell> others) {
  if (conflict_) return;
  others.push_back(clue);
  conflict_ = {reason(clue.row + 1, clue.column + 1), clues_behind(std::move(others))};
}

}  // namespace seabattle
