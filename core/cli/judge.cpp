#include "cli/judge.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <utility>

#include "cli/explanation.hpp"
#include "cli/program.hpp"
#include "cli/terminal.hpp"
#include "judge/judging.hpp"
#include "judge/rules.hpp"
#include "judge/score.hpp"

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

// Runs the program on the inputs that core/judge asks for, and prints the course of it.
class JudgeCommand {
 public:
  JudgeCommand(const Problem& problem, const JudgeOptions& options)
      : problem_(problem),
        info_(problem.info()),
        time_limit_(name_time_limit(info_, options.seconds)),
        program_(program_of(info_, options)),
        task_(problem.judging_task()),
        state_{{options.first_failure, !options.no_shrink, options.challenge}} {}

  bool run() {
    run_tests();
    run_random_inputs();
    print_points();
    print_peaks();
    run_challenge();
    if (failure_) {
      std::cout << '\n'
                << name_of(failure_->result.verdict) << " on test " << failure_->name << ".\n"
                << std::flush;
      shrink();
    }
    if (failure_) {
      print_failure(*failure_);
    } else {
      std::cout << "\nOK: every test is passed.\n";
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
    slowest_ = std::max(slowest_, test.execution.time);
    if (test.execution.peak_bytes > peak_bytes_) {
      peak_bytes_ = test.execution.peak_bytes;
      peak_test_ = test.name;
    }
    return test;
  }

  [[nodiscard]] std::string reason_of(const TestResult& test) const {
    if (test.result.reason) return test.result.reason->english();
    return explain_end(test.execution, time_limit_);
  }

  void print_row(const TestResult& test) const {
    const RunVerdict verdict = test.result.verdict;
    std::cout << std::left << std::setw(14) << test.name << std::setw(4) << name_of(verdict)
              << std::right << std::setw(6) << milliseconds(test.execution.time) << " ms"
              << (verdict == RunVerdict::kOk ? "" : "  " + reason_of(test)) << '\n'
              << std::flush;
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

  void print_points() const {
    // The tests after the first failure were not run, so the points are not known.
    if (failure_ && state_.options.stop_at_first_failure) return;
    const judging::Score score = judging::score(task_, state_);
    std::cout << "Points: " << score.points << " of 100";
    const char* separator = " (";
    for (const judging::GroupScore& each : score.groups) {
      std::cout << std::exchange(separator, ", ") << name_of(each.group) << ' ' << each.points
                << '/' << each.max_points;
    }
    std::cout << ").\n";
  }

  void run_challenge() {
    if (!state_.options.challenge) return;
    if (task_.challenge.empty()) {
      std::cout << "This problem has no challenge tests.\n";
      return;
    }
    while (state_.phase == Phase::kChallenge) {
      print_row(run_next(task_.challenge[state_.challenges_run].name));
    }
    std::cout << (judging::score(task_, state_).has_star
                      ? "Challenge: passed, which earns a star.\n"
                      : "Challenge: no star. That does not affect the verdict.\n");
  }

  void print_peaks() const {
    std::cout << "Longest time: " << milliseconds(slowest_) << " ms, against " << time_limit_
              << ".\n"
              << explain_memory(peak_bytes_, peak_test_, program_, info_);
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
    std::cout << reason_of(failure) << '\n';
    for (const std::string& line : advice_on(execution, program_)) std::cout << line << '\n';
    // Which files a program tried to open is not known, so every failure lists the right ones.
    std::cout << advice_on_files(execution, program_.files()) << "\n\n";
  }

  const Problem& problem_;
  ProblemInfo info_;
  std::string time_limit_;
  // Before task_, whose tests must not count as the program's memory.
  Program program_;
  judging::Task task_;
  judging::State state_;
  std::optional<TestResult> failure_;
  Seconds slowest_{};
  double peak_bytes_ = 0;
  std::string peak_test_;
};

}  // namespace

Program program_of(const ProblemInfo& info, const JudgeOptions& options) {
  return {options.command,
          {Seconds(options.seconds.value_or(info.seconds)),
           static_cast<std::uint64_t>(info.megabytes) << 20},
          file_names(info.file_stem)};
}

bool judge_program(const Problem& problem, const JudgeOptions& options) {
  return JudgeCommand(problem, options).run();
}

}  // namespace seabattle::cli
