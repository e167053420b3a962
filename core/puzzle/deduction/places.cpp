#include "puzzle/deduction/places.hpp"

namespace seabattle::puzzle {
namespace {

bool exceeds_sum(const Knowledge& known, const Segment& place) {
  const int needed = known.needed_in(Line::through(place.first, place.direction));
  if (place.length <= needed) return false;
  int added = 0;
  Cell cell = place.first;
  for (int i = 0; i < place.length; ++i, cell = cell + kAlong[place.direction]) {
    added += known.unknown().contains(cell) ? 1 : 0;
  }
  return added > needed;
}

}  // namespace

CellSet Segment::cells() const {
  CellSet all;
  Cell cell = first;
  for (int i = 0; i < length; ++i, cell = cell + kAlong[direction]) all.insert(cell);
  return all;
}

Segment run_from(const CellSet& ships, Cell first) {
  Segment run{first, ships.contains(first + kAlong[0]) ? 0 : 1};
  const Cell step = kAlong[run.direction];
  for (Cell cell = first + step; ships.contains(cell); cell = cell + step) ++run.length;
  return run;
}

Places::Places(const Knowledge& known) : left_(known.givens().fleet) {
  const CellSet& ships = known.ships();
  const CellSet beside_unknown = known.unknown().sides();
  CellSet usable = known.open() - ships.corners();
  (ships - ships.shifted(kAlong[0]) - ships.shifted(kAlong[1])).for_each([&](Cell first) {
    const Segment run = run_from(ships, first);
    const CellSet cells = run.cells();
    if ((cells & beside_unknown).empty()) {
      finished_.push_back(run);
      --left_[run.length];
      usable -= cells;
    } else {
      unfinished_.push_back(run);
    }
  });

  for (int length = 1; length < std::ssize(left_); ++length) {
    if (left_[length] > 0) longest_ = length;
  }
  starts_.resize(longest_ + 1);
  if (left_[1] > 0) starts_[1][0] = (usable & known.givens().may_be_single) - ships.sides();
  for (const int direction : {0, 1}) find_starts(known, usable, direction);
  for (int length = 1; length <= longest_; ++length) covered_ |= cells(length);
}

// Works on all places at once, by their last cells, making them one cell longer in each round.
void Places::find_starts(const Knowledge& known, const CellSet& usable, int direction) {
  const Givens& givens = known.givens();
  const Cell step = kAlong[direction];
  const Cell back = Cell{} - step;
  const CellSet body = usable - known.ships().beside(kAlong[1 - direction]);
  const CellSet last = (body & givens.may_be_last[direction]) - known.ships().shifted(back);
  CellSet reached = (body & givens.may_be_first[direction]) - known.ships().shifted(step);
  for (int length = 2; length <= longest_; ++length) {
    reached = reached.shifted(step);
    if (left_[length] > 0) {
      const Cell span{step.row * (length - 1), step.column * (length - 1)};
      (reached & last).for_each([&](Cell end) {
        const Segment place{end - span, direction, length};
        if (!exceeds_sum(known, place)) starts_[length][direction].insert(place.first);
      });
    }
    reached &= body & givens.may_be_middle;
  }
}

CellSet Places::cells(int length) const {
  CellSet all;
  for (const int direction : {0, 1}) {
    CellSet layer = starts_[length][direction];
    for (int i = 0; i < length && !layer.empty(); ++i, layer = layer.shifted(kAlong[direction])) {
      all |= layer;
    }
  }
  return all;
}

}  // namespace seabattle::puzzle
