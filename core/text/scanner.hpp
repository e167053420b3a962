#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "text/unicode.hpp"

namespace seabattle {

// A run of characters between separators. An empty token marks the end of the text.
struct Token {
  std::string_view text;
  std::size_t offset = 0;
  bool starts_line = false;
  // True after two commas or semicolons on one line, which is a spreadsheet's blank cell.
  bool follows_empty_cell = false;

  explicit operator bool() const { return !text.empty(); }
  [[nodiscard]] std::size_t end() const { return offset + text.size(); }

  // Calls `visit(symbol, offset)` for each normalised character: look-alikes become ASCII, an
  // ellipsis becomes three dots, and invisible characters are skipped.
  template <class Visit>
  void for_each_symbol(Visit visit) const {
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t place = offset + at;
      const char32_t symbol = next_code_point(text, at);
      if (symbol < 'A') {
        visit(symbol, place);
      } else if (symbol == kEllipsis) {
        for (int dot = 0; dot < 3; ++dot) visit(U'.', place);
      } else if (!is_invisible(symbol)) {
        visit(plain_form(symbol), place);
      }
    }
  }

  // True for a number, and for a malformed one such as "4x4".
  [[nodiscard]] bool looks_like_number() const;
  // The token as a signed integer, clamped to ±INT64_MAX; nothing if it is not one.
  [[nodiscard]] std::optional<std::int64_t> integer() const;
};

enum class Separators : std::uint8_t { kSpaces, kSpacesAndPunctuation };

// Splits valid UTF-8 into tokens. Copy a scanner to look ahead.
class Scanner {
 public:
  Scanner(std::string_view text, std::size_t start, Separators separators)
      : text_(text), start_(start), at_(start), separators_(separators) {}

  Token next();
  [[nodiscard]] Token peek() const { return Scanner(*this).next(); }
  [[nodiscard]] std::string_view text() const { return text_; }
  // Where the search for the next token starts.
  [[nodiscard]] std::size_t offset() const { return at_; }
  void skip_to(std::size_t offset) { at_ = offset; }

 private:
  [[nodiscard]] bool separates(char32_t symbol) const;

  std::string_view text_;
  std::size_t start_;
  std::size_t at_;
  Separators separators_;
};

}  // namespace seabattle
