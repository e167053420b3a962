// Where ships may touch, one-cell ships need no search. Each placement of the other ships that
// covers the required cells leaves the same number of cells free, and any of those will do.
//
// A one-cell ship may also cover a required cell: a sunk one, or ModelOptions::must_cover. So the
// count is a sum, with one term for each number of ships that do.
#pragma once

#include <vector>

#include "base/big_count.hpp"
#include "engine/placement_model.hpp"

namespace seabattle {

struct OneCellTerm {
  // The argument for PlacementModel::with_one_cell_ships.
  int on_required = 0;
  // For each placement of that model, the ways to add the other one-cell ships,
  BigCount ways;
  // and those of them that cover any one free cell.
  BigCount ways_over_cell;
};

// Whether the closed form applies, and has few enough terms to save time.
bool has_one_cell_terms(const PlacementModel& model);

// The term with the most ships comes first. There is none if the ships cannot fit.
std::vector<OneCellTerm> one_cell_terms(const PlacementModel& model);

}  // namespace seabattle
