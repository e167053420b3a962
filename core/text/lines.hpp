// A text as lines, and a line as a spreadsheet's cells.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "text/scanner.hpp"

namespace seabattle {

// What stands between a spreadsheet's cells. In order of precedence: a tab beside a comma is
// spacing.
enum class Delimiter : std::uint8_t { kNone, kTab, kCommaOrSemicolon };

// A line of valid UTF-8, or the rest of one. Offsets are those of the whole text.
class Line {
 public:
  // From `begin` to the next line break. O(length).
  Line(std::string_view text, std::size_t begin);

  [[nodiscard]] std::size_t begin() const { return begin_; }
  [[nodiscard]] std::size_t end() const { return end_; }
  [[nodiscard]] Line from(std::size_t offset) const;
  [[nodiscard]] Scanner tokens() const;
  [[nodiscard]] Delimiter delimiter() const;
  // A line of delimiters alone is not empty: it is a row of blank cells.
  [[nodiscard]] bool is_empty() const {
    return !tokens().next() && delimiter() == Delimiter::kNone;
  }
  // The next line that is not empty.
  [[nodiscard]] std::optional<Line> next() const;

  // Calls `visit(cell)` for what stands between the delimiters, without the spaces and quotes
  // around it. A blank cell is an empty token.
  template <class Visit>
  void for_each_cell(Delimiter delimiter, Visit visit) const {
    for (std::size_t at = begin_; at <= end_;) visit(take_cell(at, delimiter));
  }

 private:
  Token take_cell(std::size_t& at, Delimiter delimiter) const;

  std::string_view text_;
  std::size_t begin_;
  std::size_t end_;
};

// False if no line of the text can have a blank cell. Much quicker than splitting it. O(size).
bool may_have_blank_cell(std::string_view text);

}  // namespace seabattle
