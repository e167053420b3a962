// Fields as text. A row is one token of M cells or M tokens of one cell, and a line break ends it.
#pragma once

#include <string>
#include <string_view>

#include "formats/alphabet.hpp"
#include "formats/bare_field.hpp"
#include "grid/grid.hpp"
#include "text/reader.hpp"

namespace seabattle {

// The statement's names for a field's two sizes, and the contest's limit on each.
struct SizeLine {
  std::string_view rows;
  std::string_view columns;
  int contest_max = 0;
  // True if a line of numbers follows the rows, so that it is not mistaken for a row of digits.
  bool numbers_follow = false;
  // The limit on the columns, where it is not that on the rows.
  int contest_max_columns = contest_max;
};

// The rows of a field whose size was given at `offset`. O(cells).
Field read_rows(Reader& reader, std::int64_t rows, std::int64_t columns, std::size_t offset,
                const Alphabet& alphabet, bool numbers_follow = false);
// The same for several boards, one under another, as one tall field.
Field read_boards(Reader& reader, std::int64_t boards, Size board, std::size_t offset,
                  const Alphabet& alphabet);
// A size line and its rows. O(cells).
Field read_field(Reader& reader, const SizeLine& names, const Alphabet& alphabet);
// Rows with no size line, up to the end of the text or a number. O(cells).
Field read_bare_field(Reader& reader, const Alphabet& own, bool numbers_follow = false);
// Either of the two, with a note if the size line was missing.
Field read_sized_or_bare_field(Reader& reader, const SizeLine& names, const Alphabet& alphabet);

// The rows alone, with `ship` for each kShip.
std::string write_rows(const Field& field, char ship = kShip);
// The same, with `cells[i]` written as `letters[i]`.
std::string write_rows(const Field& field, std::string_view cells, std::string_view letters);
// The size line and the rows.
std::string write_field(const Field& field, std::string_view cells = {},
                        std::string_view letters = {});

}  // namespace seabattle
