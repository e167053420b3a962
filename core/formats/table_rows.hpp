// The rows of a field's table, without their labels.
#pragma once

#include <cstddef>
#include <optional>

#include "formats/field_table.hpp"
#include "text/labels.hpp"

namespace seabattle {

struct TableRow {
  Line cells;
  // True if the label is not the one that should come next. `cells` is then the whole line.
  bool is_mislabelled = false;
};

// Goes through the lines that follow the reader's position. Copy it to look ahead.
class TableRows {
 public:
  // Finds the labels in the first few lines.
  TableRows(const Reader& reader, const ExpectedField& expected);

  std::optional<TableRow> next();

  [[nodiscard]] const std::optional<Header>& header() const { return header_; }
  [[nodiscard]] bool has_row_labels() const { return numbering_.has_value(); }
  [[nodiscard]] bool has_labels() const { return header_ || numbering_; }
  // Where the table starts, its header included.
  [[nodiscard]] std::size_t offset() const { return offset_; }

 private:
  void find_labels(const ExpectedField& expected);
  [[nodiscard]] bool is_header_again(const Line& line) const;

  std::optional<Line> line_;
  std::optional<Header> header_;
  std::optional<Numbering> numbering_;
  std::size_t offset_ = 0;
  int index_ = 0;
  bool ends_at_numbers_;
};

}  // namespace seabattle
