// The calls that view, labView and judgeNext replace. See wasm/legacy-types.ts.
#include <emscripten/bind.h>

#include "from_js.hpp"
#include "judge/rules.hpp"
#include "lab/boards.hpp"
#include "problems/list.hpp"
#include "to_js.hpp"

namespace seabattle::js::legacy {
namespace {

val edit(const std::string& id, const val& text, const val& object) {
  return to_outcome([&] {
    Edit change = to_edit(object);
    if (!object["part"].isUndefined()) change.part = object["part"].as<int>();
    const auto input = find_problem(id).parse(to_bytes(text));
    input->apply(change);
    std::string edited = input->text();
    (void)find_problem(id).parse(edited);
    return edited;
  });
}

val edit_output(const std::string& id, const val& output, const val& change) {
  return to_outcome(
      [&] { return find_problem(id).edit_output(to_bytes(output), to_edit(change)); });
}

val footnote(const std::string& id, const val& input) {
  return to_outcome([&] { return to_js(find_problem(id).parse(to_bytes(input))->statistic()); });
}

val walk(const std::string& id, const val& input, int part) {
  return to_outcome([&] { return to_js(find_problem(id).parse(to_bytes(input))->trace(part)); });
}

val random_input(const std::string& id, unsigned seed) {
  return to_outcome([&] { return find_problem(id).random_input(seed); });
}

val smaller(const std::string& id, const val& input, int from) {
  return to_outcome([&] {
    const auto candidate = find_problem(id).smaller(to_bytes(input), from);
    if (!candidate) return val::undefined();
    val object = val::object();
    object.set("input", candidate->input);
    object.set("index", candidate->index);
    return object;
  });
}

val rules() {
  return to_outcome([] {
    val object = val::object();
    object.set("timeFactor", judge_rules::kTimeFactor);
    object.set("outputBytes", static_cast<int>(judge_rules::kOutputBytes));
    object.set("randomInputs", judge_rules::kRandomInputs);
    object.set("shrinkRuns", judge_rules::kShrinkRuns);
    object.set("shrinkSeconds", judge_rules::kShrinkSeconds);
    object.set("slowTests", judge_rules::kSlowTests);
    return object;
  });
}

lab::Setup to_setup(const val& object) {
  lab::Setup setup{to_enum<lab::Mode>(object["mode"]), {},
                   object["fleet"].as<std::string>(),  object["touching"].as<std::string>(),
                   object["anyNumber"].as<bool>(),     object["seed"].as<unsigned>()};
  setup.board() = object["board"].as<std::string>();
  return setup;
}

val lab_outline(const val& setup) {
  return to_outcome([&] { return to_js(lab::outline(to_setup(setup))); });
}

val lab_study(const val& setup) {
  return to_outcome([&] { return to_js(lab::analyse(to_setup(setup), report_progress())); });
}

val lab_edit(const val& setup, const val& change) {
  return to_outcome([&] { return lab::edit_board(to_setup(setup), to_edit(change)); });
}

val lab_fleet(const val& setup) {
  return to_outcome([&] { return to_js(lab::describe_fleet(to_setup(setup))); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(legacy) {
  emscripten::function("edit", &edit);
  emscripten::function("editOutput", &edit_output);
  emscripten::function("footnote", &footnote);
  emscripten::function("walk", &walk);
  emscripten::function("randomInput", &random_input);
  emscripten::function("smaller", &smaller);
  emscripten::function("judgeRules", &rules);
  emscripten::function("labOutline", &lab_outline);
  emscripten::function("labStudy", &lab_study);
  emscripten::function("labEdit", &lab_edit);
  emscripten::function("labFleet", &lab_fleet);
}

}  // namespace seabattle::js::legacy
