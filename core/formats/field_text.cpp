#include "formats/field_text.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "formats/field_errors.hpp"
#include "formats/field_table.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kSplitRow{
    "row-split", "Row {row} has a gap in it. Write its cells all together or all apart."};
constexpr MessageTemplate kEmptyCell{"empty-cell", "A cell is empty here. Cells are: {allowed}"};
constexpr MessageTemplate kCellCount{
    "cell-count",
    "A {rows}×{columns} field needs {expected} {expected|cell|cells}, but "
    "this line has {found}."};
constexpr MessageTemplate kMarkdown{
    "markdown-hint",
    "If this was copied from a chat or a blog, Markdown may have eaten some "
    "asterisks."};
constexpr MessageTemplate kDashes{
    "dashes-hint",
    "If this was copied from Word or a blog, several hyphens may have become one dash."};
constexpr MessageTemplate kNoSizeLine{
    "not-a-number.size", "The size line, “{rows} {columns}”, should come before the rows."};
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

bool is_all_cells(const Token& token, const Alphabet& alphabet) {
  bool all = true;
  token.for_each_symbol([&](char32_t symbol, auto) { all &= alphabet.cell_for(symbol) != 0; });
  return all;
}

// Reads rows of any plain form, and finds the cause if they are wrong.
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
    // Where digits stand in for cells, "10 10" is still the next field's size.
    const Token extra = reader_.look_ahead().next();
    if (extra && is_all_cells(extra, alphabet_) && !may_be_output() &&
        !(alphabet_.has_substitutes() && extra.integer())) {
      fail(kExtraRow(size.rows), extra.offset);
    }
    return {size, std::move(cells_)};
  }

 private:
  // The answer to a board of unknown cells is rows too, and a copied sample may end in it.
  [[nodiscard]] bool may_be_output() const {
    return alphabet_.blank() == Blank::kUnknown &&
           std::ranges::any_of(reader_.notes(),
                               [](const Remark& note) { return note.code() == "output-skipped"; });
  }

  [[nodiscard]] int rows_read() const { return static_cast<int>(cells_.size()) / size_.columns; }

  // Moves the scanner past the next run, which ends at a number or at the end of the line.
  Run scan_run(Scanner& scanner) const {
    Run run;
    for (Scanner ahead = scanner;; scanner = ahead) {
      const Token token = ahead.next();
      if (run.tokens == 0) run.first = token;
      if (!token || (run.tokens > 0 && token.starts_line)) return run;
      if (token.integer() && !is_all_cells(token, alphabet_)) return run;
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

// The usual case in one pass: a row on each line, or all of them on one, in the alphabet's own
// marks. Reads nothing if the text is anything else.
std::optional<Field> read_clean_rows(Reader& reader, Size size, const Alphabet& alphabet,
                                     bool is_one_line) {
  Scanner scanner = reader.look_ahead();
  std::vector<char> cells;
  cells.reserve(size.area());
  const auto columns = static_cast<std::size_t>(size.columns);
  for (std::size_t row_end = columns; std::ssize(cells) < size.area(); row_end += columns) {
    for (bool is_first = true; cells.size() < row_end; is_first = false) {
      const Token token = scanner.next();
      const bool is_in_place = cells.empty() || token.starts_line == (is_first && !is_one_line);
      if (!is_in_place || token.follows_empty_cell) return std::nullopt;
      const std::size_t before = cells.size();
      token.for_each_symbol(
          [&](char32_t symbol, auto) { cells.push_back(alphabet.cell_for(symbol)); });
      const std::size_t length = cells.size() - before;
      if (length != 1 && (!is_first || length != columns)) return std::nullopt;
    }
  }
  const Token next = scanner.peek();
  if (next && is_all_cells(next, alphabet)) return std::nullopt;
  if (!next.starts_line && (!is_one_line || !next.integer())) return std::nullopt;
  if (std::string_view(cells.data(), cells.size()).find('\0') != std::string_view::npos) {
    return std::nullopt;
  }
  reader.skip_to(scanner.offset());
  return Field(size, std::move(cells));
}

// Whether the next `cells` characters that are not separators are all the alphabet's own, as ASCII.
bool has_own_marks(const Scanner& ahead, std::int64_t cells, const Alphabet& alphabet) {
  for (const char byte : ahead.text().substr(ahead.offset())) {
    if (alphabet.cell_for(lower_case(static_cast<unsigned char>(byte))) != 0) {
      if (--cells == 0) break;
    } else if (std::string_view(" \n\r\t,;\"").find(byte) == std::string_view::npos) {
      return false;
    }
  }
  return true;
}

// The alphabet of the rows that come next, which have at most `cells` cells.
Alphabet choose_alphabet(Reader& reader, std::int64_t cells, const Alphabet& own,
                         bool numbers_follow) {
  Scanner ahead = reader.look_ahead();
  if (has_own_marks(ahead, cells, own)) return own;
  MarkSurvey marks(own);
  for (Token token = ahead.next(); token && cells > 0; token = ahead.next()) {
    // A short number with a digit past 1 belongs to what follows the field.
    const bool may_be_row =
        token.text.size() > 4 || token.text.find_first_not_of("01") == std::string_view::npos;
    if (token.integer() && (!may_be_row || numbers_follow)) break;
    token.for_each_symbol([&](char32_t symbol, std::size_t offset) {
      marks.add(symbol, offset);
      --cells;
    });
  }
  return marks.choose_alphabet(reader);
}

Field read_sized_rows(Reader& reader, Size size, const Alphabet& own,
                      const ExpectedField& expected) {
  const bool is_one_line = !reader.look_ahead().next().starts_line;
  if (auto field = read_clean_rows(reader, size, own, is_one_line)) return std::move(*field);
  if (auto field = read_table(reader, own, expected)) return std::move(*field);
  const Alphabet alphabet = choose_alphabet(reader, size.area(), own, false);
  return FieldReader(reader, alphabet, expected.numbers_follow).read(size, expected.size_offset);
}

}  // namespace

Field read_rows(Reader& reader, std::int64_t rows, std::int64_t columns, std::size_t offset,
                const Alphabet& alphabet, bool numbers_follow) {
  reader.reserve_cells(rows, columns, offset);
  const Size size{static_cast<int>(rows), static_cast<int>(columns)};
  return read_sized_rows(reader, size, alphabet, {size, offset, numbers_follow});
}

Field read_boards(Reader& reader, std::int64_t boards, Size board, std::size_t offset,
                  const Alphabet& alphabet) {
  reader.reserve_cells(boards * board.rows, board.columns, offset);
  const Size size{static_cast<int>(boards) * board.rows, board.columns};
  return read_sized_rows(reader, size, alphabet, {size, offset, false, board.rows});
}

Field read_field(Reader& reader, const SizeLine& names, const Alphabet& alphabet) {
  if (const Token first = reader.look_ahead().next();
      first && !first.looks_like_number() && is_all_cells(first, alphabet)) {
    reader.fail(kNoSizeLine(names.rows, names.columns), first.offset);
  }
  const Number rows = reader.positive(names.rows, names.contest_max);
  const Number columns = reader.positive(names.columns, names.contest_max_columns);
  return read_rows(reader, rows.value, columns.value, rows.offset, alphabet, names.numbers_follow);
}

Field read_bare_field(Reader& reader, const Alphabet& own, bool numbers_follow) {
  if (auto field = read_table(reader, own, {.numbers_follow = numbers_follow})) {
    return std::move(*field);
  }
  const Token first = reader.look_ahead().next();
  const Alphabet alphabet = choose_alphabet(reader, kMaxCells, own, numbers_follow);
  FieldReader rows(reader, alphabet);
  const auto [size, is_one_line] = rows.measure();
  if (size.columns == 0) {
    reader.fail(kStray(excerpt(first.text), alphabet.shown()), first.offset);
  }
  reader.reserve_cells(size.rows, size.columns, first.offset);
  if (auto field = read_clean_rows(reader, size, alphabet, is_one_line)) return std::move(*field);
  return rows.read(size, std::nullopt);
}

Field read_sized_or_bare_field(Reader& reader, const SizeLine& names, const Alphabet& alphabet) {
  if (!starts_with_rows(reader, alphabet, names.numbers_follow)) {
    return read_field(reader, names, alphabet);
  }
  const std::size_t offset = reader.look_ahead().next().offset;
  Field field = read_bare_field(reader, alphabet, names.numbers_follow);
  const auto [rows, columns] = field.size();
  reader.note(kBareField(rows, columns), offset);
  reader.contest_limit({rows, offset}, names.rows, {1, names.contest_max});
  reader.contest_limit({columns, offset}, names.columns, {1, names.contest_max_columns});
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
    text.append(field.row(row).data(), columns);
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
