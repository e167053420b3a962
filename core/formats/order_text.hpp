// Shot orders as text: a table of the round in which each cell is shot, from 1.
#pragma once

#include <string>
#include <vector>

#include "grid/grid.hpp"
#include "text/reader.hpp"

namespace seabattle {

// Reads the rest of the text, in which each round must occur once. O(cells).
Grid<int> read_order(Reader& reader, Size size);
// The same, with the size taken from the text's lines. Adds the reader's notes to `notes`.
Grid<int> read_order(std::string text, std::vector<Remark>* notes = nullptr);
std::string write_order(const Grid<int>& order);

}  // namespace seabattle
