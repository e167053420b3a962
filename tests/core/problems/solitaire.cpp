#include <algorithm>
#include <map>
#include <set>

#include "naive.hpp"
#include "problems/view.hpp"

namespace seabattle::test::solitaire {
namespace {

constexpr std::string_view kId = "solitaire";
constexpr const char* kSample = "3 3 2\n2 1\n2 0 1\n1 1 1\n<..\n...\n...\n";

struct NaivePuzzle {
  Size size;
  std::multiset<int> lengths;
  // The rows' and then the columns'.
  std::vector<int> sums;
  Rows clues;

  explicit NaivePuzzle(const std::string& input) {
    Words words(input);
    size = {words.number(), words.number()};
    for (int ships = words.number(); ships > 0; --ships) lengths.insert(words.number());
    for (int i = 0; i < size.rows + size.columns; ++i) sums.push_back(words.number());
    clues = words.rows(size.rows);
  }

  // `rows` has `*` for a ship's cell.
  [[nodiscard]] bool is_solved_by(const Rows& rows) const {
    const auto ships = naive_ships(rows);
    std::multiset<int> found;
    for (const auto& ship : ships) found.insert(static_cast<int>(ship.size()));
    const auto at = [&](Cell cell) {
      return size.contains(cell) && rows[cell.row][cell.column] == '*' ? 1 : 0;
    };
    std::vector<int> left = sums;
    bool fits_clues = true;
    for_each_cell(size, [&](Cell cell) {
      left[cell.row] -= at(cell);
      left[size.rows + cell.column] -= at(cell);
      // By the neighbours: 1 above, 2 to the right, 4 below, 8 to the left.
      int links = 0;
      for (int side = 0; side < 4; ++side) links |= at(cell + kSides[side]) << side;
      const char piece = at(cell) == 0 ? 'o' : "@v<-^+-->-+-----"[links];
      const char given = clues[cell.row][cell.column];
      fits_clues &= given == '.' || given == piece || (given == '#' && piece != 'o');
    });
    return fits_clues && found == lengths && are_straight_and_apart(ships) &&
           std::ranges::count(left, 0) == std::ssize(left);
  }
};

std::string output_of(const Rows& rows) {
  std::string output = lines(rows);
  std::ranges::replace(output, '*', '#');
  return output;
}

// Every field with as many ship cells as the fleet.
std::vector<Rows> all_fields(const NaivePuzzle& puzzle) {
  std::string cells;
  for (const int length : puzzle.lengths) cells.append(length, '*');
  cells.resize(puzzle.size.area(), '.');
  std::vector<Rows> fields;
  do {
    Rows& rows = fields.emplace_back();
    for (int row = 0; row < puzzle.size.rows; ++row) {
      rows.push_back(cells.substr(puzzle.size.index_of({row, 0}), puzzle.size.columns));
    }
  } while (std::ranges::next_permutation(cells).found);
  return fields;
}

std::string summary_of(const std::string& input) {
  std::string codes;
  for (const Message& message : scene_of(kId, input).summary) codes.append(message.code) += ' ';
  return codes;
}

TEST_CASE("solitaire: every answer is a solution") {
  for (const std::string& input : small_inputs(kId)) {
    CAPTURE(input);
    const NaivePuzzle puzzle(input);
    std::string output = solve(kId, input);
    std::ranges::replace(output, '#', '*');
    REQUIRE(puzzle.is_solved_by(Words(output).rows(puzzle.size.rows)));
  }
}

TEST_CASE("solitaire: the checker accepts just the solutions, and the scene counts them") {
  Random random(3);
  std::map<std::string, int> seen;
  for (int seed = 1; seed <= 500; ++seed) {
    std::string input = find_problem(kId).random_input(seed);
    const Size size = NaivePuzzle(input).size;
    if (size.area() > 12) continue;
    if (seed % 2 == 0) {
      const Edit clue{.kind = Edit::Kind::kPaint,
                      .cells = {size.cell_at(random.below(size.area()))},
                      .brush = "o#@<>^v+"[random.below(8)]};
      input = edited_input(find_problem(kId), input, clue);
    }
    CAPTURE(input);
    const NaivePuzzle puzzle(input);
    const std::unique_ptr<ParsedInput> parsed = find_problem(kId).parse(input);
    int solutions = 0;
    for (const Rows& rows : all_fields(puzzle)) {
      const bool is_solution = puzzle.is_solved_by(rows);
      const Judgement judgement = parsed->check(output_of(rows));
      REQUIRE(judgement.verdict == (is_solution ? Verdict::kOk : Verdict::kWrongAnswer));
      ++seen[std::string(judgement.reason.message.code)];
      solutions += is_solution ? 1 : 0;
    }
    const std::string said = Rows{"none", "unique", "several"}[std::min(solutions, 2)];
    CHECK(summary_of(input).find("solitaire." + said) != std::string::npos);
    CHECK((validity_of(kId, input) == "valid") == (solutions > 0));
    ++seen["solitaire." + said];
  }
  for (const std::string code : {"none", "unique", "several", "only-no", "row-sum", "column-sum",
                                 "wrong-piece", "ship-on-water", "clue-uncovered"}) {
    CAPTURE(code);
    CHECK(seen["solitaire." + code] > 0);
  }
}

TEST_CASE("solitaire: a wrong output is told where it is wrong") {
  const auto faults = [](const std::string& input, const std::string& output) {
    Rows marks;
    for (const Mark& mark : find_problem(kId).check(input, output).scene.marks)
      marks.push_back(brief(mark));
    return marks;
  };
  CHECK(faults(kSample, "##. ... #..") == Rows{"fault solitaire.column-sum 0,0 2,0"});
  CHECK(faults(kSample, ".## ... #..") == Rows{"fault solitaire.clue-uncovered 0,0"});
  CHECK(faults(kSample, "##. ..# ...") ==
        Rows{"contact corner-contact 0,1 1,2", "fault solitaire.row-sum 1,0 1,2"});
  CHECK(faults(kSample, "##. ... ...") == Rows{"fault missing-ship"});
  CHECK(faults("3 3 2\n2 1\n2 0 1\n1 1 1\n.>.\n...\n...\n", ".## ... #..") ==
        Rows{"fault solitaire.wrong-piece 0,1"});
  CHECK(find_problem(kId).check(kSample, "##. ... #..").reason.english() ==
        "Column 1 has 2 ship cells, but its sum is 1.");
  CHECK(error_of(kId, kSample + std::string("...\n")) == "row-extra 8:1");
  CHECK(verdict_of(kId, kSample, "NO").starts_with("PE "));
  CHECK(verdict_of(kId, kSample, "##. ... ..# .").starts_with("PE "));
}

TEST_CASE("solitaire: a puzzle with no solution is answered, with a note and the reason") {
  const std::string touching = "3 3 2\n2 1\n2 0 1\n1 1 1\n#..\n.#.\n...\n";
  CHECK(solve(kId, touching) == "NO\n");
  CHECK(notes_of(kId, touching) == "solitaire.unsolvable 1:1");
  CHECK(!scene_of(kId, touching).marks.empty());
  CHECK(verdict_of(kId, touching, "no") == "OK accepted");
  CHECK(verdict_of(kId, touching, "YES") == "WA solitaire.only-no");
  const std::string huge = "1 2 1\n1000000000\n1000000000\n1 1\n..\n";
  CHECK(verdict_of(kId, huge, "##") == "WA solitaire.only-no");
  CHECK(find_problem(kId).parse(huge)->trace(0).steps.back().message.code ==
        "solitaire.walk.failed");
}

TEST_CASE("solitaire: the opening's trace goes back, and the ships left standing solve it") {
  const std::string input = find_problem(kId).info().opening;
  const Scene scene = find_problem(kId).parse(input)->trace(0);
  CHECK(scene.steps.size() <= 40);
  std::vector<std::vector<Cell>> standing;
  std::set<std::string_view> codes;
  for (const Mark& step : scene.steps) {
    codes.insert(step.message.code);
    if (step.kind == Mark::Kind::kShip) standing.push_back(step.cells);
    if (step.kind != Mark::Kind::kTakeBack) continue;
    REQUIRE(!standing.empty());
    CHECK(step.cells == std::vector{standing.back().front(), standing.back().back()});
    standing.pop_back();
  }
  for (const std::string code : {"row", "column", "clue", "remove", "remove-again", "done"}) {
    CHECK(codes.contains("solitaire.walk." + code));
  }
  const NaivePuzzle puzzle(input);
  Rows rows(puzzle.size.rows, std::string(puzzle.size.columns, '.'));
  for (const std::vector<Cell>& ship : standing) {
    for (const Cell cell : ship) rows[cell.row][cell.column] = '*';
  }
  CHECK(puzzle.is_solved_by(rows));
}

TEST_CASE("solitaire: a new size is a new puzzle with one solution") {
  for (const Size size : {Size{1, 1}, {2, 9}, {7, 7}, {10, 10}}) {
    const std::string input =
        edited_input(find_problem(kId), kSample, {.kind = Edit::Kind::kResize, .size = size});
    CHECK(NaivePuzzle(input).size == size);
    CHECK(summary_of(input) == "solitaire.solved solitaire.unique ");
  }
  const Edit too_large{.kind = Edit::Kind::kResize, .size = {21, 3}};
  CHECK_THROWS_AS(edited_input(find_problem(kId), kSample, too_large), InputError);
}

TEST_CASE("solitaire: an answer that the page has kept is explained as a new one is") {
  const std::string past_limits = "1 11 1\n1\n1\n1 0 0 0 0 0 0 0 0 0 0\n...........\n";
  const std::string unsolvable = "1 1 1\n1\n1\n1\no\n";
  for (const std::string& input : {std::string(kSample), past_limits, unsolvable}) {
    const auto sentences = [&](std::optional<std::string> known) {
      const ProblemView view =
          view_problem(find_problem(kId), {.input = input, .known_answer = std::move(known)});
      std::string codes;
      for (const Message& message : view.solution.value_or(ShownSolution{}).scene.summary) {
        codes.append(message.code) += ' ';
      }
      return codes;
    };
    CHECK(sentences(std::nullopt) == summary_of(input));
    CHECK(sentences(solve(kId, input)) == summary_of(input));
  }
}

TEST_CASE("solitaire: a sketch has the size of its puzzle") {
  const auto sketched = [](const char* sketch, std::optional<Edit> edit) {
    return view_problem(
        find_problem(kId),
        {.input = kSample, .edit = std::move(edit), .output = sketch, .is_sketch = true});
  };
  const auto verdict = [&](const char* sketch) {
    return sketched(sketch, std::nullopt).judgement.value_or(CheckResult{}).verdict;
  };
  const Edit tap{.kind = Edit::Kind::kTap, .cells = {{2, 2}}};
  CHECK(sketched("", tap).sketch == "...\n...\n..#\n");
  CHECK(sketched("##\n..\n", tap).sketch == "##.\n...\n..#\n");
  CHECK(sketched("##.\n...\n..#\n", tap).sketch == "##.\n...\n...\n");
  CHECK(verdict("") == Verdict::kWrongAnswer);
  CHECK(verdict("##.#\n....\n..#.\n") == Verdict::kOk);
  CHECK(verdict("what?") == Verdict::kPresentationError);
}

}  // namespace
}  // namespace seabattle::test::solitaire
