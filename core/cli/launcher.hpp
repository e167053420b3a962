// Starts programs from a small helper process. For Linux and macOS.
//
// The kernel counts a parent's memory in its child's peak, and the judge holds megabytes of tests.
// So the helper is forked before they are made, and it starts and reaps every program.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "cli/run_folder.hpp"

namespace seabattle::cli {

struct ProcessEnd {
  // The errno, if the program could not start.
  int start_error = 0;
  // As from waitpid().
  int status = 0;
  std::int64_t peak_bytes = 0;
};

class Launcher {
 public:
  // Programs get a stack of `stack_bytes`, or the most that the system allows.
  explicit Launcher(std::uint64_t stack_bytes);
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  Launcher(Launcher&&) = delete;
  Launcher& operator=(Launcher&&) = delete;
  ~Launcher();

  [[nodiscard]] std::uint64_t stack_bytes() const { return stack_bytes_; }
  // The parent of each program.
  [[nodiscard]] pid_t helper() const { return helper_; }

  // Each start() needs a finish() before the next. Both throw if the helper has been killed.
  void start(const std::vector<std::string>& command, const RunFolder& folder) const;
  // Whether the program ends within `timeout`.
  [[nodiscard]] bool wait(std::chrono::milliseconds timeout) const;
  // Kills what is left of the program and its descendants.
  [[nodiscard]] ProcessEnd finish() const;

 private:
  std::uint64_t stack_bytes_;
  pid_t helper_ = 0;
  int socket_ = -1;
};

}  // namespace seabattle::cli
