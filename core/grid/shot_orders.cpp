#include "grid/shot_orders.hpp"

#include <algorithm>
#include <span>

namespace seabattle {
namespace {

constexpr Phrase kNoSuchRound{"shot-range", "There is no round {round}: they go from 1 to {last}."};
constexpr Phrase kRepeated{"shot-repeated",
                           "Round {round} is given a second time, and round {missing} is missing."};

// Clockwise from the top left corner inwards.
Grid<int> spiral(Size size) {
  Grid<int> order(size);
  Cell cell{0, 0};
  Cell step{0, 1};
  for (int round = 1; round <= size.area(); ++round) {
    order[cell] = round;
    if (order.at_or(cell + step, 1) != 0) step = {step.column, -step.row};
    cell = cell + step;
  }
  return order;
}

}  // namespace

Grid<int> shot_order(std::string_view name, Size size, Random& random) {
  if (name == "spiral") return spiral(size);

  std::vector<Cell> shots;
  const bool by_colour = name == "chessboard";
  for (const int colour : {0, 1}) {
    for_each_cell(size, [&](Cell cell) {
      if ((by_colour ? (cell.row + cell.column) % 2 : 0) == colour) shots.push_back(cell);
    });
  }
  if (name == "random") random.shuffle(shots);

  Grid<int> order(size);
  int round = 0;
  for (const Cell cell : shots) order[cell] = ++round;
  return order;
}

Grid<int> read_order(Reader& reader, Size size) {
  const std::vector<Number> numbers = reader.table(size.rows, size.columns);
  const auto is_round = [&](std::int64_t value) { return value >= 1 && value <= size.area(); };
  std::vector<int> rounds;
  std::vector<bool> seen(size.area() + 1);
  for (const auto [value, offset] : numbers) {
    if (!is_round(value)) reader.fail(kNoSuchRound(value, size.area()), offset);
    if (seen[value]) {
      for (const Number& other : numbers) seen[is_round(other.value) ? other.value : 0] = true;
      const auto missing = std::find(seen.begin() + 1, seen.end(), false) - seen.begin();
      reader.fail(kRepeated(value, missing), offset);
    }
    seen[value] = true;
    rounds.push_back(static_cast<int>(value));
  }
  return {size, rounds};
}

Grid<int> read_order(std::string text) {
  Reader reader(std::move(text));
  Size size;
  Scanner scanner = reader.look_ahead();
  while (const Token token = scanner.next()) {
    if (token.starts_line) ++size.rows;
    if (size.rows == 1) ++size.columns;
  }
  require_cell_count(size.rows, size.columns);
  Grid<int> order = read_order(reader, size);
  reader.finish();
  return order;
}

std::string write_order(const Grid<int>& order) {
  std::string text;
  for (int row = 0; row < order.size().rows; ++row) {
    text += join_numbers(std::span(&order[{row, 0}], order.size().columns)) + '\n';
  }
  return text;
}

}  // namespace seabattle
