// A position reduced to a list of berths: the places where a single ship could lie.
//
// A placement picks as many berths of each type as the fleet has ships of it, so that none lies in
// another's shadow and every required cell is covered.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/budget.hpp"
#include "engine/ids.hpp"
#include "grid/position.hpp"

namespace seabattle {

struct ModelOptions {
  // An unknown cell that must be covered too.
  std::optional<Cell> must_cover = std::nullopt;
  // Allows any number of ships of each type.
  bool any_number = false;
};

class PlacementModel {
 public:
  // Throws TooLarge. O(cells × the fleet's outlines × their sizes).
  explicit PlacementModel(const Position& position, ModelOptions options = {});

  [[nodiscard]] Size size() const { return required_.size(); }
  // The ships left to place, largest first, without the sunk ships that have only one reading.
  [[nodiscard]] const Fleet& fleet() const { return fleet_; }
  [[nodiscard]] int type_count() const { return static_cast<int>(fleet_.size()); }
  [[nodiscard]] int ships() const;
  [[nodiscard]] Touching touching() const { return touching_; }
  [[nodiscard]] bool any_number() const { return any_number_; }
  // The memory that remains for the counting methods.
  [[nodiscard]] Budget budget() const { return budget_; }
  // True if a quick test proves that there is no placement.
  [[nodiscard]] bool is_infeasible() const { return infeasible_; }

  // A cell is its index in the board. A berth's shadow holds no required cell but its own.
  [[nodiscard]] const std::vector<int>& required_cells() const { return required_cells_; }
  [[nodiscard]] bool is_required(int cell) const { return required_.values()[cell] != 0; }
  // Whether some berth covers the cell.
  [[nodiscard]] bool is_usable(int cell) const { return usable_[cell]; }

  // Berths are numbered by ship type, and in reading order within a type.
  [[nodiscard]] int berths() const { return first_berth_.back(); }
  [[nodiscard]] BerthId first_berth(ShipTypeId type) const { return first_berth_[type]; }
  [[nodiscard]] int berths_of(ShipTypeId type) const {
    return first_berth_[type + 1] - first_berth_[type];
  }
  [[nodiscard]] ShipTypeId type_of(BerthId berth) const { return footprint_of(berth).type; }
  [[nodiscard]] int shadow_size(BerthId berth) const {
    return static_cast<int>(footprint_of(berth).shadow.size());
  }

  template <class Visit>
  void for_each_cell_of(BerthId berth, Visit visit) const {
    for (const int step : footprint_of(berth).index_steps) visit(berths_[berth].cell + step);
  }

  // The berth's own cells, and those that it keeps other ships from.
  template <class Visit>
  void for_each_shadow_cell(BerthId berth, Visit visit) const {
    const Cell first = size().cell_at(berths_[berth].cell);
    for (const Cell step : footprint_of(berth).shadow) {
      if (size().contains(first + step)) visit(size().index_of(first + step));
    }
  }

  // The same position, but with only these berths, which are in increasing order.
  [[nodiscard]] PlacementModel restricted_to(std::span<const BerthId> berths) const;

  // Includes the sunk ships that were removed from the fleet.
  [[nodiscard]] Placement to_placement(std::vector<BerthId> berths) const;

 private:
  // One rotation or reflection of a ship type.
  struct Footprint {
    ShipTypeId type{};
    Outline body;
    // The body first.
    std::vector<Cell> shadow;
    std::vector<int> index_steps;
  };

  struct Berth {
    int cell = 0;
    int footprint = 0;
  };

  [[nodiscard]] const Footprint& footprint_of(BerthId berth) const {
    return footprints_[berths_[berth].footprint];
  }
  [[nodiscard]] Footprint make_footprint(ShipTypeId type, const Outline& body) const;
  [[nodiscard]] bool fits(const Field& board, const Footprint& footprint, Cell first) const;
  bool remove_sunk_ships(const Position& position);
  void list_berths(const Field& board);
  [[nodiscard]] bool lacks_room() const;

  Fleet fleet_;
  Placement sunk_;
  Touching touching_;
  bool any_number_;
  Budget budget_;
  Grid<char> required_;
  std::vector<int> required_cells_;
  std::vector<bool> usable_;
  std::vector<Footprint> footprints_;
  std::vector<Berth> berths_;
  std::vector<BerthId> first_berth_{BerthId{0}};
  bool infeasible_ = false;
};

// For each cell, the berths that cover it, in the order of their numbers.
class Covers {
 public:
  Covers(const PlacementModel& model, Budget& budget);

  [[nodiscard]] std::span<const BerthId> of(int cell) const {
    return std::span(berths_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
  }

 private:
  std::vector<int> starts_;
  std::vector<BerthId> berths_;
};

}  // namespace seabattle
