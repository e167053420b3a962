#include "cli/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "text/decode.hpp"

namespace seabattle::cli {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

[[noreturn]] void fail(const std::string& action, const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  throw FileError("Cannot " + action + " “" + path + "”: " + cause + '.');
}

std::string read_all(std::FILE* file, const std::string& path, std::size_t expected_size) {
  std::string text;
  text.reserve(expected_size);
  std::array<char, 1 << 16> block{};
  while (std::feof(file) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file);
    if (std::ferror(file) != 0) fail("read", path);
    require_text_size(text.size() + count);
    text.append(block.data(), count);
  }
  return text;
}

bool write_all(std::FILE* file, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
}

}  // namespace

std::string read_file(const std::string& path) {
  if (path == kStandardStream) return read_all(stdin, path, 0);

  std::error_code size_unknown;
  const auto size = std::filesystem::file_size(path, size_unknown);
  if (!size_unknown) require_text_size(size);
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) fail("read", path);
  return read_all(file.get(), path, size_unknown ? 0 : size);
}

void write_file(const std::string& path, std::string_view text) {
  if (path == kStandardStream) {
    if (!write_all(stdout, text)) fail("write", path);
    return;
  }
  const File file(std::fopen(path.c_str(), "wb"));
  if (!file || !write_all(file.get(), text)) fail("write", path);
}

void make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw FileError("Cannot make the folder “" + path + "”: " + error.message() + '.');
}

void require_empty_folder(const std::string& folder) {
  namespace fs = std::filesystem;
  // An empty path would put the files into the current folder.
  if (folder.empty()) throw FileError("The folder's name is empty: name a new or an empty folder.");
  // "new/.." is no folder yet, but making "new" would turn it into one that has files.
  const fs::path path = fs::weakly_canonical(fs::absolute(folder));
  if (fs::exists(path) && !(fs::is_directory(path) && fs::is_empty(path))) {
    throw FileError("“" + folder + "” is in the way: name a new or an empty folder.");
  }
}

void write_files(const std::string& folder, const std::vector<TestFile>& files) {
  for (const auto& [name, text] : files) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    make_folder(path.parent_path());
    write_file(path, text);
  }
}

}  // namespace seabattle::cli
