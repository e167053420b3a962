#include "cli/execution.hpp"

namespace seabattle::cli {
namespace {

RunEnd run_end_of(const Execution& execution) {
  switch (execution.end) {
    case Execution::End::kExit: return execution.code == 0 ? RunEnd::kFinished : RunEnd::kCrashed;
    case Execution::End::kSignal: return RunEnd::kCrashed;
    case Execution::End::kTimeLimit: return RunEnd::kTimeLimit;
    case Execution::End::kOutputLimit: return RunEnd::kOutputLimit;
    case Execution::End::kUnflushed: return RunEnd::kUnflushed;
    case Execution::End::kWaiting: return RunEnd::kWaiting;
    // The checker will find the broken rule in the output.
    case Execution::End::kStopped: break;
  }
  return RunEnd::kFinished;
}

}  // namespace

Run run_of(const Execution& execution) { return {run_end_of(execution), execution.output}; }

}  // namespace seabattle::cli
