#include "engine/sunk_readings.hpp"

#include <algorithm>

namespace seabattle {
namespace {

constexpr int kMaxReadings = 32;
constexpr int kMaxReadingSteps = 10'000;

// Solves the subset-sum problem by backtracking.
class ReadingLister {
 public:
  explicit ReadingLister(const Fleet& fleet) : fleet_(fleet), sunk_(fleet.size()) {}

  // Chooses the sunk ships of each type from `type` on. Returns false past a limit.
  bool list(std::size_t type, int cells) {
    if (++steps_ > kMaxReadingSteps) return false;
    if (type == fleet_.size()) {
      if (cells == 0) add_reading();
      return readings_.size() <= kMaxReadings;
    }
    const int size = fleet_[type].shape.size();
    const int most = std::min(fleet_[type].ships, cells / size);
    // The last type has to take all that is left.
    const int fewest = type + 1 == fleet_.size() ? most : 0;
    for (sunk_[type] = fewest; sunk_[type] <= most; ++sunk_[type]) {
      if (!list(type + 1, cells - sunk_[type] * size)) return false;
    }
    return true;
  }

  std::vector<SunkReading> take() { return std::move(readings_); }

 private:
  void add_reading() {
    SunkReading reading;
    for (std::size_t type = 0; type < fleet_.size(); ++type) {
      const auto& [shape, ships] = fleet_[type];
      if (sunk_[type] > 0) reading.sunk.push_back({shape, sunk_[type]});
      if (sunk_[type] < ships) reading.afloat.push_back({shape, ships - sunk_[type]});
    }
    const auto later = std::ranges::find_if(readings_, [&](const SunkReading& other) {
      return long_ships(other.afloat) < long_ships(reading.afloat);
    });
    readings_.insert(later, std::move(reading));
  }

  const Fleet& fleet_;
  std::vector<int> sunk_;
  int steps_ = 0;
  std::vector<SunkReading> readings_;
};

}  // namespace

std::optional<std::vector<SunkReading>> sunk_readings(const PlacementModel& model,
                                                      const Field& board) {
  int cells = 0;
  for (const int cell : model.required_cells()) cells += board.values()[cell] == kShip ? 1 : 0;
  ReadingLister lister(model.fleet());
  if (!lister.list(0, cells)) return std::nullopt;
  return lister.take();
}

int long_ships(const Fleet& fleet) {
  int ships = 0;
  for (const ShipType& type : fleet) ships += type.shape.size() > 1 ? type.ships : 0;
  return ships;
}

}  // namespace seabattle
