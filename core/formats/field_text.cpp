#include "formats/field_text.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace seabattle {
namespace {

constexpr MessageTemplate kStray{"stray-character",
                                 "“{character}” is not a cell. Cells are: {allowed}"};
constexpr MessageTemplate kShortRow{"row-short",
                                    "Row {row} is too short: {found} {found|cell|cells} instead of "
                                    "{expected}."};
constexpr MessageTemplate kLongRow{"row-long",
                                   "Row {row} is too long: {found} {found|cell|cells} instead of "
                                   "{expected}."};
constexpr MessageTemplate kSplitRow{
    "row-split", "Row {row} has a gap in it. Write its cells all together or all apart."};
constexpr MessageTemplate kEmptyCell{"empty-cell", "A cell is empty here. Cells are: {allowed}"};
constexpr MessageTemplate kMissingRow{"row-missing", "Row {row} of {rows} is missing."};
constexpr MessageTemplate kExtraRow{
    "row-extra", "The size line promises {rows} {rows|row|rows}, but more follow."};
constexpr MessageTemplate kCellCount{
    "cell-count",
    "A {rows}×{columns} field needs {expected} {expected|cell|cells}, but "
    "this line has {found}."};
constexpr MessageTemplate kSwapped{
    "size-swapped",
    "The two sizes seem swapped: the size line says {rows} {columns}, but "
    "the field has {columns} {columns|row|rows} of {rows}. Rows come first."};
constexpr MessageTemplate kMarkdown{
    "markdown-hint",
    "If this was copied from a chat or a blog, Markdown may have eaten some "
    "asterisks."};
constexpr MessageTemplate kDashes{
    "dashes-hint",
    "If this was copied from Word or a blog, several hyphens may have become one dash."};
constexpr MessageTemplate kBareField{
    "bare-field", "There is no size line, so the field was read as {rows}×{columns}."};

// Consecutive tokens of cells on one line.
struct Run {
  Token first;
  std::size_t end = 0;
  int tokens = 0;
  int cells = 0;
  int first_length = 0;

  [[nodiscard]] bool is_spaced() const { return cells == tokens; }
};

// The actual size of the rows ahead, regardless of the size line.
struct Extent {
  Size size;
  bool one_line = false;
};

class FieldReader {
 public:
  FieldReader(Reader& reader, const Alphabet& alphabet, bool numbers_follow = false)
      : reader_(reader),
        alphabet_(alphabet),
        numbers_follow_(numbers_follow),
        start_(reader.look_ahead()) {}

  [[nodiscard]] Extent measure() const {
    Scanner scanner = start_;
    const Run first = scan_run(scanner);
    int lines = 1;
    while (scan_run(scanner).tokens > 0) ++lines;
    if (lines > 1 || first.is_spaced()) return {{lines, first.cells}, lines == 1};
    return {{first.tokens, first.first_length}, true};
  }

  // `size_line` is where the size was given, if it was.
  Field read(Size size, std::optional<std::size_t> size_line) {
    size_ = size;
    size_line_ = size_line;
    cells_.reserve(size.area());
    while (rows_read() < size.rows) {
      Scanner scanner = reader_.look_ahead();
      const Run run = scan_run(scanner);
      if (run.cells < size.columns) reject_digits_as_cells(run, scanner);
      if (run.tokens == 0) fail(kMissingRow(rows_read() + 1, size.rows), run.first.offset, true);
      if (run.is_spaced()) {
        read_spaced(run);
      } else {
        read_joined(run);
      }
    }
    if (const Token extra = reader_.look_ahead().next(); extra && is_all_cells(extra)) {
      fail(kExtraRow(size.rows), extra.offset);
    }
    return {size, std::move(cells_)};
  }

 private:
  [[nodiscard]] int rows_read() const { return static_cast<int>(cells_.size()) / size_.columns; }

  [[nodiscard]] bool is_all_cells(const Token& token) const {
    bool all = true;
    token.for_each_symbol(
        [&](char32_t symbol, std::size_t) { all &= alphabet_.cell_for(symbol) != 0; });
    return all;
  }

  // Moves the scanner past the next run, which ends at a number or at the end of the line.
  Run scan_run(Scanner& scanner) const {
    Run run;
    for (Scanner ahead = scanner;; scanner = ahead) {
      const Token token = ahead.next();
      if (run.tokens == 0) run.first = token;
      if (!token || (run.tokens > 0 && token.starts_line)) return run;
      if (token.integer() && !is_all_cells(token)) return run;
      if (run.tokens > 0 && token.follows_empty_cell) {
        reader_.fail(kEmptyCell(alphabet_.shown()), run.end);
      }
      token.for_each_symbol([&](char32_t symbol, std::size_t offset) {
        if (alphabet_.cell_for(symbol) == 0) fail_stray(offset);
        ++run.cells;
      });
      if (run.tokens++ == 0) run.first_length = run.cells;
      run.end = token.end();
    }
  }

  // Returns how many cells the token had.
  int take(const Token& token) {
    const std::size_t before = cells_.size();
    token.for_each_symbol(
        [&](char32_t symbol, std::size_t) { cells_.push_back(alphabet_.cell_for(symbol)); });
    return static_cast<int>(cells_.size() - before);
  }

  // Separated cells make one row, unless the whole field follows its size on one line.
  void read_spaced(const Run& run) {
    const bool follows_size = !run.first.starts_line;
    if (follows_size && run.cells > size_.columns) {
      if (run.cells != size_.area()) {
        fail(kCellCount(size_.rows, size_.columns, size_.area(), run.cells), run.first.offset,
             run.cells < size_.area());
      }
    } else if (run.cells != size_.columns) {
      fail_length(rows_read(), run.cells, run.first.offset, run.end);
    }
    for (int i = 0; i < run.tokens; ++i) take(reader_.next());
  }

  void read_joined(const Run& run) {
    const int first_row = rows_read();
    for (int row = first_row; row < first_row + run.tokens; ++row) {
      const Token token = reader_.next();
      const int length = take(token);
      if (length == size_.columns) {
        if (row == size_.rows) fail(kExtraRow(size_.rows), token.offset);
        continue;
      }
      const bool line_is_row = run.first.starts_line && (size_.rows == 1 || !measure().one_line);
      if (!line_is_row) fail_length(row, length, token.offset, token.end());
      if (run.cells == size_.columns) fail(kSplitRow(first_row + 1), token.end());
      fail_length(first_row, run.cells, run.first.offset, run.end);
    }
  }

  // A number inside a row is a cell written as a digit, unless it starts the next field.
  void reject_digits_as_cells(const Run& run, Scanner after_run) const {
    const Token number = after_run.next();
    if (!number || (run.tokens > 0 && number.starts_line)) return;
    const Token second = after_run.next();
    const bool is_size_line =
        second.integer() && !second.starts_line && after_run.peek() && !after_run.peek().integer();
    const bool is_next_line = run.tokens == 0 && numbers_follow_ && !second.starts_line;
    if (is_size_line || is_next_line) return;
    number.for_each_symbol([&](char32_t symbol, std::size_t offset) {
      if (alphabet_.cell_for(symbol) == 0) fail_stray(offset);
    });
  }

  [[noreturn]] void fail_stray(std::size_t offset) const {
    reader_.fail(kStray(reader_.character_at(offset), alphabet_.shown()), offset);
  }

  // The error points at the end of a short row, or at the first extra cell of a long one.
  [[noreturn]] void fail_length(int row, int found, std::size_t begin, std::size_t end) const {
    const Extent extent = measure();
    if (size_line_ && size_.rows != size_.columns &&
        extent.size == Size{size_.columns, size_.rows}) {
      reader_.fail(kSwapped(size_.rows, size_.columns), *size_line_);
    }
    if (found < size_.columns) {
      fail(kShortRow(row + 1, found, size_.columns), end,
           extent.one_line || count_short_lines() > 1);
    }
    fail(kLongRow(row + 1, found, size_.columns), offset_of_cell(begin, size_.columns),
         extent.one_line && !size_line_);
  }

  [[noreturn]] void fail(Message message, std::size_t offset, bool cells_were_lost = false) const {
    std::optional<Message> hint;
    if (cells_were_lost && alphabet_.cell_for('*') != 0) hint = kMarkdown();
    if (cells_were_lost && alphabet_.cell_for('-') != 0) hint = kDashes();
    reader_.fail(std::move(message), offset, std::move(hint));
  }

  [[nodiscard]] int count_short_lines() const {
    Scanner scanner = start_;
    int lines = 0;
    for (Run run = scan_run(scanner); run.tokens > 0; run = scan_run(scanner)) {
      if (run.cells < size_.columns) ++lines;
    }
    return lines;
  }

  // The offset of the cell number `index`, counting from the token at `begin`.
  [[nodiscard]] std::size_t offset_of_cell(std::size_t begin, int index) const {
    std::size_t found = begin;
    Scanner scanner = start_;
    for (Token token = scanner.next(); token && index >= 0; token = scanner.next()) {
      if (token.offset < begin) continue;
      token.for_each_symbol([&](char32_t, std::size_t offset) {
        if (index-- == 0) found = offset;
      });
    }
    return found;
  }

  Reader& reader_;
  const Alphabet& alphabet_;
  bool numbers_follow_;
  Scanner start_;
  Size size_;
  std::optional<std::size_t> size_line_;
  std::vector<char> cells_;
};

}  // namespace

Field read_rows(Reader& reader, std::int64_t rows, std::int64_t columns, std::size_t offset,
                const Alphabet& alphabet, bool numbers_follow) {
  reader.reserve_cells(rows, columns, offset);
  const Size size{static_cast<int>(rows), static_cast<int>(columns)};
  return FieldReader(reader, alphabet, numbers_follow).read(size, offset);
}

Field read_field(Reader& reader, const SizeLine& names, const Alphabet& alphabet) {
  const Number rows = reader.positive(names.rows, names.contest_max);
  const Number columns = reader.positive(names.columns, names.contest_max);
  return read_rows(reader, rows.value, columns.value, rows.offset, alphabet, names.numbers_follow);
}

Field read_bare_field(Reader& reader, const Alphabet& alphabet) {
  const Token first = reader.look_ahead().next();
  FieldReader rows(reader, alphabet);
  const Size size = rows.measure().size;
  if (size.columns == 0) {
    reader.fail(kStray(excerpt(first.text), alphabet.shown()), first.offset);
  }
  reader.reserve_cells(size.rows, size.columns, first.offset);
  return rows.read(size, std::nullopt);
}

Field read_sized_or_bare_field(Reader& reader, const SizeLine& names, const Alphabet& alphabet) {
  const Token first = reader.look_ahead().next();
  if (first.looks_like_number()) return read_field(reader, names, alphabet);
  Field field = read_bare_field(reader, alphabet);
  const auto [rows, columns] = field.size();
  reader.note(kBareField(rows, columns), first.offset);
  reader.contest_limit({rows, first.offset}, names.rows, {1, names.contest_max});
  reader.contest_limit({columns, first.offset}, names.columns, {1, names.contest_max});
  return field;
}

std::string write_rows(const Field& field, char ship) {
  return write_rows(field, {&kShip, 1}, {&ship, 1});
}

std::string write_rows(const Field& field, std::string_view cells, std::string_view letters) {
  const auto [rows, columns] = field.size();
  std::string text;
  text.reserve(field.values().size() + rows);
  for (int row = 0; row < rows; ++row) {
    text.append(&field[{row, 0}], columns);
    text += '\n';
  }
  for (std::size_t i = 0; i < cells.size(); ++i) std::ranges::replace(text, cells[i], letters[i]);
  return text;
}

std::string write_field(const Field& field, std::string_view cells, std::string_view letters) {
  const auto [rows, columns] = field.size();
  return join_numbers(std::array{rows, columns}) + '\n' + write_rows(field, cells, letters);
}

}  // namespace seabattle
