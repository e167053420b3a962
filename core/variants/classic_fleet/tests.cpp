// A case is left out if the board has no room for it.
#include "variants/classic_fleet/tests.hpp"

#include <algorithm>
#include <utility>

#include "problems/classic_fleet/tests.hpp"
#include "variants/classic_fleet/cutting.hpp"
#include "variants/shapes.hpp"

namespace seabattle::variants::classic_fleet {
namespace {

using seabattle::classic_fleet::kMaxBoards;
using seabattle::classic_fleet::write_boards;

void add_board(Fields& boards, std::optional<Field> board) {
  if (board) boards.push_back(std::move(*board));
}

Shape longer(const Shape& shape, Random& random) {
  return is_straight(shape) ? Shape::line(shape.size() + 1) : random.pick(with_cell_added(shape));
}

// Every ship turned each way, and ships along each border.
void add_legal_boards(const BoardMaker& maker, Fields& boards, Random& random) {
  constexpr int kTurns = 8;
  const Size size = maker.rules().size;
  for (int round = 0; round < kTurns; ++round) {
    boards.push_back(maker.legal(random, [&](int /*ship*/, const Spot& spot) {
      return spot.turn == round % std::ssize(Shape(spot.cells).outlines());
    }));
    boards.push_back(maker.legal(random, [&](int ship, const Spot& spot) {
      const Cell outwards = kSides.at((ship + round) % kSides.size());
      return std::ranges::any_of(spot.cells,
                                 [&](Cell cell) { return !size.contains(cell + outwards); });
    }));
  }
}

// One ship of that shape is missing, extra, of another shape, or in two pieces.
void add_wrong_ships(const BoardMaker& maker, const Shape& shape, Fields& boards, Random& random) {
  constexpr std::size_t kOfSameSize = 3;
  const auto replace_by = [&](const std::vector<Shape>& ships) {
    add_board(boards, maker.changed({shape}, ships, random));
  };
  add_board(boards, maker.changed({}, {shape}, random));
  replace_by({});
  replace_by({longer(shape, random)});
  const Fleet& fleet = maker.rules().fleet;
  for (const ShipType& other : fleet) {
    // A program may tell ships apart by their sizes alone.
    if (other.shape != shape && other.shape.size() == shape.size()) replace_by({other.shape});
  }
  if (shape.size() == 1) return;

  const Shape shorter = random.pick(with_cell_removed(shape));
  replace_by({shorter});
  replace_by({shorter, Shape::line(1)});
  if (is_straight(shape) && maker.rules().touching == Touching::kAny) {
    for (int piece = 2; piece <= shape.size() / 2; ++piece) {
      replace_by({Shape::line(piece), Shape::line(shape.size() - piece)});
    }
  }
  const std::vector<Shape> moved = with_cell_moved(shape);
  for (std::size_t i = 0; i < std::min(kOfSameSize, moved.size()); ++i) replace_by({moved[i]});
}

// The right numbers of ships and of cells, but one ship has taken a cell from another.
std::optional<Field> with_right_totals(const BoardMaker& maker, Random& random) {
  const Fleet& fleet = maker.rules().fleet;
  const Shape& largest = fleet.front().shape;
  const Shape& other = fleet.front().ships > 1 || fleet.size() == 1 ? largest : fleet[1].shape;
  if (other.size() == 1) return std::nullopt;
  const Shape shorter = random.pick(with_cell_removed(other));
  return maker.changed({largest, other}, {longer(largest, random), shorter}, random);
}

// The whole fleet, and one more ship of a shape that it does not have.
void add_foreign_ships(const BoardMaker& maker, Fields& boards, Random& random) {
  const Fleet& fleet = maker.rules().fleet;
  std::vector<Shape> shapes = all_shapes(3);
  shapes.push_back(Shape::line(fleet.front().shape.size() + 1));
  shapes.push_back(Shape::line(std::max(maker.rules().size.rows, maker.rules().size.columns)));
  for (const Shape& shape : shapes) {
    if (!has_shape(fleet, shape)) add_board(boards, maker.changed({}, {shape}, random));
  }
}

void add_contacts(const BoardMaker& maker, Fields& boards, Random& random) {
  constexpr int kOfEachKind = 3;
  constexpr int kPacked = 15;
  for (const Contact contact : kSingleContacts) {
    for (int i = 0; i < kOfEachKind; ++i) add_board(boards, maker.touching(contact, random));
    if (allows(maker.rules().touching, contact)) {
      boards.push_back(maker.legal(random, prefer(contact)));
    }
  }
  if (maker.rules().touching != Touching::kAny) return;
  // On these, the first ship that fits is often the wrong one.
  for (int i = 0; i < kPacked; ++i) {
    boards.push_back(maker.legal(random, prefer(Contact::kSide)));
    boards.push_back(maker.packed_with_moved_cell(random));
  }
}

// The largest ship replaced by another of as many cells, if there is such a shape.
std::optional<Field> with_lookalike(const BoardMaker& maker, Random& random) {
  const Shape& largest = maker.rules().fleet.front().shape;
  const std::vector<Shape> moved = with_cell_moved(largest);
  return moved.empty() ? std::nullopt : maker.changed({largest}, {moved.front()}, random);
}

void add_tricky(const BoardMaker& maker, TestSet& set) {
  Random& random = set.random();
  // Each pair is made in order, as the elements of a braced list are.
  const auto add_pair = [&](const std::array<std::optional<Field>, 2>& pair) {
    Fields boards;
    for (const std::optional<Field>& board : pair) add_board(boards, board);
    if (boards.size() < pair.size()) boards.push_back(maker.legal(random));
    set.tricky(write_boards(boards));
  };
  const Shape& smallest = maker.rules().fleet.back().shape;
  add_pair({maker.touching(Contact::kMainDiagonal, random),
            maker.touching(Contact::kAntiDiagonal, random)});
  add_pair({maker.touching(Contact::kSide, random), maker.legal(random)});
  add_pair({with_lookalike(maker, random), with_right_totals(maker, random)});
  add_pair({maker.changed({smallest}, {}, random), maker.changed({}, {smallest}, random)});
}

}  // namespace

std::string make_sample(const BoardMaker& maker) {
  const Rules& rules = maker.rules();
  Random random(0);
  std::optional<Field> legal;
  std::optional<Field> flawed;
  if (rules.touching == Touching::kNone) {
    flawed = maker.touching(Contact::kMainDiagonal, random);
  } else if (rules.touching == Touching::kCorners) {
    legal = maker.touching(Contact::kMainDiagonal, random);
    flawed = maker.touching(Contact::kSide, random);
  } else {
    legal = maker.touching(Contact::kSide, random);
    flawed = with_lookalike(maker, random);
  }
  if (!legal) legal = maker.legal(random);
  if (!flawed || validate_board(*flawed, rules, 0).valid()) {
    flawed = maker.changed({rules.fleet.back().shape}, {}, random);
  }
  Fields boards;
  add_board(boards, std::move(legal));
  add_board(boards, std::move(flawed));
  return write_boards(boards);
}

void add_cases(const BoardMaker& maker, TestSet& set) {
  Random& random = set.random();
  const Size size = maker.rules().size;
  add_tricky(maker, set);
  // Nothing may be left over from the board before.
  set.edge(write_boards({Field(size, kShip), maker.legal(random), Field(size, kWater)}));
  if (!set.wants_large()) return;

  Fields boards;
  add_legal_boards(maker, boards, random);
  for (const ShipType& type : maker.rules().fleet)
    add_wrong_ships(maker, type.shape, boards, random);
  add_foreign_ships(maker, boards, random);
  add_contacts(maker, boards, random);
  random.shuffle(boards);
  for (auto first = boards.begin(); first != boards.end();) {
    const auto end = first + std::min<std::ptrdiff_t>(kMaxBoards, boards.end() - first);
    set.edge(write_boards({first, end}));
    first = end;
  }

  Fields legal(kMaxBoards);
  for (Field& board : legal) board = maker.legal(random);
  set.largest(write_boards(legal));
}

}  // namespace seabattle::variants::classic_fleet
