#include "engine/frontier/forecast.hpp"

#include <algorithm>
#include <limits>

namespace seabattle::frontier {
namespace {

// In nanoseconds.
constexpr double kEdgeCost = 40;
constexpr double kKeyWordCost = 8;
constexpr double kRowCost = 10;
constexpr double kWordCost = 0.8;
constexpr double kBigNumberCost = 3.5;
constexpr double kDigitCost = 0.7;
constexpr double kDigitProductCost = 0.3;

// The rest of the board may be nearly all known, so the graph is assumed to grow by no more.
constexpr double kMaxAssumedGrowth = 0.4;

}  // namespace

double seconds_to_build(const GraphSize& size) {
  return static_cast<double>(size.edges) * (kEdgeCost + kKeyWordCost * (size.key_words - 1)) / 1e9;
}

double seconds_to_sweep(const GraphSize& size, const RowLayout& layout, std::size_t number_bytes,
                        bool with_products) {
  const double digits = static_cast<double>(number_bytes) / sizeof(std::uint32_t);
  const double big_cost =
      kBigNumberCost + digits * (kDigitCost + (with_products ? digits * kDigitProductCost : 0));
  const double word_cost = with_products ? 2 * kWordCost : kWordCost;
  const double count_cost = number_bytes <= sizeof(std::uint64_t) ? word_cost : big_cost;
  const double rows_added = static_cast<double>(size.edges) *
                            static_cast<double>(layout.total_rows) /
                            static_cast<double>(size.nodes);
  return rows_added * (kRowCost + layout.width * count_cost) / 1e9;
}

MemoryForecast::MemoryForecast(const PlacementModel& model, std::int64_t bytes_left)
    : initial_bytes_(bytes_left) {
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    if (model.berths_of(type) == 0) continue;
    ample_slots_ +=
        std::int64_t{model.fleet()[type].ships} * model.shadow_size(model.first_berth(type));
  }
  if (!model.required_cells().empty() || model.any_number())
    ample_slots_ = std::numeric_limits<std::int64_t>::max();
}

bool MemoryForecast::is_hopeless(const GraphSize& size, std::int64_t bytes_left) const {
  const int slots_left = size.slots - size.slots_done;
  if (3 * size.slots_done < size.slots && bytes_left < initial_bytes_ / 2) return true;
  if (slots_left < ample_slots_) return false;

  const double growth = std::min(kMaxAssumedGrowth, static_cast<double>(slots_left) / size.slots);
  const double graph_bytes = growth * static_cast<double>(initial_bytes_ - bytes_left);
  // A sweep will hold counts for the nodes that are now open.
  const double counts_per_node =
      static_cast<double>(size.counts_done) / static_cast<double>(size.nodes_done);
  const double count_bytes =
      static_cast<double>(size.nodes - size.nodes_done) * counts_per_node * sizeof(double);
  return graph_bytes + count_bytes > static_cast<double>(bytes_left);
}

}  // namespace seabattle::frontier
