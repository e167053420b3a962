// The names by which JavaScript knows the core's enums.
//
// Each name_of() is a switch with no default, so a new enumerator does not compile until it has a
// name. constants() lists the names, and tests/api/bindings.test.js compares them with the types.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "hand/view.hpp"
#include "judge/judging.hpp"
#include "judge/test_files.hpp"
#include "lab/lab.hpp"
#include "package/judge_sources.hpp"
#include "problems/problem.hpp"

namespace seabattle::js {

// Empty for a value past the last enumerator.
std::string_view name_of(Look look);
std::string_view name_of(Mark::Kind kind);
std::string_view name_of(Editor editor);
std::string_view name_of(Edit::Kind kind);
std::string_view name_of(TestNaming naming);
std::string_view name_of(PackageFormat format);
std::string_view name_of(RunEnd end);
std::string_view name_of(Overflow overflow);
std::string_view name_of(Unit unit);
std::string_view name_of(judging::Phase phase);
std::string_view name_of(lab::Mode mode);
std::string_view name_of(lab::Brush brush);
std::string_view name_of(hand::AnswerKind kind);
std::string_view name_of(hand::Action action);
std::string_view name_of(hand::Result result);

// In the order of the enumerators, which must count from 0.
template <class Enum>
std::vector<std::string_view> names_of() {
  std::vector<std::string_view> names;
  for (;;) {
    const std::string_view name = name_of(static_cast<Enum>(names.size()));
    if (name.empty()) return names;
    names.push_back(name);
  }
}

template <class Enum>
Enum enum_named(const std::string& name) {
  const std::vector<std::string_view> names = names_of<Enum>();
  for (std::size_t value = 0; value < names.size(); ++value) {
    if (names[value] == name) return static_cast<Enum>(value);
  }
  throw std::invalid_argument("Unknown name: " + name);
}

}  // namespace seabattle::js
