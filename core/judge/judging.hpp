// The one loop that judges a program: the test set, then random inputs, and then either shrinking
// or, for a right program, the challenge.
//
// It is a state machine, so that the command and the page can each run programs in their own way:
//
//   judging::State state{options};
//   while (state.phase != judging::Phase::kDone) {
//     judging::advance(task, state, run_program(judging::next_input(task, state)), now());
//   }
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/run.hpp"
#include "judge/shrink_search.hpp"
#include "judge/test_set.hpp"

namespace seabattle::judging {

// What the judge needs of a problem.
struct Task {
  // Not empty.
  std::vector<Test> tests;
  std::function<std::string(int seed)> random_input;
  NextCandidate smaller;
  Checker check;
  // Empty for most problems.
  std::vector<Test> challenge = {};
  // An interactive problem has one test, which earns any number of points. No random inputs follow,
  // and a failure is not shrunk.
  std::optional<Interaction> interaction = std::nullopt;
};

struct Options {
  bool stop_at_first_failure = false;
  bool shrink = true;
  bool challenge = false;
};

enum class Phase : std::uint8_t { kTests, kRandom, kShrinking, kChallenge, kDone };

struct Failure {
  RunVerdict verdict = RunVerdict::kWrongAnswer;
  bool is_browser_limit = false;
  // Counted from 1. Nothing for a random input.
  std::optional<int> test;
};

// Plain data: a copy can be resumed with any Task of the same problem.
struct State {
  Options options;
  Phase phase = Phase::kTests;
  int tests_run = 0;
  int tests_passed = 0;
  int slow_tests = 0;
  // The bit_of() each group that has a failed run.
  int failed_groups = 0;
  // Those of them with a failure that is not a limit of the browser.
  int groups_with_mistakes = 0;
  int challenges_run = 0;
  // What the test of an interactive problem has earned.
  int points = 0;
  // The seed of the random input that is run next, or that showed the student's mistake.
  int seed = 1;
  // The failure to show.
  std::optional<Failure> failure = std::nullopt;
  ShrinkState shrinking = {};
};

struct Step {
  RunResult result;
  // This run is now the failure to show.
  bool is_new_failure = false;
};

// Both throw std::invalid_argument in Phase::kDone.
std::string next_input(const Task& task, const State& state);
// Takes the run on next_input(). `now` is in seconds, on any clock.
Step advance(const Task& task, State& state, Run run, double now);

}  // namespace seabattle::judging
