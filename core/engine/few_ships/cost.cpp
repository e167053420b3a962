#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/few_ships/few_ships.hpp"
#include "engine/few_ships/search_tree.hpp"

namespace seabattle::few_ships {
namespace {

// The recursion is as deep as there are ships.
constexpr int kMostShips = 200;
// Past this, three ships alone have more placements than 64 bits hold.
constexpr int kMostBerthsForThree = 2'000'000;
constexpr double kNodeCost = 60;
constexpr double kMostSetUpToProbe = 1e9;
constexpr int kProbes = 100;

// Roughly how many berths lie in the shadow of one.
double rivals_per_berth(const PlacementModel& model) {
  double covered_cells = 0;
  int largest_shadow = 0;
  for (int type = 0; type < model.type_count(); ++type) {
    const double size = model.fleet()[type].shape.size();
    covered_cells += size * model.berths_of(type);
    largest_shadow = std::max(largest_shadow, model.shadow_size(model.first_berth(type)));
  }
  return largest_shadow * covered_cells / model.size().area();
}

// Roughly what the tables of conflicts take, so that a refusal need not wait until they are full.
double table_bytes(const PlacementModel& model, double rivals) {
  constexpr double kPieceBytes = 24;
  if (model.ships() < 2) return 0;
  // A berth's rivals lie in a few rows, with a piece or so for each. The longer its ship, the more.
  const double rival_pieces = model.type_count() * std::sqrt(rivals) / 2 + 3;
  const double settled_pieces = model.ships() > 2 ? rivals * rivals / 640 / model.type_count() : 0;
  return kPieceBytes * model.berths() * (rival_pieces + settled_pieces);
}

// The cost below a node with no bare cell: a step for each choice of all but the last two ships.
double free_ships_cost(const PlacementModel& model, const SearchTree& tree, double step_cost) {
  double steps = 1;
  int to_choose = std::max(tree.ships_left() - 2, 1);
  for (int type = 0; type < model.type_count(); ++type) {
    for (int ship = 0; ship < tree.ships_left(type) && to_choose > 0; ++ship, --to_choose) {
      const auto open = static_cast<double>(count_bits(tree.open(type)));
      steps *= std::max(open - ship, 0.0) / (ship + 1);
    }
  }
  return steps * (tree.ships_left() > 2 ? step_cost : 1);
}

// Knuth's estimate of a tree's size: walk down at random, as if all siblings were like the one
// taken.
double probe(const PlacementModel& model, SearchTree& tree, double step_cost, Random& random) {
  double nodes = 1;
  double cost = 0;
  while (tree.bare_cells() > 0) {
    const std::span<const int> children = tree.children();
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
  constexpr double kNever = std::numeric_limits<double>::infinity();
  const int ships = model.ships();
  if (model.any_number() || ships > kMostShips) return kNever;
  if (ships > 2 && model.berths() > kMostBerthsForThree) return kNever;

  const double rivals = rivals_per_berth(model);
  if (table_bytes(model, rivals) > kMemoryBudget) return kNever;
  const double rivals_cost = ships > 1 ? rivals * model.berths() : 0;
  const double clashes_cost = ships > 2 ? rivals_cost * rivals / 16 : 0;
  const int probes = model.required_cells().empty() ? 1 : kProbes;
  if (probes > 1 && rivals_cost > kMostSetUpToProbe) return kNever;
  try {
    Conflicts conflicts(model, model.budget());
    SearchTree tree(model, conflicts);
    Random random(0);
    double cost = 0;
    for (int i = 0; i < probes; ++i) cost += probe(model, tree, 4 + rivals / 16, random);
    return rivals_cost + clashes_cost + cost / probes;
  } catch (const TooLarge&) {
    return kNever;
  }
}

}  // namespace
}  // namespace seabattle::few_ships

namespace seabattle {

double few_ships_cost(const PlacementModel& model) { return few_ships::estimate(model); }

}  // namespace seabattle
