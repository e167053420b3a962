// The free berths, which cover no required cell, arranged to be tested 64 at a time.
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "engine/estimate/particle.hpp"

namespace seabattle::smc {

class FreeBerths {
 public:
  FreeBerths(const PlacementModel& model, Budget& budget);

  // Adds a ship on a random open berth. Returns an unbiased estimate of the open berths, which is
  // exact on a small board. If that is 0, it adds nothing.
  int add_ship(Particle& particle, ShipTypeId type, Random& random) const;

  // Moves a ship from one free berth to another, in a way that keeps uniform placements uniform.
  void move_ship(Particle& particle, int index, Random& random) const;

  // The steps that either of those takes.
  [[nodiscard]] std::int64_t cost(ShipTypeId type) const { return types_[type].cost; }

 private:
  // Berths of one outline whose first cells are within 64 of `cell`.
  struct Chunk {
    std::uint64_t offsets = 0;
    int cell = 0;
    // Where its berths start in `berths_`, and its outline in `steps_`.
    int first_berth = 0;
    int first_step = 0;
  };

  struct Type {
    int first_chunk = 0;
    int end_chunk = 0;
    // A scan tests every `stride`-th chunk, so that its cost does not grow with the board.
    int stride = 1;
    int cells = 0;
    std::int64_t cost = 0;
  };

  struct Scan;

  void add_chunks(const std::vector<BerthId>& berths, Budget& budget);
  [[nodiscard]] Scan scan(const Particle& particle, const Type& type, int residue) const;
  [[nodiscard]] Particle::Ship pick(const Scan& scan, Random& random) const;

  const PlacementModel& model_;
  std::vector<Type> types_;
  std::vector<Chunk> chunks_;
  std::vector<BerthId> berths_;
  // From a berth's first cell to each of its cells.
  std::vector<int> steps_;
};

}  // namespace seabattle::smc
