#include "formats/order_text.hpp"

#include <algorithm>
#include <span>

namespace seabattle {
namespace {

constexpr MessageTemplate kNoSuchRound{"shot-range",
                                       "There is no round {round}: they go from 1 to {last}."};
constexpr MessageTemplate kRepeated{
    "shot-repeated", "Round {round} is given a second time, and round {missing} is missing."};

}  // namespace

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
