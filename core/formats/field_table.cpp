#include "formats/field_table.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/field_errors.hpp"
#include "formats/table_rows.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kMarginSkipped{"blank-cells.margin",
                                         "The blank cells around the field were skipped."};
constexpr MessageTemplate kBlankIsUnknown{"blank-cells.unknown",
                                          "Blank cells were read as unknown."};
constexpr MessageTemplate kUneven{
    "sheet-size",
    "The size cannot be told: with its blank cells, row {row} has {found} {found|cell|cells}, but "
    "the first has {expected}. Add a size line, or give every row the same number of separators."};
constexpr MessageTemplate kLostTabs{
    "sheet-size.empty-line",
    "The size cannot be told: the empty line before this one may be a row of water that has lost "
    "its tabs. Remove it, or put the tabs back."};
constexpr MessageTemplate kBlanksCount{"blank-cells-hint", "Blank cells and blank rows count too."};
constexpr MessageTemplate kLongCell{"stray-character.cell",
                                    "A spreadsheet’s cell should hold one mark, not “{text}”."};
constexpr MessageTemplate kHeaderWidth{
    "row-label.columns",
    "The size is {columns} {columns|column|columns}, but the labels are for {found}."};

constexpr char32_t kBlank = MarkSurvey::kBlank;

// Which of a row's cells are filled.
struct RowShape {
  int cells = 0;
  int filled = 0;
  int first = 0;
  int end = 0;

  [[nodiscard]] bool is_filled_like(const RowShape& other) const {
    return filled == other.filled && first == other.first && end == other.end;
  }
};

// What the rows look like when split at their delimiters.
struct SheetShape {
  int blank_rows = 0;
  int margin = 0;
  bool has_blank_cell = false;
  bool has_long_cell = false;
  bool has_water = false;
  bool is_even = true;
  bool has_trailing_blank = false;
  // True if the filled cells are in the same columns of rows that have no blank row between them.
  bool is_aligned = true;
};

int count_symbols(const Token& token) {
  int symbols = 0;
  token.for_each_symbol([&](auto...) { ++symbols; });
  return symbols;
}

class TableReader {
 public:
  TableReader(const Reader& reader, const Alphabet& alphabet, const ExpectedField& expected)
      : alphabet_(alphabet), expected_(expected), rows_(reader, expected) {
    const Scanner ahead = reader.look_ahead();
    if (!expected.size && !rows_.has_labels()) {
      // Of all numbers, only a cell can open a table that has no labels.
      const auto top = TableRows(rows_).next();
      const Token first = top ? top->cells.tokens().next() : Token{};
      if (first.looks_like_number() && first.text != "0" && first.text != "1") return;
      if (!may_have_blank_cell(ahead.text().substr(ahead.offset()))) return;
    }
    find_sheet();
  }

  [[nodiscard]] bool is_table() const { return rows_.has_labels() || is_sheet(); }
  [[nodiscard]] bool has_labels() const { return rows_.has_labels(); }
  [[nodiscard]] bool has_skipped_margin() const { return has_skipped_margin_; }
  [[nodiscard]] std::size_t offset() const { return rows_.offset(); }

  // Regardless of the size line.
  [[nodiscard]] Size measure() const {
    Size size{0, rows_.header().value_or(Header{}).columns};
    for (TableRows rows = rows_; const auto row = rows.next(); ++size.rows) {
      if (size.rows == 0 && !rows_.header()) size.columns = shape_of(row->cells).cells;
    }
    return size;
  }

  [[nodiscard]] MarkSurvey survey_marks() const {
    MarkSurvey marks(alphabet_);
    for_each_row([&](const TableRow& row) {
      const bool may_be_gap = expected_.board_rows > 0 && !row.cells.tokens().next();
      if (row.is_mislabelled || may_be_gap) return;
      for_each_mark(row.cells, [&](char32_t symbol, std::size_t at) { marks.add(symbol, at); });
    });
    return marks;
  }

  Field read(Reader& reader) {
    size_ = expected_.size ? *expected_.size : measure();
    if (size_.rows == 0) reader.fail(kMissingRow(1, 1), offset());
    if (!expected_.size) reader.reserve_cells(size_.rows, size_.columns, offset());
    if (const auto& header = rows_.header(); header && header->columns != size_.columns) {
      reject_swapped_size(reader);
      reader.fail(kHeaderWidth(size_.columns, header->columns), offset());
    }
    if (rows_.has_labels()) reader.note(kLabelsSkipped(), offset());
    const Alphabet alphabet = survey_marks().choose_alphabet(reader);
    const bool has_gaps = has_gaps_between_boards();

    cells_.reserve(size_.area());
    TableRows rows = rows_;
    std::size_t end = offset();
    for (int index = 0; index < size_.rows; ++index) {
      if (has_gaps && index > 0 && index % expected_.board_rows == 0) skip_gap(reader, rows);
      const auto row = rows.next();
      if (!row) reader.fail(kMissingRow(index + 1, size_.rows), end);
      if (row->is_mislabelled) reader.fail(kWrongLabel(), row->cells.tokens().next().offset);
      if (index > 0) reject_lost_tabs(reader, end, row->cells);
      check_width(reader, row->cells, index);
      take_row(reader, row->cells, alphabet);
      end = row->cells.end();
    }
    reject_extra_row(reader, rows);
    reader.skip_to(end);
    return {size_, std::move(cells_)};
  }

 private:
  [[nodiscard]] bool is_sheet() const { return delimiter_ != Delimiter::kNone; }

  // The rows that may belong to the field.
  template <class Visit>
  void for_each_row(Visit visit) const {
    int left = expected_.size && expected_.board_rows == 0 ? expected_.size->rows : int{kMaxCells};
    for (TableRows rows = rows_; left > 0; --left) {
      const auto row = rows.next();
      if (!row) return;
      visit(*row);
    }
  }

  template <class Visit>
  void for_each_sheet_cell(const Line& row, Visit visit) const {
    bool is_label = rows_.has_row_labels();
    row.for_each_cell(delimiter_, [&](const Token& cell) {
      if (!std::exchange(is_label, false) || cell) visit(cell);
    });
  }

  // Calls `visit(symbol, offset)` for each of the row's cells.
  template <class Visit>
  void for_each_mark(const Line& row, Visit visit) const {
    const auto visit_token = [&](const Token& token) {
      if (!token) visit(kBlank, token.offset);
      token.for_each_symbol([&](char32_t symbol, std::size_t at) {
        if (!is_bar(symbol)) visit(symbol, at);
      });
    };
    if (is_sheet()) {
      for_each_sheet_cell(row, visit_token);
    } else {
      for (Scanner tokens = row.tokens(); const Token token = tokens.next();) visit_token(token);
    }
  }

  [[nodiscard]] RowShape shape_of(const Line& row) const {
    RowShape shape;
    for_each_mark(row, [&](char32_t symbol, std::size_t) {
      ++shape.cells;
      if (symbol == kBlank) return;
      if (shape.filled++ == 0) shape.first = shape.cells - 1;
      shape.end = shape.cells;
    });
    return shape;
  }

  [[nodiscard]] SheetShape survey_sheet() const {
    SheetShape sheet;
    MarkSurvey marks(alphabet_);
    std::optional<int> width;
    std::optional<RowShape> model;
    bool is_after_gap = false;
    for_each_row([&](const TableRow& row) {
      const RowShape shape = shape_of(row.cells);
      if (!width) width = shape.cells;
      sheet.is_even &= shape.cells == *width;
      sheet.has_blank_cell |= shape.filled < shape.cells;
      sheet.has_trailing_blank |= shape.end < shape.cells;
      if (shape.filled == 0) {
        ++sheet.blank_rows;
        is_after_gap = model.has_value();
        return;
      }
      if (!model) model = shape;
      sheet.margin = model->first;
      sheet.is_aligned &= shape.is_filled_like(*model) && !is_after_gap;
      for_each_sheet_cell(row.cells, [&](const Token& cell) {
        sheet.has_long_cell |= count_symbols(cell) > 1;
        cell.for_each_symbol([&](char32_t symbol, std::size_t at) { marks.add(symbol, at); });
      });
    });
    sheet.has_water = marks.has_water();
    return sheet;
  }

  // Delimiters also serve as indents and trail after rows. They part blank cells, unless the field
  // is whole without those.
  void find_sheet() {
    int rows = 0;
    bool has_marks = false;
    bool parts_marks = false;
    for_each_row([&](const TableRow& row) {
      const Delimiter delimiter = row.cells.delimiter();
      const bool is_filled = static_cast<bool>(row.cells.tokens().next());
      delimiter_ = std::max(delimiter_, delimiter);
      has_marks |= is_filled;
      parts_marks |= is_filled && delimiter != Delimiter::kNone;
      ++rows;
    });
    const bool is_tabs = delimiter_ == Delimiter::kTab;
    if (has_marks ? !parts_marks : is_tabs && rows < 2 && !expected_.size && !rows_.has_labels()) {
      delimiter_ = Delimiter::kNone;
    }
    if (!is_sheet()) return;

    const SheetShape sheet = survey_sheet();
    const bool is_whole =
        sheet.has_water ? sheet.is_aligned || sheet.has_long_cell || (is_tabs && !sheet.is_even)
                        : sheet.is_aligned && sheet.has_long_cell && sheet.blank_rows == 0;
    if (sheet.has_blank_cell && !is_whole) {
      may_be_trimmed_ = is_tabs && !sheet.has_trailing_blank;
      return;
    }
    delimiter_ = Delimiter::kNone;
    has_skipped_margin_ =
        sheet.blank_rows > 0 ? !is_tabs || sheet.is_even : !is_tabs && sheet.margin > 0;
  }

  [[nodiscard]] bool has_gaps_between_boards() const {
    return expected_.board_rows > 0 &&
           measure().rows == size_.rows + size_.rows / expected_.board_rows - 1;
  }

  void skip_gap(const Reader& reader, TableRows& rows) const {
    if (const auto gap = rows.next(); gap && gap->cells.tokens().next()) {
      reader.fail(kExtraRow(size_.rows), gap->cells.begin(), kBlanksCount());
    }
  }

  // An editor that trims the ends of lines leaves nothing of a row of water.
  void reject_lost_tabs(const Reader& reader, std::size_t previous_end, const Line& row) const {
    if (expected_.size || !may_be_trimmed_ || rows_.has_row_labels()) return;
    if (reader.has_blank_line({{}, previous_end}, {{}, row.begin()})) {
      reader.fail(kLostTabs(), row.begin());
    }
  }

  void reject_swapped_size(const Reader& reader) const {
    if (expected_.size && measure() == Size{size_.columns, size_.rows} &&
        size_.rows != size_.columns) {
      reader.fail(kSwapped(size_.rows, size_.columns), expected_.size_offset);
    }
  }

  // A sheet is as wide as its longest line, so a field of known size may have blank cells after it.
  // It may not if the size line is indented, as then the cells to drop may be the first ones.
  [[nodiscard]] bool may_be_padded(const Reader& reader) const {
    if (!expected_.size) return rows_.header().has_value();
    const std::string_view before = reader.look_ahead().text().substr(0, expected_.size_offset);
    const std::size_t last = before.find_last_not_of(" \"");
    return last == std::string_view::npos ||
           std::string_view(",;\t").find(before[last]) == std::string_view::npos;
  }

  void check_width(const Reader& reader, const Line& row, int index) const {
    if (is_sheet()) {
      for_each_sheet_cell(row, [&](const Token& cell) {
        if (count_symbols(cell) > 1) reader.fail(kLongCell(excerpt(cell.text)), cell.offset);
      });
    }
    const RowShape shape = shape_of(row);
    const bool is_padded = shape.cells > size_.columns && may_be_padded(reader);
    const int found = is_padded ? std::max(shape.end, size_.columns) : shape.cells;
    if (found == size_.columns) return;

    std::size_t place = row.end();
    int column = 0;
    for_each_mark(row, [&](char32_t, std::size_t at) {
      if (column++ == size_.columns) place = at;
    });
    if (is_sheet() && !expected_.size && !rows_.header()) {
      reader.fail(kUneven(index + 1, found, size_.columns), place);
    }
    reject_swapped_size(reader);
    reader.fail((found < size_.columns ? kShortRow : kLongRow)(index + 1, found, size_.columns),
                place, is_sheet() ? std::optional(kBlanksCount()) : std::nullopt);
  }

  void take_row(Reader& reader, const Line& row, const Alphabet& alphabet) {
    int left = size_.columns;
    for_each_mark(row, [&](char32_t symbol, std::size_t at) {
      if (left-- <= 0) return;
      if (symbol == kBlank && !std::exchange(has_noted_blank_, true)) {
        const bool is_unknown = alphabet.blank() == Blank::kUnknown;
        reader.note(is_unknown ? kBlankIsUnknown() : kBlankCells(size_.rows, size_.columns), at);
      }
      const char cell = symbol == kBlank ? alphabet.water() : alphabet.cell_for(symbol);
      if (cell == 0) reader.fail(kStray(reader.character_at(at), alphabet.shown()), at);
      cells_.push_back(cell);
    });
  }

  // A blank row after the field is harmless, unless the first row was blank too and may be the one
  // to drop.
  void reject_extra_row(const Reader& reader, TableRows rest) const {
    const auto extra = rest.next();
    if (!extra || extra->is_mislabelled) return;
    const Token token = extra->cells.tokens().next();
    const auto first = TableRows(rows_).next();
    const bool may_be_shifted =
        expected_.board_rows > 0 || (first && !first->cells.tokens().next());
    if (token ? !token.looks_like_number() : is_sheet() && may_be_shifted) {
      reader.fail(kExtraRow(size_.rows), extra->cells.begin(),
                  is_sheet() ? std::optional(kBlanksCount()) : std::nullopt);
    }
  }

  const Alphabet& alphabet_;
  const ExpectedField& expected_;
  TableRows rows_;
  Delimiter delimiter_ = Delimiter::kNone;
  bool has_skipped_margin_ = false;
  bool may_be_trimmed_ = false;
  bool has_noted_blank_ = false;
  Size size_;
  std::vector<char> cells_;
};

}  // namespace

std::optional<Size> measure_table(const Reader& reader, const Alphabet& alphabet,
                                  const ExpectedField& expected) {
  const TableReader table(reader, alphabet, expected);
  if (!table.is_table()) return std::nullopt;
  // A sheet that opens with a size line has marks that no field has.
  const bool opens_with_number = reader.look_ahead().next().looks_like_number();
  if (opens_with_number && !table.has_labels() && !table.survey_marks().is_readable()) {
    return std::nullopt;
  }
  return table.measure();
}

std::optional<Field> read_table(Reader& reader, const Alphabet& alphabet,
                                const ExpectedField& expected) {
  TableReader table(reader, alphabet, expected);
  if (table.has_skipped_margin()) reader.note(kMarginSkipped(), table.offset());
  if (!table.is_table()) return std::nullopt;
  return table.read(reader);
}

}  // namespace seabattle
