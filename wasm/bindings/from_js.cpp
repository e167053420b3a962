#include "from_js.hpp"

#include <cstdint>

#include "variants/find_problem.hpp"

namespace seabattle::js {
namespace {

template <class Value>
Value get_or(const val& object, const char* key, const Value& fallback) {
  const val found = object[key];
  return found.isUndefined() ? fallback : found.as<Value>();
}

}  // namespace

BoundedText to_text(const val& text) {
  // TextEncoder is many times faster than Embind's own conversion.
  const val array =
      text.isString() ? val::global("TextEncoder").new_().call<val>("encode", text) : text;
  const auto length = static_cast<std::uint64_t>(array["length"].as<double>());
  if (length > kMaxTextBytes) return BoundedText::oversized(length);
  std::string bytes(length, '\0');
  auto* first = reinterpret_cast<std::uint8_t*>(bytes.data());
  val(emscripten::typed_memory_view(bytes.size(), first)).call<void>("set", array);
  return bytes;
}

std::string to_bytes(const val& text) { return to_text(text).take(); }

const Problem& to_problem(const val& id) { return find_problem(to_bytes(id)); }

Cell to_cell(const val& pair) { return {pair[0].as<int>(), pair[1].as<int>()}; }

Edit to_edit(const val& object) {
  Edit edit;
  edit.kind = to_enum<Edit::Kind>(object["kind"]);
  edit.size = {get_or(object, "rows", 0), get_or(object, "columns", 0)};
  edit.numbers = get_or(object, "numbers", std::string());
  edit.preset = get_or(object, "preset", std::string());
  edit.brush = get_or(object, "brush", std::string(1, kShip)).at(0);
  edit.seed = get_or(object, "seed", 0U);
  edit.cells = to_vector(get_or(object, "cells", val::array()), to_cell);
  return edit;
}

}  // namespace seabattle::js
