// Running a student's program once, within limits of time and output. For Linux and macOS.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace seabattle::cli {

using Seconds = std::chrono::duration<double>;

struct Execution {
  enum class End : std::uint8_t { kExit, kSignal, kTimeLimit, kOutputLimit };

  End end = End::kExit;
  // The exit code, or the signal.
  int code = 0;
  Seconds time{};
  std::string output;
  // What it wrote to standard error.
  std::string errors;
};

class Program {
 public:
  // `command` is a program and its arguments, as they would be typed in the current folder.
  Program(std::vector<std::string> command, Seconds time_limit);

  // Throws std::runtime_error if the program cannot start. Leaves no process and no file behind.
  [[nodiscard]] Execution run(const std::string& input) const;

 private:
  std::vector<std::string> command_;
  Seconds time_limit_;
  std::vector<std::filesystem::path> neighbours_;
};

}  // namespace seabattle::cli
