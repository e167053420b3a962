#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <utility>

#include "judge/rules.hpp"

namespace seabattle {

// A legal input that is strictly simpler than another, and the index of the change that made it.
struct Candidate {
  std::string input;
  int index = 0;
};

struct Shrunk {
  std::string input;
  int runs = 0;
  // False if the budget ran out first.
  bool minimal = false;
};

// Takes simpler inputs for as long as one of them `fails`. `smaller` is a problem's.
template <class Smaller, class Fails>
Shrunk shrink(std::string input, Smaller smaller, Fails fails) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::seconds(judge_rules::kShrinkSeconds);
  Shrunk shrunk{std::move(input)};
  for (bool took = true; std::exchange(took, false);) {
    int from = 0;
    while (std::optional<Candidate> candidate = smaller(shrunk.input, from)) {
      if (shrunk.runs == judge_rules::kShrinkRuns || Clock::now() > deadline) return shrunk;
      ++shrunk.runs;
      from = candidate->index + 1;
      if (fails(candidate->input)) {
        shrunk.input = std::move(candidate->input);
        // A change that worked often works again.
        from = candidate->index;
        took = true;
      }
    }
  }
  shrunk.minimal = true;
  return shrunk;
}

}  // namespace seabattle
