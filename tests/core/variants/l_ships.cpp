#include "naive_fleets.hpp"
#include "variants/variant.hpp"

namespace seabattle::test::l_ships_variants {
namespace {

// A copy that no other star adjoins is a whole group, so two such copies never overlap.
std::string naive_answer(const Rows& rows, const NaiveRules& rules) {
  const Cells stars = stars_in(rows);
  std::set<Cells> copies;
  for (const Cells& ship : rules.ships) copies.merge(copies_on(stars, ship, rules.touching));
  std::multiset<std::size_t> sizes;
  std::size_t covered = 0;
  for (const Cells& copy : copies) {
    sizes.insert(copy.size());
    covered += copy.size();
  }
  return covered == stars.size() ? "YES\n" + join_numbers(sizes) + '\n' : "NO\n";
}

std::string naive_output(const std::string& input, const NaiveRules& rules) {
  Words words(input);
  std::string output;
  for (int fields = words.number(); fields > 0; --fields) {
    const int rows = words.number();
    words.number();
    output += naive_answer(words.rows(rows), rules);
  }
  return output;
}

NaiveRules random_rules(int min_side, int max_side, Random& random) {
  NaiveRules rules{{}, random.below(2) == 0 ? "none" : "corners", {}};
  rules.size = {random.between(min_side, max_side), random.between(min_side, max_side)};
  for (int ships = random.between(1, 4); ships > 0; --ships) {
    rules.ships.push_back(random_ship(7, random));
  }
  return rules;
}

TEST_CASE("l-ships variants: valid tests with the brute force's answers") {
  Random random(1);
  int made = 0;
  for (int round = 0; round < 40; ++round) {
    const NaiveRules rules = random_rules(1, 9, random);
    const std::string id = rules.id("l-ships");
    CAPTURE(id);
    const Problem* problem = try_variant(id);
    if (problem == nullptr) continue;
    ++made;
    const std::vector<std::string> samples = problem->info().samples;
    CHECK(solve(id, samples.at(0)).find("NO") == std::string::npos);
    CHECK(solve(id, samples.at(1)).find("YES") == std::string::npos);
    std::string answers;
    for (const Test& test : problem->tests()) {
      CAPTURE(test.input);
      REQUIRE(validity_of(id, test.input) == "valid");
      REQUIRE(test.answer == naive_output(test.input, rules));
      answers += test.answer;
    }
    CHECK(std::ranges::count(answers, 'Y') * 2 > std::ranges::count(answers, 'N'));
  }
  CHECK(made >= 20);
}

TEST_CASE("l-ships variants: a program with one parameter wrong fails") {
  Random random(2);
  for (int round = 0; round < 12; ++round) {
    const NaiveRules rules = random_rules(9, 12, random);
    const std::string id = rules.id("l-ships");
    CAPTURE(id);
    const std::vector<Test> tests = find_problem(id).tests();
    std::vector<NaiveRules> wrong(6, rules);
    wrong[0].touching = rules.touching == "none" ? "corners" : "none";
    wrong[1].ships.push_back(random_ship(6, random));
    wrong[2].ships.push_back(equal_l_ship(random.between(2, 9)));
    wrong[3].ships.push_back(straight_ship(random.between(1, 9)));
    wrong[4].ships.front() = random_ship(7, random);
    if (rules.ships.size() > 1) wrong[5].ships.pop_back();
    for (const NaiveRules& other : wrong) {
      CAPTURE(other.id("wrong"));
      // A shape may be there already.
      const bool is_same = &find_problem(other.id("l-ships")) == &find_problem(id);
      CHECK((is_same || is_caught(tests, other, naive_output)));
    }
  }
}

TEST_CASE("l-ships variants: the stock solution passes just when that is said") {
  NaiveRules stock{{}, "none", {15, 15}};
  for (int arm = 1; arm <= 4; ++arm) stock.ships.push_back(equal_l_ship(arm));
  const std::vector<std::pair<std::string, bool>> cases{
      {"size=5x9", true},
      {"fleet=1-L3-L5:size=3x9", true},
      {"fleet=1:touching=corners:size=1x9", true},
      {"fleet=1-L3:touching=corners:size=2x2", false},
      {"fleet=1-L3-L5:size=4x4", false},
      {"fleet=1-L3-L5-L7-9:size=4x9", false},
      {"touching=corners:size=6x6", false}};
  for (const auto& [rules, passes] : cases) {
    const Problem& problem = find_problem("l-ships:" + rules);
    CAPTURE(problem.info().id);
    CHECK(variants::stock_solution_passes(problem) == passes);
    CHECK(is_caught(problem.tests(), stock, naive_output) != passes);
  }
}

TEST_CASE("l-ships variants: refusals, and a limit on each side") {
  CHECK(outcome_of_making("l-ships:touching=any") == "bad-variant.l-ships.touching");
  CHECK(outcome_of_making("l-ships:size=3x15") == "impossible.checked-ship");
  CHECK(outcome_of_making("l-ships:size=15x31") == "too-large.checked-field");
  const std::string id = "l-ships:fleet=1:size=2x3";
  CHECK(validity_of(id, "1\n2 3\n*..\n...\n") == "valid");
  CHECK(validity_of(id, "1\n3 2\n*.\n..\n..\n").ends_with(" 2:1"));
  CHECK(validity_of(id, "1\n1 4\n*...\n").ends_with(" 2:3"));
}

TEST_CASE("l-ships variants: the trace looks at corners only if they may not touch") {
  const auto steps = [](const std::string& touching) {
    const Problem& problem = find_problem("l-ships:fleet=1-2:touching=" + touching);
    std::string codes;
    for (const Mark& step : problem.parse("1\n2 3\n**.\n..*\n")->trace(0).steps) {
      codes.append(step.message.code) += ' ';
    }
    return codes;
  };
  const std::string ship = "walk-groups.flood variant.walk.allowed ";
  CHECK(steps("none") == "walk-groups.start " + ship + "walk-groups.contact walk-answer ");
  CHECK(steps("corners") == "walk-groups.start " + ship + ship + "l-ships.walk.yes ");
}

}  // namespace
}  // namespace seabattle::test::l_ships_variants
