#include "cli/program.hpp"

#include <sys/wait.h>

#include <chrono>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "cli/blocked_signals.hpp"
#include "cli/interactive_run.hpp"
#include "cli/run_folder.hpp"
#include "cli/terminal.hpp"

namespace seabattle::cli {
namespace {

using Clock = std::chrono::steady_clock;

// The arguments with which an interpreter starts and does nothing. Empty for any other program.
std::vector<std::string> idle_arguments(const std::filesystem::path& program) {
  std::string name = program.filename();
  // As in "python3.12".
  name.erase(name.find_last_not_of("0123456789.") + 1);
  if (name == "python" || name == "pypy") return {"-c", "pass"};
  if (name == "java") return {"-version"};
  if (name == "node") return {"-e", "0"};
  return {};
}

}  // namespace

Program::Program(std::vector<std::string> command, Limits limits, FileNames files)
    : launcher_(limits.stack_bytes),
      command_(std::move(command)),
      time_limit_(limits.time),
      files_(std::move(files)),
      neighbours_(RunFolder::list_neighbours(files_)) {
  // The links in a run's folder cannot resolve a path that starts with "..".
  for (std::string& word : command_) {
    const std::filesystem::path path = std::filesystem::path(word).lexically_normal();
    if (!path.empty() && *path.begin() == "..") word = std::filesystem::absolute(word);
  }
}

Execution Program::run(const std::string& input) const {
  return execute(command_, input, time_limit_);
}

Execution Program::run(Interactor& interactor) const {
  const BlockedSignals interruption;
  const RunFolder folder({}, {}, neighbours_);
  InteractiveRun dialogue(interactor, launcher_, folder, interruption);
  launcher_.start(command_, folder);
  Execution execution = dialogue.watch(time_limit_);
  finish(command_.front(), execution);
  return execution;
}

std::optional<InterpreterMemory> Program::measure_interpreter() const {
  constexpr Seconds kTimeLimit{10};
  const std::filesystem::path interpreter = command_.front();
  std::vector<std::string> command = idle_arguments(interpreter);
  if (command.empty()) return std::nullopt;
  std::string text = interpreter.filename();
  for (const std::string& word : command) text += ' ' + word;
  command.insert(command.begin(), interpreter);
  const Execution idle = execute(command, {}, kTimeLimit);
  if (idle.end != Execution::End::kExit || idle.code != 0) return std::nullopt;
  return InterpreterMemory{text, idle.peak_bytes};
}

Execution Program::execute(const std::vector<std::string>& command, const std::string& input,
                           Seconds time_limit) const {
  constexpr std::chrono::milliseconds kPause{1};
  const BlockedSignals interruption;
  const RunFolder folder(input, files_, neighbours_);
  launcher_.start(command, folder);
  const auto started = Clock::now();

  Execution execution;
  while (!launcher_.wait(kPause) && !folder.is_output_too_long() && !interruption.has_arrived()) {
    if (Clock::now() - started > time_limit) {
      execution.end = Execution::End::kTimeLimit;
      break;
    }
    folder.drop_long_errors();
  }
  execution.time = Clock::now() - started;
  finish(command.front(), execution);

  if (folder.is_output_too_long()) execution.end = Execution::End::kOutputLimit;
  execution.output = folder.output();
  execution.errors = folder.errors();
  execution.stray_files = folder.stray_files();
  return execution;
}

void Program::finish(const std::string& name, Execution& execution) const {
  const auto [start_error, status, peak_bytes] = launcher_.finish();
  if (start_error != 0) {
    throw std::runtime_error("Cannot start “" + escape_for_terminal(name) +
                             "”: " + std::generic_category().message(start_error) + '.');
  }
  if (execution.end == Execution::End::kExit && WIFSIGNALED(status))
    execution.end = Execution::End::kSignal;
  execution.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  execution.peak_bytes = static_cast<double>(peak_bytes);
}

}  // namespace seabattle::cli
