#include "scene/drawing.hpp"

#include <algorithm>
#include <utility>

namespace seabattle {
namespace {

constexpr MessageTemplate kShipCell{"cell-ship", "A ship of {size} {size|cell|cells}."};
constexpr MessageTemplate kMisfitCell{
    "cell-misfit", "A ship of {size} {size|cell|cells} that has no place in the fleet."};
constexpr MessageTemplate kMoreFaults{"more-faults",
                                      "{count} more {count|fault is|faults are} not listed."};

Mark mark_fault(const Fault& fault) {
  const auto kind = fault.kind == Fault::Kind::kContact ? Mark::Kind::kContact : Mark::Kind::kFault;
  return {kind, first_cells(fault.cells), fault.message};
}

template <class AreOneShip>
Board draw_ships(const Field& field, AreOneShip are_one_ship) {
  Board board = empty_board(field.size());
  for_each_cell(board.size, [&](Cell cell) {
    if (field[cell] != kShip) return;
    unsigned links = 0;
    for (std::size_t side = 0; side < kSides.size(); ++side) {
      links |= static_cast<unsigned>(are_one_ship(cell, cell + kSides[side])) << side;
    }
    board.looks[board.size.index_of(cell)] = Look::kShip;
    board.links[board.size.index_of(cell)] = static_cast<std::uint8_t>(links);
  });
  return board;
}

// The corner of an L, and otherwise the middle.
Cell label_cell(const Board& board, std::span<const Cell> cells) {
  constexpr unsigned kUpOrDown = 0b0101;
  constexpr unsigned kLeftOrRight = 0b1010;
  for (const Cell cell : cells) {
    const unsigned links = board.links[board.size.index_of(cell)];
    if ((links & kUpOrDown) != 0 && (links & kLeftOrRight) != 0) return cell;
  }
  return cells[cells.size() / 2];
}

}  // namespace

std::vector<Cell> first_cells(std::span<const Cell> cells) {
  constexpr std::size_t kMaxCellsMarked = 256;
  const auto marked = cells.first(std::min(cells.size(), kMaxCellsMarked));
  return {marked.begin(), marked.end()};
}

Scene answer_scene(Editor editor, std::string answer, Message summary) {
  Scene scene;
  scene.editor = editor;
  scene.answer = std::move(answer);
  scene.summary.push_back(std::move(summary));
  return scene;
}

Board empty_board(Size size) {
  Board board;
  board.size = size;
  board.looks.resize(size.area(), Look::kWater);
  board.links.resize(size.area());
  return board;
}

void draw_cells(Board& board, const Field& field, char cell, Look look) {
  for (int i = 0; i < board.size.area(); ++i) {
    if (field.values()[i] == cell) board.looks[i] = look;
  }
}

Board draw_field(const Field& field) {
  return draw_ships(field, [&](Cell, Cell near) { return field.at_or(near, kWater) == kShip; });
}

void draw_places(Board& board, const BitGrid& places) {
  for_each_cell(board.size, [&](Cell cell) {
    if (places.contains(cell)) board.looks[board.size.index_of(cell)] = Look::kPlace;
  });
}

void draw_validation(Scene& scene, const Field& field, const Validation& validation) {
  Board& board = scene.board.emplace(draw_ships(field, [&](Cell cell, Cell near) {
    return validation.ships.at(near) == validation.ships.at(cell);
  }));
  board.sizes.resize(board.size.area());
  for (int ship = 0; ship < validation.ships.count(); ++ship) {
    const auto cells = validation.ships.cells(ship);
    for (const Cell cell : cells) {
      const int index = board.size.index_of(cell);
      board.sizes[index] = static_cast<std::uint8_t>(std::min(validation.ships.size(ship), 255));
      if (validation.misfits[ship]) board.looks[index] = Look::kMisfit;
    }
    board.links[board.size.index_of(label_cell(board, cells))] |= kLinkLabel;
  }

  for (const Fault& fault : validation.faults) scene.marks.push_back(mark_fault(fault));
  if (const std::size_t hidden = validation.fault_count - validation.faults.size(); hidden > 0) {
    scene.marks.push_back({Mark::Kind::kFault, {}, kMoreFaults(hidden)});
  }
}

Mark inspect_validation(const Validation& validation, Cell cell) {
  const int ship = validation.ships.at(cell);
  if (ship == Ships::kNone) return {Mark::Kind::kFocus, {}, kWaterCell()};
  for (const Fault& fault : validation.faults) {
    if (std::ranges::binary_search(fault.cells, cell)) return mark_fault(fault);
  }
  const MessageTemplate& description = validation.misfits[ship] ? kMisfitCell : kShipCell;
  return {Mark::Kind::kFocus, first_cells(validation.ships.cells(ship)),
          description(validation.ships.size(ship))};
}

}  // namespace seabattle
