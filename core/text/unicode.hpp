// The Unicode support that pasted text needs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace seabattle {

inline constexpr char32_t kEllipsis = U'…';

// Reads one character of valid UTF-8 and moves `at` past it.
constexpr char32_t next_code_point(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) return lead;
  const int tail = 1 + static_cast<int>(lead >= 0xE0) + static_cast<int>(lead >= 0xF0);
  char32_t symbol = lead & (0x3FU >> tail);
  for (int i = 0; i < tail; ++i) {
    symbol = symbol << 6 | (static_cast<unsigned char>(text[at++]) & 0x3FU);
  }
  return symbol;
}

void append_utf8(std::string& text, char32_t symbol);

constexpr bool is_digit(char32_t symbol) { return symbol >= '0' && symbol <= '9'; }

constexpr bool is_line_break(char32_t symbol) {
  // Word writes a vertical tab for Shift+Enter.
  return (symbol >= '\n' && symbol <= '\r') || symbol == 0x85 || symbol == 0x2028 ||
         symbol == 0x2029;
}

constexpr bool is_space(char32_t symbol) {
  return symbol == ' ' || symbol == '\t' || symbol == 0xA0 ||
         (symbol >= 0x2000 && symbol <= 0x200A) || symbol == 0x202F || symbol == 0x205F ||
         symbol == 0x3000;
}

// A zero-width character is neither a cell nor a separator.
constexpr bool is_invisible(char32_t symbol) {
  const bool is_zero_width =
      (symbol >= 0x200B && symbol <= 0x200F) || symbol == 0x2060 || symbol == 0xFEFF;
  // Messengers add these around copied text, and after a character that has an emoji form.
  const bool sets_direction =
      (symbol >= 0x202A && symbol <= 0x202E) || (symbol >= 0x2066 && symbol <= 0x2069);
  const bool selects_style = symbol == 0xFE0E || symbol == 0xFE0F;
  return symbol == 0xAD || is_zero_width || sets_direction || selects_style;
}

// For Latin and Cyrillic letters.
constexpr char32_t lower_case(char32_t symbol) {
  if ((symbol >= 'A' && symbol <= 'Z') || (symbol >= U'А' && symbol <= U'Я')) return symbol + 0x20;
  return symbol >= U'Ѐ' && symbol <= U'Џ' ? symbol + 0x50 : symbol;
}

// The lower-case ASCII character that the writer of `symbol` most likely meant.
constexpr char32_t plain_form(char32_t symbol) {
  if (symbol >= U'！' && symbol <= U'～') return lower_case(symbol - U'！' + '!');
  switch (const char32_t lower = lower_case(symbol)) {
    case U'−':
    case U'‐':
    case U'‑':
    case U'‒':
    case U'–':
    case U'—': return '-';
    case U'х':
    case U'×': return 'x';
    case U'о': return 'o';
    case U'н': return 'h';
    case U'∗': return '*';
    default: return lower;
  }
}

// The start of a user's text for a message: truncated, and with each control or invisible
// character written as <U+0000>.
std::string excerpt(std::string_view text, int max_characters = 24);

}  // namespace seabattle
