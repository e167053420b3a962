#include <utility>

#include "formats/field_text.hpp"
#include "formats/fleet_text.hpp"
#include "formats/position_text.hpp"
#include "lab/boards.hpp"
#include "lab/marking.hpp"
#include "lab/question.hpp"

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

// The board can be marked while the fleet's text is broken.
Fleet fleet_or_none(const Setup& setup) {
  try {
    return read_fleet(setup.fleet);
  } catch (const InputError&) {
    return {};
  }
}

// Changes the board of marks, or else says what must be asked first.
std::optional<Question> mark_replies(Setup& setup, std::span<const Cell> cells, Stroke stroke) {
  const Position position{read_field(setup), fleet_or_none(setup), read_touching(setup.touching)};
  const char mark = stroke.brush.value_or(kUnknown);
  const std::vector<Marking> markings = mark_cells(position, cells, mark);
  if (markings.size() > 1) return ask_which_ship(position.board, markings, mark);
  setup.board() = write_rows(markings.front().board, '#');
  return std::nullopt;
}

}  // namespace

View view(Setup setup, std::optional<Edit> edit, Brush brush) {
  View result;
  if (edit) {
    if (setup.mode != Mode::kHardest) {
      result.stroke = resolve_tap(*edit, [&](Cell cell) { return tap(setup, brush, cell); });
    }
    if (result.stroke && setup.mode == Mode::kCount) {
      result.question = mark_replies(setup, edit->cells, *result.stroke);
    } else {
      EditedBoard edited = edit_board(setup, *edit);
      setup.board() = std::move(edited.text);
      if (edited.is_approximate) result.caveat = kApproximateFleet();
    }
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
