#include "engine/frontier/seed_limits.hpp"

namespace seabattle::frontier {

SeedLimits::SeedLimits(const PlacementModel& model, std::int64_t allowance)
    : budget_(model.budget().at_most(allowance)) {
  budget_.charge(std::int64_t{12} * model.size().area() + std::int64_t{8} * model.berths());
}

void SeedLimits::check_graph(const GraphSize& size) {
  const std::int64_t node_bytes = 16 + 8 * size.key_words;
  const std::int64_t open_node_bytes = 64 + 8 * size.key_words;
  budget_.charge(std::int64_t{160} * (size.slots - charged_.slots) +
                 (40 + size.frontier_words) * (size.moves - charged_.moves) +
                 (node_bytes + open_node_bytes) * (size.nodes - charged_.nodes) +
                 8 * (size.edges - charged_.edges));
  budget_.refund(open_node_bytes * (size.nodes_done - charged_.nodes_done));
  charged_ = size;
  if (size.slots_done == 0) {
    half_of_budget_ = budget_.left() / 2;
  } else if (budget_.left() < half_of_budget_ && 3 * (size.slots_done - 1) < size.slots) {
    throw TooLarge();
  }
}

void SeedLimits::check_floating_count(std::int64_t counts, double bound_bits) const {
  check_exact_count(counts, budget_.left() < kMemoryBudget / 2 ? bound_bits : 0);
}

void SeedLimits::check_exact_count(std::int64_t counts, double bits) const {
  const std::int64_t number_bytes = bits < 64 ? 8 : 4 * (static_cast<std::int64_t>(bits / 32) + 1);
  if (counts * number_bytes > budget_.left()) throw TooLarge();
}

}  // namespace seabattle::frontier
