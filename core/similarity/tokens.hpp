// A program as tokens, with no comments and no layout.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "similarity/syntax.hpp"

namespace seabattle::similarity {

enum class TokenKind : std::uint8_t {
  kName,
  kNumber,
  kString,
  // One character, so that `> >` and `>>` are the same.
  kSymbol,
  // In Python: the start of a line or, after mark_blocks(), of a statement.
  kLine,
};

struct Token {
  TokenKind kind = TokenKind::kSymbol;
  std::string text;
  // Of a kLine: its indent in columns or, after mark_blocks(), the number of blocks around it.
  // Of the program's own name, after number_names(): its number.
  std::size_t number = 0;

  bool operator==(const Token&) const = default;
  [[nodiscard]] bool is(char symbol) const {
    return kind == TokenKind::kSymbol && text[0] == symbol;
  }
  [[nodiscard]] bool is_opening() const { return is('(') || is('[') || is('{'); }
  [[nodiscard]] bool is_closing() const { return is(')') || is(']') || is('}'); }
};

using Tokens = std::vector<Token>;

// Takes any bytes. An unterminated string ends with its line, and a comment with the text.
Tokens tokenize(Syntax syntax, std::string_view code);

// Of ASCII letters.
std::string lower_case(std::string_view text);

}  // namespace seabattle::similarity
