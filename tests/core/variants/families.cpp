// What holds for every family. tests/core/test_sets.cpp checks drawn variants' tests and traces.
#include <algorithm>
#include <set>

#include "support.hpp"
#include "variants/variant.hpp"

namespace seabattle::test::families {
namespace {

using variants::Family;

TEST_CASE("families: each draws a hundred variants or more, and the same from the same seed") {
  constexpr int kSeeds = 200;
  for (const Family* family : variants::all_families()) {
    const Problem& stock = find_problem(family->info().id);
    std::set<std::string> ids;
    for (int seed = 1; seed <= kSeeds; ++seed) {
      const Problem& drawn = variants::draw_variant(stock, std::to_string(seed));
      const ProblemInfo info = drawn.info();
      CAPTURE(info.id);
      REQUIRE(&find_problem(info.id) == &drawn);
      REQUIRE((info.has_own_rules && info.hand_boards() == 0 && !info.has_challenge));
      REQUIRE(validity_of(info.id, info.opening) == "valid");
      for (const std::string& input : info.samples) REQUIRE(validity_of(info.id, input) == "valid");
      ids.insert(info.id);
    }
    CAPTURE(family->info().id);
    CHECK(ids.size() >= 100);
    const Problem& first = variants::draw_variant(stock, "1");
    CHECK(&variants::draw_variant(variants::draw_variant(stock, "2"), " 1 ") == &first);
  }
}

// The answers of `solver` are those of a program that is right for its rules.
bool passes(const Problem& solver, const Problem& problem, const std::vector<Test>& tests) {
  return std::ranges::all_of(tests, [&](const Test& test) {
    try {
      const std::string output = solver.parse(test.input)->output();
      return problem.check(test.input, output).verdict == Verdict::kOk;
    } catch (const InputError&) {
      return false;
    }
  });
}

TEST_CASE("families: the stock solution fails a drawn variant, with any seed of its tests") {
  constexpr int kSeeds = 6;
  for (const Family* family : variants::all_families()) {
    const Problem& stock = find_problem(family->info().id);
    for (int seed = 1; seed <= kSeeds; ++seed) {
      const std::string text = std::to_string(seed);
      const Problem& problem = variants::draw_variant(variants::with_seed(stock, text), text);
      CAPTURE(problem.info().id);
      CHECK(problem.info().id.ends_with(":seed=" + text));
      const std::vector<Test> tests = problem.tests();
      CHECK(passes(problem, problem, tests));
      CHECK_FALSE(passes(stock, problem, tests));
      CHECK(problem.challenge_tests().empty());
    }
  }
}

TEST_CASE("families: a touching rule that is not offered is refused") {
  for (const Family* family : variants::all_families()) {
    const variants::FamilyInfo info = family->info();
    CAPTURE(info.id);
    for (const Touching touching : {Touching::kNone, Touching::kCorners, Touching::kAny}) {
      variants::ParsedId id = variants::read_id(std::string(info.id));
      id.rules.touching = touching;
      if (std::ranges::count(info.touchings, touching) == 0) {
        CHECK_THROWS_AS(variants::make_variant(id), InputError);
      } else {
        CHECK(variants::rules_of(variants::make_variant(id)) == id.rules);
      }
    }
  }
}

TEST_CASE("variant texts: placeholders, and the plurals of English and Russian") {
  const variants::Texts templates{{"en", "{n} {n|cell|cells}, {word}"}, {"ru", "{n|one|few|many}"}};
  CHECK(variants::fill(templates, "en", {{"n", 1}, {"word", "{n}"}}) == "1 cell, {n}");
  CHECK(variants::fill(templates, "en", {{"n", 21}, {"word", ""}}) == "21 cells, ");
  std::string forms;
  for (const int n : {0, 1, 2, 4, 5, 11, 12, 21, 24, 101, 114}) {
    forms += variants::fill(templates, "ru", {{"n", n}}) + ' ';
  }
  CHECK(forms == "many one few few many many many one few one many ");
  CHECK_THROWS(variants::fill(templates, "en", {{"n", 1}}));
  CHECK_THROWS(variants::fill(templates, "kk"));
}

TEST_CASE("variant programs: only the value of a constant's definition changes") {
  const Problem& problem = find_problem("last-boat:ship=2:touching=none:size=7x9");
  CHECK(variants::variant_program(problem, "model.py",
                                  "# SHIP = 1\nOLD_SHIP = 1\nSHIP: list[str] = [\n    \"#\",\n]\n"
                                  "REACH = 1  # Far.\n") ==
        "# SHIP = 1\nOLD_SHIP = 1\nSHIP: list[str] = [\"##\"]\nREACH = 2  # Far.\n");
  CHECK(variants::variant_program(problem, "starter.c",
                                  "#define MAX_ROWS 100\nconst char* kShip[] = {\"#\"};\n") ==
        "#define MAX_ROWS 7\nconst char* kShip[] = {\"##\"};\n");
  CHECK(variants::variant_program(find_problem("last-boat:seed=1"), "model.py", "REACH = 7\n") ==
        "REACH = 7\n");
}

}  // namespace
}  // namespace seabattle::test::families
