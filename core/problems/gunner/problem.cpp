#include "grid/random_fields.hpp"
#include "problems/gunner/faults.hpp"
#include "problems/gunner/fleets.hpp"
#include "problems/gunner/scenes.hpp"
#include "problems/gunner/solution.hpp"
#include "problems/gunner/statistics.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::gunner {
namespace {

constexpr MessageTemplate kModelShots{
    "gunner.model-shots",
    "The model bot sinks this fleet in {shots} {shots|shot|shots}, without seeing it."};
constexpr MessageTemplate kGameShots{"gunner.game-shots",
                                     "Game {game}. The numbers are the order of the shots."};
constexpr MessageTemplate kAllWon{"gunner.all-won", "Games won: {games}. Shots per game: {mean}."};

constexpr std::string_view kSampleGame =
    "1\n"
    "..###.#...\n"
    "......#...\n"
    "..........\n"
    ".####....#\n"
    "..........\n"
    ".#........\n"
    ".....#.##.\n"
    "..........\n"
    ".#.###....\n"
    "........##\n";

// The model's shots in each game. There are none at an illegal fleet.
using Plays = std::vector<std::vector<Cell>>;

Field random_fleet(Size size, Random& random) {
  return place_fleet(size, russian_fleet(), Touching::kNone, random);
}

class Gunner final : public TypedProblem<Fields, Plays> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "gunner",
            .title = "The gunner",
            .source = "Sea Battle",
            .unit = Unit::kBot,
            .difficulty = 3,
            .seconds = 10,
            .samples = {std::string(kSampleGame)},
            .opening = std::string(kSampleGame),
            .many_answers = true,
            .is_interactive = true};
  }

  [[nodiscard]] std::unique_ptr<Interactor> interactor(const std::string& input) const override {
    return std::make_unique<Referee>(read_legal_fleets(input));
  }

  [[nodiscard]] Rating rate(const std::string& input, std::string_view output) const override {
    Referee referee(read_legal_fleets(input));
    referee.feed(output);
    referee.finish();
    if (find_failure(referee) != nullptr) return {};
    const Mean mean = mean_of(shots_to_win(referee));
    return {points_for(mean), "mean shots: " + mean.text()};
  }

 private:
  [[nodiscard]] Fields read(Reader& reader) const override { return read_fleets(reader); }

  [[nodiscard]] std::string write(const Fields& fields) const override {
    return write_fleets(fields);
  }

  void apply(Fields& fields, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kResize) return;
    edit_fields(fields, edit, [&](Size size) { return random_fleet(size, random); });
  }

  [[nodiscard]] Plays answer(const Fields& fields) const override {
    Plays plays;
    for (const Field& field : fields) {
      const bool is_legal = validate_field(field, fleet_rules(), 0).valid();
      plays.push_back(is_legal ? play_by_density(hide_fleet(field)) : std::vector<Cell>{});
    }
    return plays;
  }

  [[nodiscard]] std::string print(const Plays& plays) const override {
    std::string text;
    for (const std::vector<Cell>& shots : plays) {
      for (const Cell cell : shots) {
        text += std::to_string(cell.row + 1) + ' ' + std::to_string(cell.column + 1) + '\n';
      }
    }
    return text;
  }

  [[nodiscard]] Judgement check_output(const Fields& fields, const Plays& plays,
                                       OutputReader& output) const override {
    if (auto illegal = find_illegal_fleet(fields)) {
      return {Verdict::kFail, std::move(*illegal), explain(fields, plays, 0)};
    }
    Referee referee(fields);
    referee.feed(output.text());
    referee.finish();

    const Fault* fault = find_failure(referee);
    const int game = fault != nullptr ? fault->game : 0;
    Scene scene = explain(fields, plays, game);
    scene.answer = std::to_string(referee.games()[game].shots.size());
    scene.summary = {kGameShots(game + 1)};
    scene.board = draw_shots(fields[game], referee.games()[game]);
    scene.steps.clear();
    if (fault == nullptr) {
      const Mean mean = mean_of(shots_to_win(referee));
      return {Verdict::kOk, {kAllWon(fields.size(), mean.text())}, std::move(scene)};
    }
    auto [verdict, reason] = judge_fault(referee, *fault);
    if (fault->kind == Fault::Kind::kRepeated) {
      scene.marks.push_back({Mark::Kind::kFault, {fault->cell}, reason.message});
    }
    return {verdict, std::move(reason), std::move(scene)};
  }

  [[nodiscard]] Scene explain(const Fields& fields, const Plays& plays, int part) const override {
    std::vector<std::uint8_t> are_legal;
    for (const std::vector<Cell>& shots : plays) are_legal.push_back(shots.empty() ? 0 : 1);
    part = clamp_part(part, fields);
    const Validation validation = validate_field(fields[part], fleet_rules(), kMaxFaultsShown);
    Scene scene =
        explain_validation(fields[part], validation, kLegalField(validation.ships.count()), part,
                           std::move(are_legal));
    const std::vector<Cell>& shots = plays[scene.part];
    scene.answer = shots.empty() ? "—" : std::to_string(shots.size());
    if (shots.empty()) return scene;
    scene.summary = {kModelShots(shots.size())};
    scene.steps = replay_game(fields[scene.part], shots);
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Fields& fields, int part,
                                             Cell cell) const override {
    return describe_cell(fields, part, fleet_rules(), cell);
  }

  void record_trace(const Fields& fields, const Plays& plays, Trace& trace) const override {
    trace_game(fields[trace.part()], plays[trace.part()], trace);
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override {
    if (set.wants_large()) set.add(TestGroup::kRandom, write_fleets(submission_fleets(set.seed())));
  }

  [[nodiscard]] Fields generate(Scale /*scale*/, Random& random) const override {
    return {random_fleet(kBoard, random)};
  }

  // A bot may carry what it has learnt from game to game, so no part of an input stands alone.
  void shrink(Fields& /*fields*/, Shrinker& /*shrinker*/) const override {}
};

}  // namespace

const Problem& problem() {
  static const Gunner instance;
  return instance;
}

}  // namespace seabattle::gunner
