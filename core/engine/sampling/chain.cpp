#include "engine/sampling/chain.hpp"

#include <array>
#include <cmath>

#include "base/merge_sort.hpp"
#include "engine/sampling/coins.hpp"

namespace seabattle::sampling {
namespace {

constexpr int kMaxRegrownShips = 12;
// The largest window holds about this many ships, and at most about this many berths.
constexpr double kShipsInWindow = 8;
constexpr double kBerthsInWindow = 1000;
constexpr int kSimpleMovesPerShip = 4;
constexpr int kShipsPerWindow = 2;

}  // namespace

Chain::Chain(Layout& layout, Random& random)
    : layout_(layout), table_(layout.table()), random_(random) {
  const double cells =
      std::min(kShipsInWindow * table_.model().size().area() / layout.ships(),
               kBerthsInWindow / static_cast<double>(table_.orientations().size()));
  max_window_side_ = std::max(static_cast<int>(std::sqrt(cells)), 3);
}

void Chain::sweep() {
  for (int ship = 0; ship < layout_.ships(); ++ship) {
    for (int move = 0; move < kSimpleMovesPerShip; ++move) {
      move_one();
      swap_two();
    }
    regrow_ships();
    if (ship % kShipsPerWindow == 0) regrow_windows();
  }
}

int Chain::random_cell_of(BerthId berth) {
  const std::vector<int>& body = table_.orientation_of(berth).body;
  return table_.anchor_of(berth) + body[uniform_below(static_cast<int>(body.size()), random_)];
}

[[gnu::noinline]] void Chain::move_one() {
  const int ship = uniform_below(layout_.ships(), random_);
  const ShipTypeId type = layout_.type_of(ship);
  const BerthId berth =
      random_.next() % 2 == 0
          ? table_.random_berth(type, random_)
          : table_.random_cover(type, random_cell_of(layout_.berths()[ship]), random_);
  try_moves(std::array{ship}, std::array{berth});
}

[[gnu::noinline]] void Chain::swap_two() {
  const std::array ships{uniform_below(layout_.ships(), random_),
                         uniform_below(layout_.ships(), random_)};
  if (layout_.type_of(ships[0]) == layout_.type_of(ships[1])) return;
  std::array<BerthId, 2> berths{};
  for (int own = 0; own < 2; ++own) {
    const int cell = random_cell_of(layout_.berths()[ships[1 - own]]);
    berths[own] = table_.random_cover(layout_.type_of(ships[own]), cell, random_);
  }
  try_moves(ships, berths);
}

// The proposal is symmetric, so Metropolis's rule accepts it whenever it is legal.
void Chain::try_moves(std::span<const int> ships, std::span<const BerthId> berths) {
  constexpr int kProposalWork = 40;
  work_ += kProposalWork;
  std::array<BerthId, 2> old{};
  int hits_gained = 0;
  for (std::size_t i = 0; i < ships.size(); ++i) {
    if (berths[i] == kNoBerth) return;
    old[i] = layout_.berths()[ships[i]];
    hits_gained += table_.hits_under(berths[i]) - table_.hits_under(old[i]);
  }
  if (hits_gained != 0) return;

  for (const int ship : ships) layout_.lift(ship);
  std::size_t moved = 0;
  for (; moved < ships.size() && layout_.fits(berths[moved]); ++moved) {
    layout_.put(ships[moved], berths[moved]);
  }
  work_ += 3 * std::ssize(ships) * table_.work_of(berths[0]);
  if (moved == ships.size()) return;
  while (moved > 0) layout_.lift(ships[--moved]);
  for (std::size_t i = 0; i < ships.size(); ++i) layout_.put(ships[i], old[i]);
}

[[gnu::noinline]] void Chain::regrow_ships() {
  windows_.clear();
  chosen_.clear();
  for (int left = 2 + std::countr_zero(random_.next() | 1U << (kMaxRegrownShips - 2)); left > 0;
       --left) {
    const int ship = uniform_below(layout_.ships(), random_);
    if (std::ranges::find(chosen_, ship) == chosen_.end()) chosen_.push_back(ship);
  }
  regrow();
}

// It does not depend on where the ships are, so a move and its reverse get it equally often.
Area Chain::random_window() {
  const std::vector<int>& hits = table_.hits();
  const int inside =
      !hits.empty() && random_.next() % 2 == 0
          ? hits[uniform_below(static_cast<int>(hits.size()), random_)]
          : table_.anchor_of(BerthId{uniform_below(table_.model().berths(), random_)});
  const Size size{1 + uniform_below(max_window_side_, random_),
                  1 + uniform_below(max_window_side_, random_)};
  const Cell step{uniform_below(size.rows, random_), uniform_below(size.columns, random_)};
  return {table_.cell_at(inside) - step, size};
}

bool Chain::is_in_windows(BerthId berth) const {
  if (windows_.empty()) return true;
  const Cell anchor = table_.cell_at(table_.anchor_of(berth));
  return windows_.front().contains(anchor) || windows_.back().contains(anchor);
}

[[gnu::noinline]] void Chain::regrow_windows() {
  windows_.clear();
  window_cells_.clear();
  chosen_.clear();
  for (int left = 1 + uniform_below(2, random_); left > 0; --left) {
    const Area window = random_window();
    for_each_cell(window.size, [&](Cell step) {
      const Cell cell = window.first + step;
      if (!table_.model().size().contains(cell)) return;
      if (!windows_.empty() && windows_.front().contains(cell)) return;
      const int index = table_.index_of(cell);
      window_cells_.push_back(index);
      const int ship = layout_.ship_on(index);
      if (ship != Layout::kNoShip && table_.anchor_of(layout_.berths()[ship]) == index) {
        chosen_.push_back(ship);
      }
    });
    windows_.push_back(window);
    work_ += 5 * window.size.area();
  }
  if (chosen_.size() <= kMaxRegrownShips) regrow();
}

// Configurational-bias Monte Carlo (Siepmann and Frenkel): the chosen ships are placed one at a
// time, and the result is accepted by the ratio of its Rosenbluth weight to that of the old berths.
void Chain::regrow() {
  // Larger ships first, and equal ones in a random order.
  random_.shuffle(chosen_);
  for (std::size_t next = 1; next < chosen_.size(); ++next) {
    for (std::size_t i = next;
         i > 0 && layout_.type_of(chosen_[i]) < layout_.type_of(chosen_[i - 1]); --i) {
      std::swap(chosen_[i], chosen_[i - 1]);
    }
  }
  old_berths_.clear();
  hits_.clear();
  for (const int ship : chosen_) {
    const BerthId berth = old_berths_.emplace_back(layout_.berths()[ship]);
    work_ += 6 * table_.work_of(berth);
    if (table_.hits_under(berth) == 0) continue;
    for (const int step : table_.orientation_of(berth).body) {
      const int cell = table_.anchor_of(berth) + step;
      if (std::ranges::binary_search(table_.hits(), cell)) hits_.push_back(cell);
    }
  }
  merge_sort(hits_);

  const double new_weight = grow(false);
  new_berths_.clear();
  for (const int ship : chosen_) new_berths_.push_back(layout_.berths()[ship]);
  const bool is_accepted = new_weight > 0 && coin(new_weight / grow(true), random_);
  lift_chosen();
  for (std::size_t i = 0; i < chosen_.size(); ++i) {
    layout_.put(chosen_[i], is_accepted ? new_berths_[i] : old_berths_[i]);
  }
}

void Chain::lift_chosen() {
  for (const int ship : chosen_) {
    if (layout_.berths()[ship] != kNoBerth) layout_.lift(ship);
  }
}

// Places the chosen ships anew, those over hits first: at random, or in a replay on their old
// berths. Returns the Rosenbluth weight, which is the inverse of the odds of that result, or 0 at a
// dead end.
double Chain::grow(bool is_replay) {
  constexpr int kCoverWork = 30;
  lift_chosen();
  const auto lifted_of = [&](ShipTypeId type) {
    return std::ranges::count_if(chosen_, [&](int ship) {
      return layout_.type_of(ship) == type && layout_.berths()[ship] == kNoBerth;
    });
  };
  const auto random_option = [&] {
    return options_[uniform_below(static_cast<int>(options_.size()), random_)];
  };

  double weight = 1;
  for (const int hit : hits_) {
    if (layout_.ship_on(hit) != Layout::kNoShip) continue;
    table_.list_covers(hit, options_);
    work_ += kCoverWork * std::ssize(options_);
    std::erase_if(options_, [&](BerthId berth) {
      return lifted_of(table_.type_of(berth)) == 0 || !layout_.fits(berth) || !is_in_windows(berth);
    });
    if (options_.empty()) return 0;
    weight *= static_cast<double>(options_.size());
    const BerthId berth =
        is_replay ? *std::ranges::find_first_of(options_, old_berths_) : random_option();
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
      const int ship = chosen_[i];
      if (layout_.berths()[ship] != kNoBerth) continue;
      if (is_replay ? old_berths_[i] != berth : layout_.type_of(ship) != table_.type_of(berth)) {
        continue;
      }
      layout_.put(ship, berth);
      break;
    }
  }

  for (std::size_t i = 0; i < chosen_.size(); ++i) {
    const int ship = chosen_[i];
    if (layout_.berths()[ship] != kNoBerth) continue;
    const ShipTypeId type = layout_.type_of(ship);
    // Equal ships reach the same result in any order.
    weight /= static_cast<double>(lifted_of(type));
    BerthId berth = old_berths_[i];
    if (windows_.empty()) {
      weight *= table_.model().berths_of(type);
      if (!is_replay) berth = table_.random_berth(type, random_);
      if (!layout_.fits(berth)) return 0;
    } else {
      list_window_options(type);
      if (options_.empty()) return 0;
      weight *= static_cast<double>(options_.size());
      if (!is_replay) berth = random_option();
    }
    layout_.put(ship, berth);
  }
  return weight;
}

void Chain::list_window_options(ShipTypeId type) {
  options_.clear();
  const int first = table_.first_orientation(type);
  const int end = table_.first_orientation(type + 1);
  for (const int cell : window_cells_) {
    if (layout_.is_shadowed(cell)) continue;
    for (int orientation = first; orientation < end; ++orientation) {
      const BerthId berth = table_.berth_at(orientation, cell);
      if (berth != kNoBerth && layout_.fits(berth)) options_.push_back(berth);
    }
    work_ += (end - first) * (6 + table_.model().fleet()[type].shape.size());
  }
  work_ += 3 * std::ssize(window_cells_);
}

}  // namespace seabattle::sampling
