#include "problems/count_fleets/solution.hpp"
#include "problems/count_fleets/tests.hpp"
#include "problems/count_fleets/trace.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::count_fleets {
namespace {

constexpr MessageTemplate kShipsOf{"count-fleets.ships-of", "Ships of {size} {size|cell|cells}"};
constexpr MessageTemplate kPlacements{"count-fleets.placements",
                                      "Placements of the fleet {fleet}."};
constexpr MessageTemplate kNoPlacement{"count-fleets.none",
                                       "The fleet {fleet} does not fit on this field."};
constexpr MessageTemplate kShares{
    "count-fleets.shares", "A number is the percentage of placements with a ship on its cell."};
constexpr MessageTemplate kCovered{"count-fleets.covered", "Placements with a ship here: {count}."};

constexpr Alphabet kCells{".o", ".o", ". o"};
constexpr std::array<std::string_view, 4> kNames{"a", "b", "c", "d"};
constexpr int kMostShips = 1000;

Board draw_water(const Field& field) {
  Board board = empty_board(field.size());
  draw_cells(board, field, kMissed, Look::kMissed);
  return board;
}

// The ships' lengths: "3 2 2 1".
std::string name_fleet(const Harbour& harbour) {
  std::string name;
  for (const auto& [shape, ships] : position_of(harbour).fleet) {
    for (int ship = 0; ship < std::min(ships, 4); ++ship)
      name += std::to_string(shape.size()) + ' ';
    if (ships > 4) name += "… ";
  }
  return name.empty() ? "∅" : name.substr(0, name.size() - 1);
}

// Past the contest's limits, the count may be within reach where anything more is not.
bool is_in_detail(const Harbour& harbour) {
  return harbour.field.size().area() <= kMaxSide * kMaxSide &&
         std::ranges::equal(harbour.ships, kMaxShips, std::less_equal());
}

class CountFleets final : public TypedProblem<Harbour, BigCount> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "count-fleets",
            .title = "Counting the fleets",
            .source = "Sea Battle",
            .samples = {"2 4\n..o.\n....\n1 1 0 0\n",
                        write_harbour({Field({7, 7}, kUnknown), kMaxShips})},
            .opening = "6 6\n......\n..o...\n......\n....o.\n.o....\n......\n2 2 1 0\n",
            .brushes = {{Look::kMissed, kMissed}},
            .resizable = true};
  }

 private:
  [[nodiscard]] Harbour read(Reader& reader) const override {
    Harbour harbour{read_sized_or_bare_field(reader, {"n", "m", kMaxSide, true}, kCells)};
    for (std::size_t kind = 0; kind < kNames.size(); ++kind) {
      const Number ships = reader.count(kNames[kind], kMaxShips[kind]);
      reader.require_at_most(ships, kNames[kind], kMostShips);
      harbour.ships[kind] = ships.value;
    }
    return harbour;
  }

  [[nodiscard]] std::string write(const Harbour& harbour) const override {
    return write_harbour(harbour);
  }

  [[nodiscard]] std::vector<Parameter> parameters(Harbour& harbour) const override {
    std::vector<Parameter> parameters;
    parameters.reserve(kNames.size());
    for (std::size_t kind = 0; kind < kNames.size(); ++kind) {
      parameters.push_back({kNames[kind], kShipsOf(kind + 1), &harbour.ships[kind]});
    }
    return parameters;
  }

  void apply(Harbour& harbour, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kRandom)
      harbour.field = random_cells(harbour.field.size(), 12, random, kMissed);
    edit_field(harbour.field, edit);
  }

  [[nodiscard]] BigCount answer(const Harbour& harbour) const override {
    return count_fleets(harbour);
  }

  [[nodiscard]] std::string print(const BigCount& total) const override {
    return total.to_string() + '\n';
  }

  [[nodiscard]] Judgement check_output(const Harbour& harbour, const BigCount& total,
                                       OutputReader& output) const override {
    return compare_numbers(output, explain(harbour, total, 0));
  }

  [[nodiscard]] Scene explain(const Harbour& harbour, const BigCount& total,
                              int /*part*/) const override {
    const MessageTemplate& summary = total.is_zero() ? kNoPlacement : kPlacements;
    Scene scene = answer_scene(Editor::kCells, total.to_string(), summary(name_fleet(harbour)));
    Board& board = scene.board.emplace(draw_water(harbour.field));
    if (total.is_zero() || !is_in_detail(harbour)) return scene;
    const HeatMap map = heat_map(position_of(harbour));
    for (const BigCount& covering : map.cells.values()) {
      board.heat.push_back(static_cast<float>(covering.share_of(total)));
    }
    scene.marks.push_back({Mark::Kind::kFocus, {}, kShares()});
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Harbour& harbour, int /*part*/,
                                             Cell cell) const override {
    if (!harbour.field.size().contains(cell)) return std::nullopt;
    if (harbour.field[cell] == kMissed) return Mark{Mark::Kind::kFocus, {}, kWaterCell()};
    return Mark{Mark::Kind::kFocus,
                {},
                kCovered(count_placements_over(position_of(harbour), cell).to_string())};
  }

  void record_trace(const Harbour& harbour, const BigCount& total, Trace& trace) const override {
    trace.start_from(draw_water(harbour.field));
    if (!total.is_zero() && is_in_detail(harbour)) {
      trace.say(kTraceStart());
      trace_placement(harbour, sample_placements(position_of(harbour), 0, 1).front(), trace);
    }
    trace.say(kTraceEnd());
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Harbour generate(Scale scale, Random& random) const override {
    return random_harbour(scale, random);
  }

  void shrink(Harbour& harbour, Shrinker& shrinker) const override {
    for (std::int64_t& ships : harbour.ships) shrink_number(ships, 0, shrinker);
    shrink_field(harbour.field, shrinker);
  }
};

}  // namespace

const Problem& problem() {
  static const CountFleets instance;
  return instance;
}

}  // namespace seabattle::count_fleets
