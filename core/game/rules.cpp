#include "game/rules.hpp"

#include <algorithm>
#include <utility>

#include "base/merge_sort.hpp"
#include "engine/refusals.hpp"
#include "engine/sample.hpp"

namespace seabattle::game {
namespace {

constexpr MessageTemplate kUnplayableSize{
    "bad-game.size", "A game needs a board of {least} to {most} cells a side."};
constexpr MessageTemplate kUnplayableFleet{"bad-game.ships",
                                           "A game may have at most {limit} ships a side."};
constexpr MessageTemplate kFleetDoesNotFit{
    "impossible.game",
    "This fleet does not fit on a board of {rows}×{columns}. Take a larger board, or fewer ships."};
constexpr MessageTemplate kFleetTooCrowded{
    "not-found.game",
    "No way was found to fit this fleet on a board of {rows}×{columns}. "
    "Take a larger board, or fewer ships."};
constexpr MessageTemplate kOtherShips{"bad-game.fleet", "The ships are not those of the fleet."};
constexpr MessageTemplate kShipOffBoard{"bad-game.off-board", "Ship {ship} is off the board."};

}  // namespace

void check_limits(const Rules& rules) {
  const auto [rows, columns] = rules.size;
  if (std::min(rows, columns) < kMinSide || std::max(rows, columns) > kMaxSide) {
    throw InputError(kUnplayableSize(kMinSide, kMaxSide));
  }
  if (ship_count(rules.fleet) > kMaxShips) throw InputError(kUnplayableFleet(kMaxShips));
}

void check_ships(const Rules& rules, const Placement& ships) {
  if (std::ssize(ships) != ship_count(rules.fleet)) throw InputError(kOtherShips());
  const auto is_on_board = [&](Cell cell) { return rules.size.contains(cell); };
  for (int ship = 0; ship < std::ssize(ships); ++ship) {
    if (!std::ranges::all_of(ships[ship], is_on_board)) throw InputError(kShipOffBoard(ship + 1));
  }
  for (const ShipType& type : rules.fleet) {
    const auto is_of_type = [&](const std::vector<Cell>& ship) { return type.shape.matches(ship); };
    if (std::ranges::count_if(ships, is_of_type) != type.ships) throw InputError(kOtherShips());
  }
}

Placement random_fleet(const Rules& rules, std::uint64_t seed) {
  check_limits(rules);
  const auto [rows, columns] = rules.size;
  const Position empty{Field(rules.size, kUnknown), rules.fleet, rules.touching};
  Placement ships;
  try {
    ships = std::move(draw_samples(empty, {.seed = seed, .approximate = true}).placements.front());
  } catch (const InputError& error) {
    // The engine's own words are about positions and its methods.
    const bool is_proved = error.remark().code() == impossible().remark().code();
    throw InputError((is_proved ? kFleetDoesNotFit : kFleetTooCrowded)(rows, columns));
  }
  merge_sort(ships, [](const auto& a, const auto& b) { return a.size() > b.size(); });
  return ships;
}

}  // namespace seabattle::game
