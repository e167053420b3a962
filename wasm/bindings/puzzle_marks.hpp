// A player's marks from JavaScript; wasm/puzzle-view-types.ts describes them.
#pragma once

#include "from_js.hpp"
#include "puzzle/marks.hpp"

namespace seabattle::js {

// Undefined is an empty board. Throws InputError for marks that do not fit the puzzle.
inline Field to_marks(const val& rows, const Puzzle& given) {
  if (rows.isUndefined()) return Field(given.size(), seabattle::puzzle::mark::kUnknown);
  return seabattle::puzzle::read_marks(given, to_vector(rows, to_bytes));
}

}  // namespace seabattle::js
