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

lab::Refinement to_refinement(const val& object) {
  return {.round = object["round"].as<int>(),
          .is_too_large = object["isTooLarge"].as<bool>(),
          .total = object["total"].as<std::string>(),
          .exact_seconds = object["exactSeconds"].as<double>(),
          .found_effort = object["foundEffort"].as<double>(),
          .error_ratio = object["errorRatio"].as<double>()};
}

lab::AnalysisOptions to_analysis_options(const val& object) {
  return {
      .refinement = to_optional(object["refinement"], to_refinement).value_or(lab::Refinement{}),
      .allow_slow = object["allowSlow"].isTrue()};
}

val refinement_to_js(const lab::Refinement& refinement) {
  val object = val::object();
  object.set("round", refinement.round);
  object.set("isTooLarge", refinement.is_too_large);
  object.set("total", refinement.total);
  object.set("exactSeconds", refinement.exact_seconds);
  object.set("foundEffort", refinement.found_effort);
  object.set("errorRatio", refinement.error_ratio);
  return object;
}

val estimate_status_to_js(const lab::EstimateStatus& status) {
  val object = val::object();
  set_if_present(object, "total", status.total);
  set_if_present(object, "note", status.note);
  set_if_present(object, "failure", status.failure);
  if (status.exact_seconds) object.set("exactSeconds", *status.exact_seconds);
  if (status.next) object.set("next", refinement_to_js(*status.next));
  return object;
}

val analysis_to_js(const lab::Analysis& analysis) {
  val object = val::object();
  object.set("scene", to_js(analysis.scene));
  object.set("output", analysis.output);
  object.set("captions", to_js(analysis.captions));
  object.set("isNegative", analysis.is_negative);
  object.set("isFleetSunk", analysis.is_fleet_sunk);
  if (analysis.estimate) object.set("estimate", estimate_status_to_js(*analysis.estimate));
  return object;
}

val boards_to_js(const lab::Boards& boards) {
  val object = val::object();
  object.set("marks", boards.marks);
  object.set("drawing", boards.drawing);
  object.set("order", boards.order);
  return object;
}

val question_to_js(const lab::Question& question) {
  val choices = val::array();
  for (const lab::ShipChoice& choice : question.choices) {
    val object = val::object();
    object.set("cells", to_js(choice.cells));
    object.set("isStraight", choice.is_straight);
    object.set("picture", to_js(choice.picture));
    object.set("marks", choice.marks);
    choices.call<void>("push", object);
  }
  val object = val::object();
  object.set("message", to_js(question.message));
  object.set("choices", choices);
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
    if (view.question) object.set("question", question_to_js(*view.question));
    set_if_present(object, "caveat", view.caveat);
    set_if_present(object, "scene", view.scene);
    set_if_present(object, "error", view.error);
    if (!view.notes.empty()) object.set("notes", to_js(view.notes));
    set_if_present(object, "fleet", view.fleet);
    set_if_present(object, "fleetError", view.fleet_error);
    return object;
  });
}

val lab_analysis(const val& setup, const val& options) {
  return to_outcome([&] {
    return analysis_to_js(
        lab::analyse(to_setup(setup), report_progress(), to_analysis_options(options)));
  });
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
