#pragma once

#include <cstdint>

#include "engine/solitaire.hpp"

namespace seabattle::solitaire_search {

// solve_puzzle, with `max_steps` in place of kMaxPuzzleSteps.
PuzzleSolutions solve_within(std::int64_t max_steps, const Puzzle& puzzle, std::uint64_t limit,
                             const Progress& progress = {});

}  // namespace seabattle::solitaire_search
