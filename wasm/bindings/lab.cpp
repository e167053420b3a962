#include "lab/lab.hpp"

#include <emscripten/bind.h>

#include "from_js.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

lab::Setup to_setup(const val& object) {
  const auto text = [&](const char* key) { return object[key].as<std::string>(); };
  return {.mode = to_enum<lab::Mode>(object["mode"]),
          .boards = {.marks = text("marks"), .drawing = text("drawing"), .order = text("order")},
          .fleet = text("fleet"),
          .touching = text("touching"),
          .any_number = object["anyNumber"].as<bool>(),
          .seed = object["seed"].as<unsigned>()};
}

val boards_to_js(const lab::Boards& boards) {
  val object = val::object();
  object.set("marks", boards.marks);
  object.set("drawing", boards.drawing);
  object.set("order", boards.order);
  return object;
}

val lab_view(const val& setup, const val& edit) {
  return to_outcome([&] {
    const val brush = edit.isUndefined() ? edit : edit["labBrush"];
    const lab::View view =
        lab::view(to_setup(setup), to_optional(edit, to_edit),
                  to_optional(brush, to_enum<lab::Brush>).value_or(lab::Brush::kMiss));
    val object = val::object();
    if (view.boards) object.set("boards", boards_to_js(*view.boards));
    set_if_present(object, "stroke", view.stroke);
    set_if_present(object, "scene", view.scene);
    set_if_present(object, "error", view.error);
    if (!view.notes.empty()) object.set("notes", to_js(view.notes));
    set_if_present(object, "fleet", view.fleet);
    set_if_present(object, "fleetError", view.fleet_error);
    return object;
  });
}

val lab_analysis(const val& setup) {
  return to_outcome([&] { return to_js(lab::analyse(to_setup(setup), report_progress())); });
}

val describe_fleet(const val& fleet) {
  return to_outcome([&] { return to_js(lab::describe_fleet(to_bytes(fleet))); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  emscripten::function("labView", &lab_view);
  emscripten::function("labAnalysis", &lab_analysis);
  emscripten::function("describeFleet", &describe_fleet);
}

}  // namespace seabattle::js
