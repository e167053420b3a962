#include "lab/boards.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/engine.hpp"
#include "engine/sample.hpp"
#include "formats/field_text.hpp"
#include "formats/fleet_text.hpp"
#include "formats/order_text.hpp"
#include "formats/position_text.hpp"
#include "scene/drawing.hpp"

namespace seabattle::lab {
namespace {

constexpr MessageTemplate kTooLarge{"too-large.lab",
                                    "The lab takes boards of up to {limit} cells."};

constexpr int kMaxLabCells = 10'000;

void require_lab_size(Size size) {
  if (std::int64_t{std::max(size.rows, 1)} * std::max(size.columns, 1) > kMaxLabCells) {
    throw InputError(kTooLarge(kMaxLabCells));
  }
}

// The cells that stay are shot in the order that they were, and new ones after them, row by row.
Grid<int> resize_order(const Grid<int>& order, Size size) {
  std::vector<Cell> shots(order.size().area());
  for_each_cell(order.size(), [&](Cell cell) { shots[order[cell] - 1] = cell; });
  Grid<int> resized(Size{std::max(size.rows, 1), std::max(size.columns, 1)});
  for_each_cell(resized.size(), [&](Cell cell) {
    if (!order.size().contains(cell)) shots.push_back(cell);
  });
  int round = 0;
  for (const Cell cell : shots) {
    if (resized.size().contains(cell)) resized[cell] = ++round;
  }
  return resized;
}

Grid<int> edit_order(Grid<int> order, const Edit& change) {
  Random random(change.seed);
  if (change.kind == Edit::Kind::kResize) return resize_order(order, change.size);
  edit_shots(order, change, random);
  return order;
}

// Marks the open cells that a sunk ship keeps other ships from, as players do on paper.
void draw_cleared_water(Board& board, const Field& known, Touching touching) {
  for_each_cell(board.size, [&](Cell cell) {
    if (known[cell] == kUnknown && is_in_reach_of_ship(known, cell, touching)) {
      board.looks[board.size.index_of(cell)] = Look::kZone;
    }
  });
}

template <class AnyBoards>
auto& board_of(AnyBoards& boards, Mode mode) {
  if (mode == Mode::kValidate) return boards.drawing;
  return mode == Mode::kHardest ? boards.order : boards.marks;
}

}  // namespace

std::string& Setup::board() { return board_of(boards, mode); }

const std::string& Setup::board() const { return board_of(boards, mode); }

Field read_field(const Setup& setup, std::vector<Remark>* notes) {
  Field field = setup.mode == Mode::kValidate ? read_drawing(setup.board(), notes)
                                              : read_board(setup.board(), notes);
  require_lab_size(field.size());
  return field;
}

Grid<int> read_shots(const Setup& setup, std::vector<Remark>* notes) {
  Grid<int> order = read_order(setup.board(), notes);
  require_lab_size(order.size());
  return order;
}

Position position_on(Field board, const Setup& setup) {
  return {std::move(board), read_fleet(setup.fleet), read_touching(setup.touching)};
}

void draw_shots(Board& board, const Field& known) {
  for_each_cell(board.size, [&](Cell cell) {
    Look& look = board.looks[board.size.index_of(cell)];
    if (known[cell] == kMissed) look = Look::kMissed;
    if (known[cell] == kWounded) look = look == Look::kWater ? Look::kHit : Look::kHitShip;
    if (known[cell] == kShip) look = Look::kSunk;
  });
}

Scene outline(const Setup& setup, std::vector<Remark>* notes) {
  Scene scene;
  if (setup.mode == Mode::kHardest) {
    const Grid<int> order = read_shots(setup, notes);
    scene.editor = Editor::kNumbers;
    scene.board.emplace(draw_field(Field(order.size(), kWater))).numbers = order.values();
    return scene;
  }
  const Field field = read_field(setup, notes);
  scene.editor = Editor::kCells;
  Board& board = scene.board.emplace(draw_field(field));
  if (setup.mode != Mode::kValidate) draw_shots(board, field);
  if (setup.mode == Mode::kCount) draw_cleared_water(board, field, read_touching(setup.touching));
  return scene;
}

EditedBoard edit_board(const Setup& setup, const Edit& change) {
  if (change.kind == Edit::Kind::kResize) require_lab_size(change.size);
  if (setup.mode == Mode::kHardest) return {write_order(edit_order(read_shots(setup), change))};

  Field field = read_field(setup);
  bool is_approximate = false;
  if (change.kind == Edit::Kind::kRandom) {
    const Position empty = position_on(Field(field.size(), kUnknown), setup);
    const Samples samples = draw_samples(empty, {.seed = change.seed, .approximate = true});
    field = draw_placement(empty.board, samples.placements.front());
    is_approximate = !samples.is_exact;
  }
  edit_field(field, change);
  return {write_rows(field, '#'), is_approximate};
}

}  // namespace seabattle::lab
