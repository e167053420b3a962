// The core's types as plain JavaScript values, and back. wasm/types.ts describes the results.
#pragma once

#include <emscripten/val.h>

#include <new>
#include <string_view>
#include <vector>

#include "base/big_count.hpp"
#include "base/progress.hpp"
#include "grid/position.hpp"
#include "problems/problem.hpp"

namespace seabattle::js {

using emscripten::val;

val to_js(std::string_view text);
val to_js(const BigCount& count);
val to_js(Cell cell);
val to_js(const Message& message);
val to_js(const Remark& remark);
val to_js(const Mark& mark);
val to_js(const Circle& circle);
val to_js(const OverviewScale& overview);
val to_js(const Setting& setting);
val to_js(const Brush& brush);
val to_js(const Board& board);
val to_js(const Scene& scene);
val to_js(const ProblemInfo& info);

template <class Item>
val to_js(const std::vector<Item>& items) {
  val array = val::array();
  for (const Item& item : items) array.call<void>("push", to_js(item));
  return array;
}

// Takes a Uint8Array, or just the `length` of a text that is too large to be sent.
std::string to_bytes(const val& array);
Cell to_cell(const val& pair);
Edit to_edit(const val& object);

// Tells the module's `onProgress`, at most twenty times a second.
Progress report_progress();

// `{ value }` with what `work` returns, or `{ error }` with why it would not.
template <class Work>
val attempt(Work work) {
  val outcome = val::object();
  try {
    outcome.set("value", work());
  } catch (const InputError& error) {
    outcome.set("error", to_js(error.remark()));
  } catch (const std::bad_alloc&) {
    outcome.set("error", to_js(out_of_memory().remark()));
  }
  return outcome;
}

}  // namespace seabattle::js
