#include "text/unicode.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace seabattle {
namespace {

// Unicode's default ignorable characters, beside those that the reader skips.
constexpr auto kUnseenRanges = std::to_array<std::pair<char32_t, char32_t>>({
    {0x34F, 0x34F},
    {0x61C, 0x61C},
    {0x115F, 0x1160},
    {0x17B4, 0x17B5},
    {0x180B, 0x180F},
    {0x2060, 0x206F},
    {0x3164, 0x3164},
    {0xFE00, 0xFE0F},
    {0xFFA0, 0xFFA0},
    {0xFFF0, 0xFFFB},
    {0x1BCA0, 0x1BCA3},
    {0x1D173, 0x1D17A},
    {0xE0000, 0xE0FFF},
});

// These cannot be seen, look like a plain space, move a terminal's cursor or reverse the text.
constexpr bool is_unprintable(char32_t symbol) {
  const auto holds = [&](const auto& range) {
    return symbol >= range.first && symbol <= range.second;
  };
  return symbol < ' ' || (symbol >= 0x7F && symbol <= 0xA0) || is_invisible(symbol) ||
         is_line_break(symbol) || (symbol != ' ' && is_space(symbol)) ||
         std::ranges::any_of(kUnseenRanges, holds);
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
      shown += "<U+";
      for (int shift = symbol > 0xFFFF ? 16 : 12; shift >= 0; shift -= 4) {
        shown += kHexDigits[symbol >> shift & 0xFU];
      }
      shown += '>';
    } else {
      append_utf8(shown, symbol);
    }
  }
  if (at < text.size()) append_utf8(shown, kEllipsis);
  return shown;
}

}  // namespace seabattle
