#include "grid/validation.hpp"

#include <algorithm>

namespace seabattle {
namespace {

constexpr MessageTemplate kCornerContact{"corner-contact", "These two ships touch at a corner."};
constexpr MessageTemplate kWrongLine{
    "wrong-shape.line", "A straight ship of {size} {size|cell|cells} is not in the fleet."};
constexpr MessageTemplate kBent{"wrong-shape.bent",
                                "This ship is not straight, or two ships touch along a side."};
constexpr MessageTemplate kUnequalArms{
    "wrong-shape.arms", "This L has arms of {short} and {long}; they must be equal."};
constexpr MessageTemplate kWrongL{"wrong-shape.l", "An L of {size} cells is not in the fleet."};
constexpr MessageTemplate kOddShape{
    "wrong-shape",
    "These {size} cells make no ship of the fleet, or several ships touch "
    "along a side."};
constexpr MessageTemplate kExtraShip{
    "extra-ship",
    "One ship of {size} {size|cell|cells} too many: the fleet must "
    "have {expected}."};
constexpr MessageTemplate kExtraShape{
    "extra-ship.shape",
    "One ship of {size} cells too many: the fleet must have {expected} of this shape."};
constexpr MessageTemplate kMissingShips{
    "missing-ship",
    "{missing} {missing|ship|ships} of {size} {size|cell|cells} "
    "{missing|is|are} missing."};
constexpr MessageTemplate kMissingShapes{
    "missing-ship.shape",
    "{missing} {missing|ship|ships} of {size} cells {missing|is|are} missing, of this shape: "
    "{shape}"};

// True for a straight ship, unless the fleet has another shape of as many cells.
bool is_known_by_size(const Shape& shape, const Fleet& fleet) {
  const auto has_its_size = [&](const ShipType& type) { return type.shape.size() == shape.size(); };
  return is_line(shape.outlines().front()) && std::ranges::count_if(fleet, has_its_size) == 1;
}

Message describe_extra(const ShipType& type, const Fleet& fleet) {
  const MessageTemplate& extra = is_known_by_size(type.shape, fleet) ? kExtraShip : kExtraShape;
  return extra(type.shape.size(), type.ships);
}

// A missing ship has no cells on the field to show its shape, so the message draws it.
Message describe_missing(const Shape& shape, int missing, const Fleet& fleet) {
  constexpr int kMaxCellsDrawn = 400;
  const bool is_drawn = !is_known_by_size(shape, fleet) &&
                        bounding_size(shape.outlines().front()).area() <= kMaxCellsDrawn;
  return is_drawn ? kMissingShapes(missing, shape.size(), write_drawing(shape))
                  : kMissingShips(missing, shape.size());
}

// Why the ship on `cells` is of no shape in `fleet`.
Message describe_misfit(std::span<const Cell> cells, const Fleet& fleet) {
  if (is_line(cells)) return kWrongLine(cells.size());

  bool has_bent_ships = false;
  bool has_unequal_arms = false;
  for (const ShipType& type : fleet) {
    const Outline& outline = type.shape.outlines().front();
    const auto arms = arms_of_l(outline);
    has_bent_ships |= !is_line(outline);
    has_unequal_arms |= !is_line(outline) && (!arms || arms->rows != arms->columns);
  }
  if (!has_bent_ships) return kBent();

  const auto arms = arms_of_l(cells);
  if (!arms || has_unequal_arms) return kOddShape(cells.size());
  if (arms->rows == arms->columns) return kWrongL(cells.size());
  return kUnequalArms(std::min(arms->rows, arms->columns), std::max(arms->rows, arms->columns));
}

class Validator {
 public:
  Validator(const Field& field, const FleetRules& rules, std::size_t max_faults)
      : rules_(rules), max_faults_(max_faults), validation_{Ships(field), {}, {}} {}

  Validation run() && {
    const std::vector<int> found = assign_ship_types();
    if (can_stop_early()) return std::move(validation_);
    if (rules_.touching == Touching::kNone) find_corner_contacts();
    if (!rules_.any_number) find_missing(found);
    return std::move(validation_);
  }

 private:
  [[nodiscard]] bool can_stop_early() const { return max_faults_ == 0 && !validation_.valid(); }

  // The message is made on demand: a large field may have millions of faults.
  template <class Describe>
  void report(Fault::Kind kind, std::span<const Cell> cells, Describe describe) {
    if (validation_.fault_count++ < max_faults_) {
      validation_.faults.push_back({kind, describe(), {cells.begin(), cells.end()}});
    }
  }

  // Returns how many ships each ship type got.
  std::vector<int> assign_ship_types() {
    const Fleet& fleet = rules_.fleet;
    std::vector<int> found(fleet.size());
    validation_.misfits.resize(validation_.ships.count());
    for (int ship = 0; ship < validation_.ships.count() && !can_stop_early(); ++ship) {
      const auto cells = validation_.ships.cells(ship);
      const auto type = std::ranges::find_if(
          fleet, [&](const ShipType& candidate) { return candidate.shape.matches(cells); });
      if (type == fleet.end()) {
        validation_.misfits[ship] = true;
        report(Fault::Kind::kShape, cells, [&] { return describe_misfit(cells, fleet); });
      } else if (++found[type - fleet.begin()] > type->ships && !rules_.any_number) {
        validation_.misfits[ship] = true;
        report(Fault::Kind::kExtra, cells, [&] { return describe_extra(*type, fleet); });
      }
    }
    return found;
  }

  void find_corner_contacts() {
    const Ships& ships = validation_.ships;
    for_each_cell(ships.field_size(), [&](Cell cell) {
      const int ship = ships.at(cell);
      if (ship == Ships::kNone) return;
      // Look only downwards, to find each contact once.
      for (const Cell near : {cell + Cell{1, -1}, cell + Cell{1, 1}}) {
        const int other = ships.at(near);
        if (other != Ships::kNone && other != ship) {
          report(Fault::Kind::kContact, std::array{cell, near}, kCornerContact);
        }
      }
    });
  }

  void find_missing(const std::vector<int>& found) {
    for (std::size_t i = 0; i < found.size(); ++i) {
      const ShipType& type = rules_.fleet[i];
      if (const int missing = type.ships - found[i]; missing > 0) {
        report(Fault::Kind::kMissing, {},
               [&] { return describe_missing(type.shape, missing, rules_.fleet); });
      }
    }
  }

  const FleetRules& rules_;
  std::size_t max_faults_;
  Validation validation_;
};

}  // namespace

Validation validate_field(const Field& field, const FleetRules& rules, std::size_t max_faults) {
  return Validator(field, rules, max_faults).run();
}

}  // namespace seabattle
