// A forward and a backward sweep that meet in the middle. Each half's counts are near the square
// root of the whole count, so they often fit in 32 bits, which halves their work and their memory.
#pragma once

#include <cstdint>
#include <optional>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/frontier/rows.hpp"

namespace seabattle::frontier {

// The count modulo 2^64, or nothing if a half may have overflowed.
std::optional<std::uint64_t> count_by_halves(const Graph& graph, const RowLayout& layout,
                                             const Progress& progress);

// Keeps both halves, and continues each sweep through the other's half in doubles. Gives nothing
// unless the halves meet and the count is below 2^53. The count must be below 2^64.
std::optional<BerthCounts> count_uses_by_halves(const Graph& graph, const RowLayout& layout,
                                                int berths, const Progress& progress);

}  // namespace seabattle::frontier
