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

// A ship that a tap may have meant.
struct ShipChoice {
  // In reading order.
  std::vector<Cell> cells;
  bool is_straight = false;
  Board picture;
  // The board of marks if this ship is meant.
  std::string marks;
};

struct Question {
  Message message;
  std::vector<ShipChoice> choices;
};

// All that is quick to find, to show while the analysis runs.
struct View {
  // After an edit, which changes only the mode's own board.
  std::optional<Boards> boards;
  // After a tap.
  std::optional<Stroke> stroke;
  // After a tap that may mean several ships. The board is then unchanged.
  std::optional<Question> question;
  // After a random fleet that is not exactly uniform.
  std::optional<Message> caveat;
  // The board alone, or why it cannot be read.
  std::optional<Scene> scene;
  std::optional<Remark> error;
  // What the reader had to assume about the board.
  std::vector<Remark> notes;
  std::optional<std::vector<FleetEntry>> fleet;
  std::optional<Remark> fleet_error;
};

// What the earlier rounds of Count have learnt of a position. The page only hands it back.
struct Refinement {
  int round = 0;
  // Whether the exact heat map has been refused for its size.
  bool is_too_large = false;
  // The exact count, or empty.
  std::string total = {};
  // The forecast for an exact job that is too slow to start unasked, or 0.
  double exact_seconds = 0;
  // The effort of the last estimate that found a placement, or 0.
  double found_effort = 0;
  // Its standard errors, as a multiple of the least that the lab shows.
  double error_ratio = 0;
};

struct AnalysisOptions {
  Refinement refinement = {};
  // Gives the exact odds, or else the exact count, however long that takes.
  bool allow_slow = false;
};

struct EstimateStatus {
  // The count with its error, unless the scene's answer has it exactly.
  std::optional<Message> total = std::nullopt;
  // How far off the odds may be, or why a known count has none.
  std::optional<Message> note = std::nullopt;
  // No placement was found, so there are no odds and no output.
  std::optional<Remark> failure = std::nullopt;
  // The forecast for `allow_slow`, if no limit is known to prevent it.
  std::optional<double> exact_seconds = std::nullopt;
  // For a call that gives a better analysis. The last round has none.
  std::optional<Refinement> next = std::nullopt;
};

struct Analysis {
  Scene scene;
  // The answer as text, to copy.
  std::string output = {};
  // For each cell, what to say when it is pointed at.
  std::vector<Message> captions = {};
  // No placement fits, or the drawing is not valid.
  bool is_negative = false;
  // In kCount: the position is possible, and no ship is afloat.
  bool is_fleet_sunk = false;
  // Present if the odds are not exact.
  std::optional<EstimateStatus> estimate = std::nullopt;
};

// Applies the edit first, if any. Throws only if that is refused.
View view(Setup setup, std::optional<Edit> edit = std::nullopt, Brush brush = Brush::kMiss);
Analysis analyse(const Setup& setup, const Progress& progress, const AnalysisOptions& options = {});

// Largest ships first, all afloat.
std::vector<FleetEntry> describe_fleet(std::string fleet);

}  // namespace seabattle::lab
