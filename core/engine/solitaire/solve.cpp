// Shares the work between the exhaustive search and the dives.
#include "engine/solitaire/solve.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "engine/solitaire/dives.hpp"
#include "engine/solitaire/root.hpp"
#include "engine/solitaire/search.hpp"

namespace seabattle::solitaire_search {
namespace {

// The exhaustive search's shortest turn. A puzzle from a magazine needs only one.
constexpr std::int64_t kTurnSteps = 10'000;

std::int64_t total(const std::vector<int>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

bool all_within(const std::vector<int>& numbers, int least, int most) {
  return std::ranges::all_of(numbers,
                             [&](int number) { return least <= number && number <= most; });
}

// If so, every number also fits the search's small types.
bool numbers_fit(const Puzzle& puzzle) {
  const auto [rows, columns] = puzzle.size();
  const std::int64_t cells = total(puzzle.lengths);
  // No two ships share a block of 2×2 cells.
  const int blocks = (rows + 1) / 2 * ((columns + 1) / 2);
  return total(puzzle.row_sums) == cells && total(puzzle.column_sums) == cells &&
         all_within(puzzle.row_sums, 0, columns) && all_within(puzzle.column_sums, 0, rows) &&
         all_within(puzzle.lengths, 1, std::max(rows, columns)) &&
         std::ssize(puzzle.lengths) <= blocks;
}

template <class Word>
void search_puzzle(const Puzzle& puzzle, Tally& tally, std::int64_t max_steps,
                   const Progress& progress) {
  // A step on wider words takes longer.
  constexpr int kStepCost = sizeof(Word) == 2 ? 1 : 3;
  const Node<Word> root = make_root<Word>(puzzle);
  Search<Word> search(root, tally);
  search.start(root, {});
  std::optional<Dives<Word>> dives;
  std::int64_t searched = 0;
  std::int64_t dived = 0;
  double done = 0;
  for (;;) {
    if (dived < searched && tally.ignores_repeats()) {
      if (!dives) dives.emplace(root, tally);
      dived += dives->dive();
    } else {
      searched += search.run(kTurnSteps);
    }
    if (search.is_over()) return;
    const std::int64_t steps = (searched + dived) * kStepCost;
    if (steps > max_steps) throw TooLarge(Limit::kPuzzleSteps);
    // The work ends with the tree or with the steps, whichever comes first.
    done = std::max(
        {done, search.share_done(), static_cast<double>(steps) / static_cast<double>(max_steps)});
    if (progress) progress(done);
  }
}

}  // namespace

PuzzleSolutions solve_within(std::int64_t max_steps, const Puzzle& puzzle, std::uint64_t limit,
                             const Progress& progress) {
  if (limit == 0 || !numbers_fit(puzzle)) return {};
  Tally tally(limit);
  if (std::max(puzzle.size().rows, puzzle.size().columns) <= Lines<std::uint16_t>::kCount) {
    search_puzzle<std::uint16_t>(puzzle, tally, max_steps, progress);
  } else {
    search_puzzle<std::uint32_t>(puzzle, tally, max_steps, progress);
  }
  return tally.result();
}

}  // namespace seabattle::solitaire_search

namespace seabattle {

PuzzleSolutions solve_puzzle(const Puzzle& puzzle, std::uint64_t limit, const Progress& progress) {
  return solitaire_search::solve_within(kMaxPuzzleSteps, puzzle, limit, progress);
}

}  // namespace seabattle
