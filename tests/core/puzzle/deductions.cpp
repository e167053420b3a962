#include <doctest/doctest.h>

#include <set>

#include "puzzle/deduction/chains.hpp"
#include "puzzle/oracle.hpp"

namespace seabattle::test::puzzles {
namespace {

using puzzle::CellSet;
using puzzle::Conflict;
using puzzle::Deduction;
using puzzle::Knowledge;

CellSet ships_of(const Field& pieces) {
  CellSet ships;
  for_each_cell(pieces.size(), [&](Cell cell) {
    if (is_ship(pieces[cell])) ships.insert(cell);
  });
  return ships;
}

// Checks each finding against the solutions that fit what is known, until none is left.
struct SoundnessCheck {
  std::set<Deduction::Kind> deductions;
  std::set<Conflict::Kind> conflicts;
  std::set<bool> refuted;

  void check(const Deduction& found, const Knowledge& known, const std::vector<Field>& fitting) {
    if (!fitting.empty()) deductions.insert(found.kind);
    CAPTURE(static_cast<int>(found.kind));
    REQUIRE_FALSE((found.ships | found.water).empty());
    REQUIRE((found.ships & found.water).empty());
    REQUIRE(((found.ships | found.water) - known.unknown()).empty());
    for (const Field& pieces : fitting) {
      const CellSet ships = ships_of(pieces);
      REQUIRE((found.ships - ships).empty());
      REQUIRE((found.water & ships).empty());
    }
  }

  void run(Knowledge known, const std::vector<Field>& fitting) {
    for (;;) {
      if (const auto conflict = find_conflict(known)) {
        conflicts.insert(conflict->kind);
        REQUIRE(fitting.empty());
        return;
      }
      // Also where an easy deduction comes first.
      const auto medium = find_medium_deduction(known, puzzle::Places(known));
      if (medium) check(*medium, known, fitting);
      if (const auto found = find_deduction(known)) {
        check(*found, known, fitting);
        known.settle(found->ships, found->water);
      } else if (const auto refutation = find_shortest_refutation(known)) {
        refuted.insert(refutation->is_ship);
        REQUIRE(having(fitting, refutation->cell, refutation->is_ship).empty());
        known.settle(refutation->cell, !refutation->is_ship);
      } else {
        break;
      }
    }
    if (known.unknown().empty()) REQUIRE(fitting.size() == 1);
  }
};

TEST_CASE("puzzle deductions and conflicts agree with brute force, and each kind occurs") {
  Random random(16);
  SoundnessCheck soundness;
  for (int round = 0; round < 300; ++round) {
    CAPTURE(round);
    const Puzzle given = small_puzzle(random);
    const std::vector<Field> solutions = all_solutions(given);
    const puzzle::Givens givens(given);
    for (int game = 0; game < 6; ++game) {
      const Field& aim = random.pick(solutions);
      std::vector<Field> fitting = solutions;
      Knowledge known(givens);
      std::vector<Cell> cells = free_cells(given, random);
      cells.resize(cells.size() * game / 12);
      for (const Cell cell : cells) {
        // Every second game has one mark that differs.
        const bool ship = is_ship(aim[cell]) != (game % 2 == 1 && cell == cells.front());
        known.settle(cell, ship);
        fitting = having(std::move(fitting), cell, ship);
      }
      soundness.run(known, fitting);
    }
  }
  CHECK(soundness.deductions.size() == static_cast<int>(Deduction::Kind::kEveryExtension) + 1);
  CHECK(soundness.conflicts.size() == static_cast<int>(Conflict::Kind::kNoShipFits) + 1);
  CHECK(soundness.refuted.size() == 2);
}

}  // namespace
}  // namespace seabattle::test::puzzles
