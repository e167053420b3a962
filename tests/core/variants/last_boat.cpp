#include <set>

#include "naive.hpp"
#include "variants/variant.hpp"

namespace seabattle::test::last_boat_family {
namespace {

struct Parameters {
  std::vector<Cell> ship;
  // The index in kRules.
  int rule = 0;
  Size size;
};

constexpr std::array kRules{"any", "corners", "none"};

std::string id_of(const Parameters& parameters) {
  Rows drawing(4, "....");
  for (const auto [row, column] : parameters.ship) drawing[row][column] = '#';
  std::string id = "last-boat:ship=";
  for (const std::string& row : drawing) id += row + '/';
  return id + ":touching=" + kRules[parameters.rule] +
         ":size=" + std::to_string(parameters.size.rows) + 'x' +
         std::to_string(parameters.size.columns);
}

// Grown inside a 4×4 square.
std::vector<Cell> random_ship(Random& random) {
  std::vector<Cell> ship{{1, 1}};
  for (const int cells = random.between(1, 9); std::ssize(ship) < cells;) {
    const Cell from = random.pick(ship);
    const Cell cell = from + kSides[random.below(4)];
    if (Size{4, 4}.contains(cell) && std::ranges::count(ship, cell) == 0) ship.push_back(cell);
  }
  return ship;
}

Parameters random_parameters(Random& random) {
  return {random_ship(random), random.below(3), {random.between(1, 9), random.between(1, 9)}};
}

// The sets of cells that the ship can cover, found by trying all eight maps at every shift.
std::set<std::set<Cell>> naive_placements(const Parameters& parameters, const std::string& input) {
  Words words(input);
  const Size size{words.number(), words.number()};
  const Rows rows = words.rows(size.rows);
  Grid<int> blocked(size);
  for_each_cell(size, [&](Cell cell) {
    for_each_cell({3, 3}, [&](Cell step) {
      const Cell other = cell + step - Cell{1, 1};
      const int distance = std::abs(step.row - 1) + std::abs(step.column - 1);
      const bool is_ship = size.contains(other) && rows[other.row][other.column] == '*';
      if (is_ship && distance <= parameters.rule) blocked[cell] = 1;
    });
  });
  std::set<std::set<Cell>> placements;
  for (int map = 0; map < 8; ++map) {
    for_each_cell({size.rows + 8, size.columns + 8}, [&](Cell shift) {
      std::set<Cell> cells;
      for (Cell cell : parameters.ship) {
        if ((map & 1) != 0) cell.row = -cell.row;
        if ((map & 2) != 0) cell.column = -cell.column;
        if ((map & 4) != 0) std::swap(cell.row, cell.column);
        cell = cell + shift - Cell{4, 4};
        if (blocked.at_or(cell, 1) != 0) return;
        cells.insert(cell);
      }
      placements.insert(cells);
    });
  }
  return placements;
}

std::string naive_answer(const Parameters& parameters, const std::string& input) {
  return std::to_string(naive_placements(parameters, input).size()) + '\n';
}

std::string refusal_of(const std::string& id) {
  try {
    find_problem(id);
    return "made";
  } catch (const InputError& error) {
    return std::string(error.remark().message.code);
  }
}

bool is_possible(const Parameters& parameters) {
  const Rows empty(parameters.size.rows, std::string(parameters.size.columns, '.'));
  return !naive_placements(parameters, sized(empty)).empty();
}

TEST_CASE("last-boat variants: tests and refusals agree with brute force") {
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 150; ++round) {
    const Parameters parameters = random_parameters(random);
    const std::string id = id_of(parameters);
    CAPTURE(id);
    if (!is_possible(parameters)) {
      REQUIRE(refusal_of(id) == "impossible.last-boat");
      ++refused;
      continue;
    }
    bool stock_passes = true;
    for (const Test& test : find_problem(id).tests()) {
      CAPTURE(test.input);
      REQUIRE(validity_of(id, test.input) == "valid");
      REQUIRE(test.answer == naive_answer(parameters, test.input));
      stock_passes &= test.answer == solve(kBoat, test.input);
    }
    REQUIRE(variants::stock_solution_passes(find_problem(id)) == stock_passes);
    // Rows longer than a word of bits.
    const std::string wide = sized(random_field({5, random.between(60, 135)}, 4, random));
    REQUIRE(solve(id, wide) == naive_answer(parameters, wide));
  }
  CHECK(refused > 10);
}

TEST_CASE("last-boat variants: the tests catch one wrong parameter") {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const Parameters right{random_ship(random), random.below(3), {random.between(6, 20), 6}};
    const Problem& problem = find_problem(id_of(right));
    const std::vector<Test> cases = problem.tests();
    for (const Parameters& wrong : {Parameters{right.ship, (right.rule + 1) % 3, right.size},
                                    Parameters{right.ship, (right.rule + 2) % 3, right.size},
                                    Parameters{random_ship(random), right.rule, right.size}}) {
      if (&find_problem(id_of(wrong)) == &problem) continue;
      INFO(id_of(right), " against ", id_of(wrong));
      CHECK(std::ranges::any_of(cases, [&](const Test& test) {
        // A wrong rule must not be left to chance.
        if (wrong.rule != right.rule && test.group > TestGroup::kEdges) return false;
        return naive_answer(wrong, test.input) != test.answer;
      }));
    }
  }
}

TEST_CASE("last-boat variants: the board, the cells and the trace show the true placements") {
  Random random(3);
  for (int round = 0; round < 100; ++round) {
    const Parameters parameters{random_ship(random), random.below(3), {9, 9}};
    if (parameters.ship.size() == 1) continue;
    const std::string input = sized(random_field({5, 6}, 7, random));
    INFO(id_of(parameters), "\n", input);
    const auto placements = naive_placements(parameters, input);
    const auto parsed = find_problem(id_of(parameters)).parse(input);
    const Board board = parsed->explain(0).board.value_or(Board{});
    for_each_cell(board.size, [&](Cell cell) {
      const auto covers = std::ranges::count_if(
          placements, [&](const auto& cells) { return cells.contains(cell); });
      const int index = board.size.index_of(cell);
      REQUIRE((board.looks[index] == Look::kPlace) == (covers > 0));
      if (covers == 0) return;
      REQUIRE(board.labels[index] == covers);
      const Mark mark = parsed->inspect(0, cell).value_or(Mark{});
      REQUIRE(placements.contains({mark.cells.begin(), mark.cells.end()}));
      if (covers > 1) REQUIRE(mark.message.values.at(0) == std::to_string(covers));
    });

    std::set<std::set<Cell>> found;
    for (const Mark& step : parsed->trace(0).steps) {
      if (step.kind == Mark::Kind::kFound) found.emplace(step.cells.begin(), step.cells.end());
    }
    REQUIRE(found == placements);
  }
}

TEST_CASE("last-boat variants: a usual mistake is named") {
  const auto reason = [](const std::string& id, const std::string& input, const char* output) {
    return find_problem(id).check(input, output).reason.message.code;
  };
  const std::string centre = "3 3\n...\n.*.\n...\n";
  CHECK(reason("last-boat:touching=none", centre, "4") == "last-boat.variant.as-if-corners");
  CHECK(reason("last-boat:touching=none", centre, "8") == "last-boat.variant.as-if-any");
  CHECK(reason("last-boat:ship=2", "2 4\n*...\n....\n", "4") == "last-boat.variant.as-if-none");
  const std::string empty = "2 3\n...\n...\n";
  CHECK(reason("last-boat:ship=2", empty, "28") == "last-boat.variant.repeats");
  CHECK(reason("last-boat:ship=xxx_xoo", empty, "2") == "last-boat.variant.not-mirrored");
  CHECK(reason("last-boat:ship=xxx_xoo", empty, "3") == "wrong-answer");
}

TEST_CASE("last-boat variants: the size bounds the input, and is itself bounded") {
  CHECK(validity_of("last-boat:size=1x3", "1 3\n...\n") == "valid");
  CHECK(validity_of("last-boat:size=1x3", "3 1\n.\n.\n.\n") != "valid");
  CHECK(refusal_of("last-boat:ship=2:size=300x300") == "made");
  CHECK(refusal_of("last-boat:size=301x1") == "too-large.last-boat-side");
  CHECK(refusal_of("last-boat:ship=100") == "made");
  CHECK(refusal_of("last-boat:ship=100:size=100x101") == "too-large.last-boat-work");
}

}  // namespace
}  // namespace seabattle::test::last_boat_family
