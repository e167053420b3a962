#include "game/match.hpp"

#include <utility>

#include "game/placing.hpp"
#include "text/error.hpp"

namespace seabattle::game {
namespace {

constexpr MessageTemplate kShotAfterEnd{"bad-game.after-end",
                                        "Shot {shot} comes after the end of the game."};
constexpr MessageTemplate kShotNotOpen{
    "bad-game.shot", "Shot {shot} is off the board, or at a cell that was known already."};

HiddenFleet checked_fleet(const Rules& rules, const Placement& ships, bool must_be_legal) {
  check_limits(rules);
  check_ships(rules, ships);
  if (must_be_legal) {
    if (auto reason = find_conflicts(ships, rules.touching).reason) {
      throw InputError(std::move(*reason));
    }
  }
  return {rules.size, ships};
}

}  // namespace

Match::Match(const Record& record)
    : touching_(record.rules.touching),
      player_(checked_fleet(record.rules, record.player, !record.shots.empty())),
      computer_(checked_fleet(record.rules, record.computer, true)) {
  for (const Cell cell : record.shots) shoot(cell);
}

Field Match::marks(Side side) const {
  const Field& known = fleet_of(side).marks();
  Field marks = known;
  for_each_cell(known.size(), [&](Cell cell) {
    if (known[cell] == kUnknown && is_in_reach_of_ship(known, cell, touching_)) {
      marks[cell] = kCleared;
    }
  });
  return marks;
}

Cell Match::computer_shot(Level level, std::uint64_t seed) const {
  return next_shot(known_position(player_, touching_), level, seed);
}

void Match::shoot(Cell cell) {
  HiddenFleet& target = turn_ == Side::kPlayer ? computer_ : player_;
  if (is_over()) throw InputError(kShotAfterEnd(shots_.size() + 1));
  if (!target.can_shoot(cell) || is_in_reach_of_ship(target.marks(), cell, touching_)) {
    throw InputError(kShotNotOpen(shots_.size() + 1));
  }
  const Reply reply = target.shoot(cell);
  shots_.push_back({turn_, cell, reply});
  if (reply == Reply::kMiss) turn_ = opponent_of(turn_);
}

}  // namespace seabattle::game
