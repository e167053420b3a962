// A Markov chain on placements. Each move satisfies detailed balance for the uniform distribution,
// so the chain tends to it. How fast is not proved.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/sampling/area.hpp"
#include "engine/sampling/layout.hpp"

namespace seabattle::sampling {

class Chain {
 public:
  // The layout must be a placement of at least one ship. It is one after every move.
  Chain(Layout& layout, Random& random);

  // Makes a few moves of each kind for every ship.
  void sweep();
  // All the work so far, in about nanoseconds.
  [[nodiscard]] std::int64_t work() const { return work_; }

  // Moves a ship to a random berth, or to a random one that shares a cell with its own.
  void move_one();
  // Moves two ships of different types, each onto a cell of the other.
  void swap_two();
  // Lifts a few random ships, and places them anew anywhere.
  void regrow_ships();
  // Lifts the ships anchored in one or two random windows, and places them anew in those.
  void regrow_windows();

 private:
  [[nodiscard]] int random_cell_of(BerthId berth);
  [[nodiscard]] Area random_window();
  [[nodiscard]] bool is_in_windows(BerthId berth) const;
  void try_moves(std::span<const int> ships, std::span<const BerthId> berths);

  void regrow();
  double grow(bool is_replay);
  void list_window_options(ShipTypeId type);
  void lift_chosen();

  Layout& layout_;
  const BerthTable& table_;
  Random& random_;
  int max_window_side_ = 1;
  std::int64_t work_ = 0;

  // The state of a regrowth. With no windows, ships may go anywhere.
  std::vector<Area> windows_;
  std::vector<int> window_cells_;
  std::vector<int> chosen_;
  std::vector<BerthId> old_berths_;
  std::vector<BerthId> new_berths_;
  std::vector<int> hits_;
  std::vector<BerthId> options_;
};

}  // namespace seabattle::sampling
