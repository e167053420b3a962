// Making a failing input simpler, one change at a time.
//
// A problem lists the changes that would make its input strictly simpler, largest first, each as
// `if (shrinker.picks()) change it`. The shrinker picks just one, so no other is ever built. A
// change need not keep the input legal: Problem::smaller() skips those that do not.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/grid.hpp"

namespace seabattle {

class Shrinker {
 public:
  // Will pick the first change whose index is at least `from`.
  explicit Shrinker(int from) : from_(from) {}

  // Gives the next index to a change, and says whether to make it. A change that would not be
  // simpler still takes its index, so that the later ones keep theirs from one input to the next.
  bool picks(bool is_simpler = true);

  // For the same reason, a sequence of changes whose length depends on the input is a stage, with
  // its own block of indices; changes past the block are never picked. Returns false if no change
  // of the stage can be picked.
  bool begin_stage();

  [[nodiscard]] std::optional<int> picked() const { return picked_; }

 private:
  static constexpr int kStageSize = 1024;

  int from_;
  int next_ = 0;
  int stage_end_ = kStageSize;
  std::optional<int> picked_;
};

// The items from `begin` up to, but without, `end`.
struct IndexRange {
  int begin = 0;
  int end = 0;
};

// Offers each half of `count` items, then each quarter, and so on down to single items.
// Empty unless one is picked.
IndexRange pick_range(int count, Shrinker& shrinker);

// Drops items.
template <class Item>
void shrink_list(std::vector<Item>& items, Shrinker& shrinker) {
  const auto [begin, end] = pick_range(static_cast<int>(items.size()), shrinker);
  items.erase(items.begin() + begin, items.begin() + end);
}

// Moves a number to `goal`, or a half of the way, or a quarter, and so on down to one step.
void shrink_number(std::int64_t& number, std::int64_t goal, Shrinker& shrinker);

// Cuts a field down, and turns its ships and their cells into water. Any other cell is a ship's.
void shrink_field(Field& field, Shrinker& shrinker);
// The same for a field that must keep its size.
void shrink_ships(Field& field, Shrinker& shrinker);

}  // namespace seabattle
