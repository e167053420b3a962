// The lab's boards as text and as pictures.
#pragma once

#include "lab/lab.hpp"

namespace seabattle::lab {

// These refuse a board too large to follow the mouse.
Field read_field(const Setup& setup);
Grid<int> read_shots(const Setup& setup);

// Puts a position's misses and hits on a board of the same size.
void draw_shots(Board& board, const Field& known);

}  // namespace seabattle::lab
