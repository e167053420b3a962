#pragma once

#include "problems/common/validation.hpp"
#include "problems/l_ships/solution.hpp"

namespace seabattle::l_ships {

inline constexpr MessageTemplate kTraceSingle{"l-ships.walk.single", "One cell is a legal ship."};
inline constexpr MessageTemplate kTraceL{
    "l-ships.walk.l", "It is an L with two arms of {arm}, which is a legal ship."};
inline constexpr MessageTemplate kTraceYes{
    "l-ships.walk.yes", "No star is left. The answer is YES, and the sizes in order are {sizes}."};
inline constexpr MessageTemplate kTraceEmpty{
    "l-ships.walk.empty", "There is no ship, so no rule is broken. The answer is YES."};

inline Message describe_shape(std::size_t cells) {
  return cells == 1 ? kTraceSingle() : kTraceL(cells / 2 + 1);
}

inline void trace_answer(const std::optional<SizeCounts>& counts, Trace& trace) {
  if (!counts) {
    trace.say_answer();
  } else if (counts->empty()) {
    trace.say(kTraceEmpty());
  } else {
    trace.say(kTraceYes(join_numbers(sizes_of(*counts))));
  }
}

}  // namespace seabattle::l_ships
