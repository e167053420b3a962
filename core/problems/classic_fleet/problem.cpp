#include <algorithm>

#include "problems/classic_fleet/solution.hpp"
#include "problems/classic_fleet/tests.hpp"
#include "problems/classic_fleet/trace.hpp"
#include "problems/typed_problem.hpp"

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

using Verdicts = std::vector<std::uint8_t>;

// Water is the digit 0, so a count must be shorter than a row, and not the 0 of a spaced row.
bool has_count(Scanner scanner) {
  const Token first = scanner.next();
  if (!first.integer() || std::ssize(first.text) >= kBoard.columns) return false;
  return first.integer() != 0 || (first.text.size() == 1 && scanner.peek().starts_line);
}

// The boards in so many rows, with or without a spreadsheet's blank row between two; 0 if not
// whole.
int boards_in(int rows) {
  if (rows % kBoard.rows == 0) return rows / kBoard.rows;
  return (rows + 1) % (kBoard.rows + 1) == 0 ? (rows + 1) / (kBoard.rows + 1) : 0;
}

std::int64_t read_count(Reader& reader) {
  // A row that opens with a label, or with 1 for a ship, is not a count.
  std::int64_t boards = boards_in(measure_unusual_rows(reader, kCells).value_or(Size{}).rows);
  Scanner ahead = reader.look_ahead();
  if (boards == 0 && has_count(ahead)) {
    const Number count = reader.positive("n", kMaxBoards);
    reader.require_at_most(count, "n", kMaxCells / kBoard.area());
    return count.value;
  }
  if (boards == 0) {
    std::int64_t cells = 0;
    while (const Token token = ahead.next()) token.for_each_symbol([&](auto...) { ++cells; });
    boards = std::max<std::int64_t>((cells + kBoard.area() / 2) / kBoard.area(), 1);
  }
  reader.note(kNoCount(boards), reader.look_ahead().next().offset);
  return boards;
}

// Boards of 9 and 11 rows read as two whole boards. Only the blank line reveals the mistake.
void note_misplaced_gap(Reader& reader, Scanner rows) {
  std::optional<std::size_t> gap_in_board;
  bool are_boards_separated = true;
  std::int64_t cells = 0;
  for (Token row = rows.next(), next = rows.next(); next; row = next, next = rows.next()) {
    row.for_each_symbol([&](auto...) { ++cells; });
    const bool is_gap = reader.has_blank_line(row, next);
    if (cells % kBoard.area() == 0) {
      are_boards_separated &= is_gap;
    } else if (is_gap && !gap_in_board) {
      gap_in_board = next.offset;
    }
  }
  if (gap_in_board && !are_boards_separated) reader.note(kMisplacedGap(), *gap_in_board);
}

// The reader ignores blank lines, so the boards are read as one tall field.
Field read_all_rows(Reader& reader) {
  const std::size_t start = reader.look_ahead().next().offset;
  const std::int64_t boards = read_count(reader);
  const std::int64_t rows = boards * kBoard.rows;
  try {
    const Scanner first_row = reader.look_ahead();
    Field all_rows = read_boards(reader, boards, kBoard, start, kCells);
    // Labels and blank cells would upset the count of cells.
    const auto is_of_table = [](const Remark& note) {
      return note.code() == "labels-skipped" || note.code() == "blank-cells";
    };
    if (std::ranges::none_of(reader.notes(), is_of_table)) note_misplaced_gap(reader, first_row);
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

class ClassicFleet final : public TypedProblem<Fields, Verdicts> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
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

 private:
  [[nodiscard]] Fields read(Reader& reader) const override {
    const Field all_rows = read_all_rows(reader);
    Fields boards;
    for (auto cell = all_rows.values().begin(); cell != all_rows.values().end();
         cell += kBoard.area()) {
      boards.emplace_back(kBoard, std::vector(cell, cell + kBoard.area()));
    }
    return boards;
  }

  [[nodiscard]] std::string write(const Fields& boards) const override {
    return write_boards(boards);
  }

  void apply(Fields& boards, const Edit& edit, Random& random) const override {
    if (edit.kind != Edit::Kind::kResize) edit_fields(boards, edit, random, random_board);
  }

  [[nodiscard]] Verdicts answer(const Fields& boards) const override {
    Verdicts verdicts;
    for (const Field& board : boards) verdicts.push_back(is_legal_placement(board) ? 1 : 0);
    return verdicts;
  }

  [[nodiscard]] std::string print(const Verdicts& verdicts) const override {
    std::string text;
    for (const auto verdict : verdicts) text.append(yes_or_no(verdict != 0)) += '\n';
    return text;
  }

  [[nodiscard]] Judgement check_output(const Fields& boards, const Verdicts& verdicts,
                                       OutputReader& output) const override {
    for (int part = 0; part < std::ssize(boards); ++part) {
      if (auto mistake = find_wrong_verdict(verdicts[part] != 0, part, output)) {
        return reject(std::move(*mistake), explain(boards, verdicts, part));
      }
    }
    output.finish();
    return accept(explain(boards, verdicts, 0));
  }

  [[nodiscard]] Scene explain(const Fields& boards, const Verdicts& verdicts,
                              int part) const override {
    return explain_field(boards, part, rules(), verdicts).scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Fields& boards, int part,
                                             Cell cell) const override {
    return describe_cell(boards, part, rules(), cell);
  }

  void record_trace(const Fields& boards, const Verdicts& /*verdicts*/,
                    Trace& trace) const override {
    trace_stars(boards[trace.part()], trace);
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Fields generate(Scale scale, Random& random) const override {
    return random_boards(scale, random);
  }

  void shrink(Fields& boards, Shrinker& shrinker) const override {
    shrink_list(boards, shrinker);
    for (Field& board : boards) shrink_ships(board, shrinker);
  }
};

}  // namespace

const Problem& problem() {
  static const ClassicFleet instance;
  return instance;
}

}  // namespace seabattle::classic_fleet
