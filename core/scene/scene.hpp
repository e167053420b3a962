// An explanation as data. The board draws any scene, and knows no rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grid/grid.hpp"
#include "grid/puzzle.hpp"
#include "text/message.hpp"

namespace seabattle {

// wasm/types.ts repeats the numbers of Look and Link.
enum class Look : std::uint8_t {
  kWater,
  kPlace,
  kShip,
  kMisfit,
  kMissed,
  kHit,
  kHitShip,
  kSunk,
  // A ship of the answer, and not of the input.
  kNewShip,
  // Water that touches a ship, so that no other may lie there.
  kZone,
  // A cell that the answer shoots at.
  kTarget,
  // Past the end of the board.
  kLand,
};

// Bit i is set if the ship continues towards kSides[i]. This bit marks the cell with its label.
inline constexpr std::uint8_t kLinkLabel = 1U << kSides.size();

// A board too large to draw: its true size, and how many cells a square stands for each way.
struct OverviewScale {
  std::int64_t scale = 1;
  std::int64_t rows = 0;
  std::int64_t columns = 0;
};

// Flat arrays, row after row, as a board may have millions of cells. All but two may be empty.
struct Board {
  Size size;
  // True for a one-dimensional problem, whose cells have a single coordinate.
  bool is_strip = false;
  std::optional<OverviewScale> overview;
  std::vector<Look> looks;
  std::vector<std::uint8_t> links;
  // The size of the ship on each cell, clamped to 255.
  std::vector<std::uint8_t> sizes;
  // The round in which each cell is shot, or 0.
  std::vector<std::int32_t> numbers;
  // A number that the answer puts on each cell, or 0.
  std::vector<std::int32_t> labels;
  // From 0 to 1. With no labels, it is the chance of a ship on each unknown cell.
  std::vector<float> heat;

  // The clues on the cells, and the sums and the fleet beside them. The ships are then the answer.
  std::optional<Puzzle> puzzle;
  // Whether each sum is drawn less the ship cells in its line.
  bool shows_remainders = false;
};

// Cells to highlight, with a message about them.
struct Mark {
  enum class Kind : std::uint8_t {
    kFocus,
    kCause,
    kFault,
    kContact,
    kMiss,
    kHit,
    kSunk,
    kFound,
    kShip,
    // Undoes the last kShip step that still stands.
    kTakeBack
  };

  Kind kind;
  std::vector<Cell> cells;
  Message message;
  // Whether `cells` are just the top left and bottom right corners of a rectangle.
  bool is_box = false;
  // For a kShip step, the cells that no other ship may take while this one stands.
  std::vector<Cell> zone = {};
};

struct Circle {
  double x = 0;
  double y = 0;
  double radius = 0;
};

enum class Editor : std::uint8_t { kText, kCells, kNumbers, kRectangles };

// A number of the input that is not drawn. `name` is the statement's letter for it.
struct Setting {
  std::string_view name;
  Message label;
  std::int64_t value = 0;
};

struct Scene {
  Editor editor = Editor::kText;
  // The answer in a word or a number, and the sentences that explain it.
  std::string answer;
  std::vector<Message> summary;

  std::optional<Board> board;
  std::vector<Circle> circles;
  // Lines of arithmetic, each following from the one before.
  std::vector<std::string> working;

  std::vector<Mark> marks;
  // A replay or a trace, one mark a step. A step's first cell is where it happens.
  std::vector<Mark> steps;

  std::vector<Setting> settings;

  // For an input of several fields: whether each is good, and which one is shown.
  std::vector<std::uint8_t> parts;
  int part = 0;
};

}  // namespace seabattle
