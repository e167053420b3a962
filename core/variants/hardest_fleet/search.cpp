#include "variants/hardest_fleet/search.hpp"

#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

namespace seabattle::variants::hardest_fleet {
namespace {

// In proportion to the time that each takes in the Python model.
constexpr int kWorkToTryShip = 1;
constexpr int kWorkToListCell = 8;
constexpr int kWorkToEnterState = 16;
// At most about half a second of the Python model.
constexpr int kMaxWork = 5'000'000;

// One way to put one ship on the board.
struct Spot {
  int type = 0;
  int cells = 0;
  Mask taken = {};
  // The cells where no other ship may then lie.
  Mask blocked = {};
};

struct State {
  Mask free;
  // How many ships of each type are left to place. A short string needs no allocation.
  std::string left;

  friend bool operator==(const State&, const State&) = default;
};

struct StateHash {
  std::size_t operator()(const State& state) const {
    return std::hash<Mask>()(state.free) ^ std::hash<std::string>()(state.left);
  }
};

class CoverSearch {
 public:
  CoverSearch(Size board, const Fleet& fleet, Touching touching)
      : board_(board), starting_(board.area()), covering_(board.area()) {
    for (const auto& [shape, ships] : fleet) {
      list_spots(shape, touching);
      start_.left += static_cast<char>(ships);
      fleet_cells_ += ships * shape.size();
    }
    for (int index = 0; index < board.area(); ++index) start_.free.set(index);
  }

  Covers run() && {
    Covers covers{.cells = Grid<Cover>(board_)};
    bool fits = false;
    for_each_cell(board_, [&](Cell cell) {
      const int before = work_;
      if (try_spots(covering_[board_.index_of(cell)], start_, fleet_cells_, 0)) fits = true;
      covers.cells[cell] = {std::exchange(placed_, {}), work_ - before};
    });
    if (is_over_budget()) return {Covers::Outcome::kTooLong};
    return fits ? std::move(covers) : Covers{Covers::Outcome::kImpossible};
  }

 private:
  [[nodiscard]] bool is_over_budget() const { return work_ > kMaxWork; }

  [[nodiscard]] std::optional<Spot> spot_at(const Outline& outline, Cell first,
                                            Touching touching) const {
    Spot spot{static_cast<int>(start_.left.size()), static_cast<int>(outline.size())};
    for (const Cell step : outline) {
      const Cell cell = first + step;
      if (!board_.contains(cell)) return std::nullopt;
      spot.taken.set(board_.index_of(cell));
      for (const Cell near : reach_of(touching)) {
        if (board_.contains(cell + near)) spot.blocked.set(board_.index_of(cell + near));
      }
    }
    return spot;
  }

  void list_spots(const Shape& shape, Touching touching) {
    for (const Outline& outline : shape.outlines()) {
      work_ += kWorkToListCell * shape.size() * board_.area();
      for (int index = 0; index < board_.area() && !is_over_budget(); ++index) {
        const Cell first = board_.cell_at(index);
        const std::optional<Spot> spot = spot_at(outline, first, touching);
        if (!spot) continue;
        const int number = static_cast<int>(spots_.size());
        starting_[index].push_back(number);
        for (const Cell step : outline) covering_[board_.index_of(first + step)].push_back(number);
        spots_.push_back(*spot);
      }
    }
  }

  // Whether one of the spots leads to a whole placement, whose ships it then adds to `placed_`.
  // `cells_left` is the cells of the ships left, and no cell before `from` is free.
  bool try_spots(const std::vector<int>& numbers, const State& state, int cells_left, int from) {
    for (const int number : numbers) {
      work_ += kWorkToTryShip;
      const Spot& spot = spots_[number];
      if (state.left[spot.type] == 0 || (spot.taken & state.free) != spot.taken) continue;
      State next{state.free & ~spot.blocked, state.left};
      --next.left[spot.type];
      if (!fill(next, cells_left - spot.cells, from)) continue;
      placed_ |= spot.taken;
      return true;
    }
    return false;
  }

  bool fill(const State& state, int cells_left, int from) {
    if (cells_left == 0) return true;
    if (is_over_budget()) return false;
    work_ += kWorkToEnterState;
    if (static_cast<int>(state.free.count()) < cells_left || failed_.contains(state)) return false;
    while (!state.free[from]) ++from;
    if (try_spots(starting_[from], state, cells_left, from)) return true;
    if (fill({Mask(state.free).reset(from), state.left}, cells_left, from)) return true;
    failed_.insert(state);
    return false;
  }

  Size board_;
  State start_;
  int fleet_cells_ = 0;
  std::vector<Spot> spots_;
  // For each cell, the spots whose first cell it is, and all the spots that cover it.
  std::vector<std::vector<int>> starting_;
  std::vector<std::vector<int>> covering_;
  std::unordered_set<State, StateHash> failed_;
  Mask placed_;
  int work_ = 0;
};

}  // namespace

Covers find_covers(Size board, const Fleet& fleet, Touching touching) {
  return CoverSearch(board, fleet, touching).run();
}

}  // namespace seabattle::variants::hardest_fleet
