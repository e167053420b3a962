// The last three ships in closed form.
//
// The ways to place two ships are the pairs of open berths, minus the pairs that clash. A third
// ship removes some open berths and some clashes, which a few popcounts count. So each berth of the
// third ship costs a few words, and no loop runs over the other two.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/few_ships/search_tree.hpp"

namespace seabattle::few_ships {

class LastShips {
 public:
  static constexpr int kMaxShips = 3;

  LastShips(const PlacementModel& model, Conflicts& conflicts)
      : model_(model), conflicts_(conflicts) {}

  // The ways to finish at a node with no uncovered cell and at most kMaxShips ships left. Unless
  // `uses` is empty, adds to `uses[berth]` the ways that use the berth.
  std::uint64_t count(const SearchTree& tree, std::span<std::uint64_t> uses);

 private:
  template <class Ways>
  std::uint64_t sum_over(const SearchTree& tree, ShipTypeId type, std::span<std::uint64_t> uses,
                         Ways ways) const;
  std::uint64_t with_one_more(const SearchTree& tree, ShipTypeId type, ShipTypeId other,
                              std::span<std::uint64_t> uses);
  std::uint64_t with_two_more(const SearchTree& tree, ShipTypeId type, ShipTypeId first,
                              ShipTypeId second, std::span<std::uint64_t> uses);
  void find_open_clashes(const SearchTree& tree, ShipTypeId first, ShipTypeId second);

  const PlacementModel& model_;
  Conflicts& conflicts_;
  std::vector<Word> open_clashes_;
};

}  // namespace seabattle::few_ships
