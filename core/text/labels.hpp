// The numbers or letters that people write above a table's columns and before its rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "text/lines.hpp"
#include "text/message.hpp"

namespace seabattle {

inline constexpr MessageTemplate kLabelsSkipped{
    "labels-skipped", "The numbers or letters of the rows and columns were skipped."};
inline constexpr MessageTemplate kWrongLabel{
    "row-label",
    "The rows are labelled in order, but this one does not start with the next label."};

enum class Numbering : std::uint8_t { kFromOne, kFromZero, kLatin, kCyrillic };

constexpr bool is_letters(Numbering numbering) { return numbering >= Numbering::kLatin; }

struct Header {
  Numbering numbering = Numbering::kFromOne;
  int columns = 0;
  // "1234" as opposed to "1 2 3 4".
  bool is_joined = false;
};

// The line as the labels of columns, if it can be that: "A B C", "абв", "1 2 3" or "0123".
std::optional<Header> read_header(const Line& line);

// The numbering whose first label starts the line.
std::optional<Numbering> find_numbering(const Line& line);

// The rest of the line, if it starts with the label of the row `index`, counted from 0. A number
// may be joined to its cells, as in "10..*".
std::optional<Line> skip_row_label(const Line& line, Numbering numbering, int index);

// The frame of a table that a program has printed.
constexpr bool is_bar(char32_t symbol) { return symbol == '|' || symbol == U'│'; }

}  // namespace seabattle
