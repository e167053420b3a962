#include "hand/boards.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace seabattle::hand {
namespace {

enum class Fit : std::uint8_t { kTricky, kNotTricky, kTooPlain, kTooLarge };

struct Option {
  std::string input;
  std::string output;
  // The test that it is from. One test's fields show the same mistake.
  int test = 0;
  int cells = 0;
  Fit fit = Fit::kTricky;
};

bool is_too_large(const Board& board, const Tokens& output) {
  constexpr int kMaxSide = 10;
  constexpr int kMaxStrip = 20;
  constexpr std::size_t kMaxTokens = 10;
  constexpr int kMaxCounted = 30;
  return board.overview || board.size.rows > kMaxSide ||
         board.size.columns > (board.is_strip ? kMaxStrip : kMaxSide) ||
         output.size() > kMaxTokens || std::ranges::any_of(output, [](const std::string& token) {
           return number_in(token).value_or(0) > kMaxCounted;
         });
}

bool accepts_every_cell(const Problem& problem, ParsedInput& input, Size size) {
  for (int i = 0; i < size.area(); ++i) {
    const std::string output = write_tapped(problem, AnswerKind::kCell, {size.cell_at(i)}, size);
    if (input.check(output).verdict != Verdict::kOk) return false;
  }
  return true;
}

Option measure(const Problem& problem, std::string text, int test, Fit best) {
  constexpr int kMinCells = 4;
  const std::unique_ptr<ParsedInput> input = problem.parse(text);
  const std::optional<Board> board = input->explain(0).board;
  Option option{std::move(text), input->output(), test, 0, Fit::kTooLarge};
  if (!board || is_too_large(*board, tokens_of(option.output))) return option;
  option.cells = board->size.area() - static_cast<int>(cells_with(*board, Look::kLand).size());
  // The statement gives a sample's answer away.
  const bool is_plain = option.cells < kMinCells ||
                        std::ranges::count(problem.info().samples, option.input) > 0 ||
                        accepts_every_cell(problem, *input, board->size);
  option.fit = is_plain ? Fit::kTooPlain : best;
  return option;
}

// Adds each field of the input as an input of its own.
void add_options(std::vector<Option>& options, const Problem& problem, const std::string& text,
                 Fit best) {
  const auto test = static_cast<int>(options.size());
  const int parts = std::max(static_cast<int>(problem.parse(text)->explain(0).parts.size()), 1);
  for (int kept = 0; kept < parts; ++kept) {
    const std::unique_ptr<ParsedInput> input = problem.parse(text);
    for (int part = parts - 1; part >= 0; --part) {
      if (part != kept) input->apply({.kind = Edit::Kind::kRemovePart, .part = part});
    }
    std::string field = input->text();
    if (std::ranges::find(options, field, &Option::input) != options.end()) continue;
    options.push_back(measure(problem, std::move(field), test, best));
  }
}

std::vector<Option> options_of(const Problem& problem) {
  constexpr std::size_t kMaxEdgeBytes = 120;
  const std::vector<Test> tests = problem.small_cases();
  std::vector<Option> options;
  for (const Test& test : tests) {
    if (test.tricky) add_options(options, problem, test.input, Fit::kTricky);
  }
  if (std::ranges::count(options, Fit::kTricky, &Option::fit) >= kHandBoards) return options;
  for (const Test& test : tests) {
    if (test.input.size() > kMaxEdgeBytes) continue;
    add_options(options, problem, test.input, Fit::kNotTricky);
  }
  return options;
}

static_assert(kHandBoards == 3);
using Triple = std::array<const Option*, kHandBoards>;

// Lower is better, and each part outweighs all that follow it.
std::array<int, 6> cost_of(const Triple& triple) {
  std::array<int, 6> cost{};
  auto& [too_large, too_plain, equal_answers, not_tricky, equal_tests, cells] = cost;
  for (std::size_t i = 0; i < triple.size(); ++i) {
    const Option& option = *triple[i];
    const Option& other = *triple[(i + 1) % triple.size()];
    too_large += option.fit == Fit::kTooLarge ? 1 : 0;
    too_plain += option.fit == Fit::kTooPlain ? 1 : 0;
    not_tricky += option.fit == Fit::kNotTricky ? 1 : 0;
    equal_answers += option.output == other.output ? 1 : 0;
    equal_tests += option.test == other.test ? 1 : 0;
    cells += option.cells;
  }
  return cost;
}

// O(n³), for a dozen or two options.
Triple best_triple(const std::vector<const Option*>& options) {
  Triple best{options.at(0), options.at(1), options.at(2)};
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (std::size_t j = i + 1; j < options.size(); ++j) {
      for (std::size_t k = j + 1; k < options.size(); ++k) {
        const Triple triple{options[i], options[j], options[k]};
        if (cost_of(triple) < cost_of(best)) best = triple;
      }
    }
  }
  return best;
}

}  // namespace

Tasks choose_boards(const Problem& problem) {
  if (problem.info().hand_boards() == 0) return {};
  const std::vector<Option> options = options_of(problem);
  std::vector<std::string> outputs;
  std::vector<const Option*> by_size;
  for (const Option& option : options) {
    outputs.push_back(option.output);
    by_size.insert(std::ranges::upper_bound(by_size, option.cells, {}, &Option::cells), &option);
  }

  Tasks tasks{form_of(problem, std::move(outputs)), {}};
  for (const Option* option : best_triple(by_size)) {
    const auto words = std::ranges::count_if(tokens_of(option->output), is_word);
    tasks.boards.push_back({option->input, static_cast<int>(words)});
  }
  return tasks;
}

}  // namespace seabattle::hand
