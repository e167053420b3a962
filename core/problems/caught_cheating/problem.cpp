#include <algorithm>

#include "problems/caught_cheating/solution.hpp"
#include "problems/caught_cheating/tests.hpp"
#include "problems/caught_cheating/trace.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::caught_cheating {
namespace {

constexpr MessageTemplate kRepeated{"shot-repeated.cell", "Cell {cell} is shot a second time."};
constexpr MessageTemplate kCaught{
    "caught-cheating.caught",
    "If shot {shot} missed too, there would be room for {room} {room|ship|ships} of "
    "length {length}, and not {ships}."};
constexpr MessageTemplate kHonest{
    "caught-cheating.honest",
    "Every shot can have missed: there is still room for {ships} {ships|ship|ships} of "
    "length {length}."};
constexpr MessageTemplate kFirstHit{"caught-cheating.fatal",
                                    "Wherever the ships dodged the earlier shots, this one hits."};
constexpr MessageTemplate kStillRoom{
    "caught-cheating.still-room",
    "After shot {shot} there is room for {room} {room|ship|ships}, which is enough."};
constexpr MessageTemplate kNoMoreRoom{
    "caught-cheating.no-room",
    "After shot {shot} there is room for {room} {room|ship|ships}, which is too few."};

constexpr RowNames kNames{"n", "k", "a"};
constexpr int kMaxShots = 2'000'000;

using Misses = std::int64_t;

// Numbers every shot. A scaled-down row has no numbers, and shows only the first `misses` shots.
Overview draw_shots(const Row& row, Misses misses) {
  Overview overview = Overview::of_row(row.length);
  if (overview.is_scaled()) {
    for (Misses shot = 0; shot < misses; ++shot)
      overview.fill(Rectangle::in_row(row.shots[shot]), Look::kMissed);
    return overview;
  }
  std::vector<std::int32_t>& rounds = overview.board().numbers;
  rounds.resize(row.length);
  for (int shot = 0; shot < std::ssize(row.shots); ++shot) rounds[row.shots[shot]] = shot + 1;
  return overview;
}

Mark mark_shot(const Overview& overview, const Row& row, Misses shot, std::int64_t room) {
  const Rectangle cell = Rectangle::in_row(row.shots[shot - 1]);
  return room >= row.ships ? overview.mark(Mark::Kind::kMiss, cell, kStillRoom(shot, room))
                           : overview.mark(Mark::Kind::kHit, cell, kNoMoreRoom(shot, room));
}

struct Result {
  Misses misses = 0;
  // From 1, or -1.
  std::int64_t first_hit = -1;
};

class CaughtCheating final : public TypedProblem<Row, Result> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "caught-cheating",
            .title = "Caught cheating",
            .source = "Codeforces 567D",
            .original_titles = {"One-Dimensional Battle Ships"},
            .unit = Unit::kRow,
            .difficulty = 4,
            .seconds = 1,
            .megabytes = 256,
            .has_source_limits = true,
            .samples = {"11 3 3\n5\n4 8 6 1 11\n"},
            .opening = "20 3 3\n8\n5 16 1 10 14 18 8 20\n",
            .brushes = {{Look::kMissed, kShip}}};
  }

 private:
  [[nodiscard]] Row read(Reader& reader) const override {
    const std::size_t start = reader.look_ahead().next().offset;
    reader.expect_line("n k a");
    Row row = read_row(reader, kNames, Touching::kNone);
    require_room(row, 0, reader, start);
    reader.expect_line("m");
    const Number shots = reader.number("m");
    reader.require_at_least(shots, "m", 0);
    reader.require_at_most(shots, "m", kMaxShots);
    reader.contest_limit(shots, "m", {1, row.length});
    std::vector<std::size_t> offsets;
    while (std::ssize(row.shots) < shots.value) {
      const Number cell = reader.coordinate("x", row.length);
      row.shots.push_back(cell.value - 1);
      offsets.push_back(cell.offset);
    }
    if (const std::optional<int> shot = Gaps(row).repeated_shot()) {
      reader.fail(kRepeated(row.shots[*shot] + 1), offsets[*shot]);
    }
    return row;
  }

  [[nodiscard]] std::string write(const Row& row) const override { return write_game(row); }

  [[nodiscard]] std::vector<Parameter> parameters(Row& row) const override {
    return parameters_of(row, kNames);
  }

  void apply(Row& row, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kRandom) {
      const std::int64_t length = std::min<std::int64_t>(row.length, kMaxRowLength);
      row.shots = random_shots(length, length / 3 + 1, random);
    }
    edit_row(row, edit);
  }

  [[nodiscard]] Result answer(const Row& row) const override {
    const Misses misses = max_misses(row);
    return {misses, misses < std::ssize(row.shots) ? misses + 1 : -1};
  }

  [[nodiscard]] std::string print(const Result& result) const override {
    return std::to_string(result.first_hit) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Row& row, const Result& result,
                                       OutputReader& output) const override {
    return compare_numbers(output, explain(row, result, 0));
  }

  [[nodiscard]] Scene explain(const Row& row, const Result& result, int /*part*/) const override {
    const auto [misses, first_hit] = result;
    const Gaps gaps(row);
    Scene scene = answer_scene(
        Editor::kCells, std::to_string(first_hit),
        first_hit < 0 ? kHonest(row.ships, row.ship_length)
                      : kCaught(first_hit, gaps.room_after(first_hit), row.ship_length, row.ships));
    Overview overview = draw_shots(row, misses);
    draw_hidden_ships(overview, row, misses);
    if (first_hit > 0) {
      scene.marks.push_back(
          overview.mark(Mark::Kind::kCause, Rectangle::in_row(row.shots[misses]), kFirstHit()));
    }
    for (Misses shot = 1; shot <= std::max(misses, first_hit) && !overview.is_scaled(); ++shot) {
      scene.steps.push_back(mark_shot(overview, row, shot, gaps.room_after(shot)));
    }
    overview.put_into(scene);
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Row& row, int /*part*/,
                                             Cell cell) const override {
    return describe_gap(row, max_misses(row), cell);
  }

  void record_trace(const Row& row, const Result& /*result*/, Trace& trace) const override {
    Overview overview = draw_shots(row, 0);
    trace.start_from(overview.board());
    trace_backwards(row, overview, trace);
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Row generate(Scale scale, Random& random) const override {
    return random_game(random_row(scale, random), random);
  }

  void shrink(Row& row, Shrinker& shrinker) const override {
    shrink_row(row, shrinker);
    row.ships = std::min(row.ships, Gaps(row).room_after(0));
  }
};

}  // namespace

const Problem& problem() {
  static const CaughtCheating instance;
  return instance;
}

}  // namespace seabattle::caught_cheating
