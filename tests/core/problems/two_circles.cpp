#include <array>
#include <cmath>

#include "support.hpp"

namespace seabattle::test::two_circles {
namespace {

constexpr std::string_view kId = "two-circles";

// Samples points on a circle about the origin: it meets the other if some are inside and some
// outside. With numbers this small, a true gap is far wider than the error of a step.
bool meet_by_walking(int first_radius, int x, int y, int second_radius) {
  constexpr int kSteps = 720;
  constexpr double kSlack = 0.01;
  bool within = false;
  bool without = false;
  for (int step = 0; step < kSteps; ++step) {
    const double angle = step * std::acos(-1.0) * 2 / kSteps;
    const double distance =
        std::hypot(first_radius * std::cos(angle) - x, first_radius * std::sin(angle) - y);
    within |= distance < second_radius + kSlack;
    without |= distance > second_radius - kSlack;
  }
  return within && without;
}

std::string summary(const std::string& input) {
  return std::string(scene_of(kId, input).summary.at(0).code);
}

TEST_CASE("two-circles: the samples") {
  CHECK(solve(kId, "0 0 2\n0 3 2\n") == "YES\n");
  CHECK(solve(kId, "1 1 1\n4 4 1\n") == "NO\n");
}

TEST_CASE("two-circles: all small pairs") {
  for (int first = 1; first <= 4; ++first) {
    for (int second = 1; second <= 4; ++second) {
      for_each_cell({13, 13}, [&](Cell cell) {
        const int x = cell.column - 6;
        const int y = cell.row - 6;
        const std::string input = join_numbers(std::array{2, -3, first, x + 2, y - 3, second});
        CAPTURE(input);
        CHECK(solve(kId, input) == (meet_by_walking(first, x, y, second) ? "YES\n" : "NO\n"));
      });
    }
  }
}

TEST_CASE("two-circles: exact where a double would round") {
  const std::string left = "-1000000000000000000 0 1000000000000000000\n";
  CHECK(solve(kId, left + "1000000000000000000 0 1000000000000000000") == "YES\n");
  CHECK(solve(kId, left + "1000000000000000000 1 1000000000000000000") == "NO\n");
  CHECK(error_of(kId, left + "1000000000000000001 0 1") == "too-large.number 2:1");
}

TEST_CASE("two-circles: the scene tells how they lie") {
  CHECK(summary("0 0 1 5 0 1") == "two-circles.apart");
  CHECK(summary("0 0 5 1 0 1") == "two-circles.nested");
  CHECK(summary("1 1 2 1 1 2") == "two-circles.same");
  CHECK(summary("0 0 2 3 4 3") == "two-circles.touch");
  CHECK(summary("0 0 7 3 4 2") == "two-circles.touch");
  CHECK(summary("0 0 2 0 3 2") == "two-circles.cross");
  CHECK(scene_of(kId, "1 1 1 4 4 1").working.back() == "0 ≤ 18 > 4");
  CHECK(scene_of(kId, "1 1 1 4 5 6").circles.at(1).radius == 6);
}

TEST_CASE("two-circles: the checker") {
  CHECK(verdict_of(kId, "0 0 2 0 3 2", "Yes") == "OK accepted");
  CHECK(verdict_of(kId, "0 0 2 0 3 2", "NO") == "WA wrong-answer");
  CHECK(verdict_of(kId, "0 0 2 0 3 2", "ДА") == "PE output-yes-no");
  CHECK(verdict_of(kId, "0 0 2 0 3 2", "YES YES") == "PE output-extra");
}

}  // namespace
}  // namespace seabattle::test::two_circles
