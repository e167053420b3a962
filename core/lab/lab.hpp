// The engine's answers as scenes, for the page's Lab. Bad input throws InputError.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/big_count.hpp"
#include "base/progress.hpp"
#include "grid/position.hpp"
#include "scene/edit.hpp"
#include "scene/scene.hpp"
#include "text/error.hpp"

namespace seabattle::lab {

enum class Mode : std::uint8_t { kCount, kValidate, kHardest, kDeal };

// What a tap paints on the board of marks.
enum class Brush : std::uint8_t { kMiss, kHit, kSunk };

struct Boards {
  // Misses, hits and sunk ships, for kCount and kDeal.
  std::string marks;
  // A fleet, for kValidate.
  std::string drawing;
  // An order of shots, for kHardest.
  std::string order;
};

struct Setup {
  Mode mode = Mode::kCount;
  Boards boards;
  std::string fleet;
  std::string touching;
  bool any_number = false;
  std::uint64_t seed = 0;

  // The board of the mode.
  [[nodiscard]] std::string& board();
  [[nodiscard]] const std::string& board() const;
};

struct FleetEntry {
  // As written in a fleet's text.
  std::string name;
  Board picture;
  int ships = 0;
  int afloat = 0;
};

// All that is quick to find, to show while the analysis runs.
struct View {
  // After an edit, which changes only the mode's own board.
  std::optional<Boards> boards;
  // After a tap.
  std::optional<Stroke> stroke;
  // The board alone, or why it cannot be read.
  std::optional<Scene> scene;
  std::optional<Remark> error;
  // What the reader had to assume about the board.
  std::vector<Remark> notes;
  std::optional<std::vector<FleetEntry>> fleet;
  std::optional<Remark> fleet_error;
};

struct Analysis {
  Scene scene;
  // The answer as text, to copy.
  std::string output;
  // For each cell, what to say when it is pointed at.
  std::vector<Message> captions;
  // No placement fits, or the drawing is not valid.
  bool is_negative = false;
};

// Applies the edit first, if any. Throws only if that is refused.
View view(Setup setup, std::optional<Edit> edit = std::nullopt, Brush brush = Brush::kMiss);
Analysis analyse(const Setup& setup, const Progress& progress);

// Largest ships first, all afloat.
std::vector<FleetEntry> describe_fleet(std::string fleet);

}  // namespace seabattle::lab
