#include "judge/judging.hpp"

#include <stdexcept>
#include <utility>

#include "judge/rules.hpp"

namespace seabattle::judging {
namespace {

// The student's own mistake is shown in preference to a limit of the browser.
bool becomes_shown_failure(const State& state, const RunResult& result) {
  if (result.verdict == RunVerdict::kOk) return false;
  return !state.failure || (state.failure->is_browser_limit && !result.is_browser_limit);
}

void mark_failed(State& state, TestGroup group, const RunResult& result) {
  state.failed_groups |= bit_of(group);
  if (!result.is_browser_limit) state.groups_with_mistakes |= bit_of(group);
}

// Each of the record functions says whether the run is now the failure to show.

bool record_test(const Task& task, State& state, const RunResult& result, RunEnd end) {
  const TestGroup group = task.tests.at(state.tests_run++).group;
  if (result.verdict == RunVerdict::kOk) {
    ++state.tests_passed;
    state.points = result.points;
  } else {
    mark_failed(state, group, result);
  }
  if (end == RunEnd::kTimeLimit || end == RunEnd::kMemoryLimit ||
      result.overflow == Overflow::kEndless) {
    // All slow samples count as one, so that a naive solution still reaches the small group.
    state.slow_tests = group == TestGroup::kSamples ? 1 : state.slow_tests + 1;
  }
  if (!becomes_shown_failure(state, result)) return false;
  state.failure = Failure{result.verdict, result.is_browser_limit, state.tests_run};
  return true;
}

bool record_random(State& state, const RunResult& result) {
  if (result.verdict == RunVerdict::kOk || result.is_browser_limit) ++state.seed;
  if (!becomes_shown_failure(state, result)) return false;
  state.failure = Failure{result.verdict, result.is_browser_limit, std::nullopt};
  mark_failed(state, TestGroup::kRandom, result);
  return true;
}

// A challenge test never changes the verdict.
void record_challenge(State& state, const RunResult& result) {
  ++state.challenges_run;
  if (result.verdict != RunVerdict::kOk) mark_failed(state, TestGroup::kChallenge, result);
}

bool has_more_challenges(const Task& task, const State& state) {
  return state.options.challenge && state.failed_groups == 0 &&
         state.challenges_run < std::ssize(task.challenge);
}

bool has_own_mistake(const State& state) {
  return state.failure && !state.failure->is_browser_limit;
}

bool has_more_tests(const Task& task, const State& state) {
  if (state.options.stop_at_first_failure && has_own_mistake(state)) return false;
  return state.tests_run < std::ssize(task.tests) && state.slow_tests < judge_rules::kSlowTests;
}

// As it was before any shrinking.
std::string failed_input(const Task& task, const State& state) {
  if (!state.failure || !state.failure->test) return task.random_input(state.seed);
  return task.tests.at(*state.failure->test - 1).input;
}

bool record_candidate(const Task& task, State& state, const RunResult& result, double now) {
  const bool fails_alike =
      state.failure && result.verdict == state.failure->verdict && !result.is_browser_limit;
  continue_shrinking(state.shrinking, fails_alike, failed_input(task, state), task.smaller, now);
  return fails_alike;
}

void enter_next_phase(const Task& task, State& state, double now) {
  if (state.phase == Phase::kTests && has_more_tests(task, state)) return;
  if (task.interaction) {
    state.phase = Phase::kDone;
    return;
  }
  // A small random input can show that an overflow on a large test was endless recursion.
  if (!has_own_mistake(state)) {
    if (state.seed <= judge_rules::kRandomInputs) {
      state.phase = Phase::kRandom;
    } else {
      state.phase = has_more_challenges(task, state) ? Phase::kChallenge : Phase::kDone;
    }
    return;
  }
  if (state.phase != Phase::kShrinking && state.options.shrink) {
    state.shrinking = start_shrinking(failed_input(task, state), task.smaller, now);
  }
  state.phase = state.shrinking.candidate ? Phase::kShrinking : Phase::kDone;
}

}  // namespace

std::string next_input(const Task& task, const State& state) {
  if (state.phase == Phase::kTests) return task.tests.at(state.tests_run).input;
  if (state.phase == Phase::kRandom) return task.random_input(state.seed);
  if (state.phase == Phase::kChallenge) return task.challenge.at(state.challenges_run).input;
  if (!state.shrinking.candidate) throw std::invalid_argument("Judging has ended.");
  return state.shrinking.candidate->input;
}

Step advance(const Task& task, State& state, Run run, double now) {
  const RunEnd end = run.end;
  Step step{judge_run(task.check, next_input(task, state), std::move(run), task.interaction)};
  if (state.phase == Phase::kTests) {
    step.is_new_failure = record_test(task, state, step.result, end);
  } else if (state.phase == Phase::kRandom) {
    step.is_new_failure = record_random(state, step.result);
  } else if (state.phase == Phase::kChallenge) {
    record_challenge(state, step.result);
  } else {
    step.is_new_failure = record_candidate(task, state, step.result, now);
  }
  enter_next_phase(task, state, now);
  return step;
}

}  // namespace seabattle::judging
