// A field as a table: with labelled rows or columns, or from a spreadsheet with blank cells for
// water.
#pragma once

#include <optional>

#include "formats/alphabet.hpp"
#include "grid/grid.hpp"
#include "text/reader.hpp"

namespace seabattle {

// What is known of the field that comes next.
struct ExpectedField {
  // As the size line gives it.
  std::optional<Size> size = std::nullopt;
  std::size_t size_offset = 0;
  // True if a line of numbers follows the rows, so that it is not mistaken for a row of digits.
  bool numbers_follow = false;
  // If the rows are those of several boards, the height of one. A blank row may part them.
  int board_rows = 0;
};

// The size of the table that comes next. Nothing if the text there is not one. O(cells).
std::optional<Size> measure_table(const Reader& reader, const Alphabet& alphabet,
                                  const ExpectedField& expected);

// Reads that table, with a note for each thing assumed. If there is none, reads nothing. O(cells).
std::optional<Field> read_table(Reader& reader, const Alphabet& alphabet,
                                const ExpectedField& expected);

}  // namespace seabattle
