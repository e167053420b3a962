#pragma once

#include <functional>

#include "base/progress.hpp"
#include "engine/counter.hpp"
#include "engine/puzzle.hpp"

namespace seabattle {

// Calls `ask` with the exact method that suits the puzzle, and with the other if that one runs out
// of memory. Throws TooLarge if neither will do. The puzzle must not be hopeless.
void ask_counter(const Puzzle& puzzle, const Progress& progress,
                 const std::function<void(Counter&)>& ask);

}  // namespace seabattle
