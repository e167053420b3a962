#pragma once

#include <cstdint>
#include <optional>

#include "base/progress.hpp"
#include "engine/frontier/rows.hpp"

namespace seabattle::frontier {

// The count modulo 2^64, from two sweeps that meet in the middle. Each half's counts are near the
// square root of the whole, so they mostly fit in 32 bits, which halves the work and the memory.
// Returns nothing if a count may have overflowed.
std::optional<std::uint64_t> count_by_halves(const Graph& graph, const RowLayout& layout,
                                             const Progress& progress);

}  // namespace seabattle::frontier
