#include "problems/common/rows.hpp"
#include "problems/row_fleet/solution.hpp"
#include "problems/row_fleet/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::row_fleet {
namespace {

constexpr MessageTemplate kFits{
    "row-fleet.fits",
    "The fleet for k = {k} takes {taken} {taken|cell|cells} of {cells}. The "
    "next would need {needed}."};
constexpr MessageTemplate kShipHere{"row-fleet.ship",
                                    "The fleet has {ships} {ships|ship|ships} of length {length}."};
constexpr MessageTemplate kGap{"row-fleet.gap", "A gap between two ships."};
constexpr MessageTemplate kSpare{"row-fleet.spare", "This cell is left over."};
constexpr MessageTemplate kBeyond{"row-fleet.beyond", "This is past the end of the row."};
constexpr MessageTemplate kTraceStart{
    "row-fleet.walk.start",
    "k = 0 always fits, and k = {high} never does. Try the middle, again and again."};
constexpr MessageTemplate kTraceFits{
    "row-fleet.walk.fits",
    "k = {k} needs {needed} {needed|cell|cells}, and fits. The answer is at least that."};
constexpr MessageTemplate kTraceTooLong{
    "row-fleet.walk.too-long",
    "k = {k} needs {needed} {needed|cell|cells}, which is too many. The answer is less."};

using Count = std::int64_t;

// A short row is followed by a few kLand cells, which a tap adds to the row.
Overview draw_row(Count cells) {
  const Count shown = cells + 10 - cells % 10;
  if (Overview::of_row(shown).is_scaled()) return Overview::of_row(cells);
  Overview overview = Overview::of_row(shown);
  overview.fill(Rectangle::in_row(cells, shown - cells), Look::kLand);
  return overview;
}

// From left to right, the longest first.
std::vector<Rectangle> lay_out(Count k) {
  std::vector<Rectangle> ships;
  for (Count length = k; length > 0; --length) {
    for (Count ship = length; ship <= k; ++ship) {
      ships.push_back(Rectangle::in_row(ships.empty() ? 0 : ships.back().right + 1, length));
    }
  }
  return ships;
}

Message describe_ship(const Rectangle& ship, Count k) {
  return kShipHere(k - ship.width() + 1, ship.width());
}

class RowFleet final : public TypedProblem<Count, Count> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "row-fleet",
            .title = "A fleet in a row",
            .source = "Yandex algorithm training 5.0",
            .original_titles = {"Одномерный морской бой"},
            .unit = Unit::kRow,
            .difficulty = 3,
            .seconds = 2,
            .megabytes = 256,
            .has_source_limits = true,
            .samples = {"7\n"},
            .opening = "33\n",
            .brushes = {{Look::kLand, kWater}}};
  }

 private:
  [[nodiscard]] Count read(Reader& reader) const override {
    return reader.count("n", kMaxNumber).value;
  }

  [[nodiscard]] std::string write(const Count& cells) const override { return write_length(cells); }

  [[nodiscard]] std::vector<Parameter> parameters(Count& cells) const override {
    return {{"n", kRowLength(), &cells}};
  }

  // The row ends on the cell that was tapped last.
  void apply(Count& cells, const Edit& edit, Random& random) const override {
    const bool is_tap = edit.kind == Edit::Kind::kPaint || edit.kind == Edit::Kind::kErase;
    if (is_tap && !edit.cells.empty()) cells = Count{edit.cells.back().column} + 1;
    if (edit.kind == Edit::Kind::kClear) cells = 0;
    if (edit.kind == Edit::Kind::kRandom) cells = random_length(Scale::kSmall, random);
  }

  [[nodiscard]] Count answer(const Count& cells) const override { return largest_fleet(cells); }

  [[nodiscard]] std::string print(const Count& k) const override {
    return std::to_string(k) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Count& cells, const Count& k,
                                       OutputReader& output) const override {
    return compare_numbers(output, explain(cells, k, 0));
  }

  [[nodiscard]] Scene explain(const Count& cells, const Count& k, int /*part*/) const override {
    Scene scene = answer_scene(Editor::kCells, std::to_string(k),
                               kFits(k, cells_needed(k), cells, cells_needed(k + 1)));
    Overview overview = draw_row(cells);
    if (overview.is_scaled()) {
      overview.fill(Rectangle::in_row(0, cells_needed(k)), Look::kNewShip);
    } else {
      for (const Rectangle& ship : lay_out(k)) overview.add_ship(ship, Look::kNewShip);
    }
    overview.put_into(scene);
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Count& cells, int /*part*/,
                                             Cell cell) const override {
    const Overview overview = draw_row(cells);
    if (overview.is_scaled()) return Mark{Mark::Kind::kFocus, {}, overview.legend()};
    const Count k = largest_fleet(cells);
    for (const Rectangle& ship : lay_out(k)) {
      if (ship.contains(cell))
        return overview.mark(Mark::Kind::kFocus, ship, describe_ship(ship, k));
    }
    if (cell.column >= cells) return Mark{Mark::Kind::kFocus, {}, kBeyond()};
    return Mark{Mark::Kind::kFocus, {}, cell.column < cells_needed(k) ? kGap() : kSpare()};
  }

  void record_trace(const Count& cells, const Count& /*k*/, Trace& trace) const override {
    Overview overview = draw_row(cells);
    trace.start_from(overview.board());
    trace.say(kTraceStart(kTooLarge));
    last_true(0, kTooLarge, [&](Count k) {
      const Count needed = cells_needed(k);
      if (needed > cells) {
        trace.say(kTraceTooLong(k, needed));
        return false;
      }
      trace.step(
          overview.mark(Mark::Kind::kFocus, Rectangle::in_row(0, needed), kTraceFits(k, needed)));
      return true;
    });
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Count generate(Scale scale, Random& random) const override {
    return random_length(scale, random);
  }

  // Most mistakes show where the answer changes, so try the lengths on either side of that first.
  void shrink(Count& cells, Shrinker& shrinker) const override {
    for (const Count short_by : {0, 1}) {
      const Count k = largest_fleet(cells + short_by);
      Count smaller = k;
      shrink_number(smaller, 0, shrinker);
      if (smaller < k) cells = cells_needed(smaller) - short_by;
    }
    shrink_number(cells, 0, shrinker);
  }
};

}  // namespace

const Problem& problem() {
  static const RowFleet instance;
  return instance;
}

}  // namespace seabattle::row_fleet
