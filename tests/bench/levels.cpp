// Plays the levels of next_shot against Russian fleets, and prints a line of shots for each fleet.
//
//   levels_bench gunner        random, hunter and exact, on the fleets of a submission
//   levels_bench SEED GAMES    the same and then long_ships_first, on uniform fleets
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

#include "engine/engine.hpp"
#include "engine/methods.hpp"
#include "engine/self_play.hpp"
#include "engine/shots/targets.hpp"
#include "problems/gunner/fleets.hpp"

namespace {

using namespace seabattle;

// The best rival to `exact` that tuning found. While it searches for long ships, a ship counts by
// its length, and a cell loses by the ships expected beside it, whose sinking would clear it free.
Cell long_ships_first(const Position& position, std::uint64_t seed) {
  constexpr double kNeighbourPenalty = 1.5;
  // Sums of integers do not depend on their order, so symmetric cells tie.
  constexpr double kUnit = 0x1p40;
  if (position.fleet.front().shape.size() == 1 ||
      std::ranges::count(position.board.values(), kWounded) > 0) {
    return next_shot(position, Level::kExact, seed);
  }
  const PlacementModel model(position);
  const Size size = model.size();
  const BerthCounts counts = count_by_berth_exactly(model, {}, kNoTimeLimit);
  std::vector<double> lengths(size.area());
  std::vector<double> neighbours(size.area());
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    const double odds = std::ceil(kUnit * counts.uses[berth].share_of(counts.total));
    model.for_each_shadow_cell(berth, [&](int cell) { neighbours[cell] += odds; });
    model.for_each_cell_of(berth, [&](int cell) {
      neighbours[cell] -= odds;
      lengths[cell] += odds * model.fleet()[model.type_of(berth)].shape.size();
    });
  }
  Grid<double> scores(size);
  for (int cell = 0; cell < size.area(); ++cell) {
    scores[size.cell_at(cell)] = lengths[cell] / (kUnit + kNeighbourPenalty * neighbours[cell]);
  }
  return Random(seed).pick(shots::best_cells(position.board, scores));
}

// A game's seed is its number.
void print_games(const std::vector<HiddenFleet>& fleets, bool with_rival) {
  for (std::size_t game = 0; game < fleets.size(); ++game) {
    const auto print = [&](auto aim) {
      std::printf("%d ", test::shots_to_sink(fleets[game], Touching::kNone, game, aim));
    };
    for (const Level level : kLevels) print(test::aim_at(level));
    if (with_rival) print(long_ships_first);
    std::puts("");
    std::fflush(stdout);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  std::vector<HiddenFleet> fleets;
  if (words.size() == 2) {
    const Position empty{Field(gunner::kBoard, kUnknown), russian_fleet()};
    for (Placement& ships : sample_placements(empty, std::stoull(words[0]), std::stoi(words[1]))) {
      fleets.emplace_back(gunner::kBoard, std::move(ships));
    }
  } else if (words == std::vector<std::string>{"gunner"}) {
    for (const Field& field : gunner::submission_fleets()) {
      fleets.push_back(gunner::hide_fleet(field));
    }
  } else {
    std::fputs("Usage: levels_bench gunner | SEED GAMES\n", stderr);
    return 2;
  }
  print_games(fleets, words.size() == 2);
}
