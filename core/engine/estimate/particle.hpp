#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/placement_model.hpp"

namespace seabattle::smc {

// A partial placement, with the cells in its shadows as a bit set.
class Particle {
 public:
  struct Ship {
    BerthId berth{};
    // Its place in FreeBerths, or kCoversRequired.
    int chunk = 0;
  };
  static constexpr int kCoversRequired = -1;

  explicit Particle(const PlacementModel& model)
      : shadows_(model.size().area()), shadowed_(model.size().area() / 64 + 2) {
    for (const ShipType& type : model.fleet()) left_.push_back(type.ships);
  }

  // The memory of a particle with the whole fleet.
  static std::int64_t bytes(const PlacementModel& model) {
    return 200 + model.size().area() / 8 * 9 + 16 * model.ships() + 4 * model.type_count();
  }

  [[nodiscard]] const std::vector<Ship>& ships() const { return ships_; }
  // The ships of this type that are yet to be placed.
  [[nodiscard]] int left(ShipTypeId type) const { return left_[type]; }
  // For a required cell, this means that a ship covers it.
  [[nodiscard]] bool is_shadowed(int cell) const { return shadows_[cell] != 0; }
  // Bit i is is_shadowed(cell + i).
  [[nodiscard]] std::uint64_t shadowed_from(unsigned cell) const {
    const unsigned shift = cell % 64;
    return shadowed_[cell / 64] >> shift | shadowed_[cell / 64 + 1] << 1 << (63 - shift);
  }

  void add(const PlacementModel& model, Ship ship) {
    ships_.push_back(ship);
    --left_[model.type_of(ship.berth)];
    model.for_each_shadow_cell(ship.berth,
                               [counts = shadows_.data(), bits = shadowed_.data()](unsigned cell) {
                                 ++counts[cell];
                                 bits[cell / 64] |= std::uint64_t{1} << cell % 64;
                               });
  }

  // The last ship takes the removed one's index.
  Ship remove(const PlacementModel& model, int index) {
    const Ship ship = ships_[index];
    ships_[index] = ships_.back();
    ships_.pop_back();
    ++left_[model.type_of(ship.berth)];
    model.for_each_shadow_cell(ship.berth,
                               [counts = shadows_.data(), bits = shadowed_.data()](unsigned cell) {
                                 bits[cell / 64] ^= std::uint64_t{--counts[cell] == 0} << cell % 64;
                               });
    return ship;
  }

 private:
  std::vector<Ship> ships_;
  std::vector<int> left_;
  // How many ships shadow each cell.
  std::vector<std::uint8_t> shadows_;
  std::vector<std::uint64_t> shadowed_;
};

}  // namespace seabattle::smc
