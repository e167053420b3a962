#include "judge_state.hpp"

#include <optional>
#include <type_traits>

#include "from_js.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

// Each struct's fields are listed once, for both saving and loading. The structured bindings stop
// compiling when a struct gains a field.

void for_each_field(JudgeState& state, auto visit) {
  auto& [problem, judging] = state;
  visit(problem, judging);
}

void for_each_field(judging::State& state, auto visit) {
  auto& [options, phase, run, passed, slow, failed, mistakes, challenges, points, seed, failure,
         shrinking] = state;
  visit(options, phase, run, passed, slow, failed, mistakes, challenges, points, seed, failure,
        shrinking);
}

void for_each_field(judging::Options& options, auto visit) {
  auto& [stop_at_first_failure, shrink, challenge] = options;
  visit(stop_at_first_failure, shrink, challenge);
}

void for_each_field(judging::Failure& failure, auto visit) {
  auto& [verdict, is_browser_limit, test] = failure;
  visit(verdict, is_browser_limit, test);
}

void for_each_field(ShrinkState& state, auto visit) {
  auto& [candidate, best, pass_improved, runs, deadline, is_minimal] = state;
  visit(candidate, best, pass_improved, runs, deadline, is_minimal);
}

void for_each_field(Candidate& candidate, auto visit) {
  auto& [input, index] = candidate;
  visit(input, index);
}

template <class Value>
constexpr bool kIsOptional = false;
template <class Value>
constexpr bool kIsOptional<std::optional<Value>> = true;

// A struct becomes an array of its fields, and an empty optional becomes null.
template <class Value>
val save(Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) {
    return val(value);
  } else if constexpr (std::is_same_v<Value, std::string>) {
    return to_js(value);
  } else if constexpr (std::is_enum_v<Value>) {
    return to_js(name_of(value));
  } else if constexpr (kIsOptional<Value>) {
    return value ? save(*value) : val::null();
  } else {
    val array = val::array();
    for_each_field(value, [&](auto&... fields) { (array.call<void>("push", save(fields)), ...); });
    return array;
  }
}

template <class Value>
void load(const val& saved, Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) {
    value = saved.as<Value>();
  } else if constexpr (std::is_same_v<Value, std::string>) {
    value = to_bytes(saved);
  } else if constexpr (std::is_enum_v<Value>) {
    value = to_enum<Value>(saved);
  } else if constexpr (kIsOptional<Value>) {
    if (!saved.isNull()) load(saved, value.emplace());
  } else {
    int index = 0;
    for_each_field(value, [&](auto&... fields) { (load(saved[index++], fields), ...); });
  }
}

}  // namespace

val save_state(JudgeState state) { return save(state); }

JudgeState load_state(const val& object) {
  JudgeState state;
  load(object, state);
  return state;
}

}  // namespace seabattle::js
