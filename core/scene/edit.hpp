#pragma once

#include <cstdint>
#include <functional>
#include <optional>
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
    // Paints or erases, depending on what the first of `cells` holds; see resolve_tap().
    kTap,
  };

  Kind kind = Kind::kClear;
  int part = 0;
  std::vector<Cell> cells = {};
  // What kPaint puts on them.
  char brush = kShip;
  // For kResize: the new size, and the new values of the problem's parameters, separated by spaces.
  Size size = {};
  std::string numbers = {};
  std::string preset = {};
  std::uint64_t seed = 0;
};

// What a tap and the drag that follows it do to their cells.
struct Stroke {
  // Nothing: they are erased.
  std::optional<char> brush = std::nullopt;
};

// Turns a kTap into the kPaint or kErase that `choose` gives for its first cell, and returns that
// stroke. Leaves any other edit as it is.
std::optional<Stroke> resolve_tap(Edit& edit, const std::function<Stroke(Cell)>& choose);

// A number in an input, which the page offers to change. `name` is the statement's letter for it.
struct Parameter {
  std::string_view name;
  Message label;
  std::int64_t* value = nullptr;
};

inline constexpr MessageTemplate kShipLength{"setting.length", "Length of a ship"};

// Sets each to its value in `numbers`, unless that is empty.
void set_parameters(std::span<const Parameter> parameters, const std::string& numbers);

// Paints, erases, resizes or clears. Cells off the field are ignored.
void edit_field(Field& field, const Edit& edit);

// Swaps two shots, or takes a preset or a random order.
void edit_shots(Grid<int>& order, const Edit& edit, Random& random);

}  // namespace seabattle
