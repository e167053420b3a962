// Fields as text. A row is one token of M cells or M tokens of one cell, and a line break ends it.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "grid/grid.hpp"
#include "text/reader.hpp"

namespace seabattle {

// The characters of a field.
class Alphabet {
 public:
  // `typed[i]` is read as the cell `meant[i]`. An error lists `shown` as the allowed characters.
  constexpr Alphabet(std::string_view typed, std::string_view meant, std::string_view shown)
      : shown_(shown) {
    for (std::size_t i = 0; i < typed.size(); ++i) cells_.at(typed[i]) = meant[i];
  }

  // The cell that `symbol` means, or 0.
  [[nodiscard]] constexpr char cell_for(char32_t symbol) const {
    return symbol < cells_.size() ? cells_[symbol] : '\0';
  }
  [[nodiscard]] constexpr std::string_view shown() const { return shown_; }

 private:
  // A lookup table, as a search would branch unpredictably on every cell.
  std::array<char, 128> cells_{};
  std::string_view shown_;
};

inline constexpr Alphabet kWaterAndShips{".*#", ".**", ". *"};

// The statement's names for a field's two sizes, and the contest's limit on each.
struct SizeLine {
  std::string_view rows;
  std::string_view columns;
  int contest_max = 0;
  // True if a line of numbers follows the rows, so that it is not mistaken for a row of digits.
  bool numbers_follow = false;
};

// The rows of a field whose size was given at `offset`. O(cells).
Field read_rows(Reader& reader, std::int64_t rows, std::int64_t columns, std::size_t offset,
                const Alphabet& alphabet, bool numbers_follow = false);
// A size line and its rows. O(cells).
Field read_field(Reader& reader, const SizeLine& names, const Alphabet& alphabet);
// Rows with no size line, up to the end of the text or a number. O(cells).
Field read_bare_field(Reader& reader, const Alphabet& alphabet);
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
