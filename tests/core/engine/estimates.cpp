#include <algorithm>
#include <cmath>

#include "brute_force.hpp"
#include "engine/engine.hpp"
#include "engine/estimate.hpp"
#include "engine/estimate/wide_float.hpp"
#include "engine/hints.hpp"

namespace seabattle::test {
namespace {

struct ExactOdds {
  Grid<double> odds;
  double log10_total = 0;
};

ExactOdds odds_by_brute_force(const Position& position, const std::set<ShipSet>& placements) {
  const Size size = position.board.size();
  const auto total = static_cast<double>(placements.size());
  Grid<double> odds(size);
  for (const ShipSet& ships : placements) {
    for (const auto& ship : ships) {
      for (const Cell cell : ship) ++odds[cell];
    }
  }
  for_each_cell(size, [&](Cell cell) {
    odds[cell] = position.board[cell] == kShip ? 1 : odds[cell] / total;
  });
  return {odds, std::log10(total)};
}

ExactOdds odds_by_heat_map(const Position& position) {
  const HeatMap map = heat_map(position);
  Grid<double> odds(map.cells.size());
  for_each_cell(odds.size(), [&](Cell cell) { odds[cell] = map.cells[cell].share_of(map.total); });
  return {odds, std::log10(std::stod(map.total.to_string()))};
}

// How far estimates are from the truth, in their own standard errors.
class Calibration {
 public:
  void add(const Estimate& result, const ExactOdds& exact) {
    CHECK(std::abs(result.log10_total - exact.log10_total) <= 5 * result.log10_error);
    for_each_cell(exact.odds.size(), [&](Cell cell) {
      const double miss = std::abs(result.odds[cell] - exact.odds[cell]);
      REQUIRE(miss <= 5.5 * result.errors[cell]);
      if (exact.odds[cell] == 0 || exact.odds[cell] == 1) return;
      ++cells_;
      within_one_ += miss <= result.errors[cell] ? 1 : 0;
      within_two_ += miss <= 2 * result.errors[cell] ? 1 : 0;
    });
  }

  // A normal distribution has 68% and 95%. Errors that are too large fail too.
  void check() const {
    CHECK(cells_ > 500);
    CHECK(within_one_ / cells_ < 0.8);
    CHECK(within_two_ / cells_ > 0.92);
  }

 private:
  double cells_ = 0;
  double within_one_ = 0;
  double within_two_ = 0;
};

std::string copies_of(const std::string& ships, int copies) {
  std::string fleet;
  for (int copy = 0; copy < copies; ++copy) fleet += ships + ' ';
  return fleet;
}

TEST_CASE("estimate: the errors are honest on random games") {
  Random random(12);
  Calibration calibration;
  for (int round = 0; round < 250; ++round) {
    const Game game = random_game(random);
    INFO(game.describe());
    const Position position = game.position();
    const EstimateOptions options{.seed = random.next(), .samples = 2000};
    const std::set<ShipSet> placements = all_placements(game);
    if (placements.empty()) {
      CHECK_THROWS_AS(estimate(position, options), InputError);
    } else {
      calibration.add(estimate(position, options), odds_by_brute_force(position, placements));
    }
  }
  calibration.check();
}

TEST_CASE("estimate: the errors are honest on tight boards, which need resampling") {
  const std::vector<Position> positions{
      empty_position(7, 7, kRussian, "none"),
      empty_position(7, 7, "L7 L5 L3 L3 1 1", "none"),
      empty_position(6, 7, kRussian, "corners"),
      read_position(
          "...o....\n.x......\n......x.\n..o...x.\n........\n#...x...\n......o.\n........",
          kRussian, "none", false),
      read_position("##....\n##.xx.\n#..xx.\n...x..\n......", "4 3 3 2 2 1", "any", false),
      // So long that a scan tests only some of the berths.
      empty_position(1, 2400, copies_of("60", 16), "none"),
  };
  Random random(3);
  Calibration calibration;
  for (const Position& position : positions) {
    const ExactOdds exact = odds_by_heat_map(position);
    for (int round = 0; round < 3; ++round) {
      calibration.add(estimate(position, {.seed = random.next(), .samples = 4000}), exact);
    }
  }
  calibration.check();
}

TEST_CASE("estimate: a count past the range of a double") {
  // 200 one-cell ships and the gaps between them leave C(20,000 - 199, 200) placements.
  double expected = 0;
  for (int ship = 0; ship < 200; ++ship) expected += std::log10((19'801.0 - ship) / (ship + 1));
  const Estimate result =
      estimate(empty_position(1, 20'000, copies_of("1", 200), "none"), {.samples = 200});
  CHECK(expected > 400);
  CHECK(result.log10_error < 0.05);
  CHECK(std::abs(result.log10_total - expected) < 4 * result.log10_error);
}

TEST_CASE("estimate: only a proof makes a cell certain or a position impossible") {
  // The only placement is "#.#o##", but the search cannot know that it has missed no other.
  const Estimate result =
      estimate(read_position("...ox.", "2 1 1", "none", false), {.samples = 1000});
  CHECK(result.odds[{0, 1}] == 0);
  CHECK(result.errors[{0, 1}] > 0);
  CHECK(result.errors[{0, 1}] < 0.02);
  CHECK(result.errors[{0, 3}] == 0);
  CHECK(result.errors[{0, 4}] == 0);

  const auto error_for = [](const char* board, const char* fleet) {
    return error_from(
        [&] { estimate(read_position(board, fleet, "any", false), {.samples = 100}); });
  };
  CHECK(error_for("..", "3").starts_with("impossible"));
  CHECK(error_for("...o...", "2 2 2").starts_with("not-found"));
}

TEST_CASE("estimate: the effort sets the samples, and progress rises to 1") {
  const Position position = empty_position(12, 12, kRussian, "none");
  std::vector<double> heard;
  const Estimate small =
      estimate(position, {.effort = 0.002}, [&](double done) { heard.push_back(done); });
  const Estimate large = estimate(position, {.effort = 0.008});
  CHECK(static_cast<double>(large.samples) / static_cast<double>(small.samples) ==
        doctest::Approx(4).epsilon(0.1));
  CHECK(std::ranges::is_sorted(heard));
  CHECK(heard.back() == 1);

  const Estimate single = estimate(position, {.samples = 1});
  CHECK(single.samples == 1);
  CHECK(std::ranges::min(single.errors.values()) == 0.5);
}

TEST_CASE("estimate: a refusal suggests it only where it would answer") {
  const auto hint_for = [](const Position& position, Limit limit) {
    try {
      with_hint(position, estimate_hint(), [&] { throw TooLarge(limit); });
    } catch (const InputError& error) {
      return error.remark().hint.has_value();
    }
    return false;
  };
  CHECK(hint_for(empty_position(30, 30, kRussian, "none"), Limit::kMemory));
  CHECK_FALSE(hint_for(empty_position(1000, 1000, "900", "none"), Limit::kListing));
}

TEST_CASE("estimate: its text") {
  Estimate result{{{1, 3}, {1, 0.21337, 0}}, {{1, 3}, {0, 0.00101, 1e-9}}, 400.30103, 0.001};
  CHECK(write_estimate(result) ==
        "≈ 2.000e400 ± 0.24% (an estimate; each ± is one standard error)\n"
        "1.0000±0.0000 0.2134±0.0011 0.0000±0.0001\n");
  result.log10_total = 2.9999999;
  CHECK(write_estimate(result).starts_with("≈ 1.000e3 "));
}

TEST_CASE("portable_log agrees with the library") {
  for (const double value : {1e-300, 0.3, 0.5, 0.999, 1.0, 1.999, 10.0, 1e300}) {
    CHECK(smc::portable_log(value) == doctest::Approx(std::log(value)).epsilon(1e-14));
  }
}

}  // namespace
}  // namespace seabattle::test
