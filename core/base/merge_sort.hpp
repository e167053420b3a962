#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <vector>

namespace seabattle {

// A stable sort, in O(n log n) time. Used because each instantiation of std::sort or
// std::stable_sort adds 6 to 12 KB to the wasm.
template <class Item, class Less = std::less<>>
void merge_sort(std::vector<Item>& items, Less less = {}) {
  if (std::is_sorted(items.begin(), items.end(), less)) return;
  std::vector<Item> merged = items;
  const auto at = [&](std::size_t index) {
    return std::make_move_iterator(items.data() + std::min(index, items.size()));
  };
  for (std::size_t run = 1; run < items.size(); run *= 2) {
    for (std::size_t first = 0; first < items.size(); first += 2 * run) {
      const auto middle = at(first + run);
      std::merge(at(first), middle, middle, at(first + 2 * run), merged.data() + first, less);
    }
    items.swap(merged);
  }
}

}  // namespace seabattle
