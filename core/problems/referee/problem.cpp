#include <algorithm>
#include <array>

#include "problems/referee/shots.hpp"
#include "problems/referee/solution.hpp"
#include "problems/referee/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::referee {
namespace {

constexpr MessageTemplate kRepeated{"shot-repeated.referee",
                                    "Row {row}, column {column} is shot a second time."};
constexpr MessageTemplate kNotAReply{"output-word.referee",
                                     "miss, hit or sunk should be here, not “{text}”."};
constexpr MessageTemplate kWrongReply{"referee.wrong",
                                      "The reply to shot {shot} is {expected}, not {found}."};
constexpr MessageTemplate kTally{"referee.tally", "Ships sunk: {sunk} of {ships}."};
constexpr MessageTemplate kNumbers{"referee.numbers", "The numbers are the order of the shots."};
constexpr MessageTemplate kNoShots{"referee.no-shots", "There are no shots yet."};
constexpr MessageTemplate kWholeCell{"referee.whole",
                                     "A whole cell of a ship of {size} {size|cell|cells}."};

constexpr std::array<std::string_view, 3> kWords{"miss", "hit", "sunk"};
constexpr std::string_view kShotBrush = "o";
constexpr int kMaxShots = 1'000'000;
constexpr int kMaxReplayedShots = kMaxStraightSide * kMaxStraightSide;

// The replies on one line. A long list keeps its two ends, as the last shot is the one just fired.
std::string list_replies(const std::vector<Reply>& replies) {
  constexpr std::size_t kAtEachEnd = 4;
  std::string text;
  for (std::size_t shot = 0; shot < replies.size(); ++shot) {
    if (shot >= kAtEachEnd && shot + kAtEachEnd < replies.size()) {
      if (shot == kAtEachEnd) text += " …";
      continue;
    }
    text.append(shot == 0 ? "" : " ").append(kWords[replies[shot]]);
  }
  return text;
}

// Drops some rows, if `axis` is the row, or some columns, with their shots.
void drop_lines(Game& game, int Cell::* axis, Shrinker& shrinker) {
  Cell extent{game.field.size().rows, game.field.size().columns};
  // The only line must stay.
  const IndexRange lines = pick_range(extent.*axis > 1 ? extent.*axis : 0, shrinker);
  if (lines.begin == lines.end) return;
  const int count = lines.end - lines.begin;
  const auto is_dropped = [&](Cell cell) {
    return cell.*axis >= lines.begin && cell.*axis < lines.end;
  };
  std::vector<char> kept;
  for_each_cell(game.field.size(), [&](Cell cell) {
    if (!is_dropped(cell)) kept.push_back(game.field[cell]);
  });
  extent.*axis -= count;
  game.field = Field({extent.row, extent.column}, std::move(kept));
  std::erase_if(game.shots, is_dropped);
  for (Cell& shot : game.shots) shot.*axis -= shot.*axis >= lines.end ? count : 0;
}

class Referee final : public TypedProblem<Game, Battle> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "referee",
            .title = "The referee",
            .source = "Sea Battle",
            .unit = Unit::kScan,
            .difficulty = 2,
            .samples = {"1 4\n**..\n3\n1 1\n1 3\n1 2\n"},
            .opening =
                "6 7\n.......\n.**..*.\n.....*.\n.....*.\n*.**...\n.......\n"
                "4\n2 2\n3 4\n2 3\n3 6\n",
            .shot_brush = kShotBrush,
            .resizable = true};
  }

 private:
  [[nodiscard]] Game read(Reader& reader) const override {
    Game game{read_straight_ships(reader, true)};
    const Size size = game.field.size();
    const Number count = reader.number("q");
    reader.require_at_least(count, "q", 0);
    reader.require_at_most(count, "q", kMaxShots);
    std::vector<bool> is_shot(size.area());
    while (std::ssize(game.shots) < count.value) {
      reader.expect_line("row column");
      const Number row = reader.coordinate("row", size.rows);
      const Number column = reader.coordinate("column", size.columns);
      const Cell shot{static_cast<int>(row.value) - 1, static_cast<int>(column.value) - 1};
      if (is_shot[size.index_of(shot)]) reader.fail(kRepeated(row.value, column.value), row.offset);
      is_shot[size.index_of(shot)] = true;
      game.shots.push_back(shot);
    }
    return game;
  }

  [[nodiscard]] std::string write(const Game& game) const override { return write_game(game); }

  void apply(Game& game, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kPaint && edit.brush == kShotBrush.front()) {
      for (const Cell cell : edit.cells) {
        if (std::erase(game.shots, cell) == 0) game.shots.push_back(cell);
      }
    } else {
      edit_straight_ships(game.field, edit, random);
    }
    if (edit.kind == Edit::Kind::kRandom) game = with_random_shots(game.field, 50, 6, random);
    if (edit.kind == Edit::Kind::kClear) game.shots.clear();
    std::erase_if(game.shots, [&](Cell shot) { return !game.field.size().contains(shot); });
  }

  [[nodiscard]] Battle answer(const Game& game) const override {
    Battle battle{Ships(game.field), {}};
    battle.replies = replies_to(game.shots, battle.ships);
    return battle;
  }

  [[nodiscard]] std::string print(const Battle& battle) const override {
    std::string text;
    for (const Reply reply : battle.replies) text.append(kWords[reply]) += '\n';
    return text;
  }

  [[nodiscard]] Judgement check_output(const Game& game, const Battle& battle,
                                       OutputReader& output) const override {
    std::vector<Reply> found(battle.replies.size());
    for (Reply& reply : found) reply = static_cast<Reply>(output.word(kWords, kNotAReply));
    output.finish();
    Scene scene = explain(game, battle, 0);
    const auto [wrong, right] = std::ranges::mismatch(found, battle.replies);
    if (wrong == found.end()) return accept(std::move(scene));
    const auto shot = static_cast<int>(wrong - found.begin());
    scene.marks.push_back(
        {Mark::Kind::kFault, {game.shots[shot]}, replay_shot(game, battle, shot).message});
    return reject(kWrongReply(shot + 1, kWords[*right], kWords[*wrong]), std::move(scene));
  }

  [[nodiscard]] Scene explain(const Game& game, const Battle& battle, int /*part*/) const override {
    const auto sunk = std::ranges::count(battle.replies, kSunk);
    Scene scene =
        answer_scene(Editor::kCells, list_replies(battle.replies),
                     game.shots.empty() ? kNoShots() : kTally(sunk, battle.ships.count()));
    scene.board = draw_game(game);
    if (!game.shots.empty()) scene.marks.push_back({Mark::Kind::kFocus, {}, kNumbers()});
    if (auto fault = find_bend_or_contact(game.field)) scene.marks.push_back(std::move(*fault));
    if (std::ssize(game.shots) > kMaxReplayedShots) return scene;
    for (int shot = 0; shot < std::ssize(game.shots); ++shot) {
      scene.steps.push_back(replay_shot(game, battle, shot));
    }
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Game& game, int /*part*/,
                                             Cell cell) const override {
    if (!game.field.size().contains(cell)) return std::nullopt;
    const Battle battle = answer(game);
    const int ship = battle.ships.at(cell);
    Mark mark{Mark::Kind::kFocus, {}, kWaterCell()};
    if (ship != Ships::kNone) {
      mark.cells = first_cells(battle.ships.cells(ship));
      mark.message = kWholeCell(battle.ships.size(ship));
    }
    if (const auto shot = std::ranges::find(game.shots, cell); shot != game.shots.end()) {
      mark.message = replay_shot(game, battle, static_cast<int>(shot - game.shots.begin())).message;
    }
    return mark;
  }

  void record_trace(const Game& game, const Battle& battle, Trace& trace) const override {
    trace_shots(game, battle, trace);
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Game generate(Scale scale, Random& random) const override {
    return random_game(scale, random);
  }

  void shrink(Game& game, Shrinker& shrinker) const override {
    drop_lines(game, &Cell::row, shrinker);
    drop_lines(game, &Cell::column, shrinker);
    shrink_list(game.shots, shrinker);
    shrink_ships(game.field, shrinker);
  }
};

}  // namespace

const Problem& problem() {
  static const Referee instance;
  return instance;
}

}  // namespace seabattle::referee
