#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "judge/test_files.hpp"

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

// Throws FileError if writing into the folder could replace a user's file.
void require_empty_folder(const std::string& folder);
// Makes the folders that the files need.
void write_files(const std::string& folder, const std::vector<TestFile>& files);

}  // namespace seabattle::cli
