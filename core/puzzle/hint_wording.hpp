// Each finding as a hint: its sentence, and the cells to draw.
#pragma once

#include <optional>

#include "puzzle/deduction/chains.hpp"
#include "puzzle/hint.hpp"

namespace seabattle::puzzle {

// `known` is what was known before.
Hint deduction_hint(const Deduction& deduction, const Knowledge& known);
Hint refutation_hint(const Refutation& refutation, const Knowledge& known);
Hint reveal_hint(Cell ship);
// `is_ship` is the wrong mark, and `conflict` the rule that it breaks, if one shows it.
Hint mistake_hint(Cell cell, bool is_ship, const std::optional<Conflict>& conflict);
Hint dead_end_hint(Cell cell);
Hint solved_hint();
Hint no_solution_hint();

}  // namespace seabattle::puzzle
