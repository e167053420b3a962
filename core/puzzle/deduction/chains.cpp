#include "puzzle/deduction/chains.hpp"

#include <limits>

namespace seabattle::puzzle {
namespace {

constexpr int kAnySteps = std::numeric_limits<int>::max();

// With no suppositions.
Chain follow(Knowledge& known, Level level, int max_steps) {
  for (Chain chain;; ++chain.steps) {
    chain.conflict = find_easy_conflict(known);
    if (chain.conflict) return chain;
    std::optional<Deduction> next = find_easy_deduction(known);
    if (!next && level != Level::kEasy) {
      const Places places(known);
      chain.conflict = find_fleet_conflict(known, places);
      if (chain.conflict) return chain;
      next = find_medium_deduction(known, places);
      chain.medium_steps += next ? 1 : 0;
    }
    if (!next || chain.steps == max_steps) return chain;
    known.settle(next->ships, next->water);
  }
}

}  // namespace

std::optional<Deduction> find_deduction(const Knowledge& known) {
  if (auto found = find_easy_deduction(known)) return found;
  return find_medium_deduction(known, Places(known));
}

std::optional<Conflict> find_conflict(const Knowledge& known) {
  if (auto found = find_easy_conflict(known)) return found;
  return find_fleet_conflict(known, Places(known));
}

Chain deduce(Knowledge& known, Level level) {
  Chain chain = follow(known, level, kAnySteps);
  if (level != Level::kHard) return chain;
  const auto suppose = [&](Cell cell, bool is_ship) {
    if (chain.conflict || !known.unknown().contains(cell)) return;
    Knowledge outcome = known;
    outcome.settle(cell, is_ship);
    const Chain trial = follow(outcome, level, kMaxSupposedSteps);
    chain.steps += trial.steps + 1;
    if (!trial.conflict) return;
    known.settle(cell, !is_ship);
    const Chain rest = follow(known, level, kAnySteps);
    chain.steps += rest.steps;
    chain.conflict = rest.conflict;
  };
  for (CellSet before; known.unknown() != before;) {
    before = known.unknown();
    before.for_each([&](Cell cell) {
      suppose(cell, true);
      suppose(cell, false);
    });
  }
  return chain;
}

std::optional<Refutation> find_shortest_refutation(const Knowledge& known) {
  std::optional<Refutation> best;
  known.unknown().for_each([&](Cell cell) {
    for (const bool is_ship : {true, false}) {
      if (best && best->steps == 0) return;
      Knowledge outcome = known;
      outcome.settle(cell, is_ship);
      const Chain chain = follow(outcome, Level::kMedium, best ? best->steps - 1 : kAnySteps);
      if (chain.conflict) best = Refutation{cell, is_ship, outcome, *chain.conflict, chain.steps};
    }
  });
  return best;
}

}  // namespace seabattle::puzzle
