#include "puzzle/deduction/chains.hpp"

namespace seabattle::puzzle {

std::optional<Deduction> find_deduction(const Knowledge& known) {
  if (auto found = find_easy_deduction(known)) return found;
  return find_medium_deduction(known, Places(known));
}

std::optional<Conflict> find_conflict(const Knowledge& known) {
  if (auto found = find_easy_conflict(known)) return found;
  return find_fleet_conflict(known, Places(known));
}

Chain deduce(Knowledge& known, Level level, int max_steps) {
  for (int steps = 0;; ++steps) {
    if (auto conflict = find_easy_conflict(known)) return {steps, conflict};
    std::optional<Deduction> next = find_easy_deduction(known);
    if (!next && level != Level::kEasy) {
      const Places places(known);
      if (auto conflict = find_fleet_conflict(known, places)) return {steps, conflict};
      next = find_medium_deduction(known, places);
    }
    if (!next || steps == max_steps) return {steps, std::nullopt};
    known.settle(next->ships, next->water - next->ships);
  }
}

std::optional<Refutation> find_shortest_refutation(const Knowledge& known) {
  std::optional<Refutation> best;
  known.unknown().for_each([&](Cell cell) {
    for (const bool is_ship : {true, false}) {
      if (best && best->steps == 0) return;
      Knowledge outcome = known;
      outcome.settle(cell, is_ship);
      const Chain chain = deduce(outcome, Level::kMedium, best ? best->steps - 1 : kAnySteps);
      if (chain.conflict) best = Refutation{cell, is_ship, outcome, *chain.conflict, chain.steps};
    }
  });
  return best;
}

int deduce_with_suppositions(Knowledge& known, int max_steps) {
  int steps = deduce(known, Level::kMedium).steps;
  for (CellSet before; known.unknown() != before;) {
    before = known.unknown();
    before.for_each([&](Cell cell) {
      for (const bool is_ship : {true, false}) {
        if (!known.unknown().contains(cell)) return;
        Knowledge outcome = known;
        outcome.settle(cell, is_ship);
        const Chain chain = deduce(outcome, Level::kMedium, max_steps);
        steps += chain.steps + 1;
        if (!chain.conflict) continue;
        known.settle(cell, !is_ship);
        steps += deduce(known, Level::kMedium).steps;
      }
    });
  }
  return steps;
}

}  // namespace seabattle::puzzle
