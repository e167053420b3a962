#include "cli/program.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "cli/run_folder.hpp"
#include "cli/terminal.hpp"

namespace seabattle::cli {
namespace {

using Clock = std::chrono::steady_clock;

// Blocks Ctrl-C and similar signals while it exists, so that a run is cleaned up first.
class BlockedSignals {
 public:
  BlockedSignals() {
    sigemptyset(&held_);
    for (const int signal : kEnding) {
      struct sigaction action = {};
      sigaction(signal, nullptr, &action);
      if (action.sa_handler != SIG_IGN) sigaddset(&held_, signal);
    }
    sigprocmask(SIG_BLOCK, &held_, &before_);
  }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  BlockedSignals(BlockedSignals&&) = delete;
  BlockedSignals& operator=(BlockedSignals&&) = delete;
  ~BlockedSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

  [[nodiscard]] bool has_arrived() const {
    sigset_t pending;
    sigpending(&pending);
    return std::ranges::any_of(kEnding, [&](int signal) {
      return sigismember(&pending, signal) == 1 && sigismember(&before_, signal) == 0;
    });
  }

 private:
  static constexpr std::array kEnding{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

  sigset_t held_{};
  sigset_t before_{};
};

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
  const auto [start_error, status, peak_bytes] = launcher_.finish();
  if (start_error != 0) {
    throw std::runtime_error("Cannot start “" + escape_for_terminal(command.front()) +
                             "”: " + std::generic_category().message(start_error) + '.');
  }

  if (folder.is_output_too_long()) execution.end = Execution::End::kOutputLimit;
  if (execution.end == Execution::End::kExit && WIFSIGNALED(status))
    execution.end = Execution::End::kSignal;
  execution.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  execution.peak_bytes = static_cast<double>(peak_bytes);
  execution.output = folder.output();
  execution.errors = folder.errors();
  execution.stray_files = folder.stray_files();
  return execution;
}

}  // namespace seabattle::cli
