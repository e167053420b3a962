#include "oracle.hpp"

namespace seabattle::test::l_ships {
namespace {

constexpr std::string_view kId = "l-ships";

std::string one_field(const Rows& rows) { return "1\n" + sized(rows); }

// Turn 0 to 3 chooses where the two arms point.
Blob make_l(int row, int column, int across, int along, int turn) {
  Blob l{{row, column}};
  for (int i = 1; i <= across; ++i) l.emplace_back(row, column + (turn % 2 == 0 ? i : -i));
  for (int i = 1; i <= along; ++i) l.emplace_back(row + (turn / 2 == 0 ? i : -i), column);
  std::ranges::sort(l);
  return l;
}

bool is_ship(const Blob& blob) {
  if (blob.size() > 7) return false;
  const int arm = static_cast<int>(blob.size()) / 2;
  for (const auto& [row, column] : blob) {
    for (int turn = 0; turn < 4; ++turn) {
      if (make_l(row, column, arm, arm, turn) == blob) return true;
    }
  }
  return false;
}

std::string naive_output(const Rows& rows) {
  std::vector<std::size_t> sizes;
  for (const Blob& blob : find_blobs(rows, '*')) {
    if (!is_ship(blob)) return "NO\n";
    sizes.push_back(blob.size());
  }
  std::ranges::sort(sizes);
  return "YES\n" + join_numbers(sizes) + '\n';
}

std::string first_mark(const Rows& rows) {
  return brief(scene_of(kId, one_field(rows)).marks.at(0));
}

TEST_CASE("l-ships: the samples") {
  const auto samples = find_problem(kId).info().samples;
  CHECK(solve(kId, samples.at(0)) == "YES\n1\nYES\n3 3 3 3\nYES\n1 1 1 1 3 3 3 3 5 7\n");
  CHECK(solve(kId, samples.at(1)) == "NO\nNO\nNO\nNO\n");
}

TEST_CASE("l-ships: every 4×4 field") {
  for (unsigned mask = 0; mask < 1U << 16; ++mask) {
    const Rows rows = small_field(mask);
    CAPTURE(mask);
    REQUIRE(solve(kId, one_field(rows)) == naive_output(rows));
  }
}

TEST_CASE("l-ships: an L is a ship only with equal arms and up to 7 cells") {
  for (int across = 0; across <= 5; ++across) {
    for (int along = 0; along <= 5; ++along) {
      for (int turn = 0; turn < 4; ++turn) {
        Rows rows(11, std::string(11, '.'));
        for (const auto& [row, column] : make_l(5, 5, across, along, turn)) rows[row][column] = '*';
        const bool legal = across == along && across <= 3;
        CAPTURE(lines(rows));
        CHECK(solve(kId, one_field(rows)) ==
              (legal ? "YES\n" + std::to_string(2 * across + 1) + '\n' : "NO\n"));
      }
    }
  }
}

TEST_CASE("l-ships: a ship may lie inside another's box") {
  CHECK(solve(kId, one_field({"***", "*..", "*.*"})) == "YES\n1 5\n");
  CHECK(solve(kId, one_field({"****", "*...", "*.**", "*.*."})) == "YES\n3 7\n");
}

TEST_CASE("l-ships: seeded fields of Ls, good and bad") {
  Random random(2);
  int legal = 0;
  for (int round = 0; round < 3000; ++round) {
    const Size size{random.between(5, 20), random.between(5, 20)};
    Rows rows = random_field(size, 0, random);
    for (int ships = random.between(1, 6); ships > 0; --ships) {
      const Cell corner = size.cell_at(random.below(size.area()));
      const int across = random.below(5);
      const int along = random.below(8) == 0 ? random.below(5) : across;
      for (const auto& [row, column] :
           make_l(corner.row, corner.column, across, along, random.below(4))) {
        if (size.contains({row, column})) rows[row][column] = '*';
      }
    }
    const std::string expected = naive_output(rows);
    legal += expected == "NO\n" ? 0 : 1;
    CAPTURE(lines(rows));
    REQUIRE(solve(kId, one_field(rows)) == expected);
  }
  CHECK(legal > 300);
  CHECK(legal < 2700);
}

TEST_CASE("l-ships: one huge ship needs no recursion") {
  CHECK(solve(kId, one_field(Rows(700, std::string(700, '*')))) == "NO\n");
}

TEST_CASE("l-ships: each fault is marked on its cells") {
  CHECK(first_mark({".*", "*."}) == "contact corner-contact 0,1 1,0");
  CHECK(first_mark({"*", "*"}) == "fault wrong-shape.line 0,0 1,0");
  CHECK(first_mark({"***", "*.."}) == "fault wrong-shape.arms 0,0 0,1 0,2 1,0");
  CHECK(first_mark({"***", ".*."}) == "fault wrong-shape 0,0 0,1 0,2 1,1");
  CHECK(first_mark({"*****", "*....", "*....", "*....", "*...."})
            .starts_with("fault wrong-shape.l "));
  CHECK(scene_of(kId, one_field({"***", "*.."})).marks.at(0).message.english() ==
        "This L has arms of 2 and 3; they must be equal.");
}

TEST_CASE("l-ships: faults past the first fifty are only counted") {
  Rows rows(61, "*.");
  for (int row = 1; row < 61; row += 2) rows[row] = ".*";
  const Scene scene = scene_of(kId, one_field(rows));
  CHECK(scene.marks.size() == 51);
  CHECK(scene.marks.back().message.english() == "10 more faults are not listed.");
}

TEST_CASE("l-ships: the scene shows the chosen field among all") {
  const std::string input = "2\n1 2\n**\n2 4\n**.*\n*...\n";
  const Scene scene = scene_of(kId, input, 1);
  const Board board = scene.board.value_or(Board{});
  CHECK(scene.answer == "YES");
  CHECK(join_numbers(scene.parts) == "0 1");
  CHECK(join_numbers(board.sizes) == "3 3 0 1 3 0 0 0");
  // The corner goes right (2) and down (4), and bears the label (16).
  CHECK(join_numbers(board.links) == "22 8 0 16 1 0 0 0");
  CHECK(scene_of(kId, input, 9).part == 1);
  CHECK(scene_of(kId, input).board.value_or(Board{}).looks == std::vector(2, Look::kMisfit));

  const auto inspect = [&](int part, Cell cell) {
    const auto mark = find_problem(kId).parse(input)->inspect(part, cell);
    return mark ? brief(*mark) : "nothing";
  };
  CHECK(inspect(0, {0, 1}) == "fault wrong-shape.line 0,0 0,1");
  CHECK(inspect(1, {0, 1}) == "focus cell-ship 0,0 0,1 1,0");
  CHECK(inspect(1, {1, 1}) == "focus cell-water");
  CHECK(inspect(0, {1, 1}) == "nothing");
}

TEST_CASE("l-ships: the checker") {
  const std::string input = "2\n2 4\n**.*\n*...\n1 2\n**\n";
  CHECK(verdict_of(kId, input, "YES\n1 3\nNO\n") == "OK accepted");
  CHECK(verdict_of(kId, input, "yes 1 3 No") == "OK accepted");
  CHECK(verdict_of(kId, input, "YES\n3 1\nNO\n") == "WA l-ships.unsorted");
  CHECK(verdict_of(kId, input, "YES\n1\nNO\n") == "WA l-ships.wrong-sizes");
  CHECK(verdict_of(kId, input, "YES\n1 3 3\nNO\n") == "WA l-ships.wrong-sizes");
  CHECK(verdict_of(kId, input, "NO\nNO\n") == "WA wrong-verdict");
  CHECK(verdict_of(kId, input, "YES\n") == "PE output-short");
  CHECK(verdict_of(kId, input, "YES\nNO\n") == "PE output-number");
  CHECK(verdict_of(kId, input, "YES\n1 3\n") == "PE output-short");
  CHECK(verdict_of(kId, input, "YES\n1,3\nNO\n") == "PE output-number");
  CHECK(verdict_of(kId, input, "YES\n1 3\nNO\nNO\n") == "PE output-extra");
  CHECK(find_problem(kId).check(input, "YES\n1 3\nYES\n2\n").scene.part == 1);
}

}  // namespace
}  // namespace seabattle::test::l_ships
