#include "puzzle/deduction/knowledge.hpp"

#include <algorithm>

namespace seabattle::puzzle {
namespace {

ShapedClue shaped_clue(Cell cell, char piece) {
  const CellSet own(cell);
  if (piece == clue::kMiddle) return {cell, piece, cell, {}};
  if (piece == clue::kSingle) return {cell, piece, cell, own.border()};
  const Cell step = clue::step_into_ship(piece);
  return {cell, piece, cell + step, own.border() - own.shifted(step)};
}

}  // namespace

Givens::Givens(const Puzzle& puzzle)
    : size(puzzle.size()), sums{puzzle.row_sums, puzzle.column_sums} {
  for (const int direction : {0, 1}) {
    line_cells[direction].resize(sums[direction].size());
    for (int i = 0; i < std::ssize(sums[direction]); ++i) lines.push_back({direction, i});
  }
  for (const int length : puzzle.lengths) ++fleet[std::min(length, kMaxPuzzleSide + 1)];

  for_each_cell(size, [&](Cell cell) {
    const char given = puzzle.clues[cell];
    board.insert(cell);
    line_cells[0][cell.row].insert(cell);
    line_cells[1][cell.column].insert(cell);
    if (given == clue::kWater) {
      water.insert(cell);
    } else if (given != clue::kNone) {
      ships.insert(cell);
      if (given != clue::kAnyPiece) shaped.push_back(shaped_clue(cell, given));
    }
    if (clue::allows(given, clue::kSingle)) may_be_single.insert(cell);
    if (clue::allows(given, clue::kMiddle)) may_be_middle.insert(cell);
    if (clue::allows(given, clue::kLeftEnd)) may_be_first[0].insert(cell);
    if (clue::allows(given, clue::kTopEnd)) may_be_first[1].insert(cell);
    if (clue::allows(given, clue::kRightEnd)) may_be_last[0].insert(cell);
    if (clue::allows(given, clue::kBottomEnd)) may_be_last[1].insert(cell);
  });
}

Knowledge::Knowledge(const Givens& givens) : givens_(&givens), unknown_(givens.board) {
  for (const Line line : givens.lines) {
    needed_[line.direction][line.index] = givens.sum_of(line);
    unknown_in_[line.direction][line.index] = givens.cells_of(line).size();
  }
  settle(givens.ships, givens.water);
}

void Knowledge::settle(const CellSet& ships, const CellSet& water) {
  ships_ |= ships;
  unknown_ -= ships | water;
  ships.for_each([&](Cell cell) {
    --needed_[0][cell.row];
    --needed_[1][cell.column];
  });
  (ships | water).for_each([&](Cell cell) {
    --unknown_in_[0][cell.row];
    --unknown_in_[1][cell.column];
  });
}

void Knowledge::settle(Cell cell, bool is_ship) {
  settle(is_ship ? CellSet(cell) : CellSet(), is_ship ? CellSet() : CellSet(cell));
}

}  // namespace seabattle::puzzle
