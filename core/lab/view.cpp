#include <utility>

#include "lab/boards.hpp"

namespace seabattle::lab {
namespace {

constexpr MessageTemplate kApproximateFleet{"lab.random-approximately",
                                            "This fleet is an approximate sample: the placements "
                                            "are almost, but not exactly, equally likely."};

constexpr char cell_of(Brush brush) {
  switch (brush) {
    case Brush::kMiss: return kMissed;
    case Brush::kHit: return kWounded;
    case Brush::kSunk: break;
  }
  return kShip;
}

// A tap erases a cell that has the brush already. A drawing has only ships.
Stroke tap(const Setup& setup, Brush brush, Cell cell) {
  const char painted = setup.mode == Mode::kValidate ? kShip : cell_of(brush);
  return read_field(setup).at_or(cell, kWater) == painted ? Stroke{} : Stroke{painted};
}

}  // namespace

View view(Setup setup, std::optional<Edit> edit, Brush brush) {
  View result;
  if (edit) {
    if (setup.mode != Mode::kHardest) {
      result.stroke = resolve_tap(*edit, [&](Cell cell) { return tap(setup, brush, cell); });
    }
    EditedBoard edited = edit_board(setup, *edit);
    setup.board() = std::move(edited.text);
    if (edited.is_approximate) result.caveat = kApproximateFleet();
    result.boards = setup.boards;
  }
  try {
    std::vector<Remark> notes;
    result.scene = outline(setup, &notes);
    result.notes = std::move(notes);
  } catch (const InputError& error) {
    result.error = error.remark();
  }
  try {
    result.fleet = describe_fleet(setup);
  } catch (const InputError& error) {
    result.fleet_error = error.remark();
  }
  return result;
}

}  // namespace seabattle::lab
