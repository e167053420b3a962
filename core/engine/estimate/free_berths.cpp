#include "engine/estimate/free_berths.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace seabattle::smc {
namespace {

constexpr int kChunksInScan = 32;

int first_cell_of(const PlacementModel& model, BerthId berth) {
  int first = model.size().area();
  model.for_each_cell_of(berth, [&](int cell) { first = std::min(first, cell); });
  return first;
}

// The free berths that have the same steps from their first cell to each of their cells.
struct Translates {
  std::vector<int> steps;
  std::vector<BerthId> berths;
};

std::vector<Translates> group_by_outline(const PlacementModel& model, ShipTypeId type) {
  std::vector<Translates> groups;
  std::vector<int> steps;
  for (BerthId berth = model.first_berth(type); berth < model.first_berth(type + 1); ++berth) {
    const int first = first_cell_of(model, berth);
    steps.clear();
    model.for_each_cell_of(berth, [&](int cell) {
      if (!model.is_required(cell)) steps.push_back(cell - first);
    });
    if (std::ssize(steps) < model.fleet()[type].shape.size()) continue;
    auto group = std::ranges::find(groups, steps, &Translates::steps);
    if (group == groups.end()) group = groups.insert(group, {steps, {}});
    group->berths.push_back(berth);
  }
  return groups;
}

int random_residue(int stride, Random& random) { return stride == 1 ? 0 : random.below(stride); }

}  // namespace

// The open berths in the chunks `first`, `first + stride` and so on.
struct FreeBerths::Scan {
  int first;
  int stride;
  int count;
  std::array<std::uint64_t, kChunksInScan> open;
};

FreeBerths::FreeBerths(const PlacementModel& model, Budget& budget) : model_(model) {
  budget.charge(std::int64_t{8} * model.berths());
  berths_.reserve(model.berths());
  for (ShipTypeId id{}; id < model.type_count(); ++id) {
    Type& type = types_.emplace_back();
    type.first_chunk = static_cast<int>(chunks_.size());
    for (const Translates& outline : group_by_outline(model, id)) {
      add_chunks(outline.berths, budget);
      steps_.insert(steps_.end(), outline.steps.begin(), outline.steps.end());
    }
    type.end_chunk = static_cast<int>(chunks_.size());
    const int chunks = type.end_chunk - type.first_chunk;
    type.stride = std::max((chunks + kChunksInScan - 1) / kChunksInScan, 1);
    type.cells = model.fleet()[id].shape.size();
    type.cost = 40 + 2 * model.shadow_size(model.first_berth(id)) +
                chunks / type.stride * (2 * type.cells + 5);
  }
}

void FreeBerths::add_chunks(const std::vector<BerthId>& berths, Budget& budget) {
  const int first_step = static_cast<int>(steps_.size());
  for (const BerthId berth : berths) {
    const int first = first_cell_of(model_, berth);
    if (berth == berths.front() || first - chunks_.back().cell >= 64) {
      budget.charge(24);
      chunks_.push_back({0, first, static_cast<int>(berths_.size()), first_step});
    }
    chunks_.back().offsets |= std::uint64_t{1} << (first - chunks_.back().cell);
    berths_.push_back(berth);
  }
}

FreeBerths::Scan FreeBerths::scan(const Particle& particle, const Type& type, int residue) const {
  Scan found;
  found.first = type.first_chunk + residue;
  found.stride = type.stride;
  found.count = 0;
  for (int index = found.first, i = 0; index < type.end_chunk; index += type.stride, ++i) {
    const Chunk& chunk = chunks_[index];
    std::uint64_t shadowed = 0;
    for (int step = 0; step < type.cells; ++step) {
      shadowed |= particle.shadowed_from(chunk.cell + steps_[chunk.first_step + step]);
    }
    found.open[i] = chunk.offsets & ~shadowed;
    found.count += std::popcount(found.open[i]);
  }
  return found;
}

Particle::Ship FreeBerths::pick(const Scan& scan, Random& random) const {
  int rank = random.below(scan.count);
  int i = 0;
  for (; rank >= std::popcount(scan.open[i]); ++i) rank -= std::popcount(scan.open[i]);
  std::uint64_t open = scan.open[i];
  for (; rank > 0; --rank) open &= open - 1;

  const int index = scan.first + i * scan.stride;
  const std::uint64_t earlier = chunks_[index].offsets & (open - 1) & ~open;
  return {berths_[chunks_[index].first_berth + std::popcount(earlier)], index};
}

int FreeBerths::add_ship(Particle& particle, ShipTypeId id, Random& random) const {
  const Type& type = types_[id];
  const Scan found = scan(particle, type, random_residue(type.stride, random));
  if (found.count > 0) particle.add(model_, pick(found, random));
  return found.count * type.stride;
}

void FreeBerths::move_ship(Particle& particle, int index, Random& random) const {
  const Particle::Ship ship = particle.remove(model_, index);
  const Type& type = types_[model_.type_of(ship.berth)];
  const int residue = random_residue(type.stride, random);
  const int own_residue = (ship.chunk - type.first_chunk) % type.stride;
  const Scan found = scan(particle, type, residue);
  // Metropolis–Hastings: a berth is proposed more often if its scan has few that are open.
  const bool is_accepted =
      residue == own_residue || random.below(scan(particle, type, own_residue).count) < found.count;
  particle.add(model_, is_accepted ? pick(found, random) : ship);
}

}  // namespace seabattle::smc
