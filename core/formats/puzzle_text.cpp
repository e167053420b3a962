#include "formats/puzzle_text.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "formats/field_errors.hpp"
#include "formats/field_text.hpp"
#include "formats/fleet_text.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kFewValues{
    "row-short.puzzle", "This line has {found} {found|number|numbers}, but {name} is {expected}."};
constexpr MessageTemplate kManyValues{
    "row-long.puzzle", "This line has {found} {found|number|numbers}, but {name} is {expected}."};
constexpr MessageTemplate kHugePuzzle{"too-large.puzzle",
                                      "A puzzle may be at most {limit}×{limit}."};
constexpr MessageTemplate kEmptyPuzzle{"number-too-small.puzzle",
                                       "A puzzle needs at least one row and one column."};
constexpr MessageTemplate kBentShip{"bad-fleet.straight",
                                    "A puzzle’s ships are straight, but “{text}” is not."};
constexpr MessageTemplate kBoardMismatch{
    "size-mismatch.puzzle",
    "The board is {height}×{width}, but the sums are for {rows}×{columns}."};

constexpr Alphabet kClueCells{".o#@<>^v+", ".o#@<>^v+", ". o # @ < > ^ v +", Blank::kUnknown};

// Far past any board, and within an int.
constexpr std::int64_t kMaxSumOrLength = 1'000'000'000;
constexpr std::int64_t kMaxListedShips = 10'000;

// One line of numbers, such as r1 to rn.
struct NumberLine {
  char letter;
  std::string_view count_name;
  std::int64_t count;
  // Below the range is an error, and above it a note.
  Range range;
};

// Moves past the numbers that are left on the line, and returns how many there were.
int skip_numbers(Scanner& scanner) {
  int count = 0;
  for (Token token = scanner.peek(); token.integer() && (count == 0 || !token.starts_line);
       token = scanner.peek()) {
    scanner.next();
    ++count;
  }
  return count;
}

// Requires a line of its own, so that no number is taken from the next line.
void expect_numbers(const Reader& reader, const NumberLine& line) {
  Scanner ahead = reader.look_ahead();
  const int found = skip_numbers(ahead);
  // A token that is no number gets its own error.
  if (reader.is_stream() || found == 0 || found == line.count) return;
  if (found < line.count) {
    if (!ahead.peek().starts_line) return;
    reader.fail(kFewValues(found, line.count_name, line.count), ahead.offset());
  }
  ahead = reader.look_ahead();
  for (int i = 0; i < line.count; ++i) ahead.next();
  reader.fail(kManyValues(found, line.count_name, line.count), ahead.next().offset);
}

std::vector<int> read_number_line(Reader& reader, const NumberLine& line, bool has_limits) {
  expect_numbers(reader, line);
  std::vector<int> values;
  for (int i = 1; i <= line.count; ++i) {
    const std::string name = line.letter + std::to_string(i);
    const Number number = reader.number(name);
    reader.require_at_least(number, name, line.range.low);
    reader.require_at_most(number, name, kMaxSumOrLength);
    if (has_limits) reader.contest_limit(number, name, line.range);
    values.push_back(static_cast<int>(number.value));
  }
  return values;
}

void reject_swapped_sums(const Reader& reader, Size size, std::size_t size_offset) {
  Scanner ahead = reader.look_ahead();
  if (size.rows != size.columns && skip_numbers(ahead) == size.columns &&
      skip_numbers(ahead) == size.rows) {
    reader.fail(kSwapped(size.rows, size.columns), size_offset);
  }
}

Number read_header_number(Reader& reader, std::string_view name, std::int64_t high,
                          std::optional<int> contest_max) {
  const Number number = reader.positive(name, contest_max.value_or(high));
  reader.require_at_most(number, name, high);
  return number;
}

// The usual fleet and the usual board are read without the forgiving readers, which would take as
// long as solving a puzzle does. Both give nothing for any other text.
std::vector<int> read_plain_lengths(std::string_view fleet) {
  if (fleet.find_first_not_of("123456789 ") != std::string_view::npos) return {};
  std::vector<int> lengths;
  for (Scanner tokens(fleet, 0, Separators::kSpaces); const Token token = tokens.next();) {
    if (token.text.size() > 1 || std::ssize(lengths) == kMaxPuzzleShips) return {};
    lengths.push_back(token.text.front() - '0');
  }
  return std::ranges::is_sorted(lengths, std::greater()) ? lengths : std::vector<int>();
}

std::optional<Field> read_plain_clues(std::string_view board, Size size) {
  const int line = size.columns + 1;
  if (std::ssize(board) != size.rows * line - 1) return std::nullopt;
  std::vector<char> cells;
  cells.reserve(size.area());
  for (int at = 0; at < std::ssize(board); ++at) {
    const bool ends_row = at % line == size.columns;
    const auto symbol = static_cast<unsigned char>(board[at]);
    if (ends_row ? symbol != '\n' : kClueCells.cell_for(symbol) == 0) return std::nullopt;
    if (!ends_row) cells.push_back(board[at]);
  }
  return Field(size, std::move(cells));
}

}  // namespace

Puzzle read_puzzle(Reader& reader, const std::optional<PuzzleLimits>& contest) {
  const auto max_side = contest ? std::optional(contest->side) : std::nullopt;
  const auto max_ships = contest ? std::optional(contest->ships) : std::nullopt;
  reader.expect_line("n m k");
  const Number n = read_header_number(reader, "n", kMaxPuzzleSide, max_side);
  const Number m = read_header_number(reader, "m", kMaxPuzzleSide, max_side);
  const Number k = read_header_number(reader, "k", kMaxListedShips, max_ships);
  const Size size{static_cast<int>(n.value), static_cast<int>(m.value)};

  Puzzle puzzle;
  const auto read = [&](const NumberLine& line) {
    return read_number_line(reader, line, contest.has_value());
  };
  puzzle.lengths = read({'l', "k", k.value, {1, std::max(size.rows, size.columns)}});
  reject_swapped_sums(reader, size, n.offset);
  puzzle.row_sums = read({'r', "n", size.rows, {0, size.columns}});
  puzzle.column_sums = read({'c', "m", size.columns, {0, size.rows}});
  puzzle.clues = read_rows(reader, size.rows, size.columns, n.offset, kClueCells);
  return puzzle;
}

std::string write_puzzle(const Puzzle& puzzle) {
  const auto [rows, columns] = puzzle.size();
  return join_numbers(std::array{rows, columns, static_cast<int>(puzzle.lengths.size())}) + '\n' +
         join_numbers(puzzle.lengths) + '\n' + join_numbers(puzzle.row_sums) + '\n' +
         join_numbers(puzzle.column_sums) + '\n' + write_rows(puzzle.clues);
}

Size checked_puzzle_size(std::int64_t rows, std::int64_t columns) {
  if (std::max(rows, columns) > kMaxPuzzleSide) throw InputError(kHugePuzzle(kMaxPuzzleSide));
  if (std::min(rows, columns) < 1) throw InputError(kEmptyPuzzle());
  return {static_cast<int>(rows), static_cast<int>(columns)};
}

std::vector<int> read_lengths(std::string fleet) {
  std::vector<int> lengths = read_plain_lengths(fleet);
  if (!lengths.empty()) return lengths;
  for (const auto& [shape, ships] : read_fleet(std::move(fleet))) {
    if (!is_line(shape.outlines().front()))
      throw InputError(kBentShip(excerpt(write_shape(shape))));
    lengths.insert(std::ranges::upper_bound(lengths, shape.size(), std::greater()), ships,
                   shape.size());
  }
  return lengths;
}

Field read_clues(std::string board, Size size) {
  if (auto clues = read_plain_clues(board, size)) return std::move(*clues);
  Reader reader(std::move(board));
  Field clues = read_bare_field(reader, kClueCells);
  reader.finish();
  if (const Size found = clues.size(); found != size) {
    throw InputError(kBoardMismatch(found.rows, found.columns, size.rows, size.columns));
  }
  return clues;
}

}  // namespace seabattle
