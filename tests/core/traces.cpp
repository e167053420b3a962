#include <algorithm>

#include "formats/field_text.hpp"
#include "scene/trace.hpp"
#include "support.hpp"

namespace seabattle::test {
namespace {

Rows steps_of(std::string_view id, const std::string& input, int part = 0) {
  Rows steps;
  for (const Mark& step : find_problem(id).parse(input)->trace(part).steps)
    steps.push_back(brief(step));
  return steps;
}

std::string last_message(std::string_view id, const std::string& input) {
  return find_problem(id).parse(input)->trace(0).steps.back().message.english();
}

TEST_CASE("traces: last-boat looks at each cell, and lights as many as the answer") {
  CHECK(steps_of("last-boat", "1 3\n*..\n") ==
        Rows{"focus last-boat.walk.start", "focus last-boat.walk.taken 0,0",
             "cause last-boat.walk.blocked 0,1 0,0", "found last-boat.walk.free 0,2",
             "focus walk-answer"});
  for (int seed = 1; seed <= 50; ++seed) {
    const std::string input = find_problem("last-boat").random_input(seed);
    const Scene scene = find_problem("last-boat").parse(input)->trace(0);
    const auto lit = std::ranges::count(scene.steps, Mark::Kind::kFound, &Mark::kind);
    CHECK(std::to_string(lit) + '\n' == solve("last-boat", input));
    CHECK((scene.board && std::ranges::count(scene.board->looks, Look::kPlace) == 0));
  }
}

TEST_CASE("traces: a long one is cut, and one that just fits is not") {
  const auto row = [](std::size_t cells) { return sized({std::string(cells, kWater)}); };
  CHECK(last_message("last-boat", row(Trace::kMaxSteps - 2)) == "The answer is 398.");
  const Rows steps = steps_of("last-boat", row(Trace::kMaxSteps - 1));
  CHECK(steps.size() == Trace::kMaxSteps);
  CHECK(steps.back() == "focus walk-cut");
}

TEST_CASE("traces: l-ships stops at the first fault of the field that is asked for") {
  const std::string input = "2\n1 6\n*.**.*\n2 4\n*..*\n.*..\n";
  CHECK(steps_of("l-ships", input) == Rows{"focus walk-groups.start", "found walk-groups.flood 0,0",
                                           "focus l-ships.walk.single 0,0",
                                           "focus walk-groups.clear 0,0",
                                           "found walk-groups.flood 0,2 0,3",
                                           "fault wrong-shape.line 0,2 0,3", "focus walk-answer"});
  CHECK(steps_of("l-ships", input, 7).at(3) == "contact walk-groups.contact 0,0 1,1");
  CHECK(last_message("l-ships", "1\n2 4\n**.*\n*...\n").ends_with("in order are 1 3."));

  for (int seed = 1; seed <= 100; ++seed) {
    const Scene scene =
        find_problem("l-ships").parse(find_problem("l-ships").random_input(seed))->trace(0);
    const Mark::Kind closing = scene.steps[scene.steps.size() - 2].kind;
    CHECK((closing == Mark::Kind::kFocus) == (scene.answer == "YES"));
  }
}

TEST_CASE("traces: hardest-fleet builds its answer, from the last shot and then longest first") {
  const std::string input = order_ending_at(23);
  Field field({10, 10}, kWater);
  std::vector<std::size_t> sizes;
  const Scene scene = find_problem("hardest-fleet").parse(input)->trace(0);
  for (const Mark& step : scene.steps) {
    if (step.kind != Mark::Kind::kShip) continue;
    sizes.push_back(step.cells.size());
    for (const Cell cell : step.cells) field[cell] = kShip;
  }
  CHECK(brief(scene.steps.at(1)) == "ship hardest-fleet.walk.first 2,3");
  CHECK(join_numbers(sizes) == "1 4 3 3 2 2 2 1 1 1");
  CHECK(verdict_of("hardest-fleet", input, write_rows(field, '#')) == "OK accepted");
}

TEST_CASE("traces: count-ships counts each ship at its first cell") {
  CHECK(steps_of("count-ships", "2 4\n**.*\n...*\n") ==
        Rows{"focus count-ships.walk.start", "ship count-ships.walk.first 0,0 0,1",
             "focus count-ships.walk.left 0,1 0,0", "ship count-ships.walk.first 0,3 1,3",
             "focus count-ships.walk.above 1,3 0,3", "focus walk-answer"});
  // The scan counts this bent ship twice, and the trace says why the answer differs.
  CHECK(steps_of("count-ships", "2 2\n.*\n**\n").at(4) == "focus count-ships.groups");
}

TEST_CASE("traces: referee finds the whole cell that the models find") {
  CHECK(steps_of("referee", "1 5\n****.\n5\n1 3\n1 5\n1 1\n1 2\n1 4\n") ==
        Rows{"focus referee.walk.start", "hit referee.walk.mark 0,2",
             "focus referee.walk.whole 0,1", "miss referee.miss 0,4", "hit referee.walk.mark 0,0",
             "focus referee.walk.whole 0,1", "hit referee.walk.mark 0,1",
             "focus referee.walk.whole 0,3", "hit referee.walk.mark 0,3",
             "sunk referee.walk.no-whole 0,3 0,0 0,1 0,2", "focus walk-answer"});
}

TEST_CASE("traces: largest-ship shows each bar as it comes off the stack") {
  CHECK(steps_of("largest-ship", "3 4 1\n1 1 1 1\n").size() == 12);
  const Scene scene = find_problem("largest-ship").parse("3 4 1\n1 1 1 1\n")->trace(0);
  CHECK(brief(scene.steps.at(8)) == "focus largest-ship.walk.bar 0,2 2,3");
  CHECK(brief(scene.steps.at(9)) == "focus largest-ship.walk.bar 2,0 2,3");
  CHECK(scene.steps.at(10).message.english() == "After row 3, the largest area is 6.");
}

TEST_CASE("traces: the warm-ups end on their answers") {
  CHECK(last_message("two-circles", "0 0 1\n0 0 2\n") == "The answer is NO.");
  CHECK(last_message("equation", "3-x=9") == "The answer is -6.");
}

}  // namespace
}  // namespace seabattle::test
