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
double rivals_per_berth(const Puzzle& puzzle) {
  double covered_cells = 0;
  int largest_shadow = 0;
  for (int squadron = 0; squadron < puzzle.squadrons(); ++squadron) {
    const double size = puzzle.fleet()[squadron].shape.size();
    covered_cells += size * puzzle.berths_of(squadron);
    largest_shadow = std::max(largest_shadow, puzzle.shadow_size(puzzle.first_berth(squadron)));
  }
  return largest_shadow * covered_cells / puzzle.size().area();
}

// Roughly what the tables of conflicts take, so that a refusal need not wait until they are full.
double table_bytes(const Puzzle& puzzle, double rivals) {
  constexpr double kPieceBytes = 24;
  if (puzzle.ships() < 2) return 0;
  // A berth's rivals lie in a few rows, with a piece or so for each. The longer its ship, the more.
  const double rival_pieces = puzzle.squadrons() * std::sqrt(rivals) / 2 + 3;
  const double settled_pieces = puzzle.ships() > 2 ? rivals * rivals / 640 / puzzle.squadrons() : 0;
  return kPieceBytes * puzzle.berths() * (rival_pieces + settled_pieces);
}

// The cost below a node with no bare cell: a step for each choice of all but the last two ships.
double free_ships_cost(const Puzzle& puzzle, const SearchTree& tree, double step_cost) {
  double steps = 1;
  int to_choose = std::max(tree.ships_left() - 2, 1);
  for (int squadron = 0; squadron < puzzle.squadrons(); ++squadron) {
    for (int ship = 0; ship < tree.ships_left(squadron) && to_choose > 0; ++ship, --to_choose) {
      const auto open = static_cast<double>(count_bits(tree.open(squadron)));
      steps *= std::max(open - ship, 0.0) / (ship + 1);
    }
  }
  return steps * (tree.ships_left() > 2 ? step_cost : 1);
}

// Knuth's estimate of a tree's size: walk down at random, as if all siblings were like the one
// taken.
double probe(const Puzzle& puzzle, SearchTree& tree, double step_cost, Random& random) {
  double nodes = 1;
  double cost = 0;
  while (tree.bare_cells() > 0) {
    const std::span<const int> children = tree.children();
    nodes *= static_cast<double>(children.size());
    if (children.empty()) break;
    cost += nodes * (tree.ships_left() > 1 ? kNodeCost : 5);
    tree.enter(children[random.below(static_cast<int>(children.size()))]);
  }
  if (nodes > 0) cost += nodes * free_ships_cost(puzzle, tree, step_cost);
  while (!tree.placed().empty()) tree.leave();
  return cost;
}

double estimate(const Puzzle& puzzle) {
  constexpr double kNever = std::numeric_limits<double>::infinity();
  const int ships = puzzle.ships();
  if (puzzle.any_number() || ships > kMostShips) return kNever;
  if (ships > 2 && puzzle.berths() > kMostBerthsForThree) return kNever;

  const double rivals = rivals_per_berth(puzzle);
  if (table_bytes(puzzle, rivals) > kMemoryBudget) return kNever;
  const double rivals_cost = ships > 1 ? rivals * puzzle.berths() : 0;
  const double clashes_cost = ships > 2 ? rivals_cost * rivals / 16 : 0;
  const int probes = puzzle.required_cells().empty() ? 1 : kProbes;
  if (probes > 1 && rivals_cost > kMostSetUpToProbe) return kNever;
  try {
    Conflicts conflicts(puzzle, puzzle.budget());
    SearchTree tree(puzzle, conflicts);
    Random random(0);
    double cost = 0;
    for (int i = 0; i < probes; ++i) cost += probe(puzzle, tree, 4 + rivals / 16, random);
    return rivals_cost + clashes_cost + cost / probes;
  } catch (const TooLarge&) {
    return kNever;
  }
}

}  // namespace
}  // namespace seabattle::few_ships

namespace seabattle {

double few_ships_cost(const Puzzle& puzzle) { return few_ships::estimate(puzzle); }

}  // namespace seabattle
