#include "engine/budget.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kTooLarge{
    "too-large.position",
    "This position needs more than {limit} MB. A narrower board, a smaller fleet, more known cells "
    "or no touching helps."};

}  // namespace

TooLarge::TooLarge() : InputError(kTooLarge(kMemoryBudget >> 20)) {}

}  // namespace seabattle
