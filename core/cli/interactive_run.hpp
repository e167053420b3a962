// Carries the moves and the replies between a running program and an Interactor.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "cli/blocked_signals.hpp"
#include "cli/execution.hpp"
#include "cli/launcher.hpp"
#include "cli/pipes.hpp"
#include "cli/process_state.hpp"
#include "cli/run_folder.hpp"
#include "judge/interactor.hpp"

namespace seabattle::cli {

class InteractiveRun {
 public:
  // Turns the folder's standard input and output into pipes, so make it before the program starts.
  InteractiveRun(Interactor& interactor, const Launcher& launcher, const RunFolder& folder,
                 const BlockedSignals& interruption);

  // Returns when the program has exited or must be stopped, with all that is known before the
  // launcher's finish().
  Execution watch(Seconds time_limit);

 private:
  using Clock = std::chrono::steady_clock;

  Execution::End exchange(std::string& output, Seconds time_limit);
  [[nodiscard]] Activity activity() const;
  bool holds_back_moves();
  std::optional<std::string> receive_until_blocked(Clock::time_point deadline);

  Interactor& interactor_;
  const Launcher& launcher_;
  const RunFolder& folder_;
  const BlockedSignals& interruption_;
  Pipes pipes_;
  Clock::time_point last_output_;
};

}  // namespace seabattle::cli
