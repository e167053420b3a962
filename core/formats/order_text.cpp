#include "formats/order_text.hpp"

#include <algorithm>
#include <optional>

namespace seabattle {
namespace {

constexpr MessageTemplate kNoSuchRound{"shot-range",
                                       "There is no round {round}: they go from 1 to {last}."};
constexpr MessageTemplate kRepeated{
    "shot-repeated", "Round {round} is given a second time, and round {missing} is missing."};

// A table of numbers as it stands in the text, and the labels that it has.
struct OrderLayout {
  // Without the labels. The number of columns is that of the first row.
  Size size;
  // Where the header ends, if there is one.
  std::optional<std::size_t> header_end = std::nullopt;
  std::optional<Numbering> row_labels = std::nullopt;
};

struct NumberLines {
  Size size;
  int last_columns = 0;
  std::int64_t largest = 0;
  std::optional<Numbering> numbering;
};

NumberLines survey_numbers(Scanner scanner) {
  NumberLines lines;
  while (const Token token = scanner.next()) {
    if (token.starts_line) {
      const Line line(scanner.text(), token.offset);
      if (lines.size.rows == 0) lines.numbering = find_numbering(line);
      if (lines.numbering) {
        const auto cells = skip_row_label(line, *lines.numbering, lines.size.rows);
        if (!cells || cells->begin() != token.end()) lines.numbering.reset();
      }
      ++lines.size.rows;
      lines.last_columns = 0;
    }
    ++lines.last_columns;
    if (lines.size.rows == 1) ++lines.size.columns;
    lines.largest = std::max(lines.largest, token.integer().value_or(0));
  }
  return lines;
}

// "1 2 3" may be a row of rounds too. Numbers are labels only if the table has the right size
// without them: the given one, or else that which its last round calls for.
OrderLayout find_layout(const Reader& reader, std::optional<Size> given) {
  Scanner scanner = reader.look_ahead();
  const NumberLines all = survey_numbers(scanner);
  const auto fits = [&](Size size, const NumberLines& lines) {
    if (lines.last_columns != lines.size.columns || size.columns < 1) return false;
    return given ? size == *given : std::int64_t{size.rows} * size.columns == lines.largest;
  };
  const Line top(scanner.text(), scanner.peek().offset);
  const auto header = read_header(top);
  const bool has_letters = header && is_letters(header->numbering);
  if (!has_letters && fits(all.size, all)) return {all.size};

  const Size labelled{all.size.rows, all.size.columns - 1};
  const bool has_row_labels =
      all.numbering && (is_letters(*all.numbering) || (labelled.rows > 1 && fits(labelled, all)));
  if (header && header->columns > (has_letters ? 0 : 1)) {
    scanner.skip_to(top.end());
    const NumberLines body = survey_numbers(scanner);
    const Size size{body.size.rows, header->columns};
    if (body.numbering && body.size.columns == size.columns + 1) {
      return {size, top.end(), body.numbering};
    }
    if (has_letters) return {size, top.end()};
    if (body.size.columns == size.columns && fits(size, body)) {
      // If the first column may be the labels just as well, neither is assumed.
      return has_row_labels ? OrderLayout{all.size} : OrderLayout{size, top.end()};
    }
  }
  return has_row_labels ? OrderLayout{labelled, std::nullopt, all.numbering}
                        : OrderLayout{all.size};
}

Grid<int> read_rounds(Reader& reader, Size size, const OrderLayout& layout) {
  if (layout.header_end || layout.row_labels) {
    reader.note(kLabelsSkipped(), reader.look_ahead().next().offset);
  }
  if (layout.header_end) reader.skip_to(*layout.header_end);
  const std::vector<Number> numbers = reader.table(size.rows, size.columns, layout.row_labels);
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

}  // namespace

Grid<int> read_order(Reader& reader, Size size) {
  return read_rounds(reader, size, find_layout(reader, size));
}

Grid<int> read_order(std::string text, std::vector<Remark>* notes) {
  Reader reader(std::move(text));
  const OrderLayout layout = find_layout(reader, std::nullopt);
  const Size size{std::max(layout.size.rows, 1), std::max(layout.size.columns, 1)};
  require_cell_count(size.rows, size.columns);
  Grid<int> order = read_rounds(reader, size, layout);
  reader.finish();
  if (notes != nullptr) notes->insert(notes->end(), reader.notes().begin(), reader.notes().end());
  return order;
}

std::string write_order(const Grid<int>& order) {
  std::string text;
  for (int row = 0; row < order.size().rows; ++row) {
    text += join_numbers(order.row(row)) + '\n';
  }
  return text;
}

}  // namespace seabattle
