#include "formats/field_list.hpp"

#include <optional>
#include <utility>

#include "formats/field_errors.hpp"
#include "text/wrapping.hpp"

namespace seabattle {
namespace {

constexpr MessageTemplate kUnexpected{"list-syntax",
                                      "“{text}” does not belong here in a list of rows."};
constexpr MessageTemplate kUnclosed{"list-syntax.unclosed", "The list is not closed."};
constexpr MessageTemplate kRowLength{"row-length",
                                     "Row {row} has {found} {found|cell|cells}, but the first has "
                                     "{expected}."};
constexpr MessageTemplate kEmptyRow{"row-length.empty", "Row {row} is empty."};

constexpr bool is_opening(char32_t symbol) { return symbol == '[' || symbol == '('; }
constexpr bool is_closing(char32_t symbol) { return symbol == ']' || symbol == ')'; }
constexpr bool is_quote(char32_t symbol) {
  return symbol == '"' || symbol == '\'' || (symbol >= U'‘' && symbol <= U'„');
}
constexpr bool is_gap(char32_t symbol) {
  return symbol == ',' || symbol == ';' || is_space(symbol) || is_line_break(symbol) ||
         is_invisible(symbol);
}

// Skips a code fence and a `name =` before the list.
Content find_list(std::string_view text, std::vector<Remark>& notes) {
  constexpr std::size_t kLongestName = 40;
  Content content = unwrap(text, notes);
  const std::size_t sign = text.substr(content.begin, kLongestName).find_first_of("=[(");
  if (sign != std::string_view::npos && text[content.begin + sign] == '=')
    content.begin += sign + 1;
  return content;
}

class ListReader {
 public:
  ListReader(std::string_view text, const Alphabet& alphabet, std::vector<Remark>& notes)
      : text_(text), alphabet_(alphabet), notes_(notes) {}

  Field read() {
    const Content content = find_list(text_, notes_);
    for (std::size_t at = content.begin; at < content.end;) {
      here_ = at;
      const std::string_view rest = text_.substr(at, 5);
      const bool is_true = rest.starts_with("True") || rest.starts_with("true");
      if (is_true || rest == "False" || rest == "false") {
        add_cell(is_true ? '1' : '0', at += is_true ? 4 : 5);
      } else {
        const char32_t symbol = next_code_point(text_, at);
        take(symbol, at);
      }
    }
    here_ = content.end;
    if (depth_ > 0) fail(kUnclosed());
    if (first_blank_cell_) {
      notes_.push_back({kBlankCells(size_.rows, size_.columns), locate(text_, *first_blank_cell_)});
    }
    return {size_, std::move(cells_)};
  }

 private:
  void take(char32_t symbol, std::size_t end) {
    if (is_quote(symbol) && depth_ > 0) {
      quoted_ = !quoted_;
      // A string in the outer list is a row, and one in an inner list is a cell.
      if (!quoted_ && depth_ == 1) end_row();
      if (!quoted_ && depth_ == 2 && cells_.size() == cells_before_quote_) add_blank_cell();
      cells_before_quote_ = cells_.size();
    } else if (is_opening(symbol) && !quoted_ && depth_ < 2 && row_length_ == 0) {
      ++depth_;
    } else if (is_closing(symbol) && !quoted_ && depth_ > 0) {
      if (row_length_ > 0 || depth_ == 2 || size_.rows == 0) end_row();
      --depth_;
    } else if (symbol == kEllipsis && quoted_) {
      for (int dot = 0; dot < 3; ++dot) add_cell('.', end);
    } else if (!is_gap(symbol)) {
      // Outside quotes, "10" or "1.0" is one value and not several cells.
      const bool is_joined = !quoted_ && here_ == last_cell_end_;
      add_cell(is_joined ? 0 : plain_form(symbol), end);
    }
  }

  void add_cell(char32_t symbol, std::size_t end) {
    const char cell = alphabet_.cell_for(symbol);
    if (cell == 0 || depth_ == 0) fail(kUnexpected(excerpt(text_.substr(here_, end - here_))));
    cells_.push_back(cell);
    ++row_length_;
    last_cell_end_ = end;
  }

  void add_blank_cell() {
    if (!first_blank_cell_) first_blank_cell_ = here_;
    cells_.push_back(alphabet_.water());
    ++row_length_;
  }

  void end_row() {
    if (++size_.rows == 1) size_.columns = row_length_;
    if (row_length_ == 0) fail(kEmptyRow(size_.rows));
    if (row_length_ != size_.columns) fail(kRowLength(size_.rows, row_length_, size_.columns));
    require_cell_count(size_.rows, size_.columns);
    row_length_ = 0;
  }

  [[noreturn]] void fail(Message message) const {
    throw InputError(Remark{std::move(message), locate(text_, here_)});
  }

  std::string_view text_;
  const Alphabet& alphabet_;
  std::vector<Remark>& notes_;
  std::size_t here_ = 0;
  std::size_t cells_before_quote_ = 0;
  std::size_t last_cell_end_ = 0;
  int depth_ = 0;
  bool quoted_ = false;
  std::optional<std::size_t> first_blank_cell_;
  int row_length_ = 0;
  Size size_;
  std::vector<char> cells_;
};

}  // namespace

bool is_list(std::string_view text) {
  std::vector<Remark> unused;
  const Token first = Scanner(text, find_list(text, unused).begin, Separators::kSpaces).next();
  return first && is_opening(static_cast<unsigned char>(first.text.front()));
}

Field read_field_list(std::string_view text, const Alphabet& alphabet, std::vector<Remark>& notes) {
  return ListReader(text, alphabet, notes).read();
}

}  // namespace seabattle
