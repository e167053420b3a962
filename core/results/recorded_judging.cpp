#include "results/recorded_judging.hpp"

#include <algorithm>
#include <utility>

#include "judge/rules.hpp"
#include "variants/id.hpp"

namespace seabattle::results {
namespace {

constexpr MessageTemplate kOtherTests{
    "results-tests",
    "This file is for another version of the tests. Download them again, and run the script."};
constexpr MessageTemplate kMissingRun{
    "results-missing", "The file has no result for test {number}. Run the script again."};
constexpr MessageTemplate kExitCode{"results-exit",
                                    "The program crashed, or ended with the code {code}."};
constexpr MessageTemplate kInterrupted{"results-stopped", "The program was stopped with Ctrl+C."};

std::optional<Remark> reason_of(const RecordedRun& run, bool is_timed) {
  if (run.end == RunEnd::kCrashed) return Remark{kExitCode(run.exit_code)};
  if (run.end == RunEnd::kTimeLimit && !is_timed) return Remark{kInterrupted()};
  return std::nullopt;
}

}  // namespace

ScriptInputs script_inputs(const judging::Task& task) {
  ScriptInputs made;
  for (const Test& test : task.tests) made.inputs.push_back(test.input);
  for (int seed = 1; seed <= judge_rules::kRandomInputs; ++seed) {
    made.inputs.push_back(task.random_input(seed));
  }
  for (const std::string& input : made.inputs) {
    made.fingerprint = std::to_string(variants::hash_seed(made.fingerprint + ' ' + input));
  }
  // The loop counts all slow samples as one.
  const auto samples = std::ranges::count(task.tests, TestGroup::kSamples, &Test::group);
  made.slow_runs = judge_rules::kSlowTests + std::max(static_cast<int>(samples) - 1, 0);
  return made;
}

JudgedFile judge_file(const judging::Task& task, const ResultsFile& file) {
  const ScriptInputs given = script_inputs(task);
  if (file.fingerprint != given.fingerprint) throw InputError(kOtherTests());
  JudgedFile judged;
  judging::State state{{.shrink = false}};
  for (int index = 0; state.phase != judging::Phase::kDone; ++index) {
    if (index == std::ssize(file.runs)) throw InputError(kMissingRun(index + 1));
    const RecordedRun& run = file.runs[index];
    RunResult result = judging::advance(task, state, {run.end, run.output}, 0).result;
    if (!result.reason) result.reason = reason_of(run, file.is_timed);
    const std::string& input = given.inputs.at(index);
    const bool fails_alike = state.failure && result.verdict == state.failure->verdict;
    if (fails_alike && (!judged.failure || input.size() < judged.failed_input.size())) {
      judged.failure = index;
      judged.failed_input = input;
    }
    judged.results.push_back(std::move(result));
  }
  judged.score = judging::score(task, state);
  return judged;
}

}  // namespace seabattle::results
