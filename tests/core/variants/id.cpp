#include <algorithm>
#include <map>
#include <set>

#include "support.hpp"
#include "variants/variant.hpp"

namespace seabattle::test::variant_ids {
namespace {

// The canonical id, or the refusal's code.
std::string made(const std::string& id) {
  try {
    return find_problem(id).info().id;
  } catch (const InputError& error) {
    CHECK_FALSE(error.remark().place);
    return std::string(error.remark().message.code);
  }
}

// Stored work is kept under these spellings, so they must never change.
TEST_CASE("variant ids: every spelling gives the one canonical id") {
  const std::map<std::string, std::string> spellings{
      {"last-boat:seed=a:size=8x12:touching=none:ship=l3",
       "last-boat:ship=L3:touching=none:size=8x12:seed=a"},
      {"last-boat:ship=1:touching=corners:size=100x100", "last-boat"},
      {"last-boat:ship=.#/##", "last-boat:ship=L3"},
      {"last-boat:ship=#/#/#", "last-boat:ship=3"},
      {"last-boat:ship=.#./###", "last-boat:ship=xxx_oxo"},
      {"last-boat:ship=xo_xx_xo", "last-boat:ship=xxx_oxo"},
      {"last-boat:size=08×12", "last-boat:size=8x12"},
      {"last-boat:size=8Х12", "last-boat:size=8x12"},
      {"gunner:seed= Осень-7.b_C ", "gunner:seed=Осень-7.b_C"},
      {"equation:seed=a b,#&+=/%~", "equation:seed=a~20b~2C~23~26~2B~3D~2F~25~7E"},
      {"equation:seed=a~3ab\u00A0c~4", "equation:seed=a~3Ab~C2~A0c~7E4"},
      {"classic-fleet:size=8x12:fleet=3-2-5-3-4:touching=corners",
       "classic-fleet:fleet=5-4-3-3-2:touching=corners:size=8x12"},
      {"classic-fleet:fleet=1-1-1-1-2-2-2-3-3-4:size=10x10", "classic-fleet"},
      {"hardest-fleet:size=6x7:fleet=1-4-3-4", "hardest-fleet:fleet=4-4-3-1:size=6x7"},
      {"l-ships:touching=corners:fleet=L5-L3-3-1-1", "l-ships:fleet=1-3-L3-L5:touching=corners"}};
  for (const auto& [typed, canonical] : spellings) {
    REQUIRE(made(typed) == canonical);
    CHECK(&find_problem(typed) == &find_problem(canonical));
  }
}

TEST_CASE("variant ids: a bad one is refused with its cause") {
  std::string many_ships = "classic-fleet:fleet=1";
  for (int ship = 0; ship < variants::kMaxShips; ++ship) many_ships += "-1";
  const std::map<std::string, std::string> causes{
      {"boat:seed=1", "unknown-problem"},
      {":", "unknown-problem"},
      {"last-boat:", "bad-variant.no-value"},
      {"last-boat:ship", "bad-variant.no-value"},
      {"last-boat:seed= ", "bad-variant.no-value"},
      {"last-boat:fleet=2", "bad-variant.parameter"},
      {"last-boat:=2", "bad-variant.parameter"},
      {"equation:size=2x2", "bad-variant.parameter"},
      {"last-boat:ship=2:ship=2", "bad-variant.repeated"},
      {"last-boat:ship=2-2", "bad-variant.one-ship"},
      {"last-boat:ship=-2", "bad-variant.dash"},
      {"last-boat:ship=0", "bad-fleet"},
      {"last-boat:ship=L4", "bad-fleet"},
      {"last-boat:ship=,", "bad-fleet.empty"},
      {"last-boat:ship=xo_ox", "bad-fleet.pieces"},
      {"last-boat:ship=101", "too-large.variant-ship"},
      {"last-boat:ship=" + std::string(101, 'x'), "too-large.variant-ship"},
      {many_ships, "too-large.variant-fleet"},
      {"last-boat:size=8", "bad-variant.size"},
      {"last-boat:size=0x8", "bad-variant.size"},
      {"last-boat:size=8x8x8", "bad-variant.size"},
      {"last-boat:size=8x1 2", "bad-variant.size"},
      {"last-boat:size=4294967297x2", "too-large.variant-size"},
      {"last-boat:seed=a\nb", "bad-variant.seed"},
      {"last-boat:seed=a~00", "bad-variant.seed"},
      {"last-boat:seed=" + std::string(101, 'a'), "too-large.seed"},
      {"last-boat:ship=" + std::string(1000, '1'), "too-large.id"}};
  for (const auto& [id, cause] : causes) CHECK(made(id) == cause);
  CHECK_THROWS_AS(find_problem("last-boat:touching=sides"), InputError);
}

TEST_CASE("variant ids: a damaged one is refused, or gives an id that reads as itself") {
  const std::string pieces = ":=-_~x/#.0 9Lж\xFF";
  Random random(1);
  int accepted = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string id = "last-boat:ship=xxx_oxo:touching=none:size=12x9:seed=a~20b";
    id[random.between(9, static_cast<int>(id.size()) - 1)] =
        pieces[random.below(static_cast<int>(pieces.size()))];
    const std::string canonical = made(id);
    if (!canonical.starts_with("last-boat")) continue;
    ++accepted;
    REQUIRE(made(canonical) == canonical);
  }
  CHECK(accepted > 50);
}

TEST_CASE("seeds: any problem gets other legal tests, and keeps its samples and boards") {
  for (const Problem* stock : all_problems()) {
    const Problem& seeded = variants::with_seed(*stock, "autumn");
    const ProblemInfo info = seeded.info();
    CAPTURE(info.id);
    CHECK(info.family() == stock->info().id);
    CHECK_FALSE(info.has_own_rules);
    CHECK(info.samples == stock->info().samples);
    CHECK(&variants::with_seed(seeded, "") == stock);
    CHECK(std::ranges::equal(seeded.small_cases(), stock->small_cases(), {}, &Test::input,
                             &Test::input));
    CHECK(seeded.random_input(1) + seeded.random_input(2) !=
          stock->random_input(1) + stock->random_input(2));

    const std::vector<Test> tests = seeded.tests();
    for (const Test& test : tests) CHECK(validity_of(info.id, test.input) == "valid");
    CHECK_FALSE(std::ranges::equal(tests, stock->tests(), {}, &Test::input, &Test::input));
  }
}

TEST_CASE("seeds: no group has one answer to all its tests") {
  for (int seed = 0; seed < 100; ++seed) {
    std::map<TestGroup, std::set<std::string>> answers;
    for (const Test& test : find_problem("two-circles:seed=" + std::to_string(seed)).tests()) {
      if (test.group != TestGroup::kSamples) answers[test.group].insert(test.answer);
    }
    for (const auto& [group, distinct] : answers) REQUIRE(distinct.size() > 1);
  }
}

}  // namespace
}  // namespace seabattle::test::variant_ids
