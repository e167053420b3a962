#include "puzzle/hint.hpp"

#include <algorithm>
#include <utility>

#include "base/binary_search.hpp"
#include "engine/solitaire/solve.hpp"
#include "puzzle/deduction/chains.hpp"
#include "puzzle/hint_wording.hpp"
#include "puzzle/marks.hpp"

namespace seabattle::puzzle {
namespace {

// About a tenth of a second. A large puzzle with few clues may need far more.
constexpr std::int64_t kQuickSteps = 1'000'000;

struct QuickSearch {
  std::optional<CellSet> solution;
  bool gave_up = false;

  [[nodiscard]] bool found_none() const { return !solution && !gave_up; }
};

class HintFinder {
 public:
  HintFinder(const Puzzle& puzzle, const Field& marks, const std::vector<Cell>& order,
             const Progress& progress)
      : puzzle_(puzzle), givens_(puzzle), marks_(marks), progress_(progress) {
    CellSet unlisted;
    for_each_cell(puzzle.size(), [&](Cell cell) {
      if (marks[cell] != mark::kUnknown && puzzle.clues[cell] == clue::kNone) unlisted.insert(cell);
    });
    for (auto cell = order.rbegin(); cell != order.rend(); ++cell) {
      if (!puzzle.size().contains(*cell) || !unlisted.contains(*cell)) continue;
      marked_.insert(marked_.begin(), *cell);
      unlisted -= CellSet(*cell);
    }
    unlisted.for_each([&](Cell cell) { marked_.push_back(cell); });

    Knowledge known(givens_);
    if (!deduce(known, Level::kHard).conflict && known.unknown().empty()) deduced_ = known.ships();
  }

  [[nodiscard]] Hint find() const {
    const Knowledge known = knowing(marked_);
    auto [fitting, gave_up] = search_quickly(known);
    if (gave_up) {
      // A deduction needs no solution. A wrong mark is then found by a later hint.
      if (auto hint = deduction_from(known)) return *std::move(hint);
      fitting = find_solution(known);
    }
    if (fitting) return next_step(known, *fitting);
    const auto solution = find_solution(Knowledge(givens_));
    if (!solution) return no_solution_hint();
    if (const auto cell = first_mistake(*solution)) return explain_mistake(*cell, *solution);
    return dead_end();
  }

 private:
  [[nodiscard]] bool is_ship(Cell cell) const { return marks_[cell] == mark::kShip; }
  [[nodiscard]] bool agrees(const CellSet& solution, Cell cell) const {
    return solution.contains(cell) == is_ship(cell);
  }

  [[nodiscard]] Knowledge knowing(const std::vector<Cell>& cells) const {
    Knowledge known(givens_);
    for (const Cell cell : cells) known.settle(cell, is_ship(cell));
    return known;
  }

  // The ship cells of a solution that fits what is known.
  [[nodiscard]] std::optional<CellSet> find_solution(
      Knowledge known, std::int64_t max_steps = kMaxPuzzleSteps) const {
    if (deduced_) {
      const bool fits = (known.ships() - *deduced_).empty() && (*deduced_ - known.open()).empty();
      return fits ? deduced_ : std::nullopt;
    }
    if (deduce(known, Level::kMedium).conflict) return std::nullopt;
    if (known.unknown().empty()) return known.ships();
    Puzzle narrowed = puzzle_;
    (known.ships() - givens_.ships).for_each([&](Cell cell) {
      narrowed.clues[cell] = clue::kAnyPiece;
    });
    known.water().for_each([&](Cell cell) { narrowed.clues[cell] = clue::kWater; });
    const PuzzleSolutions found = solitaire_search::solve_within(max_steps, narrowed, 1, progress_);
    if (found.examples.empty()) return std::nullopt;
    CellSet ships;
    for (const std::vector<Cell>& ship : found.examples.front()) {
      for (const Cell cell : ship) ships.insert(cell);
    }
    return ships;
  }

  [[nodiscard]] QuickSearch search_quickly(const Knowledge& known) const {
    try {
      return {find_solution(known, kQuickSteps)};
    } catch (const TooLarge&) {
      return {.solution = std::nullopt, .gave_up = true};
    }
  }

  static std::optional<Hint> deduction_from(const Knowledge& known) {
    if (const auto deduction = find_deduction(known)) return deduction_hint(*deduction, known);
    if (const auto refutation = find_shortest_refutation(known)) {
      return refutation_hint(*refutation, known);
    }
    return std::nullopt;
  }

  static Hint next_step(const Knowledge& known, const CellSet& solution) {
    if (known.ships() == solution) return solved_hint();
    if (auto hint = deduction_from(known)) return *std::move(hint);
    return reveal_hint((solution - known.ships()).first());
  }

  // The earliest mark that is proved to be in no solution.
  [[nodiscard]] std::optional<Cell> first_mistake(const CellSet& solution) const {
    std::vector<CellSet> solutions{solution};
    for (const Cell cell : marked_) {
      const auto has_mark = [&](const CellSet& each) { return agrees(each, cell); };
      if (std::ranges::any_of(solutions, has_mark)) continue;
      const QuickSearch another = search_quickly(knowing({cell}));
      if (another.found_none()) return cell;
      if (another.solution) solutions.push_back(*another.solution);
    }
    return std::nullopt;
  }

  // The reason rests only on marks that `solution` has, so never on another mistake.
  [[nodiscard]] Hint explain_mistake(Cell wrong, const CellSet& solution) const {
    std::vector<Cell> cells = marked_;
    std::erase_if(cells, [&](Cell cell) { return cell != wrong && !agrees(solution, cell); });
    return mistake_hint(wrong, is_ship(wrong), find_conflict(knowing(cells)));
  }

  [[nodiscard]] Hint dead_end() const {
    const auto fit_together = [&](std::int64_t count) {
      return !search_quickly(knowing({marked_.begin(), marked_.begin() + count})).found_none();
    };
    return dead_end_hint(marked_[last_true(0, std::ssize(marked_), fit_together)]);
  }

  const Puzzle& puzzle_;
  const Givens givens_;
  const Field& marks_;
  const Progress& progress_;
  // The earliest first.
  std::vector<Cell> marked_;
  // The only solution, if deductions reach it, as they do in every puzzle from make_puzzle.
  std::optional<CellSet> deduced_;
};

}  // namespace

Hint find_hint(const Puzzle& puzzle, const Field& marks, const std::vector<Cell>& order,
               const Progress& progress) {
  return HintFinder(puzzle, marks, order, progress).find();
}

Field apply_hint(const Hint& hint, Field marks) {
  for (const Cell cell : hint.ships) marks[cell] = mark::kShip;
  for (const Cell cell : hint.water) marks[cell] = mark::kWater;
  for (const Cell cell : hint.wrong) marks[cell] = mark::kUnknown;
  return marks;
}

}  // namespace seabattle::puzzle
