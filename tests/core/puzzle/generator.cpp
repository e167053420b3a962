#include "puzzle/generator.hpp"

#include <doctest/doctest.h>

#include <string>
#include <tuple>

#include "engine/solitaire.hpp"
#include "formats/puzzle_text.hpp"
#include "puzzle/deduction/chains.hpp"
#include "puzzle/hint.hpp"
#include "puzzle/oracle.hpp"

namespace seabattle::test::puzzles {
namespace {

using puzzle::Level;

// The hardest of the hints that finish the puzzle.
Level level_of_hints(const Puzzle& given) {
  Level hardest = Level::kEasy;
  for (Field marks(given.size(), '.');;) {
    const puzzle::Hint hint = puzzle::find_hint(given, marks);
    if (hint.kind == puzzle::Hint::Kind::kSolved) return hardest;
    REQUIRE(hint.kind == puzzle::Hint::Kind::kDeduction);
    hardest = std::max(hardest, hint.level);
    marks = apply_hint(hint, marks);
  }
}

// A player who has found some cells in another order needs no harder deduction.
void check_other_orders(const Puzzle& given, const Placement& solution, Level level,
                        Random& random) {
  const puzzle::Givens givens(given);
  puzzle::CellSet ships;
  for (const std::vector<Cell>& ship : solution) {
    for (const Cell cell : ship) ships.insert(cell);
  }
  puzzle::Knowledge known(givens);
  for (const Cell cell : free_cells(given, random)) {
    known.settle(cell, ships.contains(cell));
    puzzle::Knowledge rest = known;
    deduce(rest, level);
    REQUIRE(rest.open() == ships);
  }
}

std::string refusal_of(Size size, const std::vector<int>& lengths, Level level = Level::kEasy) {
  try {
    make_puzzle(size, lengths, level, 1);
  } catch (const InputError& error) {
    return std::string(error.remark().code());
  }
  return "made";
}

TEST_CASE("a made puzzle has one solution, and its level is that of its hardest hint") {
  Random random(7);
  for (const auto& [rows, columns, fleet] : std::vector<std::tuple<int, int, std::string>>{
           {6, 6, "3 2 2 1 1 1"},
           {7, 7, "4 3 3 2 2 2 1 1 1 1"},
           {6, 11, "4 3 2 1 1"},
           {10, 10, "4 3 3 2 2 2 1 1 1 1"},
           {12, 12, "5 4 4 3 3 3 2 2 2 2 1 1 1 1 1"},
       }) {
    const Size size{rows, columns};
    const std::vector<int> lengths = read_lengths(fleet);
    for (const Level level : {Level::kEasy, Level::kMedium, Level::kHard}) {
      for (int round = 0; round < (level == Level::kHard ? 1 : 3); ++round) {
        const Puzzle made = make_puzzle(size, lengths, level, random.next());
        CAPTURE(write_puzzle(made));
        REQUIRE(made.size() == size);
        REQUIRE(made.lengths == lengths);
        const PuzzleSolutions found = solve_puzzle(made, 2);
        REQUIRE(found.count == BigCount(1));
        if (lengths.size() <= 6) CHECK(all_solutions(made).size() == 1);
        CHECK(level_of_hints(made) == level);
        CHECK(std::ranges::count(made.clues.values(), clue::kNone) >= size.area() * 9 / 10);
        if (level != Level::kHard) check_other_orders(made, found.examples.front(), level, random);
      }
    }
  }
}

// The page's puzzle of the day is made from a seed. tests/unit/puzzle-hints.test.js has the same
// pins.
TEST_CASE("a seed gives the same puzzle in every release") {
  const auto made = [](Level level) {
    std::string text = write_puzzle(make_puzzle({8, 8}, {1, 2, 1, 3, 4, 3, 2, 1}, level, 2027));
    std::ranges::replace(text, '\n', '/');
    return text;
  };
  CHECK(made(Level::kEasy) ==
        "8 8 8/4 3 3 2 2 1 1 1/5 0 1 2 1 3 3 2/6 0 1 4 1 3 0 2/"
        "......../......../......../.....@../......../.......v/......../......../");
  CHECK(made(Level::kMedium) ==
        "8 8 8/4 3 3 2 2 1 1 1/2 2 4 0 4 1 4 0/2 4 2 1 2 2 0 4/"
        "......../......../......../......../....>.../......../.+....../......../");
  CHECK(made(Level::kHard) ==
        "8 8 8/4 3 3 2 2 1 1 1/4 1 3 1 3 2 3 0/6 0 0 3 1 2 1 4/"
        ".......@/......../......../......../......../......../......../......../");
}

TEST_CASE("the generator says why it makes no puzzle") {
  CHECK(refusal_of({5, 6}, {2, 1}) == "bad-argument");
  CHECK(refusal_of({12, 13}, {2, 1}) == "bad-argument");
  CHECK(refusal_of({6, 6}, {}) == "bad-fleet");
  CHECK(refusal_of({6, 6}, {7}) == "impossible");
  CHECK(refusal_of({6, 6}, {2'000'000'000, 2'000'000'000}) == "impossible");
  CHECK(refusal_of({6, 6}, std::vector(9, 1)) == "made");
  CHECK(refusal_of({6, 6}, std::vector(10, 1)) == "impossible");
  CHECK(refusal_of({6, 8}, read_lengths("4 3 3 2 2 2 1 1 1 1")) == "impossible");
  // The sums alone show where a single ship lies.
  CHECK(refusal_of({6, 6}, {3}, Level::kMedium) == "not-found");
}

}  // namespace
}  // namespace seabattle::test::puzzles
