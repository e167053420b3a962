#include "puzzle/marks.hpp"

#include "text/error.hpp"

namespace seabattle::puzzle {
namespace {

constexpr MessageTemplate kMarksDoNotFit{"bad-marks",
                                         "The marks do not fit the puzzle in row {row}."};

}  // namespace

Field read_marks(const Puzzle& puzzle, const std::vector<std::string>& rows) {
  const Size size = puzzle.size();
  if (std::ssize(rows) > size.rows) throw InputError(kMarksDoNotFit(size.rows + 1));
  Field marks(size);
  for_each_cell(size, [&](Cell cell) {
    const bool is_whole = cell.row < std::ssize(rows) && std::ssize(rows[cell.row]) == size.columns;
    const char read = is_whole ? rows[cell.row][cell.column] : '\0';
    const bool is_mark = read == mark::kWater || read == mark::kShip;
    if (read != mark::kUnknown && !(is_mark && puzzle.clues[cell] == clue::kNone)) {
      throw InputError(kMarksDoNotFit(cell.row + 1));
    }
    marks[cell] = read;
  });
  return marks;
}

}  // namespace seabattle::puzzle
