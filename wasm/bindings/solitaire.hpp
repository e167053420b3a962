// Puzzles between JavaScript and the core; wasm/solitaire-types.ts describes them.
#pragma once

#include <emscripten/val.h>

#include <vector>

#include "grid/puzzle.hpp"

namespace seabattle::js {

using emscripten::val;

// Throws InputError for a malformed puzzle, but not for one that contradicts itself.
Puzzle to_puzzle(const val& object);
val puzzle_to_js(const Puzzle& puzzle);

// One string a row.
val rows_to_js(const Field& field);
val numbers_to_js(const std::vector<int>& numbers);

}  // namespace seabattle::js
