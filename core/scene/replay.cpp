#include "scene/replay.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kShotAt{"shot-at", "It is shot in round {round}."};
constexpr MessageTemplate kMiss{"shot-miss", "Round {round}: a miss."};
constexpr MessageTemplate kHit{"shot-hit", "Round {round}: a hit."};
constexpr MessageTemplate kSunk{
    "shot-sunk",
    "Round {round}: a ship of {size} {size|cell|cells} sinks. Still afloat: "
    "{afloat}."};
constexpr MessageTemplate kLastSunk{"shot-last", "Round {round}: the last ship sinks."};

}  // namespace

std::vector<Mark> replay_shots(const Grid<int>& order, const Ships& ships) {
  std::vector<Cell> shots(order.size().area());
  for_each_cell(order.size(), [&](Cell cell) { shots[order[cell] - 1] = cell; });

  std::vector<Mark> steps;
  std::vector<int> hits(ships.count());
  for (int afloat = ships.count(), round = 1; afloat > 0; ++round) {
    const Cell cell = shots[round - 1];
    const int ship = ships.at(cell);
    if (ship == Ships::kNone) {
      steps.push_back({Mark::Kind::kMiss, {cell}, kMiss(round)});
    } else if (++hits[ship] < ships.size(ship)) {
      steps.push_back({Mark::Kind::kHit, {cell}, kHit(round)});
    } else {
      std::vector<Cell> sunk{cell};
      for (const Cell other : ships.cells(ship)) {
        if (other != cell) sunk.push_back(other);
      }
      --afloat;
      steps.push_back({Mark::Kind::kSunk, sunk,
                       afloat > 0 ? kSunk(round, ships.size(ship), afloat) : kLastSunk(round)});
    }
  }
  return steps;
}

Message describe_shot(int round) { return kShotAt(round); }

}  // namespace seabattle
