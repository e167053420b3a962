#include "engine/sampling/fleet_sampler.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include "engine/sampling/coins.hpp"

namespace seabattle::sampling {
namespace {

constexpr int kTuningRounds = 24;
// Later rounds take more samples, as they make finer changes.
constexpr int kSamplesPerRound = 2;
// A forecast tries this many berths for each ship, and goes on with one that fits.
constexpr int kForecastDraws = 12;

// For tuning, and as much again for the forecast.
constexpr std::int64_t kWholeBoardWork = 20'000'000;
constexpr std::int64_t kCornerWork = 120'000'000;
// A sample this fast is not worth another forecast.
constexpr double kLowWork = 1e7;

}  // namespace

FleetSampler::FleetSampler(const BerthTable& table, std::vector<HitCluster> clusters, int halvings)
    : table_(table), boltzmann_(table, std::move(clusters), halvings), board_(table) {
  const PlacementModel& model = table.model();
  for (ShipTypeId id{}; id < model.type_count(); ++id) {
    Type& type = types_.emplace_back();
    type.ships = model.fleet()[id].ships;
    for (BerthId berth = model.first_berth(id); berth < model.first_berth(id + 1); ++berth) {
      if (table.hits_under(berth) == 0 &&
          boltzmann_.corner().contains(table.cell_at(table.anchor_of(berth)))) {
        type.corner_berths.push_back(berth);
      }
    }
    weights_.push_back(round_weight(static_cast<double>(type.ships) / model.berths_of(id)));
  }
  boltzmann_.set_weights(weights_);
}

// Exact, as the weight has 24 significant bits and the count has at most 25.
double FleetSampler::corner_weight(int type) const {
  return weights_[type] * static_cast<double>(types_[type].corner_berths.size());
}

void FleetSampler::tune(Random& random, std::int64_t max_work) {
  max_work += boltzmann_.work();
  for (int round = 1; round <= kTuningRounds; ++round) {
    const int samples = kSamplesPerRound * round;
    std::vector<int> drawn(types_.size());
    for (int sample = 0; sample < samples; ++sample) {
      if (!boltzmann_.sample(random, max_work)) return;
      for (const BerthId berth : boltzmann_.ships()) ++drawn[table_.type_of(berth)];
    }
    for (int type = 0; type < std::ssize(types_); ++type) {
      // The corner's likeliest number of ships is about half a ship below its weight.
      const double weight = corner_weight(type);
      const double mean =
          static_cast<double>(drawn[type]) / samples + weight * weight / (weight + 0.5);
      const double ships = types_[type].ships;
      weights_[type] = round_weight(weights_[type] * ships / std::max(mean, ships / 2));
    }
    boltzmann_.set_weights(weights_);
  }
}

// Returns false if the Boltzmann sampler has drawn too many of a type.
bool FleetSampler::count_ships_left() {
  for (Type& type : types_) type.left = type.ships;
  return std::ranges::all_of(
      boltzmann_.ships(), [&](BerthId berth) { return --types_[table_.type_of(berth)].left >= 0; });
}

// A type with r ships left and the corner's weight w is accepted with the odds w^r / r!, divided
// by their maximum over r. Calls `visit(numerator, denominator)` for each factor of these odds, as
// long as it returns true. Each is at most 1.
template <class Visit>
bool FleetSampler::for_each_factor(Visit visit) const {
  for (int type = 0; type < std::ssize(types_); ++type) {
    const double weight = corner_weight(type);
    const int likeliest = static_cast<int>(std::min<double>(weight, types_[type].ships));
    for (int ships = types_[type].left; ships > likeliest; --ships) {
      if (!visit(weight, ships)) return false;
    }
    for (int ships = types_[type].left + 1; ships <= likeliest; ++ships) {
      if (!visit(ships, weight)) return false;
    }
  }
  return true;
}

void FleetSampler::start_corner() {
  ships_ = boltzmann_.ships();
  board_.clear();
  for (const BerthId berth : ships_) board_.push(berth);
}

// Not inlined: a browser optimises a wasm function only between calls.
[[gnu::noinline]] bool FleetSampler::try_fleet(Random& random) {
  boltzmann_.sample(random, std::numeric_limits<std::int64_t>::max());
  const auto flip = [&](double numerator, double denominator) {
    // Both are multiples of 2^-32.
    const auto tickets = [](double weight) { return static_cast<std::uint64_t>(weight * 0x1p32); };
    return uniform_below(tickets(denominator), random) < tickets(numerator);
  };
  if (!count_ships_left() || !for_each_factor(flip)) return false;

  start_corner();
  for (const Type& type : types_) {
    const int berths = static_cast<int>(type.corner_berths.size());
    for (int ship = 0; ship < type.left; ++ship) {
      const BerthId berth = type.corner_berths[uniform_below(berths, random)];
      if (!board_.fits(berth)) return false;
      board_.push(berth);
      ships_.push_back(berth);
    }
  }
  return true;
}

std::vector<BerthId> FleetSampler::sample(Random& random) {
  while (!try_fleet(random)) continue;
  return ships_;
}

// Knuth's unbiased estimate of the odds that a trial gets through the corner, if it gets there with
// the given `odds`. Adds the trial's expected work to `trial_work`, and its own to `work`.
[[gnu::noinline]] double FleetSampler::estimate_corner(Random& random, double odds,
                                                       double& trial_work, std::int64_t& work) {
  start_corner();
  for (const Type& type : types_) {
    const int berths = static_cast<int>(type.corner_berths.size());
    for (int ship = 0; ship < type.left; ++ship) {
      int fitting = 0;
      BerthId chosen = type.corner_berths.front();
      for (int draw = 0; draw < kForecastDraws; ++draw) {
        const BerthId berth = type.corner_berths[uniform_below(berths, random)];
        if (!board_.fits(berth)) continue;
        chosen = berth;
        ++fitting;
      }
      work += kForecastDraws * table_.work_of(chosen) / 2;
      trial_work += odds * table_.work_of(chosen);
      odds = odds * fitting / kForecastDraws;
      if (odds == 0) return 0;
      board_.push(chosen);
    }
  }
  return odds;
}

FleetSampler::Forecast FleetSampler::forecast(Random& random, std::int64_t work) {
  const int overhead = 20 + 5 * static_cast<int>(types_.size());
  const std::int64_t start = boltzmann_.work();
  std::int64_t own_work = 0;
  double corner_work = 0;
  double sum = 0;
  double largest = 0;
  int trials = 0;
  for (; own_work < work && boltzmann_.sample(random, start + work - own_work); ++trials) {
    own_work += overhead;
    double odds = 1;
    const auto multiply = [&](double numerator, double denominator) {
      return (odds = odds * numerator / denominator) > 0;
    };
    if (!count_ships_left() || !for_each_factor(multiply)) continue;
    odds = estimate_corner(random, odds, corner_work, own_work);
    sum += odds;
    largest = std::max(largest, odds);
  }
  if (trials == 0) return {};
  // Without its largest term, so that one lucky trial cannot promise too much.
  return {(sum - largest) / trials,
          (static_cast<double>(boltzmann_.work() - start) + corner_work) / trials + overhead};
}

SamplingPlan plan_sampling(const BerthTable& table) {
  SamplingPlan best;
  const std::optional<std::vector<HitCluster>> clusters = HitCluster::find_all(table);
  if (!clusters) return best;
  if (std::ssize(*clusters) > table.model().ships()) throw impossible();

  Random random(0);
  const auto try_corner = [&](int halvings, std::int64_t work) {
    auto sampler = std::make_unique<FleetSampler>(table, *clusters, halvings);
    sampler->tune(random, work);
    const auto [odds, work_per_trial] = sampler->forecast(random, work);
    if (odds > 0 && work_per_trial < best.work_per_sample * odds) {
      best = {std::move(sampler), work_per_trial / odds};
    }
    return odds;
  };
  const double odds = try_corner(0, kWholeBoardWork);
  if (odds == 0 || best.work_per_sample < kLowWork) return best;

  // Halving the corner halves its expected clashes, which are about -ln(odds). It also makes each
  // type's number of ships right √2 times less often. The best trade is near this many clashes.
  const double best_clashes = 1 + table.model().type_count() / 2.0;
  int halvings = 1;
  while (-binary_exponent(odds) * std::numbers::ln2 > std::ldexp(best_clashes, halvings))
    ++halvings;
  try_corner(halvings, kCornerWork);
  return best;
}

}  // namespace seabattle::sampling
