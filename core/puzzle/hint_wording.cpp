#include "puzzle/hint_wording.hpp"

#include <string>

#include "puzzle/hint_sentences.hpp"

namespace seabattle::puzzle {
namespace {

std::string column_name(int column) { return {static_cast<char>('A' + column)}; }
std::string cell_name(Cell cell) {
  return column_name(cell.column).append(std::to_string(cell.row + 1));
}

template <class... Values>
Message about_line(const Evidence& evidence, const MessageTemplate& row,
                   const MessageTemplate& column, const Values&... values) {
  const Line line = evidence.line.value_or(Line{});
  return line.direction == 0 ? row(line.index + 1, values...)
                             : column(column_name(line.index), values...);
}

// "B4", or "B4–D4" for a run.
std::string run_name(const CellSet& run) {
  const std::vector<Cell> cells = run.cells();
  return cell_name(cells.front()) + (cells.size() > 1 ? "–" + cell_name(cells.back()) : "");
}

// "B4, D4"
std::string list_names(const CellSet& cells) {
  std::string names;
  cells.for_each([&](Cell cell) { names += (names.empty() ? "" : ", ") + cell_name(cell); });
  return names;
}

Message describe_end(Cell cell, const Givens& givens) {
  Cell next;
  for (const ShapedClue& given : givens.shaped) {
    if (given.cell == cell) next = given.next;
  }
  return sentence::kEndClue(cell_name(cell), cell_name(next));
}

Message describe(const Deduction& deduction, const Knowledge& known) {
  using namespace sentence;
  using Kind = Deduction::Kind;
  const auto& [kind, ships, water, evidence] = deduction;
  const std::string cell = cell_name(evidence.cell);
  const std::string settled = cell_name((ships.empty() ? water : ships).first());
  switch (kind) {
    case Kind::kFullLine:
      return evidence.cells.empty() ? about_line(evidence, kEmptyRow, kEmptyColumn)
                                    : about_line(evidence, kFullRow, kFullColumn);
    case Kind::kNeededCells: return about_line(evidence, kRowNeedsAll, kColumnNeedsAll);
    case Kind::kSingleClue: return kSingleClue(cell);
    case Kind::kEndClue: return describe_end(evidence.cell, known.givens());
    case Kind::kMiddleClue:
      return (ships.first().row == evidence.cell.row ? kMiddleInRow : kMiddleInColumn)(cell);
    case Kind::kCorners:
      return (evidence.cells.size() == 1 ? kCornersOfCell : kSidesOfShip)(run_name(evidence.cells));
    case Kind::kLongestShip: return kLongestShip(run_name(evidence.cells));
    case Kind::kGrowingShip:
      return kGrowingShip(evidence.length, run_name(evidence.cells), settled);
    case Kind::kOnlyPlaces: {
      const int count = Places(known).ships_left(evidence.length);
      return count == 1 ? kOnlyPlace(evidence.length, run_name(ships | evidence.cells))
                        : kOnlyPlaces(count, evidence.length);
    }
    case Kind::kNoShipFits:
      return (water.size() == 1 ? kNoShipFitsCell : kNoShipFitsCells)(settled);
    case Kind::kSharedCorners: {
      const std::vector<Cell> pair = evidence.cells.cells();
      return about_line(evidence, kRowPair, kColumnPair, cell_name(pair[0]), cell_name(pair[1]));
    }
    case Kind::kCommonCells:
      return ships.empty() ? kCommonWater(evidence.length, list_names(water))
                           : kCommonShip(evidence.length, list_names(ships));
    case Kind::kEveryExtension: break;
  }
  return kEveryExtension(run_name(evidence.cells), list_names(ships));
}

Message describe(const Conflict& conflict) {
  using namespace sentence;
  using Kind = Conflict::Kind;
  const Evidence& evidence = conflict.evidence;
  const std::string cell = cell_name(evidence.cell);
  switch (conflict.kind) {
    case Kind::kOverSum: return about_line(evidence, kRowOver, kColumnOver);
    case Kind::kUnderSum: return about_line(evidence, kRowUnder, kColumnUnder);
    case Kind::kTouching:
      return kCornersTouch(cell,
                           cell_name((CellSet(evidence.cell).corners() & evidence.cells).first()));
    case Kind::kWrongShape: return kShapeBroken(cell);
    case Kind::kUnlistedShip: return kUnlistedShip(run_name(evidence.cells), evidence.length);
    case Kind::kExtraShip: return kExtraShip(evidence.length);
    case Kind::kTooLong: return kTooLong(run_name(evidence.cells));
    case Kind::kNoRoom: return kNoRoom(evidence.length);
    case Kind::kNoShipFits: break;
  }
  return kUncovered(cell);
}

void show_evidence(Hint& hint, const Evidence& evidence) {
  hint.causes = evidence.cells.cells();
  if (!evidence.line) return;
  (evidence.line->direction == 0 ? hint.rows : hint.columns).push_back(evidence.line->index);
}

Hint with_reason(Hint::Kind kind, const MessageTemplate& wording, Cell cell,
                 const Conflict& conflict) {
  const Message reason = describe(conflict);
  Hint hint{kind, wording(cell_name(cell), reason.english()), reason};
  show_evidence(hint, conflict.evidence);
  return hint;
}

}  // namespace

Hint deduction_hint(const Deduction& deduction, const Knowledge& known) {
  Hint hint{.kind = Hint::Kind::kDeduction,
            .message = describe(deduction, known),
            .level = deduction.kind < Deduction::Kind::kLongestShip ? Level::kEasy : Level::kMedium,
            .ships = deduction.ships.cells(),
            .water = deduction.water.cells()};
  show_evidence(hint, deduction.evidence);
  return hint;
}

Hint refutation_hint(const Refutation& refutation, const Knowledge& known) {
  using namespace sentence;
  const auto& [cell, is_ship, outcome, conflict, steps] = refutation;
  const MessageTemplate& at_once = is_ship ? kShipRefuted : kWaterRefuted;
  const MessageTemplate& later = is_ship ? kShipRefutedLater : kWaterRefutedLater;
  Hint hint = with_reason(Hint::Kind::kDeduction, steps == 0 ? at_once : later, cell, conflict);
  hint.level = Level::kHard;
  (is_ship ? hint.water : hint.ships) = {cell};
  hint.supposed_ships = (outcome.ships() - known.ships()).cells();
  hint.supposed_water = (outcome.water() - known.water()).cells();
  return hint;
}

Hint reveal_hint(Cell ship) {
  return {
      .kind = Hint::Kind::kReveal, .message = sentence::kReveal(cell_name(ship)), .ships = {ship}};
}

Hint mistake_hint(Cell cell, bool is_ship, const std::optional<Conflict>& conflict) {
  using namespace sentence;
  const MessageTemplate& plain = is_ship ? kWrongShip : kWrongWater;
  const MessageTemplate& reasoned = is_ship ? kWrongShipBecause : kWrongWaterBecause;
  Hint hint = conflict ? with_reason(Hint::Kind::kMistake, reasoned, cell, *conflict)
                       : Hint{Hint::Kind::kMistake, plain(cell_name(cell))};
  hint.wrong = {cell};
  return hint;
}

Hint dead_end_hint(Cell cell) {
  return {.kind = Hint::Kind::kDeadEnd,
          .message = sentence::kDeadEnd(cell_name(cell)),
          .wrong = {cell}};
}

Hint solved_hint() { return {Hint::Kind::kSolved, sentence::kSolved()}; }
Hint no_solution_hint() { return {Hint::Kind::kNoSolution, sentence::kNoSolution()}; }

}  // namespace seabattle::puzzle
