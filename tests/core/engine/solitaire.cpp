#include "engine/solitaire.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <set>
#include <string_view>

#include "brute_force.hpp"
#include "engine/solitaire/solve.hpp"
#include "formats/puzzle_text.hpp"
#include "puzzle_oracle.hpp"

namespace seabattle::test::puzzle_oracle {
namespace {

std::vector<int> random_lengths(int ships, int longest, Random& random) {
  std::vector<int> lengths(ships);
  for (int& length : lengths) length = random.between(1, random.between(1, longest));
  std::ranges::sort(lengths, std::greater{});
  return lengths;
}

// A change that keeps the totals, so that only a search can tell whether a solution is left.
void disturb(Puzzle& puzzle, Random& random) {
  const auto move_one = [&](std::vector<int>& numbers, int least) {
    int& from = numbers[random.below(static_cast<int>(numbers.size()))];
    if (from == least) return;
    --from;
    ++numbers[random.below(static_cast<int>(numbers.size()))];
  };
  const Cell cell = puzzle.size().cell_at(random.below(puzzle.size().area()));
  switch (random.below(3)) {
    case 0: return move_one(puzzle.row_sums, 0);
    case 1: return move_one(puzzle.lengths, 1);
    default: puzzle.clues[cell] = std::string_view("o#@+<>^v")[random.below(8)];
  }
}

void check_solutions(const Puzzle& puzzle, std::uint64_t limit, std::uint64_t expected) {
  INFO(write_puzzle(puzzle), "limit ", limit);
  const auto [count, examples] = solve_puzzle(puzzle, limit);
  REQUIRE(count.to_string() == std::to_string(expected));
  REQUIRE(examples.size() == std::min<std::uint64_t>(expected, limit == 2 ? 2 : 1));
  std::set<ShipSet> distinct;
  for (const Placement& ships : examples) {
    REQUIRE(is_solution(puzzle, ships));
    distinct.emplace(ships.begin(), ships.end());
  }
  REQUIRE(distinct.size() == examples.size());
}

// Returns the number of solutions.
std::uint64_t check_against_oracle(const Puzzle& puzzle) {
  const std::uint64_t count = count_solutions(puzzle);
  for (const std::uint64_t limit :
       std::set<std::uint64_t>{0, 1, 2, 3, count, count + 1, kAllSolutions}) {
    check_solutions(puzzle, limit, std::min(limit, count));
  }
  check_solutions(transposed(puzzle), kAllSolutions, count);
  return count;
}

Puzzle without_clues(const std::vector<int>& rows, const std::vector<int>& columns,
                     const std::vector<int>& lengths) {
  return {rows, columns, lengths,
          Field({static_cast<int>(rows.size()), static_cast<int>(columns.size())}, '.')};
}

// One-cell ships, one in each row and each column.
Puzzle kings(int side) {
  const std::vector<int> ones(side, 1);
  return without_clues(ones, ones, ones);
}

}  // namespace

TEST_CASE("solitaire: small puzzles agree with brute force") {
  Random random(1);
  // How many puzzles had no, one and several solutions.
  std::array<int, 3> outcomes{};
  for (int round = 0; round < 600; ++round) {
    const Size size{random.between(1, 8), random.between(4, 8)};
    const std::vector<int> lengths = random_lengths(random.between(2, 10), 4, random);
    Puzzle puzzle = planted_puzzle(size, lengths, random.pick<int>({0, 0, 5, 20}), random);
    if (round % 3 == 0) disturb(puzzle, random);
    ++outcomes[std::min<std::uint64_t>(check_against_oracle(puzzle), 2)];
  }
  CHECK(std::ranges::min(outcomes) > 60);
}

TEST_CASE("solitaire: long boards agree with brute force, on both sides of a word's width") {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const Size size{random.between(1, 4), random.between(15, 20)};
    std::vector<int> lengths = random_lengths(random.between(2, 8), 6, random);
    if (round % 5 == 0) lengths.front() = size.columns - random.below(2);
    Puzzle puzzle = planted_puzzle(size, lengths, round % 2 * 10, random);
    if (round % 3 == 0) disturb(puzzle, random);
    check_against_oracle(puzzle);
  }
}

TEST_CASE("solitaire: a ship may fill a line of any length") {
  for (int side = 1; side <= kMaxPuzzleSide; ++side) {
    const Puzzle puzzle = without_clues({side}, std::vector<int>(side, 1), {side});
    check_solutions(puzzle, 2, 1);
    check_solutions(transposed(puzzle), 2, 1);
  }
}

TEST_CASE("solitaire: one ship in each line gives Hertzsprung's numbers") {
  check_solutions(kings(8), kAllSolutions, 5242);
  check_solutions(kings(9), kAllSolutions, 47622);
  for (const std::uint64_t limit : {1000, 1001, 47621}) check_solutions(kings(9), limit, limit);
}

TEST_CASE("solitaire: numbers that cannot match count 0") {
  constexpr int kHuge = std::numeric_limits<int>::max();
  check_solutions(without_clues({1, 0}, {1, 1}, {1}), 2, 0);
  check_solutions(without_clues({kHuge, kHuge}, {kHuge, kHuge}, {kHuge, kHuge}), 2, 0);
  check_solutions(without_clues({65537, 0}, {65537, 0}, std::vector<int>(65537, 1)), 2, 0);
  check_solutions(without_clues({2, 1}, {2, 1}, {3}), 2, 0);
  const std::vector<int> sums(20, 13);
  check_solutions(without_clues(sums, sums, std::vector<int>(260, 1)), 2, 0);
}

TEST_CASE("solitaire: a hundred ships, and none") {
  std::vector<int> sums(20);
  check_solutions(without_clues(sums, sums, {}), 2, 1);
  for (int line = 0; line < 20; line += 2) sums[line] = 10;
  check_solutions(without_clues(sums, sums, std::vector<int>(100, 1)), kAllSolutions, 1);
}

TEST_CASE("solitaire: large puzzles with no clues are solved") {
  Random random(3);
  for (const int side : {14, 16, 17, 20}) {
    const Puzzle puzzle =
        planted_puzzle({side, side}, random_lengths(side * side / 11, 6, random), 0, random);
    for (const std::uint64_t limit : {1, 2, 20}) check_solutions(puzzle, limit, limit);
  }
}

TEST_CASE("solitaire: a solution that a dive and the search both find counts once") {
  Random random(4);
  int long_searches = 0;
  for (int round = 0; round < 30; ++round) {
    const Puzzle puzzle = planted_puzzle({11, 11}, {5, 4, 4, 3, 3, 3, 2, 2, 2, 2}, 0, random);
    int turns = 0;
    const std::uint64_t count =
        solve_puzzle(puzzle, 1001, [&](double) { ++turns; }).count.low_bits();
    if (turns < 2 || count >= 1000) continue;
    check_solutions(puzzle, 1000, count);
    if (++long_searches == 3) break;
  }
  CHECK(long_searches == 3);
}

TEST_CASE("solitaire: progress rises with the work") {
  std::vector<double> reports;
  solve_puzzle(kings(10), kAllSolutions, [&](double done) { reports.push_back(done); });
  REQUIRE(reports.size() > 10);
  CHECK(std::ranges::is_sorted(reports));
  CHECK(std::abs(reports[reports.size() / 2] - 0.5) < 0.2);
  CHECK(reports.back() > 0.8);
  CHECK(reports.back() <= 1);
}

TEST_CASE("solitaire: a search that passes its steps is too large") {
  double done = 0;
  const auto count = [&] {
    solitaire_search::solve_within(300'000, kings(20), kAllSolutions,
                                   [&](double now) { done = now; });
  };
  CHECK_THROWS_WITH_AS(count(), doctest::Contains("steps"), TooLarge);
  CHECK(done > 0.8);
}

}  // namespace seabattle::test::puzzle_oracle
