// Where ships may share a side, a group of cells may be several of them, and the cells are a fleet
// if they can be split into it. That is a placement in which every cell is sunk.
#include <algorithm>

#include "base/merge_sort.hpp"
#include "engine/engine.hpp"
#include "engine/search.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kNoShapes{
    "no-split.shapes", "These {size} {size|cell|cells} cannot be cut into the fleet’s shapes."};
constexpr MessageTemplate kNoFleet{"no-split", "The cells cannot be cut into exactly this fleet."};
constexpr MessageTemplate kTooFewCells{
    "missing-ship.cells",
    "The fleet must have {expected} {expected|cell|cells}, and only {found} "
    "{found|is|are} drawn."};
constexpr MessageTemplate kTooManyCells{
    "extra-ship.cells",
    "The fleet must have only {expected} {expected|cell|cells}, and {found} "
    "are drawn."};

// Works in the box around `cells`, which must be in reading order.
std::optional<Placement> split(std::span<const Cell> cells, const Fleet& fleet, bool any_number,
                               const Progress& progress) {
  if (cells.empty()) return fleet.empty() || any_number ? std::optional(Placement()) : std::nullopt;
  const Cell corner{cells.front().row, std::ranges::min(cells, {}, &Cell::column).column};
  Position position{Field(bounding_size(cells), kMissed), fleet, Touching::kAny};
  for (const Cell cell : cells) position.board[cell - corner] = kShip;

  auto placement = find_placement(PlacementModel(position, {.any_number = any_number}), progress);
  if (!placement) return std::nullopt;
  for (std::vector<Cell>& ship : *placement) {
    for (Cell& cell : ship) cell = cell + corner;
  }
  return placement;
}

// Whether ships of the fleet's sizes can have `cells` cells in all.
bool sizes_add_up(int cells, const Fleet& fleet) {
  std::vector<bool> reachable(cells + 1);
  reachable[0] = true;
  for (const ShipType& type : fleet) {
    for (int sum = type.shape.size(); sum <= cells; ++sum) {
      reachable[sum] = reachable[sum] || reachable[sum - type.shape.size()];
    }
  }
  return reachable[cells];
}

Validation validate_touching(const Field& drawing, const FleetRules& rules, std::size_t max_faults,
                             const Progress& progress) {
  const Ships groups(drawing);
  std::vector<Fault> faults;
  std::vector<Cell> all_cells;
  // First split each group alone, with any number of ships, to find which group is at fault.
  Placement pieces;
  std::vector<bool> misfits;
  for (int group = 0; group < groups.count(); ++group) {
    const std::vector<Cell> cells(groups.cells(group).begin(), groups.cells(group).end());
    all_cells.insert(all_cells.end(), cells.begin(), cells.end());
    const auto ships = sizes_add_up(groups.size(group), rules.fleet)
                           ? split(cells, rules.fleet, true, progress)
                           : std::nullopt;
    if (!ships) faults.push_back({Fault::Kind::kShape, kNoShapes(cells.size()), cells});
    for (const std::vector<Cell>& ship : ships.value_or(Placement{cells})) pieces.push_back(ship);
    misfits.resize(pieces.size(), !ships);
  }

  if (!rules.any_number) {
    merge_sort(all_cells);
    if (auto fault = find_wrong_cell_count(all_cells, rules.fleet)) {
      faults.push_back(std::move(*fault));
    } else if (faults.empty()) {
      auto ships = split(all_cells, rules.fleet, false, progress);
      if (!ships) faults.push_back({Fault::Kind::kShape, kNoFleet(), all_cells});
      pieces = std::move(ships).value_or(pieces);
      misfits.assign(pieces.size(), false);
    }
  }

  const std::size_t fault_count = faults.size();
  if (fault_count > max_faults)
    faults.erase(faults.begin() + std::ptrdiff_t(max_faults), faults.end());
  return {Ships(drawing.size(), pieces), misfits, faults, fault_count};
}

}  // namespace

std::optional<Fault> find_wrong_cell_count(std::span<const Cell> cells, const Fleet& fleet) {
  const int expected = cell_count(fleet);
  if (std::ssize(cells) == expected) return std::nullopt;
  if (std::ssize(cells) < expected) {
    return Fault{Fault::Kind::kMissing, kTooFewCells(expected, cells.size()), {}};
  }
  return Fault{
      Fault::Kind::kExtra, kTooManyCells(expected, cells.size()), {cells.begin(), cells.end()}};
}

Validation validate_fleet(const Field& drawing, const FleetRules& rules, std::size_t max_faults,
                          const Progress& progress) {
  if (rules.touching != Touching::kAny) return validate_field(drawing, rules, max_faults);
  return validate_touching(drawing, rules, max_faults, progress);
}

}  // namespace seabattle
