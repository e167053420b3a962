#include "engine/estimate.hpp"

#include <algorithm>
#include <cmath>

#include "engine/estimate/particle_filter.hpp"
#include "engine/estimate/run_statistics.hpp"

namespace seabattle {
namespace {

// The steps of an effort of 1.
constexpr double kEstimateSteps = 1e9;
// Enough runs for their spread to give the errors, and the fewest that give any.
constexpr double kPlannedRuns = 96;
constexpr std::int64_t kFewestRuns = 8;

// The sums, a run's odds, and the answer.
Budget budget_after_statistics(const PlacementModel& model) {
  Budget budget = model.budget();
  budget.charge((smc::RunStatistics::kBytesPerCell + 24) * model.size().area());
  return budget;
}

// Many small runs would waste the resampling, and a few large ones would leave the errors vague.
int particles_per_run(double samples, int most) {
  const double particles = std::max(samples / kPlannedRuns, std::sqrt(samples) / 4);
  return static_cast<int>(std::clamp<double>(particles, 1, most));
}

void set_certain_cells(const Position& position, const PlacementModel& model, Estimate& result) {
  for_each_cell(model.size(), [&](Cell cell) {
    const int index = model.size().index_of(cell);
    const bool is_ship = position.board[cell] == kShip || model.is_required(index);
    if (!is_ship && model.is_usable(index)) return;
    result.odds[cell] = is_ship ? 1 : 0;
    result.errors[cell] = 0;
  });
}

}  // namespace

Estimate estimate(const Position& position, const EstimateOptions& options,
                  const Progress& progress) {
  const PlacementModel model(position);
  if (model.is_infeasible()) throw impossible();
  Random random(options.seed);
  smc::ParticleFilter filter(model, budget_after_statistics(model), random);
  smc::RunStatistics statistics(model.size());

  const double steps = options.effort * kEstimateSteps;
  const double planned_samples = options.samples
                                     ? static_cast<double>(*options.samples)
                                     : steps / static_cast<double>(filter.particle_cost());
  const int particles = particles_per_run(planned_samples, filter.max_particles());
  std::vector<double> odds;
  std::int64_t runs = 0;
  for (double done = 0; done < 1;) {
    const smc::WideFloat total = filter.run(particles);
    if (total.is_zero()) {
      statistics.add_failure();
    } else {
      odds.assign(model.size().area(), 0);
      filter.add_odds(odds);
      statistics.add(total, odds, filter.effective_particles());
    }
    ++runs;
    done = options.samples ? static_cast<double>(runs * particles) / planned_samples
                           : std::min(static_cast<double>(filter.steps()) / steps,
                                      static_cast<double>(runs) / kFewestRuns);
    if (progress) progress(std::min(done, 1.0));
  }
  if (!statistics.has_success()) throw not_found();

  Estimate result = statistics.summarize();
  result.samples = runs * particles;
  set_certain_cells(position, model, result);
  return result;
}

bool can_estimate(const Position& position) {
  try {
    const PlacementModel model(position);
    if (model.is_infeasible()) return true;
    Random random(0);
    const smc::ParticleFilter filter(model, budget_after_statistics(model), random);
    return true;
  } catch (const TooLarge&) {
    return false;
  }
}

}  // namespace seabattle
