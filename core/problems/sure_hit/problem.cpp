#include <algorithm>
#include <utility>

#include "formats/field_text.hpp"
#include "problems/sure_hit/solution.hpp"
#include "problems/sure_hit/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::sure_hit {
namespace {

constexpr MessageTemplate kMissCount{"sure-hit.miss-count",
                                     "k is {k}, but the row has {misses} {misses|miss|misses}."};
constexpr MessageTemplate kEnough{
    "sure-hit.enough",
    "There is room for {room} {room|ship|ships} of length {length}, and {ships} "
    "{ships|is|are} hidden. Each marked shot takes one place away."};
constexpr MessageTemplate kOutside{"sure-hit.outside",
                                   "There is no cell {cell}: cells go from 1 to {cells}."};
constexpr MessageTemplate kNegative{"sure-hit.negative", "The number of shots cannot be {found}."};
constexpr MessageTemplate kAllCanMiss{
    "sure-hit.dodged", "All these shots can miss: there is still room for the ships."};
constexpr MessageTemplate kTooMany{"sure-hit.too-many",
                                   "These {found} shots do hit, but {fewest} would be enough."};
constexpr MessageTemplate kMayMiss{"sure-hit.may-miss",
                                   "Shot {shot} may miss. That leaves room for {room}."};
constexpr MessageTemplate kMustHit{
    "sure-hit.must-hit", "Shot {shot} must hit: a miss would leave room for only {room}."};
constexpr MessageTemplate kTraceStart{
    "sure-hit.walk.start",
    "Go from left to right, and mark a place whenever {length} free "
    "{length|cell has|cells have} gone by."};
constexpr MessageTemplate kTracePlace{"sure-hit.walk.place",
                                      "Place {place}. Remember its last cell, {cell}."};

constexpr RowNames kNames{"n", "a", "b"};
constexpr Alphabet kCells{"01", "01", "0 1"};
// The answer may name every cell.
constexpr int kMaxStoredLength = 2'000'000;

Overview draw_shots(const Row& row, const Shots& targets) {
  Overview overview = Overview::of_row(row.length);
  for (const std::int64_t cell : row.shots) overview.fill(Rectangle::in_row(cell), Look::kMissed);
  for (const std::int64_t cell : targets) overview.fill(Rectangle::in_row(cell), Look::kTarget);
  return overview;
}

// Every shot but the last is taken to miss.
Mark mark_shot(const Overview& overview, const Row& row, const Shots& shots, std::int64_t shot) {
  const Rectangle cell = Rectangle::in_row(shots[shot - 1]);
  const std::int64_t room = row.ships - 1 + std::ssize(shots) - shot;
  return room < row.ships ? overview.mark(Mark::Kind::kHit, cell, kMustHit(shot, room))
                          : overview.mark(Mark::Kind::kMiss, cell, kMayMiss(shot, room));
}

// The row as it would be if `shots` missed too.
Row after_missing(Row row, const Shots& shots) {
  std::vector<char> is_shot(row.length);
  for (const std::int64_t cell : row.shots) is_shot[cell] = 1;
  for (const std::int64_t cell : shots) {
    if (std::exchange(is_shot[cell], 1) == 0) row.shots.push_back(cell);
  }
  return row;
}

class SureHit final : public TypedProblem<Row, Shots> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "sure-hit",
            .title = "A sure hit",
            .source = "Codeforces 729D",
            .original_titles = {"Sea Battle"},
            .unit = Unit::kRow,
            .difficulty = 3,
            .seconds = 1,
            .megabytes = 256,
            .has_source_limits = true,
            .samples = {"5 1 2 1\n00100\n"},
            .opening = "20 2 3 3\n00001001000000010000\n",
            .brushes = {{Look::kMissed, '1'}},
            .many_answers = true};
  }

 private:
  [[nodiscard]] Row read(Reader& reader) const override {
    const std::size_t start = reader.look_ahead().next().offset;
    reader.expect_line("n a b k");
    Row row = read_row(reader, kNames, Touching::kAny);
    reader.require_at_most({row.length, start}, "n", kMaxStoredLength);
    const Number misses = reader.count("k", kMaxRowLength);
    const Field cells = read_rows(reader, 1, row.length, start, kCells);
    for (int cell = 0; cell < row.length; ++cell) {
      if (cells.values()[cell] == '1') row.shots.push_back(cell);
    }
    if (misses.value != std::ssize(row.shots))
      reader.fail(kMissCount(misses.value, row.shots.size()), misses.offset);
    require_room(row, misses.value, reader, start);
    return row;
  }

  [[nodiscard]] std::string write(const Row& row) const override { return write_game(row); }

  [[nodiscard]] std::vector<Parameter> parameters(Row& row) const override {
    return parameters_of(row, kNames);
  }

  void apply(Row& row, const Edit& edit, Random& random) const override {
    require_cell_count(1, row.length);
    if (edit.kind == Edit::Kind::kRandom) row = random_game(row, random);
    edit_row(row, edit);
  }

  [[nodiscard]] Shots answer(const Row& row) const override { return fewest_shots(row); }

  [[nodiscard]] std::string print(const Shots& shots) const override {
    return std::to_string(shots.size()) + '\n' + write_cells(shots);
  }

  [[nodiscard]] Judgement check_output(const Row& row, const Shots& fewest,
                                       OutputReader& output) const override {
    const std::int64_t count = output.integer();
    if (count < 0) return reject(kNegative(count), explain(row, fewest, 0));
    Shots shots;
    while (std::ssize(shots) < count) shots.push_back(output.integer());
    output.finish();
    for (std::int64_t& cell : shots) {
      if (cell < 1 || cell > row.length)
        return reject(kOutside(cell, row.length), explain(row, fewest, 0));
      --cell;
    }

    Scene scene = summary_scene(row, fewest);
    Overview overview = draw_shots(row, shots);
    const Row missed = after_missing(row, shots);
    const bool can_all_miss = room_in(missed) >= row.ships;
    if (can_all_miss) draw_hidden_ships(overview, missed, std::ssize(missed.shots));
    overview.put_into(scene);
    if (can_all_miss) return reject(kAllCanMiss(), std::move(scene));
    if (count > std::ssize(fewest)) return reject(kTooMany(count, fewest.size()), std::move(scene));
    return accept(std::move(scene));
  }

  static Scene summary_scene(const Row& row, const Shots& shots) {
    return answer_scene(Editor::kCells, std::to_string(shots.size()),
                        kEnough(row.ships - 1 + std::ssize(shots), row.ship_length, row.ships));
  }

  [[nodiscard]] Scene explain(const Row& row, const Shots& shots, int /*part*/) const override {
    Scene scene = summary_scene(row, shots);
    Overview overview = draw_shots(row, shots);
    for (int shot = 1; shot <= std::ssize(shots) && !overview.is_scaled(); ++shot) {
      scene.steps.push_back(mark_shot(overview, row, shots, shot));
    }
    overview.put_into(scene);
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Row& row, int /*part*/,
                                             Cell cell) const override {
    return describe_gap(row, std::ssize(row.shots), cell);
  }

  void record_trace(const Row& row, const Shots& shots, Trace& trace) const override {
    Overview overview = draw_shots(row, {});
    trace.start_from(overview.board());
    trace.say(kTraceStart(row.ship_length));
    int place = 0;
    for (const std::int64_t first : Gaps(row).pack(std::ssize(row.shots), Trace::kMaxSteps)) {
      const Rectangle cells = Rectangle::in_row(first, row.ship_length);
      trace.step(overview.mark(Mark::Kind::kShip, cells, kTracePlace(++place, cells.right)));
    }
    for (int shot = 1; shot <= std::ssize(shots) && !trace.is_cut(); ++shot) {
      trace.step(mark_shot(overview, row, shots, shot));
    }
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Row generate(Scale scale, Random& random) const override {
    // Short enough to try every set of shots.
    constexpr std::int64_t kMaxSmallLength = 12;
    Row row = random_row(scale, random);
    if (scale == Scale::kSmall) row.length = std::min(row.length, kMaxSmallLength);
    return random_game(std::move(row), random);
  }

  void shrink(Row& row, Shrinker& shrinker) const override {
    shrink_row(row, shrinker);
    row.ships = std::min(row.ships, room_in(row));
  }
};

}  // namespace

const Problem& problem() {
  static const SureHit instance;
  return instance;
}

}  // namespace seabattle::sure_hit
