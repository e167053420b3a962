#include "judge/run.hpp"

#include <utility>

namespace seabattle {
namespace {

constexpr MessageTemplate kUnflushed{
    "run-unflushed",
    "The program waits for a reply, but its shot has not reached the judge. End the line and flush "
    "the output: print(row, column, flush=True) in Python, cout << endl in C++, fflush(stdout) in "
    "C."};
constexpr MessageTemplate kWaiting{
    "run-waiting",
    "The program waits for input that will not come. The judge prints the number of games once, "
    "and then one word after each shot. Print the shot and flush the output before you read."};

RunVerdict run_verdict_of(const CheckResult& checked) {
  switch (checked.verdict) {
    case Verdict::kOk: return RunVerdict::kOk;
    case Verdict::kWrongAnswer: return RunVerdict::kWrongAnswer;
    case Verdict::kPresentationError: return RunVerdict::kPresentationError;
    case Verdict::kFail: break;
  }
  throw InputError(checked.reason);
}

RunResult judge_end(const Checker& check, std::string input, Run run) {
  RunResult result;
  result.is_browser_limit = run.unsupported;
  switch (run.end) {
    case RunEnd::kFinished: {
      CheckResult checked = check(std::move(input), std::move(run.output));
      result.verdict = run_verdict_of(checked);
      result.reason = std::move(checked.reason);
      break;
    }
    case RunEnd::kTimeLimit: result.verdict = RunVerdict::kTimeLimit; break;
    case RunEnd::kUnflushed:
    case RunEnd::kWaiting:
      result.verdict = RunVerdict::kTimeLimit;
      result.reason = Remark{run.end == RunEnd::kUnflushed ? kUnflushed() : kWaiting()};
      break;
    case RunEnd::kOutputLimit: result.verdict = RunVerdict::kPresentationError; break;
    case RunEnd::kCrashed:
    case RunEnd::kMemoryLimit: result.verdict = RunVerdict::kRuntimeError; break;
    case RunEnd::kStackLimit:
      result.verdict = RunVerdict::kRuntimeError;
      result.overflow = classify_overflow(input, run.depth);
      // A judge with a larger stack may accept any recursion that ends.
      result.is_browser_limit = result.overflow != Overflow::kEndless;
      break;
    case RunEnd::kRecursionLimit:
      result.verdict = RunVerdict::kRuntimeError;
      // Python counts calls, whatever their size.
      result.overflow = classify_overflow(input, run.depth) == Overflow::kEndless
                            ? Overflow::kEndless
                            : Overflow::kDeep;
      break;
  }
  return result;
}

}  // namespace

RunResult judge_run(const Checker& check, std::string input, Run run,
                    const std::optional<Interaction>& interaction) {
  if (!interaction) return judge_end(check, std::move(input), std::move(run));
  const std::unique_ptr<Interactor> interactor = interaction->start(input);
  interactor->feed(run.output);
  // The judge stops answering at a fault, so a crash or a wait after one is only its effect.
  if (interactor->state() == Interactor::State::kFailed) run = {RunEnd::kFinished, run.output};
  RunResult result = judge_end(check, input, run);
  if (result.verdict == RunVerdict::kOk) result.points = interaction->points(input, run.output);
  return result;
}

}  // namespace seabattle
