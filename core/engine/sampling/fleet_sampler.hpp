// Exactly uniform placements with no count, by probabilistic divide and conquer (Arratia and
// DeSalvo). A Boltzmann sampler covers the hits and fills all of the board but a corner. The rest
// of the fleet is then thrown into the corner. docs/sampling.md has the proof.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "engine/sampling/boltzmann.hpp"

namespace seabattle::sampling {

class FleetSampler {
 public:
  // The arguments are BoltzmannSampler's. They and the weights decide only how fast sampling is.
  FleetSampler(const BerthTable& table, std::vector<HitCluster> clusters, int halvings);

  // Adjusts the weights until a trial has the fleet's numbers of ships on average, or until
  // `max_work` is spent.
  void tune(Random& random, std::int64_t max_work);

  struct Forecast {
    // That a trial succeeds. If they are above 0, a placement exists.
    double odds = 0;
    double work_per_trial = 1;
  };
  // Takes about `work`.
  Forecast forecast(Random& random, std::int64_t work);

  // Never gives up, which could bias it, so a placement must exist.
  std::vector<BerthId> sample(Random& random);

 private:
  struct Type {
    int ships = 0;
    // Those anchored in the corner that cover no hit.
    std::vector<BerthId> corner_berths;
    // The ships that the Boltzmann sampler has left over.
    int left = 0;
  };

  [[nodiscard]] double corner_weight(int type) const;
  bool count_ships_left();
  template <class Visit>
  bool for_each_factor(Visit visit) const;
  void start_corner();
  bool try_fleet(Random& random);
  double estimate_corner(Random& random, double odds, double& trial_work, std::int64_t& work);

  const BerthTable& table_;
  BoltzmannSampler boltzmann_;
  std::vector<Type> types_;
  std::vector<double> weights_;
  StampedBoard board_;
  std::vector<BerthId> ships_;
};

struct SamplingPlan {
  // Null if no way was found.
  std::unique_ptr<FleetSampler> sampler;
  // In about nanoseconds.
  double work_per_sample = std::numeric_limits<double>::infinity();
};

// Tries the whole board and a corner, and returns the faster. It takes no seed, so that no seed
// decides whether a position is within reach. May throw `impossible`.
SamplingPlan plan_sampling(const BerthTable& table);

}  // namespace seabattle::sampling
