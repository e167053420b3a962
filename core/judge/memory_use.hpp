// A program's peak memory. It is reported beside the verdict, and has no part in it.
#pragma once

#include <algorithm>
#include <cmath>

namespace seabattle {

struct MemoryUse {
  // Rounded up to a tenth, so that a figure over the limit never reads as equal to it.
  double megabytes = 0;
  bool is_over_limit = false;
};

// `interpreter_bytes` is what the interpreter takes with no program, and 0 for a compiled one.
inline MemoryUse memory_use(double peak_bytes, double interpreter_bytes, int limit_megabytes) {
  const double bytes = std::max(peak_bytes - interpreter_bytes, 0.0);
  const double megabytes = std::ceil(bytes * 10 / (1 << 20)) / 10;
  return {megabytes, megabytes > limit_megabytes};
}

}  // namespace seabattle
