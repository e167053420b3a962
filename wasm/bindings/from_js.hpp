// JavaScript arguments as the core's types.
#pragma once

#include <emscripten/val.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "enums.hpp"
#include "problems/problem.hpp"
#include "text/bounded_text.hpp"

namespace seabattle::js {

using emscripten::val;

// Both take a string, a Uint8Array, or just the `length` of a text that is too large to be sent.
// to_bytes() throws for that at once.
BoundedText to_text(const val& text);
std::string to_bytes(const val& text);

const Problem& to_problem(const val& id);
Cell to_cell(const val& pair);
Edit to_edit(const val& object);

// Throws std::invalid_argument for an unknown name.
template <class Enum>
Enum to_enum(const val& name) {
  return enum_named<Enum>(name.as<std::string>());
}

template <class Value>
std::optional<Value> to_optional(const val& value, Value (*convert)(const val&)) {
  if (value.isUndefined()) return std::nullopt;
  return convert(value);
}

template <class Value>
std::vector<Value> to_vector(const val& array, Value (*convert)(const val&)) {
  std::vector<Value> values(array["length"].as<std::size_t>());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = convert(array[i]);
  return values;
}

template <class Value>
std::map<std::string, Value> to_map(const val& record, Value (*convert)(const val&)) {
  std::map<std::string, Value> map;
  for (const std::string& key :
       to_vector(val::global("Object").call<val>("keys", record), to_bytes)) {
    map[key] = convert(record[key]);
  }
  return map;
}

}  // namespace seabattle::js
