#include "engine/budget.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kTooLarge{
    "too-large.position",
    "This position is too large to work out exactly in {limit} MB. A "
    "narrower board, fewer or shorter ships, more known cells or a stricter "
    "touching rule would make it fit."};

}  // namespace

TooLarge::TooLarge() : InputError(kTooLarge(kMemoryBudget >> 20)) {}

}  // namespace seabattle
