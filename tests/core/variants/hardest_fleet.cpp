#include <algorithm>
#include <set>

#include "formats/order_text.hpp"
#include "grid/shot_orders.hpp"
#include "support.hpp"
#include "variants/variant.hpp"

namespace seabattle::test::hardest_fleet_variants {
namespace {

// A ship's name in an id, and its rows.
using Ship = std::pair<std::string, Rows>;

struct Setup {
  std::vector<Ship> ships;
  Size size;
  bool corners_may_touch = false;

  [[nodiscard]] std::string id() const {
    std::string fleet;
    for (const Ship& ship : ships) fleet += (fleet.empty() ? "" : "-") + ship.first;
    return "hardest-fleet:fleet=" + fleet + ":size=" + std::to_string(size.rows) + 'x' +
           std::to_string(size.columns) + (corners_may_touch ? ":touching=corners" : "");
  }
};

Setup random_setup(Random& random) {
  const std::vector<Ship> ships{{"1", {"#"}},
                                {"2", {"##"}},
                                {"3", {"###"}},
                                {"4", {"####"}},
                                {"L3", {"##", "#."}},
                                {"L5", {"###", "#..", "#.."}},
                                {"###/.#.", {"###", ".#."}},
                                {"##./.##", {"##.", ".##"}},
                                {"###/#..", {"###", "#.."}}};
  Setup setup{{}, {random.between(1, 5), random.between(4, 5)}, random.below(2) == 0};
  for (int left = random.between(1, 4); left > 0; --left) setup.ships.push_back(random.pick(ships));
  return setup;
}

// The cells of a drawing. The bits of `way` flip its rows, flip its columns and transpose it.
std::vector<Cell> cells_of(const Rows& drawing, int way, Cell origin) {
  std::vector<Cell> cells;
  const Size size{static_cast<int>(drawing.size()), static_cast<int>(drawing[0].size())};
  for_each_cell(size, [&](Cell cell) {
    if (drawing[cell.row][cell.column] != '#') return;
    if ((way & 1) != 0) cell.row = size.rows - 1 - cell.row;
    if ((way & 2) != 0) cell.column = size.columns - 1 - cell.column;
    if ((way & 4) != 0) std::swap(cell.row, cell.column);
    cells.push_back(origin + cell);
  });
  return cells;
}

bool is_clear(const Setup& setup, const Rows& field, Cell cell) {
  bool clear = setup.size.contains(cell);
  for_each_cell(setup.size, [&](Cell other) {
    const int down = std::abs(other.row - cell.row);
    const int across = std::abs(other.column - cell.column);
    const bool is_near = setup.corners_may_touch ? down + across <= 1 : std::max(down, across) <= 1;
    if (is_near && field[other.row][other.column] == '#') clear = false;
  });
  return clear;
}

// Adds each ship in every way to every field so far.
std::set<Rows> all_placements(const Setup& setup) {
  std::set<Rows> fields{Rows(setup.size.rows, std::string(setup.size.columns, '.'))};
  for (const Ship& ship : setup.ships) {
    std::set<std::vector<Cell>> spots;
    for (int index = 0; index < 8 * setup.size.area(); ++index) {
      std::vector<Cell> cells = cells_of(ship.second, index % 8, setup.size.cell_at(index / 8));
      std::ranges::sort(cells);
      spots.insert(cells);
    }
    for (const Rows& field : std::exchange(fields, {})) {
      for (const std::vector<Cell>& cells : spots) {
        if (!std::ranges::all_of(cells, [&](Cell c) { return is_clear(setup, field, c); }))
          continue;
        Rows with_ship = field;
        for (const Cell cell : cells) with_ship[cell.row][cell.column] = '#';
        fields.insert(with_ship);
      }
    }
  }
  return fields;
}

int rounds_of(const Rows& field, const Grid<int>& order) {
  int rounds = 0;
  for_each_cell(order.size(), [&](Cell cell) {
    if (field[cell.row][cell.column] == '#') rounds = std::max(rounds, order[cell]);
  });
  return rounds;
}

std::string refusal_of(const std::string& parameters) {
  try {
    variants::find_variant("hardest-fleet:" + parameters);
    return "made";
  } catch (const InputError& error) {
    return std::string(error.remark().message.code);
  }
}

TEST_CASE("hardest-fleet variants: answers, verdicts and refusals agree with brute force") {
  Random random(5);
  int impossible = 0;
  int short_of_last_round = 0;
  for (int round = 0; round < 150; ++round) {
    const Setup setup = random_setup(random);
    const std::string id = setup.id();
    CAPTURE(id);
    const std::set<Rows> legal = all_placements(setup);
    if (legal.empty()) {
      CHECK(refusal_of(id.substr(id.find(':') + 1)) == "impossible.hardest-fleet");
      ++impossible;
      continue;
    }
    const std::vector<Rows> fields(legal.begin(), legal.end());
    const Problem& problem = variants::find_variant(id);
    for (const Test& test : problem.tests()) {
      CAPTURE(test.input);
      const Grid<int> order = read_order(test.input, nullptr);
      REQUIRE(order.size() == setup.size);
      int best = 0;
      for (const Rows& field : fields) best = std::max(best, rounds_of(field, order));
      short_of_last_round += best < setup.size.area() ? 1 : 0;
      const auto is_right = [&](const Rows& field) {
        return rounds_of(field, order) == best && legal.contains(field);
      };
      REQUIRE(std::ranges::any_of(fields, [&](const Rows& field) {
        return rounds_of(field, order) == best && lines(field) == test.answer;
      }));

      Rows tried = random.pick(fields);
      for (int flips = 0; flips < 3; ++flips) {
        CAPTURE(lines(tried));
        REQUIRE(problem.check(test.input, lines(tried)).verdict ==
                (is_right(tried) ? Verdict::kOk : Verdict::kWrongAnswer));
        const auto [row, column] = setup.size.cell_at(random.below(setup.size.area()));
        tried[row][column] = tried[row][column] == '#' ? '.' : '#';
      }
    }
  }
  CHECK(impossible > 20);
  CHECK(impossible < 100);
  CHECK(short_of_last_round > 30);
}

TEST_CASE("hardest-fleet variants: cells that no fleet covers are explained, traced and tested") {
  const Problem& problem = variants::find_variant("hardest-fleet:fleet=3-3:size=3x3");
  const std::string spiral = "1 2 3\n8 9 4\n7 6 5\n";
  CHECK(problem.info().opening == spiral);

  const Judgement early = problem.check(spiral, "###\n...\n###\n");
  CHECK(early.reason.english() ==
        "This fleet is sunk in round 7, but the best lasts until round 8.");
  CHECK(brief(early.scene.marks.at(0)) == "fault hardest-fleet.variant.latest 1,0");
  CHECK(brief(early.scene.marks.at(1)) == "cause hardest-fleet.variant.later 1,1");

  const auto parsed = problem.parse(spiral);
  CHECK(parsed->output() == "#.#\n#.#\n#.#\n");
  const auto said_of = [&](Cell cell) {
    const std::optional<Mark> mark = parsed->inspect(0, cell);
    return mark ? mark->message.code : "";
  };
  CHECK(said_of({1, 1}) == "hardest-fleet.variant.never");
  CHECK(said_of({0, 1}) == "shot-at");
  Rows steps;
  for (const Mark& step : parsed->trace(0).steps) steps.push_back(brief(step));
  CHECK(steps == Rows{"miss hardest-fleet.variant.walk.fail 1,1",
                      "focus hardest-fleet.variant.walk.try 1,0",
                      "ship hardest-fleet.variant.walk.first 0,0 1,0 2,0",
                      "ship hardest-fleet.variant.walk.place 0,2 1,2 2,2",
                      "focus hardest-fleet.variant.walk.done 1,0"});

  // Only 9 of the 25 cells can be covered, and a test shoots the other 16 last.
  const Problem& tight = variants::find_variant("hardest-fleet:fleet=1-1-1-1-1-1-1-1-1:size=5x5");
  CHECK(std::ranges::any_of(tight.small_cases(), [&](const Test& test) {
    return test.tricky && tight.solve(test.input, 0).scene.answer == "9";
  }));
}

TEST_CASE("hardest-fleet variants: the usual fleets are made, and a refusal names its cause") {
  for (int side = 7; side <= 15; ++side) {
    const std::string size = "size=" + std::to_string(side) + 'x' + std::to_string(side);
    for (const char* rules : {"", ":touching=corners", ":fleet=5-4-3-3-2"}) {
      CHECK_MESSAGE(refusal_of(size + rules) == "made", size, rules);
    }
  }
  CHECK(refusal_of("size=6x6") == "impossible.hardest-fleet");
  CHECK(refusal_of("fleet=11") == "impossible.hardest-fleet");
  CHECK(refusal_of("size=16x10") == "too-large.hardest-fleet.board");
  CHECK(refusal_of("fleet=5-4-4-3-3-3-2-2-2-2-1-1-1-1-1:size=9x9") ==
        "too-large.hardest-fleet.search");
  CHECK(refusal_of("fleet=1:size=1x3") == "bad-variant.hardest-fleet.small");
  CHECK(refusal_of("touching=any") == "bad-variant.hardest-fleet.touching");
}

// As the stock model does: a one-cell ship on `last`, then each other across, where it first fits.
bool greedy_succeeds(const variants::Rules& rules, Cell last) {
  Field field(rules.size, kWater);
  field[last] = kShip;
  for (const auto& [shape, ships] : rules.fleet) {
    int left = shape.size() == 1 ? ships - 1 : ships;
    for (int index = 0; index < rules.size.area() && left > 0; ++index) {
      const Outline& across = shape.outlines().front();
      if (try_place(field, across, rules.size.cell_at(index), rules.touching)) --left;
    }
    if (left > 0) return false;
  }
  return true;
}

TEST_CASE("hardest-fleet variants: the stock problem's construction solves each drawn one") {
  for (int seed = 0; seed < 200; ++seed) {
    const Problem& drawn =
        variants::draw_variant(find_stock_problem("hardest-fleet"), std::to_string(seed));
    CAPTURE(drawn.info().id);
    const variants::Rules rules = variants::rules_of(drawn).value_or(variants::Rules{});
    REQUIRE(rules.fleet.back().shape.size() == 1);
    for_each_cell(rules.size, [&](Cell last) { REQUIRE(greedy_succeeds(rules, last)); });
  }
}

}  // namespace
}  // namespace seabattle::test::hardest_fleet_variants
