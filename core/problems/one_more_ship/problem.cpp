#include "grid/runs.hpp"
#include "problems/common/rectangle_boards.hpp"
#include "problems/one_more_ship/solution.hpp"
#include "problems/one_more_ship/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::one_more_ship {
namespace {

constexpr MessageTemplate kNoLetter{"one-more-ship.no-letter",
                                    "The text ends where V or H should be."};
constexpr MessageTemplate kLetter{"one-more-ship.letter", "V or H should be here, not “{text}”."};
constexpr MessageTemplate kOffBoard{"off-board.ship",
                                    "This ship of {length} cells goes past the edge of the board."};
constexpr MessageTemplate kTouching{
    "one-more-ship.touching",
    "This ship touches an earlier one, which the statement does not allow."};
constexpr MessageTemplate kWays{
    "one-more-ship.ways",
    "A ship of {length} fits in {across} {across|way|ways} across and {down} down."};
constexpr MessageTemplate kCells{"one-more-ship.cells",
                                 "A ship of one cell fits on {cells} {cells|cell|cells}."};
constexpr MessageTemplate kLabels{
    "one-more-ship.labels", "A number says how many ways start on its cell, to the right or down."};
constexpr MessageTemplate kStarts{"one-more-ship.starts", "Ways that start here: {ways}."};
constexpr MessageTemplate kTraceStart{
    "one-more-ship.walk.start",
    "Cut the board wherever a ship’s zone starts or ends. Between two cuts, all rows are alike."};
constexpr MessageTemplate kTraceRows{
    "one-more-ship.walk.rows",
    "Rows {first}–{last}: {each} {each|way|ways} in each. So far: {total}."};
constexpr MessageTemplate kTraceColumns{
    "one-more-ship.walk.columns",
    "Columns {first}–{last}: {each} {each|way|ways} in each. So far: {total}."};

char read_letter(Reader& reader) {
  const Token token = reader.next();
  if (!token) reader.fail(kNoLetter(), token.offset);
  std::u32string letter;
  token.for_each_symbol([&](char32_t symbol, std::size_t) { letter += symbol; });
  if (letter != U"v" && letter != U"h") reader.fail(kLetter(excerpt(token.text)), token.offset);
  return letter == U"v" ? 'V' : 'H';
}

// Only for a board that is drawn cell by cell: where a new ship can start, towards `side`.
Grid<int> runs_of(const Game& game, Cell side) {
  return runs_towards(side, free_water(game.board));
}

std::vector<std::int32_t> count_starts(const Game& game) {
  std::vector<std::int32_t> starts = runs_of(game, kRight).values();
  const Grid<int> down = runs_of(game, kDown);
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const bool fits_down = game.length > 1 && down.values()[i] >= game.length;
    starts[i] = (starts[i] >= game.length ? 1 : 0) + (fits_down ? 1 : 0);
  }
  return starts;
}

class OneMoreShip final : public TypedProblem<Game, Ways> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "one-more-ship",
            .title = "One more ship",
            .source = "Timus 1212",
            .original_titles = {"Battleship"},
            .unit = Unit::kLarge,
            .difficulty = 4,
            .seconds = 1,
            .megabytes = 64,
            .has_source_limits = true,
            .samples = {"4 4 2\n1 2 2 V\n3 1 2 H\n2\n", "30000 30000 0\n4\n"},
            .opening = "8 9 3\n2 2 3 H\n8 3 4 V\n2 7 2 H\n3\n",
            .resizable = true};
  }

 private:
  [[nodiscard]] Game read(Reader& reader) const override {
    Game game{read_rectangle_board(reader, kMaxSide, "L", {0, kMaxShips})};
    for (Rectangle& ship : game.board.ships) {
      reader.expect_line("column row length V/H");
      const Number column = read_coordinate(reader, "column", game.board.columns, game.board);
      const std::int64_t top =
          read_coordinate(reader, "row", game.board.rows, game.board).value - 1;
      const std::int64_t length = reader.positive("length", kMaxLength).value;
      game.letters += read_letter(reader);
      const bool is_vertical = game.letters.back() == 'V';
      const std::int64_t left = column.value - 1;
      ship = {top, left, top + (is_vertical ? length : 1), left + (is_vertical ? 1 : length)};
      if (ship.within(game.board.whole()) != ship) {
        reader.fail(kOffBoard(length), column.offset,
                    suggest_swap(game.board, is_vertical ? ship.bottom : ship.right));
      }
      if (touches_earlier(game.board, ship, kMaxShips)) reader.note(kTouching(), column.offset);
    }
    game.length = reader.positive("K", kMaxLength).value;
    return game;
  }

  [[nodiscard]] std::string write(const Game& game) const override { return write_game(game); }

  [[nodiscard]] std::vector<Parameter> parameters(Game& game) const override {
    return {{"K", kShipLength(), &game.length}};
  }

  void apply(Game& game, const Edit& edit, Random& random) const override {
    Edit straight = edit;
    if (edit.kind == Edit::Kind::kRectangle && edit.cells.size() == 2) {
      const Rectangle drawn = Rectangle::between(edit.cells[0], edit.cells[1]);
      const auto kept = drawn.height() > drawn.width() ? &Cell::column : &Cell::row;
      straight.cells[1].*kept = edit.cells[0].*kept;
    }
    edit_rectangle_board(game.board, straight, {1, kMaxLength}, random);
  }

  [[nodiscard]] Ways answer(const Game& game) const override {
    return count_ways(game.board, game.length);
  }

  [[nodiscard]] std::string print(const Ways& ways) const override {
    return std::to_string(ways.across + ways.down) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Game& game, const Ways& ways,
                                       OutputReader& output) const override {
    return compare_numbers(output, explain(game, ways, 0));
  }

  [[nodiscard]] Scene explain(const Game& game, const Ways& ways, int /*part*/) const override {
    Scene scene = answer_scene(
        Editor::kRectangles, std::to_string(ways.across + ways.down),
        game.length == 1 ? kCells(ways.across) : kWays(game.length, ways.across, ways.down));
    Overview overview = draw_rectangle_board(game.board);
    if (!overview.is_scaled()) {
      Board& board = overview.board();
      board.labels = count_starts(game);
      for (int i = 0; i < board.size.area(); ++i) {
        if (board.labels[i] > 0) board.looks[i] = Look::kPlace;
      }
      scene.marks.push_back({Mark::Kind::kFocus, {}, kLabels()});
    }
    overview.put_into(scene);
    return scene;
  }

  [[nodiscard]] std::optional<Mark> describe(const Game& game, int /*part*/,
                                             Cell cell) const override {
    if (!game.board.whole().contains(cell)) return std::nullopt;
    if (auto taken = describe_taken(game.board, cell)) return taken;
    std::vector<Cell> cells;
    for (const Cell side : {kRight, kDown}) {
      if (runs_of(game, side)[cell] < game.length) continue;
      for (int i = 0; i < game.length; ++i)
        cells.push_back(cell + Cell{i * side.row, i * side.column});
    }
    const std::int64_t ways = count_starts(game)[cell.row * game.board.columns + cell.column];
    return Mark{Mark::Kind::kFocus, first_cells(cells), kStarts(ways)};
  }

  void record_trace(const Game& game, const Ways& /*ways*/, Trace& trace) const override {
    Overview overview = draw_rectangle_board(game.board);
    trace.start_from(overview.board());
    trace.say(kTraceStart());
    std::int64_t total = 0;
    const auto add_band = [&](const Band& band, const Rectangle& cells,
                              const MessageTemplate& description) {
      total += band.ways();
      trace.step(overview.mark(
          Mark::Kind::kFocus, cells,
          description(band.cells.top + 1, band.cells.bottom, band.ways_in_row, total)));
    };
    for (const Band& band : cut_into_bands(game.board, game.length))
      add_band(band, band.cells, kTraceRows);
    if (game.length > 1) {
      for (const Band& band : cut_into_bands(game.board.transposed(), game.length)) {
        add_band(band, band.cells.transposed(), kTraceColumns);
      }
    }
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Game generate(Scale scale, Random& random) const override {
    return random_game(scale, random);
  }

  void shrink(Game& game, Shrinker& shrinker) const override {
    shrink_number(game.length, 1, shrinker);
    shrink_rectangle_board(game.board, shrinker);
  }
};

}  // namespace

const Problem& problem() {
  static const OneMoreShip instance;
  return instance;
}

}  // namespace seabattle::one_more_ship
