#include "text/error.hpp"

#include "text/unicode.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kOutOfMemory{"too-large.memory",
                                       "There is not enough memory for this input."};

}  // namespace

Place locate(std::string_view text, std::size_t offset) {
  Place place;
  char32_t previous = 0;
  for (std::size_t at = 0; at < offset;) {
    const char32_t symbol = next_code_point(text, at);
    if (!is_line_break(symbol)) {
      ++place.column;
    } else if (symbol != '\n' || previous != '\r') {
      place = {place.line + 1, 1};
    }
    previous = symbol;
  }
  return place;
}

std::string_view Remark::code() const { return message.code.substr(0, message.code.find('.')); }

std::string Remark::english() const {
  std::string text;
  if (place) {
    text = "Line " + std::to_string(place->line) + ", column " + std::to_string(place->column);
    text += ": ";
  }
  text += message.english();
  if (hint) text += ' ' + hint->english();
  return text;
}

InputError::InputError(Remark remark) : remark_(std::move(remark)), english_(remark_.english()) {}

InputError out_of_memory() { return InputError(kOutOfMemory()); }

}  // namespace seabattle
