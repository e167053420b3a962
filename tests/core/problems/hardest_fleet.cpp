#include <set>

#include "oracle.hpp"

namespace seabattle::test::hardest_fleet {
namespace {

constexpr std::string_view kId = "hardest-fleet";

Rows sample_fleet() {
  return {"...####...", "..........", "#....##...", "#.#.....#.", "........#.",
          "...###....", ".#........", "........#.", "..#.....#.", ".....#..#."};
}

std::string spiral() { return find_problem(kId).info().samples.at(0); }

bool is_classic_fleet(const Rows& rows) {
  std::vector<std::size_t> sizes;
  for (const Blob& blob : find_blobs(rows, '#')) {
    const auto in_row = [&](const auto& cell) { return cell.first == blob[0].first; };
    const auto in_column = [&](const auto& cell) { return cell.second == blob[0].second; };
    if (!std::ranges::all_of(blob, in_row) && !std::ranges::all_of(blob, in_column)) return false;
    sizes.push_back(blob.size());
  }
  std::ranges::sort(sizes);
  return join_numbers(sizes) == "1 1 1 1 2 2 2 3 3 4";
}

Rows rows_of(const std::string& output) {
  Rows rows;
  for (std::size_t at = 0; at < output.size(); at += 11) rows.push_back(output.substr(at, 10));
  return rows;
}

// The sample's fleet with each of `cells` turned from water to ship, or back.
std::string toggled(std::initializer_list<Cell> cells) {
  Rows rows = sample_fleet();
  for (const auto [row, column] : cells) rows[row][column] = rows[row][column] == '#' ? '.' : '#';
  return lines(rows);
}

TEST_CASE("hardest-fleet: the sample") {
  CHECK(spiral().starts_with("1 2 3 4 5 6 7 8 9 10\n36 37 "));
  CHECK(scene_of(kId, spiral()).board.value_or(Board{}).numbers.at(54) == 100);
  CHECK(verdict_of(kId, spiral(), lines(sample_fleet())) == "OK accepted");
}

TEST_CASE("hardest-fleet: all 100 places of the last shot") {
  for (int last = 0; last < 100; ++last) {
    CAPTURE(last);
    const std::string input = order_ending_at(last);
    const std::string output = solve(kId, input);
    const Rows rows = rows_of(output);
    REQUIRE(rows.size() == 10);
    CHECK(lines(rows) == output);
    CHECK(is_classic_fleet(rows));
    CHECK(rows[last / 10][last % 10] == '#');
    CHECK(verdict_of(kId, input, output) == "OK accepted");

    const bool outlasts = sample_fleet()[last / 10][last % 10] == '#';
    CHECK(verdict_of(kId, input, lines(sample_fleet())) ==
          (outlasts ? "OK accepted" : "WA hardest-fleet.too-easy"));
  }
}

TEST_CASE("hardest-fleet: the checker names each fault of a fleet") {
  CHECK(verdict_of(kId, spiral(), toggled({{1, 3}})) == "WA wrong-shape.bent");
  CHECK(verdict_of(kId, spiral(), toggled({{0, 7}})) == "WA wrong-shape.line");
  CHECK(verdict_of(kId, spiral(), toggled({{0, 0}})) == "WA extra-ship");
  CHECK(verdict_of(kId, spiral(), toggled({{6, 1}})) == "WA missing-ship");
  CHECK(verdict_of(kId, spiral(), toggled({{6, 1}, {7, 1}})) == "WA corner-contact");
  CHECK(verdict_of(kId, spiral(), lines(Rows(10, ".........."))) == "WA missing-ship");
}

TEST_CASE("hardest-fleet: anything but ten rows of ten cells is a presentation error") {
  const std::string good = lines(sample_fleet());
  CHECK(verdict_of(kId, spiral(), good.substr(11)) == "PE output-short");
  CHECK(verdict_of(kId, spiral(), good.substr(1)) == "PE output-row");
  CHECK(verdict_of(kId, spiral(), '*' + good.substr(1)) == "PE output-character");
  CHECK(verdict_of(kId, spiral(), "…" + good.substr(3)) == "PE output-character");
  CHECK(verdict_of(kId, spiral(), good + "100") == "PE output-extra");
}

TEST_CASE("hardest-fleet: the checker agrees with an oracle on randomly changed fleets") {
  Random random(3);
  Rows fleet = sample_fleet();
  int accepted = 0;
  for (int round = 0; round < 4000; ++round) {
    Rows rows = fleet;
    const auto cell = [&]() -> char& {
      const int index = random.below(100);
      return rows[index / 10][index % 10];
    };
    for (int swaps = random.between(1, 4); swaps > 0; --swaps) {
      char& first = cell();
      std::swap(first, cell());
    }
    if (random.below(8) == 0) cell() = '#';

    const bool legal = is_classic_fleet(rows);
    const bool right = legal && rows[5][4] == '#';
    CAPTURE(lines(rows));
    REQUIRE(verdict_of(kId, order_ending_at(54), lines(rows)).starts_with(right ? "OK" : "WA"));
    accepted += right ? 1 : 0;
    if (legal) fleet = rows;
  }
  CHECK(accepted > 500);
  CHECK(accepted < 3500);
}

TEST_CASE("hardest-fleet: the replay runs until the last ship sinks") {
  const Scene scene = find_problem(kId).check(order_ending_at(99), lines(sample_fleet())).scene;
  CHECK(scene.answer == "99");
  REQUIRE(scene.steps.size() == 99);
  CHECK(brief(scene.steps[0]) == "miss shot-miss 0,0");
  CHECK(brief(scene.steps[3]) == "hit shot-hit 0,3");
  CHECK(brief(scene.steps[6]) == "sunk shot-sunk 0,6 0,3 0,4 0,5");
  CHECK(brief(scene.steps[98]) == "sunk shot-last 9,8 7,8 8,8");
  CHECK(brief(scene.marks.at(0)) == "fault hardest-fleet.last-shot 9,9");
}

TEST_CASE("hardest-fleet: the tests put the last shot on each of the 100 cells") {
  std::set<std::ptrdiff_t> places;
  for (const Test& test : find_problem("hardest-fleet").tests()) {
    const std::string before = test.input.substr(0, test.input.find("100"));
    places.insert(std::ranges::count(before, ' ') + std::ranges::count(before, '\n'));
  }
  CHECK(places.size() == 100);
}

TEST_CASE(
    "hardest-fleet: the trace builds a right answer, each ship in the first place that fits") {
  const auto traced = [](const std::string& input) {
    Rows rows(10, "..........");
    const Scene scene = find_problem(kId).parse(input)->trace(0);
    for (const Mark& step : scene.steps) {
      if (step.kind != Mark::Kind::kShip) continue;
      for (const auto [row, column] : step.cells) rows[row][column] = '#';
    }
    return lines(rows);
  };
  CHECK(traced(order_ending_at(2))
            .starts_with("#.#.####.#\n..........\n###.###.##\n..........\n##.##.#...\n"));
  for (int last = 0; last < 100; ++last) {
    const std::string input = order_ending_at(last);
    CHECK(verdict_of(kId, input, traced(input)) == "OK accepted");
  }
}

}  // namespace
}  // namespace seabattle::test::hardest_fleet
