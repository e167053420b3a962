#include "judge/test_set.hpp"

#include <utility>

namespace seabattle {

bool TestSet::add(TestGroup group, std::string_view input, bool tricky) {
  std::size_t number = 1;
  std::size_t place = 0;
  for (Test& test : tests_) {
    if (test.input == input) {
      test.tricky |= tricky;
      return false;
    }
    if (test.group == group) ++number;
    if (test.group <= group) ++place;
  }
  std::string name = std::string(name_of(group)) + '-' + padded(number, 2);
  tests_.push_back({std::move(name), group, std::string(input), {}, tricky});
  for (std::size_t i = tests_.size() - 1; i > place; --i) std::swap(tests_[i], tests_[i - 1]);
  return true;
}

std::string padded(std::size_t number, std::size_t digits) {
  std::string text = std::to_string(number);
  if (text.size() < digits) text.insert(0, digits - text.size(), '0');
  return text;
}

}  // namespace seabattle
