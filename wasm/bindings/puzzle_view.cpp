#include <emscripten/bind.h>

#include "puzzle/view.hpp"
#include "puzzle/view_edit.hpp"
#include "puzzle_marks.hpp"
#include "solitaire.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace puzzle_grid {
namespace {

using seabattle::puzzle::CellFault;
using seabattle::puzzle::FleetShip;
using seabattle::puzzle::MarkEdit;
using seabattle::puzzle::SumView;

MarkEdit::Kind to_kind(const std::string& name) {
  if (name == "cycle") return MarkEdit::Kind::kCycle;
  if (name == "cycle-back") return MarkEdit::Kind::kCycleBack;
  if (name == "water") return MarkEdit::Kind::kWater;
  if (name == "ship") return MarkEdit::Kind::kShip;
  if (name == "clear") return MarkEdit::Kind::kClear;
  if (name == "drag") return MarkEdit::Kind::kDrag;
  if (name == "drag-ship") return MarkEdit::Kind::kDragShip;
  if (name == "fill") return MarkEdit::Kind::kFill;
  throw std::invalid_argument("Unknown name: " + name);
}

std::string_view name_of(SumView::State state) {
  switch (state) {
    case SumView::State::kOpen: return "open";
    case SumView::State::kMet: return "met";
    case SumView::State::kPassed: return "passed";
    case SumView::State::kShort: return "short";
  }
  return {};
}

std::string_view name_of(FleetShip::State state) {
  switch (state) {
    case FleetShip::State::kMissing: return "missing";
    case FleetShip::State::kFound: return "found";
    case FleetShip::State::kExtra: return "extra";
  }
  return {};
}

std::string_view name_of(CellFault fault) {
  switch (fault) {
    case CellFault::kNone: break;
    case CellFault::kTouching: return "touching";
    case CellFault::kShape: return "shape";
    case CellFault::kTooLong: return "too-long";
    case CellFault::kExtra: return "extra";
  }
  return {};
}

val sum_to_js(const SumView& line) {
  val object = val::object();
  object.set("state", to_js(name_of(line.state)));
  object.set("ships", line.ships);
  object.set("unknown", line.unknown);
  return object;
}

val fleet_ship_to_js(const FleetShip& ship) {
  val object = val::object();
  object.set("length", ship.length);
  object.set("state", to_js(name_of(ship.state)));
  return object;
}

val faults_to_js(const Grid<CellFault>& faults) {
  val array = val::array();
  for_each_cell(faults.size(), [&](Cell cell) {
    if (faults[cell] == CellFault::kNone) return;
    val object = val::object();
    object.set("cell", to_js(cell));
    object.set("kind", to_js(name_of(faults[cell])));
    array.call<void>("push", object);
  });
  return array;
}

val puzzle_view(const val& puzzle_object, const val& rows, const val& edit) {
  return to_outcome([&] {
    const Puzzle given = to_puzzle(puzzle_object);
    Field marks = to_marks(rows, given);
    if (!edit.isUndefined()) {
      const MarkEdit change{to_kind(to_bytes(edit["kind"])), to_cell(edit["from"]),
                            to_cell(edit["to"])};
      marks = edited(given, marks, change);
    }
    const seabattle::puzzle::View view = seabattle::puzzle::view_of(given, marks);
    val object = val::object();
    object.set("marks", rows_to_js(marks));
    object.set("pieces", rows_to_js(view.pieces));
    object.set("rows", array_of(view.rows, sum_to_js));
    object.set("columns", array_of(view.columns, sum_to_js));
    object.set("fleet", array_of(view.fleet, fleet_ship_to_js));
    object.set("faults", faults_to_js(view.faults));
    object.set("isSolved", view.is_solved);
    return object;
  });
}

}  // namespace
}  // namespace puzzle_grid

EMSCRIPTEN_BINDINGS(puzzle_view) { emscripten::function("puzzleView", &puzzle_grid::puzzle_view); }

}  // namespace seabattle::js
