#include "cli/launcher.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <system_error>

#include "cli/process_state.hpp"

// POSIX requires the program to declare it, though some systems' headers do too.
extern char** environ;  // NOLINT(readability-redundant-declaration)

// For each run the judge sends the paths and the command, and later one byte that means "finish".
// The helper sends a ProcessEnd when the program ends or that byte comes, whichever is first.
namespace seabattle::cli {
namespace {

#ifdef __APPLE__
constexpr std::int64_t kRssUnit = 1;
#else
constexpr std::int64_t kRssUnit = 1024;
#endif

using Texts = std::vector<std::string>;

[[noreturn]] void fail_on_closed_socket() {
  throw std::runtime_error("The process that starts the program has been ended.");
}

void send_bytes(int socket, const void* data, std::size_t size) {
  if (send(socket, data, size, MSG_NOSIGNAL) != static_cast<ssize_t>(size)) fail_on_closed_socket();
}

void receive_bytes(int socket, void* data, std::size_t size) {
  if (size > 0 && recv(socket, data, size, MSG_WAITALL) != static_cast<ssize_t>(size)) {
    fail_on_closed_socket();
  }
}

template <class Value>
void send_value(int socket, Value value) {
  send_bytes(socket, &value, sizeof value);
}

template <class Value>
Value receive_value(int socket) {
  Value value{};
  receive_bytes(socket, &value, sizeof value);
  return value;
}

void send_texts(int socket, const Texts& texts) {
  send_value(socket, texts.size());
  for (const std::string& text : texts) {
    send_value(socket, text.size());
    send_bytes(socket, text.data(), text.size());
  }
}

Texts receive_texts(int socket) {
  Texts texts(receive_value<std::size_t>(socket));
  for (std::string& text : texts) {
    text.resize(receive_value<std::size_t>(socket));
    receive_bytes(socket, text.data(), text.size());
  }
  return texts;
}

// True also if the other end has closed.
bool is_readable(int socket, std::chrono::milliseconds timeout) {
  pollfd watched{socket, POLLIN, 0};
  return poll(&watched, 1, static_cast<int>(timeout.count())) > 0;
}

// Starts the command as the leader of a new process group, and returns 0 or the errno.
// `paths` are those of the three standard streams, and then the working folder.
int spawn(pid_t& child, const Texts& paths, Texts command) {
  constexpr mode_t kPrivate = 0600;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    const int flags = stream == STDIN_FILENO ? O_RDONLY : O_WRONLY | O_CREAT | O_APPEND;
    posix_spawn_file_actions_addopen(&files, stream, paths[stream].c_str(), flags, kPrivate);
  }
  posix_spawn_file_actions_addchdir_np(&files, paths.back().c_str());

  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  const int error = posix_spawnp(&child, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

// Leaves the child unreaped, so that its group's number cannot pass to another process.
bool has_ended(pid_t child) {
  siginfo_t state{};
  return waitid(P_PID, child, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

// Those that had left the program's group, as under `timeout` or `setsid`. It gives up on one that
// cannot be killed.
void kill_orphans() {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  while (std::chrono::steady_clock::now() < deadline) {
    const pid_t reaped = waitpid(-1, nullptr, WNOHANG);
    if (reaped < 0) return;
    if (reaped > 0) continue;
    for (const pid_t orphan : find_descendants(getpid())) kill(orphan, SIGKILL);
  }
}

ProcessEnd run_requested(int socket) {
  constexpr std::chrono::milliseconds kPause{1};
  const Texts paths = receive_texts(socket);
  pid_t child = 0;
  ProcessEnd end{.start_error = spawn(child, paths, receive_texts(socket))};
  if (end.start_error != 0) return end;
  while (!has_ended(child) && !is_readable(socket, kPause)) continue;

  kill(-child, SIGKILL);
  // It may have left its group.
  kill(child, SIGKILL);
  rusage usage{};
  wait4(child, &end.status, 0, &usage);
  end.peak_bytes = usage.ru_maxrss * kRssUnit;
  kill_orphans();
  return end;
}

// The helper's whole life. It ends when the judge closes the socket or dies.
[[noreturn]] void serve(int socket, const rlimit& stack) {
  // Ctrl-C is for the judge, which then has the program killed.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  // If the judge's parent ignored SIGCHLD, a child's status would be discarded.
  std::signal(SIGCHLD, SIG_DFL);
  setrlimit(RLIMIT_STACK, &stack);
  adopt_orphans();
  try {
    while (true) {
      send_value(socket, run_requested(socket));
      receive_value<char>(socket);
    }
  } catch (const std::exception&) {
    std::_Exit(0);
  }
}

}  // namespace

Launcher::Launcher(std::uint64_t stack_bytes) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack_bytes_ = stack.rlim_cur = std::min<rlim_t>(stack_bytes, stack.rlim_max);

  std::array<int, 2> ends{};
  helper_ = socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0 ? fork() : -1;
  if (helper_ < 0)
    throw std::system_error(errno, std::generic_category(), "Cannot start a process");
  const bool is_helper = helper_ == 0;
  socket_ = ends[is_helper ? 1 : 0];
  close(ends[is_helper ? 0 : 1]);
  fcntl(socket_, F_SETFD, FD_CLOEXEC);
  if (is_helper) serve(socket_, stack);
}

Launcher::~Launcher() {
  close(socket_);
  waitpid(helper_, nullptr, 0);
}

void Launcher::start(const std::vector<std::string>& command, const RunFolder& folder) const {
  send_texts(socket_, {folder.standard_input(), folder.standard_output(), folder.standard_error(),
                       folder.work()});
  send_texts(socket_, command);
}

bool Launcher::wait(std::chrono::milliseconds timeout) const {
  return is_readable(socket_, timeout);
}

ProcessEnd Launcher::finish() const {
  send_value(socket_, '\0');
  return receive_value<ProcessEnd>(socket_);
}

}  // namespace seabattle::cli
