#include "engine/estimate.hpp"

#include <algorithm>
#include <cmath>

#include "engine/estimate/particle_filter.hpp"
#include "engine/estimate/run_statistics.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kEstimateOverMemory{
    "too-large.estimate",
    "An estimate needs more than {limit} MB of memory. A smaller board or fewer shapes need less."};

// The steps of an effort of 1.
constexpr double kEstimateSteps = 1e9;
// However small the effort, as the errors come from the spread of the runs.
constexpr double kFewestRuns = 8;

// The sums, a run's odds, and the answer.
Budget budget_after_statistics(const PlacementModel& model) {
  Budget budget = model.budget();
  budget.charge((smc::RunStatistics::kBytesPerCell + 24) * model.size().area());
  return budget;
}

// Many small runs would waste the resampling, and a few large ones would leave the errors vague.
int particles_per_run(double samples, const smc::ParticleFilter& filter) {
  const double runs = std::clamp(std::sqrt(samples) / 2, 12.0, 80.0);
  return static_cast<int>(std::clamp<double>(samples / runs, 1, filter.max_particles()));
}

// Resampling can multiply a particle's cost by five, so a small trial run measures it.
double samples_within(double steps, smc::ParticleFilter& filter) {
  const double at_most = steps / static_cast<double>(filter.particle_cost());
  const int particles =
      std::min(static_cast<int>(std::clamp(at_most / 200, 4.0, 256.0)), filter.max_particles());
  filter.run(particles);
  return std::min(at_most, steps * particles / static_cast<double>(filter.steps()));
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

Estimate estimate_by_runs(const Position& position, const EstimateOptions& options,
                          const Progress& progress) {
  const PlacementModel model(position);
  if (model.is_infeasible()) throw impossible();
  Random random(options.seed);
  smc::ParticleFilter filter(model, budget_after_statistics(model), random);
  smc::RunStatistics statistics(model.size());

  const double steps = options.effort * kEstimateSteps;
  const double samples =
      options.samples ? static_cast<double>(*options.samples) : samples_within(steps, filter);
  const int particles = particles_per_run(samples, filter);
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
    done = options.samples ? static_cast<double>(runs * particles) / samples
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

}  // namespace

Estimate estimate(const Position& position, const EstimateOptions& options,
                  const Progress& progress) {
  try {
    return estimate_by_runs(position, options, progress);
  } catch (const TooLarge& error) {
    if (error.limit() == Limit::kListing) throw;
    throw InputError(kEstimateOverMemory(kMemoryBudget >> 20));
  }
}

bool estimate_avoids(const TooLarge& error, const Position& position) {
  if (error.limit() == Limit::kListing) return false;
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
