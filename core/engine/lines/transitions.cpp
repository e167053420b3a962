#include "engine/lines/transitions.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace seabattle::lines {
namespace {

// The cells left of each crossing ship, those in the current row included.
using Lengths = std::array<int, kMaxCrossing>;

// A node in the trie of all profiles that can occur.
struct Profile {
  Lengths lengths{};
  int size = 0;
  // Whether no ship ends in this row. The profile then also stands for the one below the row.
  bool goes_on = true;
  std::uint32_t inner_start = 0;
  std::uint32_t outer_start = 0;
  // By weight and usage, the state's index among the profile's own, or -1 if it cannot occur.
  std::vector<int> ranks;
  // The profile with one more ship, of length 1. Longer ones follow it while they can occur.
  int first_child = 0;
  int children = 0;
};

class TransitionLister {
 public:
  TransitionLister(const Usages& usages, int width, int limit, Budget& budget)
      : usages_(usages), width_(width), limit_(limit), budget_(budget) {}

  TransitionTable list(int max_crossing) {
    table_.by_size.resize(max_crossing + 1);
    const int longest = usages_.long_types() > 0 ? usages_.types()[0].length : 0;
    add_profile({}, 0);
    for (std::size_t parent = 0; parent < profiles_.size(); ++parent) {
      Lengths lengths = profiles_[parent].lengths;
      const int size = profiles_[parent].size;
      if (size == max_crossing) break;
      profiles_[parent].first_child = static_cast<int>(profiles_.size());
      while (++lengths[size] <= longest && add_profile(lengths, size + 1)) {
        ++profiles_[parent].children;
      }
    }

    for (int size = 0; size <= max_crossing; ++size) {
      for (unsigned subset = 0; subset < 1U << size; ++subset) {
        list_starts(size, {.subset = subset}, 0);
        list_finishes(size, subset);
      }
    }
    for (int weight = 0; weight <= limit_; ++weight) {
      const int rank = profiles_[0].ranks[(weight + 1) * usages_.count() - 1];
      if (rank >= 0) table_.complete.push_back(rank);
    }
    budget_.refund(profile_bytes() * std::ssize(profiles_));
    return std::move(table_);
  }

 private:
  // The ships that start in a row, as far as they are chosen.
  struct NewShips {
    unsigned subset = 0;
    std::uint64_t ships = 0;
    Lengths lengths{};
    int usage = 0;
    int weight = 0;
  };

  [[nodiscard]] std::int64_t profile_bytes() const {
    return 160 + std::int64_t{4} * (limit_ + 1) * usages_.count();
  }

  // Returns false, and adds nothing, if no state has this profile.
  bool add_profile(const Lengths& lengths, int size) {
    Transitions& block = table_.by_size[size];
    Profile profile{lengths, size, true, block.inner_size, block.outer_size, {}};
    std::array<int, kMaxLongTypes> needs{};
    for (int ship = 0; ship < size; ++ship) {
      int type = usages_.long_types() - 1;
      while (usages_.types()[type].length < lengths[ship]) --type;
      ++needs[type];
      if (lengths[ship] == 1) profile.goes_on = false;
    }

    int states = 0;
    profile.ranks.assign((limit_ + 1) * usages_.count(), -1);
    for (int weight = size; weight <= limit_; ++weight) {
      for (int usage = 0; usage < usages_.count(); ++usage) {
        if (!usages_.can_cross(usage, weight, needs)) continue;
        profile.ranks[weight * usages_.count() + usage] = states++;
      }
    }
    if (states == 0) return false;
    budget_.charge(profile_bytes());
    block.inner_size += states;
    if (profile.goes_on) {
      block.outer_size += states;
      outer_[size].push_back(static_cast<int>(profiles_.size()));
    }
    profiles_.push_back(std::move(profile));
    return true;
  }

  // The profile that has the ships of `outer`, less `passed` cells each, in the columns of
  // `subset`, and `others` in the rest. Null if it cannot occur.
  [[nodiscard]] const Profile* merge(int size, unsigned subset, const Profile& outer, int passed,
                                     const Lengths& others) const {
    const Profile* profile = profiles_.data();
    for (int column = 0, ship = 0; column < size; ++column) {
      const int length =
          (subset >> column & 1) != 0 ? outer.lengths[ship++] - passed : others[column];
      if (length > profile->children) return nullptr;
      profile = &profiles_[profile->first_child + length - 1];
    }
    return profile;
  }

  // Appends the moves that add the ships of `term`, and `added_weight`, to the states of `from`.
  void connect(const Profile& from, std::uint32_t from_start, const Profile& to,
               std::uint32_t to_start, int term, int added_weight) {
    for (int weight = from.size; weight + added_weight <= limit_; ++weight) {
      const int* from_ranks = &from.ranks[weight * usages_.count()];
      const int* to_ranks = &to.ranks[(weight + added_weight) * usages_.count()];
      for (const Move move : usages_.adding(term)) {
        if (from_ranks[move.from] < 0) continue;
        moves_.push_back({from_start + from_ranks[move.from], to_start + to_ranks[move.to]});
      }
    }
  }

  // A copy has no spare capacity.
  Moves take_moves() {
    budget_.charge(64 + 8 * std::ssize(moves_));
    Moves moves = moves_;
    moves_.clear();
    return moves;
  }

  // Tries each type of ship in each new column from `column` on.
  void list_starts(int size, const NewShips& chosen, int column) {
    while (column < size && (chosen.subset >> column & 1) != 0) ++column;
    if (column == size) {
      for (const int index : outer_[std::popcount(chosen.subset)]) {
        const Profile& above = profiles_[index];
        const Profile* inner = merge(size, chosen.subset, above, 1, chosen.lengths);
        if (inner == nullptr) continue;
        connect(above, above.outer_start, *inner, inner->inner_start, chosen.usage, chosen.weight);
      }
      if (moves_.empty()) return;
      table_.by_size[size].starts.push_back({chosen.subset, chosen.ships, take_moves()});
      return;
    }
    for (int type = 0; type < usages_.long_types(); ++type) {
      const Usages::Type& ship = usages_.types()[type];
      if (usages_.ships(chosen.usage, type) == ship.ships) continue;
      NewShips more = chosen;
      more.ships |= std::uint64_t{1} << (column * kMaxLongTypes + type);
      more.lengths[column] = ship.length;
      more.usage += ship.unit;
      more.weight += ship.weight;
      list_starts(size, more, column + 1);
    }
  }

  void list_finishes(int size, unsigned subset) {
    Lengths last_cells;
    last_cells.fill(1);
    for (int term = 0; term < usages_.count(); ++term) {
      if (usages_.cells(term) > width_ - size) continue;
      for (const int index : outer_[std::popcount(subset)]) {
        const Profile& below = profiles_[index];
        const Profile* inner = merge(size, subset, below, 0, last_cells);
        if (inner != nullptr)
          connect(*inner, inner->inner_start, below, below.outer_start, term, 0);
      }
      if (!moves_.empty()) table_.by_size[size].finishes.push_back({subset, term, take_moves()});
    }
  }

  const Usages& usages_;
  int width_;
  int limit_;
  Budget& budget_;
  std::vector<Profile> profiles_;
  // By size, the profiles that go on.
  std::array<std::vector<int>, kMaxCrossing + 1> outer_;
  Moves moves_;
  TransitionTable table_;
};

}  // namespace

TransitionTable list_transitions(const Usages& usages, int width, int limit, int max_crossing,
                                 Budget& budget) {
  return TransitionLister(usages, width, limit, budget).list(max_crossing);
}

}  // namespace seabattle::lines
