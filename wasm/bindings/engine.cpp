#include "engine/engine.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <functional>

#include "engine/estimate.hpp"
#include "engine/hints.hpp"
#include "engine/next_shot.hpp"
#include "engine/sample.hpp"
#include "formats/fleet_text.hpp"
#include "formats/order_text.hpp"
#include "formats/position_text.hpp"
#include "from_js.hpp"
#include "placement.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

Position to_position(const val& board, const val& fleet, const val& touching, bool only_remaining,
                     std::vector<Remark>* notes = nullptr) {
  return read_position(to_bytes(board), to_bytes(fleet), to_bytes(touching), only_remaining, notes);
}

val with_notes(val result, const std::vector<Remark>& notes) {
  if (!notes.empty()) result.set("notes", to_js(notes));
  return result;
}

template <class Value, class Convert>
val grid_to_js(const Grid<Value>& grid, Convert convert) {
  val rows = val::array();
  for (int row = 0; row < grid.size().rows; ++row) {
    val line = val::array();
    for (int column = 0; column < grid.size().columns; ++column) {
      line.call<void>("push", convert(grid[{row, column}]));
    }
    rows.call<void>("push", line);
  }
  return rows;
}

val ship_to_js(std::span<const Cell> cells) {
  val ship = val::object();
  ship.set("cells", to_js(std::vector(cells.begin(), cells.end())));
  return ship;
}

val count(const val& board, const val& fleet, const val& touching, bool only_remaining) {
  return to_outcome([&] {
    const Position position = to_position(board, fleet, touching, only_remaining);
    return to_js(with_hint(position, estimate_hint(),
                           [&] { return count_placements(position, report_progress()); }));
  });
}

val heatmap(const val& board, const val& fleet, const val& touching, bool only_remaining) {
  return to_outcome([&] {
    std::vector<Remark> notes;
    const Position position = to_position(board, fleet, touching, only_remaining, &notes);
    const HeatMap map =
        with_hint(position, estimate_hint(), [&] { return heat_map(position, report_progress()); });
    val object = val::object();
    object.set("total", to_js(map.total));
    object.set("cells", grid_to_js(map.cells, [](const BigCount& cell) { return to_js(cell); }));
    return with_notes(object, notes);
  });
}

val estimate_odds(const val& board, const val& fleet, const val& touching, bool only_remaining,
                  std::uint64_t seed, const val& samples) {
  return to_outcome([&] {
    std::vector<Remark> notes;
    const Position position = to_position(board, fleet, touching, only_remaining, &notes);
    EstimateOptions options{.seed = seed};
    if (!samples.isUndefined()) options.samples = static_cast<std::int64_t>(samples.as<double>());
    const Estimate result = estimate(position, options, report_progress());
    val object = val::object();
    object.set("odds", grid_to_js(result.odds, std::identity()));
    object.set("errors", grid_to_js(result.errors, std::identity()));
    object.set("log10Total", result.log10_total);
    object.set("log10Error", result.log10_error);
    object.set("samples", static_cast<double>(result.samples));
    return with_notes(object, notes);
  });
}

val sample(const val& board, const val& fleet, const val& touching, bool only_remaining,
           std::uint64_t seed, int count, bool approximate) {
  return to_outcome([&] {
    const Position position = to_position(board, fleet, touching, only_remaining);
    const auto draw = [&] {
      return draw_samples(position, {seed, count, approximate}, report_progress());
    };
    const Samples samples = approximate ? draw() : with_hint(position, approximate_hint(), draw);
    val list = val::array();
    for (const Placement& placement : samples.placements) {
      val object = placement_to_js(position.board, placement);
      if (!samples.is_exact) object.set("approximate", true);
      list.call<void>("push", object);
    }
    return list;
  });
}

val choose_shot(const val& board, const val& fleet, const val& touching, bool only_remaining,
                const val& level, std::uint64_t seed) {
  return to_outcome([&] {
    const Position position = to_position(board, fleet, touching, only_remaining);
    return to_js(next_shot(position, read_level(to_bytes(level)), seed));
  });
}

val validate(const val& board, const val& fleet, const val& touching, bool any_number) {
  // The results are objects, and millions of them would exhaust the tab.
  constexpr int kMaxListed = 1'000'000;
  return to_outcome([&] {
    const FleetRules rules{read_fleet(to_bytes(fleet)), read_touching(to_bytes(touching)),
                           any_number};
    std::vector<Remark> notes;
    const Field drawing = read_drawing(to_bytes(board), &notes);
    if (std::ranges::count(drawing.values(), kShip) > kMaxListed) throw out_of_memory();
    const Validation validation = validate_fleet(drawing, rules, SIZE_MAX, report_progress());
    val ships = val::array();
    for (int ship = 0; ship < validation.ships.count(); ++ship) {
      ships.call<void>("push", ship_to_js(validation.ships.cells(ship)));
    }
    val faults = val::array();
    for (const Fault& fault : validation.faults) {
      val described = ship_to_js(fault.cells);
      described.set("code", to_js(Remark{fault.message}.code()));
      described.set("message", fault.message.english());
      faults.call<void>("push", described);
    }
    val object = val::object();
    object.set("valid", validation.valid());
    object.set("ships", ships);
    object.set("faults", faults);
    return with_notes(object, notes);
  });
}

// With no board, nothing is known of any cell.
val hardest(const val& shots, const val& board, const val& fleet, const val& touching) {
  return to_outcome([&] {
    std::vector<Remark> notes;
    const Grid<int> order = read_order(to_bytes(shots), &notes);
    const Position position{
        board.isUndefined() ? Field(order.size(), kUnknown) : read_board(to_bytes(board), &notes),
        read_fleet(to_bytes(fleet)), read_touching(to_bytes(touching))};
    const auto [rounds, ships] = hardest_placement(position, order, report_progress());
    val object = placement_to_js(position.board, ships);
    object.set("rounds", rounds);
    return with_notes(object, notes);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::function("count", &count);
  emscripten::function("heatmap", &heatmap);
  emscripten::function("estimate", &estimate_odds);
  emscripten::function("sample", &sample);
  emscripten::function("nextShot", &choose_shot);
  emscripten::function("validate", &validate);
  emscripten::function("hardest", &hardest);
}

}  // namespace seabattle::js
