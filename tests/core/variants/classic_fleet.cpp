#include "naive_fleets.hpp"
#include "variants/variant.hpp"

namespace seabattle::test::classic_fleet_variants {
namespace {

// Tries every copy of each ship in turn.
bool can_cover(const Cells& stars, std::span<const std::set<Cells>> copies,
               std::set<Cells>& dead_ends) {
  if (copies.empty()) return stars.empty();
  if (!dead_ends.insert(stars).second) return false;
  return std::ranges::any_of(copies.front(), [&](const Cells& copy) {
    if (!std::ranges::includes(stars, copy)) return false;
    Cells rest = stars;
    for (const Cell cell : copy) rest.erase(cell);
    return can_cover(rest, copies.subspan(1), dead_ends);
  });
}

bool is_legal(const Rows& rows, const NaiveRules& rules) {
  const Cells stars = stars_in(rows);
  std::size_t cells = 0;
  for (const Cells& ship : rules.ships) cells += ship.size();
  if (cells != stars.size()) return false;
  std::vector<std::set<Cells>> copies;
  copies.reserve(rules.ships.size());
  for (const Cells& ship : rules.ships) copies.push_back(copies_on(stars, ship, rules.touching));
  std::set<Cells> dead_ends;
  return can_cover(stars, copies, dead_ends);
}

// Like a program, it looks only at the columns that it expects.
std::string naive_output(const std::string& input, const NaiveRules& rules) {
  Words words(input);
  std::string output;
  for (int boards = words.number(); boards > 0; --boards) {
    Rows rows = words.rows(rules.size.rows);
    for (std::string& row : rows) row.resize(rules.size.columns, '0');
    output += is_legal(rows, rules) ? "YES\n" : "NO\n";
  }
  return output;
}

const std::vector<std::string> kTouchings{"none", "corners", "any"};

NaiveRules random_rules(int min_side, int max_side, Random& random) {
  NaiveRules rules{{}, random.pick(kTouchings), {}};
  rules.size = {random.between(min_side, max_side), random.between(min_side, max_side)};
  for (int ships = random.between(2, 5); ships > 0; --ships) {
    const bool repeats = !rules.ships.empty() && random.below(4) == 0;
    rules.ships.push_back(repeats ? Cells(rules.ships.back()) : random_ship(5, random));
  }
  return rules;
}

TEST_CASE(
    "classic-fleet variants: valid tests with the brute force's answers, on tight boards too") {
  Random random(1);
  int made = 0;
  for (int round = 0; round < 80; ++round) {
    const NaiveRules rules = random_rules(1, 9, random);
    const std::string id = rules.id("classic-fleet");
    CAPTURE(id);
    const Problem* problem = try_variant(id);
    if (problem == nullptr) continue;
    ++made;
    CHECK(solve(id, problem->info().samples.at(0)) == "YES\nNO\n");
    std::string answers;
    for (const Test& test : problem->tests()) {
      CAPTURE(test.input);
      REQUIRE(validity_of(id, test.input) == "valid");
      REQUIRE(test.answer == naive_output(test.input, rules));
      answers += test.answer;
    }
    CHECK(std::ranges::count(answers, 'Y') * 4 > std::ranges::count(answers, '\n'));
    CHECK(std::ranges::count(answers, 'N') * 10 > std::ranges::count(answers, '\n'));
  }
  CHECK(made >= 30);
}

TEST_CASE("classic-fleet variants: every 3×4 board, and a refusal just when none is legal") {
  Random random(2);
  int refused = 0;
  for (int round = 0; round < 24; ++round) {
    NaiveRules rules{{}, kTouchings[round % 3], {3, 4}};
    for (int ships = random.between(2, 3); ships > 0; --ships) {
      rules.ships.push_back(random_ship(4, random));
    }
    const std::string id = rules.id("classic-fleet");
    CAPTURE(id);
    const Problem* problem = try_variant(id);
    bool has_legal = false;
    for (unsigned mask = 0; mask < 1U << 12; ++mask) {
      Rows rows(3, "0000");
      for (int cell = 0; cell < 12; ++cell) {
        if ((mask >> cell & 1U) != 0) rows[cell / 4][cell % 4] = '*';
      }
      const bool legal = is_legal(rows, rules);
      has_legal |= legal;
      if (problem == nullptr) continue;
      REQUIRE(problem->solve("1\n" + lines(rows), std::nullopt).output ==
              (legal ? "YES\n" : "NO\n"));
    }
    CHECK(has_legal == (problem != nullptr));
    refused += has_legal ? 0 : 1;
  }
  CHECK(refused >= 2);
  CHECK(refused <= 12);
}

TEST_CASE("classic-fleet variants: a program with one parameter wrong fails") {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const NaiveRules rules = random_rules(8, 12, random);
    const std::string id = rules.id("classic-fleet");
    CAPTURE(id);
    const std::vector<Test> tests = find_problem(id).tests();
    std::vector<NaiveRules> wrong(7, rules);
    wrong[0].touching = rules.touching == "none" ? "corners" : "none";
    wrong[1].touching = rules.touching == "any" ? "corners" : "any";
    wrong[2].ships.pop_back();
    wrong[3].ships.push_back(rules.ships.front());
    wrong[4].ships.back() = straight_ship(6);
    --wrong[5].size.rows;
    --wrong[6].size.columns;
    for (const NaiveRules& other : wrong) {
      CAPTURE(other.id("wrong"));
      CHECK(is_caught(tests, other, naive_output));
    }
  }
}

TEST_CASE("classic-fleet variants: the stock solution fails") {
  NaiveRules stock{{}, "none", {10, 10}};
  for (const int length : {4, 3, 3, 2, 2, 2, 1, 1, 1, 1})
    stock.ships.push_back(straight_ship(length));
  for (const std::string parameter :
       {"touching=corners", "touching=any", "size=10x11", "size=11x10", "size=7x7",
        "fleet=4-3-3-2-2-2-1-1-1", "fleet=4-L3-3-2-2-2-1-1-1-1"}) {
    CAPTURE(parameter);
    const Problem& problem = find_problem("classic-fleet:" + parameter);
    CHECK(is_caught(problem.tests(), stock, naive_output));
    CHECK_FALSE(variants::stock_solution_passes(problem));
  }
}

TEST_CASE("classic-fleet variants: refusals") {
  const auto outcome = [](const std::string& rules) {
    return outcome_of_making("classic-fleet:" + rules);
  };
  CHECK(outcome("size=30x30") == "made");
  CHECK(outcome("size=31x30") == "too-large.checked-field");
  CHECK(outcome("size=6x6") == "impossible.classic-fleet");
  CHECK(outcome("size=4x5:touching=any") == "made");
  CHECK(outcome("fleet=11") == "impossible.checked-ship");
  CHECK(outcome("fleet=26:size=30x30") == "too-large.checked-ship");
  CHECK(outcome("fleet=1-2-3-4-5-6-7-8-9-10-11-12-13:size=30x30") == "too-large.checked-shapes");
  CHECK(outcome("fleet=10-10-10-10-1:touching=any") == "too-large.classic-fleet.cells");
  CHECK(outcome("fleet=5-4-3-3-2-2-2-1-1-1-1:touching=any") == "too-large.classic-fleet.cuts");
}

TEST_CASE("classic-fleet variants: explanations") {
  const std::string corners = "classic-fleet:fleet=2-1:touching=corners:size=2x3";
  CHECK(scene_of(corners, "1\n**0\n00*\n").summary.at(0).english() ==
        "2 ships, and no rule is broken.");
  CHECK(brief(scene_of(corners, "1\n**0\n0*0\n").marks.at(0)) ==
        "fault wrong-shape.bent 0,0 0,1 1,1");
  CHECK(notes_of(corners, "2\n**0\n\n00*\n**0\n00*\n") == "classic-fleet.misplaced-gap.rows 4:1");

  const std::string any = "classic-fleet:fleet=3-2:touching=any:size=2x4";
  const std::string input = "1\n****\n*000\n";
  CHECK(brief(find_problem(any).parse(input)->inspect(0, {0, 0}).value_or(Mark{})) ==
        "focus cell-ship 0,0 1,0");
  CHECK(scene_of(any, "1\n****\n****\n").marks.at(0).message.code == "extra-ship.cells");
  std::string steps;
  for (const Mark& step : find_problem(any).parse(input)->trace(0).steps)
    steps += brief(step) + '\n';
  CHECK(steps ==
        "focus classic-fleet.walk.count\n"
        "focus classic-fleet.walk.try 0,0 0,1 0,2\n"
        "fault classic-fleet.walk.dead-end 0,3\n"
        "focus classic-fleet.walk.try 0,0 0,1\n"
        "fault classic-fleet.walk.dead-end 0,2\n"
        "focus classic-fleet.walk.try 0,0 1,0\n"
        "focus classic-fleet.walk.try 0,1 0,2 0,3\n"
        "focus classic-fleet.walk.all-cut\n"
        "focus walk-answer\n");
}

TEST_CASE("classic-fleet variants: any number of boards is read on the narrowest ones") {
  Random random(4);
  for_each_cell({5, 5}, [&](Cell last) {
    const NaiveRules rules{{straight_ship(1)}, "none", {last.row + 1, last.column + 1}};
    const std::string id = rules.id("classic-fleet");
    for (int round = 0; round < 60; ++round) {
      std::string input = std::to_string(round % 10 + 1);
      for (int board = 0; board <= round % 10; ++board) {
        input += '\n' + lines(random_field(rules.size, round / 10 * 20, random));
      }
      std::ranges::replace(input, '.', '0');
      CAPTURE(id);
      CAPTURE(input);
      REQUIRE(validity_of(id, input) == "valid");
      REQUIRE(solve(id, input) == naive_output(input, rules));
    }
  });
}

}  // namespace
}  // namespace seabattle::test::classic_fleet_variants
