#pragma once

#include <string>
#include <utility>

#include "formats/field_text.hpp"
#include "grid/random_fields.hpp"
#include "judge/test_set.hpp"
#include "problems/classic_fleet/solution.hpp"
#include "problems/common/validation.hpp"

namespace seabattle::classic_fleet {

inline constexpr int kMaxBoards = 10;

inline std::string write_boards(const Fields& boards) {
  std::string text = std::to_string(boards.size());
  for (const Field& board : boards) text += '\n' + write_rows(board, ".", "0");
  return text;
}

// A board from its first rows, each of which may stop at its last star.
inline Field board_of(std::string_view rows) {
  Field board(kBoard, kWater);
  Cell cell;
  for (const char symbol : rows) {
    if (symbol == kShip) board[cell] = kShip;
    cell = symbol == '/' ? Cell{cell.row + 1, 0} : cell + Cell{0, 1};
  }
  return board;
}

// Half are legal. The others may touch at corners, have a ship exchanged, or a cell changed.
inline Field random_board(Random& random) {
  const int flaw = random.below(6);
  Fleet fleet = russian_fleet();
  if (flaw == 0) {
    --fleet[random.below(4)].ships;
    ++fleet[random.below(4)].ships;
  }
  Field board =
      place_fleet(kBoard, fleet, flaw == 1 ? Touching::kCorners : Touching::kNone, random);
  if (flaw == 2) {
    char& cell = board[kBoard.cell_at(random.below(kBoard.area()))];
    cell = cell == kShip ? kWater : kShip;
  }
  return board;
}

inline void add_cases(TestSet& set) {
  const auto text = [](std::string_view first, std::string_view second) {
    return write_boards({board_of(first), board_of(second)});
  };
  // Contact at either corner.
  set.tricky(
      text("****.***//***.**.**//**.*.*.*/........*", "****.***//***.**.**//**.*.*..*/.......*"));
  // A bent ship, and a square one.
  set.tricky(text("****.***//**..**.**/*//**.*.*.*.*", "**.***.***/**//**.**.**//*.*.*.*"));
  // Ten ships of twenty cells in all, but the wrong ones.
  set.tricky(text("****.****//**.**.**//**.*.*.*.*", "*****.***//**.**.**//**.*.*.*.*"));
  // Legal, with ships on all four borders.
  set.tricky(text("****...***//*........*/*........*/*//.........*/.........*/...*.*/*..*...*.*",
                  "*.*.*.**.*/*.*.*/*.*.*.**/*/......**///*//*........*"));
  // A ship too many, and a ship too few, of each size.
  set.edge(text("****.***//***.**.**//**.*.*.*.*//*", "****.***//***.**.**//**.*.*.*"));
  set.edge(text("****.***//***.**.**//**.*.*.*.*//**", "****.***//***.**//**.*.*.*.*"));
  set.edge(text("****.***//***.**.**//**.*.*.*.*//***", "****//***.**.**//**.*.*.*.*"));
  set.edge(text("****.***//***.**.**//**.*.*.*.*//****", "***//***.**.**//**.*.*.*.*"));
  // The whole fleet, and a long ship beside it.
  set.edge(text("****.***//***.**.**//**.*.*.*.*//*****",
                "****.***//***.**.**//**.*.*.*.*//**********"));
  // A T and a zigzag of four cells.
  set.edge(text("***.***/.*/...***.**//**.**//*.*.*.*", "**..***/.**/....***.**//**.**//*.*.*.*"));
  // Nothing may be left over from the board before.
  set.edge(text("**/**", "****.***//***.**.**//**.*.*.*.*"));
  set.edge(write_boards({Field(kBoard, kWater)}));
  set.edge(write_boards({Field(kBoard, kShip)}));
  if (!set.wants_large()) return;

  Fields legal(kMaxBoards);
  for (Field& board : legal)
    board = place_fleet(kBoard, russian_fleet(), Touching::kNone, set.random());
  set.largest(write_boards(legal));
}

}  // namespace seabattle::classic_fleet
