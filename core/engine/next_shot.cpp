#include "engine/next_shot.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "base/random.hpp"
#include "engine/search.hpp"
#include "engine/shots/targets.hpp"
#include "text/decode.hpp"
#include "text/unicode.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kUnknownLevel{"bad-level",
                                        "The level is random, hunter or exact, not “{text}”."};
constexpr MessageTemplate kGameOver{"game-over", "The whole fleet is already sunk."};

// A few milliseconds of backtracking.
constexpr std::int64_t kShotProofTries = 100'000;

bool is_proved_impossible(const PlacementModel& model) {
  const SearchResult search = search_placement(model, kShotProofTries);
  return !search.placement && !search.gave_up;
}

void require_ship_afloat(const Position& position) {
  std::int64_t cells = 0;
  for (const auto& [shape, ships] : position.fleet) cells += std::int64_t{ships} * shape.size();
  const auto sunk =
      position.only_remaining ? 0 : std::ranges::count(position.board.values(), kShip);
  if (cells <= sunk) throw InputError(kGameOver());
}

// Nothing if the berths are too many to list.
std::optional<PlacementModel> checked_model(const Position& position) {
  try {
    PlacementModel model(position);
    if (is_proved_impossible(model)) throw impossible();
    return model;
  } catch (const TooLarge&) {
    return std::nullopt;
  }
}

std::vector<Cell> targets_of(Level level, const Position& position, Random& random) {
  const std::optional<PlacementModel> model = checked_model(position);
  require_ship_afloat(position);
  if (level == Level::kRandom) return shots::random_targets(position);
  if (!model) return shots::hunter_targets(position);
  if (level == Level::kHunter) return shots::hunter_targets(position, *model);
  return shots::exact_targets(position, *model, random);
}

}  // namespace

Level read_level(std::string_view name) {
  for (const Level level : kLevels) {
    if (name == name_of(level)) return level;
  }
  throw InputError(kUnknownLevel(excerpt(decode(std::string(name)))));
}

Cell next_shot(const Position& position, Level level, std::uint64_t seed) {
  Random random(seed);
  const std::vector<Cell> targets = targets_of(level, position, random);
  // Every level keeps a cell of some berth afloat, if there is one.
  if (targets.empty()) throw impossible();
  return random.pick(targets);
}

}  // namespace seabattle
