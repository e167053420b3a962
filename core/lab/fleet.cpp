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
  constexpr std::int64_t kPatience = 100'000;
  if (position.touching == Touching::kAny) {
    if (auto ships = search_placement(PlacementModel(position), kPatience).placement) {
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

}  // namespace

std::vector<FleetEntry> describe_fleet(const Setup& setup) {
  Fleet fleet = read_fleet(setup.fleet);
  merge_sort(fleet, is_larger);
  Placement sunk;
  if (setup.mode == Mode::kCount || setup.mode == Mode::kDeal) {
    try {
      sunk = sunk_ships({read_field(setup), fleet, read_touching(setup.touching)});
    } catch (const InputError&) {
      // The board's own error is reported by outline().
      sunk.clear();
    }
  }

  std::vector<FleetEntry> entries;
  for (const ShipType& type : fleet) {
    const auto lost = std::ranges::count_if(
        sunk, [&](const std::vector<Cell>& ship) { return type.shape.matches(ship); });
    entries.push_back({write_shape(type.shape), draw_field(draw_shape(type.shape)), type.ships,
                       std::max(type.ships - static_cast<int>(lost), 0)});
  }
  return entries;
}

}  // namespace seabattle::lab
