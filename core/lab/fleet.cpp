#include <algorithm>

#include "base/merge_sort.hpp"
#include "engine/search.hpp"
#include "formats/fleet_text.hpp"
#include "formats/position_text.hpp"
#include "grid/ships.hpp"
#include "lab/boards.hpp"
#include "scene/drawing.hpp"

namespace seabattle::lab {
namespace {

// Sunk ships that share a side can be told apart only by placing the whole fleet. Where several
// splits are possible, this gives one of them.
Placement sunk_ships(const Position& position) {
  constexpr std::int64_t kMaxSearchSteps = 100'000;
  if (position.touching == Touching::kAny) {
    if (auto ships = search_placement(PlacementModel(position), kMaxSearchSteps).placement) {
      std::erase_if(*ships, [&](const auto& ship) { return position.board[ship[0]] != kShip; });
      return *ships;
    }
  }
  const Ships groups(position.board);
  Placement ships;
  for (int group = 0; group < groups.count(); ++group) {
    ships.emplace_back(groups.cells(group).begin(), groups.cells(group).end());
  }
  return ships;
}

Fleet read_sorted_fleet(std::string text) {
  Fleet fleet = read_fleet(std::move(text));
  merge_sort(fleet, is_larger);
  return fleet;
}

std::vector<FleetEntry> entries_of(const Fleet& fleet, const Placement& sunk) {
  std::vector<FleetEntry> entries;
  for (const ShipType& type : fleet) {
    const auto lost = std::ranges::count_if(
        sunk, [&](const std::vector<Cell>& ship) { return type.shape.matches(ship); });
    entries.push_back({write_shape(type.shape), draw_field(draw_shape(type.shape)), type.ships,
                       std::max(type.ships - static_cast<int>(lost), 0)});
  }
  return entries;
}

}  // namespace

std::vector<FleetEntry> describe_fleet(std::string fleet) {
  return entries_of(read_sorted_fleet(std::move(fleet)), {});
}

std::vector<FleetEntry> describe_fleet(const Setup& setup) {
  const Fleet fleet = read_sorted_fleet(setup.fleet);
  if (setup.mode != Mode::kCount && setup.mode != Mode::kDeal) return entries_of(fleet, {});
  try {
    return entries_of(fleet, sunk_ships({read_field(setup), fleet, read_touching(setup.touching)}));
  } catch (const InputError&) {
    // The board's own error is reported by outline().
    return entries_of(fleet, {});
  }
}

}  // namespace seabattle::lab
