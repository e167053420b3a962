// Running a student's program once, within limits of time and output. For Linux and macOS.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/execution.hpp"
#include "cli/launcher.hpp"
#include "judge/file_names.hpp"
#include "judge/interactor.hpp"

namespace seabattle::cli {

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
  // The same, on pipes and with no input file.
  [[nodiscard]] Execution run(Interactor& interactor) const;
  // Nothing unless the command starts with the name of a known interpreter.
  [[nodiscard]] std::optional<InterpreterMemory> measure_interpreter() const;

  [[nodiscard]] std::uint64_t stack_bytes() const { return launcher_.stack_bytes(); }
  [[nodiscard]] const FileNames& files() const { return files_; }

 private:
  [[nodiscard]] Execution execute(const std::vector<std::string>& command, const std::string& input,
                                  Seconds time_limit) const;
  // Kills what is left of the run, and adds how it ended.
  void finish(const std::string& name, Execution& execution) const;

  Launcher launcher_;
  std::vector<std::string> command_;
  Seconds time_limit_;
  FileNames files_;
  std::vector<std::filesystem::path> neighbours_;
};

}  // namespace seabattle::cli
