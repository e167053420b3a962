#include "cli/run_folder.hpp"

#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "cli/files.hpp"
#include "judge/rules.hpp"

namespace seabattle::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::array kInputNames{"input.txt", "INPUT.TXT"};
constexpr std::array kOutputNames{"output.txt", "OUTPUT.TXT"};

fs::path make_temporary_folder() {
  std::string path = fs::absolute(fs::temp_directory_path()) / "seabattle-XXXXXX";
  if (mkdtemp(path.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "Cannot make “" + path + "”");
  }
  return path;
}

// 0 for anything but a plain file.
std::uintmax_t size_of(const fs::path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  return error ? 0 : size;
}

// Cut at the output limit. Empty if the file cannot be read.
std::string read_start(const fs::path& path) {
  std::string text(std::min<std::uintmax_t>(size_of(path), judge_rules::kOutputBytes), '\0');
  if (text.empty()) return text;
  std::ifstream file(path, std::ios::binary);
  file.read(text.data(), std::ssize(text));
  text.resize(file.gcount());
  return text;
}

}  // namespace

std::vector<fs::path> RunFolder::list_neighbours() {
  std::vector<Path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::current_path())) {
    const Path name = entry.path().filename();
    const auto is_named = [&](const char* other) { return strcasecmp(name.c_str(), other) == 0; };
    if (!is_named(kInputNames[0]) && !is_named(kOutputNames[0])) paths.push_back(entry.path());
  }
  return paths;
}

// Delegating makes the destructor clean up even if the rest throws.
RunFolder::RunFolder(const std::string& input, const std::vector<Path>& neighbours)
    : RunFolder(make_temporary_folder()) {
  fs::create_directory(work());
  write_file(standard_input(), input);
  for (const char* name : kInputNames) write_file(work() / name, input);
  for (const Path& path : neighbours) fs::create_symlink(path, work() / path.filename());
}

RunFolder::~RunFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::vector<fs::path> RunFolder::outputs() const {
  return {work() / kOutputNames[0], work() / kOutputNames[1], standard_output()};
}

bool RunFolder::is_output_too_long() const {
  return std::ranges::any_of(
      outputs(), [](const Path& path) { return size_of(path) > judge_rules::kOutputBytes; });
}

void RunFolder::drop_long_errors() const {
  std::error_code ignored;
  if (size_of(standard_error()) > judge_rules::kOutputBytes) {
    fs::resize_file(standard_error(), 0, ignored);
  }
}

std::string RunFolder::output() const {
  for (const Path& path : outputs()) {
    if (size_of(path) > 0) return read_start(path);
  }
  return {};
}

std::string RunFolder::errors() const { return read_start(standard_error()); }

}  // namespace seabattle::cli
