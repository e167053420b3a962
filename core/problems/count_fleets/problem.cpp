#include "problems/count_fleets/solution.hpp"
#include "problems/count_fleets/tests.hpp"
#include "problems/count_fleets/trace.hpp"
#include "problems/typed_problem.hpp"
#include "scene/time_limit.hpp"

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
constexpr MessageTemplate kCoveredTooSlow{
    "count-fleets.covered-slow", "On this field, counting for a single cell takes too long."};

constexpr Alphabet kCells{".o", ".o", ". o"};
constexpr std::array<std::string_view, 4> kNames{"a", "b", "c", "d"};
constexpr int kMaxShipsOfSize = 1000;

Board draw_water(const Field& field) {
  Board board = empty_board(field.size());
  draw_cells(board, field, kMissed, Look::kMissed);
  return board;
}

// The ships' lengths: "3 2 2 1".
std::string write_lengths(const Game& game) {
  std::string name;
  for (const auto& [shape, ships] : position_of(game).fleet) {
    for (int ship = 0; ship < std::min(ships, 4); ++ship)
      name += std::to_string(shape.size()) + ' ';
    if (ships > 4) name += "… ";
  }
  return name.empty() ? "∅" : name.substr(0, name.size() - 1);
}

// Past the contest's limits, a heat map or a sample may be too large even if the count is not.
bool is_within_limits(const Game& game) {
  return game.field.size().area() <= kMaxSide * kMaxSide &&
         std::ranges::equal(game.ships, kMaxShips, std::less_equal());
}

// A cursor that passes over a cell must not start a long job.
Message describe_cover(const Game& game, Cell cell) {
  try {
    return kCovered(count_placements_over(position_of(game), cell, kMaxUnaskedSeconds).to_string());
  } catch (const TooSlow&) {
    return kCoveredTooSlow();
  }
}

// In decimal digits.
using Total = std::string;

class CountFleets final : public TypedProblem<Game, Total> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {
        .id = "count-fleets",
        .title = "Counting the fleets",
        .source = "Sea Battle",
        .unit = Unit::kLarge,
        .difficulty = 5,
        .seconds = 5,
        .samples = {"2 4\n..o.\n....\n1 1 0 0\n", write_game({Field({7, 7}, kUnknown), kMaxShips})},
        .opening = "6 6\n......\n..o...\n......\n....o.\n.o....\n......\n2 2 1 0\n",
        .sample_outputs = {"15\n", "406664\n"},
        .brushes = {{Look::kMissed, kMissed}},
        .resizable = true};
  }

 private:
  [[nodiscard]] Game read(Reader& reader) const override {
    Game game{read_sized_or_bare_field(reader, {"n", "m", kMaxSide, true}, kCells)};
    for (std::size_t kind = 0; kind < kNames.size(); ++kind) {
      const Number ships = reader.count(kNames[kind], kMaxShips[kind]);
      reader.require_at_most(ships, kNames[kind], kMaxShipsOfSize);
      game.ships[kind] = ships.value;
    }
    return game;
  }

  [[nodiscard]] std::string write(const Game& game) const override { return write_game(game); }

  [[nodiscard]] std::vector<Parameter> parameters(Game& game) const override {
    std::vector<Parameter> parameters;
    parameters.reserve(kNames.size());
    for (std::size_t kind = 0; kind < kNames.size(); ++kind) {
      parameters.push_back({kNames[kind], kShipsOf(kind + 1), &game.ships[kind]});
    }
    return parameters;
  }

  void apply(Game& game, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kRandom)
      game.field = random_cells(game.field.size(), 12, random, kMissed);
    edit_field(game.field, edit);
  }

  [[nodiscard]] Total answer(const Game& game) const override {
    return count_fleets(game).to_string();
  }

  [[nodiscard]] Total answer_with_progress(const Game& game, const Progress& progress,
                                           double max_seconds) const override {
    return count_placements(position_of(game), progress, max_seconds).to_string();
  }

  [[nodiscard]] std::optional<Total> read_answer(const std::string& output) const override {
    return output.substr(0, output.find('\n'));
  }

  [[nodiscard]] std::optional<Scene> outline(const Game& game) const override {
    Scene scene;
    scene.editor = Editor::kCells;
    scene.board = draw_water(game.field);
    return scene;
  }

  [[nodiscard]] std::string print(const Total& total) const override { return total + '\n'; }

  [[nodiscard]] Judgement check_output(const Game& game, const Total& total,
                                       OutputReader& output) const override {
    return compare_numbers(output, explain(game, total, 0));
  }

  [[nodiscard]] Scene explain(const Game& game, const Total& total, int /*part*/) const override {
    const MessageTemplate& summary = total == "0" ? kNoPlacement : kPlacements;
    Scene scene = answer_scene(Editor::kCells, total, summary(write_lengths(game)));
    Board& board = scene.board.emplace(draw_water(game.field));
    if (total == "0" || !is_within_limits(game)) return scene;
    const HeatMap map = heat_map(position_of(game));
    for (const BigCount& covering : map.cells.values()) {
      board.heat.push_back(static_cast<float>(covering.share_of(map.total)));
    }
    scene.marks.push_back({Mark::Kind::kFocus, {}, kShares()});
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Game& game, int /*part*/,
                                             Cell cell) const override {
    if (!game.field.size().contains(cell)) return std::nullopt;
    if (game.field[cell] == kMissed) return Mark{Mark::Kind::kFocus, {}, kWaterCell()};
    return Mark{Mark::Kind::kFocus, {}, describe_cover(game, cell)};
  }

  void record_trace(const Game& game, const Total& total, Trace& trace) const override {
    trace.start_from(draw_water(game.field));
    if (total != "0" && is_within_limits(game)) {
      trace.say(kTraceStart());
      trace_placement(game, sample_placements(position_of(game), 0, 1).front(), trace);
    }
    trace.say(kTraceEnd());
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Game generate(Scale scale, Random& random) const override {
    return random_game(scale, random);
  }

  void shrink(Game& game, Shrinker& shrinker) const override {
    for (std::int64_t& ships : game.ships) shrink_number(ships, 0, shrinker);
    shrink_field(game.field, shrinker);
  }
};

}  // namespace

const Problem& problem() {
  static const CountFleets instance;
  return instance;
}

}  // namespace seabattle::count_fleets
