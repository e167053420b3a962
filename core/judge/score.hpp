// Points by test groups: a group earns all its points if every test in it is passed, or else none.
#pragma once

#include <array>
#include <vector>

#include "judge/judging.hpp"

namespace seabattle::judging {

struct GroupScore {
  TestGroup group = TestGroup::kSmall;
  int points = 0;
  int max_points = 0;
  // The samples are no group of their own, so that printing their answers earns nothing.
  bool has_samples = false;
  // Only a limit of the browser kept the points back.
  bool is_undecided = false;
};

// In the order in which they are run.
inline constexpr std::array<GroupScore, 4> kScoredGroups{{
    {.group = TestGroup::kSmall, .max_points = 30},
    {.group = TestGroup::kEdges, .max_points = 20, .has_samples = true},
    {.group = TestGroup::kRandom, .max_points = 20},
    {.group = TestGroup::kLargest, .max_points = 30},
}};

struct Score {
  // From 0 to 100. It is 100 exactly when the verdict is OK, unless the problem is interactive:
  // then there is one group, with the points that the output is rated at.
  int points = 0;
  std::vector<GroupScore> groups;
  // Whether every challenge test is passed.
  bool has_star = false;
};

// A test that was not run counts as failed. The further random inputs, if they are reached, count
// with the random group.
Score score(const Task& task, const State& state);

}  // namespace seabattle::judging
