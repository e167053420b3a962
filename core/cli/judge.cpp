#include "cli/judge.hpp"

#include <chrono>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <utility>

#include "cli/program.hpp"
#include "cli/terminal.hpp"
#include "judge/judging.hpp"
#include "judge/rules.hpp"

namespace seabattle::cli {
namespace {

using judging::Phase;

// One run, with all that is printed of it.
struct TestResult {
  std::string name;
  std::string input;
  Execution execution;
  RunResult result;
};

double now() { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

Run run_of(const Execution& execution) {
  if (execution.end == Execution::End::kTimeLimit) return {RunEnd::kTimeLimit, {}};
  if (execution.end == Execution::End::kOutputLimit) return {RunEnd::kOutputLimit, {}};
  if (execution.end == Execution::End::kSignal || execution.code != 0)
    return {RunEnd::kCrashed, {}};
  return {RunEnd::kFinished, execution.output};
}

std::string reason_of(const TestResult& test) {
  if (test.result.reason) return test.result.reason->english();
  const int code = test.execution.code;
  switch (test.execution.end) {
    case Execution::End::kTimeLimit: return "The program was still running at the time limit.";
    case Execution::End::kOutputLimit:
      return "The output is longer than " + std::to_string(judge_rules::kOutputBytes >> 20) +
             " MB.";
    case Execution::End::kSignal:
      return "The program was ended by signal " + std::to_string(code) + " (" + strsignal(code) +
             ").";
    case Execution::End::kExit: break;
  }
  return "The program exited with code " + std::to_string(code) + '.';
}

void print_row(const TestResult& test) {
  const RunVerdict verdict = test.result.verdict;
  std::cout << std::left << std::setw(14) << test.name << std::setw(4) << name_of(verdict)
            << std::right << std::setw(6) << static_cast<long>(test.execution.time.count() * 1000)
            << " ms" << (verdict == RunVerdict::kOk ? "" : "  " + reason_of(test)) << '\n'
            << std::flush;
}

// Runs the program on the inputs that core/judge asks for, and prints the course of it.
class JudgeCommand {
 public:
  JudgeCommand(const Problem& problem, const JudgeOptions& options)
      : problem_(problem),
        program_(options.command, Seconds(options.seconds.value_or(problem.info().seconds))),
        task_(problem.judging_task()),
        state_{{options.first_failure, !options.no_shrink}} {}

  bool run() {
    run_tests();
    run_random_inputs();
    if (failure_) {
      std::cout << '\n'
                << name_of(failure_->result.verdict) << " on test " << failure_->name << ".\n"
                << std::flush;
      shrink();
    }
    if (failure_) {
      print_failure(*failure_);
    } else {
      std::cout << "\nOK: every test is passed. Its memory, which the contest limits to "
                << problem_.info().megabytes << " MB, was not measured.\n";
    }
    std::cout << "These are Sea Battle’s own tests, not the original judge’s.\n";
    return !failure_;
  }

 private:
  TestResult run_next(std::string name) {
    std::string input = judging::next_input(task_, state_);
    Execution execution = program_.run(input);
    judging::Step step = judging::advance(task_, state_, run_of(execution), now());
    TestResult test{std::move(name), std::move(input), std::move(execution),
                    std::move(step.result)};
    if (step.is_new_failure) failure_ = test;
    return test;
  }

  void run_tests() {
    while (state_.phase == Phase::kTests) print_row(run_next(task_.tests[state_.tests_run].name));
    const auto skipped = std::ssize(task_.tests) - state_.tests_run;
    std::cout << "Passed " << state_.tests_passed << " of " << task_.tests.size() << " tests";
    if (skipped > 0) std::cout << "; " << skipped << " not run";
    std::cout << ".\n" << std::flush;
  }

  void run_random_inputs() {
    if (state_.phase != Phase::kRandom) return;
    while (state_.phase == Phase::kRandom) run_next("seed-" + std::to_string(state_.seed));
    if (failure_) {
      print_row(*failure_);
    } else {
      std::cout << "Passed " << judge_rules::kRandomInputs << " more random inputs.\n";
    }
  }

  void shrink() {
    if (!state_.options.shrink) return;
    while (state_.phase == Phase::kShrinking) run_next({});
    const int runs = state_.shrinking.runs;
    std::cout << "Shrinking took " << runs << (runs == 1 ? " run" : " runs")
              << (state_.shrinking.is_minimal ? ".\n" : " and was cut short.\n");
  }

  void print_failure(const TestResult& failure) const {
    const Execution& execution = failure.execution;
    std::cout << "Input:\n"
              << quoted_block(failure.input) << "A right output:\n"
              << quoted_block(problem_.solve(failure.input, std::nullopt).output)
              << "The program’s output:\n"
              << quoted_block(execution.output);
    if (!execution.errors.empty()) {
      std::cout << "Its standard error:\n" << quoted_block(execution.errors, Keep::kEnd);
    }
    std::cout << reason_of(failure) << "\n\n";
  }

  const Problem& problem_;
  Program program_;
  judging::Task task_;
  judging::State state_;
  std::optional<TestResult> failure_;
};

}  // namespace

bool judge_program(const Problem& problem, const JudgeOptions& options) {
  return JudgeCommand(problem, options).run();
}

}  // namespace seabattle::cli
