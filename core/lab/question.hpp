#pragma once

#include <span>

#include "lab/lab.hpp"
#include "lab/marking.hpp"

namespace seabattle::lab {

// Asks which of several markings of `board` is meant. `mark` is what the stroke puts on its cells.
Question ask_which_ship(const Field& board, std::span<const Marking> markings, char mark);

}  // namespace seabattle::lab
