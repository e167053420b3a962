#include "grid/row.hpp"

#include <algorithm>
#include <numeric>

#include "base/merge_sort.hpp"

namespace seabattle {

Gaps::Gaps(const Row& row) : row_(row), left_to_right_(row.shots.size()) {
  std::iota(left_to_right_.begin(), left_to_right_.end(), 0);
  merge_sort(left_to_right_, [&](int a, int b) { return row.shots[a] < row.shots[b]; });
}

std::optional<int> Gaps::repeated_shot() const {
  std::optional<int> first;
  for (std::size_t i = 1; i < left_to_right_.size(); ++i) {
    const int shot = left_to_right_[i];
    const bool is_repeat = row_.shots[shot] == row_.shots[left_to_right_[i - 1]];
    if (is_repeat) first = std::min(shot, first.value_or(shot));
  }
  return first;
}

std::vector<Rectangle> Gaps::after(std::int64_t misses) const {
  std::vector<Rectangle> gaps;
  gaps.reserve(misses + 1);
  std::int64_t first = 0;
  for (const int shot : left_to_right_) {
    if (shot >= misses) continue;
    gaps.push_back(Rectangle::in_row(first, row_.shots[shot] - first));
    first = row_.shots[shot] + 1;
  }
  gaps.push_back(Rectangle::in_row(first, row_.length - first));
  return gaps;
}

std::int64_t Gaps::stride() const {
  return row_.ship_length + (row_.touching == Touching::kAny ? 0 : 1);
}

std::int64_t Gaps::room_in(const Rectangle& gap) const {
  // The last ship needs no water after it.
  return (gap.width() + stride() - row_.ship_length) / stride();
}

std::int64_t Gaps::room_after(std::int64_t misses) const {
  std::int64_t room = 0;
  for (const Rectangle& gap : after(misses)) room += room_in(gap);
  return room;
}

std::vector<std::int64_t> Gaps::pack(std::int64_t misses, std::int64_t max_ships) const {
  std::vector<std::int64_t> firsts;
  for (const Rectangle& gap : after(misses)) {
    for (std::int64_t ship = 0; ship < room_in(gap) && std::ssize(firsts) < max_ships; ++ship) {
      firsts.push_back(gap.left + ship * stride());
    }
  }
  return firsts;
}

std::vector<std::int64_t> random_shots(std::int64_t length, std::int64_t count, Random& random) {
  std::vector<std::int64_t> cells(length);
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  cells.resize(count);
  return cells;
}

}  // namespace seabattle
