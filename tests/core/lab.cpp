#include "lab/lab.hpp"

#include "engine/brute_force.hpp"
#include "engine/engine.hpp"
#include "formats/field_text.hpp"
#include "formats/fleet_text.hpp"

namespace seabattle::test {
namespace {

using lab::Mode;

// With `board` as the mode's board, and the other two of one cell.
lab::Setup lab_setup(Mode mode, const std::string& board, const std::string& fleet = "1",
                     const std::string& touching = "any") {
  lab::Setup setup{mode, {".", ".", "1"}, fleet, touching};
  setup.board() = board;
  return setup;
}

// All three, after an edit.
std::string boards_in(const lab::View& view) {
  const auto [marks, drawing, order] = view.boards.value_or(lab::Boards{});
  return marks + '|' + drawing + '|' + order;
}

Edit lab_resize(Size size) { return {.kind = Edit::Kind::kResize, .size = size}; }

std::string afloat_of(const std::string& board, const std::string& touching) {
  const auto fleet = lab::view(lab_setup(Mode::kCount, board, "1 3 2 1", touching)).fleet;
  std::string text;
  for (const auto& entry : fleet.value_or(std::vector<lab::FleetEntry>{})) {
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
  const lab::Analysis analyse = lab::analyse(lab_setup(Mode::kCount, std::string(5000, '.')), {});
  CHECK(analyse.captions.front().english() == "A ship in <0.1% of placements: 1.");
}

TEST_CASE("an impossible position points at the hit that no ship can cover") {
  const Scene scene = lab::analyse(lab_setup(Mode::kCount, "xo..", "2"), {}).scene;
  CHECK(scene.answer == "0");
  REQUIRE(scene.marks.size() == 1);
  CHECK(brief(scene.marks.front()) == "fault lab.uncoverable 0,0");
}

TEST_CASE("an analysis is negative if no placement fits or the drawing is not valid") {
  const auto is_negative = [](Mode mode, const char* board) {
    return lab::analyse(lab_setup(mode, board), {}).is_negative;
  };
  CHECK(is_negative(Mode::kCount, "o"));
  CHECK(!is_negative(Mode::kCount, "."));
  CHECK(is_negative(Mode::kValidate, "."));
  CHECK(!is_negative(Mode::kValidate, "#"));
  CHECK(!is_negative(Mode::kHardest, "1"));
  CHECK(!is_negative(Mode::kDeal, "."));
}

TEST_CASE(
    "a resize changes only the board in view, keeps its marks, and stops at the lab's limit") {
  CHECK(boards_in(lab::view(lab_setup(Mode::kCount, "x#"), lab_resize({2, 3}))) ==
        "x#.\n...\n|.|1");
  CHECK(boards_in(lab::view(lab_setup(Mode::kValidate, "#"), lab_resize({1, 2}))) == ".|#.\n|1");
  CHECK(error_from([] { lab::view(lab_setup(Mode::kCount, "."), lab_resize({101, 100})); }) ==
        "too-large.lab");
  CHECK_THROWS_AS(lab::view(lab_setup(Mode::kValidate, "?"), lab_resize({1, 2})), InputError);
}

TEST_CASE("a resize keeps the order of the shots that stay") {
  const auto resized = [](Size size) {
    return boards_in(lab::view(lab_setup(Mode::kHardest, "6 1 4\n2 5 3"), lab_resize(size)));
  };
  CHECK(resized({2, 3}) == ".|.|6 1 4\n2 5 3\n");
  CHECK(resized({2, 2}) == ".|.|4 1\n2 3\n");
  CHECK(resized({3, 2}) == ".|.|4 1\n2 3\n5 6\n");
  CHECK(resized({0, 0}) == ".|.|1\n");
}

TEST_CASE("the lab passes on the reader's notes, and has none for a plain board") {
  const auto notes = [](Mode mode, const char* board) {
    std::string text;
    for (const Remark& note : lab::view(lab_setup(mode, board)).notes) text += brief(note);
    return text;
  };
  CHECK(notes(Mode::kCount, "..\nx.").empty());
  CHECK(notes(Mode::kCount, "x,\n,") == "blank-cells 1:3");
  CHECK(notes(Mode::kValidate, "□■") == "other-marks 1:1");
  CHECK(notes(Mode::kHardest, "A B\n2 1") == "labels-skipped 1:1");
}

TEST_CASE("a tap in the lab paints with the brush, or erases a cell that has it") {
  const auto tapped = [](Mode mode, const char* board, lab::Brush brush) {
    const Edit tap{.kind = Edit::Kind::kTap, .cells = {{0, 0}, {0, 1}}};
    const lab::View view = lab::view(lab_setup(mode, board), tap, brush);
    return brief(view.stroke) + ": " + boards_in(view);
  };
  using enum lab::Brush;
  CHECK(tapped(Mode::kCount, "x..", kMiss) == "paint o: oo.\n|.|1");
  CHECK(tapped(Mode::kCount, "o..", kHit) == "paint x: xx.\n|.|1");
  CHECK(tapped(Mode::kCount, "...", kSunk) == "paint *: ##.\n|.|1");
  CHECK(tapped(Mode::kCount, "ox#", kMiss) == "erase: ..#\n|.|1");
  CHECK(tapped(Mode::kCount, "xo#", kHit) == "erase: ..#\n|.|1");
  CHECK(tapped(Mode::kCount, "#ox", kSunk) == "erase: ..x\n|.|1");
  CHECK(tapped(Mode::kValidate, "...", kMiss) == "paint *: .|##.\n|1");
  CHECK(tapped(Mode::kValidate, "#.#", kHit) == "erase: .|..#\n|1");
  CHECK(tapped(Mode::kHardest, "2 1", kMiss) == "none: .|.|2 1\n");
}

TEST_CASE("the lab's board and fleet are broken independently") {
  const lab::View bad_board = lab::view(lab_setup(Mode::kCount, "?"));
  CHECK((bad_board.error && !bad_board.scene && bad_board.fleet && !bad_board.fleet_error));
  const lab::View bad_fleet = lab::view(lab_setup(Mode::kCount, ".", "?"));
  CHECK((!bad_fleet.error && bad_fleet.scene && !bad_fleet.fleet && bad_fleet.fleet_error));
  CHECK(!bad_fleet.boards);
}

TEST_CASE("a ship that its size does not tell from the others is reported by its shape") {
  const auto faults = [](const char* board, const std::string& fleet, const char* touching) {
    std::string text;
    const Scene scene = lab::analyse(lab_setup(Mode::kValidate, board, fleet, touching), {}).scene;
    for (const Mark& mark : scene.marks) text += mark.message.english() + '\n';
    return text;
  };
  for (const char* touching : {"none", "corners", "any"}) {
    CHECK(faults("#..", "1 #./##/#. 2", touching) ==
          "1 ship of 4 cells is missing, of this shape: ###/.#.\n"
          "1 ship of 2 cells is missing.\n");
    CHECK(faults("###\n.#.", "###/.#. 4 4 ##/##", touching) ==
          "2 ships of 4 cells are missing, of this shape: ####\n"
          "1 ship of 4 cells is missing, of this shape: ##/##\n");
  }
  CHECK(faults("#.#.#", "1 1", "none") == "One ship of 1 cell too many: the fleet must have 2.\n");
  CHECK(faults("##.##\n#...#", "L3", "none") ==
        "One ship of 3 cells too many: the fleet must have 1 of this shape.\n");
  CHECK(faults("####", "2 2 L3", "any") == "The fleet must have 7 cells, and only 4 are drawn.\n");
  CHECK(faults(".", std::string(300, '#') + "/#", "none") == "1 ship of 301 cells is missing.\n");
}

TEST_CASE("the lab's verdict is the engine's, where ships may share a side") {
  constexpr Size kSize{3, 3};
  const FleetRules rules{read_fleet("L3 2 1"), Touching::kAny};
  for (unsigned cells = 0; cells < 1U << kSize.area(); ++cells) {
    Field field(kSize, kWater);
    for_each_cell(kSize, [&](Cell cell) {
      if (((cells >> kSize.index_of(cell)) & 1U) != 0) field[cell] = kShip;
    });
    const lab::Setup setup = lab_setup(Mode::kValidate, write_rows(field, '#'), "L3 2 1");
    CHECK(lab::analyse(setup, {}).is_negative != validate_fleet(field, rules, 0).valid());
  }
}

TEST_CASE("a fleet alone is described largest ship first") {
  const std::vector<lab::FleetEntry> fleet = lab::describe_fleet("1 #./## 1");
  REQUIRE(fleet.size() == 2);
  CHECK(fleet[0].name == "L3");
  CHECK(fleet[1].afloat == 2);
  CHECK_THROWS_AS(lab::describe_fleet("#.#"), InputError);
}

}  // namespace seabattle::test
