#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "grid/grid.hpp"
#include "text/error.hpp"
#include "text/scanner.hpp"

namespace seabattle {

// Reads a contestant's output as a judge does. It tolerates line ends, a byte order mark, spacing
// and the case of YES and NO, and throws InputError for anything else: a presentation error.
class OutputReader {
 public:
  explicit OutputReader(std::string bytes);
  OutputReader(const OutputReader&) = delete;
  OutputReader& operator=(const OutputReader&) = delete;
  OutputReader(OutputReader&&) = delete;
  OutputReader& operator=(OutputReader&&) = delete;
  ~OutputReader() = default;

  // All of it, for a checker that has a reader of its own.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] bool at_end() const { return !scanner_.peek(); }
  std::int64_t integer();
  // A whole number of any length.
  std::string digits();
  [[nodiscard]] bool integer_follows() const;
  bool yes_or_no();
  // The index of the next word in `words`, in any letter case. `other` quotes any other word.
  std::size_t word(std::span<const std::string_view> words, const MessageTemplate& other);
  // One token a row, of '.' and `ship`.
  Field field(Size size, char ship);
  // Throws if any text is left.
  void finish();

 private:
  Token take();
  [[noreturn]] void fail(Message message, std::size_t offset) const;

  std::string text_;
  Scanner scanner_;
};

constexpr std::string_view yes_or_no(bool yes) { return yes ? "YES" : "NO"; }

}  // namespace seabattle
