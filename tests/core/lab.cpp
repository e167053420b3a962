#include "lab/lab.hpp"

#include "engine/brute_force.hpp"

namespace seabattle::test {
namespace {

std::string afloat_of(const std::string& board, const std::string& touching) {
  std::string text;
  for (const auto& entry : lab::describe_fleet({lab::Mode::kCount, board, "1 3 2 1", touching})) {
    text += entry.name + 'x' + std::to_string(entry.afloat) + ' ';
  }
  return text;
}

}  // namespace

TEST_CASE("sunk ships leave the fleet afloat, also when they share a side") {
  CHECK(afloat_of("##.#\n....", "none") == "3x1 2x0 1x1 ");
  CHECK(afloat_of("#####o.o.", "any") == "3x0 2x0 1x2 ");
  CHECK(afloat_of("#?", "any") == "3x1 2x1 1x2 ");
}

TEST_CASE("odds are never rounded to certainty") {
  const lab::Analysis analyse =
      lab::analyse({lab::Mode::kCount, std::string(5000, '.'), "1", "any"}, {});
  CHECK(analyse.captions.front().english() == "A ship in <0.1% of placements: 1.");
}

TEST_CASE("an impossible position points at the hit that no ship can cover") {
  const Scene scene = lab::analyse({lab::Mode::kCount, "xo..", "2", "any"}, {}).scene;
  CHECK(scene.answer == "0");
  REQUIRE(scene.marks.size() == 1);
  CHECK(brief(scene.marks.front()) == "fault lab.uncoverable 0,0");
}

TEST_CASE("a resize keeps the marks, and stops at the lab's limit") {
  Edit resize;
  resize.kind = Edit::Kind::kResize;
  resize.size = {2, 3};
  CHECK(lab::edit({lab::Mode::kCount, "x#", "1", "any"}, resize) == "x#.\n...\n");
  CHECK(lab::edit({lab::Mode::kHardest, "1", "1", "any"}, resize) == "1 2 3\n6 5 4\n");
  resize.size = {101, 100};
  CHECK(error_from([&] { lab::edit({lab::Mode::kCount, ".", "1", "any"}, resize); }) ==
        "too-large.lab");
}

}  // namespace seabattle::test
