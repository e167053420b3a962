#include <emscripten/bind.h>

#include "from_js.hpp"
#include "problems/view.hpp"
#include "text/decode.hpp"
#include "to_js.hpp"
#include "variants/find_problem.hpp"

namespace seabattle::js {
namespace {

val describe_problem(const Problem& problem) {
  const ProblemInfo info = problem.info();
  val samples = val::array();
  for (std::size_t i = 0; i < info.samples.size(); ++i) {
    const std::string& input = info.samples[i];
    val sample = val::object();
    sample.set("input", input);
    sample.set("output", info.sample_outputs.empty() ? problem.parse(input)->output()
                                                     : std::string(info.sample_outputs.at(i)));
    samples.call<void>("push", sample);
  }
  val object = to_js(info);
  object.set("samples", samples);
  object.set("interactive", info.is_interactive);
  return object;
}

val problem_info(const val& id) {
  return to_outcome([&] { return describe_problem(to_problem(id)); });
}

val list_problems(bool with_interactive) {
  return to_outcome([&] {
    val list = val::array();
    for (const Problem* problem : all_problems()) {
      if (problem->info().is_interactive && !with_interactive) continue;
      list.call<void>("push", describe_problem(*problem));
    }
    return list;
  });
}

// A caller may expect to solve each problem that is listed, so the interactive ones are on request.
val problems() { return list_problems(/*with_interactive=*/false); }
val every_problem() { return list_problems(/*with_interactive=*/true); }

val decode_text(const val& bytes) {
  return to_outcome([&] { return decode(to_bytes(bytes)); });
}

val solution_to_js(const Solution& solution) {
  val object = val::object();
  object.set("output", to_js(solution.output));
  object.set("notes", to_js(solution.notes));
  object.set("scene", to_js(solution.scene));
  return object;
}

val solve(const val& id, const val& input, int part) {
  return to_outcome([&] { return solution_to_js(to_problem(id).solve(to_bytes(input), part)); });
}

val check(const val& id, const val& input, const val& output) {
  return to_outcome([&] {
    const Judgement judgement = to_problem(id).check(to_text(input), to_text(output));
    val object = to_js(CheckResult{judgement.verdict, judgement.reason});
    object.set("scene", to_js(judgement.scene));
    return object;
  });
}

ViewRequest to_request(const val& object) {
  return {.input = to_text(object["input"]),
          .part = object["part"].as<int>(),
          .edit = to_optional(object["edit"], to_edit),
          .output = to_optional(object["output"], to_text),
          .is_sketch = object["isSketch"].isTrue(),
          .show_mistake = object["showMistake"].isTrue(),
          .trace = object["trace"].isTrue(),
          .concealed = object["concealed"].isTrue(),
          .cell = to_optional(object["cell"], to_cell),
          .allow_outline = object["allowOutline"].isTrue(),
          .allow_slow = object["allowSlow"].isTrue(),
          .known_answer = to_optional(object["knownAnswer"], to_bytes)};
}

val outline_to_js(const ShownOutline& outline) {
  val object = val::object();
  object.set("notes", to_js(outline.notes));
  object.set("scene", to_js(outline.scene));
  object.set("given", to_js(outline.given));
  return object;
}

val view(const val& request) {
  return to_outcome([&] {
    const ProblemView result =
        view_problem(to_problem(request["problem"]), to_request(request), report_progress());
    val object = val::object();
    set_if_present(object, "input", result.input);
    set_if_present(object, "sketch", result.sketch);
    set_if_present(object, "stroke", result.stroke);
    set_if_present(object, "judgement", result.judgement);
    set_if_present(object, "error", result.error);
    if (result.outline) object.set("outline", outline_to_js(*result.outline));
    if (result.solution) {
      val shown = solution_to_js(*result.solution);
      shown.set("given", to_js(result.solution->given));
      set_if_present(shown, "mark", result.solution->mark);
      object.set("solution", shown);
    }
    return object;
  });
}

val inspect(const val& id, const val& input, int part, const val& cell) {
  return to_outcome(
      [&] { return to_js(to_problem(id).parse(to_bytes(input))->inspect(part, to_cell(cell))); });
}

val statistic(const val& id, const val& input) {
  return to_outcome([&] { return to_js(to_problem(id).parse(to_bytes(input))->statistic()); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(problems) {
  emscripten::function("problems", &problems);
  emscripten::function("allProblems", &every_problem);
  emscripten::function("problemInfo", &problem_info);
  emscripten::function("decode", &decode_text);
  emscripten::function("solve", &solve);
  emscripten::function("check", &check);
  emscripten::function("view", &view);
  emscripten::function("inspect", &inspect);
  emscripten::function("statistic", &statistic);
}

}  // namespace seabattle::js
