// The contradictions of a solitaire puzzle that need no search.
#include <algorithm>
#include <array>
#include <numeric>

#include "engine/forced_cells.hpp"
#include "engine/solitaire.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kShipPastBoard{"contradiction.long-ship",
                                         "A ship of length {length} is longer than the board."};
constexpr MessageTemplate kShipPastSums{"contradiction.small-sums",
                                        "Every sum is too small for the ship of length {length}."};
constexpr MessageTemplate kRowTotal{
    "contradiction.row-total",
    "The row sums add up to {total}, but the fleet has {count} {count|cell|cells}."};
constexpr MessageTemplate kColumnTotal{
    "contradiction.column-total",
    "The column sums add up to {total}, but the fleet has {count} {count|cell|cells}."};
constexpr MessageTemplate kRowRoom{"contradiction.row-room",
                                   "Row {row} has the sum {sum}, but room for only {count}."};
constexpr MessageTemplate kColumnRoom{
    "contradiction.column-room", "Column {column} has the sum {sum}, but room for only {count}."};
constexpr MessageTemplate kRowClues{
    "contradiction.row-clues",
    "Row {row} has the sum {sum}, but the clues put {count} ship {count|cell|cells} in it."};
constexpr MessageTemplate kColumnClues{
    "contradiction.column-clues",
    "Column {column} has the sum {sum}, but the clues put {count} ship {count|cell|cells} in it."};
constexpr MessageTemplate kNoLongShip{
    "contradiction.no-long-ship",
    "The clues need a ship of length {length} or more, but the fleet has none."};
constexpr MessageTemplate kNoSuchShip{
    "contradiction.no-ship", "The clues show a ship of length {length}, but the fleet has none."};
constexpr MessageTemplate kExtraShips{
    "contradiction.extra-ships",
    "The clues show {found} {found|ship|ships} of length {length}, but the fleet has {count}."};

using Finding = std::optional<Contradiction>;

// The rows or the columns.
struct SumAxis {
  const std::vector<int>& sums;
  const std::vector<int>& crossing_sums;
  bool is_rows;

  [[nodiscard]] int lines() const { return static_cast<int>(sums.size()); }
  [[nodiscard]] int width() const { return static_cast<int>(crossing_sums.size()); }
  [[nodiscard]] Cell cell(int line, int index) const {
    return is_rows ? Cell{line, index} : Cell{index, line};
  }
  [[nodiscard]] Contradiction blame(Message message, std::vector<int> own,
                                    std::vector<Cell> cells = {},
                                    std::vector<int> crossing = {}) const {
    if (!is_rows) own.swap(crossing);
    return {std::move(message), std::move(cells), std::move(own), std::move(crossing)};
  }
  [[nodiscard]] Message no_room(int line, int room) const {
    return (is_rows ? kRowRoom : kColumnRoom)(line + 1, sums[line], room);
  }
};

Finding check_widths(const SumAxis& axis) {
  for (int line = 0; line < axis.lines(); ++line) {
    if (axis.sums[line] > axis.width()) return axis.blame(axis.no_room(line, axis.width()), {line});
  }
  return std::nullopt;
}

Finding check_total(const SumAxis& axis, int fleet_cells) {
  const int total = std::accumulate(axis.sums.begin(), axis.sums.end(), 0);
  if (total == fleet_cells) return std::nullopt;
  std::vector<int> all(axis.lines());
  std::iota(all.begin(), all.end(), 0);
  return axis.blame((axis.is_rows ? kRowTotal : kColumnTotal)(total, fleet_cells), std::move(all));
}

Finding check_line(const SumAxis& axis, int line, const ForcedCells& forced) {
  int ships = 0;
  int room = 0;
  for (int i = 0; i < axis.width(); ++i) {
    if (forced.is_ship(axis.cell(line, i))) ++ships;
    if (!forced.is_water(axis.cell(line, i)) && axis.crossing_sums[i] > 0) ++room;
  }
  const int sum = axis.sums[line];
  if (ships <= sum && sum <= room) return std::nullopt;

  std::vector<Cell> cells;
  std::vector<int> empty_lines;
  for (int i = 0; i < axis.width(); ++i) {
    const Cell cell = axis.cell(line, i);
    if (ships > sum ? forced.is_ship(cell) : forced.is_water(cell)) {
      cells.push_back(cell);
    } else if (ships <= sum && axis.crossing_sums[i] == 0) {
      empty_lines.push_back(i);
    }
  }
  Message message = ships > sum ? (axis.is_rows ? kRowClues : kColumnClues)(line + 1, sum, ships)
                                : axis.no_room(line, room);
  return axis.blame(std::move(message), {line}, forced.clues_behind(std::move(cells)),
                    std::move(empty_lines));
}

// A straight run of forced ship cells.
struct ForcedRun {
  // With the water around it, if it is whole.
  std::vector<Cell> cells;
  int length = 0;
  bool is_whole = false;
};

ForcedRun run_from(Cell first, const ForcedCells& forced) {
  const Cell step = forced.is_ship(first + Cell{1, 0}) ? Cell{1, 0} : Cell{0, 1};
  ForcedRun run;
  Cell next = first;
  for (; forced.is_ship(next); next = next + step) run.cells.push_back(next);
  run.length = static_cast<int>(run.cells.size());
  std::vector<Cell> ends{first - step, next};
  if (run.length == 1) ends.insert(ends.end(), {first - Cell{1, 0}, first + Cell{1, 0}});
  run.is_whole = std::ranges::all_of(ends, [&](Cell cell) { return forced.is_water(cell); });
  if (run.is_whole) run.cells.insert(run.cells.end(), ends.begin(), ends.end());
  return run;
}

Finding check_ships(const Puzzle& puzzle, int longest, const ForcedCells& forced) {
  std::vector<ForcedRun> whole;
  for (int index = 0; index < puzzle.size().area(); ++index) {
    const Cell cell = puzzle.size().cell_at(index);
    if (!forced.is_ship(cell)) continue;
    if (puzzle.clues[cell] == clue::kMiddle && longest < 3) return {{kNoLongShip(3), {cell}}};
    if (forced.is_ship(cell - Cell{1, 0}) || forced.is_ship(cell - Cell{0, 1})) continue;
    ForcedRun run = run_from(cell, forced);
    if (run.is_whole) {
      whole.push_back(std::move(run));
    } else if (run.length > longest) {
      return {{kNoLongShip(run.length), forced.clues_behind(run.cells)}};
    }
  }
  for (const ForcedRun& run : whole) {
    const auto found = std::ranges::count(whole, run.length, &ForcedRun::length);
    const auto in_fleet = std::ranges::count(puzzle.lengths, run.length);
    if (found <= in_fleet) continue;
    std::vector<Cell> cells;
    for (const ForcedRun& other : whole) {
      if (other.length != run.length) continue;
      cells.insert(cells.end(), other.cells.begin(), other.cells.end());
    }
    return {{in_fleet == 0 ? kNoSuchShip(run.length) : kExtraShips(found, run.length, in_fleet),
             forced.clues_behind(std::move(cells))}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Contradiction> find_contradiction(const Puzzle& puzzle) {
  const std::array axes{SumAxis{puzzle.row_sums, puzzle.column_sums, true},
                        SumAxis{puzzle.column_sums, puzzle.row_sums, false}};
  // These two checks bound the lengths and the sums, so that the totals cannot overflow.
  const int longest = puzzle.lengths.empty() ? 0 : std::ranges::max(puzzle.lengths);
  if (longest > std::max(axes[0].lines(), axes[1].lines())) return {{kShipPastBoard(longest)}};
  for (const SumAxis& axis : axes) {
    if (Finding found = check_widths(axis)) return found;
  }

  const int fleet_cells = std::accumulate(puzzle.lengths.begin(), puzzle.lengths.end(), 0);
  for (const SumAxis& axis : axes) {
    if (Finding found = check_total(axis, fleet_cells)) return found;
  }
  if (longest > std::max(std::ranges::max(puzzle.row_sums), std::ranges::max(puzzle.column_sums))) {
    return {{kShipPastSums(longest)}};
  }

  const ForcedCells forced(puzzle.clues);
  if (forced.conflict()) return forced.conflict();
  if (Finding found = check_ships(puzzle, longest, forced)) return found;
  for (const SumAxis& axis : axes) {
    for (int line = 0; line < axis.lines(); ++line) {
      if (Finding found = check_line(axis, line, forced)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace seabattle
