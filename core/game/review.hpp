// What each shot of a game was worth; docs/play.md defines the measures.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "grid/hidden_fleet.hpp"
#include "scene/scene.hpp"

namespace seabattle::review {

// One side of a game. The functions below throw std::invalid_argument for an illegal shot.
struct ShotLog {
  Size size;
  Touching touching = Touching::kNone;
  Placement ships;
  std::vector<Cell> shots;
};

// A chance of a hit, from 0 to 1, and as it is shown.
struct Chance {
  double odds = 0;
  std::string percent = "0";
};

// What the shooter knows, with the odds of each cell as its heat.
struct ShotOdds {
  Board board;
  // The likeliest cells. None if the fleet is sunk, or the estimate found no placement.
  std::vector<Cell> best_cells = {};
  Chance best = {};
  bool is_estimate = false;
};

// After all the shots of the log.
ShotOdds shot_odds(const ShotLog& log);

struct ShotReview {
  ShotOdds before;
  Chance chance;
  Reply reply = Reply::kMiss;
  bool is_best = false;
};

// `shot` counts from 0.
ShotReview review_shot(const ShotLog& log, int shot);

// All the shots of the log, and all the ships.
Board final_board(const ShotLog& log);

struct ShotValue {
  double odds = 0;
  // 0 if the odds are not known. Such a shot is left out of the summary.
  double best_odds = 0;
  bool is_hit = false;
};

enum class Luck : std::uint8_t { kBad, kEven, kGood };

struct Summary {
  int hits = 0;
  // The hits that the shots would bring on average: the sum of their odds.
  double expected_hits = 0;
  // The mean odds of the shots, and of the likeliest cell at each turn.
  Chance mean = {};
  Chance best_mean = {};
  // The first of those two as a share of the second. It is 100 only if no shot gave anything up.
  int skill_percent = 100;
  Luck luck = Luck::kEven;
  // Up to three shots that gave up the most odds, the costliest first.
  std::vector<int> costliest;
};

Summary summarise(std::span<const ShotValue> shots);

}  // namespace seabattle::review
