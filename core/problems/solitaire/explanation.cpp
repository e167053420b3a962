#include "problems/solitaire/explanation.hpp"

#include <algorithm>
#include <utility>

#include "engine/engine.hpp"
#include "engine/solitaire.hpp"
#include "problems/solitaire/places.hpp"
#include "scene/drawing.hpp"

namespace seabattle::solitaire {
namespace {

constexpr MessageTemplate kSolved{"solitaire.solved", "These ships fit every sum and clue."};
constexpr MessageTemplate kUnique{"solitaire.unique", "There is no other solution."};
constexpr MessageTemplate kSeveral{"solitaire.several", "There are other solutions too."};
constexpr MessageTemplate kNone{"solitaire.none", "There is no solution."};
constexpr MessageTemplate kAllTried{"solitaire.all-tried",
                                    "Every way to place the fleet breaks a sum or a clue."};
constexpr MessageTemplate kRowAtFault{"solitaire.row-at-fault", "The sum of this row is {sum}."};
constexpr MessageTemplate kColumnAtFault{"solitaire.column-at-fault",
                                         "The sum of this column is {sum}."};

constexpr MessageTemplate kNoClue{
    "solitaire.cell.none", "No clue. The row’s sum is {across}, and the column’s is {down}."};
constexpr MessageTemplate kWaterClue{"solitaire.cell.water", "Clue: water."};
constexpr MessageTemplate kAnyClue{"solitaire.cell.any", "Clue: any part of a ship."};
constexpr MessageTemplate kSingleClue{"solitaire.cell.single", "Clue: a one-cell ship."};
constexpr MessageTemplate kLeftClue{"solitaire.cell.left", "Clue: a ship’s left end."};
constexpr MessageTemplate kRightClue{"solitaire.cell.right", "Clue: a ship’s right end."};
constexpr MessageTemplate kTopClue{"solitaire.cell.top", "Clue: a ship’s top end."};
constexpr MessageTemplate kBottomClue{"solitaire.cell.bottom", "Clue: a ship’s bottom end."};
constexpr MessageTemplate kMiddleClue{"solitaire.cell.middle", "Clue: a ship’s middle cell."};

Scene explain_no_solution(const Puzzle& puzzle) {
  Scene scene = draw_puzzle(puzzle);
  scene.answer = "NO";
  const std::optional<Contradiction> found = find_contradiction(puzzle);
  scene.summary = {kNone(), found ? found->message : kAllTried()};
  if (!found) return scene;
  const Size size = puzzle.size();
  for (const Cell cell : found->cells) {
    scene.marks.push_back({Mark::Kind::kFault, {cell}, describe_cell(puzzle, cell)});
  }
  // An outline around every line would point at nothing.
  constexpr std::size_t kMaxLinesMarked = 4;
  if (found->rows.size() + found->columns.size() > kMaxLinesMarked) return scene;
  for (const int row : found->rows) {
    scene.marks.push_back(mark_row(size, row, kRowAtFault(puzzle.row_sums[row])));
  }
  for (const int column : found->columns) {
    scene.marks.push_back(mark_column(size, column, kColumnAtFault(puzzle.column_sums[column])));
  }
  return scene;
}

}  // namespace

bool is_within_limits(const Puzzle& puzzle) {
  const Size size = puzzle.size();
  return std::max(size.rows, size.columns) <= kMaxSide && std::ssize(puzzle.lengths) <= kMaxShips;
}

Answer find_answer(const Puzzle& puzzle, const Progress& progress) {
  const std::vector<Placement> examples = solve_puzzle(puzzle, 1, progress).examples;
  if (examples.empty()) return {};
  return {draw_placement(Field(puzzle.size(), kWater), examples.front())};
}

Scene draw_puzzle(const Puzzle& puzzle) {
  Scene scene;
  scene.editor = Editor::kCells;
  scene.board.emplace(empty_board(puzzle.size())).puzzle = puzzle;
  return scene;
}

Scene explain_answer(const Puzzle& puzzle, const Answer& answer) {
  if (!answer.ships) return explain_no_solution(puzzle);
  Scene scene = answer_scene(Editor::kCells, "✓", kSolved());
  if (is_within_limits(puzzle)) {
    scene.summary.push_back(solve_puzzle(puzzle, 2).examples.size() == 1 ? kUnique() : kSeveral());
  }
  scene.board.emplace(draw_field(*answer.ships)).puzzle = puzzle;
  return scene;
}

Message describe_cell(const Puzzle& puzzle, Cell cell) {
  switch (puzzle.clues[cell]) {
    case clue::kWater: return kWaterClue();
    case clue::kAnyPiece: return kAnyClue();
    case clue::kSingle: return kSingleClue();
    case clue::kLeftEnd: return kLeftClue();
    case clue::kRightEnd: return kRightClue();
    case clue::kTopEnd: return kTopClue();
    case clue::kBottomEnd: return kBottomClue();
    case clue::kMiddle: return kMiddleClue();
    default: return kNoClue(puzzle.row_sums[cell.row], puzzle.column_sums[cell.column]);
  }
}

Mark mark_row(Size size, int row, Message message) {
  return {Mark::Kind::kFault, {{row, 0}, {row, size.columns - 1}}, std::move(message), true};
}

Mark mark_column(Size size, int column, Message message) {
  return {Mark::Kind::kFault, {{0, column}, {size.rows - 1, column}}, std::move(message), true};
}

}  // namespace seabattle::solitaire
