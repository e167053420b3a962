#include "engine/one_cell_ships.hpp"

#include <algorithm>

namespace seabattle {
namespace {

// Each term is a count of its own.
constexpr int kMaxOneCellTerms = 16;

// Where the one-cell ships can lie.
struct OneCellBerths {
  int on_free_cells = 0;
  // On required cells that a larger ship can cover too.
  int optional = 0;
  // On required cells that none can.
  int forced = 0;
};

OneCellBerths one_cell_berths(const PlacementModel& model) {
  const PlacementModel others = model.with_one_cell_ships(0);
  OneCellBerths berths;
  for (BerthId berth{others.berths()}; berth < model.berths(); ++berth) {
    model.for_each_cell_of(berth, [&](int cell) {
      if (!model.is_required(cell)) {
        ++berths.on_free_cells;
      } else {
        ++(others.is_usable(cell) ? berths.optional : berths.forced);
      }
    });
  }
  return berths;
}

}  // namespace

bool has_one_cell_terms(const PlacementModel& model) {
  if (model.touching() != Touching::kAny || model.fleet().empty()) return false;
  const auto& [shape, ships] = model.fleet().back();
  return shape.size() == 1 &&
         (ships < kMaxOneCellTerms || one_cell_berths(model).optional < kMaxOneCellTerms);
}

std::vector<OneCellTerm> one_cell_terms(const PlacementModel& model) {
  const OneCellBerths berths = one_cell_berths(model);
  int fleet_cells = 0;
  for (const auto& [shape, ships] : model.fleet()) fleet_cells += ships * shape.size();
  // The cells that stay empty in every placement.
  const int empty =
      berths.on_free_cells + static_cast<int>(model.required_cells().size()) - fleet_cells;
  if (empty < 0) return {};

  std::vector<OneCellTerm> terms;
  const int ships = model.fleet().back().ships - berths.forced;
  for (int on_required = std::min(ships, berths.optional); on_required >= 0; --on_required) {
    const int others = ships - on_required;
    terms.push_back({on_required, BigCount::binomial(empty + others, others),
                     BigCount::binomial(empty + others - 1, others - 1)});
  }
  return terms;
}

}  // namespace seabattle
