#pragma once

#include <utility>

#include "engine/estimate.hpp"
#include "engine/refusals.hpp"

namespace seabattle {

// Runs an exact method. If it is too large but a random one would not be, the error gets `hint`.
template <class Work>
auto with_hint(const Position& position, Message hint, Work work) {
  try {
    return work();
  } catch (const TooLarge& error) {
    if (!estimate_avoids(error, position)) throw;
    throw InputError(Remark{error.remark().message, std::nullopt, std::move(hint)});
  }
}

}  // namespace seabattle
