#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace seabattle::cli {

// As a path: standard input or standard output.
inline constexpr const char* kStandardStream = "-";

class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws FileError, or InputError for a text past the size limit.
std::string read_file(const std::string& path);
// Both throw FileError.
void write_file(const std::string& path, std::string_view text);
void make_folder(const std::string& path);

}  // namespace seabattle::cli
