// The standings of bots that have played the same fleets.
#pragma once

#include <vector>

namespace seabattle::gunner {

struct Standing {
  // An index of the bots.
  int bot = 0;
  // From 1. Equal means share a place, and the places after them are skipped: 1, 1, 3.
  int place = 0;
  double mean = 0;
  // Half the width of the mean's 95% confidence interval.
  double margin = 0;
  // The mean, less that of the first place.
  double gap = 0;
  // Whether it is in the first place, or behind a bot there by no more than chance explains.
  bool is_contender = false;
};

// The best first, and equal bots in their given order. `shots` has each bot's shots in each of a
// submission's games; any other number of games throws std::invalid_argument.
//
// A gap is beyond chance if a two-sided paired t-test finds it so at 5%. The pairs take out the
// luck that the fleets bring to both bots, so the test can part bots whose intervals overlap.
std::vector<Standing> rank_bots(const std::vector<std::vector<int>>& shots);

}  // namespace seabattle::gunner
