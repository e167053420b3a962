#include "hand/form.hpp"

#include <algorithm>
#include <array>

#include "text/scanner.hpp"

namespace seabattle::hand {
namespace {

// A kind fits if the cells that the explanation highlights, once tapped, are a right answer.
std::optional<AnswerKind> tapped_kind(const Problem& problem, ParsedInput& input) {
  const Scene scene = input.explain(0);
  if (!scene.board) return std::nullopt;
  const auto fits = [&](AnswerKind kind, const std::vector<Cell>& cells) {
    return !cells.empty() &&
           input.check(write_tapped(problem, kind, cells, scene.board->size)).verdict ==
               Verdict::kOk;
  };
  using enum AnswerKind;
  if (fits(kCells, cells_with(*scene.board, Look::kTarget))) return kCells;
  if (!scene.marks.empty() && fits(kCell, scene.marks.front().cells)) return kCell;
  // A labelled cell may count more than once.
  if (scene.board->labels.empty() && fits(kCount, cells_with(*scene.board, Look::kPlace))) {
    return kCount;
  }
  return std::nullopt;
}

void add_choices(std::vector<Choice>& choices, const Tokens& output) {
  for (std::size_t i = 0; i < output.size(); ++i) {
    if (!is_word(output[i])) continue;
    if (std::ranges::find(choices, output[i], &Choice::word) != choices.end()) continue;
    choices.push_back({output[i], i + 1 < output.size() && number_in(output[i + 1])});
  }
}

}  // namespace

Form form_of(const Problem& problem, std::vector<std::string> outputs) {
  constexpr std::size_t kMaxChoices = 4;
  const ProblemInfo info = problem.info();
  if (info.drawable_output) return {AnswerKind::kField};
  const std::unique_ptr<ParsedInput> opening = problem.parse(info.opening);
  if (const auto kind = tapped_kind(problem, *opening)) return {*kind};
  // Its words come first, so that their order says nothing about the other outputs.
  outputs.insert(outputs.begin(), opening->output());

  std::vector<Choice> choices;
  bool starts_with_word = true;
  bool is_one_number = true;
  for (const std::string& output : outputs) {
    const Tokens tokens = tokens_of(output);
    add_choices(choices, tokens);
    starts_with_word &= !tokens.empty() && is_word(tokens.front());
    is_one_number &= tokens.size() == 1 && number_in(tokens.front()).value_or(-1) >= 0;
  }
  if (starts_with_word && choices.size() <= kMaxChoices)
    return {AnswerKind::kWords, std::move(choices)};
  return {is_one_number ? AnswerKind::kNumber : AnswerKind::kText};
}

std::string write_tapped(const Problem& problem, AnswerKind kind, const std::vector<Cell>& cells,
                         Size board) {
  if (cells.empty()) return {};
  std::string count = std::to_string(cells.size());
  switch (kind) {
    case AnswerKind::kCount: return count;
    case AnswerKind::kCell:
      return join_numbers(std::array{cells.back().row + 1, cells.back().column + 1});
    case AnswerKind::kCells:
      for (const Cell cell : cells) count += ' ' + std::to_string(cell.column + 1);
      return count;
    case AnswerKind::kField:
      return problem.edit_output("", {.kind = Edit::Kind::kPaint, .cells = cells, .size = board});
    default: return {};
  }
}

Tokens tokens_of(std::string_view text) {
  Tokens tokens;
  Scanner scanner(text, 0, Separators::kSpacesAndPunctuation);
  while (const Token token = scanner.next()) {
    const std::optional<std::int64_t> number = token.integer();
    tokens.push_back(number ? std::to_string(*number) : std::string(token.text));
  }
  return tokens;
}

std::string join_tokens(const Tokens& tokens) {
  std::string text;
  for (const std::string& token : tokens) text += token + ' ';
  return text;
}

bool is_word(std::string_view token) {
  return std::ranges::all_of(token, [](unsigned char letter) {
    return lower_case(letter) >= 'a' && lower_case(letter) <= 'z';
  });
}

std::optional<std::int64_t> number_in(std::string_view token) { return Token{token}.integer(); }

std::vector<Cell> cells_with(const Board& board, Look look) {
  std::vector<Cell> cells;
  for (int i = 0; i < board.size.area(); ++i) {
    if (board.looks[i] == look) cells.push_back(board.size.cell_at(i));
  }
  return cells;
}

}  // namespace seabattle::hand
