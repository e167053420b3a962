#include "text/unicode.hpp"

namespace seabattle {
namespace {

// These could move a terminal's cursor or reverse the direction of the text.
constexpr bool is_unprintable(char32_t symbol) {
  return symbol < ' ' || (symbol >= 0x7F && symbol <= 0xA0) || is_invisible(symbol) ||
         is_line_break(symbol);
}

}  // namespace

void append_utf8(std::string& text, char32_t symbol) {
  if (symbol < 0x80) {
    text += static_cast<char>(symbol);
    return;
  }
  const int tail = 1 + static_cast<int>(symbol >= 0x800) + static_cast<int>(symbol >= 0x10000);
  text += static_cast<char>(0xFF80U >> tail | symbol >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80U | (symbol >> 6 * i & 0x3FU));
}

std::string excerpt(std::string_view text, int max_characters) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  std::string shown;
  std::size_t at = 0;
  for (int count = 0; count < max_characters && at < text.size(); ++count) {
    const char32_t symbol = next_code_point(text, at);
    if (is_unprintable(symbol)) {
      shown += "U+";
      for (int shift = 12; shift >= 0; shift -= 4) shown += kHexDigits[symbol >> shift & 0xFU];
    } else {
      append_utf8(shown, symbol);
    }
  }
  if (at < text.size()) append_utf8(shown, kEllipsis);
  return shown;
}

}  // namespace seabattle
