// Running a student's program once, within limits of time and output. For Linux and macOS.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/launcher.hpp"
#include "judge/file_names.hpp"

namespace seabattle::cli {

using Seconds = std::chrono::duration<double>;

struct Execution {
  enum class End : std::uint8_t { kExit, kSignal, kTimeLimit, kOutputLimit };

  End end = End::kExit;
  // The exit code, or the signal.
  int code = 0;
  Seconds time{};
  // The most resident memory that one of its processes had.
  double peak_bytes = 0;
  std::string output;
  // What it wrote to standard error.
  std::string errors;
  // The files that it made and the judge does not read.
  std::vector<std::string> stray_files;
};

// The memory that an interpreter takes with no program.
struct InterpreterMemory {
  // The command that was measured, such as "python3 -c pass".
  std::string command;
  double bytes = 0;
};

// Make it while this process is still small: see Launcher.
class Program {
 public:
  struct Limits {
    Seconds time;
    std::uint64_t stack_bytes;
  };

  // `command` is a program and its arguments, as they would be typed in the current folder.
  Program(std::vector<std::string> command, Limits limits, FileNames files);

  // Throws std::runtime_error if the program cannot start. Leaves no process and no file behind.
  [[nodiscard]] Execution run(const std::string& input) const;
  // Nothing unless the command starts with the name of a known interpreter.
  [[nodiscard]] std::optional<InterpreterMemory> measure_interpreter() const;

  [[nodiscard]] std::uint64_t stack_bytes() const { return launcher_.stack_bytes(); }
  [[nodiscard]] const FileNames& files() const { return files_; }

 private:
  [[nodiscard]] Execution execute(const std::vector<std::string>& command, const std::string& input,
                                  Seconds time_limit) const;

  Launcher launcher_;
  std::vector<std::string> command_;
  Seconds time_limit_;
  FileNames files_;
  std::vector<std::filesystem::path> neighbours_;
};

}  // namespace seabattle::cli
