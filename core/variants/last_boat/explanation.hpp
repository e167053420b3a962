// What the board shows of a variant: the answer, one cell, a wrong answer and the trace.
#pragma once

#include <cstdint>
#include <optional>

#include "scene/trace.hpp"
#include "variants/last_boat/solution.hpp"

namespace seabattle::variants::last_boat {

Scene explain_placements(const Field& field, const Shape& ship, const Placements& placements);

// `cell` is on the field.
Mark describe_cell(const Field& field, const Shape& ship, Touching touching, Cell cell);

// The usual mistake that gives `found`, a wrong count, if there is one.
std::optional<Message> find_mistake(const Field& field, const Shape& ship,
                                    const Placements& placements, std::int64_t found);

// Traces the simple solution, which tries each way at each cell.
void trace_placements(const Field& field, const Shape& ship, const BitGrid& free, Trace& trace);

}  // namespace seabattle::variants::last_boat
