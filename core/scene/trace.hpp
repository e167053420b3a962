#pragma once

#include <cstddef>
#include <span>

#include "scene/scene.hpp"

namespace seabattle {

// Records an algorithm's steps for the page to play. kMiss, kHit, kFound and kShip stay on a step's
// cells; the other kinds outline them for that step only. The last step states the answer.
class Trace {
 public:
  static constexpr std::size_t kMaxSteps = 400;

  // Keeps the explanation's answer, circles and parts.
  explicit Trace(Scene explanation);

  [[nodiscard]] int part() const { return scene_.part; }
  // The board before the first step.
  void start_from(Board board);

  void step(Mark mark);
  void step(Mark::Kind kind, std::span<const Cell> cells, Message message);
  void step(Mark::Kind kind, Cell cell, Message message);
  // A step with no cells.
  void say(Message message);
  // Ends with the explanation's answer.
  void say_answer();

  // Whether there were too many steps. Further ones are dropped, so a long loop should stop.
  [[nodiscard]] bool is_cut() const { return cut_; }

  Scene finish() &&;

 private:
  Scene scene_;
  bool cut_ = false;
};

}  // namespace seabattle
