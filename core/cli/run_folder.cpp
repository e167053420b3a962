#include "cli/run_folder.hpp"

#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "cli/files.hpp"
#include "judge/rules.hpp"

namespace seabattle::cli {
namespace {

namespace fs = std::filesystem;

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

std::vector<std::string> spellings(const std::vector<std::string>& names) {
  std::vector<std::string> spelled;
  for (const std::string& name : names) {
    spelled.push_back(name);
    for (char& letter : spelled.emplace_back(name))
      letter = static_cast<char>(std::toupper(letter));
  }
  return spelled;
}

std::vector<fs::path> RunFolder::list_neighbours(const FileNames& names) {
  std::vector<Path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::current_path())) {
    const Path name = entry.path().filename();
    const auto is_named = [&](const std::string& other) {
      return strcasecmp(name.c_str(), other.c_str()) == 0;
    };
    if (std::ranges::none_of(names.inputs, is_named) &&
        std::ranges::none_of(names.outputs, is_named)) {
      paths.push_back(entry.path());
    }
  }
  return paths;
}

// Delegating makes the destructor clean up even if the rest throws.
RunFolder::RunFolder(const std::string& input, const FileNames& names,
                     const std::vector<Path>& neighbours)
    : RunFolder(make_temporary_folder()) {
  for (const std::string& name : spellings(names.inputs)) inputs_.push_back(work() / name);
  for (const std::string& name : spellings(names.outputs)) outputs_.push_back(work() / name);
  outputs_.push_back(standard_output());
  fs::create_directory(work());
  write_file(standard_input(), input);
  for (const Path& path : inputs_) write_file(path, input);
  for (const Path& path : neighbours) fs::create_symlink(path, work() / path.filename());
}

RunFolder::~RunFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

bool RunFolder::is_output_too_long() const {
  return std::ranges::any_of(
      outputs_, [](const Path& path) { return size_of(path) > judge_rules::kOutputBytes; });
}

void RunFolder::drop_long_errors() const {
  std::error_code ignored;
  if (size_of(standard_error()) > judge_rules::kOutputBytes) {
    fs::resize_file(standard_error(), 0, ignored);
  }
}

std::string RunFolder::output() const {
  for (const Path& path : outputs_) {
    if (size_of(path) > 0) return read_start(path);
  }
  return {};
}

std::string RunFolder::errors() const { return read_start(standard_error()); }

std::vector<std::string> RunFolder::stray_files() const {
  constexpr std::size_t kMost = 3;
  std::vector<std::string> names;
  // The program may have removed its folder.
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(work(), ignored)) {
    const bool is_known =
        std::ranges::count(inputs_, entry.path()) + std::ranges::count(outputs_, entry.path()) > 0;
    if (!is_known && fs::is_regular_file(entry.symlink_status(ignored))) {
      names.push_back(entry.path().filename());
    }
  }
  std::ranges::sort(names);
  names.resize(std::min(names.size(), kMost));
  return names;
}

}  // namespace seabattle::cli
