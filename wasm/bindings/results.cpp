#include <emscripten/bind.h>

#include "from_js.hpp"
#include "judge.hpp"
#include "results/recorded_judging.hpp"
#include "text/decode.hpp"
#include "to_js.hpp"
#include "variants/find_problem.hpp"

namespace seabattle::js {
namespace {

val inputs_for_scripts(const val& id) {
  return to_outcome([&] {
    const Problem& problem = to_problem(id);
    problem.require_answers();
    const results::ScriptInputs made = results::script_inputs(task_of(problem));
    val object = val::object();
    object.set("header", results::write_header(problem.info().id, made.fingerprint));
    object.set("inputs", to_js(made.inputs));
    object.set("slowRuns", made.slow_runs);
    return object;
  });
}

val recorded_run_to_js(const results::RecordedRun& run, const RunResult& result) {
  val object = val::object();
  object.set("verdict", to_js(name_of(result.verdict)));
  set_if_present(object, "reason", result.reason);
  object.set("end", to_js(name_of(run.end)));
  object.set("output", to_js(decode(run.output)));
  object.set("log", to_js(decode(run.errors)));
  return object;
}

val judge_results(const val& bytes) {
  return to_outcome([&] {
    const results::ResultsFile file = results::read_results_file(to_bytes(bytes));
    const Problem& problem = find_problem(file.problem);
    problem.require_answers();
    const results::JudgedFile judged = results::judge_file(task_of(problem), file);
    val runs = val::array();
    for (std::size_t i = 0; i < judged.results.size(); ++i) {
      runs.call<void>("push", recorded_run_to_js(file.runs[i], judged.results[i]));
    }
    val object = val::object();
    object.set("problem", problem.info().id);
    object.set("isTimed", file.is_timed);
    object.set("sourceName", file.source_name);
    object.set("source", file.source);
    object.set("runs", runs);
    object.set("score", score_to_js(judged.score));
    if (judged.failure) {
      val failure = val::object();
      failure.set("index", *judged.failure);
      failure.set("input", to_js(judged.failed_input));
      object.set("failure", failure);
    }
    return object;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(results) {
  emscripten::function("scriptInputs", &inputs_for_scripts);
  emscripten::function("judgeResults", &judge_results);
}

}  // namespace seabattle::js
