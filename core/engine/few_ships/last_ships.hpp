// The last three ships in closed form.
//
// The ways to place two ships are the pairs of open berths, less the pairs that clash. A third ship
// takes away some open berths and some clashes, and a few popcounts say how many of each. So each
// berth of the third ship costs a handful of words, and no loop runs over the other two.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/few_ships/search_tree.hpp"

namespace seabattle::few_ships {

class LastShips {
 public:
  static constexpr int kMost = 3;

  LastShips(const PlacementModel& model, Conflicts& conflicts)
      : model_(model), conflicts_(conflicts) {}

  // The ways to finish at a node with no bare cell and at most kMost ships left. Unless `uses` is
  // empty, adds to each berth's the ways that use it.
  std::uint64_t count(const SearchTree& tree, std::span<std::uint64_t> uses);

 private:
  template <class Ways>
  std::uint64_t sum_over(const SearchTree& tree, int type, std::span<std::uint64_t> uses,
                         Ways ways) const;
  std::uint64_t with_one_more(const SearchTree& tree, int type, int other,
                              std::span<std::uint64_t> uses);
  std::uint64_t with_two_more(const SearchTree& tree, int type, int first, int second,
                              std::span<std::uint64_t> uses);
  void find_open_clashes(const SearchTree& tree, int first, int second);

  const PlacementModel& model_;
  Conflicts& conflicts_;
  std::vector<Word> open_clashes_;
};

}  // namespace seabattle::few_ships
