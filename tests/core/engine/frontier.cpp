#include "engine/frontier/frontier.hpp"

#include <cmath>

#include "brute_force.hpp"
#include "engine/engine.hpp"
#include "engine/frontier/checkpoints.hpp"
#include "engine/frontier/half_sweeps.hpp"
#include "engine/frontier/symmetry.hpp"

namespace seabattle::test {
namespace {

void ignore_progress(double /*done*/) {}

std::string ships_of(const std::string& ship, int times) {
  std::string fleet;
  for (int i = 0; i < times; ++i) fleet += ship + ' ';
  return fleet;
}

// The forecast of a call that is refused as too slow, or 0.
template <class Work>
double forecast_of(Work work) {
  try {
    work();
  } catch (const TooSlow& slow) {
    return slow.seconds();
  }
  return 0;
}

}  // namespace

TEST_CASE("the frontier's counts are binomials in every arithmetic") {
  const Progress silent = ignore_progress;
  // From 2^26 to 2^96: past 32-bit halves, doubles, words, and both together.
  for (int half = 15; half <= 50; ++half) {
    CAPTURE(half);
    const PlacementModel model(empty_position(half, 2, ships_of("1", half), "any"));
    const auto counter = frontier_counter(model, model.budget(), silent);
    const BerthCounts counts = counter->count_by_berth();
    REQUIRE(counter->count() == BigCount::binomial(2 * half, half));
    REQUIRE(counts.total == BigCount::binomial(2 * half, half));
    REQUIRE(counts.uses == std::vector(model.berths(), BigCount::binomial(2 * half - 1, half - 1)));
  }
}

TEST_CASE("a heat map is exact where a part of the fleet has too many placements for a double") {
  // 1000 ships with a gap between each two leave `spare` cells for their 1001 gaps.
  for (const int spare : {0, 5, 8, 12}) {
    const HeatMap map = heat_map(empty_position(1, 1999 + spare, ships_of("1", 1000), "none"));
    CHECK(map.total == BigCount::binomial(1000 + spare, spare));
    CHECK(map.cells[{0, 0}] == BigCount::binomial(999 + spare, spare));
    CHECK(map.cells[{0, 1998 + spare}] == map.cells[{0, 0}]);
  }
}

TEST_CASE("a position that equals its transpose is counted by half, to the same answers") {
  const Progress silent = ignore_progress;
  Random random(13);
  int possible = 0;
  for (int round = 0; round < 150; ++round) {
    const int side = random.between(4, 7);
    Rows rows(side, std::string(side, '.'));
    for (int marks = random.below(4); marks > 0; --marks) {
      const int row = random.below(side);
      const int column = random.below(side);
      rows[row][column] = rows[column][row] = "oox#"[random.below(4)];
    }
    // Some positions differ from their transpose only in what a mark is.
    if (round % 5 == 0) rows[0][1] = rows[1][0] == 'x' ? '#' : 'x';
    const std::string fleet =
        random.pick<std::string>({"4 2 2 1", "###/#.. 2 1 1", "L5 3 1", "2 2 1"});
    const PlacementModel model(read_position(
        lines(rows), fleet, random.pick<std::string>({"none", "corners", "any"}), false));
    if (model.is_infeasible()) continue;
    INFO(lines(rows), fleet);
    const BerthCounts expected = frontier_counter(model, model.budget(), silent)->count_by_berth();
    const auto counter = symmetric_frontier_counter(model, silent, kNoTimeLimit);
    REQUIRE(counter->count() == expected.total);
    REQUIRE(counter->count_by_berth().uses == expected.uses);
    possible += expected.total.is_zero() ? 0 : 1;
  }
  CHECK(possible > 50);
}

TEST_CASE("the longest boards are not refused early") {
  // The slots take nearly half of this budget before the scan begins.
  const PlacementModel model(empty_position(1, 9000, "1 1", "none"));
  const Progress silent = ignore_progress;
  CHECK(frontier_counter(model, Budget().at_most(2'400'000), silent)->count() ==
        BigCount::binomial(8999, 2));
}

TEST_CASE("half sweeps give the count of a whole sweep, or decline") {
  using namespace frontier;
  int declined = 0;
  int past_32_bits = 0;
  Random random(12);
  for (int round = 0; round < 60; ++round) {
    const std::string fleet = ships_of("1", random.between(0, 9)) +
                              ships_of("2", random.between(1, 5)) +
                              ships_of("L3", random.between(0, 3));
    const PlacementModel model(empty_position(random.between(8, 16), 3, fleet, "any"));
    if (model.is_infeasible()) continue;
    Budget budget;
    Graph graph = build_graph(model, budget, [](const GraphSize&) {});
    const RowLayout layout(graph);
    if (!graph.has_path()) continue;
    const auto big = big_arithmetic(layout, 4);
    Sweep whole(graph, layout, *big, Direction::kForward);
    while (whole.steps_left() > 0) whole.advance();
    const BigCount expected = big->read(whole.total());

    const auto halves = count_by_halves(graph, layout, ignore_progress);
    CHECK(halves.value_or(expected.low_bits()) == expected.low_bits());
    declined += halves ? 0 : 1;
    past_32_bits += halves && expected.bytes() > 4 ? 1 : 0;
  }
  CHECK(past_32_bits > 20);
  CHECK(declined < 20);
}

TEST_CASE("with less memory, heat maps and samples are recomputed and stay the same") {
  const Progress silent = ignore_progress;
  for (const char* touching : {"none", "corners"}) {
    const PlacementModel model(empty_position(40, 4, "3 3 2 2 2 1 1 1 1 L3", touching));
    const auto answers = [&](std::int64_t bytes) {
      const auto counter = frontier_counter(model, Budget().at_most(bytes), silent);
      Random random(1);
      return std::pair(counter->count_by_berth().uses, counter->sample(random, 5));
    };
    const auto expected = answers(kMemoryBudget);
    std::int64_t bytes = 4'000'000;
    const auto is_same = [&] {
      const auto found = answers(bytes);
      CHECK(found == expected);
    };
    while (error_from(is_same) == "no error") bytes = bytes * 3 / 4;

    // The heat map's limit is near the count's, and far below what all the counts take.
    CHECK(error_from([&] {
            frontier_counter(model, Budget().at_most(bytes / 2), silent)->count();
          }) == "too-large.position");
    Budget budget;
    frontier::Graph graph = frontier::build_graph(model, budget, [](const auto&) {});
    const frontier::RowLayout layout(graph);
    CHECK(layout.total_rows * layout.width * 8 > 3 * bytes);
  }
}

TEST_CASE("a reversal visits every step once, from the last, within its memory") {
  using namespace frontier;
  const PlacementModel model(empty_position(30, 3, "3 2 2 1 1", "none"));
  Budget budget;
  Graph graph = build_graph(model, budget, [](const GraphSize&) {});
  const RowLayout layout(graph);
  const auto words = word_arithmetic(layout);
  for (const Direction direction : {Direction::kForward, Direction::kBackward}) {
    const SweepMemory memory({&graph, direction}, row_bytes(layout.width, 8));
    const std::int64_t least = memory.held(0) + memory.peak();
    CHECK_THROWS_AS(Reversal(memory, least - 1), TooLarge);
    CHECK(Reversal(memory, least).sweeps() > 3);
    CHECK(Reversal(memory, memory.keeping(0, memory.steps())).sweeps() == 1);
    for (std::int64_t bytes = least; bytes < 8 * least; bytes += least / 2) {
      int expected_step = memory.steps();
      const auto visit = [&](const Sweep& sweep, int step) {
        REQUIRE(step == --expected_step);
        for (const GroupId group : sweep.schedule().last_needed(step))
          REQUIRE_FALSE(sweep.counts(group).empty());
        std::int64_t held = 0;
        for (GroupId group = 0; group < graph.groups.size(); ++group)
          held += std::ssize(sweep.counts(group));
        REQUIRE(held <= bytes);
        return true;
      };
      Reversal(memory, bytes).run({graph, layout, *words, direction}, visit, ignore_progress);
      CHECK(expected_step == 0);
    }
  }
}

TEST_CASE("a long job is foreseen, and a short one is done") {
  const Position many_ships =
      empty_position(300, 8, ships_of("1", 150) + ships_of("2", 60), "none");
  const double seconds = forecast_of([&] { count_placements(many_ships, {}, 5); });
  CHECK(seconds > 5);
  CHECK(std::isfinite(seconds));
  CHECK(forecast_of([&] { heat_map(empty_position(100, 100, "4 3 2", "none"), {}, 0.1); }) > 0.1);
  CHECK(forecast_of([&] { heat_map(empty_position(8, 8, kRussian, "none"), {}, 0.1); }) == 0);
}

}  // namespace seabattle::test
