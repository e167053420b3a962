#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/few_ships/few_ships.hpp"
#include "engine/few_ships/search_tree.hpp"

namespace seabattle::few_ships {
namespace {

// The recursion is as deep as there are ships.
constexpr int kMaxShips = 200;
// Past this, three ships alone have more placements than 64 bits hold.
constexpr int kMaxBerthsForThree = 2'000'000;
constexpr double kNodeCost = 60;
constexpr double kMaxSetUpCostToProbe = 1e9;
constexpr int kProbes = 100;

// Roughly how many berths lie in the shadow of one.
double conflicts_per_berth(const PlacementModel& model) {
  double covered_cells = 0;
  int largest_shadow = 0;
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    const double size = model.fleet()[type].shape.size();
    covered_cells += size * model.berths_of(type);
    largest_shadow = std::max(largest_shadow, model.shadow_size(model.first_berth(type)));
  }
  return largest_shadow * covered_cells / model.size().area();
}

// The approximate memory of the conflict tables, to fail early without building them.
double table_bytes(const PlacementModel& model, double per_berth) {
  constexpr double kPieceBytes = 24;
  if (model.ships() < 2) return 0;
  // A berth's conflicts lie in a few rows, with about one piece a row. Longer ships span more rows.
  const double conflict_pieces = model.type_count() * std::sqrt(per_berth) / 2 + 3;
  const double removed_clash_pieces =
      model.ships() > 2 ? per_berth * per_berth / 640 / model.type_count() : 0;
  return kPieceBytes * model.berths() * (conflict_pieces + removed_clash_pieces);
}

// The cost below a node with no uncovered cell: a step for each choice of all but the last two
// ships.
double free_ships_cost(const PlacementModel& model, const SearchTree& tree, double step_cost) {
  double steps = 1;
  int to_choose = std::max(tree.ships_left() - 2, 1);
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    for (int ship = 0; ship < tree.ships_left(type) && to_choose > 0; ++ship, --to_choose) {
      const auto open = static_cast<double>(count_bits(tree.open(type)));
      steps *= std::max(open - ship, 0.0) / (ship + 1);
    }
  }
  return steps * (tree.ships_left() > 2 ? step_cost : 1);
}

// Knuth's estimate of a tree's size: follow a random path, and assume that siblings are alike.
double probe(const PlacementModel& model, SearchTree& tree, double step_cost, Random& random) {
  double nodes = 1;
  double cost = 0;
  while (tree.uncovered_cells() > 0) {
    const std::span<const BerthId> children = tree.children();
    nodes *= static_cast<double>(children.size());
    if (children.empty()) break;
    cost += nodes * (tree.ships_left() > 1 ? kNodeCost : 5);
    tree.enter(children[random.below(static_cast<int>(children.size()))]);
  }
  if (nodes > 0) cost += nodes * free_ships_cost(model, tree, step_cost);
  while (!tree.placed().empty()) tree.leave();
  return cost;
}

double estimate(const PlacementModel& model) {
  constexpr double kInfinite = std::numeric_limits<double>::infinity();
  const int ships = model.ships();
  if (model.any_number() || ships > kMaxShips) return kInfinite;
  if (ships > 2 && model.berths() > kMaxBerthsForThree) return kInfinite;

  const double per_berth = conflicts_per_berth(model);
  if (table_bytes(model, per_berth) > kMemoryBudget) return kInfinite;
  const double conflicts_cost = ships > 1 ? per_berth * model.berths() : 0;
  const double clashes_cost = ships > 2 ? conflicts_cost * per_berth / 16 : 0;
  const int probes = model.required_cells().empty() ? 1 : kProbes;
  if (probes > 1 && conflicts_cost > kMaxSetUpCostToProbe) return kInfinite;
  try {
    Conflicts conflicts(model, model.budget());
    SearchTree tree(model, conflicts);
    Random random(0);
    double cost = 0;
    for (int i = 0; i < probes; ++i) cost += probe(model, tree, 4 + per_berth / 16, random);
    return conflicts_cost + clashes_cost + cost / probes;
  } catch (const TooLarge&) {
    return kInfinite;
  }
}

}  // namespace
}  // namespace seabattle::few_ships

namespace seabattle {

double few_ships_cost(const PlacementModel& model) { return few_ships::estimate(model); }

}  // namespace seabattle
