// How the computer's levels do on the fleets of a submission. The games take half a minute, too
// long for a page, so `node scripts/gunner-levels.js` records them here and a test replays them.
#pragma once

#include <array>

#include "engine/next_shot.hpp"
#include "problems/gunner/fleets.hpp"

namespace seabattle::gunner {

struct LevelResult {
  Level level;
  // In each game. Its seed is its index.
  std::array<int, kGames> shots;
};

// clang-format off
inline constexpr std::array<LevelResult, kLevels.size()> kLevelResults{{
  {Level::kRandom, {
      63, 77, 76, 82, 82, 78, 72, 69, 69, 76, 73, 65, 84, 84, 81, 83, 72, 71, 81, 73,
      73, 79, 76, 77, 76, 75, 80, 77, 78, 70, 68, 83, 71, 73, 64, 78, 88, 80, 73, 76,
      72, 77, 71, 83, 84, 81, 74, 75, 69, 79, 72, 75, 72, 78, 67, 77, 79, 73, 78, 71,
      78, 76, 78, 80, 83, 76, 76, 67, 68, 60, 78, 75, 71, 78, 70, 74, 76, 79, 75, 80,
      73, 59, 88, 74, 73, 66, 70, 84, 86, 90, 79, 80, 73, 68, 82, 75, 75, 64, 62, 85,
  }},
  {Level::kHunter, {
      59, 58, 42, 60, 42, 56, 62, 66, 54, 51, 49, 58, 51, 69, 59, 62, 50, 58, 54, 51,
      59, 52, 70, 66, 66, 59, 62, 50, 47, 59, 66, 55, 61, 54, 58, 55, 54, 53, 61, 61,
      41, 60, 51, 62, 57, 62, 53, 56, 60, 54, 68, 66, 59, 63, 51, 64, 68, 47, 63, 66,
      49, 49, 50, 56, 66, 62, 60, 59, 58, 49, 62, 54, 53, 65, 67, 53, 53, 59, 51, 62,
      57, 55, 64, 61, 69, 44, 66, 69, 65, 60, 37, 55, 49, 60, 50, 69, 57, 48, 61, 56,
  }},
  {Level::kExact, {
      57, 65, 61, 59, 58, 53, 55, 65, 66, 57, 49, 51, 49, 49, 55, 60, 53, 53, 46, 50,
      63, 63, 57, 49, 43, 54, 43, 55, 63, 56, 55, 58, 53, 57, 59, 54, 61, 46, 58, 60,
      56, 68, 52, 50, 51, 59, 51, 59, 52, 51, 60, 64, 60, 59, 51, 57, 56, 50, 59, 52,
      53, 62, 60, 60, 64, 49, 65, 49, 45, 56, 52, 54, 60, 52, 53, 52, 55, 60, 52, 58,
      54, 57, 56, 54, 51, 62, 49, 61, 49, 51, 55, 46, 65, 61, 64, 51, 51, 52, 57, 59,
  }},
}};
// clang-format on

}  // namespace seabattle::gunner
