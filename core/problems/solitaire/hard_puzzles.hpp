// Puzzles that are quick with one more step of pruning, and far too slow without it. Random ones
// seldom are, so these were found by simulated annealing on the sizes of the two search trees. Each
// has one solution. tests/api/pruning.test.js holds them to their groups.
#pragma once

#include <array>

namespace seabattle::solitaire {

// The longest ship must go first, and equal ships in order.
inline constexpr std::array kNeedOrder{
    "10 10 10\n1 1 1 1 2 2 2 3 3 4\n2 2 2 0 2 2 2 3 3 2\n2 1 3 1 4 2 1 3 2 1\n"
    ".#........\n.....@....\n..o...o.#.\n..........\n..........\n"
    ".........@\n..........\n..v.+.....\n#......#..\n..........\n",
    "10 10 10\n1 1 1 1 1 1 1 3 3 3\n1 3 1 3 3 1 1 0 1 2\n2 1 0 2 1 4 1 1 2 2\n"
    "........@.\n....<.....\n@.........\n..........\n@..@......\n"
    ".....#....\n..........\n..........\n...#......\n.#.......@\n"};

// The search must look ahead.
inline constexpr std::array kNeedLookAhead{
    "10 10 10\n2 2 2 2 2 2 2 2 3 3\n3 2 2 3 1 3 1 3 1 3\n2 2 3 2 2 3 1 3 1 3\n"
    "..#.....##\n#.#o......\n......o...\n....#.....\n..o....v..\n"
    "..##.....#\n...o......\n.#....>...\n.v........\n....##....\n",
    "10 10 10\n1 1 1 1 1 1 1 1 2 2\n1 2 1 2 1 1 1 1 1 1\n1 2 0 1 1 2 1 1 1 2\n"
    ".........#\n..........\n...#......\n........@.\n..........\n"
    ".....#....\n.......@..\n.........@\n....@.....\n......#...\n",
    "10 10 10\n1 1 1 1 2 2 2 3 3 4\n2 2 2 3 2 2 2 2 2 1\n4 0 3 0 4 0 2 4 0 3\n"
    "..#.......\n......v...\n....#....#\n..#.#.....\n.......#.#\n"
    "#.........\n...o....o.\n.....o....\n..#.......\n....#.....\n",
    // No clue shows a ship, so only a line can show a dead end.
    "10 10 10\n2 2 2 2 2 2 2 2 3 3\n3 3 4 3 1 2 1 1 3 1\n2 2 5 3 2 2 0 0 3 3\n"
    "......o...\nooo.oooo..\n.......o..\n..........\n..........\n"
    ".........o\n..o....o..\n.......o..\no......o..\n...o...o..\n"};

// It must look ahead at the places that are left, and not just at the free cells.
inline constexpr std::array kNeedPlaces{
    "15 15 25\n1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 4 4 5 5 5\n"
    "7 3 4 1 5 2 3 2 3 2 7 0 6 1 9\n2 5 2 5 4 4 1 3 6 4 3 2 7 1 6\n"
    "...<...@..>...^\n...o...........\n.#.<.....o.....\n...............\n........#o<....\n"
    "...............\n.....+......^..\n........o......\n.........#.....\n.......>....o..\n"
    "....>..........\n......o.o......\n....<.o..#....^\no.........o....\n...>.....##.#..\n",
    "15 15 20\n2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5\n"
    "6 0 6 2 11 0 7 0 8 1 8 3 8 2 6\n4 3 5 7 4 6 3 5 4 2 3 3 9 3 7\n"
    "o.<......o..++.\n..............o\n^..<+...^......\n+.............o\n#..#........#+.\n"
    "...o...o.oo...o\n..........o<++.\n.......o.......\n..o#...<.+.o^..\n..o..o......+..\n"
    ".<+....^.<..#..\n......o+.....o+\n.....v.#....#.+\n.....o.o......v\n.<.........ov..\n"};

}  // namespace seabattle::solitaire
