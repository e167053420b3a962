// The easy and medium deductions, and the broken rules that refute a supposition.
// docs/deductions.md lists them. Each deduction holds in every solution that fits what is known.
#pragma once

#include <cstdint>
#include <optional>

#include "puzzle/deduction/places.hpp"

namespace seabattle::puzzle {

// What a deduction or a conflict rests on. Each kind fills the parts that its sentence names.
struct Evidence {
  CellSet cells = {};
  std::optional<Line> line = std::nullopt;
  Cell cell = {};
  // Of a ship.
  int length = 0;
};

struct Deduction {
  // In the order in which they are tried.
  enum class Kind : std::uint8_t {
    kFullLine,
    kSingleClue,
    kEndClue,
    kMiddleClue,
    kCorners,
    kNeededCells,
    // Medium.
    kLongestShip,
    kGrowingShip,
    kOnlyPlaces,
    kNoShipFits,
    kSharedCorners,
    kCommonCells,
    kEveryExtension,
  };

  Kind kind;
  // Unknown cells; at least one in all.
  CellSet ships, water;
  Evidence evidence;
};

struct Conflict {
  enum class Kind : std::uint8_t {
    kOverSum,
    kUnderSum,
    kTouching,
    kWrongShape,
    // Of the fleet.
    kUnlistedShip,
    kExtraShip,
    kTooLong,
    kNoRoom,
    kNoShipFits,
  };

  Kind kind;
  Evidence evidence;
};

// Easy deductions and their conflicts use the sums, the clues and the rule against touching.
std::optional<Deduction> find_easy_deduction(const Knowledge& known);
std::optional<Conflict> find_easy_conflict(const Knowledge& known);

// These also use the fleet. There must be no easy conflict.
std::optional<Deduction> find_medium_deduction(const Knowledge& known, const Places& places);
std::optional<Conflict> find_fleet_conflict(const Knowledge& known, const Places& places);

}  // namespace seabattle::puzzle
