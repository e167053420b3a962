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

// POSIX has it declared by its user, though some systems declare it too.
extern char** environ;  // NOLINT(readability-redundant-declaration)

namespace seabattle::cli {
namespace {

using Clock = std::chrono::steady_clock;

// Puts off Ctrl-C and its like for as long as it lives, so that a run can be cleaned up first.
class HeldSignals {
 public:
  HeldSignals() {
    sigemptyset(&held_);
    for (const int signal : kEnding) {
      struct sigaction action = {};
      sigaction(signal, nullptr, &action);
      if (action.sa_handler != SIG_IGN) sigaddset(&held_, signal);
    }
    sigprocmask(SIG_BLOCK, &held_, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  HeldSignals(HeldSignals&&) = delete;
  HeldSignals& operator=(HeldSignals&&) = delete;
  ~HeldSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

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

// Ends the child with all that it started, and returns its status.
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
  // The links in a run's folder serve every relative path but one that leads out of it.
  for (std::string& word : command_) {
    const std::filesystem::path path = std::filesystem::path(word).lexically_normal();
    if (!path.empty() && *path.begin() == "..") word = std::filesystem::absolute(word);
  }
  // If our own parent had this ignored, a child's status would be thrown away.
  std::signal(SIGCHLD, SIG_DFL);
}

Run Program::run(const std::string& input) const {
  constexpr std::chrono::milliseconds kPause{1};
  const HeldSignals interruption;
  const RunFolder folder(input, neighbours_);
  const pid_t child = start(command_, folder);
  const auto started = Clock::now();

  Run run;
  while (!has_ended(child) && !folder.is_output_too_long() && !interruption.has_arrived()) {
    if (Clock::now() - started > time_limit_) {
      run.end = Run::End::kTimeLimit;
      break;
    }
    folder.drop_long_errors();
    std::this_thread::sleep_for(kPause);
  }
  run.time = Clock::now() - started;
  const int status = end_group(child);

  if (folder.is_output_too_long()) run.end = Run::End::kOutputLimit;
  if (run.end == Run::End::kExit && WIFSIGNALED(status)) run.end = Run::End::kSignal;
  run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  run.output = folder.output();
  run.errors = folder.errors();
  return run;
}

}  // namespace seabattle::cli
