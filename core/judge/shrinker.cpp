#include "judge/shrinker.hpp"

#include <algorithm>

namespace seabattle {

bool Shrinker::picks(bool is_simpler) {
  if (picked_ || next_ == stage_end_) return false;
  const int index = next_++;
  if (is_simpler && index >= from_) picked_ = index;
  return picked_.has_value();
}

bool Shrinker::begin_stage() {
  next_ = stage_end_;
  stage_end_ += kStageSize;
  return !picked_ && from_ < stage_end_;
}

IndexRange pick_range(int count, Shrinker& shrinker) {
  // The limit on runs is too low to try smaller pieces.
  constexpr int kMaxPieces = 256;
  const int finest = std::min(count, kMaxPieces);
  shrinker.begin_stage();
  for (int pieces = 1; pieces / 2 < finest; pieces *= 2) {
    // The whole is offered only when it has no halves.
    const bool is_offered = pieces > 1 || count == 1;
    const auto bound = [&](int piece) {
      return static_cast<int>(std::int64_t{count} * piece / pieces);
    };
    for (int piece = 0; piece < pieces; ++piece) {
      const IndexRange range{bound(piece), bound(piece + 1)};
      if (shrinker.picks(is_offered && range.begin < range.end)) return range;
    }
  }
  return {};
}

void shrink_number(std::int64_t& number, std::int64_t goal, Shrinker& shrinker) {
  shrinker.begin_stage();
  for (std::int64_t step = number - goal; step != 0; step /= 2) {
    if (shrinker.picks()) number -= step;
  }
}

}  // namespace seabattle
