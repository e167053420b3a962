// Visiting a sweep's steps in reverse order, when its counts do not all fit in memory: keep a few
// checkpoints, and recompute from the nearest one each stretch that does fit. The idea is
// Griewank's, for reverse automatic differentiation.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/progress.hpp"
#include "engine/frontier/sweep.hpp"

namespace seabattle::frontier {

// The memory that a sweep takes, in bytes.
class SweepMemory {
 public:
  SweepMemory(const Schedule& schedule, std::size_t row_bytes);

  [[nodiscard]] int steps() const { return static_cast<int>(allocated_.size()) - 1; }
  // At step `end`, if it has released nothing since step `begin`.
  [[nodiscard]] std::int64_t keeping(int begin, int end) const {
    return allocated_[end] - released_[begin];
  }
  [[nodiscard]] std::int64_t held(int step) const { return keeping(step, step); }
  // The most that it holds, if it releases what it can.
  [[nodiscard]] std::int64_t peak() const { return peak_; }
  // The share of the sweep's work that lies between two steps.
  [[nodiscard]] double share(int begin, int end) const;

 private:
  // Before each step, and after the last.
  std::vector<std::int64_t> allocated_;
  std::vector<std::int64_t> released_{0};
  std::int64_t peak_ = 0;
};

class Reversal {
 public:
  // Plans to stay within `bytes`, which need be little more than the peak. Throws TooLarge.
  Reversal(SweepMemory memory, std::int64_t bytes);

  // The work, in whole sweeps.
  [[nodiscard]] double sweeps() const { return sweeps_; }

  // Calls `visit(sweep, step)` for each step from the last to the first, until it returns false.
  // The sweep then holds all that the step read and wrote. `start` must have taken no step.
  void run(Sweep start, const std::function<bool(const Sweep&, int)>& visit,
           const Progress& progress) const;

 private:
  // Advances the newest checkpoint from step `begin` to `end`. A visit uses it up; otherwise a copy
  // is advanced, and becomes the newest.
  struct Stretch {
    int begin = 0;
    int end = 0;
    bool is_visited = false;
  };

  void plan(int begin, int end, std::int64_t bytes);

  SweepMemory memory_;
  std::vector<Stretch> stretches_;
  double sweeps_ = 0;
};

}  // namespace seabattle::frontier
