#include "problems/classic_fleet/problem.hpp"

#include <algorithm>

#include "problems/classic_fleet/tests.hpp"
#include "problems/classic_fleet/trace.hpp"

namespace seabattle::classic_fleet {
namespace {

constexpr MessageTemplate kNoCount{"classic-fleet.no-count",
                                   "There is no number of boards, so it was taken to be {boards}."};
constexpr MessageTemplate kRowsMissing{"row-missing.boards",
                                       "Some rows are missing: n = {boards} calls for {rows}."};
constexpr MessageTemplate kRowsExtra{
    "row-extra.boards", "There are more than the {rows} rows that n = {boards} calls for."};
constexpr MessageTemplate kRowsThrough{"classic-fleet.rows-through",
                                       "Rows are counted through all the boards."};
constexpr MessageTemplate kMisplacedGap{
    "classic-fleet.misplaced-gap",
    "A blank line parts a board here. It was passed over: every ten rows were read as one board."};

constexpr Alphabet kCells{"0*#", ".**", "0 *"};
// A number this short is a count even if it is as long as a row.
constexpr int kCountDigits = 2;

// Water is the digit 0, so a count must be shorter than a row, and not the 0 of a spaced row.
bool has_count(Scanner scanner, Size board) {
  const Token first = scanner.next();
  if (!first.integer() || std::ssize(first.text) >= std::max(board.columns, kCountDigits + 1))
    return false;
  return first.integer() != 0 || (first.text.size() == 1 && scanner.peek().starts_line);
}

// The boards in so many rows, with or without a spreadsheet's blank row between two; 0 if not
// whole.
int boards_in(int rows, Size board) {
  if (rows % board.rows == 0) return rows / board.rows;
  return (rows + 1) % (board.rows + 1) == 0 ? (rows + 1) / (board.rows + 1) : 0;
}

std::int64_t read_count(Reader& reader, Size board) {
  Scanner ahead = reader.look_ahead();
  const bool may_have_count = has_count(ahead, board);
  // A row that opens with a label, or with 1 for a ship, is not a count. But on a narrow board the
  // contest's own format looks like such rows.
  std::int64_t boards = 0;
  if (!may_have_count || board.columns > kCountDigits) {
    boards = boards_in(measure_unusual_rows(reader, kCells).value_or(Size{}).rows, board);
  }
  if (boards == 0 && may_have_count) {
    const Number count = reader.positive("n", kMaxBoards);
    reader.require_at_most(count, "n", kMaxCells / board.area());
    return count.value;
  }
  if (boards == 0) {
    std::int64_t cells = 0;
    while (const Token token = ahead.next()) token.for_each_symbol([&](auto...) { ++cells; });
    boards = std::max<std::int64_t>((cells + board.area() / 2) / board.area(), 1);
  }
  reader.note(kNoCount(boards), reader.look_ahead().next().offset);
  return boards;
}

// Boards of 9 and 11 rows read as two whole boards. Only the blank line reveals the mistake.
void note_misplaced_gap(Reader& reader, Scanner rows, Size board, const Message& note) {
  std::optional<std::size_t> gap_in_board;
  bool are_boards_separated = true;
  std::int64_t cells = 0;
  for (Token row = rows.next(), next = rows.next(); next; row = next, next = rows.next()) {
    row.for_each_symbol([&](auto...) { ++cells; });
    const bool is_gap = reader.has_blank_line(row, next);
    if (cells % board.area() == 0) {
      are_boards_separated &= is_gap;
    } else if (is_gap && !gap_in_board) {
      gap_in_board = next.offset;
    }
  }
  if (gap_in_board && !are_boards_separated) reader.note(note, *gap_in_board);
}

// The reader ignores blank lines, so the boards are read as one tall field.
Field read_all_rows(Reader& reader, Size board, const Message& gap_note) {
  const std::size_t start = reader.look_ahead().next().offset;
  const std::int64_t boards = read_count(reader, board);
  const std::int64_t rows = boards * board.rows;
  try {
    const Scanner first_row = reader.look_ahead();
    Field all_rows = read_boards(reader, boards, board, start, kCells);
    // Labels and blank cells would upset the count of cells.
    const auto is_of_table = [](const Remark& note) {
      return note.code() == "labels-skipped" || note.code() == "blank-cells";
    };
    if (std::ranges::none_of(reader.notes(), is_of_table)) {
      note_misplaced_gap(reader, first_row, board, gap_note);
    }
    return all_rows;
  } catch (const InputError& error) {
    Remark remark = error.remark();
    if (remark.code() == "row-missing")
      throw InputError(Remark{kRowsMissing(boards, rows), remark.place});
    if (remark.code() == "row-extra")
      throw InputError(Remark{kRowsExtra(rows, boards), remark.place});
    if (remark.code().starts_with("row-") && boards > 1 && !remark.hint)
      remark.hint = kRowsThrough();
    throw InputError(std::move(remark));
  }
}

}  // namespace

ProblemInfo ClassicFleet::info() const {
  const Field legal =
      board_of("****....*/........*/*.**....*/*/*...*..**//..*/.........*/**/.....*");
  const Field flawed =
      board_of("/.***...*/.......*..//*..****..*/*......../...*...**/.*..*/.*..../.....***");
  const std::string sample = write_boards({legal, flawed});
  return {.id = "classic-fleet",
          .title = "The classic fleet",
          .source = "Codeforces 100H",
          .original_titles = {"Battleship"},
          .unit = Unit::kShips,
          .difficulty = 2,
          .seconds = 2,
          .megabytes = 64,
          .has_source_limits = true,
          .samples = {sample},
          .opening = sample};
}

Validation ClassicFleet::validate_board(const Field& board, std::size_t max_faults) const {
  return validate_field(board, rules(), max_faults);
}

Message ClassicFleet::describe_legal(int ships) const { return kLegalField(ships); }

Message ClassicFleet::describe_misplaced_gap() const { return kMisplacedGap(); }

Field ClassicFleet::generate_board(Random& random) const { return random_board(random); }

Fields ClassicFleet::read(Reader& reader) const {
  const Field all_rows = read_all_rows(reader, board_, describe_misplaced_gap());
  Fields boards;
  for (auto cell = all_rows.values().begin(); cell != all_rows.values().end();
       cell += board_.area()) {
    boards.emplace_back(board_, std::vector(cell, cell + board_.area()));
  }
  return boards;
}

std::string ClassicFleet::write(const Fields& boards) const { return write_boards(boards); }

void ClassicFleet::apply(Fields& boards, const Edit& edit, Random& random) const {
  if (edit.kind == Edit::Kind::kResize) return;
  edit_fields(boards, edit, [&](Size) { return generate_board(random); });
}

Verdicts ClassicFleet::answer(const Fields& boards) const {
  Verdicts verdicts;
  for (const Field& board : boards) verdicts.push_back(validate_board(board, 0).valid() ? 1 : 0);
  return verdicts;
}

std::string ClassicFleet::print(const Verdicts& verdicts) const {
  std::string text;
  for (const auto verdict : verdicts) text.append(yes_or_no(verdict != 0)) += '\n';
  return text;
}

Judgement ClassicFleet::check_output(const Fields& boards, const Verdicts& verdicts,
                                     OutputReader& output) const {
  for (int part = 0; part < std::ssize(boards); ++part) {
    if (auto mistake = find_wrong_verdict(verdicts[part] != 0, part, output)) {
      return reject(std::move(*mistake), explain(boards, verdicts, part));
    }
  }
  output.finish();
  return accept(explain(boards, verdicts, 0));
}

Scene ClassicFleet::explain(const Fields& boards, const Verdicts& verdicts, int part) const {
  part = clamp_part(part, boards);
  const Validation validation = validate_board(boards[part], kMaxFaultsShown);
  return explain_validation(boards[part], validation, describe_legal(validation.ships.count()),
                            part, verdicts);
}

std::optional<Mark> ClassicFleet::describe(const Fields& boards, int part, Cell cell) const {
  if (!board_.contains(cell)) return std::nullopt;
  return inspect_validation(validate_board(boards[clamp_part(part, boards)], kMaxFaultsShown),
                            cell);
}

void ClassicFleet::record_trace(const Fields& boards, const Verdicts& /*verdicts*/,
                                Trace& trace) const {
  trace_stars(boards[trace.part()], trace);
  trace.say_answer();
}

void ClassicFleet::add_tests(TestSet& set) const { add_cases(set); }

Fields ClassicFleet::generate(Scale scale, Random& random) const {
  Fields boards(by_scale(scale, 2, 5, kMaxBoards));
  for (Field& board : boards) board = generate_board(random);
  return boards;
}

void ClassicFleet::shrink(Fields& boards, Shrinker& shrinker) const {
  shrink_list(boards, shrinker);
  for (Field& board : boards) shrink_ships(board, shrinker);
}

const Problem& problem() {
  static const ClassicFleet instance;
  return instance;
}

}  // namespace seabattle::classic_fleet
