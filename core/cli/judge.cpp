#include "cli/judge.hpp"

#include <cstring>
#include <iomanip>
#include <iostream>
#include <string_view>
#include <utility>

#include "cli/program.hpp"
#include "cli/terminal.hpp"
#include "judge/rules.hpp"

namespace seabattle::cli {
namespace {

constexpr std::string_view kRuntimeError = "RE";
constexpr std::string_view kTimeLimit = "TLE";

// What came of running the program on one input.
struct TestResult {
  std::string name;
  std::string input;
  Run run;
  std::string_view verdict = {};
  std::string reason = {};

  [[nodiscard]] bool passed() const { return verdict == name_of(Verdict::kOk); }
};

void print_row(const TestResult& result) {
  std::cout << std::left << std::setw(14) << result.name << std::setw(4) << result.verdict
            << std::right << std::setw(6) << static_cast<long>(result.run.time.count() * 1000)
            << " ms" << (result.passed() ? "" : "  " + result.reason) << '\n'
            << std::flush;
}

class Judge {
 public:
  Judge(const Problem& problem, const JudgeOptions& options)
      : problem_(problem),
        options_(options),
        time_limit_(options.seconds.value_or(problem.info().seconds)),
        program_(options.command, time_limit_) {}

  [[nodiscard]] bool judge() const {
    std::optional<TestResult> failure = run_set();
    if (!failure) failure = run_random_inputs();
    const ProblemInfo info = problem_.info();
    if (failure) {
      report(*failure);
    } else {
      std::cout << "\nOK: every test is passed. Its memory, which the contest limits to "
                << info.megabytes << " MB, was not measured.\n";
    }
    std::cout << "These are Sea Battle’s own tests, not the original judge’s.\n";
    return !failure;
  }

 private:
  [[nodiscard]] TestResult attempt(std::string name, const std::string& input) const {
    TestResult result{std::move(name), input, program_.run(input)};
    const Run& run = result.run;
    const auto rule = [&](std::string_view verdict, std::string reason) {
      result.verdict = verdict;
      result.reason = std::move(reason);
    };
    if (run.end == Run::End::kTimeLimit) {
      rule(kTimeLimit, "The program was still running at the time limit.");
    } else if (run.end == Run::End::kOutputLimit) {
      rule(name_of(Verdict::kPresentationError),
           "The output is longer than " + std::to_string(judge_rules::kOutputBytes >> 20) + " MB.");
    } else if (run.end == Run::End::kSignal) {
      rule(kRuntimeError, "The program was ended by signal " + std::to_string(run.code) + " (" +
                              strsignal(run.code) + ").");
    } else if (run.code != 0) {
      rule(kRuntimeError, "The program exited with code " + std::to_string(run.code) + '.');
    } else {
      const Judgement judgement = problem_.check(input, run.output);
      rule(name_of(judgement.verdict), judgement.reason.english());
    }
    return result;
  }

  // Both return the first failure.
  [[nodiscard]] std::optional<TestResult> run_set() const {
    const std::vector<Test> tests = problem_.tests();
    std::optional<TestResult> failure;
    std::size_t done = 0;
    int passed = 0;
    for (int slow = 0; done < tests.size() && slow < judge_rules::kSlowTests; ++done) {
      if (failure && options_.first_failure) break;
      TestResult result = attempt(tests[done].name, tests[done].input);
      print_row(result);
      if (result.verdict == kTimeLimit) ++slow;
      if (result.passed()) {
        ++passed;
      } else if (!failure) {
        failure = std::move(result);
      }
    }
    std::cout << "Passed " << passed << " of " << tests.size() << " tests";
    if (done < tests.size()) std::cout << "; " << tests.size() - done << " not run";
    std::cout << ".\n" << std::flush;
    return failure;
  }

  [[nodiscard]] std::optional<TestResult> run_random_inputs() const {
    for (int seed = 1; seed <= judge_rules::kRandomInputs; ++seed) {
      TestResult result = attempt("seed-" + std::to_string(seed), problem_.random_input(seed));
      if (!result.passed()) {
        print_row(result);
        return result;
      }
    }
    std::cout << "Passed " << judge_rules::kRandomInputs << " more random inputs.\n";
    return std::nullopt;
  }

  void shrink_failure(TestResult& failure) const {
    const auto smaller = [&](const std::string& input, int from) {
      return problem_.smaller(input, from);
    };
    const auto fails = [&](const std::string& input) {
      TestResult result = attempt(failure.name, input);
      if (result.verdict != failure.verdict) return false;
      failure = std::move(result);
      return true;
    };
    const Shrunk shrunk = shrink(failure.input, smaller, fails);
    std::cout << "Shrinking took " << shrunk.runs << (shrunk.runs == 1 ? " run" : " runs")
              << (shrunk.minimal ? ".\n" : " and was cut short.\n");
  }

  void report(TestResult failure) const {
    std::cout << '\n' << failure.verdict << " on test " << failure.name << ".\n" << std::flush;
    if (!options_.no_shrink) shrink_failure(failure);
    std::cout << "Input:\n"
              << quoted_block(failure.input) << "A right output:\n"
              << quoted_block(problem_.solve(failure.input, std::nullopt).output)
              << "The program’s output:\n"
              << quoted_block(failure.run.output);
    if (!failure.run.errors.empty()) {
      std::cout << "Its standard error:\n" << quoted_block(failure.run.errors, Keep::kEnd);
    }
    std::cout << failure.reason << "\n\n";
  }

  const Problem& problem_;
  const JudgeOptions& options_;
  Seconds time_limit_;
  Program program_;
};

}  // namespace

bool judge_program(const Problem& problem, const JudgeOptions& options) {
  return Judge(problem, options).judge();
}

}  // namespace seabattle::cli
