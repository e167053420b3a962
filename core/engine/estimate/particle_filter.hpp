// Sequential Monte Carlo. Many partial placements, the particles, grow side by side: first a ship
// over each required cell, then the free ships, largest first. A particle's weight corrects for the
// choices that it had. When the weights grow uneven, heavy particles replace light ones, and the
// copies move some ships apart (the resample-move method of Gilks and Berzuini).
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "engine/estimate/berth_weights.hpp"
#include "engine/estimate/free_berths.hpp"
#include "engine/estimate/particle.hpp"

namespace seabattle::smc {

class ParticleFilter {
 public:
  // The model must not be infeasible. Throws TooLarge.
  ParticleFilter(const PlacementModel& model, Budget budget, Random& random);

  // The most particles that a run may have.
  [[nodiscard]] int max_particles() const { return max_particles_; }
  // The steps that one particle takes if there is no resampling.
  [[nodiscard]] std::int64_t particle_cost() const;
  // The steps taken by all the runs so far.
  [[nodiscard]] std::int64_t steps() const { return steps_; }

  // One run, independent of the others. Returns an unbiased estimate of the number of placements,
  // which is 0 if no particle was completed.
  WideFloat run(int particles);

  // These two describe the last run, if it did not return 0.
  // Adds each particle's share of the total weight to the cells that it covers.
  void add_odds(std::vector<double>& odds) const;
  // The number of equally weighted particles that would be as good, by Kish's formula.
  [[nodiscard]] double effective_particles() const;

 private:
  // What covering one required cell does to a type's mass: the weight of its berths still ahead.
  struct MassChange {
    ShipTypeId type{};
    double before = 0;
    double after = 0;
  };

  double cover_cell(Particle& particle, int place);
  double add_free_ship(Particle& particle, ShipTypeId type);
  bool normalize(WideFloat& total);
  void resample_if_uneven();
  void move_ships(Particle& particle, int moves);
  double random_fraction();

  const PlacementModel& model_;
  Random& random_;
  Budget budget_;
  BerthWeights berth_weights_;
  FreeBerths free_berths_;
  int max_particles_ = 1;
  // For each required cell, in the order of the types.
  std::vector<std::vector<MassChange>> mass_changes_;
  std::vector<double> free_mass_;
  WideFloat initial_total_;

  std::vector<Particle> particles_;
  // Their mean is 1 between steps.
  std::vector<double> weights_;
  // Running sums of the chances in cover_cell().
  std::vector<double> chances_;
  int stages_since_resampling_ = 0;
  std::int64_t steps_ = 0;
};

}  // namespace seabattle::smc
