#pragma once

#include "problems/common/reviews.hpp"
#include "problems/l_ships/solution.hpp"

namespace seabattle::l_ships {

inline constexpr Phrase kWalkSingle{"l-ships.walk.single", "One cell is a legal ship."};
inline constexpr Phrase kWalkL{"l-ships.walk.l",
                               "It is an L with two arms of {arm}, which is a legal ship."};
inline constexpr Phrase kWalkYes{
    "l-ships.walk.yes", "No star is left. The answer is YES, and the sizes in order are {sizes}."};

inline Message approve(std::size_t cells) {
  return cells == 1 ? kWalkSingle() : kWalkL(cells / 2 + 1);
}

inline void walk_ships(const Field& field, const std::optional<Tally>& tally, Walk& walk) {
  walk_groups(field, rules(), approve, walk);
  if (tally && *tally != Tally{}) {
    walk.say(kWalkYes(join_numbers(sizes_of(*tally))));
  } else {
    walk.say_answer();
  }
}

}  // namespace seabattle::l_ships
