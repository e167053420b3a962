// The solutions that the searches of one puzzle have found.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "engine/solitaire.hpp"
#include "engine/solitaire/berth.hpp"

namespace seabattle::solitaire_search {

class Tally {
 public:
  explicit Tally(std::uint64_t limit) : limit_(limit) {}

  // With a small limit every solution is kept, so it does no harm to find one twice.
  [[nodiscard]] bool ignores_repeats() const { return limit_ <= kMaxKept; }
  // Whether the next solution must come with its ships.
  [[nodiscard]] bool needs_ships() const { return ignores_repeats() || count_ == 0; }
  [[nodiscard]] bool is_full() const { return count_ >= limit_; }

  void add(std::vector<Berth> ships);
  void add_unseen(int solutions) { count_ += solutions; }

  [[nodiscard]] PuzzleSolutions result() const;

 private:
  static constexpr std::uint64_t kMaxKept = 1000;

  std::uint64_t limit_;
  // The limit on steps keeps it far below 2^64.
  std::uint64_t count_ = 0;
  std::set<std::vector<Berth>> kept_;
  std::vector<Placement> examples_;
};

}  // namespace seabattle::solitaire_search
