#include "cli/process_state.hpp"

#ifndef __linux__

namespace seabattle::cli {

std::vector<pid_t> find_descendants(pid_t /*ancestor*/) { return {}; }

void adopt_orphans() {}

Activity find_activity(pid_t /*ancestor*/, const std::filesystem::path& /*input*/) {
  return Activity::kUnknown;
}

}  // namespace seabattle::cli

#else

#include <linux/futex.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

namespace seabattle::cli {
namespace {

namespace fs = std::filesystem;

// Empty if the process has gone, or may not be looked into.
std::string read_proc_file(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

// The folders of the processes in /proc, or of the threads in a process's `task`.
std::vector<fs::path> numbered_folders(const fs::path& parent) {
  std::vector<fs::path> folders;
  std::error_code error;
  for (fs::directory_iterator entry(parent, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.find_first_not_of("0123456789") == std::string::npos) folders.push_back(entry->path());
  }
  return folders;
}

// std::filesystem::equivalent refuses pipes.
bool is_same_pipe(const fs::path& a, const fs::path& b) {
  struct stat first = {};
  struct stat second = {};
  return stat(a.c_str(), &first) == 0 && stat(b.c_str(), &second) == 0 &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

struct Thread {
  // Of several things that a thread waits for, the last in this order decides.
  enum class State : std::uint8_t { kAwaitsAnother, kReadsInput, kOther, kRunning };

  fs::path folder;
  State state = State::kOther;
  // Its counts of context switches, which change whenever it has run.
  std::string switches;

  friend bool operator==(const Thread&, const Thread&) = default;
};

// Of a thread that waits until the descriptor can be read.
Thread::State state_of_reader(const fs::path& folder, std::uint64_t descriptor,
                              const fs::path& input) {
  const fs::path link = folder / "fd" / std::to_string(descriptor);
  if (is_same_pipe(link, input)) return Thread::State::kReadsInput;
  std::error_code ignored;
  const std::string target = fs::read_symlink(link, ignored);
  // These have no name, so only the program itself can write to them.
  const bool is_own = target.starts_with("pipe:") || target == "anon_inode:[eventfd]";
  return is_own ? Thread::State::kAwaitsAnother : Thread::State::kOther;
}

// Of a thread that waits for any descriptor of an epoll set, as in Node or Python's asyncio.
Thread::State state_of_event_loop(const fs::path& folder, std::uint64_t epoll,
                                  const fs::path& input) {
  std::istringstream words(read_proc_file(folder / "fdinfo" / std::to_string(epoll)));
  Thread::State state = Thread::State::kAwaitsAnother;
  std::uint64_t descriptor = 0;
  for (std::string word; words >> word;) {
    if (word == "tfd:" && words >> descriptor) {
      state = std::max(state, state_of_reader(folder, descriptor, input));
    }
  }
  return state;
}

bool is_epoll_wait(long call) {
#ifdef SYS_epoll_wait
  if (call == SYS_epoll_wait) return true;
#endif
  return call == SYS_epoll_pwait;
}

Thread::State state_of(const fs::path& folder, const fs::path& input) {
  // "running", or the number of the system call in which it sleeps, and the arguments.
  const std::string text = read_proc_file(folder / "syscall");
  if (text.starts_with("running")) return Thread::State::kRunning;
  std::istringstream fields(text);
  long call = 0;
  std::array<std::uint64_t, 4> arguments{};
  fields >> call >> std::hex;
  for (std::uint64_t& argument : arguments) fields >> argument;
  if (!fields) return Thread::State::kOther;

  if (call == SYS_read || call == SYS_readv) return state_of_reader(folder, arguments[0], input);
  const std::uint64_t timeout = arguments[3];
  if (is_epoll_wait(call) && static_cast<int>(timeout) < 0) {
    return state_of_event_loop(folder, arguments[0], input);
  }
  const int operation = static_cast<int>(arguments[1]) & FUTEX_CMD_MASK;
  const bool awaits_thread = call == SYS_futex && timeout == 0 &&
                             (operation == FUTEX_WAIT || operation == FUTEX_WAIT_BITSET);
  // `timeout` and a shell's `wait` sleep until SIGCHLD.
  const bool awaits_child = call == SYS_wait4 || call == SYS_waitid || call == SYS_rt_sigsuspend;
  return awaits_thread || awaits_child ? Thread::State::kAwaitsAnother : Thread::State::kOther;
}

// Java's own threads wake on timers, but do none of the program's work. The kernel cuts a name to
// 15 bytes.
bool is_java_service(const std::string& status) {
  constexpr std::array kNames{"VM Periodic Tas", "G1 Service",      "G1 Young RemSet",
                              "C1 CompilerThre", "C2 CompilerThre", "Sweeper thread",
                              "Monitor Deflati", "Common-Cleaner",  "VM Thread"};
  return std::ranges::any_of(
      kNames, [&](const std::string& name) { return status.starts_with("Name:\t" + name + '\n'); });
}

std::vector<Thread> list_threads(pid_t ancestor, const fs::path& input) {
  std::vector<Thread> threads;
  for (const pid_t process : find_descendants(ancestor)) {
    for (const fs::path& folder : numbered_folders("/proc/" + std::to_string(process) + "/task")) {
      const Thread::State state = state_of(folder, input);
      const std::string status = read_proc_file(folder / "status");
      const bool is_zombie = status.find("\nState:\tZ") != std::string::npos;
      if (is_zombie || (state == Thread::State::kOther && is_java_service(status))) continue;
      const std::size_t counts = std::min(status.find("voluntary_ctxt_switches"), status.size());
      threads.push_back({folder, state, status.substr(counts)});
    }
  }
  return threads;
}

}  // namespace

std::vector<pid_t> find_descendants(pid_t ancestor) {
  std::multimap<pid_t, pid_t> children;
  for (const fs::path& folder : numbered_folders("/proc")) {
    // "ID (NAME) STATE PARENT …", where the name may hold anything.
    const std::string text = read_proc_file(folder / "stat");
    std::istringstream fields(text.substr(text.rfind(')') + 1));
    char state = 0;
    pid_t parent = 0;
    if (fields >> state >> parent) children.emplace(parent, std::stoi(folder.filename()));
  }
  std::vector<pid_t> found{ancestor};
  for (std::size_t next = 0; next < found.size(); ++next) {
    while (const auto child = children.extract(found[next])) found.push_back(child.mapped());
  }
  return {found.begin() + 1, found.end()};
}

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

Activity find_activity(pid_t ancestor, const fs::path& input) {
  const std::vector<Thread> threads = list_threads(ancestor, input);
  const auto has = [&](Thread::State state) {
    return std::ranges::count(threads, state, &Thread::state) > 0;
  };
  if (has(Thread::State::kRunning)) return Activity::kRunning;
  if (has(Thread::State::kOther) || !has(Thread::State::kReadsInput)) return Activity::kUnknown;
  // The threads were seen one by one, so one may have woken another in between.
  return list_threads(ancestor, input) == threads ? Activity::kBlockedOnInput : Activity::kUnknown;
}

}  // namespace seabattle::cli

#endif
