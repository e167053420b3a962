#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "judge/file_names.hpp"

namespace seabattle::cli {

// Each name as it is, and in capitals.
std::vector<std::string> spellings(const std::vector<std::string>& names);

// A temporary folder for one run. The program's streams are files in it, not pipes, so that nothing
// the program or its children do or leave undone can block the judge. An interactive
// run puts Pipes in the place of two of them.
class RunFolder {
 public:
  using Path = std::filesystem::path;

  // The entries of the current folder, except a program's input and output files.
  static std::vector<Path> list_neighbours(const FileNames& names);

  // Links each of `neighbours` into work(), so that a command's relative paths still work.
  RunFolder(const std::string& input, const FileNames& names, const std::vector<Path>& neighbours);
  RunFolder(const RunFolder&) = delete;
  RunFolder& operator=(const RunFolder&) = delete;
  RunFolder(RunFolder&&) = delete;
  RunFolder& operator=(RunFolder&&) = delete;
  ~RunFolder();

  // Where the program starts.
  [[nodiscard]] Path work() const { return root_ / "work"; }
  [[nodiscard]] Path standard_input() const { return root_ / "stdin"; }
  [[nodiscard]] Path standard_output() const { return root_ / "stdout"; }
  [[nodiscard]] Path standard_error() const { return root_ / "stderr"; }

  [[nodiscard]] bool is_output_too_long() const;
  // Keeps a program's standard error from filling the disk.
  void drop_long_errors() const;

  // The output file if the program wrote one, and otherwise its standard output.
  [[nodiscard]] std::string output() const;
  [[nodiscard]] std::string errors() const;
  // The first few files that the program made under other names than the outputs'.
  [[nodiscard]] std::vector<std::string> stray_files() const;

 private:
  explicit RunFolder(Path root) : root_(std::move(root)) {}

  Path root_;
  std::vector<Path> inputs_;
  // In order of preference.
  std::vector<Path> outputs_;
};

}  // namespace seabattle::cli
