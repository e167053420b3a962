#pragma once

// What the checkers and the validator share. They keep to C++11 and to the standard library,
// because some installations of ejudge compile with -std=gnu++11.

#include <cstdio>
#include <stdexcept>
#include <string>

// True in an ICPC package, and false in Polygon's layout.
constexpr bool kIsIcpc = false;

#ifdef EJUDGE
constexpr bool kIsEjudge = !kIsIcpc;
#else
constexpr bool kIsEjudge = false;
#endif

enum Verdict : unsigned char { kOk, kWrongAnswer, kPresentationError, kFail };

inline int exit_code(Verdict verdict) {
  const int icpc[] = {42, 43, 43, 3};
  const int ejudge[] = {0, 5, 4, 6};
  const int testlib[] = {0, 1, 2, 3};
  return (kIsIcpc ? icpc : kIsEjudge ? ejudge : testlib)[verdict];
}

// The path "-" is the standard input.
inline std::string read_file(const std::string& path) {
  const std::size_t max_bytes = 32 << 20;
  std::FILE* file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr) throw std::runtime_error("Cannot open " + path + '.');
  std::string text;
  char block[4096];
  while (!std::feof(file) && !std::ferror(file) && text.size() <= max_bytes) {
    text.append(block, std::fread(block, 1, sizeof block, file));
  }
  const bool has_failed = std::ferror(file) != 0;
  if (file != stdin) std::fclose(file);
  if (has_failed) throw std::runtime_error("Cannot read " + path + '.');
  if (text.size() > max_bytes) throw std::runtime_error("The text is larger than 32 MB.");
  return text;
}

// The start of a text, in quotes and in printable ASCII.
inline std::string quote(const std::string& text) {
  const std::size_t max_shown = 40;
  std::string shown = text.substr(0, max_shown);
  for (char& symbol : shown) {
    if (symbol < ' ' || symbol > '~') symbol = '?';
  }
  return '"' + shown + (text.size() > max_shown ? "...\"" : "\"");
}

inline bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

// A whole number of any length, in its one usual form: not "+4", "04", "-0" or "4.0".
inline bool is_plain_number(const std::string& text) {
  const std::size_t first = !text.empty() && text[0] == '-' ? 1 : 0;
  if (text.size() == first || text[first] == '0') return text == "0";
  return text.find_first_not_of("0123456789", first) == std::string::npos;
}

// The same, within 64 bits.
inline bool is_plain_integer(const std::string& text) {
  if (!is_plain_number(text)) return false;
  const std::string limit = text[0] == '-' ? "-9223372036854775808" : "9223372036854775807";
  return text.size() < limit.size() || (text.size() == limit.size() && text <= limit);
}
