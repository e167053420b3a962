#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "grid/grid.hpp"
#include "text/message.hpp"

namespace seabattle {

// A change made on the board. A problem ignores the kinds that make no sense for it.
struct Edit {
  enum class Kind : std::uint8_t {
    kPaint,
    kErase,
    kSwap,
    kResize,
    kClear,
    kRandom,
    kPreset,
    kAddPart,
    kRemovePart,
    // Adds a ship from one of `cells` to the other.
    kRectangle,
  };

  Kind kind = Kind::kClear;
  int part = 0;
  std::vector<Cell> cells;
  // What kPaint puts on them.
  char brush = kShip;
  // For kResize: the new size, and the new values of the problem's parameters, parted by spaces.
  Size size;
  std::string numbers;
  std::string preset;
  std::uint64_t seed = 0;
};

// A number in an input, which the page offers to change. `name` is the statement's letter for it.
struct Parameter {
  std::string_view name;
  Message label;
  std::int64_t* value = nullptr;
};

inline constexpr MessageTemplate kShipLength{"setting.length", "Length of a ship"};

// Sets each to its value in `numbers`, unless that is empty.
void set_parameters(std::span<const Parameter> parameters, const std::string& numbers);

// Paints, erases, resizes or clears. Cells off the field are passed over.
void edit_field(Field& field, const Edit& edit);

// Swaps two shots, or takes a preset or a random order.
void edit_shots(Grid<int>& order, const Edit& edit, Random& random);

}  // namespace seabattle
