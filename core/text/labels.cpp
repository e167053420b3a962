#include "text/labels.hpp"

#include <algorithm>
#include <string>

namespace seabattle {
namespace {

constexpr bool is_latin(char32_t letter) { return letter >= 'a' && letter <= 'z'; }
constexpr bool is_cyrillic(char32_t letter) { return letter >= 0x400 && letter <= 0x4FF; }

// Alphabets differ after the first letters: Russian boards leave out Ё and Й, and Kazakh has Ә.
// Latin and Cyrillic A look alike, so either will do.
constexpr bool is_letter_at(char32_t letter, int index) {
  if (index == 0) return letter == 'a' || letter == U'а';
  if (index == 1) return letter == 'b' || letter == U'б' || letter == U'ә' || letter == U'Ә';
  return is_latin(letter) || is_cyrillic(letter);
}

// The next token that is not a part of a frame.
Token next_label(Scanner& tokens) {
  for (;;) {
    const Token token = tokens.next();
    std::size_t at = 0;
    if (!token || !is_bar(next_code_point(token.text, at)) || at < token.text.size()) return token;
  }
}

// Skips what stands in the corner, above the labels of the rows.
Scanner column_labels(const Line& line) {
  Scanner tokens = line.tokens();
  const std::string_view first = tokens.next().text;
  return first == "#" || first == "\\" || first == "/" ? tokens : line.tokens();
}

std::optional<Header> read_letters(Scanner tokens) {
  // The traditional heading of a Russian board: ten different letters.
  constexpr std::u32string_view kWord = U"республика";
  int letters = 0;
  int labels = 0;
  bool is_alphabet = true;
  bool is_word = true;
  while (const Token token = next_label(tokens)) {
    for (std::size_t at = 0; at < token.text.size();) {
      const char32_t letter = lower_case(next_code_point(token.text, at));
      if (is_invisible(letter) || is_bar(letter)) continue;
      is_alphabet &= is_letter_at(letter, letters);
      is_word &= letters < std::ssize(kWord) && kWord[letters] == letter;
      if (!is_alphabet && !is_word) return std::nullopt;
      ++letters;
    }
    ++labels;
  }
  if (letters == 0 || (!is_alphabet && letters != std::ssize(kWord))) return std::nullopt;
  // After Z a spreadsheet goes on with AA, so separate labels are counted and not their letters.
  return Header{Numbering::kLatin, labels == 1 ? letters : labels, labels == 1};
}

// "1234567890" or "12345678910".
int count_joined_numbers(std::string_view digits, int first) {
  for (const bool only_last_digit : {true, false}) {
    std::string expected;
    int labels = 0;
    while (expected.size() < digits.size() && digits.starts_with(expected.substr(0, 16))) {
      const int number = first + labels++;
      expected += std::to_string(only_last_digit ? number % 10 : number);
    }
    if (expected == digits) return labels;
  }
  return 0;
}

std::optional<Header> read_numbers(Scanner tokens) {
  const Token first = next_label(tokens);
  if (!first.integer()) return std::nullopt;
  const bool is_joined = !tokens.peek();
  const int start = first.text.starts_with('0') && (is_joined || first.integer() == 0) ? 0 : 1;
  int labels = 0;
  if (is_joined) {
    labels = count_joined_numbers(first.text, start);
  } else {
    for (Token token = first; token; token = next_label(tokens), ++labels) {
      const int number = start + labels;
      if (token.integer() != number && token.integer() != number % 10) return std::nullopt;
    }
  }
  if (labels == 0) return std::nullopt;
  return Header{start == 0 ? Numbering::kFromZero : Numbering::kFromOne, labels, is_joined};
}

// The length in bytes of the label at the token's start, or 0.
std::size_t label_length(const Token& token, Numbering numbering, int index) {
  if (!token) return 0;
  if (is_letters(numbering)) {
    std::size_t length = 0;
    const char32_t letter = lower_case(next_code_point(token.text, length));
    const bool fits = numbering == Numbering::kLatin
                          ? letter == U'a' + index
                          : is_cyrillic(letter) && is_letter_at(letter, index);
    return fits ? length : 0;
  }
  const int number = numbering == Numbering::kFromOne ? index + 1 : index;
  const std::string digits = std::to_string(number);
  if (token.text.starts_with(digits)) return digits.size();
  return token.text.size() <= 3 && token.integer() == number ? token.text.size() : 0;
}

}  // namespace

std::optional<Header> read_header(const Line& line) {
  const Scanner labels = column_labels(line);
  const auto letters = read_letters(labels);
  return letters ? letters : read_numbers(labels);
}

std::optional<Numbering> find_numbering(const Line& line) {
  using enum Numbering;
  for (const Numbering numbering : {kFromOne, kFromZero, kLatin, kCyrillic}) {
    if (skip_row_label(line, numbering, 0)) return numbering;
  }
  return std::nullopt;
}

std::optional<Line> skip_row_label(const Line& line, Numbering numbering, int index) {
  Scanner tokens = line.tokens();
  const Token token = next_label(tokens);
  std::size_t length = label_length(token, numbering, index);
  if (length == 0) return std::nullopt;
  // The dot of "1." is a cell only if it is the whole row.
  const std::string_view rest = token.text.substr(length);
  const bool has_cells = tokens.next() || line.from(token.end()).delimiter() != Delimiter::kNone;
  if (rest.starts_with(')') || rest.starts_with(':') || (rest == "." && has_cells)) ++length;
  return line.from(token.offset + length);
}

}  // namespace seabattle
