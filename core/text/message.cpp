#include "text/message.hpp"

#include <algorithm>

namespace seabattle {
namespace {

// Removes and returns what stands before the first `stop`, and drops the `stop`.
std::string_view take_until(std::string_view& text, char stop) {
  const std::string_view head = text.substr(0, text.find(stop));
  text.remove_prefix(std::min(text.size(), head.size() + 1));
  return head;
}

}  // namespace

std::vector<std::pair<std::string_view, std::string>> Message::arguments() const {
  std::vector<std::pair<std::string_view, std::string>> named;
  for (std::string_view rest = wording; take_until(rest, '{'), !rest.empty();) {
    std::string_view placeholder = take_until(rest, '}');
    const std::string_view name = take_until(placeholder, '|');
    const bool is_new =
        std::ranges::none_of(named, [&](const auto& known) { return known.first == name; });
    if (is_new) named.emplace_back(name, values.at(named.size()));
  }
  return named;
}

std::string Message::english() const {
  const auto named = arguments();
  std::string text;
  for (std::string_view rest = wording; text += take_until(rest, '{'), !rest.empty();) {
    std::string_view forms = take_until(rest, '}');
    const std::string_view name = take_until(forms, '|');
    const std::string& value =
        std::ranges::find_if(named, [&](const auto& known) { return known.first == name; })->second;
    if (forms.empty()) {
      text += value;
    } else {
      const std::string_view singular = take_until(forms, '|');
      text += value == "1" ? singular : forms;
    }
  }
  return text;
}

}  // namespace seabattle
