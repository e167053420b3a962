#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <string>

#include "engine/refusals.hpp"
#include "engine/solitaire/solve.hpp"
#include "formats/puzzle_text.hpp"
#include "puzzle/hint.hpp"
#include "puzzle/marks.hpp"
#include "puzzle/oracle.hpp"
#include "puzzle/view.hpp"

namespace seabattle::test::puzzles {
namespace {

using puzzle::Hint;

Field field_of(Size size, std::string rows) {
  std::erase(rows, '/');
  return {size, {rows.begin(), rows.end()}};
}

// Follows hints to the end, and counts them by kind.
void follow_hints(const Puzzle& given, Field marks, std::map<Hint::Kind, int>& kinds) {
  for (int step = 0; step <= 2 * given.size().area(); ++step) {
    const Hint hint = puzzle::find_hint(given, marks);
    ++kinds[hint.kind];
    REQUIRE((hint.kind == Hint::Kind::kSolved) == puzzle::view_of(given, marks).is_solved);
    if (hint.kind == Hint::Kind::kSolved) return;
    const Field next = apply_hint(hint, marks);
    REQUIRE(next != marks);
    marks = next;
  }
  FAIL("The hints do not end.");
}

struct Expected {
  Hint::Kind kind;
  Cell cell;
};

std::optional<Expected> naive_mistake(const std::vector<Field>& solutions, const Field& marks,
                                      const std::vector<Cell>& order) {
  for (const Cell cell : order) {
    if (having(solutions, cell, is_ship(marks[cell])).empty())
      return {{Hint::Kind::kMistake, cell}};
  }
  std::vector<Field> fitting = solutions;
  for (const Cell cell : order) {
    fitting = having(std::move(fitting), cell, is_ship(marks[cell]));
    if (fitting.empty()) return {{Hint::Kind::kDeadEnd, cell}};
  }
  return std::nullopt;
}

TEST_CASE("a puzzle hint names the earliest mark that no solution has, and hints lead to the end") {
  Random random(61);
  std::map<Hint::Kind, int> kinds;
  for (int round = 0; round < 150; ++round) {
    CAPTURE(round);
    const Puzzle given = small_puzzle(random);
    const std::vector<Field> solutions = all_solutions(given);
    std::vector<Cell> order = free_cells(given, random);
    order.resize(order.size() * (round % 3) / 4);
    Field marks(given.size(), '.');
    for (const Cell cell : order) {
      const bool differs = round % 2 == 1 && random.below(8) == 0;
      marks[cell] = is_ship(random.pick(solutions)[cell]) != differs ? '#' : 'o';
    }

    const Hint hint = puzzle::find_hint(given, marks, order);
    if (const auto expected = naive_mistake(solutions, marks, order)) {
      REQUIRE(hint.kind == expected->kind);
      REQUIRE(hint.wrong == std::vector{expected->cell});
    } else {
      REQUIRE(hint.wrong.empty());
    }
    follow_hints(given, marks, kinds);
  }
  for (const Hint::Kind kind : {Hint::Kind::kReveal, Hint::Kind::kMistake, Hint::Kind::kDeadEnd}) {
    CHECK(kinds[kind] > 0);
  }
}

TEST_CASE("hints finish a puzzle of the largest size that has several solutions") {
  Random random(20);
  const Puzzle given = random_puzzle({kMaxPuzzleSide, kMaxPuzzleSide}, 20, 4, random);
  std::map<Hint::Kind, int> kinds;
  follow_hints(given, Field(given.size(), '.'), kinds);
  CHECK(kinds[Hint::Kind::kReveal] > 0);
}

TEST_CASE("with no deduction, a hint reveals a ship cell even if its quick search gives up") {
  constexpr int kNoClues = 1 << 30;
  Random random(5);
  const Puzzle given = random_puzzle({kMaxPuzzleSide, kMaxPuzzleSide}, 54, kNoClues, random);
  // The quick search's steps. A faster solver needs another seed.
  REQUIRE_THROWS_AS(solitaire_search::solve_within(1'000'000, given, 1), TooLarge);

  const Hint hint = puzzle::find_hint(given, Field(given.size(), '.'));
  REQUIRE(hint.kind == Hint::Kind::kReveal);
  REQUIRE(hint.ships.size() == 1);
  const PuzzleSolutions found = solve_puzzle(given, 1);
  CHECK(std::ranges::any_of(found.examples.at(0), [&](const std::vector<Cell>& ship) {
    return std::ranges::count(ship, hint.ships.front()) == 1;
  }));
}

TEST_CASE("puzzle hints name lines and cells as the grid labels them") {
  const Size size{3, 4};
  const Puzzle given{{2, 0, 1}, {1, 1, 0, 1}, {2, 1}, field_of(size, "<.../..../....")};
  const auto said = [&](const std::string& marks, const std::vector<Cell>& order = {}) {
    return puzzle::find_hint(given, field_of(size, marks), order).message.english();
  };
  CHECK(said("..../..../....") == "Row 2 has a sum of 0, so it is all water.");
  CHECK(said(".#../..../....") == "Row 1 has all its ships, so the rest is water.");
  CHECK(said("..../oooo/....") == "Column A has all its ships, so the rest is water.");
  CHECK(said("..o./oooo/o.o.") ==
        "A1 is the end of a ship, so the ship goes on to B1, and the other cells around A1 are "
        "water.");
  CHECK(said("..../.#../....") ==
        "B2 cannot be a ship: ship cells would touch at a corner, at A1 and B2.");
  CHECK(said("..../..../...o") == "D3 is marked as water, but it is a ship.");

  // The reason for one mistake does not rest on another, and a cell's last place in the order
  // counts.
  CHECK(said("...#/..../...o", {{2, 3}, {0, 3}}) == "D3 is marked as water, but it is a ship.");
  CHECK(said("...#/..../...o", {{2, 3}, {9, 9}, {0, 3}, {2, 3}}).starts_with("D1 "));

  const Hint hint = puzzle::find_hint(given, field_of(size, ".#../..../...."));
  CHECK(hint.rows == std::vector{0});
  CHECK(hint.causes == std::vector<Cell>{{0, 0}, {0, 1}});
  CHECK(hint.water == std::vector<Cell>{{0, 2}, {0, 3}});
}

TEST_CASE("a hint for a puzzle with no solution says so, whatever its numbers") {
  const Field blank({3, 3}, '.');
  constexpr int kHuge = 2'000'000'000;
  for (const Puzzle& given : std::vector<Puzzle>{
           {{1, 0, 1}, {1, 0, 1}, {2}, blank},
           {{1, 0, 1}, {1, 0, 1}, {kHuge, 1}, blank},
           {{kHuge, 0, kHuge}, {1, 0, 1}, {1, 1}, blank},
           {{1, 0, 1}, {1, 0, 1}, {1, 1}, field_of({3, 3}, ">../.../..v")},
           {{1, 0, 1}, {1, 0, 1}, {1, 1}, field_of({3, 3}, "^../.../...")},
       }) {
    CAPTURE(write_puzzle(given));
    CHECK(puzzle::find_hint(given, field_of({3, 3}, ".../.#./...")).kind ==
          Hint::Kind::kNoSolution);
  }
}

}  // namespace
}  // namespace seabattle::test::puzzles
