#include "values.hpp"

#include <emscripten/emscripten.h>

#include <algorithm>
#include <array>

#include "text/decode.hpp"

namespace seabattle::js {
namespace {

// In the order of their enums.
constexpr std::array kMarkKinds{"focus", "cause", "fault", "contact", "miss",
                                "hit",   "sunk",  "found", "ship"};
constexpr std::array kEditors{"text", "cells", "numbers", "rectangles"};
constexpr std::array kEditKinds{"paint",  "erase",  "swap",     "resize",      "clear",
                                "random", "preset", "add-part", "remove-part", "rectangle"};

// A copy, as a view of the wasm memory would not outlive the call.
template <class Element, class Item>
val typed_array(const std::vector<Item>& items) {
  static_assert(sizeof(Element) == sizeof(Item));
  const auto* first = reinterpret_cast<const Element*>(items.data());
  return val(emscripten::typed_memory_view(items.size(), first)).call<val>("slice");
}

template <class Value>
Value get_or(const val& object, const char* key, const Value& fallback) {
  const val found = object[key];
  return found.isUndefined() ? fallback : found.as<Value>();
}

}  // namespace

val to_js(std::string_view text) { return val(std::string(text)); }

val to_js(const BigCount& count) { return val::global("BigInt")(count.to_string()); }

val to_js(Cell cell) {
  val pair = val::array();
  pair.call<void>("push", cell.row, cell.column);
  return pair;
}

val to_js(const Message& message) {
  val arguments = val::object();
  for (const auto& [name, value] : message.arguments()) arguments.set(to_js(name), value);
  val object = val::object();
  object.set("key", to_js(message.code));
  object.set("args", arguments);
  object.set("english", message.english());
  return object;
}

val to_js(const Remark& remark) {
  val object = val::object();
  object.set("code", to_js(remark.code()));
  object.set("message", remark.english());
  object.set("cause", to_js(remark.message));
  if (remark.hint) object.set("hint", to_js(*remark.hint));
  if (remark.place) {
    object.set("line", remark.place->line);
    object.set("column", remark.place->column);
  }
  return object;
}

val to_js(const Mark& mark) {
  val object = val::object();
  object.set("kind", to_js(kMarkKinds[static_cast<std::size_t>(mark.kind)]));
  object.set("cells", to_js(mark.cells));
  object.set("message", to_js(mark.message));
  if (mark.is_box) object.set("box", true);
  return object;
}

val to_js(const Circle& circle) {
  val object = val::object();
  object.set("x", circle.x);
  object.set("y", circle.y);
  object.set("radius", circle.radius);
  return object;
}

// Numbers that may pass 2^53 go as text, which JSON can hold.
val to_js(const OverviewScale& overview) {
  val object = val::object();
  object.set("scale", std::to_string(overview.scale));
  object.set("rows", std::to_string(overview.rows));
  object.set("columns", std::to_string(overview.columns));
  return object;
}

val to_js(const Setting& setting) {
  val object = val::object();
  object.set("name", to_js(setting.name));
  object.set("label", to_js(setting.label));
  object.set("value", std::to_string(setting.value));
  return object;
}

val to_js(const Brush& brush) {
  val object = val::object();
  object.set("look", static_cast<int>(brush.look));
  object.set("cell", std::string(1, brush.cell));
  return object;
}

val to_js(const Board& board) {
  val object = val::object();
  object.set("rows", board.size.rows);
  object.set("columns", board.size.columns);
  object.set("strip", board.is_strip);
  if (board.overview) object.set("overview", to_js(*board.overview));
  object.set("looks", typed_array<std::uint8_t>(board.looks));
  object.set("links", typed_array<std::uint8_t>(board.links));
  object.set("sizes", typed_array<std::uint8_t>(board.sizes));
  object.set("numbers", typed_array<std::int32_t>(board.numbers));
  object.set("labels", typed_array<std::int32_t>(board.labels));
  object.set("heat", typed_array<float>(board.heat));
  return object;
}

val to_js(const Scene& scene) {
  val object = val::object();
  object.set("editor", to_js(kEditors[static_cast<std::size_t>(scene.editor)]));
  object.set("answer", scene.answer);
  object.set("summary", to_js(scene.summary));
  if (scene.board) object.set("board", to_js(*scene.board));
  object.set("circles", to_js(scene.circles));
  object.set("working", to_js(scene.working));
  object.set("marks", to_js(scene.marks));
  object.set("steps", to_js(scene.steps));
  object.set("settings", to_js(scene.settings));
  object.set("parts", typed_array<std::uint8_t>(scene.parts));
  object.set("part", scene.part);
  return object;
}

val to_js(const ProblemInfo& info) {
  val object = val::object();
  object.set("id", to_js(info.id));
  object.set("title", to_js(info.title));
  object.set("source", to_js(info.source));
  object.set("originalTitles", to_js(info.original_titles));
  object.set("main", info.rank == Rank::kMain);
  object.set("warmUp", info.rank == Rank::kWarmUp);
  object.set("seconds", info.seconds);
  object.set("megabytes", info.megabytes);
  object.set("opening", info.opening);
  object.set("brushes", to_js(info.brushes));
  object.set("resizable", info.resizable);
  object.set("presets", to_js(info.presets));
  object.set("manyAnswers", info.many_answers);
  object.set("hasFootnote", info.has_statistic);
  object.set("drawableOutput", info.drawable_output);
  return object;
}

std::string to_bytes(const val& array) {
  const auto length = static_cast<std::uint64_t>(array["length"].as<double>());
  require_text_size(length);
  if (array.isString()) return to_bytes(val::global("TextEncoder").new_().call<val>("encode", array));
  std::string bytes(length, '\0');
  auto* first = reinterpret_cast<std::uint8_t*>(bytes.data());
  val(emscripten::typed_memory_view(bytes.size(), first)).call<void>("set", array);
  return bytes;
}

Progress report_progress() {
  constexpr double kPauseMs = 50;
  return [next = emscripten_get_now() + kPauseMs](double done) mutable {
    if (emscripten_get_now() < next) return;
    next = emscripten_get_now() + kPauseMs;
    val::module_property("onProgress")(done);
  };
}

Cell to_cell(const val& pair) { return {pair[0].as<int>(), pair[1].as<int>()}; }

Edit to_edit(const val& object) {
  Edit edit;
  const auto kind = object["kind"].as<std::string>();
  edit.kind = static_cast<Edit::Kind>(std::ranges::find(kEditKinds, kind) - kEditKinds.begin());
  edit.part = get_or(object, "part", 0);
  edit.size = {get_or(object, "rows", 0), get_or(object, "columns", 0)};
  edit.numbers = get_or(object, "numbers", std::string());
  edit.preset = get_or(object, "preset", std::string());
  edit.brush = get_or(object, "brush", std::string(1, kShip)).front();
  edit.seed = get_or(object, "seed", 0U);
  const val cells = get_or(object, "cells", val::array());
  const int count = cells["length"].as<int>();
  for (int i = 0; i < count; ++i) edit.cells.push_back(to_cell(cells[i]));
  return edit;
}

}  // namespace seabattle::js
