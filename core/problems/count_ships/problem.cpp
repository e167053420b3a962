#include <algorithm>
#include <array>

#include "grid/ships.hpp"
#include "problems/count_ships/solution.hpp"
#include "problems/count_ships/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::count_ships {
namespace {

constexpr MessageTemplate kCount{"count-ships.count", "The field has {ships} {ships|ship|ships}."};
constexpr MessageTemplate kNoShips{"count-ships.none", "The field has no ships."};
constexpr MessageTemplate kGroups{
    "count-ships.groups", "Cells that share a side are counted as one ship, whatever its shape."};
constexpr MessageTemplate kShipNumber{"count-ships.ship",
                                      "Ship number {number}, of {size} {size|cell|cells}."};
constexpr MessageTemplate kCellsCounted{
    "count-ships.cells-counted",
    "The answer is {expected}, not {found}, which is the number of the ships’ cells. "
    "Count each ship once."};
constexpr MessageTemplate kTraceStart{
    "count-ships.walk.start",
    "Go through the cells row by row, and pass over the water. A counted ship changes colour."};
constexpr MessageTemplate kTraceAbove{
    "count-ships.walk.above", "The ship goes on above this cell, so it is counted already."};
constexpr MessageTemplate kTraceLeft{
    "count-ships.walk.left",
    "The ship goes on to the left of this cell, so it is counted already."};
constexpr MessageTemplate kTraceFirst{
    "count-ships.walk.first",
    "No ship is above or to the left, so a new one starts here. The count becomes {count}."};

// The first cell of each ship.
using Firsts = std::vector<Cell>;

class CountShips final : public TypedProblem<Field, Firsts> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {
        .id = "count-ships",
        .title = "Counting the ships",
        .source = "Sea Battle",
        .unit = Unit::kScan,
        .difficulty = 1,
        .samples = {"3 4\n*..*\n...*\n**.*\n"},
        .opening = "7 8\n.****..*\n.......*\n*.......\n*...*...\n*.......\n......*.\n..**....\n",
        .resizable = true};
  }

 private:
  [[nodiscard]] Field read(Reader& reader) const override { return read_straight_ships(reader); }

  [[nodiscard]] std::string write(const Field& field) const override { return write_field(field); }

  void apply(Field& field, const Edit& edit, Random& random) const override {
    edit_straight_ships(field, edit, random);
  }

  [[nodiscard]] Firsts answer(const Field& field) const override {
    if (!find_bend_or_contact(field)) return first_cells_of_ships(field);
    // The scan would count some bent ships twice, so a field with a note takes a flood fill.
    const Ships ships(field);
    Firsts firsts(ships.count());
    for (int ship = 0; ship < ships.count(); ++ship) firsts[ship] = ships.cells(ship).front();
    return firsts;
  }

  [[nodiscard]] std::string print(const Firsts& firsts) const override {
    return std::to_string(firsts.size()) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Field& field, const Firsts& firsts,
                                       OutputReader& output) const override {
    const std::string found = output.digits();
    output.finish();
    const std::string expected = std::to_string(firsts.size());
    if (found != expected && found == std::to_string(std::ranges::count(field.values(), kShip))) {
      return reject(kCellsCounted(expected, found), explain(field, firsts, 0));
    }
    return compare(expected, excerpt(found), explain(field, firsts, 0));
  }

  [[nodiscard]] Scene explain(const Field& field, const Firsts& firsts,
                              int /*part*/) const override {
    Scene scene = answer_scene(Editor::kCells, std::to_string(firsts.size()),
                               firsts.empty() ? kNoShips() : kCount(firsts.size()));
    Board& board = scene.board.emplace(draw_field(field));
    board.labels.resize(board.size.area());
    for (int ship = 0; ship < std::ssize(firsts); ++ship) {
      board.labels[board.size.index_of(firsts[ship])] = ship + 1;
    }
    if (std::optional<Mark> fault = find_bend_or_contact(field)) {
      scene.summary.push_back(kGroups());
      scene.marks.push_back(std::move(*fault));
    }
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Field& field, int /*part*/,
                                             Cell cell) const override {
    if (!field.size().contains(cell)) return std::nullopt;
    if (field[cell] == kWater) return Mark{Mark::Kind::kFocus, {}, kWaterCell()};
    const Ships ships(field);
    const int ship = ships.at(cell);
    return Mark{Mark::Kind::kFocus, first_cells(ships.cells(ship)),
                kShipNumber(ship + 1, ships.size(ship))};
  }

  void record_trace(const Field& field, const Firsts& firsts, Trace& trace) const override {
    Board board = draw_field(field);
    draw_cells(board, field, kShip, Look::kNewShip);
    trace.start_from(std::move(board));
    const Ships ships(field);
    trace.say(kTraceStart());
    std::size_t count = 0;
    for (int i = 0; i < field.size().area() && !trace.is_cut(); ++i) {
      const Cell cell = field.size().cell_at(i);
      if (!is_ship(field, cell)) continue;
      if (is_ship(field, cell + kUp)) {
        trace.step(Mark::Kind::kFocus, std::array{cell, cell + kUp}, kTraceAbove());
      } else if (is_ship(field, cell + kLeft)) {
        trace.step(Mark::Kind::kFocus, std::array{cell, cell + kLeft}, kTraceLeft());
      } else {
        trace.step(Mark::Kind::kShip, ships.cells(ships.at(cell)), kTraceFirst(++count));
      }
    }
    if (count != firsts.size()) trace.say(kGroups());
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Field generate(Scale scale, Random& random) const override {
    return random_straight_ships(scale, random);
  }

  void shrink(Field& field, Shrinker& shrinker) const override { shrink_field(field, shrinker); }
};

}  // namespace

const Problem& problem() {
  static const CountShips instance;
  return instance;
}

}  // namespace seabattle::count_ships
