#include "engine/estimate/run_statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace seabattle::smc {
namespace {

// No odds between 0 and 1 can have a larger standard error.
constexpr double kLargestError = 0.5;
// A cell that no sample covered may well have been due this many samples.
constexpr double kUnseenSamples = 2;

}  // namespace

void RunStatistics::add(const WideFloat& total, const std::vector<double>& odds,
                        double effective_particles) {
  if (!has_success() || total / unit_ > 1) {
    rescale(unit_ / total);
    unit_ = total;
  }
  const double w = total / unit_;
  ++runs_;
  ++successes_;
  const double log_total = total.log10();
  const double deviation = log_total - log_mean_;
  log_mean_ += deviation / static_cast<double>(successes_);
  log_deviations_ += deviation * (log_total - log_mean_);
  sum_ += w;
  squares_ += w * w;
  cubes_ += w * w * w;
  particle_squares_ += w * w / effective_particles;
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    const double wp = w * odds[cell];
    cells_[cell].wp += wp;
    cells_[cell].wwp += w * wp;
    cells_[cell].wwpp += wp * wp;
  }
}

void RunStatistics::rescale(double factor) {
  sum_ *= factor;
  squares_ *= factor * factor;
  cubes_ *= factor * factor * factor;
  particle_squares_ *= factor * factor;
  for (CellSums& cell : cells_) {
    cell = {cell.wp * factor, cell.wwp * factor * factor, cell.wwpp * factor * factor};
  }
}

Estimate RunStatistics::summarize() const {
  // With the runs' shares s of the sum, these are Σs² and Σs³. Equal shares make Σs² one over the
  // number of runs, and a run that outweighs the rest makes it 1.
  const double s2 = squares_ / (sum_ * sum_);
  const double s3 = cubes_ / (sum_ * sum_ * sum_);
  // Student's t over the normal distribution at 95%, to first order in the degrees of freedom.
  const double widening = 1 + 1.25 / std::max(1 / s2 - 1, 0.25);
  // The runs lie closer to their own mean than to the truth. This is Bessel's correction for
  // unequal shares.
  const double correction = s2 / std::max(s2 - 2 * s3 + s2 * s2, 1e-12);

  std::vector<double> odds;
  std::vector<double> errors;
  double all_variance = 0;
  double one_sample_variance = 0;
  for (const auto& [wp, wwp, wwpp] : cells_) {
    const double p = std::min(wp / sum_, 1.0);
    const double spread = std::max(wwpp - 2 * p * wwp + p * p * squares_, 0.0) / (sum_ * sum_);
    odds.push_back(p);
    errors.push_back(spread * correction);
    all_variance += errors.back();
    one_sample_variance += p * (1 - p);
  }

  const auto runs = static_cast<double>(runs_);
  const double relative_variance = runs_ == 1 ? 1 : std::max(runs * s2 - 1, 0.0) / (runs - 1);
  // One over the number of independent samples that the runs are worth, by the gloomiest of three
  // signs: the particles' weights, the spread of the totals, and the spread of the odds.
  const double sample_share = std::max({particle_squares_ / (sum_ * sum_), relative_variance,
                                        all_variance / (one_sample_variance + 1e-6)});
  const double unseen = kUnseenSamples * sample_share;
  for (double& error : errors) {
    error = std::min(widening * std::sqrt(error + unseen * unseen), kLargestError);
  }

  WideFloat total = unit_;
  total *= sum_ / runs;
  // Totals that differ by orders of magnitude have a mean that is likely too low, and their
  // relative error cannot show by how much, as it never passes 1. The spread of their logarithms
  // can.
  const double log10_error =
      std::max(std::sqrt(relative_variance + sample_share * sample_share) / std::numbers::ln10,
               std::sqrt(s2 * std::max(log_deviations_, 0.0) / static_cast<double>(successes_)));
  return {{size_, std::move(odds)},
          {size_, std::move(errors)},
          std::max(total.log10(), 0.0),
          widening * log10_error};
}

}  // namespace seabattle::smc
