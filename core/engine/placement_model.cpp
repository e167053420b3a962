#include "engine/placement_model.hpp"

#include <algorithm>
#include <numeric>

#include "base/merge_sort.hpp"
#include "grid/validation.hpp"

namespace seabattle {
namespace {

// Every `cell + step`, once each and in reading order.
std::vector<Cell> dilate(const Outline& cells, std::span<const Cell> steps) {
  std::vector<Cell> reached;
  for (const Cell cell : cells) {
    for (const Cell step : steps) reached.push_back(cell + step);
  }
  merge_sort(reached);
  reached.erase(std::unique(reached.begin(), reached.end()), reached.end());
  return reached;
}

// Turns the placed ships and their shadows into water. No berth then covers a hit in a shadow.
Field without_placed_ships(const Position& position) {
  Field board = position.board;
  for_each_cell(board.size(), [&](Cell cell) {
    if (position.board[cell] != kShip) return;
    for (const Cell step : reach_of(position.touching)) {
      if (board.size().contains(cell + step)) board[cell + step] = kMissed;
    }
  });
  return board;
}

}  // namespace

PlacementModel::PlacementModel(const Position& position, ModelOptions options)
    : fleet_(position.fleet),
      touching_(position.touching),
      any_number_(options.any_number),
      required_(position.board.size()) {
  budget_.charge(std::int64_t{2} * size().area());
  // A canonical order, so that a seed gives the same sample however the fleet was written.
  merge_sort(fleet_, is_larger);
  const bool are_placed = position.only_remaining || remove_sunk_ships(position);
  for_each_cell(size(), [&](Cell cell) {
    const char known = position.board[cell];
    if (known == kShip ? !are_placed : known == kWounded || cell == options.must_cover) {
      required_[cell] = 1;
      required_cells_.push_back(size().index_of(cell));
    }
  });

  list_berths(are_placed ? without_placed_ships(position) : position.board);
  infeasible_ = !std::ranges::all_of(required_cells_, [&](int cell) { return is_usable(cell); }) ||
                (!any_number_ && lacks_room());
}

// Removes the sunk ships from the fleet, if each group of sunk cells can only be one ship.
bool PlacementModel::remove_sunk_ships(const Position& position) {
  if (any_number_ || fleet_.empty() || std::ranges::count(position.board.values(), kShip) == 0) {
    return false;
  }
  const Validation validation =
      validate_field(position.board, {fleet_, position.touching, true}, 0);
  if (!validation.valid()) return false;

  Fleet afloat = fleet_;
  Placement sunk;
  for (int ship = 0; ship < validation.ships.count(); ++ship) {
    const auto cells = validation.ships.cells(ship);
    const bool may_be_two =
        position.touching == Touching::kAny && std::ssize(cells) >= 2 * fleet_.back().shape.size();
    const auto type =
        std::ranges::find_if(afloat, [&](const ShipType& own) { return own.shape.matches(cells); });
    if (may_be_two || --type->ships < 0) return false;
    sunk.emplace_back(cells.begin(), cells.end());
  }
  std::erase_if(afloat, [](const ShipType& type) { return type.ships == 0; });
  fleet_ = std::move(afloat);
  sunk_ = std::move(sunk);
  return true;
}

int PlacementModel::ships() const { return ship_count(fleet_); }

PlacementModel::Footprint PlacementModel::make_footprint(ShipTypeId type,
                                                         const Outline& body) const {
  Footprint footprint{type, body, body, {}};
  for (const Cell cell : dilate(body, reach_of(touching_))) {
    if (!std::ranges::binary_search(body, cell)) footprint.shadow.push_back(cell);
  }
  for (const Cell step : body) footprint.index_steps.push_back(size().index_of(step));
  return footprint;
}

bool PlacementModel::fits(const Field& board, const Footprint& footprint, Cell first) const {
  std::size_t sunk = 0;
  std::size_t unknown = 0;
  for (const Cell step : footprint.body) {
    const char cell = board.at_or(first + step, kMissed);
    if (cell == kMissed) return false;
    sunk += cell == kShip ? 1 : 0;
    unknown += cell == kUnknown ? 1 : 0;
  }
  // A ship is either wholly sunk, or has a cell that is yet to be shot.
  if (sunk > 0 ? sunk < footprint.body.size() : unknown == 0) return false;
  if (required_cells_.empty()) return true;
  return std::ranges::none_of(std::span(footprint.shadow).subspan(footprint.body.size()),
                              [&](Cell step) { return required_.at_or(first + step, 0) != 0; });
}

void PlacementModel::list_berths(const Field& board) {
  usable_.resize(size().area());
  double work = 0;
  for (ShipTypeId type{}; type < type_count(); ++type) {
    const int first_footprint = static_cast<int>(footprints_.size());
    for (const Outline& body : fleet_[type].shape.outlines()) {
      const Size box = bounding_size(body);
      if (box.rows > size().rows || box.columns > size().columns) continue;
      footprints_.push_back(make_footprint(type, body));
      work += static_cast<double>(size().area()) * static_cast<double>(body.size());
    }
    if (work > kMaxListingWork) throw TooLarge(Limit::kListing);

    for_each_cell(size(), [&](Cell first) {
      for (int footprint = first_footprint; footprint < std::ssize(footprints_); ++footprint) {
        if (!fits(board, footprints_[footprint], first)) continue;
        budget_.charge(sizeof(Berth));
        berths_.push_back({size().index_of(first), footprint});
        for_each_cell_of(static_cast<BerthId>(berths_.size() - 1),
                         [&](int cell) { usable_[cell] = true; });
      }
    });
    first_berth_.push_back(static_cast<BerthId>(berths_.size()));
  }
}

bool PlacementModel::lacks_room() const {
  // Ships that touch nowhere still do not overlap when each grows by half a cell all round.
  constexpr std::array<Cell, 4> kHalfCellAround{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
  std::int64_t cells = 0;
  std::int64_t grown_cells = 0;
  for (ShipTypeId type{}; type < type_count(); ++type) {
    const auto& [shape, ships] = fleet_[type];
    if (berths_of(type) < ships) return true;
    cells += std::int64_t{ships} * shape.size();
    grown_cells += std::int64_t{ships} * std::ssize(dilate(shape.outlines()[0], kHalfCellAround));
  }
  const std::int64_t grown_board = std::int64_t{size().rows + 1} * (size().columns + 1);
  return cells < std::ssize(required_cells_) ||
         cells > std::count(usable_.begin(), usable_.end(), true) ||
         (touching_ == Touching::kNone && grown_cells > grown_board);
}

PlacementModel PlacementModel::restricted_to(std::span<const BerthId> berths) const {
  PlacementModel restricted = *this;
  restricted.berths_.clear();
  for (const BerthId berth : berths) restricted.berths_.push_back(berths_[berth]);
  for (BerthId& first : restricted.first_berth_) {
    first = static_cast<BerthId>(std::ranges::lower_bound(berths, first) - berths.begin());
  }
  return restricted;
}

Placement PlacementModel::to_placement(std::vector<BerthId> berths) const {
  merge_sort(berths);
  Placement placement;
  for (const BerthId berth : berths) {
    std::vector<Cell>& ship = placement.emplace_back();
    for_each_cell_of(berth, [&](int cell) { ship.push_back(size().cell_at(cell)); });
  }
  if (sunk_.empty()) return placement;
  placement.insert(placement.end(), sunk_.begin(), sunk_.end());
  merge_sort(placement, [](const auto& a, const auto& b) { return a.size() > b.size(); });
  return placement;
}

Covers::Covers(const PlacementModel& model, Budget& budget) {
  std::int64_t entries = 0;
  for (ShipTypeId type{}; type < model.type_count(); ++type) {
    entries += std::int64_t{model.berths_of(type)} * model.fleet()[type].shape.size();
  }
  budget.charge(4 * (entries + model.size().area()));

  // Each cell's list is filled from its end, which leaves its start in `starts_`.
  starts_.resize(model.size().area() + 1);
  for (BerthId berth{}; berth < model.berths(); ++berth) {
    model.for_each_cell_of(berth, [&](int cell) { ++starts_[cell]; });
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  berths_.resize(starts_.back());
  for (BerthId berth{model.berths() - 1}; berth >= 0; --berth) {
    model.for_each_cell_of(berth, [&](int cell) { berths_[--starts_[cell]] = berth; });
  }
}

}  // namespace seabattle
