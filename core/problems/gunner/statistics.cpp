#include "problems/gunner/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace seabattle::gunner {

std::string Mean::text() const {
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

std::vector<int> shots_to_win(const Referee& referee) {
  std::vector<int> shots;
  for (const Game& game : std::span(referee.games()).first(referee.games_won())) {
    shots.push_back(static_cast<int>(game.shots.size()));
  }
  return shots;
}

Mean mean_of(std::span<const int> shots) {
  const int games = static_cast<int>(shots.size());
  return {(20 * std::accumulate(shots.begin(), shots.end(), 0) + games) / (2 * games)};
}

double standard_error_of(std::span<const int> shots) {
  const auto games = static_cast<double>(shots.size());
  const double mean = std::accumulate(shots.begin(), shots.end(), 0) / games;
  double squares = 0;
  for (const int each : shots) squares += (each - mean) * (each - mean);
  return std::sqrt(squares / (games - 1) / games);
}

int points_for(Mean mean) {
  const int saved = kNoPointsMean.tenths - mean.tenths;
  return std::min(100 * saved / (kNoPointsMean.tenths - kFullPointsMean.tenths), 100);
}

std::vector<HistogramBin> histogram_of(std::span<const int> shots) {
  constexpr int kFewest = 20;
  constexpr int kWidth = 5;
  std::vector<HistogramBin> bins;
  for (int to = kFewest + kWidth; to <= kBoard.area(); to += kWidth) {
    const int from = bins.empty() ? kFewest : bins.back().to + 1;
    const auto games = std::ranges::count_if(shots, [&](int n) { return from <= n && n <= to; });
    bins.push_back({from, to, static_cast<int>(games)});
  }
  return bins;
}

std::vector<int> worst_first(const Referee& referee) {
  const std::vector<int> shots = shots_to_win(referee);
  std::vector<int> order;
  if (shots.size() < referee.games().size()) order.push_back(referee.games_won());
  for (int length = kBoard.area(); length > 0; --length) {
    for (int game = 0; game < std::ssize(shots); ++game) {
      if (shots[game] == length) order.push_back(game);
    }
  }
  return order;
}

}  // namespace seabattle::gunner
