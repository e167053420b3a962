#include "judge/output_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "text/decode.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kEmpty{"output-empty", "The output is empty."};
constexpr MessageTemplate kEndsEarly{"output-short", "The output ends too early."};
constexpr MessageTemplate kExtra{"output-extra",
                                 "The answer is complete, but “{text}” follows it."};
constexpr MessageTemplate kNotANumber{"output-number",
                                      "A plain whole number should be here, not “{text}”."};
constexpr MessageTemplate kNotYesOrNo{"output-yes-no", "YES or NO should be here, not “{text}”."};
constexpr MessageTemplate kStray{"output-character",
                                 "Only “.” and “{ship}” may be here, not “{text}”."};
constexpr MessageTemplate kRowLength{
    "output-row", "Row {row} has {found} {found|cell|cells} instead of {expected}."};

bool equals_in_any_case(std::string_view text, std::string_view word) {
  const auto lower = [](char letter) { return lower_case(static_cast<unsigned char>(letter)); };
  return std::ranges::equal(text, word, {}, lower, lower);
}

}  // namespace

OutputReader::OutputReader(std::string bytes)
    : text_(decode(std::move(bytes))), scanner_(text_, 0, Separators::kSpaces) {}

Token OutputReader::take() {
  const Token token = scanner_.next();
  if (!token) fail(token.offset == 0 ? kEmpty() : kEndsEarly(), token.offset);
  return token;
}

std::int64_t OutputReader::integer() {
  const Token token = take();
  std::int64_t value = 0;
  std::from_chars(token.text.data(), token.text.data() + token.text.size(), value);
  // Writing the number back rejects "+4", "04", "-0" and "4.0", as testlib does.
  if (std::to_string(value) != token.text) fail(kNotANumber(excerpt(token.text)), token.offset);
  return value;
}

std::string OutputReader::digits() {
  const std::string_view text = scanner_.peek().text;
  const std::string_view bare = text.substr(text.starts_with('-') ? 1 : 0);
  const bool is_plain =
      !bare.empty() && !bare.starts_with('0') && std::ranges::all_of(bare, is_digit);
  return is_plain ? std::string(take().text) : std::to_string(integer());
}

bool OutputReader::integer_follows() const { return scanner_.peek().looks_like_number(); }

std::size_t OutputReader::word(std::span<const std::string_view> words,
                               const MessageTemplate& other) {
  const Token token = take();
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (equals_in_any_case(token.text, words[i])) return i;
  }
  fail(other(excerpt(token.text)), token.offset);
}

bool OutputReader::yes_or_no() {
  return word(std::array<std::string_view, 2>{"YES", "NO"}, kNotYesOrNo) == 0;
}

Field OutputReader::field(Size size, char ship) {
  const std::string allowed{ship, kWater};
  Field read(size);
  for (int row = 0; row < size.rows; ++row) {
    const Token token = take();
    if (const std::size_t stray = token.text.find_first_not_of(allowed);
        stray != std::string_view::npos) {
      std::size_t end = stray;
      next_code_point(token.text, end);
      fail(kStray(allowed.substr(0, 1), excerpt(token.text.substr(stray, end - stray))),
           token.offset + stray);
    }
    if (std::ssize(token.text) != size.columns) {
      fail(kRowLength(row + 1, token.text.size(), size.columns), token.offset);
    }
    for (int column = 0; column < size.columns; ++column) {
      read[{row, column}] = token.text[column] == ship ? kShip : kWater;
    }
  }
  return read;
}

void OutputReader::finish() {
  if (const Token extra = scanner_.next()) fail(kExtra(excerpt(extra.text)), extra.offset);
}

void OutputReader::fail(Message message, std::size_t offset) const {
  throw InputError(Remark{std::move(message), locate(text_, offset)});
}

}  // namespace seabattle
