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
    "The printed cell is covered by {found} {found|position|positions}, but the best by {most}."};
constexpr MessageTemplate kOutside{
    "best-cell.outside", "There is no cell {row} {column}: rows and columns go from 1 to {side}."};
constexpr MessageTemplate kTraceStart{
    "best-cell.walk.start",
    "For each free cell, see how far a ship over it can reach each way, and keep the best."};

constexpr Alphabet kCells{".#", ".#", ". #"};

Board draw_search(const Search& search) {
  Board board = empty_board(search.field.size());
  draw_cells(board, search.field, kEmpty, Look::kMissed);
  return board;
}

// Says how the positions over a cell add up, and marks all that they cover.
class Crosses {
 public:
  explicit Crosses(const Search& search)
      : search_(search),
        across_(positions_along(kLeft, search)),
        down_(positions_along(kUp, search)) {}

  [[nodiscard]] Mark at(Cell cell) const {
    std::vector<Cell> cells{cell};
    for (const Cell side : kSides) {
      if ((side.row == 0 ? across_ : down_)[cell] == 0) continue;
      Cell next = cell + side;
      for (int reach = 1;
           reach < search_.ship_length && search_.field.at_or(next, kEmpty) == kWater; ++reach) {
        cells.push_back(std::exchange(next, next + side));
      }
    }
    const int down = search_.ship_length > 1 ? down_[cell] : 0;
    return {Mark::Kind::kFocus, first_cells(cells), kCovers(across_[cell], down)};
  }

 private:
  const Search& search_;
  Grid<int> across_;
  Grid<int> down_;
};

class BestCell final : public TypedProblem<Search, Odds> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "best-cell",
            .title = "The best shot",
            .source = "Codeforces 965B",
            .original_titles = {"Battleship"},
            .samples = {"4 3\n#..#\n#.#.\n....\n.###\n"},
            .opening = "7 3\n..#....\n.....#.\n#......\n...#...\n.#.....\n......#\n..#.#..\n",
            .brushes = {{Look::kMissed, kEmpty}},
            .many_answers = true};
  }

 private:
  [[nodiscard]] Search read(Reader& reader) const override {
    const Number side = reader.positive("n", kMaxSide);
    const Number length = reader.positive("k", side.value);
    return {read_rows(reader, side.value, side.value, side.offset, kCells), side.value,
            length.value};
  }

  [[nodiscard]] std::string write(const Search& search) const override {
    return write_search(search);
  }

  [[nodiscard]] std::vector<Parameter> parameters(Search& search) const override {
    return {{"n", kSide(), &search.side}, {"k", kShipLength(), &search.ship_length}};
  }

  void apply(Search& search, const Edit& edit, Random& random) const override {
    require_cell_count(search.side, search.side);
    Edit square = edit;
    square.size = {static_cast<int>(search.side), static_cast<int>(search.side)};
    square.brush = kEmpty;
    if (edit.kind == Edit::Kind::kRandom)
      search.field = random_cells(square.size, 20, random, kEmpty);
    edit_field(search.field, square);
  }

  [[nodiscard]] Odds answer(const Search& search) const override { return find_odds(search); }

  static std::string place_of(Cell cell) {
    return join_numbers(std::array{cell.row + 1, cell.column + 1});
  }

  [[nodiscard]] std::string print(const Odds& odds) const override {
    return place_of(odds.best) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Search& search, const Odds& odds,
                                       OutputReader& output) const override {
    const std::int64_t row = output.integer();
    const std::int64_t column = output.integer();
    output.finish();
    if (std::min(row, column) < 1 || std::max(row, column) > search.side) {
      return reject(kOutside(row, column, search.side), explain(search, odds, 0));
    }
    const Cell cell{static_cast<int>(row) - 1, static_cast<int>(column) - 1};
    const int most = odds.positions[odds.best];
    if (odds.positions[cell] == most) return accept(explain(search, {odds.positions, cell}, 0));
    Scene scene = explain(search, odds, 0);
    const Message reason = kWorse(odds.positions[cell], most);
    scene.marks.push_back({Mark::Kind::kFault, {cell}, reason});
    return reject(reason, std::move(scene));
  }

  [[nodiscard]] Scene explain(const Search& search, const Odds& odds, int /*part*/) const override {
    const int most = odds.positions[odds.best];
    Scene scene =
        answer_scene(Editor::kCells, place_of(odds.best),
                     most > 0 ? kBest(search.ship_length, most) : kNowhere(search.ship_length));
    Board& board = scene.board.emplace(draw_search(search));
    if (most == 0) return scene;
    board.labels = odds.positions.values();
    for (const int positions : board.labels) {
      board.heat.push_back(static_cast<float>(positions) / static_cast<float>(most));
    }
    scene.marks.push_back({Mark::Kind::kFocus, {odds.best}, kBestCell()});
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Search& search, int /*part*/,
                                             Cell cell) const override {
    if (!search.field.size().contains(cell)) return std::nullopt;
    if (search.field[cell] == kEmpty) return Mark{Mark::Kind::kFocus, {}, kSurelyEmpty()};
    return Crosses(search).at(cell);
  }

  void record_trace(const Search& search, const Odds& odds, Trace& trace) const override {
    const Size size = search.field.size();
    const Crosses crosses(search);
    trace.start_from(draw_search(search));
    trace.say(kTraceStart());
    for (int i = 0; i < size.area() && !trace.is_cut(); ++i) {
      if (search.field.values()[i] == kWater) trace.step(crosses.at(size.cell_at(i)));
    }
    trace.step(Mark::Kind::kFound, odds.best, kBestCell());
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Search generate(Scale scale, Random& random) const override {
    return random_search(scale, random);
  }

  void shrink(Search& search, Shrinker& shrinker) const override {
    shrink_field(search.field, shrinker);
    search.side = search.field.size().rows;
    shrink_number(search.ship_length, 1, shrinker);
    search.ship_length = std::min(search.ship_length, search.side);
  }
};

}  // namespace

const Problem& problem() {
  static const BestCell instance;
  return instance;
}

}  // namespace seabattle::best_cell
