// Each group needs one more step of pruning than the one before it:
//
//   small      none: the rules may be checked at the end
//   edges      refuse a place that breaks a sum or a clue
//   random     put the longest ship first, and equal ships in order
//   largest    look ahead at the free cells
//   challenge  look ahead at the places that are left, as the models do
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "formats/puzzle_text.hpp"
#include "judge/test_set.hpp"
#include "problems/solitaire/hard_puzzles.hpp"
#include "problems/solitaire/random_puzzles.hpp"

namespace seabattle::solitaire {

// A quarter turn clockwise.
inline Puzzle turned(Puzzle puzzle) {
  constexpr std::string_view kEnds = "<^>v<";
  const Size size = puzzle.size();
  Field clues({size.columns, size.rows});
  for_each_cell(size, [&](Cell cell) {
    const std::size_t end = kEnds.find(puzzle.clues[cell]);
    clues[{cell.column, size.rows - 1 - cell.row}] =
        end == std::string_view::npos ? puzzle.clues[cell] : kEnds[end + 1];
  });
  std::ranges::reverse(puzzle.row_sums);
  return {std::move(puzzle.column_sums), std::move(puzzle.row_sums), std::move(puzzle.lengths),
          std::move(clues)};
}

// Adds each puzzle turned at random, and then turned halfway round again. A search that is lucky
// to meet the solution early in one of the two meets it late in the other.
inline void add_turned(TestSet& set, TestGroup group, std::span<const char* const> texts) {
  for (const char* text : texts) {
    Reader reader{std::string(text)};
    Puzzle puzzle = read_puzzle(reader);
    if (set.random().below(2) == 0) puzzle = turned(puzzle);
    set.add(group, write_puzzle(puzzle));
    set.add(group, write_puzzle(turned(turned(puzzle))));
  }
}

// Each has one solution. Between them, a program that lets some clue pass for another piece prints
// a wrong field, whether it scans the places forwards or backwards.
inline void add_clue_cases(TestSet& set) {
  set.tricky("4 4 4\n1 1 1 1\n1 1 1 1\n1 1 0 2\n...#\n....\n....\n.o..\n");
  set.tricky("5 5 4\n2 2 1 1\n2 1 0 3 0\n1 1 1 2 1\n...^.\n.....\n.....\n.....\n.....\n");
  set.tricky("6 4 5\n1 1 2 1 2\n2 1 1 1 2 0\n3 0 2 2\n...>\n....\n....\n....\n..#.\n....\n");
  set.tricky("6 5 4\n2 3 3 1\n2 2 2 2 1 0\n3 0 3 0 3\n.....\n.....\n.....\nv....\n....o\n.....\n");
  set.tricky("5 5 3\n3 3 3\n3 0 3 0 3\n0 1 3 3 2\n...+.\n.....\n..<..\n.....\n.....\n");
  set.edge("5 3 3\n2 2 2\n2 0 2 0 2\n1 3 2\n.<.\n...\no..\n...\n...\n");
  set.edge(
      "7 5 5\n3 4 3 1 4\n3 0 4 0 4 0 4\n2 4 4 3 2\n"
      ".....\n.....\n.....\n.....\n.+...\n.....\n....@\n");
  set.edge(
      "6 7 4\n4 4 4 4\n2 3 4 4 2 1\n4 0 4 0 4 0 4\n"
      ".......\n..^....\n....+..\n.......\n......o\n.......\n");
  set.edge(
      "6 7 5\n4 2 3 2 1\n1 2 2 3 3 1\n2 0 3 0 4 0 3\n"
      ".......\n.......\n.......\n......@\n.......\n.......\n");
  set.edge(
      "6 7 5\n4 2 3 2 1\n1 2 2 3 3 1\n2 0 3 0 4 0 3\n"
      "....o..\no......\n.......\n..+....\n.......\n......o\n");
  set.edge(
      "7 6 5\n2 2 1 1 1\n0 1 0 1 2 1 2\n2 1 0 2 1 1\n"
      "......\n......\n......\n....o.\n<.....\n......\n......\n");
  set.edge("6 5 3\n1 3 3\n1 0 3 0 3 0\n1 2 2 1 1\n.....\n.....\n....o\n.....\n..>..\n.....\n");
  set.edge("4 6 4\n2 1 1 2\n1 3 1 1\n0 2 0 2 0 2\n......\n.^....\n......\n.....o\n");
  set.edge("6 4 4\n2 1 2 1\n0 2 0 2 0 2\n1 1 3 1\n....\n..#.\n....\n...o\n....\n..@.\n");
  set.edge("4 6 4\n2 1 1 2\n2 1 1 2\n2 1 1 0 2 0\n....o.\n......\n......\nv.....\n");
  set.edge("4 4 4\n1 2 1 2\n1 3 0 2\n2 1 1 2\n....\n...v\n....\n....\n");
  set.edge("5 4 4\n1 2 2 1\n1 2 0 1 2\n1 1 1 3\n....\n...>\n....\n....\n....\n");
  set.edge(
      "7 6 5\n2 2 3 1 1\n2 1 2 1 1 1 1\n3 0 2 3 0 1\n"
      "......\n......\n..<...\n......\n......\n......\n......\n");
  set.edge("5 3 3\n2 1 3\n1 1 1 2 1\n3 0 3\n...\n...\n...\n..+\n...\n");
  set.edge("4 4 4\n2 2 2 2\n3 1 1 3\n3 1 1 3\n...>\n....\n....\n....\n");
  set.edge("5 4 4\n2 1 1 3\n1 1 2 1 2\n3 0 3 1\n....\n....\n....\n....\n..v.\n");
}

inline void add_cases(TestSet& set) {
  set.edge("1 1 1\n1\n1\n1\n.\n");
  set.edge("1 10 1\n10\n10\n1 1 1 1 1 1 1 1 1 1\n<+#.....+>\n");
  set.edge("10 1 4\n1 2 1 3\n1 1 0 1 0 1 1 1 0 1\n7\n.\nv\n.\n#\no\n.\n+\n.\n.\n@\n");
  // Every cell is open.
  set.edge("3 4 3\n1 3 1\n2 1 2\n3 0 0 2\n^oo@\n+ooo\nvoo#\n");
  // Several solutions.
  set.edge("3 3 2\n1 1\n1 0 1\n1 0 1\n...\n.o.\n...\n");
  set.edge("3 5 2\n2 2\n2 0 2\n1 1 0 1 1\n.....\n.....\n.....\n");
  set.edge("5 5 3\n1 1 1\n1 0 1 0 1\n1 0 1 0 1\n.....\n.....\n.....\n.....\n.....\n");
  add_clue_cases(set);
  if (!set.wants_large()) return;

  // Too many combinations to check only at the end. The longest ship is first already.
  constexpr Size kSize{kMaxSide, kMaxSide};
  const Puzzle stripes = puzzle_of(
      kSize,
      {{{4, 0}, {4, 9}}, {{2, 1}, {2, 9}}, {{6, 2}, {6, 9}}, {{0, 0}, {0, 6}}, {{9, 3}, {9, 8}}});
  const Puzzle sparse = puzzle_of(
      kSize,
      {{{0, 1}, {4, 1}}, {{9, 4}, {9, 7}}, {{7, 1}, {9, 1}}, {{4, 8}, {4, 9}}, {{9, 9}, {9, 9}}});
  for (const Puzzle& puzzle : {stripes, sparse}) {
    set.edge(write_puzzle(puzzle));
    set.edge(write_puzzle(turned(puzzle)));
  }
  add_turned(set, TestGroup::kRandom, kNeedOrder);
  add_turned(set, TestGroup::kLargest, kNeedLookAhead);
}

inline void add_challenge_cases(TestSet& set) {
  add_turned(set, TestGroup::kChallenge, kNeedPlaces);
}

}  // namespace seabattle::solitaire
