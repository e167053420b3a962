#include "scene/walk.hpp"

#include <utility>

#include "scene/drawing.hpp"

namespace seabattle {
namespace {

constexpr Phrase kAnswer{"walk-answer", "The answer is {answer}."};
constexpr Phrase kCut{"walk-cut",
                      "The rest goes the same way, but is too long to show. Take a smaller input "
                      "to see the end."};

}  // namespace

Walk::Walk(Scene explanation) : scene_(std::move(explanation)) {
  scene_.summary.clear();
  scene_.board.reset();
  scene_.working.clear();
  scene_.marks.clear();
  scene_.steps.clear();
}

void Walk::start_from(Board board) { scene_.board = std::move(board); }

void Walk::step(Mark mark) {
  cut_ = scene_.steps.size() == kMaxSteps;
  if (!cut_) scene_.steps.push_back(std::move(mark));
}

void Walk::step(Mark::Kind kind, std::span<const Cell> cells, Message message) {
  step({kind, first_cells(cells), std::move(message)});
}

void Walk::step(Mark::Kind kind, Cell cell, Message message) {
  step(kind, std::span(&cell, 1), std::move(message));
}

void Walk::say(Message message) {
  step(Mark::Kind::kFocus, std::span<const Cell>(), std::move(message));
}

void Walk::say_answer() { say(kAnswer(scene_.answer)); }

Scene Walk::finish() && {
  if (cut_) scene_.steps.back() = {Mark::Kind::kFocus, {}, kCut()};
  return std::move(scene_);
}

}  // namespace seabattle
