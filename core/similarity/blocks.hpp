#pragma once

#include "similarity/tokens.hpp"

namespace seabattle::similarity {

// Turns Python's lines into statements, each after a kLine with the number of blocks around it.
// The width of an indent is then gone, and so are blank lines and docstrings. `if a: b; c` gives
// the same tokens as its three lines do.
Tokens mark_blocks(const Tokens& lines);

}  // namespace seabattle::similarity
