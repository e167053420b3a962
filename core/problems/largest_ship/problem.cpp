#include "problems/common/seas.hpp"
#include "problems/largest_ship/solution.hpp"
#include "problems/largest_ship/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::largest_ship {
namespace {

constexpr Phrase kLargest{"largest-ship.largest",
                          "The largest ship that touches none is {rows}×{columns}."};
constexpr Phrase kNone{"largest-ship.none", "Every cell touches a ship, so no new one fits."};
constexpr Phrase kNewShip{"largest-ship.new-ship", "The new ship starts here."};
constexpr Phrase kInside{"largest-ship.inside", "This cell is a part of the new ship."};
constexpr Phrase kFree{"largest-ship.free",
                       "This cell is free, but no ship over it is any larger."};
constexpr Phrase kWalkStart{
    "largest-ship.walk.start",
    "Cross out the ships and their neighbours. On each free cell, write how many "
    "free cells stand in a column from it upwards."};
constexpr Phrase kWalkRow{
    "largest-ship.walk.row",
    "The best rectangle that stands on row {row} is {rows}×{columns}, of area {area}."};
constexpr Phrase kWalkNoRow{"largest-ship.walk.no-row", "Row {row} has no free cell."};

class LargestShip final : public TypedProblem<Sea, Rectangle> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "largest-ship",
            .title = "The largest ship",
            .source = "acmp.ru 305",
            .samples = {"8 7 3\n1 1 2 2\n3 5 3 7\n4 2 4 3\n"},
            .opening = "9 10 4\n1 1 2 2\n2 8 2 10\n6 1 8 1\n9 8 9 9\n",
            .resizable = true};
  }

 private:
  [[nodiscard]] Sea read(Reader& reader) const override {
    const std::size_t start = reader.look_ahead().next().offset;
    Sea sea = read_sea(reader, kMaxSide, "K", kMaxShips);
    reader.reserve_cells(sea.rows, sea.columns, start);
    for (Rectangle& ship : sea.ships) {
      const auto corner = [&](std::string_view row, std::string_view column) {
        return Cell{static_cast<int>(read_coordinate(reader, row, sea.rows, sea).value) - 1,
                    static_cast<int>(read_coordinate(reader, column, sea.columns, sea).value) - 1};
      };
      reader.expect_line("r1 c1 r2 c2");
      const Cell first = corner("r1", "c1");
      ship = Rectangle::between(first, corner("r2", "c2"));
    }
    return sea;
  }

  [[nodiscard]] std::string write(const Sea& sea) const override { return write_sea(sea); }

  void apply(Sea& sea, const Edit& edit, Random& random) const override {
    edit_sea(sea, edit, {2, 3}, random);
  }

  [[nodiscard]] Rectangle answer(const Sea& sea) const override { return largest_new_ship(sea); }

  [[nodiscard]] std::string print(const Rectangle& ship) const override {
    return std::to_string(ship.area()) + '\n';
  }

  [[nodiscard]] Judgement judge(const Sea& sea, const Rectangle& ship,
                                OutputReader& output) const override {
    return compare_numbers(output, explain(sea, ship, 0));
  }

  [[nodiscard]] Scene explain(const Sea& sea, const Rectangle& ship, int /*part*/) const override {
    Scene scene = answer_scene(Editor::kRectangles, std::to_string(ship.area()),
                               ship.is_empty() ? kNone() : kLargest(ship.height(), ship.width()));
    Chart chart = draw_sea(sea);
    if (!ship.is_empty()) {
      if (!chart.is_overview()) chart.add_ship(ship, Look::kNewShip);
      scene.marks.push_back(chart.mark(Mark::Kind::kFocus, ship, kNewShip()));
    }
    chart.put_into(scene);
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Sea& sea, int /*part*/,
                                             Cell cell) const override {
    if (!sea.whole().contains(cell)) return std::nullopt;
    if (auto taken = describe_taken(sea, cell)) return taken;
    return Mark{Mark::Kind::kFocus, {}, largest_new_ship(sea).contains(cell) ? kInside() : kFree()};
  }

  void trace(const Sea& sea, const Rectangle& /*ship*/, Walk& walk) const override {
    const Grid<int> heights = heights_in(sea);
    Chart chart = draw_sea(sea);
    if (!chart.is_overview()) chart.board().labels = heights.values();
    walk.start_from(chart.board());
    walk.say(kWalkStart());
    for (int row = 0; row < sea.rows && !walk.is_cut(); ++row) {
      const Rectangle best = largest_standing_on(row, heights);
      if (best.is_empty()) {
        walk.say(kWalkNoRow(row + 1));
      } else {
        walk.step(chart.mark(Mark::Kind::kFocus, best,
                             kWalkRow(row + 1, best.height(), best.width(), best.area())));
      }
    }
    walk.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Sea invent(Scale scale, Random& random) const override {
    return random_sea(scale, random);
  }

  void simplify(Sea& sea, Shrinker& shrinker) const override { shrink_sea(sea, shrinker); }
};

}  // namespace

const Problem& problem() {
  static const LargestShip instance;
  return instance;
}

}  // namespace seabattle::largest_ship
