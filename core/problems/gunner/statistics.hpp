// What a bot's games come to: the mean number of shots, its points, and their spread.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "problems/gunner/referee.hpp"

namespace seabattle::gunner {

// In tenths of a shot, as it is shown. The points follow from the figure that the student sees.
struct Mean {
  int tenths = 0;

  [[nodiscard]] double value() const { return tenths / 10.0; }
  // "57.3"
  [[nodiscard]] std::string text() const;
};

// Shooting at every cell earns nothing, and a density map earns all the points.
inline constexpr Mean kNoPointsMean{1000};
inline constexpr Mean kFullPointsMean{560};

// The number of shots in each game that is won.
std::vector<int> shots_to_win(const Referee& referee);

// Rounded half up. `shots` is not empty.
Mean mean_of(std::span<const int> shots);
// Of the mean. `shots` has at least two.
double standard_error_of(std::span<const int> shots);
// From 0 to 100: linear between the two means above, and rounded down.
int points_for(Mean mean);

// The games of `from` to `to` shots, both included.
struct HistogramBin {
  int from = 0;
  int to = 0;
  int games = 0;
};

// Bins of 5 shots from 21 to 100. The first also takes 20, the fewest possible.
std::vector<HistogramBin> histogram_of(std::span<const int> shots);

// The indices of the games that were begun: one that is not won, and then the longest first.
std::vector<int> worst_first(const Referee& referee);

}  // namespace seabattle::gunner
