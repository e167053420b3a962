#include "engine/solitaire.hpp"

#include <emscripten/bind.h>

#include <cmath>
#include <limits>
#include <stdexcept>

#include "engine/puzzle_diagnosis.hpp"
#include "formats/field_text.hpp"
#include "formats/puzzle_text.hpp"
#include "from_js.hpp"
#include "placement.hpp"
#include "puzzle/generator.hpp"
#include "solitaire.hpp"
#include "to_js.hpp"

namespace seabattle::js {
namespace {

// The package checks its caller's sums, but a page's may come from a link or from storage.
std::vector<int> to_sums(const val& array) {
  std::vector<int> sums;
  for (const double sum : emscripten::convertJSArrayToNumberVector<double>(array)) {
    if (sum != std::floor(sum) || sum < 0 || sum > std::numeric_limits<int>::max()) {
      throw std::invalid_argument("A sum must be a whole number, 0 or more.");
    }
    sums.push_back(static_cast<int>(sum));
  }
  return sums;
}

val contradiction_to_js(const Contradiction& contradiction) {
  val object = val::object();
  object.set("message", to_js(contradiction.message));
  object.set("cells", to_js(contradiction.cells));
  object.set("rows", numbers_to_js(contradiction.rows));
  object.set("columns", numbers_to_js(contradiction.columns));
  return object;
}

val solitaire(const val& given, double limit) {
  return to_outcome([&] {
    const Puzzle puzzle = to_puzzle(given);
    val object = val::object();
    if (const auto contradiction = find_contradiction(puzzle)) {
      object.set("count", to_js(BigCount()));
      object.set("contradiction", contradiction_to_js(*contradiction));
      return object;
    }
    const std::uint64_t most = limit < 0x1p64 ? static_cast<std::uint64_t>(limit) : kAllSolutions;
    const auto [count, examples] = solve_puzzle(puzzle, most, report_progress());
    object.set("count", to_js(count));
    if (!examples.empty()) {
      object.set("solution", to_js(placement_to_json(puzzle.clues, examples.front())));
    }
    return object;
  });
}

val make_solitaire(int rows, int columns, const val& fleet, const val& level, std::uint64_t seed) {
  return to_outcome([&] {
    const Size size = checked_puzzle_size(rows, columns);
    return puzzle_to_js(puzzle::make_puzzle(size, read_lengths(to_bytes(fleet)),
                                            puzzle::read_level(to_bytes(level)), seed,
                                            report_progress()));
  });
}

val check_puzzle(const val& given) {
  return to_outcome([&] {
    const Puzzle puzzle = to_puzzle(given);
    const auto contradiction = find_contradiction(puzzle);
    const auto found = contradiction ? std::vector<Placement>()
                                     : solve_puzzle(puzzle, 2, report_progress()).examples;
    val object = val::object();
    object.set("solutions", static_cast<int>(found.size()));
    if (contradiction) object.set("contradiction", contradiction_to_js(*contradiction));
    if (found.size() == 2) {
      object.set("differences", to_js(differing_cells(puzzle.size(), found[0], found[1])));
    }
    return object;
  });
}

val find_conflicting_clues(const val& given) {
  return to_outcome([&] { return to_js(conflicting_clues(to_puzzle(given), report_progress())); });
}

val puzzle_lengths(const val& fleet) {
  return to_outcome([&] { return numbers_to_js(read_lengths(to_bytes(fleet))); });
}

val read_puzzle_text(const val& text) {
  return to_outcome([&] {
    Reader reader(to_bytes(text));
    const Puzzle puzzle = read_puzzle(reader);
    reader.finish();
    val object = val::object();
    object.set("puzzle", puzzle_to_js(puzzle));
    object.set("notes", to_js(reader.notes()));
    return object;
  });
}

}  // namespace

Puzzle to_puzzle(const val& object) {
  Puzzle puzzle;
  puzzle.row_sums = to_sums(object["rowSums"]);
  puzzle.column_sums = to_sums(object["columnSums"]);
  const Size size =
      checked_puzzle_size(std::ssize(puzzle.row_sums), std::ssize(puzzle.column_sums));
  puzzle.lengths = read_lengths(to_bytes(object["fleet"]));
  const val board = object["board"];
  puzzle.clues = board.isUndefined()
                     ? Field(size, clue::kNone)
                     : read_clues(to_bytes(board.call<val>("join", val("\n"))), size);
  return puzzle;
}

val puzzle_to_js(const Puzzle& puzzle) {
  val object = val::object();
  object.set("rowSums", numbers_to_js(puzzle.row_sums));
  object.set("columnSums", numbers_to_js(puzzle.column_sums));
  object.set("fleet", join_numbers(puzzle.lengths));
  object.set("board", rows_to_js(puzzle.clues));
  return object;
}

val rows_to_js(const Field& field) {
  std::string rows = write_rows(field, '#');
  rows.pop_back();
  return val(rows).call<val>("split", val("\n"));
}

val numbers_to_js(const std::vector<int>& numbers) { return val::array(numbers); }

EMSCRIPTEN_BINDINGS(solitaire) {
  emscripten::function("solitaire", &solitaire);
  emscripten::function("makeSolitaire", &make_solitaire);
  emscripten::function("checkPuzzle", &check_puzzle);
  emscripten::function("conflictingClues", &find_conflicting_clues);
  emscripten::function("puzzleLengths", &puzzle_lengths);
  emscripten::function("readPuzzle", &read_puzzle_text);
}

}  // namespace seabattle::js
