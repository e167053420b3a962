#include "scene/trace.hpp"

#include <utility>

#include "scene/drawing.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kAnswer{"walk-answer", "The answer is {answer}."};
constexpr MessageTemplate kCut{
    "walk-cut",
    "The rest goes the same way, but is too long to show. Take a smaller input "
    "to see the end."};

}  // namespace

Trace::Trace(Scene explanation) : scene_(std::move(explanation)) {
  scene_.summary.clear();
  scene_.board.reset();
  scene_.working.clear();
  scene_.marks.clear();
  scene_.steps.clear();
}

void Trace::start_from(Board board) { scene_.board = std::move(board); }

void Trace::step(Mark mark) {
  cut_ = scene_.steps.size() == kMaxSteps;
  if (!cut_) scene_.steps.push_back(std::move(mark));
}

void Trace::step(Mark::Kind kind, std::span<const Cell> cells, Message message) {
  step({kind, first_cells(cells), std::move(message)});
}

void Trace::step(Mark::Kind kind, Cell cell, Message message) {
  step(kind, std::span(&cell, 1), std::move(message));
}

void Trace::say(Message message) {
  step(Mark::Kind::kFocus, std::span<const Cell>(), std::move(message));
}

void Trace::say_answer() { say(kAnswer(scene_.answer)); }

Scene Trace::finish() && {
  if (cut_) scene_.steps.back() = {Mark::Kind::kFocus, {}, kCut()};
  return std::move(scene_);
}

}  // namespace seabattle
