// After each stage, the weighted particles stand for partial placements in proportion to
//
//     (the product of their berths' weights) × Π mass^left / left!  over the types,
//
// where the second factor guesses what the ships left can add. For whole placements this is
// constant.
#include "engine/estimate/particle_filter.hpp"

#include <algorithm>

namespace seabattle::smc {
namespace {

// The particles of a run should stay in the processor's cache, unless they would be too few.
constexpr std::int64_t kRunBytes = 4 << 20;
constexpr std::int64_t kFewParticles = 64;
// Keeps a mass above 0, so that it can divide.
constexpr double kLeastMass = 1e-9;
// The moves after a resampling, for each stage since the last one.
constexpr int kMovesPerStage = 4;

double power(double base, int exponent) {
  double result = 1;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 == 1) result *= base;
  }
  return result;
}

}  // namespace

ParticleFilter::ParticleFilter(const PlacementModel& model, Budget budget, Random& random)
    : model_(model),
      random_(random),
      budget_(budget),
      berth_weights_(model, budget_),
      free_berths_(model, budget_),
      mass_changes_(model.required_cells().size()),
      initial_total_(berth_weights_.inverse_product) {
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    free_mass_.push_back(kLeastMass +
                         berth_weights_.free_weight[type] * berth_weights_.free_berths[type]);
  }
  std::vector<double> mass = free_mass_;
  for (auto place = std::ssize(mass_changes_) - 1; place >= 0; --place) {
    std::vector<MassChange>& changes = mass_changes_[place];
    for (const auto& [berth, weight] : berth_weights_.required[place].berths) {
      const ShipTypeId type = model.type_of(berth);
      if (changes.empty() || changes.back().type != type) {
        budget_.charge(24);
        changes.push_back({type, 0, mass[type]});
      }
      changes.back().before = mass[type] += weight;
    }
  }
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    for (int ship = 1; ship <= model.fleet()[type].ships; ++ship)
      initial_total_ *= mass[type] / ship;
  }

  const std::int64_t bytes = Particle::bytes(model);
  budget_.charge(2 * bytes);
  max_particles_ = static_cast<int>(
      std::min(std::max(kRunBytes / bytes, kFewParticles), 1 + budget_.left() / 2 / bytes));
}

std::int64_t ParticleFilter::particle_cost() const {
  std::int64_t cost = Particle::bytes(model_) / 16;
  for (ShipTypeId type{}; type < model_.type_count(); ++type) {
    cost += model_.fleet()[type].ships * free_berths_.cost(type);
  }
  for (const RequiredCell& each : berth_weights_.required) cost += 20 + 4 * std::ssize(each.berths);
  return cost;
}

WideFloat ParticleFilter::run(int particles) {
  particles_.assign(particles, Particle(model_));
  weights_.assign(particles, 1);
  steps_ += particles * (Particle::bytes(model_) / 16) + 4 * model_.size().area();
  stages_since_resampling_ = 0;
  WideFloat total = initial_total_;

  // `extend` returns the factor for a particle's weight.
  const auto run_stage = [&](auto extend) {
    resample_if_uneven();
    for (int i = 0; i < particles; ++i) {
      if (weights_[i] > 0) weights_[i] *= extend(particles_[i]);
    }
    return normalize(total);
  };
  for (int place = 0; place < std::ssize(mass_changes_); ++place) {
    if (!run_stage([&](Particle& particle) { return cover_cell(particle, place); })) return total;
  }
  for (ShipTypeId type{}; type < model_.type_count(); ++type) {
    for (int left = model_.fleet()[type].ships; left > 0; --left) {
      const auto extend = [&](Particle& particle) {
        return particle.left(type) == left ? add_free_ship(particle, type) : 1;
      };
      if (!run_stage(extend)) return total;
    }
  }
  return total;
}

[[gnu::noinline]] double ParticleFilter::cover_cell(Particle& particle, int place) {
  const std::vector<MassChange>& changes = mass_changes_[place];
  double factor = 1;
  for (const auto& [type, before, after] : changes) {
    factor *= power(after / before, particle.left(type));
  }
  steps_ += 6 * std::ssize(changes);
  const RequiredCell& required = berth_weights_.required[place];
  if (particle.is_shadowed(required.cell)) return factor;

  const std::vector<WeightedBerth>& berths = required.berths;
  chances_.clear();
  double sum = 0;
  auto change = changes.begin();
  for (const auto& [berth, weight] : berths) {
    if (model_.type_of(berth) != change->type) ++change;
    bool fits = true;
    model_.for_each_cell_of(berth, [&](int cell) { fits &= !particle.is_shadowed(cell); });
    if (fits) sum += weight * particle.left(change->type) / change->after;
    chances_.push_back(sum);
    steps_ += 6 + model_.fleet()[change->type].shape.size();
  }
  if (sum == 0) return 0;
  // The point is above 0 and at most the sum, so a berth with no chance is never chosen.
  const auto chosen = std::ranges::lower_bound(chances_, random_fraction() * sum);
  const BerthId berth = berths[chosen - chances_.begin()].berth;
  particle.add(model_, {berth, Particle::kCoversRequired});
  steps_ += 40 + 2 * model_.shadow_size(berth);
  return factor * sum;
}

[[gnu::noinline]] double ParticleFilter::add_free_ship(Particle& particle, ShipTypeId type) {
  steps_ += free_berths_.cost(type);
  const int open = free_berths_.add_ship(particle, type, random_);
  return open * berth_weights_.free_weight[type] / free_mass_[type];
}

// Moves the weights' mean into `total`. Returns whether any particle is left.
[[gnu::noinline]] bool ParticleFilter::normalize(WideFloat& total) {
  ++stages_since_resampling_;
  steps_ += 6 * std::ssize(weights_);
  double mean = 0;
  for (const double weight : weights_) mean += weight;
  mean /= static_cast<double>(weights_.size());
  total *= mean;
  if (mean == 0) return false;
  for (double& weight : weights_) weight /= mean;
  return true;
}

double ParticleFilter::effective_particles() const {
  double squares = 0;
  for (const double weight : weights_) squares += weight * weight;
  const auto count = static_cast<double>(weights_.size());
  return count * count / squares;
}

// Systematic resampling: a particle gets as many copies as its weight, rounded up or down at
// random.
[[gnu::noinline]] void ParticleFilter::resample_if_uneven() {
  const int count = static_cast<int>(weights_.size());
  if (2 * effective_particles() >= count) return;

  std::vector<int> copies(count);
  double reach = 1 - random_fraction();
  int given = 0;
  int last_alive = 0;
  for (int i = 0; i < count; ++i) {
    if (weights_[i] > 0) last_alive = i;
    reach += weights_[i];
    copies[i] = std::min(static_cast<int>(reach), count) - given;
    given += copies[i];
  }
  // Rounding may leave the sum of the weights just short of their number.
  copies[last_alive] += count - given;

  int vacant = 0;
  for (int i = 0; i < count; ++i) {
    for (; copies[i] > 1; --copies[i]) {
      while (copies[vacant] > 0) ++vacant;
      particles_[vacant] = particles_[i];
      copies[vacant] = 1;
      steps_ += Particle::bytes(model_) / 16;
    }
  }
  for (Particle& particle : particles_) {
    move_ships(particle, kMovesPerStage * stages_since_resampling_);
  }
  weights_.assign(count, 1);
  stages_since_resampling_ = 0;
}

[[gnu::noinline]] void ParticleFilter::move_ships(Particle& particle, int moves) {
  const int ships = static_cast<int>(particle.ships().size());
  for (moves = std::min(moves, ships); moves > 0; --moves) {
    const int index = random_.below(ships);
    const auto [berth, chunk] = particle.ships()[index];
    steps_ += 10;
    if (chunk == Particle::kCoversRequired) continue;
    free_berths_.move_ship(particle, index, random_);
    steps_ += free_berths_.cost(model_.type_of(berth)) * 3 / 2;
  }
}

// Above 0 and at most 1.
double ParticleFilter::random_fraction() {
  return static_cast<double>((random_.next() >> 11) + 1) * 0x1p-53;
}

[[gnu::noinline]] void ParticleFilter::add_odds(std::vector<double>& odds) const {
  for (std::size_t i = 0; i < particles_.size(); ++i) {
    const double share = weights_[i] / static_cast<double>(weights_.size());
    for (const Particle::Ship& ship : particles_[i].ships()) {
      model_.for_each_cell_of(ship.berth, [&](int cell) { odds[cell] += share; });
    }
  }
}

}  // namespace seabattle::smc
