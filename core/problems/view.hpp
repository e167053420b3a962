// All that the page shows of a problem, found in one call after each edit.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problems/problem.hpp"
#include "text/bounded_text.hpp"

namespace seabattle {

struct ViewRequest {
  BoundedText input;
  int part = 0;
  // Applied first, to the field `part`.
  std::optional<Edit> edit = std::nullopt;
  // An output to check.
  std::optional<BoundedText> output = std::nullopt;
  // The output is drawn on the board: an empty text is an empty field, and painting changes it.
  bool is_sketch = false;
  // On a wrong answer, show the field on which it went wrong, unless concealed.
  bool show_mistake = false;
  bool trace = false;
  // Leave only the input in the scene.
  bool concealed = false;
  // The cell to explain.
  std::optional<Cell> cell = std::nullopt;
  // For a problem that may take long, return the outline and do not solve.
  bool allow_outline = false;
  // Without this, a job forecast at more than kMaxUnaskedSeconds gives the error `too-slow`.
  bool allow_slow = false;
  // The output that an earlier view gave for this input. Ignored if the input is edited.
  std::optional<std::string> known_answer = std::nullopt;
};

// Its scene is the trace, else the judgement's if that is of the part shown, else the answer's.
struct ShownSolution : Solution {
  // What the input has on each cell of the scene's board.
  std::vector<Look> given;
  std::optional<Mark> mark;
};

// The input drawn with no answer.
struct ShownOutline {
  std::vector<Remark> notes;
  Scene scene;
  std::vector<Look> given;
};

struct ProblemView {
  // The new text of whichever the edit changed.
  std::optional<std::string> input;
  std::optional<std::string> sketch;
  // After a tap.
  std::optional<Stroke> stroke;
  // Whenever there is an output, and no outline.
  std::optional<CheckResult> judgement;
  // Exactly one of these three.
  std::optional<Remark> error;
  std::optional<ShownOutline> outline;
  std::optional<ShownSolution> solution;
};

// Throws InputError if the edit is refused: the text is broken, or the edit would break it.
ProblemView view_problem(const Problem& problem, ViewRequest request,
                         const Progress& progress = {});

// The problem's checker, with the time limit and the `known_answer` of a view.
Checker time_limited_checker(const Problem& problem, std::optional<std::string> known_answer);

}  // namespace seabattle
