// The engine's answers as scenes, for the page's Lab. Bad input throws InputError.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/big_count.hpp"
#include "base/progress.hpp"
#include "grid/position.hpp"
#include "scene/edit.hpp"
#include "scene/scene.hpp"

namespace seabattle::lab {

enum class Mode : std::uint8_t { kCount, kValidate, kHardest, kDeal };

struct Setup {
  Mode mode = Mode::kCount;
  // A drawing for kValidate, an order of shots for kHardest, and otherwise a position's board.
  std::string board;
  std::string fleet;
  std::string touching;
  bool any_number = false;
  std::uint64_t seed = 0;
};

struct Analysis {
  Scene scene;
  // The answer as text, to copy.
  std::string output;
  // For each cell, what to say when it is pointed at.
  std::vector<Message> captions;
};

// The board alone, which is quick, to show while the analysis is made.
Scene outline(const Setup& setup);
Analysis analyse(const Setup& setup, const Progress& progress);
// The board's text after the edit.
std::string edit(const Setup& setup, const Edit& change);

struct FleetEntry {
  // As a fleet's text would have it.
  std::string name;
  Board picture;
  int ships = 0;
  int afloat = 0;
};

// Largest ships first. With a board that cannot be read, all are afloat.
std::vector<FleetEntry> describe_fleet(const Setup& setup);

}  // namespace seabattle::lab
