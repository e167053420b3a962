#include <set>

#include "naive.hpp"

namespace seabattle::test {
namespace {

using enum Edit::Kind;

Edit make(Edit::Kind kind, std::vector<Cell> cells = {}, int part = 0) {
  Edit edit;
  edit.kind = kind;
  edit.cells = std::move(cells);
  edit.part = part;
  return edit;
}

Edit resize(Size size) {
  Edit edit = make(kResize);
  edit.size = size;
  return edit;
}

TEST_CASE("editing: a field") {
  const auto edited = [](const Edit& edit) {
    return edited_input(find_problem("last-boat"), "#. .#", edit);
  };
  CHECK(edited(make(kPaint, {{0, 1}, {2, 0}, {0, -1}})) == "2 2\n**\n.*\n");
  CHECK(edited(make(kErase, {{0, 0}})) == "2 2\n..\n.*\n");
  CHECK(edited(make(kClear)) == "2 2\n..\n..\n");
  CHECK(edited(make(kAddPart)) == "2 2\n*.\n.*\n");
  CHECK(edited(resize({1, 3})) == "1 3\n*..\n");
  CHECK(edited(resize({0, -5})) == "1 1\n*\n");
  CHECK_THROWS_AS(edited(resize({1 << 30, 1 << 30})), InputError);
}

TEST_CASE("editing: one field of several") {
  const Problem& problem = find_problem("l-ships");
  const std::string input = "2\n1 1\n*\n1 2\n*.\n";
  CHECK(edited_input(problem, input, make(kPaint, {{0, 1}}, 1)) == "2\n1 1\n*\n1 2\n**\n");
  CHECK(edited_input(problem, input, make(kAddPart)) == "3\n1 1\n*\n1 1\n.\n1 2\n*.\n");
  CHECK(edited_input(problem, input, make(kRemovePart)) == "1\n1 2\n*.\n");
  CHECK(edited_input(problem, input, make(kRemovePart, {}, 7)) == "1\n1 1\n*\n");
  CHECK(edited_input(problem, "1\n1 1\n*\n", make(kRemovePart)) == "1\n1 1\n*\n");
}

TEST_CASE("editing: an order of shots") {
  const Problem& problem = find_problem("hardest-fleet");
  const std::string rows = order_ending_at(99);
  CHECK(edited_input(problem, rows, make(kSwap, {{9, 8}, {9, 9}})) == order_ending_at(98));
  CHECK(edited_input(problem, rows, make(kSwap, {{9, 8}, {9, 10}})) == rows);

  std::set<std::string> orders;
  for (const std::string_view name : problem.info().presets) {
    Edit preset = make(kPreset);
    preset.preset = name;
    const std::string order = edited_input(problem, rows, preset);
    CHECK(validity_of("hardest-fleet", order) == "valid");
    if (name == "chessboard") CHECK(order.starts_with("1 51 2 52 "));
    orders.insert(order);
  }
  CHECK(orders.size() == 4);
}

TEST_CASE("editing: shots in a row, and its parameters") {
  const Problem& problem = find_problem("caught-cheating");
  const std::string input = "9 2 2\n2\n8 3\n";
  const auto turned = [&](const char* numbers) {
    Edit edit = make(kResize);
    edit.numbers = numbers;
    return edited_input(problem, input, edit);
  };
  CHECK(edited_input(problem, input, make(kPaint, {{0, 0}, {0, 2}, {0, 9}})) ==
        "9 2 2\n3\n8 3 1\n");
  CHECK(edited_input(problem, input, make(kErase, {{0, 7}})) == "9 2 2\n1\n3\n");
  CHECK(turned("5 1 4") == "5 1 4\n1\n3\n");
  for (const char* numbers : {"4 2 2", "0 1 1", "5 1", "5 -1 1"})
    CHECK_THROWS_AS(turned(numbers), InputError);
}

TEST_CASE("editing: rectangles") {
  const std::string board = "4 5 1\n1 1 2 2\n";
  const Problem& problem = find_problem("largest-ship");
  CHECK(edited_input(problem, board, make(kRectangle, {{7, 9}, {2, 3}})) ==
        "4 5 2\n1 1 2 2\n3 4 4 5\n");
  CHECK(edited_input(problem, board, make(kErase, {{1, 0}})) == "4 5 0\n");
  CHECK(edited_input(problem, board, resize({1, 9})) == "1 9 1\n1 1 1 2\n");
  CHECK(edited_input(find_problem("one-more-ship"), "4 5 0 2",
                     make(kRectangle, {{3, 1}, {1, 2}})) == "4 5 1\n2 2 3 V\n2\n");
}

// The code of the error that refuses the edit, or "made".
std::string refusal_of(std::string_view id, const std::string& input, const Edit& edit) {
  try {
    edited_input(find_problem(id), input, edit);
    return "made";
  } catch (const InputError& error) {
    return brief(error.remark());
  }
}

TEST_CASE("editing: a rectangle is refused exactly where it would cover or touch a ship") {
  const std::pair<Cell, Cell> ship{{2, 2}, {2, 3}};
  for_each_cell({6, 7}, [&](Cell first) {
    for_each_cell({6 - first.row, 7 - first.column}, [&](Cell reach) {
      const Edit edit = make(kRectangle, {first + reach, first});
      const std::string expected =
          are_apart({first, first + reach}, ship) ? "made" : "placing.too-close";
      REQUIRE(refusal_of("largest-ship", "6 7 1\n3 3 3 4\n", edit) == expected);
      if (reach.row > 0 && reach.column > 0) return;
      REQUIRE(refusal_of("one-more-ship", "6 7 1\n3 3 2 H\n1\n", edit) == expected);
    });
  });
  CHECK(edited_input(find_problem("largest-ship"), "2 2 1\n2 2 2 2\n",
                     make(kRectangle, {{2, 2}, {3, 3}})) == "2 2 1\n2 2 2 2\n");
}

TEST_CASE("editing: a ship cell is refused exactly where it would bend a ship or touch one") {
  const Rows rows{"**..*", "....*", ".....", "*.*.."};
  for_each_cell({4, 5}, [&](Cell cell) {
    Rows painted = rows;
    painted[cell.row][cell.column] = '*';
    const std::string expected =
        are_straight_and_apart(naive_ships(painted)) ? "made" : "placing.diagonal";
    CHECK(refusal_of("count-ships", sized(rows), make(kPaint, {cell})) == expected);
    CHECK(refusal_of("referee", sized(rows) + "0\n", make(kPaint, {cell})) == expected);
  });
  // A field that was pasted with a bend can still be edited elsewhere, and mended.
  CHECK(refusal_of("count-ships", "**..\n*...", make(kPaint, {{0, 3}})) == "made");
  CHECK(refusal_of("count-ships", "**..\n*...", make(kErase, {{0, 1}})) == "made");
}

TEST_CASE("editing: a referee's shots are fired and taken back, and stay when ships change") {
  const Problem& problem = find_problem("referee");
  const auto edited = [&](const Edit& edit) {
    return edited_input(problem, "1 3\n**.\n2\n1 3\n1 1\n", edit);
  };
  const auto shot_at = [&](Cell cell) {
    return edited({.kind = kPaint, .cells = {cell}, .brush = problem.info().shot_brush.at(0)});
  };
  CHECK(shot_at({0, 1}) == "1 3\n**.\n3\n1 3\n1 1\n1 2\n");
  CHECK(shot_at({0, 2}) == "1 3\n**.\n1\n1 1\n");
  CHECK(shot_at({1, 0}) == "1 3\n**.\n2\n1 3\n1 1\n");
  CHECK(edited(make(kTap, {{0, 0}})) == "1 3\n.*.\n2\n1 3\n1 1\n");
  CHECK(edited(make(kTap, {{0, 2}})) == "1 3\n***\n2\n1 3\n1 1\n");
  CHECK(edited(resize({1, 2})) == "1 2\n**\n1\n1 1\n");
  CHECK(edited(make(kClear)) == "1 3\n...\n0\n");
}

TEST_CASE("editing: any edit gives an input that can be solved, or is refused") {
  Random random(7);
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    std::string input = info.opening;
    int made = 0;
    for (int round = 0; round < 300; ++round) {
      const auto cell = [&] { return Cell{random.between(-1, 9), random.between(-1, 9)}; };
      Edit edit =
          make(static_cast<Edit::Kind>(random.below(11)), {cell(), cell()}, random.below(3));
      edit.brush = random.pick(info.brushes).cell;
      edit.size = {random.between(-1, 7), random.between(-1, 7)};
      edit.seed = random.next();
      for (std::size_t parameters = scene_of(info.id, input).settings.size();
           edit.kind == kResize && parameters > 0; --parameters) {
        edit.numbers += random.pick(Rows{"0 ", "1 ", "2 ", "3 ", "12 ", "1000000000000000000 "});
      }
      CAPTURE(input);
      try {
        input = edited_input(*problem, input, edit);
        ++made;
      } catch (const InputError&) {
        continue;
      }
      std::string expected = info.is_interactive ? "OK gunner.all-won" : "OK accepted";
      // A fleet that is being drawn is shown, with a note, but cannot be played yet.
      if (notes_of(info.id, input).find("illegal-fleet") != std::string::npos) {
        expected = "FAIL gunner.illegal-fleet";
      }
      REQUIRE(verdict_of(info.id, input, solve(info.id, input)) == expected);
      const Size size = scene_of(info.id, input).board.value_or(Board{}).size;
      if (size.contains(edit.cells[0])) REQUIRE(problem->parse(input)->inspect(0, edit.cells[0]));
    }
    CHECK(made > 200);
  }
}

TEST_CASE("editing: a drawn output") {
  const Problem& problem = find_problem("hardest-fleet");
  Rows rows(10, "..........");
  rows[1][2] = '#';
  CHECK(problem.edit_output("", make(kPaint, {{1, 2}})) == lines(rows));
  CHECK(problem.edit_output(" \n", make(kPaint, {{1, 2}})) == lines(rows));
  CHECK(problem.edit_output(lines(rows), resize({3, 3})) == lines(rows));
  // Text that the board cannot show is not thrown away in silence.
  CHECK_THROWS_AS((void)problem.edit_output(lines(rows) + "more", make(kClear)), InputError);
}

TEST_CASE("editing: random examples are valid, varied and the same for a seed") {
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    std::set<std::string> examples;
    for (Edit edit = make(kRandom); edit.seed < 50; ++edit.seed) {
      const std::string example = edited_input(*problem, info.opening, edit);
      CAPTURE(example);
      CHECK(validity_of(info.id, example) == "valid");
      CHECK(edited_input(*problem, info.opening, edit) == example);
      examples.insert(example);
    }
    CHECK(examples.size() > 40);
  }
}

}  // namespace
}  // namespace seabattle::test
