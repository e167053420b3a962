// Solitaire puzzles as text: "n m k", the k lengths, the n row sums, the m column sums, and n rows
// of clues. A puzzle that is well formed may still contradict itself, by any amount: call
// find_contradiction() before indexing by a sum or a length.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grid/puzzle.hpp"
#include "text/reader.hpp"

namespace seabattle {

// As many as fit on the largest board.
inline constexpr int kMaxPuzzleShips = (kMaxPuzzleSide + 1) / 2 * ((kMaxPuzzleSide + 1) / 2);

struct PuzzleLimits {
  int side = kMaxPuzzleSide;
  int ships = kMaxPuzzleShips;
};

// Adds a note for a number past the contest's limits, and throws `too-large` past kMaxPuzzleSide.
// The caller finishes the reader.
Puzzle read_puzzle(Reader& reader, const std::optional<PuzzleLimits>& contest = std::nullopt);
std::string write_puzzle(const Puzzle& puzzle);

// The parts of a puzzle, where they are given apart. Each throws InputError.
Size checked_puzzle_size(std::int64_t rows, std::int64_t columns);
// A fleet as read_fleet() takes it, of straight ships only. The longest comes first.
std::vector<int> read_lengths(std::string fleet);
Field read_clues(std::string board, Size size);

}  // namespace seabattle
