#include "lab/marking.hpp"

#include <algorithm>
#include <utility>

#include "base/merge_sort.hpp"
#include "engine/engine.hpp"
#include "engine/search.hpp"
#include "grid/ships.hpp"

namespace seabattle::lab {
namespace {

// Nobody would choose among more, and each costs a search.
constexpr std::size_t kMaxCandidates = 100;
constexpr std::int64_t kCandidateSearchSteps = 20'000;
constexpr double kCandidateCountSeconds = 0.1;

// The cells of `board` that hold `mark`, and `extra`, as the ships of a field.
Field field_of(const Field& board, char mark, std::span<const Cell> extra) {
  Field field(board.size(), kWater);
  for_each_cell(board.size(), [&](Cell cell) {
    if (board[cell] == mark) field[cell] = kShip;
  });
  for (const Cell cell : extra) field[cell] = kShip;
  return field;
}

// The side-connected groups of `field` that hold any of `cells`.
std::vector<Cell> groups_through(const Field& field, std::span<const Cell> cells) {
  const Ships groups(field);
  std::vector<bool> is_taken(groups.count());
  std::vector<Cell> found;
  for (const Cell cell : cells) {
    const int group = groups.at(cell);
    if (is_taken[group]) continue;
    is_taken[group] = true;
    found.insert(found.end(), groups.cells(group).begin(), groups.cells(group).end());
  }
  return found;
}

// The ships of the fleet's shapes that lie on ship cells of `field` and cover all of `cells`.
Placement ships_through(const Field& field, std::span<const Cell> cells, Fleet fleet) {
  merge_sort(fleet, is_larger);
  Placement ships;
  for (const ShipType& type : fleet) {
    for (const Outline& outline : type.shape.outlines()) {
      for (const Cell anchor : outline) {
        const Cell first = cells.front() - anchor;
        const auto is_on_field = [&](Cell step) {
          return field.at_or(first + step, kWater) == kShip;
        };
        const auto is_covered = [&](Cell cell) {
          return std::ranges::binary_search(outline, cell - first);
        };
        if (!std::ranges::all_of(outline, is_on_field) || !std::ranges::all_of(cells, is_covered)) {
          continue;
        }
        std::vector<Cell>& ship = ships.emplace_back();
        for (const Cell step : outline) ship.push_back(first + step);
        if (ships.size() == kMaxCandidates) return ships;
      }
    }
  }
  return ships;
}

// Whether it is proved that the other ships cannot agree with the rest of the board. They may touch
// `ship`, so to them its cells are just water.
bool is_ruled_out(Position position, std::span<const Cell> ship) {
  for (const Cell cell : ship) position.board[cell] = kMissed;
  for (ShipType& type : position.fleet) type.ships -= type.shape.matches(ship) ? 1 : 0;
  std::erase_if(position.fleet, [](const ShipType& type) { return type.ships == 0; });
  try {
    const SearchResult search = search_placement(PlacementModel(position), kCandidateSearchSteps);
    if (!search.gave_up) return !search.placement;
    return count_placements(position, {}, kCandidateCountSeconds).is_zero();
  } catch (const InputError&) {
    // Too large or too slow to tell.
    return false;
  }
}

Placement candidate_ships(const Position& position, const Field& field,
                          std::span<const Cell> cells) {
  Placement ships = ships_through(field, cells, position.fleet);
  if (ships.size() < 2) return ships;
  Placement possible = ships;
  std::erase_if(possible, [&](const auto& ship) { return is_ruled_out(position, ship); });
  // If none is possible, a mistake lies elsewhere on the board, and any of them may be meant.
  return possible.empty() ? ships : possible;
}

}  // namespace

std::vector<Marking> mark_cells(const Position& position, std::span<const Cell> cells, char mark) {
  const Field& board = position.board;
  const bool sinks = mark == kShip;
  std::vector<Cell> marked;
  // The cells that sink, or are no longer sunk.
  std::vector<Cell> changed;
  for (const Cell cell : cells) {
    if (!board.size().contains(cell)) continue;
    marked.push_back(cell);
    if ((board[cell] == kShip) != sinks) changed.push_back(cell);
  }
  const auto board_with = [&](std::span<const Cell> ship) {
    Field result = board;
    for (const Cell cell : ship) result[cell] = sinks ? kShip : kWounded;
    for (const Cell cell : marked) result[cell] = mark;
    return result;
  };
  if (changed.empty()) return {{{}, board_with({})}};

  const Field field = field_of(board, sinks ? kWounded : kShip, changed);
  if (position.touching != Touching::kAny) {
    return {{{}, board_with(groups_through(field, changed))}};
  }
  std::vector<Marking> markings;
  for (const std::vector<Cell>& ship : candidate_ships(position, field, changed)) {
    markings.push_back({ship, board_with(ship)});
  }
  // No one ship fits, as when a stroke crosses several.
  if (markings.empty()) return {{{}, board_with({})}};
  return markings;
}

}  // namespace seabattle::lab
