#include "to_js.hpp"

#include <emscripten/emscripten.h>

#include "enums.hpp"

namespace seabattle::js {
namespace {

// A copy, as a view of the wasm memory would not outlive the call.
template <class Element, class Item>
val typed_array(const std::vector<Item>& items) {
  static_assert(sizeof(Element) == sizeof(Item));
  const auto* first = reinterpret_cast<const Element*>(items.data());
  return val(emscripten::typed_memory_view(items.size(), first)).call<val>("slice");
}

}  // namespace

val to_js(std::string_view text) {
  // Embind scans a text byte by byte in JavaScript, which is slow for a large field.
  constexpr std::size_t kLongText = 1000;
  if (text.size() < kLongText) return val(std::string(text));
  const val bytes(emscripten::typed_memory_view(text.size(), text.data()));
  return val::global("TextDecoder").new_().call<val>("decode", bytes);
}

val to_js(const BigCount& count) { return val::global("BigInt")(count.to_string()); }

val to_js(Cell cell) {
  val pair = val::array();
  pair.call<void>("push", cell.row, cell.column);
  return pair;
}

val to_js(const std::vector<Look>& looks) { return typed_array<std::uint8_t>(looks); }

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
  set_if_present(object, "hint", remark.hint);
  if (remark.place) {
    object.set("line", remark.place->line);
    object.set("column", remark.place->column);
  }
  return object;
}

val to_js(const Mark& mark) {
  val object = val::object();
  object.set("kind", to_js(name_of(mark.kind)));
  object.set("cells", to_js(mark.cells));
  object.set("message", to_js(mark.message));
  if (mark.is_box) object.set("box", true);
  if (!mark.zone.empty()) object.set("zone", to_js(mark.zone));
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

val to_js(const Stroke& stroke) {
  val object = val::object();
  object.set("kind", to_js(name_of(stroke.brush ? Edit::Kind::kPaint : Edit::Kind::kErase)));
  if (stroke.brush) object.set("brush", std::string(1, *stroke.brush));
  return object;
}

val to_js(const Board& board) {
  val object = val::object();
  object.set("rows", board.size.rows);
  object.set("columns", board.size.columns);
  object.set("strip", board.is_strip);
  set_if_present(object, "overview", board.overview);
  object.set("looks", to_js(board.looks));
  object.set("links", typed_array<std::uint8_t>(board.links));
  object.set("sizes", typed_array<std::uint8_t>(board.sizes));
  object.set("numbers", typed_array<std::int32_t>(board.numbers));
  object.set("labels", typed_array<std::int32_t>(board.labels));
  object.set("heat", typed_array<float>(board.heat));
  if (board.puzzle) {
    const std::vector<char>& clues = board.puzzle->clues.values();
    val puzzle = val::object();
    puzzle.set("rowSums", typed_array<std::int32_t>(board.puzzle->row_sums));
    puzzle.set("columnSums", typed_array<std::int32_t>(board.puzzle->column_sums));
    puzzle.set("lengths", typed_array<std::int32_t>(board.puzzle->lengths));
    puzzle.set("clues", std::string(clues.begin(), clues.end()));
    puzzle.set("showsRemainders", board.shows_remainders);
    object.set("puzzle", puzzle);
  }
  return object;
}

val to_js(const Scene& scene) {
  val object = val::object();
  object.set("editor", to_js(name_of(scene.editor)));
  object.set("answer", scene.answer);
  object.set("summary", to_js(scene.summary));
  set_if_present(object, "board", scene.board);
  object.set("circles", to_js(scene.circles));
  object.set("working", to_js(scene.working));
  object.set("marks", to_js(scene.marks));
  object.set("steps", to_js(scene.steps));
  object.set("settings", to_js(scene.settings));
  object.set("parts", typed_array<std::uint8_t>(scene.parts));
  object.set("part", scene.part);
  return object;
}

val to_js(const CheckResult& result) {
  val object = val::object();
  object.set("verdict", to_js(name_of(result.verdict)));
  object.set("message", result.reason.english());
  object.set("reason", to_js(result.reason));
  return object;
}

val to_js(const TestFile& file) {
  val object = val::object();
  object.set("path", file.path);
  object.set("text", file.text);
  return object;
}

val to_js(const ProblemInfo& info) {
  val object = val::object();
  object.set("id", to_js(info.id));
  object.set("family", info.family());
  object.set("hasOwnRules", info.has_own_rules);
  object.set("title", to_js(info.title));
  object.set("source", to_js(info.source));
  object.set("originalTitles", to_js(info.original_titles));
  object.set("main", info.is_main);
  object.set("warmUp", info.unit == Unit::kWarmUp);
  object.set("unit", to_js(name_of(info.unit)));
  object.set("difficulty", info.difficulty);
  object.set("handBoards", info.hand_boards());
  object.set("hasChallenge", info.has_challenge);
  object.set("seconds", info.seconds);
  object.set("megabytes", info.megabytes);
  object.set("hasSourceLimits", info.has_source_limits);
  object.set("fileStem", to_js(info.file_stem));
  object.set("opening", info.opening);
  object.set("brushes", to_js(info.brushes));
  object.set("shotBrush", to_js(info.shot_brush));
  object.set("resizable", info.resizable);
  object.set("presets", to_js(info.presets));
  object.set("manyAnswers", info.many_answers);
  object.set("recursionHint", info.recursion_hint);
  object.set("hasFootnote", info.has_statistic);
  object.set("drawableOutput", info.drawable_output);
  return object;
}

val to_js(const lab::FleetEntry& entry) {
  val object = val::object();
  object.set("name", entry.name);
  object.set("picture", to_js(entry.picture));
  object.set("ships", entry.ships);
  object.set("afloat", entry.afloat);
  return object;
}

Progress report_progress() {
  constexpr double kPauseMs = 50;
  return [next = emscripten_get_now() + kPauseMs](double done) mutable {
    if (emscripten_get_now() < next) return;
    next = emscripten_get_now() + kPauseMs;
    val::module_property("onProgress")(done);
  };
}

}  // namespace seabattle::js
