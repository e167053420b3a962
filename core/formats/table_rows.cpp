#include "formats/table_rows.hpp"

#include <algorithm>

namespace seabattle {
namespace {

// A table has lines of its own, though the first may follow a title.
std::optional<Line> first_line(const Reader& reader) {
  const Scanner ahead = reader.look_ahead();
  if (!ahead.peek().starts_line) return std::nullopt;
  const Line rest(ahead.text(), ahead.offset());
  const bool is_row = rest.tokens().next() || (rest.begin() == 0 && !rest.is_empty());
  return is_row ? rest : rest.next();
}

std::optional<Line> skip_blank_rows(std::optional<Line> line) {
  while (line && !line->tokens().next()) line = line->next();
  return line;
}

struct LineCounts {
  int tokens = 0;
  int numbers = 0;
  int symbols = 0;
};

LineCounts count_in(const Line& line) {
  LineCounts counts;
  Scanner tokens = line.tokens();
  while (const Token token = tokens.next()) {
    ++counts.tokens;
    if (token.integer()) ++counts.numbers;
    token.for_each_symbol([&](char32_t symbol, auto) { counts.symbols += is_bar(symbol) ? 0 : 1; });
  }
  return counts;
}

// `is_after_label` means that the line opens with the delimiter that ends a label.
bool has_width(const Line& line, int columns, bool is_after_label) {
  if (count_in(line).symbols == columns) return true;
  if (line.delimiter() == Delimiter::kNone) return false;
  int cells = is_after_label ? -1 : 0;
  line.for_each_cell(line.delimiter(), [&](const Token&) { ++cells; });
  return cells == columns;
}

// 0 and 1 can be cells, and any number can be a size. So numbers are taken for labels only if they
// go on to 2, or if the row has the right width without them. `columns` is 0 if it is not known.
std::optional<Numbering> find_row_labels(const Line& first, int rows, int columns) {
  constexpr int kRowsExamined = 3;
  const auto numbering = find_numbering(first);
  const auto cells = numbering ? skip_row_label(first, *numbering, 0) : std::nullopt;
  if (!numbering || !cells || cells->is_empty()) return std::nullopt;

  int labelled = 0;
  int numbers = 0;
  std::optional<Line> line = first;
  for (; line && labelled < std::min(rows, kRowsExamined); line = line->next(), ++labelled) {
    const auto rest = skip_row_label(*line, *numbering, labelled);
    if (!rest) break;
    numbers += count_in(*rest).numbers;
  }
  const bool are_all_labelled = !line || labelled == std::min(rows, kRowsExamined);
  const bool reaches_two = labelled >= (numbering == Numbering::kFromZero ? 3 : 2);
  if (reaches_two && (are_all_labelled || numbers == 0)) return numbering;
  if (columns > 0) return has_width(*cells, columns, true) ? numbering : std::nullopt;

  const LineCounts counts = count_in(*cells);
  const bool is_apart = count_in(first).tokens == 2 && counts.tokens == 1 && counts.symbols > 1;
  return are_all_labelled && is_apart && numbers == 0 ? numbering : std::nullopt;
}

// A line of numbers may also be a size line, a count or a row of digits.
bool is_header_of(const Header& header, const Line& row, std::optional<Numbering> row_labels) {
  if (is_letters(header.numbering)) {
    // A lone "A" above a "B" is the label of a blank row.
    return header.columns > 1 || (!skip_row_label(row, Numbering::kLatin, 1) &&
                                  !skip_row_label(row, Numbering::kCyrillic, 1));
  }
  if (const auto cells = row_labels ? skip_row_label(row, *row_labels, 0) : std::nullopt) {
    return header.columns > 2 || (header.columns == 2 && has_width(*cells, 2, true));
  }
  return header.columns > 2 && has_width(row, header.columns, false) &&
         (!header.is_joined || count_in(row).tokens == 1);
}

}  // namespace

TableRows::TableRows(const Reader& reader, const ExpectedField& expected)
    : line_(first_line(reader)),
      offset_(line_ ? line_->begin() : 0),
      ends_at_numbers_(expected.numbers_follow) {
  find_labels(expected);
}

void TableRows::find_labels(const ExpectedField& expected) {
  const std::optional<Line> top = skip_blank_rows(line_);
  if (!top) return;
  const int rows = expected.size ? expected.size->rows : int{kMaxCells};
  const auto header = read_header(*top);
  if (const auto below = header ? top->next() : std::nullopt; header && below) {
    const auto numbering = find_row_labels(*below, rows, header->columns);
    // After a size line, "1 2" can only be a header.
    const bool is_narrow_header = expected.size && expected.size->columns == 2 &&
                                  header->columns == 2 && header->numbering == Numbering::kFromOne;
    if (is_narrow_header || is_header_of(*header, *below, numbering)) {
      header_ = header;
      numbering_ = numbering;
      line_ = below;
      offset_ = top->begin();
      return;
    }
  }
  numbering_ = find_row_labels(*top, rows, expected.size ? expected.size->columns : 0);
  if (numbering_) offset_ = top->begin();
}

bool TableRows::is_header_again(const Line& line) const {
  const auto again = header_ ? read_header(line) : std::nullopt;
  return again && header_ && again->columns == header_->columns &&
         again->numbering == header_->numbering &&
         (is_letters(again->numbering) || again->columns > 2);
}

std::optional<TableRow> TableRows::next() {
  // Each of several boards may have labels of its own.
  while (line_ && ((numbering_ && !line_->tokens().next()) || is_header_again(*line_))) {
    line_ = line_->next();
  }
  if (!line_) return std::nullopt;
  const Line line = *line_;
  std::optional<Line> cells = numbering_ ? skip_row_label(line, *numbering_, index_) : line;
  if (ends_at_numbers_) {
    const LineCounts counts = count_in(numbering_ && cells ? *cells : line);
    if (counts.numbers > 0 && counts.numbers == counts.tokens) return std::nullopt;
  }
  if (numbering_ && !cells) {
    index_ = 0;
    cells = skip_row_label(line, *numbering_, index_);
  }
  ++index_;
  line_ = line.next();
  return TableRow{cells.value_or(line), !cells};
}

}  // namespace seabattle
