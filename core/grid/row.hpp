// Battleship in one row: equal ships are hidden in it, and some cells are shot at.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "grid/fleet.hpp"
#include "grid/rectangle.hpp"

namespace seabattle {

struct Row {
  std::int64_t length = 1;
  std::int64_t ships = 1;
  std::int64_t ship_length = 1;
  Touching touching = Touching::kAny;
  // Different cells, counted from 0, in the order in which they are shot.
  std::vector<std::int64_t> shots = {};
};

// The gaps in a row if its first `misses` shots all miss. O(shots) for each query.
class Gaps {
 public:
  // Sorts the shots, once. The row must outlive this.
  explicit Gaps(const Row& row);

  // The index of the first shot that repeats an earlier one. A valid Row has none.
  [[nodiscard]] std::optional<int> repeated_shot() const;
  // The gaps between the misses, from left to right. Some may be empty.
  [[nodiscard]] std::vector<Rectangle> after(std::int64_t misses) const;
  // How many ships fit in a gap.
  [[nodiscard]] std::int64_t room_in(const Rectangle& gap) const;
  [[nodiscard]] std::int64_t room_after(std::int64_t misses) const;
  // The first cells of up to `max_ships` ships, each as far to the left as it can lie.
  [[nodiscard]] std::vector<std::int64_t> pack(std::int64_t misses, std::int64_t max_ships) const;

 private:
  // A ship's length plus the water that must follow it.
  [[nodiscard]] std::int64_t stride() const;

  const Row& row_;
  // Indices of shots, in the order of their cells.
  std::vector<int> left_to_right_;
};

// `count` different cells of a row, in a random order. O(length).
std::vector<std::int64_t> random_shots(std::int64_t length, std::int64_t count, Random& random);

}  // namespace seabattle
