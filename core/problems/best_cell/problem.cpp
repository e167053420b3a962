#include "problems/best_cell/solution.hpp"
#include "problems/best_cell/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::best_cell {
namespace {

constexpr MessageTemplate kSide{"best-cell.side", "Side of the field"};
constexpr MessageTemplate kBest{
    "best-cell.best",
    "A number says how many positions of a ship of {length} cover its cell. The most is {most}."};
constexpr MessageTemplate kNowhere{"best-cell.nowhere",
                                   "A ship of {length} fits nowhere, so any cell will do."};
constexpr MessageTemplate kBestCell{"best-cell.best-cell", "No cell is covered more often."};
constexpr MessageTemplate kCovers{"best-cell.covers",
                                  "Positions over this cell: {across} across and {down} down."};
constexpr MessageTemplate kSurelyEmpty{"best-cell.empty", "This cell is surely empty."};
constexpr MessageTemplate kWorse{
    "best-cell.worse",
    "The chosen cell is covered by {found} {found|position|positions}, but the best by {most}."};
constexpr MessageTemplate kOutside{
    "best-cell.outside", "There is no cell {row} {column}: rows and columns go from 1 to {side}."};
constexpr MessageTemplate kTraceStart{
    "best-cell.walk.start",
    "For each free cell, see how far a ship over it can reach each way, and keep the best."};
constexpr MessageTemplate kTraceBetter{
    "best-cell.walk.better", "That is {most} in all, the most so far. Remember this cell."};

constexpr Alphabet kCells{".#", ".#", ". #"};

Board draw_game(const Game& game) {
  Board board = empty_board(game.field.size());
  draw_cells(board, game.field, kEmpty, Look::kMissed);
  return board;
}

// Explains the count at a cell, and marks all the cells that its positions cover.
class CellExplainer {
 public:
  explicit CellExplainer(const Game& game)
      : game_(game), across_(positions_along(kLeft, game)), down_(positions_along(kUp, game)) {}

  [[nodiscard]] Mark at(Cell cell) const {
    std::vector<Cell> cells{cell};
    for (const Cell side : kSides) {
      if ((side.row == 0 ? across_ : down_)[cell] == 0) continue;
      Cell next = cell + side;
      for (int reach = 1; reach < game_.ship_length && game_.field.at_or(next, kEmpty) == kWater;
           ++reach) {
        cells.push_back(std::exchange(next, next + side));
      }
    }
    const int down = game_.ship_length > 1 ? down_[cell] : 0;
    return {Mark::Kind::kFocus, first_cells(cells), kCovers(across_[cell], down)};
  }

 private:
  const Game& game_;
  Grid<int> across_;
  Grid<int> down_;
};

class BestCell final : public TypedProblem<Game, Coverage> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "best-cell",
            .title = "The best shot",
            .source = "Codeforces 965B",
            .original_titles = {"Battleship"},
            .unit = Unit::kScan,
            .difficulty = 2,
            .seconds = 1.5,
            .megabytes = 256,
            .has_source_limits = true,
            .samples = {"4 3\n#..#\n#.#.\n....\n.###\n"},
            .opening = "7 3\n..#....\n.....#.\n#......\n...#...\n.#.....\n......#\n..#.#..\n",
            .brushes = {{Look::kMissed, kEmpty}},
            .many_answers = true};
  }

 private:
  [[nodiscard]] Game read(Reader& reader) const override {
    const Number side = reader.positive("n", kMaxSide);
    const Number length = reader.positive("k", side.value);
    return {read_rows(reader, side.value, side.value, side.offset, kCells), side.value,
            length.value};
  }

  [[nodiscard]] std::string write(const Game& game) const override { return write_game(game); }

  [[nodiscard]] std::vector<Parameter> parameters(Game& game) const override {
    return {{"n", kSide(), &game.side}, {"k", kShipLength(), &game.ship_length}};
  }

  void apply(Game& game, const Edit& edit, Random& random) const override {
    require_cell_count(game.side, game.side);
    Edit square = edit;
    square.size = {static_cast<int>(game.side), static_cast<int>(game.side)};
    square.brush = kEmpty;
    if (edit.kind == Edit::Kind::kRandom)
      game.field = random_cells(square.size, 20, random, kEmpty);
    edit_field(game.field, square);
  }

  [[nodiscard]] Coverage answer(const Game& game) const override { return find_coverage(game); }

  static std::string write_cell(Cell cell) {
    return join_numbers(std::array{cell.row + 1, cell.column + 1});
  }

  [[nodiscard]] std::string print(const Coverage& coverage) const override {
    return write_cell(coverage.best) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Game& game, const Coverage& coverage,
                                       OutputReader& output) const override {
    const std::int64_t row = output.integer();
    const std::int64_t column = output.integer();
    output.finish();
    if (std::min(row, column) < 1 || std::max(row, column) > game.side) {
      return reject(kOutside(row, column, game.side), explain(game, coverage, 0));
    }
    const Cell cell{static_cast<int>(row) - 1, static_cast<int>(column) - 1};
    const int most = coverage.positions[coverage.best];
    if (coverage.positions[cell] == most)
      return accept(explain(game, {coverage.positions, cell}, 0));
    Scene scene = explain(game, coverage, 0);
    const Message reason = kWorse(coverage.positions[cell], most);
    scene.marks.push_back({Mark::Kind::kFault, {cell}, reason});
    return reject(reason, std::move(scene));
  }

  [[nodiscard]] Scene explain(const Game& game, const Coverage& coverage,
                              int /*part*/) const override {
    const int most = coverage.positions[coverage.best];
    Scene scene =
        answer_scene(Editor::kCells, write_cell(coverage.best),
                     most > 0 ? kBest(game.ship_length, most) : kNowhere(game.ship_length));
    Board& board = scene.board.emplace(draw_game(game));
    if (most == 0) return scene;
    board.labels = coverage.positions.values();
    for (const int positions : board.labels) {
      board.heat.push_back(static_cast<float>(positions) / static_cast<float>(most));
    }
    scene.marks.push_back({Mark::Kind::kFocus, {coverage.best}, kBestCell()});
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Game& game, int /*part*/,
                                             Cell cell) const override {
    if (!game.field.size().contains(cell)) return std::nullopt;
    if (game.field[cell] == kEmpty) return Mark{Mark::Kind::kFocus, {}, kSurelyEmpty()};
    return CellExplainer(game).at(cell);
  }

  void record_trace(const Game& game, const Coverage& coverage, Trace& trace) const override {
    const Size size = game.field.size();
    const CellExplainer explainer(game);
    trace.start_from(draw_game(game));
    trace.say(kTraceStart());
    int most = 0;
    for (int i = 0; i < size.area() && !trace.is_cut(); ++i) {
      const Cell cell = size.cell_at(i);
      if (game.field[cell] != kWater) continue;
      trace.step(explainer.at(cell));
      if (coverage.positions[cell] <= most) continue;
      most = coverage.positions[cell];
      trace.step(Mark::Kind::kFocus, cell, kTraceBetter(most));
    }
    trace.step(Mark::Kind::kFound, coverage.best, kBestCell());
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Game generate(Scale scale, Random& random) const override {
    return random_game(scale, random);
  }

  void shrink(Game& game, Shrinker& shrinker) const override {
    shrink_field(game.field, shrinker);
    game.side = game.field.size().rows;
    shrink_number(game.ship_length, 1, shrinker);
    game.ship_length = std::min(game.ship_length, game.side);
  }
};

}  // namespace

const Problem& problem() {
  static const BestCell instance;
  return instance;
}

}  // namespace seabattle::best_cell
