// The search for a small failing input, as a state machine: the caller runs `candidate` and reports
// whether the program still fails. It is greedy, so the result is small but not surely the
// smallest.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace seabattle {

// A legal input that is strictly simpler than another, and the index of the change that made it.
struct Candidate {
  std::string input;
  int index = 0;
};

// The first candidate whose index is at least `from`.
using NextCandidate = std::function<std::optional<Candidate>(const std::string& input, int from)>;

struct ShrinkState {
  // The input to run next. Nothing once the search has ended.
  std::optional<Candidate> candidate;
  // The last candidate that failed. The original input is not stored, as it may be megabytes long.
  std::optional<std::string> best;
  // Passes over the candidates repeat until one of them finds no failure.
  bool pass_improved = false;
  int runs = 0;
  double deadline = 0;
  // No single change to the result still fails. False if the runs or the time ran out first.
  bool is_minimal = false;
};

// `now` is in seconds, on any clock.
ShrinkState start_shrinking(const std::string& original, const NextCandidate& next, double now);
void continue_shrinking(ShrinkState& state, bool candidate_failed, const std::string& original,
                        const NextCandidate& next, double now);

}  // namespace seabattle
