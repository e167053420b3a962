// Why a puzzle has no solution, against a list of every legal board of its size.
#include <algorithm>
#include <set>

#include "engine/puzzle_diagnosis.hpp"
#include "formats/puzzle_text.hpp"
#include "oracle.hpp"

namespace seabattle::test::contradictions {
namespace {

// The puzzle that shows every cell of `rows`, if its ships are straight and apart.
std::optional<Puzzle> fully_shown(const Rows& rows) {
  const Size size{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
  Puzzle puzzle{std::vector<int>(size.rows), std::vector<int>(size.columns), {}, Field(size, 'o')};
  for (const Blob& blob : find_blobs(rows, '*')) {
    const int length = static_cast<int>(blob.size());
    const bool is_vertical =
        std::ranges::count(blob, blob[0].second, &Blob::value_type::second) == length;
    if (!is_vertical && blob.back().first != blob[0].first) return std::nullopt;
    for (int i = 0; i < length; ++i) {
      const auto [row, column] = blob[i];
      puzzle.clues[{row, column}] = clue::piece_of(i, length, is_vertical);
      ++puzzle.row_sums[row];
      ++puzzle.column_sums[column];
    }
    puzzle.lengths.insert(std::ranges::upper_bound(puzzle.lengths, length), length);
  }
  return puzzle.lengths.empty() ? std::nullopt : std::optional(puzzle);
}

std::vector<Puzzle> every_board(Size size) {
  std::vector<Puzzle> boards;
  for (unsigned mask = 0; mask < 1U << size.area(); ++mask) {
    Rows rows(size.rows, std::string(size.columns, '.'));
    for_each_cell(size, [&](Cell cell) {
      if ((mask >> size.index_of(cell) & 1U) != 0) rows[cell.row][cell.column] = '*';
    });
    if (auto board = fully_shown(rows)) boards.push_back(std::move(*board));
  }
  return boards;
}

bool is_solvable(const Puzzle& puzzle, const std::vector<Puzzle>& boards) {
  const auto fits = [](char given, char piece) {
    return given == '.' || given == piece || (given == '#' && piece != 'o');
  };
  return std::ranges::any_of(boards, [&](const Puzzle& board) {
    return board.row_sums == puzzle.row_sums && board.column_sums == puzzle.column_sums &&
           board.lengths == puzzle.lengths &&
           std::ranges::equal(puzzle.clues.values(), board.clues.values(), fits);
  });
}

Puzzle with_clues_hidden(Puzzle puzzle, Random& random) {
  const int percent_shown = random.below(100);
  for_each_cell(puzzle.size(), [&](Cell cell) {
    char& given = puzzle.clues[cell];
    if (given != 'o' && random.below(4) == 0) given = '#';
    if (random.below(100) >= percent_shown) given = '.';
  });
  return puzzle;
}

// As a careless copy from a magazine might be.
Puzzle miscopied(const std::vector<Puzzle>& boards, Random& random) {
  Puzzle puzzle = with_clues_hidden(random.pick(boards), random);
  const Size size = puzzle.size();
  for (int slips = random.below(3); slips > 0; --slips) {
    puzzle.clues[size.cell_at(random.below(size.area()))] = "o#@<>^v+"[random.below(8)];
  }
  if (random.below(6) == 0) random.shuffle(puzzle.row_sums);
  if (random.below(6) == 0) random.shuffle(puzzle.column_sums);
  if (random.below(6) == 0) puzzle.lengths = random.pick(boards).lengths;
  return puzzle;
}

Puzzle with_only(const Puzzle& puzzle, const std::vector<Cell>& cells) {
  Puzzle kept = puzzle;
  kept.clues = Field(puzzle.size(), '.');
  for (const Cell cell : cells) kept.clues[cell] = puzzle.clues[cell];
  return kept;
}

// The sentence, and then the cells, rows and columns to light, counted from 0.
std::string reason_for(std::string text) {
  std::ranges::replace(text, '/', '\n');
  Reader reader(text);
  const auto found = find_contradiction(read_puzzle(reader));
  if (!found) return "none";
  std::string lit = found->message.english();
  for (const Cell cell : found->cells)
    lit += ' ' + join_numbers(std::array{cell.row, cell.column}, ",");
  for (const int row : found->rows) lit += " r" + std::to_string(row);
  for (const int column : found->columns) lit += " c" + std::to_string(column);
  return lit;
}

}  // namespace

TEST_CASE("contradiction: the sums against the board and the fleet") {
  CHECK(reason_for("2 3 1/4/2 2/1 2 1/.../...") == "A ship of length 4 is longer than the board.");
  CHECK(reason_for("2 3 1/2/1000000000 0/1 1 0/.../...") ==
        "Row 1 has the sum 1000000000, but room for only 3. r0");
  CHECK(reason_for("2 3 1/3/3 0/0 3 0/.../...") ==
        "Column 2 has the sum 3, but room for only 2. c1");
  CHECK(reason_for("2 3 1/2/2 1/1 1 0/.../...") ==
        "The row sums add up to 3, but the fleet has 2 cells. r0 r1");
  CHECK(reason_for("2 3 1/1/1 0/0 0 0/.../...") ==
        "The column sums add up to 0, but the fleet has 1 cell. c0 c1 c2");
  CHECK(reason_for("2 3 1/2/1 1/1 1 0/.../...") ==
        "Every sum is too small for the ship of length 2.");
}

TEST_CASE("contradiction: the clues against each other, the sums and the fleet") {
  const auto reason = [](const std::string& clues) {
    return reason_for("3 5 3/3 2 1/4 0 2/2 2 1 0 1/" + clues);
  };
  CHECK(reason("<+>o@/ooooo/<>ooo") == "none");
  CHECK(reason("....</...../.....") == "The ship in row 1, column 5 would run off the board. 0,4");
  CHECK(reason("<o.../...../.....") == "The ship in row 1, column 1 would run into water. 0,0 0,1");
  CHECK(reason(".+o../...../.....") ==
        "The ship’s middle in row 1, column 2 has no room either way. 0,1 0,2");
  CHECK(reason("#..../.#.../.....") ==
        "The ship in row 1, column 1 touches another at a corner. 0,0 1,1");
  CHECK(reason("<<.../...../.....") ==
        "The ship in row 1, column 2 does not fit with a clue near it. 0,0 0,1");
  CHECK(reason("...../...../.+...") ==
        "Row 3 has the sum 2, but the clues put 3 ship cells in it. 2,1 r2");
  CHECK(reason("o..../...../.....") == "Row 1 has the sum 4, but room for only 3. 0,0 r0 c3");
  CHECK(reason("####./...../.....") ==
        "The clues need a ship of length 4 or more, but the fleet has none. 0,0 0,1 0,2 0,3");
  CHECK(reason("@...@/...../.....") ==
        "The clues show 2 ships of length 1, but the fleet has 1. 0,0 0,4");
  CHECK(reason_for("1 3 1/2/2/1 1 0/@..") ==
        "The clues show a ship of length 1, but the fleet has none. 0,0");
  CHECK(reason_for("3 3 1/2/0 2 0/1 1 0/.../.+./...") ==
        "The clues need a ship of length 3 or more, but the fleet has none. 1,1");
}

TEST_CASE("contradiction: it is never wrong, and its clues alone rule out every solution") {
  Random random(1);
  std::set<std::string_view> codes;
  int solvable = 0;
  for (const Size size : {Size{4, 4}, Size{3, 5}, Size{6, 2}, Size{1, 9}}) {
    const std::vector<Puzzle> boards = every_board(size);
    for (int round = 0; round < 3000; ++round) {
      const Puzzle puzzle = miscopied(boards, random);
      const auto found = find_contradiction(puzzle);
      solvable += is_solvable(puzzle, boards) ? 1 : 0;
      if (!found) continue;
      INFO(write_puzzle(puzzle), found->message.english());
      codes.insert(found->message.code);
      REQUIRE_FALSE(is_solvable(with_only(puzzle, found->cells), boards));
      for (const Cell cell : found->cells) REQUIRE(puzzle.clues[cell] != '.');
    }
  }
  CHECK(solvable > 2000);
  CHECK(codes.size() >= 14);
}

TEST_CASE("contradiction: the conflicting clues have no solution, and none can be spared") {
  Random random(2);
  const std::vector<Puzzle> boards = every_board({4, 4});
  std::set<std::size_t> sizes;
  for (int round = 0; round < 1000; ++round) {
    const Puzzle puzzle = miscopied(boards, random);
    if (is_solvable(puzzle, boards)) continue;
    INFO(write_puzzle(puzzle));
    const std::vector<Cell> cells = conflicting_clues(puzzle);
    sizes.insert(cells.size());
    REQUIRE_FALSE(is_solvable(with_only(puzzle, cells), boards));
    for (const Cell spared : cells) {
      std::vector<Cell> rest = cells;
      std::erase(rest, spared);
      REQUIRE(is_solvable(with_only(puzzle, rest), boards));
    }
  }
  CHECK(sizes.size() >= 3);
}

TEST_CASE("contradiction: two solutions differ where just one has a ship") {
  const Placement first{{{0, 0}, {0, 1}}, {{2, 2}}};
  const Placement second{{{0, 1}, {0, 2}}, {{2, 2}}};
  CHECK(differing_cells({3, 3}, first, second) == std::vector<Cell>{{0, 0}, {0, 2}});
}

}  // namespace seabattle::test::contradictions
