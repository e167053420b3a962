#include "grid/review.hpp"

#include <algorithm>

namespace seabattle {
namespace {

constexpr Phrase kCornerContact{"corner-contact", "These two ships touch at a corner."};
constexpr Phrase kWrongLine{"wrong-shape.line",
                            "A straight ship of {size} {size|cell|cells} is not in the fleet."};
constexpr Phrase kBent{"wrong-shape.bent",
                       "This ship is not straight, or two ships touch along a side."};
constexpr Phrase kUnequalArms{"wrong-shape.arms",
                              "This L has arms of {short} and {long}; they must be equal."};
constexpr Phrase kWrongL{"wrong-shape.l", "An L of {size} cells is not in the fleet."};
constexpr Phrase kOddShape{"wrong-shape",
                           "These {size} cells make no ship of the fleet, or several ships touch "
                           "along a side."};
constexpr Phrase kExtraShip{"extra-ship",
                            "One ship of {size} {size|cell|cells} too many: the fleet has "
                            "{expected}."};
constexpr Phrase kMissingShips{"missing-ship",
                               "{missing} {missing|ship|ships} of {size} {size|cell|cells} "
                               "{missing|is|are} missing."};

// Why the ship on `cells` is of no shape in `fleet`.
Message describe_misfit(std::span<const Cell> cells, const Fleet& fleet) {
  if (is_line(cells)) return kWrongLine(cells.size());

  bool has_bent_ships = false;
  bool has_unequal_arms = false;
  for (const Squadron& squadron : fleet) {
    const Outline& outline = squadron.shape.outlines().front();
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

class Reviewer {
 public:
  Reviewer(const Field& field, const FleetRules& rules, std::size_t max_faults)
      : rules_(rules), max_faults_(max_faults), review_{Ships(field), {}, {}} {}

  Review run() && {
    const std::vector<int> found = sort_into_squadrons();
    if (is_settled()) return std::move(review_);
    if (rules_.touching == Touching::kNone) find_corner_contacts();
    if (!rules_.any_number) find_missing(found);
    return std::move(review_);
  }

 private:
  [[nodiscard]] bool is_settled() const { return max_faults_ == 0 && !review_.valid(); }

  // The message is made on demand: a large field may have millions of faults.
  template <class Describe>
  void report(Fault::Kind kind, std::span<const Cell> cells, Describe describe) {
    if (review_.fault_count++ < max_faults_) {
      review_.faults.push_back({kind, describe(), {cells.begin(), cells.end()}});
    }
  }

  // Returns how many ships each squadron got.
  std::vector<int> sort_into_squadrons() {
    const Fleet& fleet = rules_.fleet;
    std::vector<int> found(fleet.size());
    review_.misfits.resize(review_.ships.count());
    for (int ship = 0; ship < review_.ships.count() && !is_settled(); ++ship) {
      const auto cells = review_.ships.cells(ship);
      const auto squadron = std::ranges::find_if(
          fleet, [&](const Squadron& candidate) { return candidate.shape.matches(cells); });
      if (squadron == fleet.end()) {
        review_.misfits[ship] = true;
        report(Fault::Kind::kShape, cells, [&] { return describe_misfit(cells, fleet); });
      } else if (++found[squadron - fleet.begin()] > squadron->ships && !rules_.any_number) {
        review_.misfits[ship] = true;
        report(Fault::Kind::kExtra, cells,
               [&] { return kExtraShip(cells.size(), squadron->ships); });
      }
    }
    return found;
  }

  void find_corner_contacts() {
    const Ships& ships = review_.ships;
    for_each_cell(ships.field_size(), [&](Cell cell) {
      const int ship = ships.at(cell);
      if (ship == Ships::kNone) return;
      // Looking only downwards meets each contact once.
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
      const Squadron& squadron = rules_.fleet[i];
      if (const int missing = squadron.ships - found[i]; missing > 0) {
        report(Fault::Kind::kMissing, {},
               [&] { return kMissingShips(missing, squadron.shape.size()); });
      }
    }
  }

  const FleetRules& rules_;
  std::size_t max_faults_;
  Review review_;
};

}  // namespace

Review review_fleet(const Field& field, const FleetRules& rules, std::size_t max_faults) {
  return Reviewer(field, rules, max_faults).run();
}

}  // namespace seabattle
