#include <emscripten/bind.h>

#include "judge/rules.hpp"
#include "judge/test_files.hpp"
#include "problems/list.hpp"
#include "values.hpp"

namespace seabattle::js {
namespace {

val tests(const std::string& id) {
  return attempt([&] {
    val list = val::array();
    for (const Test& test : find_problem(id).tests()) {
      val object = val::object();
      object.set("name", test.name);
      object.set("group", to_js(name_of(test.group)));
      object.set("input", test.input);
      object.set("answer", test.answer);
      object.set("tricky", test.tricky);
      list.call<void>("push", object);
    }
    return list;
  });
}

val files(const std::string& id, const std::string& naming) {
  return attempt([&] {
    val list = val::array();
    for (const TestFile& file : test_files(find_problem(id).tests(), naming)) {
      val object = val::object();
      object.set("path", file.path);
      object.set("text", file.text);
      list.call<void>("push", object);
    }
    return list;
  });
}

val random_input(const std::string& id, unsigned seed) {
  return attempt([&] { return find_problem(id).random_input(seed); });
}

val smaller(const std::string& id, const val& input, int from) {
  return attempt([&] {
    const auto candidate = find_problem(id).smaller(to_bytes(input), from);
    if (!candidate) return val::undefined();
    val object = val::object();
    object.set("input", candidate->input);
    object.set("index", candidate->index);
    return object;
  });
}

val rules() {
  return attempt([] {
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

}  // namespace

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::function("tests", &tests);
  emscripten::function("testFiles", &files);
  emscripten::function("randomInput", &random_input);
  emscripten::function("smaller", &smaller);
  emscripten::function("judgeRules", &rules);
}

}  // namespace seabattle::js
