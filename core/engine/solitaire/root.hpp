// A puzzle as the first node of the search.
#pragma once

#include "engine/solitaire/node.hpp"

namespace seabattle::solitaire_search {

// The cells, as rows, whose clues pass the test.
template <class Word, class Test>
Lines<Word> cells_where(const Field& clues, Test test) {
  Lines<Word> cells(0);
  for (int row = 0; row < clues.size().rows; ++row) {
    unsigned bits = 0;
    for (int column = 0; column < clues.size().columns; ++column) {
      if (test(clues[{row, column}])) bits |= 1U << column;
    }
    cells.set(row, bits);
  }
  return cells;
}

// A clue's shape only limits the berths, so the search itself knows nothing of shapes. The sums and
// the ships must fit the board.
template <class Word>
Node<Word> make_root(const Puzzle& puzzle) {
  using Bits = Lines<Word>;
  const auto allowing = [&](char piece) {
    return cells_where<Word>(puzzle.clues, [&](char given) { return clue::allows(given, piece); });
  };

  Axis<Word> rows;
  rows.open = cells_where<Word>(puzzle.clues, [](char given) { return given != clue::kWater; });
  rows.required = cells_where<Word>(puzzle.clues, clue::shows_ship);
  Axis<Word> columns{rows.open.transposed(), rows.required.transposed()};
  for (int i = 0; i < puzzle.size().rows; ++i) rows.left.set(i, puzzle.row_sums[i]);
  for (int i = 0; i < puzzle.size().columns; ++i) columns.left.set(i, puzzle.column_sums[i]);

  Node<Word> root{};
  root.board = Board<Word>(rows, columns);
  for (const int length : puzzle.lengths) root.ships.add(length);

  root.berths[1][kRows] = allowing(clue::kSingle);
  const auto add_berths = [&](int axis, Bits starts, const Bits& middles, const Bits& ends) {
    for (int length = 2; length <= root.ships.longest; ++length) {
      root.berths[length][axis] = starts & ends >> (length - 1);
      starts &= middles >> (length - 1);
    }
  };
  const Bits middles = allowing(clue::kMiddle);
  add_berths(kRows, allowing(clue::kLeftEnd), middles, allowing(clue::kRightEnd));
  add_berths(kColumns, allowing(clue::kTopEnd).transposed(), middles.transposed(),
             allowing(clue::kBottomEnd).transposed());
  return root;
}

}  // namespace seabattle::solitaire_search
