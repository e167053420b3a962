// The next step for a player who asks for help.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/progress.hpp"
#include "grid/puzzle.hpp"
#include "puzzle/level.hpp"
#include "text/message.hpp"

namespace seabattle::puzzle {

// In the message, `column`, `cell` and `next` are named in English, as C and C4.
struct Hint {
  enum class Kind : std::uint8_t {
    kDeduction,
    // No deduction applies, so one cell of a solution is given.
    kReveal,
    // No solution has this mark.
    kMistake,
    // No solution has this mark together with the earlier ones.
    kDeadEnd,
    kSolved,
    kNoSolution,
  };

  Kind kind;
  Message message;
  // The clause in the message's `{reason}`, which the page translates first.
  std::optional<Message> reason = std::nullopt;
  // Of a deduction.
  Level level = Level::kEasy;
  // The unmarked cells that it settles, and the mark to take back.
  std::vector<Cell> ships = {}, water = {}, wrong = {};
  // What it rests on.
  std::vector<Cell> causes = {};
  std::vector<int> rows = {}, columns = {};
  // A refuted supposition, and what would follow from it.
  std::vector<Cell> supposed_ships = {}, supposed_water = {};
};

// The earliest mistake, or else the easiest deduction. `order` lists marked cells, the earliest
// first; a repeated cell has its last place, and other marks follow in reading order. Throws what
// solve_puzzle throws.
Hint find_hint(const Puzzle& puzzle, const Field& marks, const std::vector<Cell>& order = {},
               const Progress& progress = {});

Field apply_hint(const Hint& hint, Field marks);

}  // namespace seabattle::puzzle
