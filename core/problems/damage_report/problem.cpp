#include "problems/damage_report/solution.hpp"
#include "problems/damage_report/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::damage_report {
namespace {

constexpr MessageTemplate kCounts{"damage-report.counts",
                                  "Intact: {intact}. Damaged: {damaged}. Sunk: {sunk}."};
constexpr MessageTemplate kIntactShip{"damage-report.intact",
                                      "An intact ship: no hit on its {size} {size|cell|cells}."};
constexpr MessageTemplate kDamagedShip{
    "damage-report.damaged", "A damaged ship: {hits} of its {size} cells {hits|is|are} hit."};
constexpr MessageTemplate kSunkShip{"damage-report.sunk",
                                    "A sunk ship: no intact cell is left of {size}."};
constexpr MessageTemplate kTraceStart{
    "damage-report.walk.start",
    "Go through the cells row by row, looking for an S or an X not yet visited."};
constexpr MessageTemplate kTraceFlood{
    "damage-report.walk.flood",
    "Put this cell on a waiting list. Until the list is empty, take a cell from it and add the "
    "ship’s cells beside that one that are not yet visited."};

constexpr Alphabet kCells{"-sx", ".*x", "- S X"};

Mark mark_ship(const Field& field, std::span<const Cell> ship, Mark::Kind kind) {
  const std::array messages{kIntactShip(ship.size()),
                            kDamagedShip(hits_on(field, ship), ship.size()),
                            kSunkShip(ship.size())};
  return {kind, first_cells(ship), messages[state_of(field, ship)]};
}

Board draw_hits(const Field& field) {
  Board board = draw_field(ship_mask(field));
  draw_cells(board, field, kHit, Look::kHitShip);
  return board;
}

class DamageReport final : public TypedProblem<Field, Report> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "damage-report",
            .title = "The damage report",
            .source = "acmp.ru 909",
            .original_titles = {"Морской бой - 3"},
            .unit = Unit::kShips,
            .difficulty = 2,
            .seconds = 2,
            .megabytes = 32,
            .has_source_limits = true,
            .samples = {"3 8\n---SSS--\nXX--S-X-\nX-S---S-\n"},
            .opening = "6 9\nSSXS---S-\n-------S-\n-S--XX---\n-S--X--SS\n-SS----SX\n----S----\n",
            .brushes = {{Look::kShip, kShip}, {Look::kHitShip, kHit}},
            .resizable = true,
            .recursion_hint = 3};
  }

 private:
  [[nodiscard]] Field read(Reader& reader) const override {
    return read_sized_or_bare_field(reader, {"N", "M", kMaxSide}, kCells);
  }

  [[nodiscard]] std::string write(const Field& field) const override { return write_input(field); }

  void apply(Field& field, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kRandom)
      field = add_random_hits(random_cells(field.size(), 38, random), random);
    edit_field(field, edit);
  }

  [[nodiscard]] Report answer(const Field& field) const override { return count_by_state(field); }

  [[nodiscard]] std::string print(const Report& report) const override {
    return join_numbers(report.counts) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Field& field, const Report& report,
                                       OutputReader& output) const override {
    return compare_numbers(output, explain(field, report, 0), 3);
  }

  [[nodiscard]] Scene explain(const Field& field, const Report& report,
                              int /*part*/) const override {
    const auto& [ships, counts] = report;
    Scene scene = answer_scene(Editor::kCells, join_numbers(counts),
                               kCounts(counts[kIntact], counts[kDamaged], counts[kSunk]));
    Board& board = scene.board.emplace(draw_hits(field));
    for (int ship = 0; ship < ships.count(); ++ship) {
      if (state_of(field, ships.cells(ship)) != kSunk) continue;
      for (const Cell cell : ships.cells(ship))
        board.looks[board.size.index_of(cell)] = Look::kSunk;
    }
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Field& field, int /*part*/,
                                             Cell cell) const override {
    if (!field.size().contains(cell)) return std::nullopt;
    if (field[cell] == kWater) return Mark{Mark::Kind::kFocus, {}, kWaterCell()};
    const Ships ships(ship_mask(field));
    return mark_ship(field, ships.cells(ships.at(cell)), Mark::Kind::kFocus);
  }

  void record_trace(const Field& field, const Report& report, Trace& trace) const override {
    trace.start_from(draw_hits(field));
    trace.say(kTraceStart());
    for (int ship = 0; ship < report.ships.count() && !trace.is_cut(); ++ship) {
      const auto cells = report.ships.cells(ship);
      trace.step(Mark::Kind::kFocus, cells.front(), kTraceFlood());
      const bool is_sunk = state_of(field, cells) == kSunk;
      trace.step(mark_ship(field, cells, is_sunk ? Mark::Kind::kCause : Mark::Kind::kFocus));
    }
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Field generate(Scale scale, Random& random) const override {
    return random_field(scale, random);
  }

  void shrink(Field& field, Shrinker& shrinker) const override { shrink_field(field, shrinker); }
};

}  // namespace

const Problem& problem() {
  static const DamageReport instance;
  return instance;
}

}  // namespace seabattle::damage_report
