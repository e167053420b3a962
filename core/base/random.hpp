#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace seabattle {

// Steele, Lea and Flood's SplitMix64. The standard distributions differ from library to library,
// and a seed must give the same result natively and in wasm.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }

  // From 0 to `bound` - 1, exactly uniform: draws that would cause modulo bias are rejected.
  int below(int bound) {
    const auto run = static_cast<std::uint64_t>(bound);
    for (;;) {
      const std::uint64_t drawn = next();
      const std::uint64_t value = drawn % run;
      if (drawn - value <= ~std::uint64_t{0} - (run - 1)) return static_cast<int>(value);
    }
  }
  int between(int low, int high) { return low + below(high - low + 1); }

  template <class Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[below(static_cast<int>(items.size()))];
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (int count = static_cast<int>(items.size()); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace seabattle
