#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace seabattle::frontier {

// An open-addressing hash table that numbers multi-word keys from 1, in order of insertion. No key
// may be all ones. `kWords` fixes the length of a key at compile time, unless it is 0.
template <int kWords>
class KeyTable {
 public:
  static constexpr std::uint32_t kNone = 0;

  explicit KeyTable(int words)
      : words_(words), keys_(kSentinels, ~std::uint64_t{0}), buckets_(std::size_t{1} << bits_) {}

  [[nodiscard]] int words() const { return kWords != 0 ? kWords : words_; }
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] const std::uint64_t* key(std::uint32_t number) const {
    return &keys_[(std::size_t{number} + kSentinels - 1) * words()];
  }

  // Finds most keys, with no branch: those in the first bucket that they may take. Otherwise kNone,
  // as for every long key, which is not worth hashing twice.
  [[nodiscard]] std::uint32_t peek(const std::uint64_t* wanted) const {
    if (kWords != 1) return kNone;
    const std::uint32_t number = buckets_[first_bucket(wanted)];
    return number * static_cast<std::uint32_t>(is_key(number, wanted));
  }

  // A new key gets the number size() + 1.
  [[gnu::always_inline]] std::uint32_t find_or_add(const std::uint64_t* wanted) {
    std::uint32_t& bucket = bucket_for(wanted);
    if (bucket != kNone) return bucket;
    for (int word = 0; word < words(); ++word) keys_.push_back(std::uint64_t{wanted[word]});
    bucket = ++size_;
    if (size_ * kBucketsPerKey > 1U << bits_) rebuild(bits_ + 2);
    return size_;
  }

  // Keeps capacity for the same number of keys, as the next layer has a similar size.
  void clear() {
    int bits = kFirstBits;
    while (size_ * kBucketsPerKey > 1U << bits) ++bits;
    keys_.resize(kSentinels);
    size_ = 0;
    rebuild(bits);
  }

 private:
  // For peek(), number kNone has a key that equals no other.
  static constexpr std::size_t kSentinels = kWords == 1 ? 1 : 0;
  static constexpr int kFirstBits = 4;
  static constexpr std::uint32_t kBucketsPerKey = 3;

  [[nodiscard]] std::size_t first_bucket(const std::uint64_t* wanted) const {
    std::uint64_t hash = 0;
    for (int word = 0; word < words(); ++word) {
      hash = (hash ^ hash >> 29 ^ wanted[word]) * 0x9E3779B97F4A7C15;
    }
    // The top bits of a product are the well mixed ones.
    return static_cast<std::size_t>(hash >> (64 - bits_));
  }

  std::uint32_t& bucket_for(const std::uint64_t* wanted) {
    std::size_t at = first_bucket(wanted);
    while (buckets_[at] != kNone && !is_key(buckets_[at], wanted)) {
      at = (at + 1) & (buckets_.size() - 1);
    }
    return buckets_[at];
  }

  [[nodiscard]] bool is_key(std::uint32_t number, const std::uint64_t* wanted) const {
    std::uint64_t difference = 0;
    for (int word = 0; word < words(); ++word) difference |= key(number)[word] ^ wanted[word];
    return difference == 0;
  }

  [[gnu::noinline]] void rebuild(int bits) {
    bits_ = bits;
    buckets_.assign(std::size_t{1} << bits, kNone);
    for (std::uint32_t number = 1; number <= size_; ++number) bucket_for(key(number)) = number;
  }

  int words_;
  int bits_ = kFirstBits;
  std::uint32_t size_ = 0;
  std::vector<std::uint64_t> keys_;
  std::vector<std::uint32_t> buckets_;
};

}  // namespace seabattle::frontier
