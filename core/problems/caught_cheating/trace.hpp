// Traces the model programs, which start after the last shot and take the shots back one by one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "grid/row.hpp"
#include "scene/overview.hpp"
#include "scene/trace.hpp"

namespace seabattle::caught_cheating {

inline constexpr MessageTemplate kTraceStart{
    "caught-cheating.walk.start",
    "Suppose that every shot missed. The gaps then have room for {room} {room|ship|ships}, and "
    "there must be room for {ships}."};
inline constexpr MessageTemplate kTraceUndo{
    "caught-cheating.walk.undo",
    "That is too few, so take back shot {shot}. Its two gaps join, and the row has room for "
    "{room} {room|ship|ships}."};
inline constexpr MessageTemplate kTraceFits{
    "caught-cheating.walk.fits",
    "Now the ships fit, so shot {shot} was the first to leave too little room."};
inline constexpr MessageTemplate kTraceHonest{"caught-cheating.walk.honest",
                                              "The ships fit, so every shot can have missed."};

inline void trace_backwards(const Row& row, const Overview& overview, Trace& trace) {
  const Gaps gaps(row);
  std::int64_t misses = std::ssize(row.shots);
  std::vector<Rectangle> free = gaps.after(misses);
  std::int64_t room = gaps.room_after(misses);
  trace.say(kTraceStart(room, row.ships));
  if (room >= row.ships) {
    trace.say(kTraceHonest());
    return;
  }
  for (; room < row.ships && !trace.is_cut(); --misses) {
    const auto left = std::ranges::lower_bound(free, row.shots[misses - 1], {}, &Rectangle::right);
    const auto right = left + 1;
    room -= gaps.room_in(*left) + gaps.room_in(*right);
    left->right = right->right;
    room += gaps.room_in(*left);
    trace.step(overview.mark(Mark::Kind::kFocus, *left, kTraceUndo(misses, room)));
    free.erase(right);
  }
  trace.step(overview.mark(Mark::Kind::kCause, Rectangle::in_row(row.shots[misses]),
                           kTraceFits(misses + 1)));
}

}  // namespace seabattle::caught_cheating
