#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "judge/verdict.hpp"
#include "scene/edit.hpp"
#include "scene/scene.hpp"
#include "text/bounded_text.hpp"
#include "text/error.hpp"

namespace seabattle {

struct Judgement {
  Verdict verdict = Verdict::kFail;
  Remark reason;
  Scene scene;
};

// A scene, and why one of its cells is drawn as it is.
struct SceneWithMark {
  Scene scene;
  std::optional<Mark> mark = std::nullopt;
};

// A problem's input, read once and solved at most once however much is asked of it.
// `part` is the field to use, in an input of several; it is clamped.
class ParsedInput {
 public:
  ParsedInput() = default;
  ParsedInput(const ParsedInput&) = delete;
  ParsedInput& operator=(const ParsedInput&) = delete;
  ParsedInput(ParsedInput&&) = delete;
  ParsedInput& operator=(ParsedInput&&) = delete;
  virtual ~ParsedInput() = default;

  // What the reader had to assume, and the contest's limits that the input breaks.
  [[nodiscard]] virtual std::vector<Remark> notes() const = 0;
  // The input in the contest's format.
  [[nodiscard]] virtual std::string text() const = 0;
  [[nodiscard]] virtual std::vector<Setting> settings() = 0;
  // The input's field of cells, which holds the brushes' characters. Null if it has none.
  [[nodiscard]] virtual const Field* field(int part) const = 0;
  // Why a cell is drawn as it is. Nothing for a cell off the board.
  [[nodiscard]] virtual std::optional<Mark> inspect(int part, Cell cell) const = 0;
  // A fact that is too slow to find with every answer. Most problems have none.
  [[nodiscard]] virtual std::optional<Message> statistic() const = 0;
  // The input drawn with no answer. Only a problem that may take long to solve has one.
  [[nodiscard]] virtual std::optional<Scene> outline() const = 0;

  // Takes an earlier output() of this input, so that a slow problem need not be solved again.
  virtual void restore_answer(const std::string& output) = 0;

  // These solve the input. The first throws `too-slow` if it foresees more than `max_seconds`.
  virtual void solve(const Progress& progress, double max_seconds) = 0;
  [[nodiscard]] virtual std::string output() = 0;
  [[nodiscard]] virtual Scene explain(int part) = 0;
  // The same as explain() and inspect(), but may share their work.
  [[nodiscard]] virtual SceneWithMark explain_and_inspect(int part, Cell cell) = 0;
  // The editorial's algorithm, as the scene's steps.
  [[nodiscard]] virtual Scene trace(int part) = 0;
  [[nodiscard]] virtual Judgement check(BoundedText output) = 0;

  // The result may be illegal, so nothing but text() may be asked afterwards.
  virtual void apply(const Edit& edit) = 0;
};

}  // namespace seabattle
