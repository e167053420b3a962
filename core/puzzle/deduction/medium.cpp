#include "puzzle/deduction/rules.hpp"

namespace seabattle::puzzle {
namespace {

Evidence evidence_of(const Segment& run) {
  return {.cells = run.cells(), .cell = run.first, .length = run.length};
}

std::optional<Deduction> longest_ship(const Knowledge& known, const Places& places) {
  for (const Segment& run : places.unfinished()) {
    if (run.length != places.longest_left()) continue;
    const CellSet water = run.cells().border() & known.unknown();
    return Deduction{Deduction::Kind::kLongestShip, {}, water, evidence_of(run)};
  }
  return std::nullopt;
}

std::optional<Deduction> growing_ship(const Knowledge& known, const Places& places) {
  for (const Segment& run : places.unfinished()) {
    if (places.ships_left(run.length) > 0) continue;
    const CellSet exits = run.cells().sides() & known.unknown();
    if (exits.size() != 1) continue;
    return Deduction{Deduction::Kind::kGrowingShip, exits, {}, evidence_of(run)};
  }
  return std::nullopt;
}

std::optional<Deduction> only_places(const Knowledge& known, const Places& places) {
  for (int length = places.longest_left(); length > 0; --length) {
    if (places.ships_left(length) <= 0 || places.count(length) != places.ships_left(length)) {
      continue;
    }
    const CellSet ships = places.cells(length);
    return Deduction{Deduction::Kind::kOnlyPlaces,
                     ships & known.unknown(),
                     ships.border() & known.unknown(),
                     {.cells = ships & known.ships(), .cell = ships.first(), .length = length}};
  }
  return std::nullopt;
}

std::optional<Deduction> no_ship_fits(const Knowledge& known, const Places& places) {
  const CellSet water = known.unknown() - places.cells();
  if (water.empty()) return std::nullopt;
  return Deduction{Deduction::Kind::kNoShipFits, {}, water, {}};
}

// A line with one unknown cell to spare has a ship in at least one of any two of them.
std::optional<Deduction> shared_corners(const Knowledge& known, const Places& /*places*/) {
  for (const Line line : known.givens().lines) {
    if (known.needed_in(line) == 0 || known.unknown_in(line) != known.needed_in(line) + 1) continue;
    const Cell step = kAlong[line.direction];
    const Cell across = kAlong[1 - line.direction];
    const CellSet rest = known.givens().cells_of(line) & known.unknown();
    const CellSet between = rest.shifted(step) & rest.shifted(Cell{} - step);
    const CellSet useful = between & known.unknown().beside(across);
    if (useful.empty()) continue;
    const CellSet middle(useful.first());
    return Deduction{Deduction::Kind::kSharedCorners,
                     {},
                     middle.beside(across) & known.unknown(),
                     {.cells = middle.beside(step), .line = line}};
  }
  return std::nullopt;
}

std::optional<Deduction> common_cells(const Knowledge& known, const Places& places) {
  for (int length = places.longest_left(); length > 0; --length) {
    if (places.ships_left(length) != 1 || places.count(length) == 0) continue;
    CellSet ships = known.unknown();
    CellSet water = known.unknown();
    places.for_each(length, [&](const Segment& place) {
      if (ships.empty() && water.empty()) return;
      const CellSet cells = place.cells();
      ships &= cells;
      water &= cells.border();
    });
    if (ships.empty() && water.empty()) continue;
    return Deduction{Deduction::Kind::kCommonCells,
                     ships,
                     ships.empty() ? water : CellSet(),
                     {.cells = places.cells(length) - ships, .length = length}};
  }
  return std::nullopt;
}

// The unknown cells of every place that covers `cell`.
CellSet cells_of_every_cover(const Knowledge& known, const Places& places, Cell cell) {
  CellSet common = known.unknown();
  for (int length = 1; length <= places.longest_left(); ++length) {
    for (const int direction : {0, 1}) {
      Segment place{cell, direction, length};
      for (int i = 0; i < length && known.givens().size.contains(place.first); ++i) {
        if (places.contains(place)) common &= place.cells();
        place.first = place.first - kAlong[direction];
      }
    }
    if (common.empty()) break;
  }
  return common;
}

std::optional<Deduction> every_extension(const Knowledge& known, const Places& places) {
  for (const Segment& run : places.unfinished()) {
    if (!places.cells().contains(run.first)) continue;
    const CellSet ships = cells_of_every_cover(known, places, run.first);
    if (!ships.empty())
      return Deduction{Deduction::Kind::kEveryExtension, ships, {}, evidence_of(run)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Deduction> find_medium_deduction(const Knowledge& known, const Places& places) {
  for (const auto rule : {longest_ship, growing_ship, only_places, no_ship_fits, shared_corners,
                          common_cells, every_extension}) {
    if (auto found = rule(known, places)) return found;
  }
  return std::nullopt;
}

std::optional<Conflict> find_fleet_conflict(const Knowledge& known, const Places& places) {
  for (const Segment& ship : places.finished()) {
    if (places.ships_left(ship.length) >= 0) continue;
    Evidence evidence = evidence_of(ship);
    if (known.givens().fleet[ship.length] == 0)
      return Conflict{Conflict::Kind::kUnlistedShip, evidence};
    for (const Segment& other : places.finished()) {
      if (other.length == ship.length) evidence.cells |= other.cells();
    }
    return Conflict{Conflict::Kind::kExtraShip, evidence};
  }
  for (const Segment& run : places.unfinished()) {
    if (run.length > places.longest_left())
      return Conflict{Conflict::Kind::kTooLong, evidence_of(run)};
    if (!places.cells().contains(run.first))
      return Conflict{Conflict::Kind::kNoShipFits, evidence_of(run)};
  }
  for (int length = places.longest_left(); length > 0; --length) {
    if (places.count(length) >= places.ships_left(length)) continue;
    return Conflict{Conflict::Kind::kNoRoom,
                    {.cells = places.cells(length) & known.ships(), .length = length}};
  }
  return std::nullopt;
}

}  // namespace seabattle::puzzle
