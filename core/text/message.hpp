#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seabattle {

// A message as data, so that the page can translate it.
struct Message {
  std::string_view code;
  std::string_view wording;
  std::vector<std::string> values;

  // Each placeholder's name with its value.
  [[nodiscard]] std::vector<std::pair<std::string_view, std::string>> arguments() const;
  [[nodiscard]] std::string english() const;
};

// A code with its English wording. `{n}` is a value, and `{n|cell|cells}` the singular or plural
// that agrees with it. The call's arguments fill the placeholders in order of first use.
// `{shape}` is a ship's drawing, such as "###/.#.", which the page's findings show as a picture.
//
// The build finds every `MessageTemplate kName{"code", "wording"}` and requires its translations.
struct MessageTemplate {
  std::string_view code;
  std::string_view wording;

  template <class... Values>
  Message operator()(const Values&... values) const {
    return {code, wording, {to_text(values)...}};
  }

 private:
  static std::string to_text(std::string_view text) { return std::string(text); }
  static std::string to_text(std::integral auto number) { return std::to_string(number); }
};

// "1 3 3 5"
template <class Numbers>
std::string join_numbers(const Numbers& numbers, std::string_view separator = " ") {
  std::string text;
  for (const auto number : numbers) {
    if (!text.empty()) text += separator;
    text += std::to_string(number);
  }
  return text;
}

}  // namespace seabattle
