#include "text/scanner.hpp"

#include <array>
#include <limits>

namespace seabattle {
namespace {

// What a spreadsheet puts between its cells and around them.
constexpr bool is_punctuation(char32_t symbol) {
  return symbol == ',' || symbol == ';' || symbol == '"';
}

// The bytes that always belong to a token. Most do, so this table avoids decoding them.
constexpr auto kIsPlain = [] {
  std::array<bool, 256> plain{};
  for (char32_t symbol = '!'; symbol <= '~'; ++symbol) plain[symbol] = !is_punctuation(symbol);
  return plain;
}();

}  // namespace

bool Token::looks_like_number() const {
  return !text.empty() && (is_digit(static_cast<unsigned char>(text.front())) || integer());
}

std::optional<std::int64_t> Token::integer() const {
  constexpr std::int64_t kMax = std::numeric_limits<std::int64_t>::max();
  // Fast path: most tokens are rows of cells.
  if (text.starts_with('.') || text.starts_with('*') || text.starts_with('#')) return std::nullopt;
  std::int64_t value = 0;
  int symbols = 0;
  int digits = 0;
  char32_t sign = 0;
  for_each_symbol([&](char32_t symbol, std::size_t) {
    if (symbols++ == 0 && (symbol == '-' || symbol == '+')) sign = symbol;
    if (!is_digit(symbol)) return;
    const std::int64_t digit = symbol - '0';
    value = value > (kMax - digit) / 10 ? kMax : value * 10 + digit;
    ++digits;
  });
  if (digits == 0 || digits + (sign == 0 ? 0 : 1) != symbols) return std::nullopt;
  return sign == '-' ? -value : value;
}

bool Scanner::separates(char32_t symbol) const {
  if (is_punctuation(symbol)) return separators_ == Separators::kSpacesAndPunctuation;
  return is_space(symbol) || is_line_break(symbol);
}

Token Scanner::next() {
  bool starts_line = at_ == start_;
  std::size_t begin = at_;
  int commas = 0;
  for (std::size_t after = begin; begin < text_.size(); begin = after) {
    const char32_t symbol = next_code_point(text_, after);
    if (!separates(symbol) && !is_invisible(symbol)) break;
    starts_line |= is_line_break(symbol);
    if (symbol == ',' || symbol == ';') ++commas;
  }
  // The end token's offset is right after the last token, where an error should point.
  if (begin == text_.size()) return {{}, at_, true};

  std::size_t end = begin;
  for (std::size_t after = end; end < text_.size(); end = after) {
    if (kIsPlain[static_cast<unsigned char>(text_[after])]) {
      ++after;
    } else if (separates(next_code_point(text_, after))) {
      break;
    }
  }
  at_ = end;
  return {text_.substr(begin, end - begin), begin, starts_line, commas > 1 && !starts_line};
}

}  // namespace seabattle
