#include "puzzle/generator.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "puzzle/deduction/chains.hpp"
#include "puzzle/random_fleets.hpp"
#include "text/error.hpp"

namespace seabattle::puzzle {
namespace {

constexpr MessageTemplate kUnknownLevel{"bad-level.puzzle",
                                        "The level is easy, medium or hard, not “{text}”."};
constexpr MessageTemplate kSizeOutOfRange{
    "bad-argument.puzzle-size",
    "A puzzle can be made with {least} to {most} rows and columns, not {rows}×{columns}."};
constexpr MessageTemplate kNoShips{"bad-fleet.puzzle-empty", "A puzzle needs at least one ship."};
constexpr MessageTemplate kLevelNotReached{
    "not-found.puzzle-level",
    "No puzzle this hard was found for this fleet and size. Try an easier level or another fleet."};

// The cells from which each new clue is chosen.
constexpr int kCandidateClues = 3;
// One new clue in so many is water.
constexpr int kWaterOdds = 4;
// Up to so many medium deductions make a puzzle better.
constexpr int kWantedMediumSteps = 5;
// Work is counted in deductions and not by a clock, so that every machine stops alike.
constexpr int kMaxWork = 300'000;
// The search for a better puzzle ends at either limit.
constexpr int kEnoughWork = 25'000;
constexpr int kCandidatePuzzles = 12;
// For adding the engine's work to that of deductions.
constexpr int kNanosecondsPerDeduction = 500;
// Setting up a puzzle for deduction takes as long as this many deductions.
constexpr int kSetUpWork = 10;

Puzzle without_clues(const Field& pieces, const std::vector<int>& lengths) {
  const Size size = pieces.size();
  Puzzle puzzle{std::vector<int>(size.rows), std::vector<int>(size.columns), lengths,
                Field(size, clue::kNone)};
  for_each_cell(size, [&](Cell cell) {
    if (pieces[cell] == clue::kWater) return;
    ++puzzle.row_sums[cell.row];
    ++puzzle.column_sums[cell.column];
  });
  return puzzle;
}

// Few clues are best, and water tells less than a piece. But one piece gives a place to start.
int cost_of(const Puzzle& puzzle, Level level) {
  const Field& clues = puzzle.clues;
  const auto water = static_cast<int>(std::ranges::count(clues.values(), clue::kWater));
  const auto blank = static_cast<int>(std::ranges::count(clues.values(), clue::kNone));
  const int pieces = clues.size().area() - water - blank;
  const Givens givens(puzzle);
  Knowledge known(givens);
  const int medium_steps = deduce(known, std::min(level, Level::kMedium)).medium_steps;
  return water + 2 * (pieces == 0 ? 3 : pieces) - std::min(medium_steps, kWantedMediumSteps);
}

// Deductions hold in every solution, so a puzzle that they finish has only one.
class ClueChooser {
 public:
  explicit ClueChooser(Random& random) : random_(random) {}

  [[nodiscard]] int work() const { return work_; }

  // Returns nothing if the puzzle comes out easier than `level`.
  std::optional<Puzzle> choose(const Field& pieces, const std::vector<int>& lengths, Level level) {
    Puzzle puzzle = without_clues(pieces, lengths);
    // Suppositions are slow, so they start from the few clues of a medium puzzle.
    const Level first_level = std::min(level, Level::kMedium);
    add_clues(puzzle, pieces, first_level);
    remove_clues(puzzle, first_level);
    if (level == Level::kEasy) return puzzle;
    if (level == Level::kHard) remove_clues(puzzle, level);
    const Level easier = level == Level::kHard ? Level::kMedium : Level::kEasy;
    if (unsettled(puzzle, easier).empty()) return std::nullopt;
    return puzzle;
  }

 private:
  CellSet unsettled(const Puzzle& puzzle, Level level) {
    const Givens givens(puzzle);
    Knowledge known(givens);
    work_ += kSetUpWork + deduce(known, level).steps;
    return known.unknown();
  }

  std::vector<Cell> candidates(const CellSet& unknown, const Field& pieces) {
    const bool wants_water = random_.below(kWaterOdds) == 0;
    std::vector<Cell> cells = unknown.cells();
    // Both kinds are there: a line whose unknown cells were all alike would be settled.
    std::erase_if(cells, [&](Cell cell) { return (pieces[cell] == clue::kWater) != wants_water; });
    random_.shuffle(cells);
    if (std::ssize(cells) > kCandidateClues) cells.resize(kCandidateClues);
    return cells;
  }

  // Each new clue is the candidate that settles the most.
  void add_clues(Puzzle& puzzle, const Field& pieces, Level level) {
    for (CellSet unknown = unsettled(puzzle, level); !unknown.empty();) {
      Cell best;
      for (const Cell cell : candidates(unknown, pieces)) {
        puzzle.clues[cell] = pieces[cell];
        const CellSet left = unsettled(puzzle, level);
        puzzle.clues[cell] = clue::kNone;
        if (left.size() >= unknown.size()) continue;
        best = cell;
        unknown = left;
      }
      puzzle.clues[best] = pieces[best];
    }
  }

  // Afterwards this level needs every clue.
  void remove_clues(Puzzle& puzzle, Level level) {
    std::vector<Cell> cells;
    for_each_cell(puzzle.size(), [&](Cell cell) {
      if (puzzle.clues[cell] != clue::kNone) cells.push_back(cell);
    });
    random_.shuffle(cells);
    for (const Cell cell : cells) {
      const char given = std::exchange(puzzle.clues[cell], clue::kNone);
      if (!unsettled(puzzle, level).empty()) puzzle.clues[cell] = given;
    }
  }

  Random& random_;
  int work_ = 0;
};

}  // namespace

Level read_level(std::string_view name) {
  if (name == "easy") return Level::kEasy;
  if (name == "medium") return Level::kMedium;
  if (name == "hard") return Level::kHard;
  throw InputError(kUnknownLevel(name));
}

Puzzle make_puzzle(Size size, std::vector<int> lengths, Level level, std::uint64_t seed,
                   const Progress& progress) {
  if (std::min(size.rows, size.columns) < kMinMadeSide ||
      std::max(size.rows, size.columns) > kMaxMadeSide) {
    throw InputError(kSizeOutOfRange(kMinMadeSide, kMaxMadeSide, size.rows, size.columns));
  }
  std::ranges::sort(lengths, std::greater{});
  if (lengths.empty() || lengths.back() < 1) throw InputError(kNoShips());

  Random random(seed);
  RandomFleets fleets(size, lengths, random);
  ClueChooser chooser(random);
  std::optional<Puzzle> best;
  int best_cost = 0;
  for (int made = 0; made < kCandidatePuzzles;) {
    const std::int64_t work = chooser.work() + fleets.work() / kNanosecondsPerDeduction;
    if (work > (best ? kEnoughWork : kMaxWork)) break;
    if (progress) progress(static_cast<double>(work) / kMaxWork);
    std::optional<Puzzle> puzzle = chooser.choose(fleets.next(), lengths, level);
    if (!puzzle) continue;
    ++made;
    const int cost = cost_of(*puzzle, level);
    if (best && cost >= best_cost) continue;
    best = std::move(puzzle);
    best_cost = cost;
  }
  if (!best) throw InputError(kLevelNotReached());
  return *std::move(best);
}

}  // namespace seabattle::puzzle
