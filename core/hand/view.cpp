#include "hand/view.hpp"

#include <algorithm>
#include <utility>

#include "hand/feedback.hpp"
#include "scene/drawing.hpp"
#include "scene/given.hpp"

namespace seabattle::hand {
namespace {

bool is_drawn(AnswerKind kind) {
  return kind == AnswerKind::kCell || kind == AnswerKind::kCells || kind == AnswerKind::kField;
}

// Cuts off the cells past the end of a row, which only the live board needs.
void crop_row(Board& board) {
  if (!board.is_strip) return;
  board.size.columns -= static_cast<int>(cells_with(board, Look::kLand).size());
  board.looks.resize(board.size.area());
  board.links.resize(board.size.area());
}

Look look_of_tapped(AnswerKind kind) {
  switch (kind) {
    case AnswerKind::kCount: return Look::kPlace;
    case AnswerKind::kCell:
    case AnswerKind::kCells: return Look::kTarget;
    case AnswerKind::kField: return Look::kShip;
    default: return Look::kNewShip;
  }
}

// Tapped water takes the answer's look, and any other cell is outlined. So is water where the
// ships are only to be judged, as one more would change the question.
void draw_tapped(Scene& scene, Board& board, AnswerKind kind, const std::vector<Cell>& cells) {
  Field tapped(board.size, kWater);
  for (const Cell cell : cells) {
    const bool is_water = board.looks[board.size.index_of(cell)] == Look::kWater;
    if (is_water && kind != AnswerKind::kWords)
      tapped[cell] = kShip;
    else
      scene.marks.push_back({Mark::Kind::kFocus, {cell}, kTappedCell()});
  }
  draw_cells(board, tapped, kShip, look_of_tapped(kind));
  const Board hulls = draw_field(tapped);
  for (int i = 0; i < board.size.area(); ++i) board.links[i] |= hulls.links[i];
}

void show_explanation(View& view, Result result, Scene scene, Tokens answer) {
  view.result = result;
  view.answer = std::move(answer);
  view.messages = std::exchange(scene.summary, {});
  // A fault is the reason for the answer, and a mark with no cells is the board's legend.
  if (!scene.marks.empty()) {
    const Mark& first = scene.marks.front();
    if (is_fault(first) || first.cells.empty()) view.messages.push_back(first.message);
  }
  view.scene = std::move(scene);
}

Tokens tokens_entered(const Entry& entry, const std::string& tapped) {
  Tokens tokens = entry.words;
  for (std::string& token : tokens_of(entry.text.value_or(tapped))) {
    tokens.push_back(std::move(token));
  }
  return tokens;
}

}  // namespace

View view_board(const Problem& problem, const std::string& input, AnswerKind kind, Entry entry,
                Action action) {
  const std::unique_ptr<ParsedInput> parsed = problem.parse(input);
  View view{parsed->explain(0)};
  conceal(view.scene);
  if (std::optional<Board>& board = view.scene.board) {
    std::erase_if(entry.cells, [&](Cell cell) { return !board->size.contains(cell); });
    draw_tapped(view.scene, *board, kind, entry.cells);
    view.tapped = write_tapped(problem, kind, entry.cells, board->size);
  }

  const Tokens right = tokens_of(parsed->output());
  const Tokens shown = is_drawn(kind) ? Tokens{} : right;
  if (action == Action::kReveal)
    show_explanation(view, Result::kRevealed, parsed->explain(0), shown);
  if (action == Action::kCheck) {
    const Tokens found = tokens_entered(entry, view.tapped);
    Judgement judgement = parsed->check(join_tokens(found));
    const Attempt attempt{kind, entry.cells, found, right, *parsed, judgement};
    if (std::optional<Message> flaw = find_malformed(attempt)) {
      view.result = Result::kMalformed;
      view.messages.push_back(std::move(*flaw));
    } else if (judgement.verdict == Verdict::kOk) {
      show_explanation(view, Result::kRight, std::move(judgement.scene), shown);
    } else {
      view.result = Result::kWrong;
      view.messages = nudge(attempt, view.scene);
    }
  }

  if (view.scene.board) crop_row(*view.scene.board);
  view.scene.parts.clear();
  view.scene.settings = parsed->settings();
  std::erase_if(view.scene.settings, [](const Setting& setting) { return setting.value == 0; });
  return view;
}

}  // namespace seabattle::hand
