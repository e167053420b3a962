#include "text/lines.hpp"

#include <algorithm>

namespace seabattle {
namespace {

constexpr Delimiter delimiter_of(char byte) {
  if (byte == ',' || byte == ';') return Delimiter::kCommaOrSemicolon;
  return byte == '\t' ? Delimiter::kTab : Delimiter::kNone;
}

}  // namespace

Line::Line(std::string_view text, std::size_t begin) : text_(text), begin_(begin), end_(begin) {
  for (std::size_t after = end_; end_ < text.size(); end_ = after) {
    if (is_line_break(next_code_point(text, after))) break;
  }
}

Line Line::from(std::size_t offset) const {
  Line rest = *this;
  rest.begin_ = offset;
  return rest;
}

Scanner Line::tokens() const {
  return {text_.substr(0, end_), begin_, Separators::kSpacesAndPunctuation};
}

Delimiter Line::delimiter() const {
  Delimiter found = Delimiter::kNone;
  for (std::size_t at = begin_; at < end_; ++at) found = std::max(found, delimiter_of(text_[at]));
  return found;
}

std::optional<Line> Line::next() const {
  for (std::size_t at = end_; at < text_.size();) {
    next_code_point(text_, at);
    const Line line(text_, at);
    if (!line.is_empty()) return line;
    at = line.end_;
  }
  return std::nullopt;
}

Token Line::take_cell(std::size_t& at, Delimiter delimiter) const {
  const std::size_t begin = at;
  while (at < end_ && delimiter_of(text_[at]) != delimiter) ++at;
  Scanner scanner(text_.substr(0, at++), begin, Separators::kSpacesAndPunctuation);
  Token cell = scanner.next();
  while (const Token more = scanner.next()) {
    cell.text = text_.substr(cell.offset, more.end() - cell.offset);
  }
  return cell;
}

bool may_have_blank_cell(std::string_view text) {
  if (std::ranges::none_of(std::string_view(",;\t"),
                           [&](char byte) { return text.find(byte) != std::string_view::npos; })) {
    return false;
  }
  bool is_blank = true;
  bool follows_delimiter = false;
  for (const char byte : text) {
    if (delimiter_of(byte) != Delimiter::kNone) {
      if (is_blank) return true;
      is_blank = follows_delimiter = true;
    } else if (byte >= '#' && byte <= '~') {
      // Anything else may be a quote or a part of some space.
      is_blank = follows_delimiter = false;
    } else if (byte >= '\n' && byte <= '\r') {
      if (follows_delimiter) return true;
      is_blank = true;
    }
  }
  return follows_delimiter;
}

}  // namespace seabattle
