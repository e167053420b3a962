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

// Slower than `follow`, as it checks the fleet after every step, but it stops at the first
// conflict.
std::optional<Refutation> refute(Knowledge known, Cell cell, bool is_ship, int max_steps) {
  known.settle(cell, is_ship);
  for (int steps = 0; steps <= max_steps; ++steps) {
    if (auto conflict = find_conflict(known))
      return Refutation{cell, is_ship, known, *conflict, steps};
    const std::optional<Deduction> next = find_deduction(known);
    if (!next) break;
    known.settle(next->ships, next->water);
  }
  return std::nullopt;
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
      if (auto found = refute(known, cell, is_ship, best ? best->steps - 1 : kAnySteps))
        best = found;
    }
  });
  return best;
}

}  // namespace seabattle::puzzle
