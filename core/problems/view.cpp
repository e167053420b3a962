#include "problems/view.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

#include "engine/engine.hpp"
#include "scene/given.hpp"
#include "scene/time_limit.hpp"

namespace seabattle {
namespace {

// A tap gives a cell the brush after the one that it has, and after the last brush erases it.
Stroke tap_input(const Problem& problem, ParsedInput& input, int part, Cell cell) {
  const std::vector<Brush> brushes = problem.info().brushes;
  // A field is read directly, as drawing a large one costs as much as the rest of the edit.
  const Field* field = input.field(part);
  const auto drawn_look = [&] {
    const std::optional<Scene> outline = input.outline();
    return outline ? given_look(*outline, cell) : given_look(input.explain(part), cell);
  };
  const auto present = field ? std::ranges::find(brushes, field->at_or(cell, kWater), &Brush::cell)
                             : std::ranges::find(brushes, drawn_look(), &Brush::look);
  const auto next = present == brushes.end() ? brushes.begin() : present + 1;
  return next == brushes.end() ? Stroke{} : Stroke{next->cell};
}

// Nothing for a problem with no outline.
std::optional<Size> outline_size(const ParsedInput& input) {
  const std::optional<Scene> outline = input.outline();
  return outline && outline->board ? std::optional(outline->board->size) : std::nullopt;
}

// A tap erases a ship's cell, and paints any other.
Stroke tap_sketch(const Problem& problem, const std::string& sketch, Size size, Cell cell) {
  const auto erased = [&](std::vector<Cell> cells) {
    return problem.edit_output(
        sketch, {.kind = Edit::Kind::kErase, .cells = std::move(cells), .size = size});
  };
  return erased({cell}) == erased({}) ? Stroke{kShip} : Stroke{};
}

bool changes_sketch(const Edit& edit) {
  using enum Edit::Kind;
  return edit.kind == kTap || edit.kind == kPaint || edit.kind == kErase || edit.kind == kClear;
}

void edit_sketch(const Problem& problem, ViewRequest& request, Edit edit, ProblemView& view) {
  std::string sketch = request.output ? request.output->take() : "";
  if (problem.info().resizable) {
    edit.size = outline_size(*problem.parse(BoundedText(request.input).take())).value_or(Size{});
  }
  view.stroke =
      resolve_tap(edit, [&](Cell cell) { return tap_sketch(problem, sketch, edit.size, cell); });
  request.output = view.sketch.emplace(problem.edit_output(std::move(sketch), edit));
}

// A sketch may be empty, or drawn for an input of another size.
void fit_sketch(const Problem& problem, const ParsedInput& input, BoundedText& sketch) {
  const std::optional<Size> size = outline_size(input);
  if (!size && !sketch.empty()) return;
  sketch = problem.edit_output(sketch.take(),
                               {.kind = Edit::Kind::kResize, .size = size.value_or(Size{})});
}

// Returns the edited input. Parsing it refuses an edit that would break the input, which would
// leave no board to undo the edit on.
std::unique_ptr<ParsedInput> edit_input(const Problem& problem, ViewRequest& request, Edit edit,
                                        ProblemView& view) {
  std::unique_ptr<ParsedInput> input = problem.parse(request.input.take());
  edit.part = request.part;
  view.stroke =
      resolve_tap(edit, [&](Cell cell) { return tap_input(problem, *input, edit.part, cell); });
  input->apply(edit);
  const std::string& text = view.input.emplace(input->text());
  input.reset();
  if (edit.kind == Edit::Kind::kAddPart) {
    request.part = std::clamp(request.part, 0, std::numeric_limits<int>::max() - 1) + 1;
  }
  return problem.parse(text);
}

Scene choose_scene(ParsedInput& input, const ViewRequest& request,
                   std::optional<Judgement> judgement) {
  int part = request.part;
  if (judgement && judgement->verdict == Verdict::kWrongAnswer && request.show_mistake &&
      !request.concealed) {
    part = judgement->scene.part;
  }
  if (request.trace) return input.trace(part);
  if (judgement && judgement->scene.part == part) return std::move(judgement->scene);
  // `part` may be out of range, and only the answer's scene says what it is clamped to.
  Scene answer = input.explain(part);
  if (judgement && judgement->scene.part == answer.part) return std::move(judgement->scene);
  return answer;
}

SceneWithMark scene_and_mark(ParsedInput& input, const ViewRequest& request,
                             std::optional<Judgement> judgement) {
  if (request.cell && !request.trace && !judgement) {
    return input.explain_and_inspect(request.part, *request.cell);
  }
  SceneWithMark drawn{choose_scene(input, request, std::move(judgement))};
  if (request.cell) drawn.mark = input.inspect(drawn.scene.part, *request.cell);
  return drawn;
}

void show_solution(ParsedInput& input, ViewRequest& request, ProblemView& view) {
  std::optional<Judgement> judgement;
  if (request.output) {
    judgement = input.check(std::move(*request.output));
    view.judgement = CheckResult{judgement->verdict, judgement->reason};
  }
  auto [scene, mark] = scene_and_mark(input, request, std::move(judgement));
  scene.settings = input.settings();
  if (request.concealed) conceal(scene);
  std::vector<Look> given = given_looks(scene);
  view.solution = ShownSolution{
      {input.output(), input.notes(), std::move(scene)}, std::move(given), std::move(mark)};
}

std::optional<ShownOutline> outline_of(ParsedInput& input) {
  std::optional<Scene> scene = input.outline();
  if (!scene) return std::nullopt;
  scene->settings = input.settings();
  std::vector<Look> given = given_looks(*scene);
  return ShownOutline{input.notes(), std::move(*scene), std::move(given)};
}

}  // namespace

ProblemView view_problem(const Problem& problem, ViewRequest request, const Progress& progress) {
  ProblemView view;
  std::unique_ptr<ParsedInput> input;
  if (request.edit && request.is_sketch && changes_sketch(*request.edit)) {
    edit_sketch(problem, request, std::move(*request.edit), view);
  } else if (request.edit) {
    input = edit_input(problem, request, std::move(*request.edit), view);
  }
  try {
    if (!input) input = problem.parse(request.input.take());
    if (request.allow_outline) view.outline = outline_of(*input);
    if (view.outline) return view;
    if (request.is_sketch && request.output) fit_sketch(problem, *input, *request.output);
    if (request.known_answer && !view.input) input->restore_answer(*request.known_answer);
    input->solve(progress, request.allow_slow ? kNoTimeLimit : kMaxUnaskedSeconds);
    show_solution(*input, request, view);
  } catch (const InputError& error) {
    view.error = error.remark();
    if (request.output) view.judgement = CheckResult{Verdict::kFail, error.remark()};
  }
  return view;
}

Checker time_limited_checker(const Problem& problem, std::optional<std::string> known_answer) {
  return [&problem, known_answer = std::move(known_answer)](std::string text, std::string output) {
    const std::unique_ptr<ParsedInput> input = problem.parse(std::move(text));
    if (known_answer) input->restore_answer(*known_answer);
    input->solve({}, kMaxUnaskedSeconds);
    Judgement judgement = input->check(std::move(output));
    return CheckResult{judgement.verdict, std::move(judgement.reason)};
  };
}

}  // namespace seabattle
