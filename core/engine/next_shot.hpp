// The computer's move in a game; docs/play.md explains the levels.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "grid/position.hpp"

namespace seabattle {

enum class Level : std::uint8_t { kRandom, kHunter, kExact };

// The weakest first.
inline constexpr std::array<Level, 3> kLevels{Level::kRandom, Level::kHunter, Level::kExact};

constexpr std::string_view name_of(Level level) {
  switch (level) {
    case Level::kRandom: return "random";
    case Level::kHunter: return "hunter";
    case Level::kExact: return "exact";
  }
  return {};
}

// Throws `bad-level`.
Level read_level(std::string_view name);

// An unknown cell to shoot at, the same for a seed everywhere. The seed breaks ties, so give each
// move of a game its own. Throws `game-over` if no ship is afloat, and `impossible` with a proof.
Cell next_shot(const Position& position, Level level, std::uint64_t seed);

}  // namespace seabattle
