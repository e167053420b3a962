#include "puzzle/view_edit.hpp"

#include <algorithm>

namespace seabattle::puzzle {
namespace {

char next_in_cycle(char old) {
  if (old == mark::kUnknown) return mark::kWater;
  return old == mark::kWater ? mark::kShip : mark::kUnknown;
}

// `first` is what was known of the cell where the edit began.
char mark_after(MarkEdit::Kind kind, char old, char first) {
  const auto if_unknown = [](char cell, char other) {
    return cell == mark::kUnknown ? other : cell;
  };
  switch (kind) {
    case MarkEdit::Kind::kCycle: return next_in_cycle(old);
    case MarkEdit::Kind::kCycleBack: return next_in_cycle(next_in_cycle(old));
    case MarkEdit::Kind::kWater: return mark::kWater;
    case MarkEdit::Kind::kShip: return mark::kShip;
    case MarkEdit::Kind::kClear: return mark::kUnknown;
    case MarkEdit::Kind::kDrag: return if_unknown(old, if_unknown(first, mark::kWater));
    case MarkEdit::Kind::kDragShip: return if_unknown(old, if_unknown(first, mark::kShip));
    case MarkEdit::Kind::kFill: return if_unknown(old, mark::kWater);
  }
  return old;
}

bool is_between(int value, int a, int b) {
  return std::min(a, b) <= value && value <= std::max(a, b);
}

}  // namespace

Field edited(const Puzzle& puzzle, Field marks, const MarkEdit& edit) {
  const char first = known_cells(puzzle, marks).at_or(edit.from, mark::kUnknown);
  for_each_cell(puzzle.size(), [&](Cell cell) {
    if (puzzle.clues[cell] == clue::kNone && is_between(cell.row, edit.from.row, edit.to.row) &&
        is_between(cell.column, edit.from.column, edit.to.column)) {
      marks[cell] = mark_after(edit.kind, marks[cell], first);
    }
  });
  return marks;
}

}  // namespace seabattle::puzzle
