#include <emscripten/bind.h>

#include "puzzle/hint.hpp"
#include "puzzle_marks.hpp"
#include "solitaire.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

std::string_view hint_kind_name(seabattle::puzzle::Hint::Kind kind) {
  using Kind = seabattle::puzzle::Hint::Kind;
  switch (kind) {
    case Kind::kDeduction: return "deduction";
    case Kind::kReveal: return "reveal";
    case Kind::kMistake: return "mistake";
    case Kind::kDeadEnd: return "dead-end";
    case Kind::kSolved: return "solved";
    case Kind::kNoSolution: return "no-solution";
  }
  return {};
}

val puzzle_hint(const val& puzzle_object, const val& rows, const val& order) {
  return to_outcome([&] {
    const Puzzle given = to_puzzle(puzzle_object);
    const Field marks = to_marks(rows, given);
    const seabattle::puzzle::Hint hint =
        seabattle::puzzle::find_hint(given, marks, to_vector(order, to_cell), report_progress());
    val object = val::object();
    object.set("kind", to_js(hint_kind_name(hint.kind)));
    object.set("message", to_js(hint.message));
    set_if_present(object, "reason", hint.reason);
    object.set("ships", to_js(hint.ships));
    object.set("water", to_js(hint.water));
    object.set("wrong", to_js(hint.wrong));
    object.set("causes", to_js(hint.causes));
    object.set("rows", numbers_to_js(hint.rows));
    object.set("columns", numbers_to_js(hint.columns));
    object.set("supposedShips", to_js(hint.supposed_ships));
    object.set("supposedWater", to_js(hint.supposed_water));
    object.set("marks", rows_to_js(apply_hint(hint, marks)));
    return object;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzle_hint) { emscripten::function("puzzleHint", &puzzle_hint); }

}  // namespace seabattle::js
