#include "judge.hpp"

#include <emscripten/bind.h>

#include "from_js.hpp"
#include "judge/file_names.hpp"
#include "judge/memory_use.hpp"
#include "judge/rules.hpp"
#include "judge/score.hpp"
#include "judge/test_files.hpp"
#include "judge_state.hpp"
#include "problems/view.hpp"
#include "to_js.hpp"
#include "variants/find_problem.hpp"

namespace seabattle::js {
namespace {

void push_tests(val& list, const std::vector<Test>& tests) {
  for (const Test& test : tests) {
    val object = val::object();
    object.set("name", test.name);
    object.set("group", to_js(name_of(test.group)));
    object.set("input", to_js(test.input));
    object.set("answer", test.answer);
    object.set("tricky", test.tricky);
    list.call<void>("push", object);
  }
}

val tests(const val& id, bool with_challenge) {
  return to_outcome([&] {
    const judging::Task& task = task_of(to_problem(id));
    val list = val::array();
    push_tests(list, task.tests);
    if (with_challenge) push_tests(list, task.challenge);
    return list;
  });
}

val files(const val& id, const val& naming) {
  return to_outcome([&] {
    const Problem& problem = to_problem(id);
    problem.require_answers();
    return to_js(test_files(task_of(problem).tests, to_enum<TestNaming>(naming)));
  });
}

val run_limits(const val& id) {
  return to_outcome([&] {
    const ProblemInfo info = to_problem(id).info();
    const FileNames names = info.is_interactive ? FileNames{} : file_names(info.file_stem);
    val files = val::object();
    files.set("inputs", to_js(names.inputs));
    files.set("outputs", to_js(names.outputs));
    val stated = val::object();
    stated.set("seconds", info.seconds);
    stated.set("megabytes", info.megabytes);
    stated.set("isSource", info.has_source_limits);
    val object = val::object();
    object.set("stated", stated);
    object.set("seconds", info.seconds * judge_rules::kTimeFactor);
    object.set("outputBytes", static_cast<int>(judge_rules::kOutputBytes));
    object.set("files", files);
    if (info.is_interactive) object.set("interactive", true);
    return object;
  });
}

Run to_run(const val& object) {
  const val depth = object["depth"];
  return {.end = to_enum<RunEnd>(object["end"]),
          .output = to_bytes(object["output"]),
          .unsupported = object["unsupported"].as<bool>(),
          .depth = depth.isUndefined() ? std::nullopt : std::optional(depth.as<int>())};
}

val memory_to_js(const val& measured, const Problem& problem) {
  const MemoryUse use =
      memory_use(measured["peakBytes"].as<double>(), measured["interpreterBytes"].as<double>(),
                 problem.info().megabytes);
  val object = val::object();
  object.set("megabytes", use.megabytes);
  object.set("isOverLimit", use.is_over_limit);
  return object;
}

val result_to_js(const RunResult& result, const val& run, const Problem& problem) {
  val object = val::object();
  object.set("verdict", to_js(name_of(result.verdict)));
  set_if_present(object, "reason", result.reason);
  if (result.overflow) object.set("overflow", to_js(name_of(*result.overflow)));
  object.set("isBrowserLimit", result.is_browser_limit);
  if (const val memory = run["memory"]; !memory.isUndefined()) {
    object.set("memory", memory_to_js(memory, problem));
  }
  return object;
}

val judge_one_run(const val& id, const val& input, const val& run, const val& known_answer) {
  return to_outcome([&] {
    const Problem& problem = to_problem(id);
    const Checker check = time_limited_checker(problem, to_optional(known_answer, to_bytes));
    const RunResult result = judge_run(check, to_bytes(input), to_run(run), problem.interaction());
    return result_to_js(result, run, problem);
  });
}

// Fills in what every step has: the state, the score so far, and the run that it asks for.
void set_next_run(val& step, const judging::Task& task, JudgeState state) {
  const judging::Phase phase = state.judging.phase;
  step.set("phase", to_js(name_of(phase)));
  step.set("score", score_to_js(judging::score(task, state.judging)));
  if (phase != judging::Phase::kDone) {
    step.set("input", to_js(judging::next_input(task, state.judging)));
  }
  step.set("state", save_state(std::move(state)));
}

val judge_start(const val& id, const val& options) {
  return to_outcome([&] {
    const judging::Options chosen{options["stopAtFirstFailure"].as<bool>(),
                                  options["shrink"].as<bool>(), options["challenge"].isTrue()};
    val object = val::object();
    set_next_run(object, task_of(to_problem(id)), {to_bytes(id), {chosen}});
    return object;
  });
}

val judge_next(const val& saved, const val& run, double now) {
  return to_outcome([&] {
    JudgeState state = load_state(saved);
    const Problem& problem = find_problem(state.problem);
    const judging::Task& task = task_of(problem);
    const judging::Step step = judging::advance(task, state.judging, to_run(run), now);
    val object = val::object();
    object.set("last", result_to_js(step.result, run, problem));
    if (const auto& failure = state.judging.failure; failure && step.is_new_failure) {
      val described = val::object();
      if (failure->test) described.set("test", *failure->test);
      described.set("shrunk", state.judging.shrinking.best.has_value());
      object.set("newFailure", described);
    }
    set_next_run(object, task, std::move(state));
    return object;
  });
}

}  // namespace

const judging::Task& task_of(const Problem& problem) {
  static const Problem* cached_problem = nullptr;
  static judging::Task cached;
  if (cached_problem != &problem) {
    cached = problem.judging_task();
    cached_problem = &problem;
  }
  return cached;
}

val score_to_js(const judging::Score& score) {
  val groups = val::array();
  for (const judging::GroupScore& each : score.groups) {
    val group = val::object();
    group.set("group", to_js(name_of(each.group)));
    group.set("points", each.points);
    group.set("maxPoints", each.max_points);
    group.set("hasSamples", each.has_samples);
    group.set("isUndecided", each.is_undecided);
    groups.call<void>("push", group);
  }
  val object = val::object();
  object.set("points", score.points);
  object.set("groups", groups);
  object.set("hasStar", score.has_star);
  return object;
}

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::function("tests", &tests);
  emscripten::function("testFiles", &files);
  emscripten::function("runLimits", &run_limits);
  emscripten::function("judgeRun", &judge_one_run);
  emscripten::function("judgeStart", &judge_start);
  emscripten::function("judgeNext", &judge_next);
}

}  // namespace seabattle::js
