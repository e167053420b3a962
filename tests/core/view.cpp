// The one call that applies an edit and returns what the page shows.
#include "problems/view.hpp"

#include <algorithm>

#include "scene/given.hpp"
#include "support.hpp"

namespace seabattle::test {
namespace {

constexpr const char* kTwoFields = "2\n1 1\n*\n1 2\n**\n";

ProblemView view_of(std::string_view id, ViewRequest request) {
  return view_problem(find_problem(id), std::move(request));
}

ShownSolution shown_by(std::string_view id, ViewRequest request) {
  const std::optional<ShownSolution> solution = view_of(id, std::move(request)).solution;
  REQUIRE(solution);
  return solution.value_or(ShownSolution{});
}

Board board_in(const Scene& scene) { return scene.board.value_or(Board{}); }

Edit tap_on(std::vector<Cell> cells) {
  return {.kind = Edit::Kind::kTap, .cells = std::move(cells)};
}

std::string judgement_in(const ProblemView& view) {
  if (!view.judgement) return "none";
  return std::string(name_of(view.judgement->verdict)) + ' ' + brief(view.judgement->reason);
}

TEST_CASE("view: a tap returns the new text, its answer and the cell's mark") {
  const ProblemView view =
      view_of("last-boat", {.input = "1 4\n....\n", .edit = tap_on({{0, 0}}), .cell = Cell{0, 1}});
  CHECK(view.input == "1 4\n*...\n");
  CHECK(brief(view.stroke) == "paint *");
  const ShownSolution shown = view.solution.value_or(ShownSolution{});
  CHECK(shown.output == "2\n");
  CHECK(shown.given == std::vector{Look::kShip, Look::kWater, Look::kWater, Look::kWater});
  REQUIRE(shown.mark);
  CHECK(brief(shown.mark.value_or(Mark{})) ==
        brief(find_problem("last-boat").parse("*...")->inspect(0, {0, 1}).value_or(Mark{})));
  CHECK(!view.sketch);
  CHECK(!view.judgement);
}

TEST_CASE("view: the mark is the one that inspecting gives, whichever scene is shown") {
  const auto text_of = [](const std::optional<Mark>& mark) { return mark ? brief(*mark) : "none"; };
  const std::string input = find_problem("l-ships").info().opening;
  for_each_cell({7, 9}, [&](Cell cell) {
    const std::string expected = text_of(find_problem("l-ships").parse(input)->inspect(1, cell));
    for (const bool trace : {false, true}) {
      const ViewRequest request{.input = input, .part = 1, .trace = trace, .cell = cell};
      REQUIRE(text_of(shown_by("l-ships", request).mark) == expected);
    }
  });
}

TEST_CASE("view: the first cell of a tap decides for all, and brushes go in turn") {
  const auto tapped = [](const char* input) {
    const ProblemView view =
        view_of("damage-report", {.input = input, .edit = tap_on({{0, 0}, {0, 2}})});
    return brief(view.stroke) + ": " + view.input.value_or("");
  };
  CHECK(tapped("1 3\n--X\n") == "paint *: 1 3\nS-S\n");
  CHECK(tapped("1 3\nS--\n") == "paint x: 1 3\nX-X\n");
  CHECK(tapped("1 3\nX-S\n") == "erase: 1 3\n---\n");
  CHECK(!view_of("last-boat", {.input = ".", .edit = tap_on({})}).stroke);
}

TEST_CASE("view: in every problem, a tap takes the brush after the one that is shown") {
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    CAPTURE(info.id);
    const ShownSolution shown = shown_by(info.id, {.input = info.opening, .part = 1});
    if (shown.scene.editor != Editor::kCells) continue;
    const Size size = board_in(shown.scene).size;
    for_each_cell(size, [&](Cell cell) {
      Look look = shown.given[size.index_of(cell)];
      // Where shots have a brush of their own, a tap changes the ship under one.
      if (!info.shot_brush.empty() && look == Look::kHitShip) look = Look::kShip;
      const auto brush = std::ranges::find(info.brushes, look, &Brush::look);
      const auto next = brush == info.brushes.end() ? info.brushes.begin() : brush + 1;
      try {
        const ProblemView view =
            view_of(info.id, {.input = info.opening, .part = 1, .edit = tap_on({cell})});
        REQUIRE(brief(view.stroke) ==
                (next == info.brushes.end() ? "erase" : std::string("paint ") + next->cell));
      } catch (const InputError& error) {
        // One more miss can leave no room for the ships, and one more cell can bend a ship.
        REQUIRE(brief(error.remark()).starts_with(info.id == "sure-hit" ? "no-room" : "placing."));
      }
    });
  }
}

TEST_CASE("view: a shot drawn as its number counts as a miss, but an order of shots does not") {
  const char* input = "5 1 1\n1\n2\n";
  CHECK(shown_by("caught-cheating", {.input = input}).given ==
        std::vector{Look::kWater, Look::kMissed, Look::kWater, Look::kWater, Look::kWater});
  CHECK(view_of("caught-cheating", {.input = input, .edit = tap_on({{0, 1}})}).input ==
        "5 1 1\n0\n");
  CHECK(shown_by("referee", {.input = "1 4\n**..\n2\n1 1\n1 3\n"}).given ==
        std::vector{Look::kHitShip, Look::kShip, Look::kMissed, Look::kWater});
  const auto given = shown_by("hardest-fleet", {.input = order_ending_at(99)}).given;
  CHECK(std::ranges::count(given, Look::kMissed) == 0);
}

TEST_CASE("view: a broken input is an error in the view, and refuses an edit") {
  const ProblemView view = view_of("last-boat", {.input = "1 1\n?\n", .output = "1"});
  REQUIRE(view.error);
  CHECK(!view.solution);
  CHECK(judgement_in(view) == "FAIL " + error_of("last-boat", "1 1\n?\n"));
  CHECK_THROWS_AS(view_of("last-boat", {.input = "1 1\n?\n", .edit = tap_on({{0, 0}})}),
                  InputError);
}

TEST_CASE("view: an oversized input is broken, and an oversized output is malformed") {
  const BoundedText huge = BoundedText::oversized(kMaxTextBytes + 1);
  CHECK(judgement_in(view_of("last-boat", {.input = huge, .output = huge})) ==
        "FAIL too-large.text");
  const ProblemView view = view_of("last-boat", {.input = ".", .output = huge});
  CHECK(judgement_in(view) == "PE too-large.text");
  CHECK(view.solution);
}

TEST_CASE("view: an edit goes to the part shown, and a new part is shown") {
  CHECK(view_of("l-ships", {.input = kTwoFields, .part = 1, .edit = tap_on({{0, 1}})}).input ==
        "2\n1 1\n*\n1 2\n*.\n");
  const auto part_after = [](Edit::Kind kind, int part) {
    return shown_by("l-ships", {.input = kTwoFields, .part = part, .edit = Edit{kind}}).scene.part;
  };
  CHECK(part_after(Edit::Kind::kAddPart, 0) == 1);
  CHECK(part_after(Edit::Kind::kAddPart, 7) == 2);
  CHECK(part_after(Edit::Kind::kRemovePart, 1) == 0);
}

TEST_CASE("view: a wrong answer turns to its field only when asked, and not when concealed") {
  const auto part_shown = [](bool show_mistake, bool concealed) {
    return shown_by("l-ships", {.input = kTwoFields,
                                .output = "YES 1 YES 2",
                                .show_mistake = show_mistake,
                                .concealed = concealed})
        .scene.part;
  };
  CHECK(part_shown(true, false) == 1);
  CHECK(part_shown(false, false) == 0);
  CHECK(part_shown(true, true) == 0);
  const ViewRequest right{
      .input = kTwoFields, .part = 1, .output = "YES 1 NO", .show_mistake = true};
  CHECK(shown_by("l-ships", right).scene.part == 1);
}

TEST_CASE("view: the scene is the trace, else the judgement's, and has the input's settings") {
  const char* input = "5 1 2 1\n00100\n";
  const auto is_judged = [](const Scene& scene) {
    return board_in(scene).looks.front() == Look::kTarget;
  };
  CHECK(!is_judged(shown_by("sure-hit", {.input = input}).scene));
  for (const int part : {0, 5}) {
    const Scene judged =
        shown_by("sure-hit", {.input = input, .part = part, .output = "1 1"}).scene;
    CHECK(is_judged(judged));
    CHECK(judged.settings.size() == 3);
  }
  const Scene trace = shown_by("sure-hit", {.input = input, .output = "1 1", .trace = true}).scene;
  CHECK(trace.steps.front().message.code == "sure-hit.walk.start");
  CHECK(trace.settings.size() == 3);
}

TEST_CASE("view: painting changes a sketch, and other edits the input") {
  const std::string order = order_ending_at(99);
  const auto sketched = [&](const std::string& sketch, Edit edit) {
    return view_of("hardest-fleet",
                   {.input = order, .edit = std::move(edit), .output = sketch, .is_sketch = true});
  };
  Rows rows(10, "..........");
  const std::string blank = lines(rows);
  rows[1][2] = '#';

  const ProblemView painted = sketched("", tap_on({{1, 2}}));
  CHECK(painted.sketch == lines(rows));
  CHECK(!painted.input);
  CHECK(painted.solution.value_or(ShownSolution{}).given.at(12) == Look::kShip);
  CHECK(brief(sketched(lines(rows), tap_on({{1, 2}})).stroke) == "erase");
  CHECK(sketched(lines(rows), {Edit::Kind::kClear}).sketch == blank);

  const ProblemView swapped = sketched("", {.kind = Edit::Kind::kSwap, .cells = {{9, 8}, {9, 9}}});
  CHECK(swapped.input == order_ending_at(98));
  CHECK(!swapped.sketch);
  CHECK(judgement_in(swapped) == "WA missing-ship");
}

TEST_CASE("view: a concealed scene has the input and nothing of the answer") {
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    CAPTURE(info.id);
    const ShownSolution open = shown_by(info.id, {.input = info.opening});
    const ShownSolution shown = shown_by(info.id, {.input = info.opening, .concealed = true});
    const Scene& scene = shown.scene;
    CHECK((scene.answer.empty() && scene.summary.empty() && scene.working.empty()));
    CHECK((scene.marks.empty() && scene.steps.empty()));
    const Board board = board_in(scene);
    CHECK((board.sizes.empty() && board.labels.empty() && board.heat.empty()));
    CHECK(board.numbers == board_in(open.scene).numbers);
    if (scene.editor == Editor::kNumbers) {
      CHECK(board.looks == std::vector(100, Look::kWater));
    } else {
      CHECK(shown.given == open.given);
    }
    for (std::size_t i = 0; i < board.looks.size(); ++i) {
      REQUIRE(board.links[i] ==
              (board.looks[i] == Look::kWater ? 0 : board_in(open.scene).links[i]));
    }
  }
}

TEST_CASE("view: a slow problem is edited and outlined without being solved") {
  // Solving this is refused, as it needs too much memory.
  std::string input = "60 60\n";
  for (int row = 0; row < 60; ++row) input += std::string(60, '.') + '\n';
  input += "40 30 20 10\n";
  const ProblemView view =
      view_of("count-fleets", {.input = input, .edit = tap_on({{0, 1}}), .allow_outline = true});
  CHECK(view.input.value_or("").starts_with("60 60\n.o."));
  CHECK_FALSE(view.error);
  CHECK_FALSE(view.solution);
  const ShownOutline outline = view.outline.value_or(ShownOutline{});
  REQUIRE(outline.given.size() == 3600);
  CHECK(outline.given[1] == Look::kMissed);
  CHECK(outline.scene.settings.size() == 4);
  CHECK_FALSE(outline.notes.empty());

  CHECK(view_of("last-boat", {.input = std::string("1 1 ."), .allow_outline = true}).solution);
}

TEST_CASE("view: a slow problem reports its progress") {
  const Problem& problem = find_problem("count-fleets");
  std::vector<double> reported;
  view_problem(problem, {.input = problem.info().samples.back()},
               [&](double done) { reported.push_back(done); });
  CHECK(reported.size() > 1);
  CHECK(std::ranges::is_sorted(reported));
}

TEST_CASE("view: a known answer is not found again, unless the input is edited") {
  const std::string input = "1 3\n...\n1 0 0 0\n";
  const auto output_of = [&](std::optional<Edit> edit) {
    const ProblemView view =
        view_of("count-fleets", {.input = input, .edit = std::move(edit), .known_answer = "77\n"});
    return view.solution ? view.solution->output : "";
  };
  CHECK(output_of(std::nullopt) == "77\n");
  CHECK(output_of(Edit{.kind = Edit::Kind::kTap, .cells = {{0, 0}}}) == "2\n");
  const Problem& problem = find_problem("count-fleets");
  CHECK(time_limited_checker(problem, "77\n")(input, "77").verdict == Verdict::kOk);
  CHECK(time_limited_checker(problem, std::nullopt)(input, "77").verdict == Verdict::kWrongAnswer);
}

TEST_CASE("view: each look is reduced to what the input has") {
  using enum Look;
  Scene scene;
  Board& board = scene.board.emplace();
  board.size = {1, 12};
  board.looks = {kWater,   kPlace, kShip,    kMisfit, kMissed, kHit,
                 kHitShip, kSunk,  kNewShip, kZone,   kTarget, kLand};
  board.links.resize(12);
  const std::vector given{kWater,   kWater,   kShip,  kShip,  kMissed, kWater,
                          kHitShip, kHitShip, kWater, kWater, kWater,  kLand};
  CHECK(given_looks(scene) == given);
  CHECK(given_look(scene, {0, 12}) == kWater);
  conceal(scene);
  CHECK(board.looks == given);
}

}  // namespace
}  // namespace seabattle::test
