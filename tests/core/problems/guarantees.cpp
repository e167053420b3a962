// Every input that a student's program may be given keeps its source's bounds and guarantees.
// They are written out again here, and read with a plain stream: nothing is shared with the core.
#include <algorithm>
#include <map>
#include <set>

#include "naive.hpp"

namespace seabattle::test::guarantees {
namespace {

// Reads an input, and remembers whether all that was required of it held.
class Audit {
 public:
  explicit Audit(const std::string& text) : stream_(text) {}

  void require(bool holds) { holds_ = holds_ && holds; }

  template <class Integer>
  Integer number(Integer low, Integer high) {
    Integer value = low;
    require(stream_ >> value && low <= value && value <= high);
    return value;
  }

  // The cells of a field, row after row.
  std::string cells(int rows, int columns, std::string_view alphabet) {
    std::string all;
    for (std::string row; rows > 0; --rows, all += row) {
      require(stream_ >> row && std::ssize(row) == columns);
    }
    require(all.find_first_not_of(alphabet) == std::string::npos);
    return all;
  }

  std::string sized_cells(int max_side, std::string_view alphabet) {
    const int rows = number(1, max_side);
    return cells(rows, number(1, max_side), alphabet);
  }

  void distinct_numbers(int count, int high) {
    std::vector<bool> seen(high + 1);
    for (; count > 0; --count) {
      const int value = std::clamp(number(1, high), 1, high);
      require(!seen[value]);
      seen[value] = true;
    }
  }

  // Ships are given by their first and last cells, counted from 1.
  void ship(Cell first, Cell last, Size board) {
    require(first.row <= last.row && last.row <= board.rows);
    require(first.column <= last.column && last.column <= board.columns);
    for (const auto& other : ships_) require(are_apart({first, last}, other));
    ships_.emplace_back(first, last);
  }

  bool finish() {
    std::string extra;
    return holds_ && !(stream_ >> extra);
  }

 private:
  std::istringstream stream_;
  std::vector<std::pair<Cell, Cell>> ships_;
  bool holds_ = true;
};

constexpr int kRow = 200'000;

void l_ships(Audit& in) {
  for (int fields = in.number(1, 100); fields > 0; --fields) {
    in.require(in.sized_cells(15, ".*").find('*') != std::string::npos);
  }
}

Size straight_ships(Audit& in) {
  const Size size{in.number(1, 100), in.number(1, 100)};
  Rows rows(size.rows);
  for (std::string& row : rows) row = in.cells(1, size.columns, ".*");
  in.require(are_straight_and_apart(naive_ships(rows)));
  return size;
}

void referee(Audit& in) {
  const Size size = straight_ships(in);
  std::set<Cell> shots;
  for (int count = in.number(0, size.area()); count > 0; --count) {
    in.require(shots.insert({in.number(1, size.rows), in.number(1, size.columns)}).second);
  }
}

void best_cell(Audit& in) {
  const int side = in.number(1, 100);
  in.number(1, side);
  in.cells(side, side, "#.");
}

void sure_hit(Audit& in) {
  const int cells = in.number(1, kRow);
  int ships = in.number(1, cells);
  const int length = in.number(1, cells);
  const int misses = in.number(0, cells - 1);
  const std::string row = in.cells(1, cells, "01");
  in.require(std::ranges::count(row, '1') == misses);
  std::istringstream gaps(row);
  for (std::string gap; std::getline(gaps, gap, '1');) {
    ships -= static_cast<int>(gap.size()) / length;
  }
  in.require(ships <= 0);
}

void caught_cheating(Audit& in) {
  const int cells = in.number(1, kRow);
  const std::int64_t ships = in.number(1, kRow);
  const std::int64_t length = in.number(1, kRow);
  in.require(ships * length + ships - 1 <= cells);
  in.distinct_numbers(in.number(1, cells), cells);
}

void largest_ship(Audit& in) {
  const Size board{in.number(1, 100), in.number(1, 100)};
  const auto corner = [&] { return Cell{in.number(1, 100), in.number(1, 100)}; };
  for (int ships = in.number(1, 10); ships > 0; --ships) {
    const Cell first = corner();
    in.ship(first, corner(), board);
  }
}

void one_more_ship(Audit& in) {
  const Size board{in.number(1, 30'000), in.number(1, 30'000)};
  for (int ships = in.number(0, 30); ships > 0; --ships) {
    const int column = in.number(1, board.columns);
    const Cell first{in.number(1, board.rows), column};
    const int reach = in.number(1, 4) - 1;
    in.ship(first, first + (in.cells(1, 1, "VH") == "V" ? Cell{reach, 0} : Cell{0, reach}), board);
  }
  in.number(1, 4);
}

void count_fleets(Audit& in) {
  in.sized_cells(10, ".o");
  for (const int most : {4, 3, 2, 1}) in.number(0, most);
}

void two_circles(Audit& in) {
  for (int circle = 0; circle < 2; ++circle) {
    in.number(-5000, 5000);
    in.number(-5000, 5000);
    in.number(1, 1000);
  }
}

void equation(Audit& in) {
  std::string text = in.cells(1, 5, "0123456789x+-=");
  std::ranges::replace_if(text, [](char symbol) { return symbol >= '0' && symbol <= '9'; }, 'd');
  std::ranges::replace(text, '-', '+');
  in.require(text == "x+d=d" || text == "d+x=d" || text == "d+d=x");
}

// That there is a solution is held by solitaire.cpp and by the exported validator.
void solitaire(Audit& in) {
  const Size size{in.number(1, 10), in.number(1, 10)};
  int cells = 0;
  for (int ships = in.number(1, 10); ships > 0; --ships) cells += in.number(1, 10);
  for (const Size lines : {size, Size{size.columns, size.rows}}) {
    int sum = 0;
    for (int line = 0; line < lines.rows; ++line) sum += in.number(0, lines.columns);
    in.require(sum == cells);
  }
  in.cells(size.rows, size.columns, ".o#@<>^v+");
}

bool keeps_guarantees(std::string_view id, const std::string& input) {
  static const std::map<std::string_view, void (*)(Audit&)> audits{
      {"last-boat", [](Audit& in) { in.sized_cells(100, ".*"); }},
      {"l-ships", l_ships},
      {"hardest-fleet", [](Audit& in) { in.distinct_numbers(100, 100); }},
      {"count-ships", [](Audit& in) { straight_ships(in); }},
      {"referee", referee},
      {"classic-fleet", [](Audit& in) { in.cells(10 * in.number(1, 10), 10, "0*"); }},
      {"damage-report", [](Audit& in) { in.sized_cells(1000, "-SX"); }},
      {"best-cell", best_cell},
      {"row-fleet", [](Audit& in) { in.number(0LL, 1'000'000'000'000'000'000LL); }},
      {"sure-hit", sure_hit},
      {"caught-cheating", caught_cheating},
      {"largest-ship", largest_ship},
      {"one-more-ship", one_more_ship},
      {"count-fleets", count_fleets},
      {"solitaire", solitaire},
      {"two-circles", two_circles},
      {"equation", equation},
      {"gunner", [](Audit& in) { in.cells(10 * in.number(1, 100), 10, ".#"); }}};
  Audit audit(input);
  audits.at(id)(audit);
  return audit.finish();
}

// Every candidate on a random way down from `input`.
void add_shrunk(std::set<std::string>& inputs, const Problem& problem, std::string input,
                Random& random) {
  for (;;) {
    std::vector<std::string> candidates;
    for (int from = 0; const auto candidate = problem.smaller(input, from);) {
      candidates.push_back(candidate->input);
      from = candidate->index + 1;
    }
    if (candidates.empty()) return;
    inputs.insert(candidates.begin(), candidates.end());
    input = random.pick(candidates);
  }
}

TEST_CASE("guarantees: kept by the tests, the random and shrunk inputs, and the opening") {
  constexpr int kSeeds = 300;
  constexpr int kShrunkSeeds = 5;
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    CAPTURE(info.id);
    Random random(2);
    std::set<std::string> inputs{info.opening};
    for (const Test& test : problem->tests()) {
      inputs.insert(test.input);
      if (test.tricky) add_shrunk(inputs, *problem, test.input, random);
    }
    for (int seed = 1; seed <= kSeeds; ++seed) {
      inputs.insert(problem->random_input(seed));
      if (seed <= kShrunkSeeds) add_shrunk(inputs, *problem, problem->random_input(seed), random);
    }
    for (const std::string& input : inputs) {
      CAPTURE(input.substr(0, 300));
      CHECK(keeps_guarantees(info.id, input));
    }
  }
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

// A line for each of `count` one-cell ships, in every other cell of a row.
std::string boats(int count, std::string (*line)(const std::string& column)) {
  std::string text;
  for (int i = 0; i < count; ++i) text += line(std::to_string(2 * i + 1)) + '\n';
  return text;
}

struct Outside {
  std::string_view id;
  std::string input;
  // The code of the note or of the error.
  std::string_view code = "past-limit";
};

void check_refused_by_validator(const Outside& outside) {
  CHECK_FALSE(keeps_guarantees(outside.id, outside.input));
  CHECK(validity_of(outside.id, outside.input).starts_with(outside.code));
}

TEST_CASE("guarantees: an input just past one is invalid, and is solved with a note") {
  const auto rectangle = [](const std::string& column) { return "1 " + column + " 1 " + column; };
  const auto straight = [](const std::string& column) { return column + " 1 1 H"; };
  const std::vector<Outside> cases{
      {"last-boat", sized(Rows(101, "."))},
      {"last-boat", sized({std::string(101, '.')})},
      {"l-ships", "101\n" + repeated("1 1\n*\n", 101)},
      {"l-ships", "1\n" + sized(Rows(16, "*"))},
      {"l-ships", "1\n" + sized({std::string(16, '*')})},
      {"l-ships", "1\n1 1\n.\n", "l-ships.no-ship"},
      {"count-ships", sized(Rows(101, "."))},
      {"count-ships", sized({std::string(101, '.')})},
      {"count-ships", "2 2\n.*\n**\n", "placing.bent 3:1"},
      {"count-ships", "2 2\n*.\n.*\n", "placing.touching 3:2"},
      {"referee", sized(Rows(101, ".")) + "1\n1 1\n"},
      {"referee", "2 2\n**\n**\n1\n1 1\n", "placing.bent 3:1"},
      {"referee", "2 2\n.*\n*.\n1\n1 1\n", "placing.touching 3:1"},
      {"classic-fleet", "11" + repeated('\n' + lines(Rows(10, "0000000000")), 11)},
      {"damage-report", sized(Rows(1001, "-"))},
      {"damage-report", sized({std::string(1001, '-')})},
      {"best-cell", "1 2\n.\n"},
      {"best-cell", "101 1\n" + lines(Rows(101, std::string(101, '.')))},
      {"sure-hit", "200001 1 1 0\n" + std::string(kRow + 1, '0') + '\n'},
      {"caught-cheating", "200001 1 1\n1\n1\n"},
      {"caught-cheating", "3 1 1\n0\n"},
      {"largest-ship", "3 4 0\n"},
      {"largest-ship", "1 30 11\n" + boats(11, rectangle)},
      {"largest-ship", "101 1 1\n1 1 1 1\n"},
      {"largest-ship", "1 101 1\n1 1 1 1\n"},
      {"largest-ship", "3 3 2\n1 1 1 1\n2 2 2 2\n", "largest-ship.touching 3:1"},
      {"largest-ship", "5 5 3\n1 1 3 3\n5 5 5 5\n2 2 2 2\n", "largest-ship.touching 4:1"},
      {"one-more-ship", "30001 1 0\n1\n"},
      {"one-more-ship", "1 30001 0\n1\n"},
      {"one-more-ship", "1 70 31\n" + boats(31, straight) + "1\n"},
      {"one-more-ship", "9 9 1\n1 1 5 H\n1\n"},
      {"one-more-ship", "9 9 0\n5\n"},
      {"one-more-ship", "9 9 2\n1 1 2 H\n3 2 2 V\n1\n", "one-more-ship.touching 3:1"},
      {"count-fleets", sized(Rows(11, ".")) + "1 0 0 0\n"},
      {"count-fleets", "1 1\n.\n5 0 0 0\n"},
      {"count-fleets", "1 1\n.\n0 0 0 2\n"},
      {"solitaire", "1 11 1\n1\n1\n1" + repeated(" 0", 10) + "\n...........\n"},
      {"solitaire", "11 1 1\n1\n1" + repeated(" 0", 10) + "\n1\n" + repeated(".\n", 11)},
      {"solitaire", "1 2 1\n1\n2\n1 1\n..\n", "solitaire.unsolvable"},
      {"two-circles", "5001 0 1\n0 0 1\n"},
      {"two-circles", "0 0 1\n0 -5001 1\n"},
      {"two-circles", "0 0 0\n0 0 1\n"},
      {"two-circles", "0 0 1\n0 0 1001\n"}};
  for (const Outside& outside : cases) {
    CAPTURE(outside.id);
    CAPTURE(outside.input.substr(0, 60));
    check_refused_by_validator(outside);
    CHECK(notes_of(outside.id, outside.input).starts_with(outside.code));
  }
}

TEST_CASE("guarantees: an input that has no answer without one is an error") {
  const std::vector<Outside> cases{
      {"hardest-fleet", repeated("1 2 3 4 5 6 7 8 9 10\n", 10), "shot-repeated"},
      {"referee", "1 1\n*\n2\n1 1\n1 1\n", "shot-repeated"},
      {"referee", "1 2\n*.\n1\n2 1\n", "off-board"},
      {"row-fleet", "-1\n", "number-too-small"},
      {"sure-hit", "3 1 2 1\n010\n", "no-room"},
      {"sure-hit", "3 1 1 2\n010\n", "sure-hit."},
      {"caught-cheating", "4 2 2\n1\n1\n", "no-room"},
      {"caught-cheating", "4 1 1\n2\n3 3\n", "shot-repeated"},
      {"largest-ship", "2 2 1\n1 1 3 1\n", "off-board"},
      {"one-more-ship", "2 2 1\n2 1 2 H\n1\n", "off-board"},
      {"equation", "x+x=2\n", "equation."}};
  for (const Outside& outside : cases) {
    CAPTURE(outside.input);
    check_refused_by_validator(outside);
    CHECK(error_of(outside.id, outside.input).starts_with(outside.code));
  }
}

TEST_CASE("limits: each problem has its source's, or is marked as having ours") {
  std::string table;
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    std::ostringstream line;
    line << info.id << ' ' << info.seconds << ' ' << info.megabytes
         << (info.has_source_limits ? "" : " ours") << (info.file_stem.empty() ? "" : " ")
         << info.file_stem << '\n';
    table += line.str();
  }
  CHECK(table == lines({"last-boat 1 16", "l-ships 5 256", "hardest-fleet 2 256 ours battleship",
                        "count-ships 2 256 ours", "referee 2 256 ours", "classic-fleet 2 64",
                        "damage-report 2 32", "best-cell 1.5 256", "row-fleet 2 256",
                        "sure-hit 1 256", "caught-cheating 1 256", "largest-ship 1 16",
                        "one-more-ship 1 64", "count-fleets 5 256 ours", "two-circles 1 16",
                        "equation 1 16", "gunner 10 256 ours", "solitaire 2 256 ours"}));
}

}  // namespace
}  // namespace seabattle::test::guarantees
