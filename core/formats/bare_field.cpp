#include "formats/bare_field.hpp"

#include <array>

#include "formats/field_table.hpp"

namespace seabattle {
namespace {

// Rows of 0 and 1 open with what could be a size line. They are told from one by their shape: two
// or more lines, all alike unless the first is too long to be taken for a size.
std::optional<Size> measure_digit_rows(const Reader& reader, const Alphabet& alphabet) {
  MarkSurvey marks(alphabet);
  Size size;
  std::array<int, 2> first_line{};
  Scanner ahead = reader.look_ahead();
  for (Token token = ahead.next(); token; ++size.rows) {
    int tokens = 0;
    int cells = 0;
    for (; token && (tokens == 0 || !token.starts_line); token = ahead.next(), ++tokens) {
      if (tokens > 0 && tokens != cells) return std::nullopt;
      token.for_each_symbol([&](char32_t symbol, std::size_t offset) {
        marks.add(symbol, offset);
        ++cells;
      });
    }
    if (size.rows == 0) first_line = {tokens, size.columns = cells};
    if ((size.columns < 4 && first_line != std::array{tokens, cells}) || !marks.is_readable())
      return std::nullopt;
  }
  // A column of ones may be sizes, but no size is 0.
  const bool is_wide = size.columns > 1 || reader.look_ahead().next().text == "0";
  return size.rows > 1 && is_wide ? std::optional(size) : std::nullopt;
}

}  // namespace

std::optional<Size> measure_unusual_rows(const Reader& reader, const Alphabet& alphabet,
                                         bool numbers_follow) {
  // A line that opens with two numbers, the first past 1, is a size line, unless it follows blank
  // rows.
  Scanner ahead = reader.look_ahead();
  const bool is_size_line =
      ahead.next().integer() > 1 && ahead.peek().integer() && !ahead.peek().starts_line;
  if (is_size_line && !numbers_follow) return std::nullopt;
  const auto size = measure_table(reader, alphabet, {.numbers_follow = numbers_follow});
  return size ? size : measure_digit_rows(reader, alphabet);
}

bool starts_with_rows(const Reader& reader, const Alphabet& alphabet, bool numbers_follow) {
  return !reader.look_ahead().next().looks_like_number() ||
         measure_unusual_rows(reader, alphabet, numbers_follow);
}

}  // namespace seabattle
