#include "support.hpp"

namespace seabattle::test::row_fleet {
namespace {

constexpr std::string_view kId = "row-fleet";

TEST_CASE("row-fleet: on both sides of where the answer changes, by adding up ships") {
  Random random(1);
  std::int64_t ships = 0;
  std::int64_t cells = 0;
  for (int k = 1;; ++k) {
    // Every ship grows by a cell, and there are k new ones of one cell.
    ships += k;
    cells += ships;
    const std::int64_t needed = cells + ships - 1;
    if (needed > 1'000'000'000'000'000'000) {
      CHECK(solve(kId, "1000000000000000000") == std::to_string(k - 1) + '\n');
      break;
    }
    if (k > 100 && random.below(1000) > 0) continue;
    REQUIRE(solve(kId, std::to_string(needed)) == std::to_string(k) + '\n');
    REQUIRE(solve(kId, std::to_string(needed - 1)) == std::to_string(k - 1) + '\n');
  }
}

TEST_CASE("row-fleet: the sample, its strip, and the limits") {
  using enum Look;
  CHECK(solve(kId, "7") == "2\n");
  CHECK(scene_of(kId, "7").board.value_or(Board{}).looks ==
        std::vector{kNewShip, kNewShip, kWater, kNewShip, kWater, kNewShip, kWater, kLand, kLand,
                    kLand});
  CHECK(error_of(kId, "-1") == "number-too-small 1:1");
  CHECK(error_of(kId, "1000000000000000001") == "too-large.number 1:1");
}

}  // namespace
}  // namespace seabattle::test::row_fleet
