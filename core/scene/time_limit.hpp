#pragma once

namespace seabattle {

// The page asks before it starts a job that is forecast to take longer than this.
inline constexpr double kMaxUnaskedSeconds = 5;

}  // namespace seabattle
