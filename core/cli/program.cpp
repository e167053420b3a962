#include "cli/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>

#include "cli/run_folder.hpp"
#include "cli/terminal.hpp"

// POSIX requires the program to declare it, though some systems' headers do too.
extern char** environ;  // NOLINT(readability-redundant-declaration)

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

// Starts the command as the leader of a new process group.
pid_t start(std::vector<std::string> command, const RunFolder& folder) {
  constexpr int kAppend = O_WRONLY | O_CREAT | O_APPEND;
  constexpr mode_t kPrivate = 0600;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  const auto open_as = [&](int stream, const RunFolder::Path& path, int flags) {
    posix_spawn_file_actions_addopen(&files, stream, path.c_str(), flags, kPrivate);
  };
  open_as(STDIN_FILENO, folder.standard_input(), O_RDONLY);
  open_as(STDOUT_FILENO, folder.standard_output(), kAppend);
  open_as(STDERR_FILENO, folder.standard_error(), kAppend);
  posix_spawn_file_actions_addchdir_np(&files, folder.work().c_str());

  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) {
    throw std::runtime_error("Cannot start “" + escape_for_terminal(command.front()) +
                             "”: " + std::generic_category().message(error) + '.');
  }
  return child;
}

// Leaves the child unreaped, so that its group's number cannot pass to another process.
bool has_ended(pid_t child) {
  siginfo_t state{};
  return waitid(P_PID, child, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

// Kills the child and its descendants, and returns its status.
int end_group(pid_t child) {
  kill(-child, SIGKILL);
  // It may have left its group.
  kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

}  // namespace

Program::Program(std::vector<std::string> command, Seconds time_limit)
    : command_(std::move(command)),
      time_limit_(time_limit),
      neighbours_(RunFolder::list_neighbours()) {
  // The links in a run's folder cannot resolve a path that starts with "..".
  for (std::string& word : command_) {
    const std::filesystem::path path = std::filesystem::path(word).lexically_normal();
    if (!path.empty() && *path.begin() == "..") word = std::filesystem::absolute(word);
  }
  // If the parent process ignored SIGCHLD, a child's status would be discarded.
  std::signal(SIGCHLD, SIG_DFL);
}

Execution Program::run(const std::string& input) const {
  constexpr std::chrono::milliseconds kPause{1};
  const BlockedSignals interruption;
  const RunFolder folder(input, neighbours_);
  const pid_t child = start(command_, folder);
  const auto started = Clock::now();

  Execution execution;
  while (!has_ended(child) && !folder.is_output_too_long() && !interruption.has_arrived()) {
    if (Clock::now() - started > time_limit_) {
      execution.end = Execution::End::kTimeLimit;
      break;
    }
    folder.drop_long_errors();
    std::this_thread::sleep_for(kPause);
  }
  execution.time = Clock::now() - started;
  const int status = end_group(child);

  if (folder.is_output_too_long()) execution.end = Execution::End::kOutputLimit;
  if (execution.end == Execution::End::kExit && WIFSIGNALED(status))
    execution.end = Execution::End::kSignal;
  execution.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  execution.output = folder.output();
  execution.errors = folder.errors();
  return execution;
}

}  // namespace seabattle::cli
