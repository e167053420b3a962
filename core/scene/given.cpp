#include "scene/given.hpp"

#include <algorithm>
#include <cstddef>

namespace seabattle {
namespace {

constexpr Look without_answer(Look look) {
  switch (look) {
    case Look::kShip:
    case Look::kMisfit: return Look::kShip;
    case Look::kHitShip:
    case Look::kSunk: return Look::kHitShip;
    case Look::kMissed:
    case Look::kLand: return look;
    case Look::kWater:
    case Look::kPlace:
    case Look::kHit:
    case Look::kNewShip:
    case Look::kZone:
    case Look::kTarget: break;
  }
  return Look::kWater;
}

constexpr Look with_shot(Look look) {
  return look == Look::kShip || look == Look::kHitShip ? Look::kHitShip : Look::kMissed;
}

// In an order of shots the numbers are the input itself, and no shot has been fired.
bool numbers_are_shots(Editor editor, const Board& board) {
  return editor == Editor::kCells && !board.numbers.empty();
}

constexpr Look look_of_clue(char given) {
  if (given == clue::kNone) return Look::kWater;
  return given == clue::kWater ? Look::kMissed : Look::kShip;
}

}  // namespace

Look given_look(const Scene& scene, Cell cell) {
  if (!scene.board || !scene.board->size.contains(cell)) return Look::kWater;
  const Board& board = *scene.board;
  if (board.puzzle) return look_of_clue(board.puzzle->clues[cell]);
  const int index = board.size.index_of(cell);
  const Look look = without_answer(board.looks[index]);
  const bool is_shot = numbers_are_shots(scene.editor, board) && board.numbers[index] != 0;
  return is_shot ? with_shot(look) : look;
}

std::vector<Look> given_looks(const Scene& scene) {
  if (!scene.board) return {};
  const Board& board = *scene.board;
  std::vector<Look> looks = board.looks;
  for (Look& look : looks) look = without_answer(look);
  if (board.puzzle)
    std::ranges::transform(board.puzzle->clues.values(), looks.begin(), look_of_clue);
  if (numbers_are_shots(scene.editor, board)) {
    for (std::size_t i = 0; i < looks.size(); ++i) {
      if (board.numbers[i] != 0) looks[i] = with_shot(looks[i]);
    }
  }
  return looks;
}

void conceal(Scene& scene) {
  scene.answer.clear();
  scene.summary.clear();
  scene.working.clear();
  scene.marks.clear();
  scene.steps.clear();
  if (!scene.board) return;
  Board& board = *scene.board;
  for (std::size_t i = 0; i < board.looks.size(); ++i) {
    Look& look = board.looks[i];
    // Where the input is numbers or a puzzle, the ships themselves are the answer.
    look = scene.editor == Editor::kNumbers || board.puzzle ? Look::kWater : without_answer(look);
    if (look == Look::kWater) board.links[i] = 0;
  }
  board.sizes.clear();
  board.labels.clear();
  board.heat.clear();
}

}  // namespace seabattle
