#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace seabattle::frontier {

// An open-addressing hash table that numbers multi-word keys in order of insertion. `kWords` fixes
// the length of a key at compile time, unless it is 0.
template <int kWords>
class KeyTable {
 public:
  explicit KeyTable(int words) : words_(words), buckets_(kFirstCapacity) {}

  [[nodiscard]] int words() const { return kWords != 0 ? kWords : words_; }
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] const std::uint64_t* key(std::uint32_t number) const {
    return &keys_[static_cast<std::size_t>(number) * words()];
  }

  // A new key gets the number size().
  [[gnu::always_inline]] std::uint32_t find_or_add(const std::uint64_t* wanted) {
    std::uint32_t& bucket = bucket_for(wanted);
    if (bucket != 0) return bucket - 1;
    for (int word = 0; word < words(); ++word) keys_.push_back(std::uint64_t{wanted[word]});
    bucket = ++size_;
    if (size_ * 3 > buckets_.size()) rebuild(buckets_.size() * 4);
    return size_ - 1;
  }

  // Keeps capacity for the same number of keys, as the next layer has a similar size.
  void clear() {
    std::size_t capacity = kFirstCapacity;
    while (capacity < std::size_t{size_} * 3) capacity *= 2;
    keys_.clear();
    size_ = 0;
    rebuild(capacity);
  }

 private:
  static constexpr std::size_t kFirstCapacity = 16;

  std::uint32_t& bucket_for(const std::uint64_t* wanted) {
    std::uint64_t hash = 0;
    for (int word = 0; word < words(); ++word) {
      hash = (hash ^ hash >> 29 ^ wanted[word]) * 0x9E3779B97F4A7C15;
    }
    // The top bits of a product are the well mixed ones.
    auto at = static_cast<std::size_t>((hash >> 32) * buckets_.size() >> 32);
    while (buckets_[at] != 0 && !is_key(buckets_[at] - 1, wanted)) {
      at = (at + 1) & (buckets_.size() - 1);
    }
    return buckets_[at];
  }

  [[nodiscard]] bool is_key(std::uint32_t number, const std::uint64_t* wanted) const {
    for (int word = 0; word < words(); ++word) {
      if (key(number)[word] != wanted[word]) return false;
    }
    return true;
  }

  [[gnu::noinline]] void rebuild(std::size_t capacity) {
    buckets_.assign(capacity, 0);
    for (std::uint32_t number = 0; number < size_; ++number) bucket_for(key(number)) = number + 1;
  }

  int words_;
  std::uint32_t size_ = 0;
  std::vector<std::uint64_t> keys_;
  // A key's number plus one, or 0 for an empty bucket.
  std::vector<std::uint32_t> buckets_;
};

}  // namespace seabattle::frontier
