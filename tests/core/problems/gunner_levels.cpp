#include "engine/self_play.hpp"
#include "problems/gunner/levels.hpp"
#include "problems/gunner/statistics.hpp"
#include "support.hpp"

namespace seabattle::test {

TEST_CASE("gunner's table of the levels is what they play") {
  INFO("After a change to the levels or the fleets, run `node scripts/gunner-levels.js`.");
  const auto fields = gunner::submission_fleets();
  for (const auto& [level, shots] : gunner::kLevelResults) {
    // A game of `exact` takes a hundred times as long as the others.
    const int step = level == Level::kExact ? 33 : 1;
    for (int game = 0; game < gunner::kGames; game += step) {
      CHECK(shots[game] ==
            shots_to_sink(gunner::hide_fleet(fields[game]), Touching::kNone, game, aim_at(level)));
    }
  }
}

TEST_CASE("on gunner's scale a stronger level has fewer shots, and exact has full points") {
  const auto& [random, hunter, exact] = gunner::kLevelResults;
  CHECK(gunner::mean_of(random.shots).tenths > gunner::mean_of(hunter.shots).tenths);
  CHECK(gunner::mean_of(hunter.shots).tenths > gunner::mean_of(exact.shots).tenths);
  CHECK(gunner::points_for(gunner::mean_of(exact.shots)) == 100);
}

}  // namespace seabattle::test
