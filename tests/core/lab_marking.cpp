#include <algorithm>

#include "engine/brute_force.hpp"
#include "formats/field_text.hpp"
#include "formats/fleet_text.hpp"
#include "grid/hidden_fleet.hpp"
#include "lab/lab.hpp"

namespace seabattle::test {
namespace {

lab::Setup paper_game(const std::string& marks, const std::string& fleet,
                      const std::string& touching) {
  return {lab::Mode::kCount, {marks, ".", "1"}, fleet, touching};
}

lab::View stroke_on(const lab::Setup& setup, lab::Brush brush, const std::vector<Cell>& cells) {
  return lab::view(setup, Edit{.kind = Edit::Kind::kTap, .cells = cells}, brush);
}

std::string marks_in(const lab::View& view) { return view.boards.value_or(lab::Boards{}).marks; }

// The board after the stroke, or each board that is offered.
std::string outcomes(const lab::Setup& setup, lab::Brush brush, const std::vector<Cell>& cells) {
  const lab::View view = stroke_on(setup, brush, cells);
  if (!view.question) return marks_in(view);
  CHECK(marks_in(view) == setup.boards.marks);
  std::string text;
  for (const lab::ShipChoice& choice : view.question->choices) text += "? " + choice.marks;
  return text;
}

// The boards that a last shot at `shot` could leave: those of every placement that agrees with the
// marks, and has a ship in which it is the only cell not yet hit.
std::set<std::string> naive_sinkings(const std::set<ShipSet>& placements, const Field& marks,
                                     Cell shot) {
  std::set<std::string> boards;
  for (const ShipSet& ships : placements) {
    HiddenFleet fleet(marks.size(), {ships.begin(), ships.end()});
    for_each_cell(marks.size(), [&](Cell cell) {
      if (marks[cell] != kUnknown) fleet.shoot(cell);
    });
    if (fleet.marks() == marks && fleet.shoot(shot) >= Reply::kSunk) {
      boards.insert(write_rows(fleet.marks(), '#'));
    }
  }
  return boards;
}

std::set<std::string> boards_offered(const lab::View& view) {
  if (!view.question) return {marks_in(view)};
  std::set<std::string> boards;
  for (const lab::ShipChoice& choice : view.question->choices) boards.insert(choice.marks);
  CHECK(boards.size() > 1);
  return boards;
}

lab::Brush brush_for(Reply reply) {
  if (reply == Reply::kMiss) return lab::Brush::kMiss;
  return reply == Reply::kHit ? lab::Brush::kHit : lab::Brush::kSunk;
}

int cells_afloat(const lab::Setup& setup) {
  int cells = 0;
  for (const lab::FleetEntry& entry :
       lab::view(setup, {}, {}).fleet.value_or(std::vector<lab::FleetEntry>{})) {
    cells += entry.afloat * read_fleet(entry.name).front().shape.size();
  }
  return cells;
}

// Shoots in a random order until the fleet is sunk, and returns how often the lab asked.
int play_on_paper(const Game& game, const std::set<ShipSet>& placements, Random& random) {
  const Size size = game.position().board.size();
  const ShipSet ships = random.pick(std::vector(placements.begin(), placements.end()));
  HiddenFleet fleet(size, {ships.begin(), ships.end()});
  lab::Setup setup = paper_game(lines(game.board), "", game.touching);
  for (const std::string& ship : game.ships) setup.fleet += ship + ' ';
  const int cells_in_fleet = cells_afloat(setup);

  int questions = 0;
  while (!fleet.is_sunk()) {
    const Cell shot = size.cell_at(random.between(0, size.area() - 1));
    if (!fleet.can_shoot(shot)) continue;
    CAPTURE(setup.boards.marks);
    const Field before = fleet.marks();
    const lab::Brush brush = brush_for(fleet.shoot(shot));
    const lab::View view = stroke_on(setup, brush, {shot});
    const std::set<std::string> offered = boards_offered(view);
    questions += view.question ? 1 : 0;
    setup.boards.marks = write_rows(fleet.marks(), '#');
    REQUIRE(offered.contains(setup.boards.marks));
    if (brush == lab::Brush::kSunk) {
      CHECK(offered == naive_sinkings(placements, before, shot));
      CHECK(boards_offered(stroke_on(setup, brush, {shot})).contains(write_rows(before, '#')));
    }
    CHECK(cells_afloat(setup) == cells_in_fleet - std::ranges::count(setup.boards.marks, '#'));
    const lab::Analysis analysis = lab::analyse(setup, {});
    CHECK(!analysis.is_negative);
    CHECK(analysis.is_fleet_sunk == fleet.is_sunk());
  }
  return questions;
}

}  // namespace

TEST_CASE("Sunk takes the earlier hits of its ship, and no others") {
  for (const char* touching : {"none", "corners"}) {
    CHECK(outcomes(paper_game("xx..x.", "3 2", touching), lab::Brush::kSunk, {{0, 2}}) ==
          "###.x.\n");
    CHECK(outcomes(paper_game("x.x", "3", touching), lab::Brush::kSunk, {{0, 1}}) == "###\n");
    CHECK(outcomes(paper_game("xxx", "3", touching), lab::Brush::kSunk, {{0, 0}}) == "###\n");
    CHECK(outcomes(paper_game("xx.", "?", touching), lab::Brush::kSunk, {{0, 2}}) == "###\n");
  }
  CHECK(outcomes(paper_game("x..\n..x\n...", "2 2", "corners"), lab::Brush::kSunk, {{0, 1}}) ==
        "##.\n..x\n...\n");
}

TEST_CASE("Hit, Hit and Sunk sink a ship of three cells in any order") {
  for (const char* touching : {"none", "corners", "any"}) {
    std::vector<Cell> cells{{0, 0}, {0, 1}, {0, 2}};
    do {
      lab::Setup setup = paper_game(".....", "3 1", touching);
      for (const Cell cell : {cells[0], cells[1]}) {
        setup.boards.marks = outcomes(setup, lab::Brush::kHit, {cell});
      }
      // Where ships may touch, the first cell may also be the boat, beside a ship that is afloat.
      const bool is_ambiguous = std::string(touching) == "any" && cells[2].column == 0;
      CHECK(outcomes(setup, lab::Brush::kSunk, {cells[2]}) ==
            (is_ambiguous ? "? ###..\n? #xx..\n" : "###..\n"));
    } while (std::ranges::next_permutation(cells).found);
  }
}

TEST_CASE("the lab asks which ship has sunk only if several can have") {
  const auto sunk = [](const char* marks, const std::vector<Cell>& cells) {
    return outcomes(paper_game(marks, "3 2", "any"), lab::Brush::kSunk, cells);
  };
  CHECK(sunk("..xx.", {{0, 4}}) == "? ..###\n? ..x##\n");
  CHECK(sunk("...oxx.", {{0, 6}}) == "...o###\n");
  CHECK(sunk("..xx.", {{0, 4}, {0, 3}, {0, 2}, {0, 9}}) == "..###\n");
  CHECK(sunk("xxxx.", {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}}) == "#####\n");
}

TEST_CASE("any mark on a sunk ship turns the rest of it back into hits") {
  const lab::Setup setup = paper_game("###.#", "3 1", "none");
  CHECK(outcomes(setup, lab::Brush::kSunk, {{0, 2}}) == "xx..#\n");
  CHECK(outcomes(setup, lab::Brush::kMiss, {{0, 2}}) == "xxo.#\n");
  CHECK(outcomes(setup, lab::Brush::kHit, {{0, 2}}) == "xxx.#\n");
  CHECK(outcomes(setup, lab::Brush::kSunk, {{0, 0}, {0, 1}, {0, 2}}) == "....#\n");
  CHECK(outcomes(paper_game("#####", "3 2", "any"), lab::Brush::kSunk, {{0, 0}}) ==
        "? .xx##\n? .x###\n");
}

TEST_CASE("the water that a sunk ship clears is drawn by the touching rule") {
  const auto cleared = [](const char* touching) {
    const Scene scene = lab::analyse(paper_game("...\n.#o\n...", "1", touching), {}).scene;
    return std::ranges::count(scene.board.value_or(Board{}).looks, Look::kZone);
  };
  CHECK(cleared("none") == 7);
  CHECK(cleared("corners") == 3);
  CHECK(cleared("any") == 0);
}

TEST_CASE("a true game, tapped into the lab, is never impossible") {
  Random random(13);
  int questions = 0;
  for (int round = 0; round < 300; ++round) {
    Game game = random_game(random);
    game.only_remaining = false;
    for (std::string& row : game.board) std::ranges::fill(row, kUnknown);
    const std::set<ShipSet> placements = all_placements(game);
    if (game.ships.empty() || placements.empty()) continue;
    CAPTURE(game.describe());
    questions += play_on_paper(game, placements, random);
  }
  CHECK(questions > 0);
}

TEST_CASE("among crowded ships that touch, the lab offers just those that can have sunk") {
  Random random(14);
  for (const Game& game : {Game{Rows(2, "......."), {"####", "###", "##", "##"}, "any"},
                           Game{Rows(4, "...."), {"###", "###", "##", "#"}, "any"},
                           Game{Rows(3, "...."), {"###/.#.", "##/#.", "##"}, "any"}}) {
    CAPTURE(game.describe());
    const std::set<ShipSet> placements = all_placements(game);
    int questions = 0;
    for (int round = 0; round < 40; ++round) questions += play_on_paper(game, placements, random);
    CHECK(questions > 20);
  }
}

}  // namespace seabattle::test
