#include <doctest/doctest.h>

#include <map>
#include <set>

#include "base/random.hpp"
#include "engine/solitaire.hpp"
#include "puzzle/view_edit.hpp"
#include "puzzle_view_naive.hpp"
#include "text/error.hpp"

namespace seabattle::test::puzzle_view {
namespace {

using puzzle::CellFault;
using puzzle::FleetShip;
using puzzle::MarkEdit;
using puzzle::SumView;

struct Dealt {
  Puzzle given;
  // Every cell's piece.
  Field solution;
};

void try_ship(Dealt& dealt, int length, Random& random) {
  const Size size = dealt.given.size();
  const Cell start = size.cell_at(random.below(size.area()));
  const int down = random.below(2);
  const Cell end = start + Cell{down * (length - 1), (1 - down) * (length - 1)};
  if (!size.contains(end)) return;
  for (int row = start.row - 1; row <= end.row + 1; ++row) {
    for (int column = start.column - 1; column <= end.column + 1; ++column) {
      if (dealt.solution.at_or({row, column}, 'o') != 'o') return;
    }
  }
  dealt.given.lengths.push_back(length);
  for (int i = 0; i < length; ++i) {
    const Cell cell = start + Cell{down * i, (1 - down) * i};
    dealt.solution[cell] = clue::piece_of(i, length, down == 1);
    ++dealt.given.row_sums[cell.row];
    ++dealt.given.column_sums[cell.column];
  }
}

Dealt deal(Size size, int percent_of_clues, Random& random) {
  Dealt dealt{{std::vector<int>(size.rows), std::vector<int>(size.columns), {}, Field(size, '.')},
              Field(size, 'o')};
  for (int tries = 0; tries < 10 || dealt.given.lengths.empty(); ++tries) {
    try_ship(dealt, random.between(1, 4), random);
  }
  for_each_cell(size, [&](Cell cell) {
    const char piece = dealt.solution[cell];
    if (random.below(100) >= percent_of_clues) return;
    dealt.given.clues[cell] = piece != 'o' && random.below(4) == 0 ? '#' : piece;
  });
  return dealt;
}

Field some_marks(const Dealt& dealt, int percent_marked, int percent_wrong, Random& random) {
  Field marks(dealt.given.size(), '.');
  for_each_cell(marks.size(), [&](Cell cell) {
    if (dealt.given.clues[cell] != '.' || random.below(100) >= percent_marked) return;
    const bool is_wrong = random.below(100) < percent_wrong;
    marks[cell] = (dealt.solution[cell] == 'o') != is_wrong ? 'o' : '#';
  });
  return marks;
}

void check_sum(const SumView& line, int sum, int ships, int unknown) {
  REQUIRE(line.ships == ships);
  REQUIRE(line.unknown == unknown);
  REQUIRE((line.state == SumView::State::kMet) == (ships == sum));
  REQUIRE((line.state == SumView::State::kPassed) == (ships > sum));
  REQUIRE((line.state == SumView::State::kShort) == (ships + unknown < sum));
}

void check_fleet(const std::vector<FleetShip>& fleet, const NaivePuzzleView& naive) {
  REQUIRE(std::ranges::is_sorted(fleet, std::greater{}, &FleetShip::length));
  std::map<int, std::map<FleetShip::State, int>> counts;
  for (const FleetShip ship : fleet) ++counts[ship.length][ship.state];
  for (int length = 1; length <= 7; ++length) {
    const int wanted = static_cast<int>(std::ranges::count(naive.given.lengths, length));
    const int finished = naive.finished_ships(length);
    REQUIRE(counts[length][FleetShip::State::kFound] == std::min(wanted, finished));
    REQUIRE(counts[length][FleetShip::State::kMissing] == std::max(wanted - finished, 0));
    REQUIRE(counts[length][FleetShip::State::kExtra] == std::max(finished - wanted, 0));
  }
}

// One row of 6 cells, whose fifth is a clue of water and whose last is a clue of a ship.
const Puzzle kStrip{{1}, {0, 0, 0, 0, 0, 1}, {1}, Field({1, 6}, {'.', '.', '.', '.', 'o', '@'})};

std::string strip_after(const std::string& marks, MarkEdit::Kind kind, int from, int to) {
  const Field after =
      puzzle::edited(kStrip, puzzle::read_marks(kStrip, {marks}), {kind, {0, from}, {0, to}});
  return {after.values().begin(), after.values().end()};
}

TEST_CASE("puzzle view: pieces, faults, sums and the fleet are those of a walk from each cell") {
  Random random(1);
  std::set<CellFault> faults;
  std::set<char> pieces;
  for (int round = 0; round < 1500; ++round) {
    const Size size{random.between(1, 7), random.between(1, 7)};
    const Dealt dealt = deal(size, random.below(30), random);
    const NaivePuzzleView naive{dealt.given,
                                some_marks(dealt, random.between(30, 110), round % 4 * 10, random)};
    const puzzle::View view = puzzle::view_of(dealt.given, naive.marks);
    CAPTURE(round);
    for_each_cell(size, [&](Cell cell) {
      REQUIRE(view.pieces[cell] == naive.piece_at(cell));
      REQUIRE(view.faults[cell] == naive.fault_at(cell));
      faults.insert(view.faults[cell]);
      pieces.insert(view.pieces[cell]);
    });
    for (int i = 0; i < size.rows; ++i) {
      check_sum(view.rows[i], dealt.given.row_sums[i], naive.count_in(i, -1, '#'),
                naive.count_in(i, -1, '.'));
    }
    for (int i = 0; i < size.columns; ++i) {
      check_sum(view.columns[i], dealt.given.column_sums[i], naive.count_in(-1, i, '#'),
                naive.count_in(-1, i, '.'));
    }
    check_fleet(view.fleet, naive);
  }
  CHECK(faults.size() == 5);
  CHECK(pieces.size() == 9);
}

TEST_CASE("puzzle view: right marks show no fault, and only the solution's pieces") {
  Random random(2);
  for (int round = 0; round < 1000; ++round) {
    const Dealt dealt =
        deal({random.between(1, 9), random.between(1, 9)}, random.below(30), random);
    const puzzle::View view =
        puzzle::view_of(dealt.given, some_marks(dealt, random.below(101), 0, random));
    bool has_all_ships = true;
    CAPTURE(round);
    for_each_cell(dealt.given.size(), [&](Cell cell) {
      REQUIRE(view.faults[cell] == CellFault::kNone);
      REQUIRE(clue::allows(view.pieces[cell], dealt.solution[cell]));
      has_all_ships = has_all_ships && (dealt.solution[cell] == 'o' || view.pieces[cell] != '.');
    });
    REQUIRE(view.is_solved == has_all_ships);
  }
}

TEST_CASE(
    "puzzle view: of all sets of ship cells, as many are solved as the puzzle has solutions") {
  Random random(3);
  int with_several = 0;
  for (int round = 0; round < 40; ++round) {
    const Size size = round % 2 == 0 ? Size{3, 4} : Size{5, 2};
    Puzzle given = deal(size, round % 3 * 8, random).given;
    // A clue that need not be true.
    if (round % 4 == 3) given.clues[size.cell_at(random.below(10))] = "@<>^v+"[random.below(6)];
    std::uint64_t solved = 0;
    for (int ships = 0; ships < 1 << size.area(); ++ships) {
      Field marks(size, '.');
      bool marks_a_clue = false;
      for_each_cell(size, [&](Cell cell) {
        if ((ships >> size.index_of(cell) & 1) == 0) return;
        marks[cell] = '#';
        marks_a_clue = marks_a_clue || given.clues[cell] != '.';
      });
      solved += !marks_a_clue && puzzle::view_of(given, marks).is_solved;
    }
    CAPTURE(round);
    REQUIRE(solve_puzzle(given, kAllSolutions).count == BigCount(solved));
    with_several += solved > 1;
  }
  CHECK(with_several > 0);
}

TEST_CASE("puzzle view: a ship longer than the board is only missing") {
  Puzzle given = kStrip;
  given.lengths.push_back(2'000'000'000);
  const puzzle::View view = puzzle::view_of(given, Field(given.size(), '.'));
  REQUIRE(view.fleet.size() == 2);
  CHECK(view.fleet[0].state == FleetShip::State::kMissing);
  CHECK_FALSE(view.is_solved);
}

TEST_CASE("puzzle view: edits") {
  using Kind = MarkEdit::Kind;
  CHECK(strip_after(".o#...", Kind::kCycle, 0, 5) == "o#.o..");
  CHECK(strip_after(".o#...", Kind::kCycleBack, 0, 2) == "#.o...");
  CHECK(strip_after(".o#...", Kind::kWater, 2, 2) == ".oo...");
  CHECK(strip_after(".o#...", Kind::kShip, 1, 1) == ".##...");
  CHECK(strip_after(".o#...", Kind::kClear, 1, 2) == "......");
  CHECK(strip_after(".o#...", Kind::kFill, 0, 5) == "oo#o..");

  CHECK(strip_after(".o#...", Kind::kDrag, 0, 3) == "oo#o..");
  CHECK(strip_after(".o#...", Kind::kDragShip, 3, 0) == "#o##..");
  CHECK(strip_after(".o#...", Kind::kDrag, 2, 9) == ".o##..");
  CHECK(strip_after(".o#...", Kind::kDragShip, 1, -1) == "oo#...");
  CHECK(strip_after("......", Kind::kDrag, 5, 2) == "..##..");
}

TEST_CASE("puzzle view: marks that do not fit are refused, with their row") {
  for (const char* row : {".....", ".......", "x.....", "@.....", "....o."}) {
    CHECK_THROWS_WITH_AS(puzzle::read_marks(kStrip, {row}),
                         "The marks do not fit the puzzle in row 1.", InputError);
  }
  CHECK_THROWS_AS(puzzle::read_marks(kStrip, {}), InputError);
  CHECK_THROWS_WITH(puzzle::read_marks(kStrip, {"......", "......"}),
                    "The marks do not fit the puzzle in row 2.");
}

}  // namespace
}  // namespace seabattle::test::puzzle_view
