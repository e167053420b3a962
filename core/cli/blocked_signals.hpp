#pragma once

#include <algorithm>
#include <array>
#include <csignal>

namespace seabattle::cli {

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

}  // namespace seabattle::cli
