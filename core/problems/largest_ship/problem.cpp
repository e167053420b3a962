#include "problems/common/rectangle_boards.hpp"
#include "problems/largest_ship/solution.hpp"
#include "problems/largest_ship/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::largest_ship {
namespace {

constexpr MessageTemplate kTouching{
    "largest-ship.touching",
    "This ship touches an earlier one, which the statement does not allow."};
constexpr MessageTemplate kLargest{"largest-ship.largest",
                                   "The largest ship that touches none is {rows}×{columns}."};
constexpr MessageTemplate kNone{"largest-ship.none",
                                "Every cell touches a ship, so no new one fits."};
constexpr MessageTemplate kNewShip{"largest-ship.new-ship", "The new ship starts here."};
constexpr MessageTemplate kInside{"largest-ship.inside", "This cell is a part of the new ship."};
constexpr MessageTemplate kFree{"largest-ship.free",
                                "This cell is free, but no ship over it is any larger."};
constexpr MessageTemplate kTraceStart{
    "largest-ship.walk.start",
    "Cross out the ships and the cells around them. A number is the height of the bar of free "
    "cells from its cell upwards."};
constexpr MessageTemplate kTraceRow{
    "largest-ship.walk.row",
    "Row {row}: each bar grows by 1, or drops to 0 on a crossed-out cell."};
constexpr MessageTemplate kTraceBar{"largest-ship.walk.bar",
                                    "A bar of height {rows} comes off the stack. Its rectangle is "
                                    "{rows}×{columns}, of area {area}."};
constexpr MessageTemplate kTraceBest{"largest-ship.walk.best",
                                     "After row {row}, the largest area is {area}."};

class LargestShip final : public TypedProblem<RectangleBoard, Rectangle> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "largest-ship",
            .title = "The largest ship",
            .source = "acmp.ru 305",
            .original_titles = {"Морской бой"},
            .unit = Unit::kLarge,
            .difficulty = 4,
            .seconds = 1,
            .megabytes = 16,
            .has_source_limits = true,
            .samples = {"8 7 3\n1 1 2 2\n3 5 3 7\n4 2 4 3\n"},
            .opening = "9 10 4\n1 1 2 2\n2 8 2 10\n6 1 8 1\n9 8 9 9\n",
            .resizable = true,
            .has_challenge = true};
  }

 private:
  [[nodiscard]] RectangleBoard read(Reader& reader) const override {
    const std::size_t start = reader.look_ahead().next().offset;
    RectangleBoard board = read_rectangle_board(reader, kMaxSide, "K", {1, kMaxShips});
    reader.reserve_cells(board.rows, board.columns, start);
    for (Rectangle& ship : board.ships) {
      const auto corner = [&](std::string_view row, std::string_view column) {
        return Cell{
            static_cast<int>(read_coordinate(reader, row, board.rows, board).value) - 1,
            static_cast<int>(read_coordinate(reader, column, board.columns, board).value) - 1};
      };
      reader.expect_line("r1 c1 r2 c2");
      const std::size_t offset = reader.look_ahead().next().offset;
      const Cell first = corner("r1", "c1");
      ship = Rectangle::between(first, corner("r2", "c2"));
      if (touches_earlier(board, ship, kMaxShips)) reader.note(kTouching(), offset);
    }
    return board;
  }

  [[nodiscard]] std::string write(const RectangleBoard& board) const override {
    return write_board(board);
  }

  void apply(RectangleBoard& board, const Edit& edit, Random& random) const override {
    edit_rectangle_board(board, edit, {2, 3}, random);
  }

  [[nodiscard]] Rectangle answer(const RectangleBoard& board) const override {
    return largest_new_ship(board);
  }

  [[nodiscard]] std::string print(const Rectangle& ship) const override {
    return std::to_string(ship.area()) + '\n';
  }

  [[nodiscard]] Judgement check_output(const RectangleBoard& board, const Rectangle& ship,
                                       OutputReader& output) const override {
    return compare_numbers(output, explain(board, ship, 0));
  }

  [[nodiscard]] Scene explain(const RectangleBoard& board, const Rectangle& ship,
                              int /*part*/) const override {
    Scene scene = answer_scene(Editor::kRectangles, std::to_string(ship.area()),
                               ship.is_empty() ? kNone() : kLargest(ship.height(), ship.width()));
    Overview overview = draw_rectangle_board(board);
    if (!ship.is_empty()) {
      if (!overview.is_scaled()) overview.add_ship(ship, Look::kNewShip);
      scene.marks.push_back(overview.mark(Mark::Kind::kFocus, ship, kNewShip()));
    }
    overview.put_into(scene);
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const RectangleBoard& board, int /*part*/,
                                             Cell cell) const override {
    if (!board.whole().contains(cell)) return std::nullopt;
    if (auto taken = describe_taken(board, cell)) return taken;
    return Mark{
        Mark::Kind::kFocus, {}, largest_new_ship(board).contains(cell) ? kInside() : kFree()};
  }

  void record_trace(const RectangleBoard& board, const Rectangle& /*ship*/,
                    Trace& trace) const override {
    const Grid<int> heights = column_heights(board);
    Overview overview = draw_rectangle_board(board);
    if (!overview.is_scaled()) overview.board().labels = heights.values();
    trace.start_from(overview.board());
    trace.say(kTraceStart());
    const auto show = [&](const Rectangle& cells, Message message) {
      trace.step(overview.mark(Mark::Kind::kFocus, cells, std::move(message)));
    };
    Rectangle best;
    for (int row = 0; row < board.rows && !trace.is_cut(); ++row) {
      show({row, 0, row + 1, board.columns}, kTraceRow(row + 1));
      const std::int64_t before = best.area();
      for_each_rectangle_on(row, heights, [&](const Rectangle& found) {
        show(found, kTraceBar(found.height(), found.width(), found.area()));
        if (found.area() > best.area()) best = found;
      });
      if (best.area() > before) show(best, kTraceBest(row + 1, best.area()));
    }
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }
  void add_challenge(TestSet& set) const override { add_challenge_cases(set); }

  [[nodiscard]] RectangleBoard generate(Scale scale, Random& random) const override {
    return random_board(scale, random);
  }

  void shrink(RectangleBoard& board, Shrinker& shrinker) const override {
    shrink_rectangle_board(board, shrinker);
  }
};

}  // namespace

const Problem& problem() {
  static const LargestShip instance;
  return instance;
}

}  // namespace seabattle::largest_ship
