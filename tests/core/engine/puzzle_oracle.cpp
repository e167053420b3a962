#include "puzzle_oracle.hpp"

#include <algorithm>
#include <string_view>

namespace seabattle::test::puzzle_oracle {
namespace {

bool has_ship(const Field& field, Cell cell) { return field.at_or(cell, kWater) == kShip; }

bool has_ship_at_corner(const Field& field, Cell cell) {
  return std::ranges::any_of(kCorners, [&](Cell step) { return has_ship(field, cell + step); });
}

// The clue that tells all about the cell.
char shape_at(const Field& field, Cell cell) {
  if (!has_ship(field, cell)) return 'o';
  const auto [up, right, down, left] = kSides;
  const auto goes = [&](Cell step) { return has_ship(field, cell + step); };
  if (goes(left)) return goes(right) ? '+' : '>';
  if (goes(up)) return goes(down) ? '+' : 'v';
  if (goes(right)) return '<';
  return goes(down) ? '^' : '@';
}

// The sums and the fleet of a field whose ships are straight.
Puzzle puzzle_of(const Field& field) {
  const Size size = field.size();
  Puzzle puzzle{std::vector<int>(size.rows), std::vector<int>(size.columns), {}, Field(size, '.')};
  for_each_cell(size, [&](Cell cell) {
    if (!has_ship(field, cell)) return;
    ++puzzle.row_sums[cell.row];
    ++puzzle.column_sums[cell.column];
    const char shape = shape_at(field, cell);
    if (shape != '@' && shape != '<' && shape != '^') return;
    int& length = puzzle.lengths.emplace_back(0);
    for (; has_ship(field, cell); cell = cell + (shape == '<' ? Cell{0, 1} : Cell{1, 0})) ++length;
  });
  return puzzle;
}

bool solves(const Puzzle& puzzle, const Field& field) {
  bool is_right = true;
  for_each_cell(field.size(), [&](Cell cell) {
    const char given = puzzle.clues[cell];
    const bool is_ship = has_ship(field, cell);
    if (is_ship && has_ship_at_corner(field, cell)) is_right = false;
    if (given == '#' ? !is_ship : given != '.' && given != shape_at(field, cell)) is_right = false;
  });
  if (!is_right) return false;
  const Puzzle own = puzzle_of(field);
  return own.row_sums == puzzle.row_sums && own.column_sums == puzzle.column_sums &&
         std::ranges::is_permutation(own.lengths, puzzle.lengths);
}

// Decides the cells from `index` on. `left` has what is left of the sums.
std::uint64_t count_from(const Puzzle& puzzle, Puzzle& left, Field& field, int index) {
  const Size size = field.size();
  if (index == size.area()) return solves(puzzle, field) ? 1 : 0;
  const Cell cell = size.cell_at(index);
  int& row = left.row_sums[cell.row];
  int& column = left.column_sums[cell.column];
  std::uint64_t count = 0;
  if (row < size.columns - cell.column && column < size.rows - cell.row) {
    count += count_from(puzzle, left, field, index + 1);
  }
  if (row > 0 && column > 0 && !has_ship_at_corner(field, cell)) {
    field[cell] = kShip;
    --row;
    --column;
    count += count_from(puzzle, left, field, index + 1);
    ++row;
    ++column;
    field[cell] = kWater;
  }
  return count;
}

bool try_to_drop(Field& field, int length, Random& random) {
  const Cell step = random.below(2) == 0 ? Cell{0, 1} : Cell{1, 0};
  std::vector<Cell> cells{field.size().cell_at(random.below(field.size().area()))};
  while (std::ssize(cells) < length) cells.push_back(cells.back() + step);
  for (const Cell cell : cells) {
    if (!field.size().contains(cell) || has_ship(field, cell) || has_ship_at_corner(field, cell))
      return false;
    if (std::ranges::any_of(kSides, [&](Cell side) { return has_ship(field, cell + side); }))
      return false;
  }
  for (const Cell cell : cells) field[cell] = kShip;
  return true;
}

}  // namespace

std::uint64_t count_solutions(const Puzzle& puzzle) {
  Puzzle left = puzzle;
  Field field(puzzle.size(), kWater);
  return count_from(puzzle, left, field, 0);
}

bool is_solution(const Puzzle& puzzle, const Placement& ships) {
  Field field(puzzle.size(), kWater);
  std::vector<int> lengths;
  for (const std::vector<Cell>& ship : ships) {
    lengths.push_back(static_cast<int>(ship.size()));
    for (std::size_t i = 0; i < ship.size(); ++i) {
      const bool follows =
          i == 0 || ship[i] - ship[i - 1] == Cell{0, 1} || ship[i] - ship[i - 1] == Cell{1, 0};
      if (!follows || !field.size().contains(ship[i])) return false;
      field[ship[i]] = kShip;
    }
  }
  return std::ranges::is_permutation(lengths, puzzle.lengths) && solves(puzzle, field);
}

Puzzle planted_puzzle(Size size, const std::vector<int>& lengths, int clue_percent,
                      Random& random) {
  Field field(size, kWater);
  for (const int length : lengths) {
    int tries = 200;
    while (tries > 0 && !try_to_drop(field, length, random)) --tries;
  }
  Puzzle puzzle = puzzle_of(field);
  for_each_cell(size, [&](Cell cell) {
    if (random.below(100) >= clue_percent) return;
    puzzle.clues[cell] =
        has_ship(field, cell) && random.below(3) == 0 ? '#' : shape_at(field, cell);
  });
  return puzzle;
}

Puzzle transposed(const Puzzle& puzzle) {
  constexpr std::string_view kClues = ".o#@+<>^v";
  constexpr std::string_view kTurned = ".o#@+^v<>";
  Field clues({puzzle.size().columns, puzzle.size().rows});
  for_each_cell(puzzle.size(), [&](Cell cell) {
    clues[{cell.column, cell.row}] = kTurned[kClues.find(puzzle.clues[cell])];
  });
  return {puzzle.column_sums, puzzle.row_sums, puzzle.lengths, clues};
}

}  // namespace seabattle::test::puzzle_oracle
