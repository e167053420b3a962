#include <emscripten/bind.h>

#include "problems/list.hpp"
#include "text/decode.hpp"
#include "values.hpp"

namespace seabattle::js {
namespace {

val problems() {
  return attempt([] {
    val list = val::array();
    for (const Problem* problem : all_problems()) {
      const ProblemInfo info = problem->info();
      val samples = val::array();
      for (const std::string& input : info.samples) {
        val sample = val::object();
        sample.set("input", input);
        sample.set("output", problem->solve(input, std::nullopt).output);
        samples.call<void>("push", sample);
      }
      val object = to_js(info);
      object.set("samples", samples);
      list.call<void>("push", object);
    }
    return list;
  });
}

val decode_text(const val& bytes) {
  return attempt([&] { return decode(to_bytes(bytes)); });
}

val solve(const std::string& id, const val& input, int part) {
  return attempt([&] {
    const Problem& problem = find_problem(id);
    const Solution solution = problem.solve(to_bytes(input), part);
    val object = val::object();
    object.set("output", solution.output);
    object.set("notes", to_js(solution.notes));
    object.set("scene", to_js(solution.scene));
    return object;
  });
}

// A text that is too large to be read gets a verdict, as any other bad text does.
Judgement judge(const Problem& problem, const val& input, const val& output) {
  std::string input_bytes;
  try {
    input_bytes = to_bytes(input);
  } catch (const InputError& error) {
    return {Verdict::kFail, error.remark(), {}};
  }
  std::string output_bytes;
  try {
    output_bytes = to_bytes(output);
  } catch (const InputError& error) {
    // An empty output is malformed too, and a bad input outranks both.
    Judgement blank = problem.check(std::move(input_bytes), {});
    if (blank.verdict != Verdict::kFail) blank.reason = error.remark();
    return blank;
  }
  return problem.check(std::move(input_bytes), std::move(output_bytes));
}

val check(const std::string& id, const val& input, const val& output) {
  return attempt([&] {
    const Judgement judgement = judge(find_problem(id), input, output);
    val object = val::object();
    object.set("verdict", to_js(name_of(judgement.verdict)));
    object.set("message", judgement.reason.english());
    object.set("reason", to_js(judgement.reason));
    object.set("scene", to_js(judgement.scene));
    return object;
  });
}

val inspect(const std::string& id, const val& input, int part, const val& cell) {
  return attempt([&] {
    const auto mark = find_problem(id).inspect(to_bytes(input), part, to_cell(cell));
    return mark ? to_js(*mark) : val::undefined();
  });
}

val statistic(const std::string& id, const val& input) {
  return attempt([&] {
    const auto message = find_problem(id).statistic(to_bytes(input));
    return message ? to_js(*message) : val::undefined();
  });
}

val trace(const std::string& id, const val& input, int part) {
  return attempt([&] { return to_js(find_problem(id).trace(to_bytes(input), part)); });
}

val edit(const std::string& id, const val& input, const val& change) {
  return attempt([&] { return find_problem(id).edit(to_bytes(input), to_edit(change)); });
}

val edit_output(const std::string& id, const val& output, const val& change) {
  return attempt([&] { return find_problem(id).edit_output(to_bytes(output), to_edit(change)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(problems) {
  emscripten::constant("maxTextBytes", static_cast<double>(kMaxTextBytes));
  emscripten::function("problems", &problems);
  emscripten::function("decode", &decode_text);
  emscripten::function("solve", &solve);
  emscripten::function("check", &check);
  emscripten::function("inspect", &inspect);
  emscripten::function("footnote", &statistic);
  emscripten::function("walk", &trace);
  emscripten::function("edit", &edit);
  emscripten::function("editOutput", &edit_output);
}

}  // namespace seabattle::js
