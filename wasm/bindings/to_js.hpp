// The core's types as plain JavaScript values. wasm/types.ts and page-types.ts describe them.
#pragma once

#include <emscripten/val.h>

#include <new>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "base/big_count.hpp"
#include "base/progress.hpp"
#include "judge/test_files.hpp"
#include "lab/lab.hpp"
#include "problems/problem.hpp"

namespace seabattle::js {

using emscripten::val;

val to_js(std::string_view text);
val to_js(const BigCount& count);
val to_js(Cell cell);
val to_js(const std::vector<Look>& looks);
val to_js(const Message& message);
val to_js(const Remark& remark);
val to_js(const Mark& mark);
val to_js(const Circle& circle);
val to_js(const OverviewScale& overview);
val to_js(const Setting& setting);
val to_js(const Brush& brush);
val to_js(const Stroke& stroke);
val to_js(const Board& board);
val to_js(const Scene& scene);
val to_js(const CheckResult& result);
val to_js(const ProblemInfo& info);
val to_js(const TestFile& file);
val to_js(const lab::FleetEntry& entry);

template <class Item, class Convert>
val array_of(const std::vector<Item>& items, Convert convert) {
  val array = val::array();
  for (const Item& item : items) array.call<void>("push", convert(item));
  return array;
}

template <class Item>
val to_js(const std::vector<Item>& items) {
  return array_of(items, [](const Item& item) { return to_js(item); });
}

template <class Value>
val to_js(const std::optional<Value>& value) {
  return value ? to_js(*value) : val::undefined();
}

template <class Value>
void set_if_present(val& object, const char* key, const std::optional<Value>& value) {
  if (value) object.set(key, to_js(*value));
}

// Calls the module's `onProgress`, at most twenty times a second.
Progress report_progress();

// `{ value }` with what `work` returns, or `{ error }` with what it throws.
template <class Work>
val to_outcome(Work work) {
  val outcome = val::object();
  try {
    outcome.set("value", work());
  } catch (const InputError& error) {
    outcome.set("error", to_js(error.remark()));
  } catch (const std::bad_alloc&) {
    outcome.set("error", to_js(out_of_memory().remark()));
  } catch (const std::logic_error& error) {
    // A bug in the caller. The code is that of wasm/error.ts.
    outcome.set("error", to_js(Remark{{"internal", "{detail}", {error.what()}}}));
  }
  return outcome;
}

}  // namespace seabattle::js
