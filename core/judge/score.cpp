#include "judge/score.hpp"

namespace seabattle::judging {
namespace {

// `groups` has the bit_of() each group to look at.
bool are_passed(const Task& task, const State& state, int groups) {
  for (int i = state.tests_run; i < std::ssize(task.tests); ++i) {
    if ((bit_of(task.tests[i].group) & groups) != 0) return false;
  }
  return (state.failed_groups & groups) == 0;
}

bool is_undecided(const State& state, int groups) {
  return (state.failed_groups & groups) != 0 && (state.groups_with_mistakes & groups) == 0;
}

Score interactive_score(const Task& task, const State& state) {
  const TestGroup group = task.tests.front().group;
  return {state.points,
          {{.group = group,
            .points = state.points,
            .max_points = 100,
            .is_undecided = is_undecided(state, bit_of(group))}}};
}

}  // namespace

Score score(const Task& task, const State& state) {
  if (task.interaction) return interactive_score(task, state);
  Score result;
  for (GroupScore each : kScoredGroups) {
    const int groups = bit_of(each.group) | (each.has_samples ? bit_of(TestGroup::kSamples) : 0);
    if (are_passed(task, state, groups)) each.points = each.max_points;
    each.is_undecided = is_undecided(state, groups);
    result.points += each.points;
    result.groups.push_back(each);
  }
  result.has_star = state.challenges_run > 0 &&
                    state.challenges_run == std::ssize(task.challenge) &&
                    (state.failed_groups & bit_of(TestGroup::kChallenge)) == 0;
  return result;
}

}  // namespace seabattle::judging
