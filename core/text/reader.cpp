#include "text/reader.hpp"

#include <algorithm>
#include <cstdlib>

#include "text/decode.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kEmpty{"empty", "The input is empty."};
constexpr MessageTemplate kLeftOver{"left-over", "The input is complete, but “{text}” follows it."};
constexpr MessageTemplate kNumberMissing{"number-missing", "The text ends where {name} should be."};
constexpr MessageTemplate kNotANumber{"not-a-number",
                                      "A whole number should be here, not “{text}”."};
constexpr MessageTemplate kNotThisNumber{"not-a-number.named",
                                         "The whole number {name} should be here, not “{text}”."};
constexpr MessageTemplate kTooSmall{"number-too-small",
                                    "{name} is {value}, but must be at least {low}."};
constexpr MessageTemplate kNumberTooLarge{"too-large.number",
                                          "The number {text} is too large to work with exactly."};
constexpr MessageTemplate kTooHigh{"too-large.value",
                                   "{name} is {value}, but can be at most {high} here."};
constexpr MessageTemplate kOffBoard{
    "off-board", "{name} is {value}, which is off the board: it must be from 1 to {last}."};
constexpr MessageTemplate kTooManyCells{"too-large.cells",
                                        "There are more than {limit} cells to store."};
constexpr MessageTemplate kPastLimit{
    "past-limit", "{name} = {value} is outside the statement’s limits of {low} to {high}."};
constexpr MessageTemplate kFewNumbers{
    "row-short.numbers",
    "Row {row} is too short: {found} {found|number|numbers} instead of "
    "{expected}."};
constexpr MessageTemplate kManyNumbers{
    "row-long.numbers", "Row {row} has more than {expected} {expected|number|numbers}."};
constexpr MessageTemplate kShortLine{"row-short.values",
                                     "This line ends too early. It should hold: {names}"};
constexpr MessageTemplate kLongLine{"row-long.values",
                                    "This line goes on too long. It should hold: {names}"};
constexpr MessageTemplate kEmptyValue{"empty-cell.value",
                                      "A value is missing between two separators."};
constexpr MessageTemplate kMissingNumbers{"row-missing.numbers", "Row {row} of {rows} is missing."};

bool is_one_line(Scanner scanner) {
  scanner.next();
  while (const Token token = scanner.next()) {
    if (token.starts_line) return false;
  }
  return true;
}

bool is_one_column(Scanner scanner) {
  while (const Token token = scanner.next()) {
    if (!token.starts_line) return false;
  }
  return true;
}

}  // namespace

void require_cell_count(std::int64_t rows, std::int64_t columns, std::int64_t stored) {
  if (rows > kMaxCells || columns > kMaxCells || stored + rows * columns > kMaxCells) {
    throw InputError(kTooManyCells("16\u00A0000\u00A0000"));
  }
}

Reader::Reader(std::string bytes)
    : text_(decode(std::move(bytes))),
      content_(unwrap(text_, notes_)),
      scanner_(std::string_view(text_).substr(0, content_.end), content_.begin,
               Separators::kSpacesAndPunctuation),
      has_tokens_(scanner_.peek()) {}

Number Reader::to_number(const Token& token, std::string_view name) const {
  const auto value = token.integer();
  if (!value) {
    const std::string text = excerpt(token.text);
    fail(name.empty() ? kNotANumber(text) : kNotThisNumber(name, text), token.offset);
  }
  if (std::abs(*value) > kMaxNumber) fail(kNumberTooLarge(excerpt(token.text)), token.offset);
  return {*value, token.offset};
}

Number Reader::number(std::string_view name) {
  const Token token = next();
  if (!token) fail(kNumberMissing(name), token.offset);
  return to_number(token, name);
}

Number Reader::positive(std::string_view name, std::int64_t contest_max) {
  const Number read = number(name);
  require_at_least(read, name, 1);
  contest_limit(read, name, {1, contest_max});
  return read;
}

Number Reader::count(std::string_view name, std::int64_t contest_max) {
  const Number read = number(name);
  require_at_least(read, name, 0);
  contest_limit(read, name, {0, contest_max});
  return read;
}

Number Reader::coordinate(std::string_view name, std::int64_t last, std::optional<Message> hint) {
  const Number read = number(name);
  if (read.value < 1 || read.value > last) {
    fail(kOffBoard(name, read.value, last), read.offset, std::move(hint));
  }
  return read;
}

void Reader::expect_line(std::string_view names) {
  if (!is_stream_) is_stream_ = is_one_line(scanner_) || is_one_column(scanner_);
  Scanner ahead = scanner_;
  Token last = ahead.next();
  if (!last) return;
  for (auto left = std::ranges::count(names, ' '); left > 0; --left) {
    const Token token = ahead.next();
    if (token.follows_empty_cell) fail(kEmptyValue(), last.end());
    if (token.starts_line && !*is_stream_) fail(kShortLine(names), last.end());
    last = token;
  }
  if (const Token extra = ahead.next(); !extra.starts_line && !*is_stream_) {
    fail(kLongLine(names), extra.offset);
  }
}

std::vector<Number> Reader::table(int rows, int columns, std::optional<Numbering> labels) {
  const bool one_line = is_one_line(scanner_);
  std::vector<Number> numbers;
  std::size_t previous_end = 0;
  for (int row = 1; row <= rows; ++row) {
    if (const Token first = scanner_.peek(); first && labels) {
      const auto cells = skip_row_label(Line(scanner_.text(), first.offset), *labels, row - 1);
      if (!cells || cells->begin() != first.end()) fail(kWrongLabel(), first.offset);
      next();
    }
    std::optional<std::size_t> blank_cell;
    for (int column = 0; column < columns; ++column) {
      const Token token = next();
      if (column == 0 && !token) fail(kMissingNumbers(row, rows), token.offset);
      if (column > 0 && token.follows_empty_cell && !blank_cell) blank_cell = previous_end;
      if (column > 0 && token.starts_line) {
        if (blank_cell) fail(kEmptyValue(), *blank_cell);
        fail(kFewNumbers(row, column, columns), previous_end);
      }
      numbers.push_back(to_number(token));
      previous_end = token.end();
    }
    if (const Token extra = scanner_.peek(); !one_line && !extra.starts_line && extra.integer()) {
      fail(kManyNumbers(row, columns), extra.offset);
    }
  }
  return numbers;
}

void Reader::finish() {
  if (content_.output_follows) return;
  if (const Token extra = next()) fail(kLeftOver(excerpt(extra.text)), extra.offset);
}

void Reader::require_at_least(const Number& number, std::string_view name, std::int64_t low) const {
  if (number.value < low) fail(kTooSmall(name, number.value, low), number.offset);
}

void Reader::require_at_most(const Number& number, std::string_view name, std::int64_t high) const {
  if (number.value > high) fail(kTooHigh(name, number.value, high), number.offset);
}

void Reader::contest_limit(const Number& number, std::string_view name, Range range) {
  if (number.value < range.low || number.value > range.high) {
    note(kPastLimit(name, number.value, range.low, range.high), number.offset);
  }
}

void Reader::reserve_cells(std::int64_t rows, std::int64_t columns, std::size_t offset) {
  try {
    require_cell_count(rows, columns, cells_);
  } catch (const InputError& error) {
    throw InputError(Remark{error.remark().message, locate(text_, offset)});
  }
  cells_ += rows * columns;
}

void Reader::note(Message message, std::size_t offset) {
  const auto is_same_kind = [&](const Remark& note) { return note.message.code == message.code; };
  if (std::ranges::none_of(notes_, is_same_kind)) {
    notes_.push_back({std::move(message), locate(text_, offset)});
  }
}

void Reader::fail(Message message, std::size_t offset, std::optional<Message> hint) const {
  // Separators alone are not refused at once, as they may be a spreadsheet's field of water.
  if (!has_tokens_) throw InputError(Remark{kEmpty(), locate(text_, content_.begin)});
  throw InputError(Remark{std::move(message), locate(text_, offset), std::move(hint)});
}

std::string Reader::character_at(std::size_t offset) const {
  std::size_t end = offset;
  next_code_point(text_, end);
  return excerpt(std::string_view(text_).substr(offset, end - offset));
}

bool Reader::has_blank_line(const Token& before, const Token& after) const {
  const auto rest = std::string_view(text_).substr(before.end());
  return locate(rest, after.offset - before.end()).line > 2;
}

}  // namespace seabattle
