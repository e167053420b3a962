// Which berths rule out which. The tables use offsets from a type's first berth, not BerthIds.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "engine/few_ships/bit_sets.hpp"
#include "engine/placement_model.hpp"

namespace seabattle::few_ships {

// The clashes between two ship types: the pairs of their berths that cannot both be used.
struct Clashes {
  int count = 0;
  // For each berth of the first ship type, and of the second, the clashes that it is in.
  SparseSets of_first;
  SparseSets of_second;
  // For each third ship type, and each berth of it: the clashes that it removes, by ruling out
  // either of their berths.
  std::map<ShipTypeId, SparseSets> removed_by;
};

// Each table is built on first use. Throws TooLarge.
class Conflicts {
 public:
  Conflicts(const PlacementModel& model, Budget budget);

  const Covers& covers();
  // For each berth of `from`, the berths of `to` in its shadow, itself included.
  const SparseSets& conflicting(ShipTypeId from, ShipTypeId to) {
    const auto& table = conflicting_[from * model_.type_count() + to];
    return table ? *table : make_conflicting(from, to);
  }
  // `first` must not come after `second`.
  Clashes& clashes(ShipTypeId first, ShipTypeId second);
  const SparseSets& removed_clashes(ShipTypeId first, ShipTypeId second, ShipTypeId by);

 private:
  const SparseSets& make_conflicting(ShipTypeId from, ShipTypeId to);

  const PlacementModel& model_;
  Budget budget_;
  std::optional<Covers> covers_;
  std::vector<std::unique_ptr<SparseSets>> conflicting_;
  std::map<std::pair<ShipTypeId, ShipTypeId>, Clashes> clashes_;
};

}  // namespace seabattle::few_ships
