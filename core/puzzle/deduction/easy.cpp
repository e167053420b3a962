#include "puzzle/deduction/rules.hpp"

namespace seabattle::puzzle {
namespace {

Evidence evidence_of(const Knowledge& known, Line line) {
  return {.cells = known.givens().cells_of(line) & known.ships(), .line = line};
}

Evidence evidence_of(const ShapedClue& given) {
  return {.cells = CellSet(given.cell), .cell = given.cell};
}

bool can_pass_through(const CellSet& open, Cell cell, int direction) {
  return open.contains(cell - kAlong[direction]) && open.contains(cell + kAlong[direction]);
}

std::optional<Deduction> full_line(const Knowledge& known) {
  for (const Line line : known.givens().lines) {
    if (known.needed_in(line) != 0 || known.unknown_in(line) == 0) continue;
    const CellSet rest = known.givens().cells_of(line) & known.unknown();
    return Deduction{Deduction::Kind::kFullLine, {}, rest, evidence_of(known, line)};
  }
  return std::nullopt;
}

std::optional<Deduction> needed_cells(const Knowledge& known) {
  for (const Line line : known.givens().lines) {
    if (known.needed_in(line) != known.unknown_in(line) || known.unknown_in(line) == 0) continue;
    const CellSet rest = known.givens().cells_of(line) & known.unknown();
    return Deduction{Deduction::Kind::kNeededCells, rest, {}, evidence_of(known, line)};
  }
  return std::nullopt;
}

std::optional<Deduction> middle_clue(const Knowledge& known, const ShapedClue& given) {
  for (const int direction : {0, 1}) {
    if (can_pass_through(known.open(), given.cell, 1 - direction)) continue;
    const CellSet ships = CellSet(given.cell).beside(kAlong[direction]) & known.unknown();
    if (ships.empty()) continue;
    Evidence evidence = evidence_of(given);
    evidence.cells |= evidence.cells.beside(kAlong[1 - direction]) & known.water();
    return Deduction{Deduction::Kind::kMiddleClue, ships, {}, evidence};
  }
  return std::nullopt;
}

std::optional<Deduction> clue_shape(const Knowledge& known) {
  for (const ShapedClue& given : known.givens().shaped) {
    if (given.piece == clue::kMiddle) {
      if (auto found = middle_clue(known, given)) return found;
      continue;
    }
    const CellSet water = given.water & known.unknown();
    const bool goes_on = known.unknown().contains(given.next);
    if (water.empty() && !goes_on) continue;
    return Deduction{
        given.piece == clue::kSingle ? Deduction::Kind::kSingleClue : Deduction::Kind::kEndClue,
        goes_on ? CellSet(given.next) : CellSet(), water, evidence_of(given)};
  }
  return std::nullopt;
}

// Takes a whole run at once.
std::optional<Deduction> ship_corners(const Knowledge& known) {
  const CellSet bare = known.unknown().corners() & known.ships();
  if (bare.empty()) return std::nullopt;
  Cell first = bare.first();
  for (const Cell step : kAlong) {
    while (known.ships().contains(first - step)) first = first - step;
  }
  const CellSet run = run_from(known.ships(), first).cells() | CellSet(bare.first());
  return Deduction{Deduction::Kind::kCorners,
                   {},
                   run.corners() & known.unknown(),
                   {.cells = run, .cell = first}};
}

bool has_wrong_shape(const Knowledge& known, const ShapedClue& given) {
  const CellSet open = known.open();
  if (given.piece == clue::kMiddle) {
    return !can_pass_through(open, given.cell, 0) && !can_pass_through(open, given.cell, 1);
  }
  return !open.contains(given.next) || !(given.water & known.ships()).empty();
}

}  // namespace

std::optional<Deduction> find_easy_deduction(const Knowledge& known) {
  for (const auto rule : {full_line, clue_shape, ship_corners, needed_cells}) {
    if (auto found = rule(known)) return found;
  }
  return std::nullopt;
}

std::optional<Conflict> find_easy_conflict(const Knowledge& known) {
  const CellSet touching = known.ships().corners() & known.ships();
  if (!touching.empty()) {
    return Conflict{Conflict::Kind::kTouching, {.cells = touching, .cell = touching.first()}};
  }
  for (const ShapedClue& given : known.givens().shaped) {
    if (!has_wrong_shape(known, given)) continue;
    return Conflict{Conflict::Kind::kWrongShape, evidence_of(given)};
  }
  for (const Line line : known.givens().lines) {
    const int needed = known.needed_in(line);
    if (needed >= 0 && needed <= known.unknown_in(line)) continue;
    return Conflict{needed < 0 ? Conflict::Kind::kOverSum : Conflict::Kind::kUnderSum,
                    evidence_of(known, line)};
  }
  return std::nullopt;
}

}  // namespace seabattle::puzzle
