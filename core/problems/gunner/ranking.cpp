#include "problems/gunner/ranking.hpp"

#include <cmath>
#include <numeric>
#include <stdexcept>

#include "base/merge_sort.hpp"
#include "problems/gunner/fleets.hpp"
#include "problems/gunner/statistics.hpp"

namespace seabattle::gunner {
namespace {

// The 97.5th percentile of Student's t with 99 degrees of freedom.
constexpr double kStudentT = 1.984217;
static_assert(kGames == 100);

// Equal totals give exactly equal means.
double exact_mean(const std::vector<int>& shots) {
  return std::accumulate(shots.begin(), shots.end(), 0.0) / kGames;
}

double margin_of(const std::vector<int>& shots) { return kStudentT * standard_error_of(shots); }

bool is_gap_within_chance(std::vector<int> behind, const std::vector<int>& ahead) {
  for (int game = 0; game < kGames; ++game) behind[game] -= ahead[game];
  return exact_mean(behind) <= margin_of(behind);
}

}  // namespace

std::vector<Standing> rank_bots(const std::vector<std::vector<int>>& shots) {
  std::vector<Standing> standings;
  for (int bot = 0; bot < std::ssize(shots); ++bot) {
    if (std::ssize(shots[bot]) != kGames) throw std::invalid_argument("A bot has other games.");
    standings.push_back({bot, 0, exact_mean(shots[bot]), margin_of(shots[bot])});
  }
  merge_sort(standings, [](const Standing& a, const Standing& b) { return a.mean < b.mean; });
  for (int i = 0; i < std::ssize(standings); ++i) {
    Standing& standing = standings[i];
    const bool is_tied = i > 0 && standings[i - 1].mean == standing.mean;
    standing.place = is_tied ? standings[i - 1].place : i + 1;
    standing.gap = standing.mean - standings[0].mean;
    for (int leader = 0; leader <= i && standings[leader].place == 1; ++leader) {
      if (is_gap_within_chance(shots[standing.bot], shots[standings[leader].bot])) {
        standing.is_contender = true;
      }
    }
  }
  return standings;
}

}  // namespace seabattle::gunner
