#pragma once

#include <functional>

namespace seabattle {

// A callback that gets the fraction of a job that is done, from 0 to 1. It may be called very
// often.
using Progress = std::function<void(double)>;

}  // namespace seabattle
