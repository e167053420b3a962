#include "problems/solitaire/problem.hpp"

#include <algorithm>

#include "formats/field_text.hpp"
#include "formats/puzzle_text.hpp"
#include "problems/solitaire/check.hpp"
#include "problems/solitaire/editing.hpp"
#include "problems/solitaire/shrinking.hpp"
#include "problems/solitaire/tests.hpp"
#include "problems/solitaire/trace.hpp"

namespace seabattle::solitaire {
namespace {

constexpr MessageTemplate kUnsolvable{
    "solitaire.unsolvable",
    "This puzzle has no solution, which never happens in the tests. The output is then NO."};
constexpr MessageTemplate kOnlyNo{"solitaire.only-no",
                                  "This puzzle has no solution, so the right output is NO."};

constexpr char kOutputShip = '#';
constexpr std::string_view kNoSolution = "NO\n";

// A field of any size, such as an earlier output. Nothing for any other text.
std::optional<Field> field_in(std::string text) {
  const auto rows = static_cast<int>(std::ranges::count(text, '\n'));
  const auto columns = static_cast<int>(text.find('\n'));
  if (rows == 0 || rows > kMaxPuzzleSide || columns > kMaxPuzzleSide) return std::nullopt;
  try {
    OutputReader reader(std::move(text));
    Field field = reader.field({rows, columns}, kOutputShip);
    reader.finish();
    return field;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

const Solitaire kProblem;

std::string Solitaire::edit_output(std::string output, const Edit& edit) const {
  std::optional<Field> field = field_in(output);
  if (!field) {
    OutputReader reader(output);
    // The checker says what is wrong with the text.
    if (edit.kind == Edit::Kind::kResize && !reader.at_end()) return output;
    field = reader.at_end() ? Field(edit.size, kWater) : reader.field(edit.size, kOutputShip);
    reader.finish();
  }
  edit_field(*field, {.kind = Edit::Kind::kResize, .size = edit.size});
  edit_field(*field, edit);
  return write_rows(*field, kOutputShip);
}

Puzzle Solitaire::read(Reader& reader) const {
  const std::size_t start = reader.look_ahead().peek().offset;
  Puzzle puzzle = read_puzzle(reader, PuzzleLimits{.side = kMaxSide, .ships = kMaxShips});
  // A larger puzzle has a note already, and its search must wait for a progress bar.
  if (is_within_limits(puzzle) && !find_answer(puzzle).ships) reader.note(kUnsolvable(), start);
  return puzzle;
}

std::string Solitaire::write(const Puzzle& puzzle) const { return write_puzzle(puzzle); }

void Solitaire::apply(Puzzle& puzzle, const Edit& edit, Random& random) const {
  edit_puzzle(puzzle, edit, random);
}

Answer Solitaire::answer(const Puzzle& puzzle) const { return find_answer(puzzle); }

// The search has no forecast, so it never asks first. The page shows its progress, and Stop.
Answer Solitaire::answer_with_progress(const Puzzle& puzzle, const Progress& progress,
                                       double /*max_seconds*/) const {
  return find_answer(puzzle, progress);
}

std::optional<Answer> Solitaire::read_answer(const std::string& output) const {
  return Answer{field_in(output)};
}

std::optional<Scene> Solitaire::outline(const Puzzle& puzzle) const { return draw_puzzle(puzzle); }

std::string Solitaire::print(const Answer& right) const {
  return right.ships ? write_rows(*right.ships, kOutputShip) : std::string(kNoSolution);
}

Judgement Solitaire::check_output(const Puzzle& puzzle, const Answer& right,
                                  OutputReader& output) const {
  if (!right.ships && output.text().find_first_of(".#") == std::string_view::npos) {
    const bool is_yes = output.yes_or_no();
    output.finish();
    Scene scene = explain_answer(puzzle, right);
    return is_yes ? reject(kOnlyNo(), std::move(scene)) : accept(std::move(scene));
  }
  const Field ships = output.field(puzzle.size(), kOutputShip);
  output.finish();
  if (!right.ships) {
    Scene scene = explain_answer(puzzle, right);
    scene.board.emplace(draw_field(ships)).puzzle = puzzle;
    return reject(kOnlyNo(), std::move(scene));
  }
  Scene scene = draw_faults(puzzle, ships);
  if (scene.marks.empty()) return accept(explain_answer(puzzle, {ships}));
  Message reason = scene.marks.front().message;
  scene.summary.push_back(reason);
  return reject(std::move(reason), std::move(scene));
}

Scene Solitaire::explain(const Puzzle& puzzle, const Answer& right, int /*part*/) const {
  return explain_answer(puzzle, right);
}

std::optional<Mark> Solitaire::describe(const Puzzle& puzzle, int /*part*/, Cell cell) const {
  if (!puzzle.size().contains(cell)) return std::nullopt;
  return Mark{Mark::Kind::kFocus, {}, describe_cell(puzzle, cell)};
}

void Solitaire::record_trace(const Puzzle& puzzle, const Answer& /*right*/, Trace& trace) const {
  trace_search(puzzle, trace);
}

void Solitaire::add_tests(TestSet& set) const { add_cases(set); }

void Solitaire::add_challenge(TestSet& set) const { add_challenge_cases(set); }

Puzzle Solitaire::generate(Scale scale, Random& random) const {
  return random_puzzle(scale, random);
}

void Solitaire::shrink(Puzzle& puzzle, Shrinker& shrinker) const {
  shrink_puzzle(puzzle, shrinker);
}

}  // namespace seabattle::solitaire
