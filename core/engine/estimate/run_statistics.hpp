// Combines independent runs, and takes the errors from how much they differ. The particles of one
// run share ancestors, so their own spread would understate the errors.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/estimate/wide_float.hpp"
#include "grid/estimate.hpp"

namespace seabattle::smc {

class RunStatistics {
 public:
  static constexpr std::int64_t kBytesPerCell = 24;

  explicit RunStatistics(Size size) : size_(size), cells_(size.area()) {}

  // A run counts in proportion to its estimate of the total.
  void add(const WideFloat& total, const std::vector<double>& odds, double effective_particles);
  void add_failure() { ++runs_; }

  [[nodiscard]] bool has_success() const { return successes_ > 0; }
  // Every cell gets an error above 0. `samples` is left out.
  [[nodiscard]] Estimate summarize() const;

 private:
  // Sums over the runs, where w is a run's total in units of `unit_`, and p is its odds.
  struct CellSums {
    double wp = 0;
    double wwp = 0;
    double wwpp = 0;
  };

  void rescale(double factor);

  Size size_;
  std::int64_t runs_ = 0;
  std::int64_t successes_ = 0;
  // The largest total so far.
  WideFloat unit_;
  // Of w, w² and w³.
  double sum_ = 0;
  double squares_ = 0;
  double cubes_ = 0;
  // Of the squares of all the particles' weights.
  double particle_squares_ = 0;
  // The mean of the totals' decimal logarithms and their squared deviations, by Welford's method.
  double log_mean_ = 0;
  double log_deviations_ = 0;
  std::vector<CellSums> cells_;
};

}  // namespace seabattle::smc
