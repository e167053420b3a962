#include <emscripten/bind.h>

#include "formats/fleet_text.hpp"
#include "formats/position_text.hpp"
#include "from_js.hpp"
#include "game/placing.hpp"
#include "game/view.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace play {
namespace {

Size to_size(const val& object) { return {object["rows"].as<int>(), object["columns"].as<int>()}; }

std::vector<Cell> to_cells(const val& array) { return to_vector(array, to_cell); }

game::Rules to_rules(const val& object) {
  return {.size = to_size(object),
          .fleet = read_fleet(to_bytes(object["fleet"])),
          .touching = read_touching(to_bytes(object["touching"]))};
}

game::Record to_record(const val& object) {
  return {.rules = to_rules(object),
          .player = to_vector(object["player"], to_cells),
          .computer = to_vector(object["computer"], to_cells),
          .shots = to_cells(object["shots"])};
}

val side_to_js(game::Side side) { return val(side == game::Side::kPlayer ? "player" : "computer"); }

val mark_to_js(const char& mark) {
  switch (mark) {
    case kMissed: return val("miss");
    case kWounded: return val("hit");
    case kShip: return val("sunk");
    case game::kCleared: return val("cleared");
    default: return val("unknown");
  }
}

val shot_to_js(const game::Shot& shot) {
  val object = val::object();
  object.set("side", side_to_js(shot.side));
  object.set("cell", to_js(shot.cell));
  object.set("reply", to_js(seabattle::name_of(shot.reply)));
  return object;
}

val ship_to_js(const game::ShipView& ship) {
  val object = val::object();
  object.set("cells", to_js(ship.cells));
  object.set("isSunk", ship.is_sunk);
  object.set("isMisplaced", ship.is_misplaced);
  return object;
}

val board_to_js(const game::BoardView& board) {
  val object = val::object();
  object.set("marks", array_of(board.marks.values(), mark_to_js));
  object.set("ships", array_of(board.ships, ship_to_js));
  return object;
}

val random_fleet(const val& rules, unsigned seed) {
  return to_outcome([&] { return to_js(game::random_fleet(to_rules(rules), seed)); });
}

val game_view(const val& record) {
  return to_outcome([&] {
    const game::View view = game::view_of(to_record(record));
    val object = val::object();
    object.set("turn", side_to_js(view.turn));
    object.set("isOver", view.is_over);
    object.set("shots", array_of(view.shots, shot_to_js));
    object.set("player", board_to_js(view.player));
    object.set("computer", board_to_js(view.computer));
    object.set("targets", array_of(view.targets, ship_to_js));
    set_if_present(object, "conflict", view.conflict);
    return object;
  });
}

val computer_shot(const val& record, const val& level, unsigned seed) {
  return to_outcome([&] {
    return to_js(game::Match(to_record(record)).computer_shot(read_level(to_bytes(level)), seed));
  });
}

val move_ship(const val& size, const val& ship, const val& target) {
  return to_outcome(
      [&] { return to_js(game::moved_ship(to_size(size), to_cells(ship), to_cell(target))); });
}

val turn_ship(const val& size, const val& ship, int pivot) {
  return to_outcome([&] { return to_js(game::turned_ship(to_size(size), to_cells(ship), pivot)); });
}

val board_size(const val& board) {
  return to_outcome([&] {
    const Size size = read_board(to_bytes(board)).size();
    val object = val::object();
    object.set("rows", size.rows);
    object.set("columns", size.columns);
    return object;
  });
}

}  // namespace
}  // namespace play

EMSCRIPTEN_BINDINGS(game_play) {
  emscripten::function("randomFleet", &play::random_fleet);
  emscripten::function("gameView", &play::game_view);
  emscripten::function("computerShot", &play::computer_shot);
  emscripten::function("moveShip", &play::move_ship);
  emscripten::function("turnShip", &play::turn_ship);
  emscripten::function("boardSize", &play::board_size);
}

}  // namespace seabattle::js
