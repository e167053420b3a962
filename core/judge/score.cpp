#include "judge/score.hpp"

#include <array>

namespace seabattle::judging {
namespace {

constexpr std::array<GroupScore, 4> kScoredGroups{{
    {.group = TestGroup::kSmall, .max_points = 30},
    {.group = TestGroup::kEdges, .max_points = 20, .has_samples = true},
    {.group = TestGroup::kRandom, .max_points = 20},
    {.group = TestGroup::kLargest, .max_points = 30},
}};

bool is_passed(const Task& task, const State& state, TestGroup group) {
  for (int i = state.tests_run; i < std::ssize(task.tests); ++i) {
    if (task.tests[i].group == group) return false;
  }
  return (state.failed_groups & bit_of(group)) == 0;
}

}  // namespace

Score score(const Task& task, const State& state) {
  Score result;
  for (GroupScore each : kScoredGroups) {
    if (is_passed(task, state, each.group) &&
        (!each.has_samples || is_passed(task, state, TestGroup::kSamples))) {
      each.points = each.max_points;
    }
    result.points += each.points;
    result.groups.push_back(each);
  }
  result.has_star = state.challenges_run > 0 &&
                    state.challenges_run == std::ssize(task.challenge) &&
                    (state.failed_groups & bit_of(TestGroup::kChallenge)) == 0;
  return result;
}

}  // namespace seabattle::judging
