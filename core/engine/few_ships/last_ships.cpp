#include "engine/few_ships/last_ships.hpp"

#include <array>

namespace seabattle::few_ships {

std::uint64_t LastShips::count(const SearchTree& tree, std::span<std::uint64_t> uses) {
  std::array<ShipTypeId, kMaxShips> ships{};
  int count = 0;
  for (ShipTypeId type{}; type < model_.type_count(); ++type) {
    for (int ship = 0; ship < tree.ships_left(type); ++ship) ships[count++] = type;
  }

  // A loop over any one type gives the total, but only that type's uses.
  std::uint64_t total = 1;
  for (int i = 0; i < count; ++i) {
    const ShipTypeId type = ships[i];
    if (i > 0 && (uses.empty() || type == ships[i - 1])) continue;
    const ShipTypeId first = ships[i == 0 ? 1 : 0];
    const ShipTypeId second = ships[i == 2 ? 1 : 2];
    if (count == 1) {
      total = uses.empty() ? count_bits(tree.open(type))
                           : sum_over(tree, type, uses, [](int) { return 1; });
    } else if (count == 2) {
      total = with_one_more(tree, type, first, uses);
    } else {
      total = with_two_more(tree, type, first, second, uses);
    }
    // Each placement was counted once for each of its ships of this type.
    total /= tree.ships_left(type);
  }
  return total;
}

template <class Ways>
std::uint64_t LastShips::sum_over(const SearchTree& tree, ShipTypeId type,
                                  std::span<std::uint64_t> uses, Ways ways) const {
  std::uint64_t* const own_uses = uses.empty() ? nullptr : &uses[model_.first_berth(type)];
  std::uint64_t total = 0;
  for_each_bit(tree.open(type), [&](int offset) {
    const auto with_berth = static_cast<std::uint64_t>(ways(offset));
    total += with_berth;
    if (own_uses != nullptr) own_uses[offset] += with_berth;
  });
  return total;
}

std::uint64_t LastShips::with_one_more(const SearchTree& tree, ShipTypeId type, ShipTypeId other,
                                       std::span<std::uint64_t> uses) {
  const SparseSets& conflicting = conflicts_.conflicting(type, other);
  const ConstBits open = tree.open(other);
  const std::int64_t open_count = count_bits(open);
  return sum_over(tree, type, uses,
                  [&](int offset) { return open_count - conflicting.count_common(offset, open); });
}

std::uint64_t LastShips::with_two_more(const SearchTree& tree, ShipTypeId type, ShipTypeId first,
                                       ShipTypeId second, std::span<std::uint64_t> uses) {
  find_open_clashes(tree, first, second);
  const SparseSets& removed_clashes = conflicts_.removed_clashes(first, second, type);
  const SparseSets& first_conflicts = conflicts_.conflicting(type, first);
  const SparseSets& second_conflicts = conflicts_.conflicting(type, second);
  const ConstBits first_open = tree.open(first);
  const ConstBits second_open = tree.open(second);
  const ConstBits clashes = open_clashes_;
  const std::int64_t first_count = count_bits(first_open);
  const std::int64_t second_count = count_bits(second_open);
  const std::int64_t clash_count = count_bits(clashes);

  return sum_over(tree, type, uses, [&](int offset) {
    const std::int64_t firsts = first_count - first_conflicts.count_common(offset, first_open);
    const std::int64_t pairs =
        first == second
            ? firsts * (firsts - 1) / 2
            : firsts * (second_count - second_conflicts.count_common(offset, second_open));
    return pairs - (clash_count - removed_clashes.count_common(offset, clashes));
  });
}

// A clash matters while both of its berths are open.
void LastShips::find_open_clashes(const SearchTree& tree, ShipTypeId first, ShipTypeId second) {
  const Clashes& clashes = conflicts_.clashes(first, second);
  open_clashes_.resize(words_for(clashes.count));
  fill_bits(open_clashes_, clashes.count);
  const auto remove_closed = [&](ShipTypeId type, const SparseSets& of_berth) {
    const ConstBits open = tree.open(type);
    for (int word = 0; word < std::ssize(open); ++word) {
      const int berths = std::min(model_.berths_of(type) - word * 64, 64);
      const Word closed = ~open[word] & ~Word{0} >> (64 - berths);
      for_each_bit(closed, word * 64,
                   [&](int offset) { of_berth.remove_from(offset, open_clashes_); });
    }
  };
  remove_closed(first, clashes.of_first);
  remove_closed(second, clashes.of_second);
}

}  // namespace seabattle::few_ships
