// The subsets of a fleet of straight ships.
//
// A usage is a number in mixed radix, with one digit for each ship type: how many of its ships are
// placed. An array of counts indexed by usage is a polynomial with one variable for each type.
#pragma once

#include <span>
#include <vector>

#include "engine/lines/moves.hpp"
#include "engine/placement_model.hpp"

namespace seabattle::lines {

class Usages {
 public:
  struct Type {
    int length = 0;
    int ships = 0;
    // The usage of one such ship alone.
    int unit = 0;
    // What a crossing ship of this type counts towards the limit of a pass.
    int weight = 1;
  };

  explicit Usages(const PlacementModel& model);

  // The last usage is the whole fleet.
  [[nodiscard]] int count() const { return static_cast<int>(cells_.size()); }
  // In the model's order, the longest first.
  [[nodiscard]] const std::vector<Type>& types() const { return types_; }
  // The types that can cross rows: all but the one-cell ships.
  [[nodiscard]] int long_types() const { return long_types_; }
  [[nodiscard]] int total_weight() const { return total_weight_; }

  [[nodiscard]] int ships(int usage, int type) const {
    return digits_[usage * types_.size() + type];
  }
  [[nodiscard]] int cells(int usage) const { return cells_[usage]; }
  // The moves from u to u + term, for each u that leaves room for it.
  [[nodiscard]] const Moves& adding(int term) const { return adding_[term]; }

  // Whether some ships of `usage`, of exactly this weight, include the crossing ships in progress.
  // `needs[type]` of those are known to be of that type or a longer one.
  [[nodiscard]] bool can_cross(int usage, int weight, std::span<const int> needs) const;

 private:
  std::vector<Type> types_;
  int long_types_ = 0;
  int total_weight_ = 0;
  std::vector<int> digits_;
  std::vector<int> cells_;
  std::vector<Moves> adding_;
};

}  // namespace seabattle::lines
