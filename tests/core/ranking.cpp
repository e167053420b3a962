#include "problems/gunner/ranking.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "base/random.hpp"
#include "problems/gunner/fleets.hpp"

namespace seabattle::gunner {
namespace {

using ShotCounts = std::vector<int>;

int total_shots(const ShotCounts& shots) { return std::accumulate(shots.begin(), shots.end(), 0); }

// From the differences of all pairs of games, with no mean.
double naive_standard_error(const ShotCounts& shots) {
  double squares = 0;
  for (const int a : shots) {
    for (const int b : shots) squares += (a - b) * (a - b);
  }
  return std::sqrt(squares / (2.0 * kGames * (kGames - 1)) / kGames);
}

// P(|T| < t) for Student's T, by the midpoint rule.
double student_coverage(double t) {
  const auto integral = [](double to) {
    constexpr int kSteps = 4000;
    double sum = 0;
    for (int step = 0; step < kSteps; ++step) {
      const double x = (step + 0.5) * to / kSteps;
      sum += std::pow(1 + x * x / (kGames - 1), -kGames / 2.0);
    }
    return sum * to;
  };
  static const double whole = integral(12);
  return integral(std::min(t, 12.0)) / whole;
}

bool is_naively_close(const ShotCounts& behind, const ShotCounts& ahead) {
  ShotCounts gaps(kGames);
  std::ranges::transform(behind, ahead, gaps.begin(), std::minus{});
  const double gap = total_shots(gaps) / double{kGames};
  return gap == 0 || student_coverage(gap / naive_standard_error(gaps)) <= 0.95;
}

// A fleet is easy or hard for all, and each bot adds its own skill and luck.
std::vector<ShotCounts> random_games(Random& random, int bots, int skills) {
  ShotCounts fleets(kGames);
  for (int& shots : fleets) shots = random.between(40, 70);
  std::vector<ShotCounts> games(bots, fleets);
  for (ShotCounts& bot : games) {
    const int skill = random.below(skills);
    for (int& shots : bot) shots += skill + random.below(9);
  }
  return games;
}

TEST_CASE("places, intervals and contenders are those of a naive computation") {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    auto games = random_games(random, random.between(1, 7), 3);
    // An equal mean from other games.
    games.push_back(random.pick(games));
    random.shuffle(games.back());
    const std::vector<Standing> standings = rank_bots(games);
    REQUIRE(standings.size() == games.size());
    const int best = total_shots(std::ranges::min(games, {}, total_shots));
    std::pair previous{0, 0};
    for (const Standing& standing : standings) {
      const ShotCounts& own = games[standing.bot];
      const auto is_better = [&](const auto& bot) { return total_shots(bot) < total_shots(own); };
      CHECK(standing.place == 1 + std::ranges::count_if(games, is_better));
      CHECK(previous < std::pair{standing.place, standing.bot});
      previous = {standing.place, standing.bot};
      CHECK(standing.mean * kGames == doctest::Approx(total_shots(own)));
      CHECK(standing.gap * kGames == doctest::Approx(total_shots(own) - best));
      CHECK(student_coverage(standing.margin / naive_standard_error(own)) == doctest::Approx(0.95));
      CHECK(standing.is_contender == std::ranges::any_of(games, [&](const auto& bot) {
              return total_shots(bot) == best && is_naively_close(own, bot);
            }));
    }
  }
}

TEST_CASE("among equal bots, a lead is called beyond chance in about 5% of tournaments at most") {
  Random random(2);
  for (const int bots : {2, 40}) {
    int clear_leads = 0;
    for (int round = 0; round < 1000; ++round) {
      const auto standings = rank_bots(random_games(random, bots, 1));
      clear_leads += std::ranges::count(standings, true, &Standing::is_contender) == 1;
    }
    CHECK(clear_leads <= 70);
    if (bots == 2) CHECK(clear_leads >= 30);
  }
}

TEST_CASE("one shot fewer in every game is a clear lead, though the intervals overlap") {
  Random random(3);
  auto games = random_games(random, 2, 1);
  for (int game = 0; game < kGames; ++game) games[1][game] = games[0][game] - 1;
  const auto standings = rank_bots(games);
  CHECK(standings[1].gap < standings[0].margin);
  CHECK_FALSE(standings[1].is_contender);
  games[0].pop_back();
  CHECK_THROWS_AS(rank_bots(games), std::invalid_argument);
}

}  // namespace
}  // namespace seabattle::gunner
