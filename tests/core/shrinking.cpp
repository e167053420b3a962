// The shrinkers alone, and what real mistakes shrink to.
#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <sstream>

#include "judge/rules.hpp"
#include "support.hpp"

namespace seabattle::test {
namespace {

// What each test that the program fails shrinks to.
std::vector<std::string> shrink_failures(std::string_view id, int max_runs, const Fails& fails) {
  const Problem& problem = find_problem(id);
  std::vector<std::string> results;
  for (const Test& test : problem.tests()) {
    if (!fails(test.input)) continue;
    CAPTURE(test.name);
    const Shrunk shrunk = shrink_for(problem, test.input, fails);
    CHECK(shrunk.minimal);
    CHECK(shrunk.runs <= max_runs);
    CHECK(fails(shrunk.input));
    results.push_back(shrunk.input);
  }
  CHECK(!results.empty());
  return results;
}

// Whether some field of an l-ships input has faults of this code and no other.
Fails overlooks(std::string_view code) {
  return [code](const std::string& input) {
    const Scene first = scene_of("l-ships", input);
    for (int part = 0; part < std::ssize(first.parts); ++part) {
      if (first.parts[part] != 0) continue;
      const auto has_code = [&](const Mark& mark) { return mark.message.code == code; };
      if (std::ranges::all_of(scene_of("l-ships", input, part).marks, has_code)) return true;
    }
    return false;
  };
}

TEST_CASE("shrinking: a list loses halves, then quarters, then single items") {
  std::vector<std::string> results;
  for (int from = 0;;) {
    std::vector items{1, 2, 3, 4};
    Shrinker shrinker(from);
    shrink_list(items, shrinker);
    const auto index = shrinker.picked();
    if (!index) break;
    results.push_back(join_numbers(items, ""));
    from = *index + 1;
  }
  CHECK(results == Rows{"34", "12", "234", "134", "124", "123"});
}

TEST_CASE("shrinking: a number reaches the least value that fails, from either side") {
  const auto overflows = [](const std::string& text) { return std::abs(std::stoll(text)) > 46340; };
  CHECK(shrink_with(smaller_number, "1000000000000000000", overflows).input == "46341");
  CHECK(shrink_with(smaller_number, "-50000", overflows).input == "-46341");
}

TEST_CASE("shrinking: it stops at the budget, and says so") {
  const auto endless = [](const std::string& text, int from) {
    return std::optional(Candidate{text, from});
  };
  const Shrunk shrunk = shrink_with(endless, "input", [](const std::string&) { return false; });
  CHECK(shrunk.runs == judge_rules::kShrinkRuns);
  CHECK(!shrunk.minimal);
}

TEST_CASE("shrinking: it stops once the time that it is told has passed the deadline") {
  ShrinkState state = start_shrinking("1000", smaller_number, 500);
  continue_shrinking(state, false, "1000", smaller_number, 500 + judge_rules::kShrinkSeconds);
  CHECK(state.candidate);
  continue_shrinking(state, true, "1000", smaller_number, 501 + judge_rules::kShrinkSeconds);
  CHECK(!state.candidate);
  CHECK(state.best == "500");
  CHECK(!state.is_minimal);
}

TEST_CASE("shrinking: last-boat with corners counted ends on a 2×2 field") {
  const auto counts_corners = [](const std::string& input) {
    std::istringstream text(input);
    Size size;
    text >> size.rows >> size.columns;
    Field field(size);
    for_each_cell(size, [&](Cell cell) { text >> field[cell]; });
    int places = 0;
    for_each_cell(size, [&](Cell cell) {
      bool is_free = true;
      for_each_cell({3, 3}, [&](Cell near) {
        is_free &= field.at_or(cell + near - Cell{1, 1}, kWater) == kWater;
      });
      places += is_free ? 1 : 0;
    });
    return std::to_string(places) + '\n' != solve("last-boat", input);
  };
  for (const std::string& input : shrink_failures("last-boat", 40, counts_corners)) {
    CHECK(input.starts_with("2 2\n"));
    CHECK(std::ranges::count(input, kShip) == 1);
  }
}

TEST_CASE("shrinking: a fault that needs the full size keeps the size and loses the ships") {
  const auto is_full = [](const std::string& input) { return input.starts_with("100 100\n"); };
  for (const std::string& input : shrink_failures("last-boat", 200, is_full)) {
    CHECK(std::ranges::count(input, kShip) == 0);
  }
}

TEST_CASE("shrinking: l-ships ends on one tiny field") {
  for (const std::string& input : shrink_failures("l-ships", 60, overlooks("corner-contact"))) {
    CHECK(input.starts_with("1\n2 2\n"));
  }
  for (const std::string& input : shrink_failures("l-ships", 200, overlooks("wrong-shape.l"))) {
    CHECK(input.starts_with("1\n5 5\n"));
  }
  for (const std::string& input : shrink_failures("l-ships", 150, overlooks("wrong-shape.arms"))) {
    CAPTURE(input);
    CHECK(std::ranges::count(input, kShip) == 4);
  }
}

TEST_CASE("shrinking: referee ends on one ship of two cells, and its two shots") {
  const auto sinks_long_ship = [](const std::string& input) {
    return std::ranges::any_of(scene_of("referee", input).steps, [](const Mark& step) {
      return step.kind == Mark::Kind::kSunk && step.cells.size() > 1;
    });
  };
  for (const std::string& input : shrink_failures("referee", 100, sinks_long_ship)) {
    CAPTURE(input);
    CHECK((input.starts_with("1 2\n**\n2\n") || input.starts_with("2 1\n*\n*\n2\n")));
  }
}

TEST_CASE("shrinking: two-circles ends on numbers of one digit") {
  for (const std::string_view meeting : {"touch", "nested", "same", "cross", "apart"}) {
    const auto fails = [&](const std::string& input) {
      return scene_of("two-circles", input).summary.front().code.ends_with(meeting);
    };
    for (const std::string& input : shrink_failures("two-circles", 40, fails)) {
      CAPTURE(input);
      CHECK(std::ranges::count_if(input, [](char c) { return c >= '0' && c <= '9'; }) == 6);
    }
  }
}

TEST_CASE("shrinking: hardest-fleet ends on the rows, with one swap at most") {
  const Problem& problem = find_problem("hardest-fleet");
  const auto rounds_of = [](const std::string& input) {
    std::istringstream text(input);
    return std::vector<int>(std::istream_iterator<int>(text), {});
  };
  const auto last_of = [&](const std::string& input) {
    const std::vector<int> rounds = rounds_of(input);
    return static_cast<int>(std::ranges::find(rounds, 100) - rounds.begin());
  };
  for (int seed = 1; seed <= 20; ++seed) {
    const std::string input = problem.random_input(seed);
    const Shrunk shrunk = shrink_for(problem, input, [&](const std::string& candidate) {
      return last_of(candidate) == last_of(input);
    });
    std::vector<int> swapped = rounds_of(order_ending_at(99));
    std::swap(swapped[last_of(input)], swapped.back());
    CHECK(rounds_of(shrunk.input) == swapped);
    CHECK(shrunk.runs <= 10);
  }
}

}  // namespace
}  // namespace seabattle::test
