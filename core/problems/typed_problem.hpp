#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "judge/output_reader.hpp"
#include "problems/problem.hpp"
#include "scene/drawing.hpp"
#include "scene/trace.hpp"
#include "text/reader.hpp"

namespace seabattle {

std::vector<Setting> settings_of(const std::vector<Parameter>& parameters);

// The code that all problems share. A problem supplies the private functions, in its own types.
template <class Input, class Answer>
class TypedProblem : public Problem {
 public:
  [[nodiscard]] std::unique_ptr<ParsedInput> parse(std::string text) const final {
    Reader reader(std::move(text));
    Input input = read_all(reader);
    return std::make_unique<Parsed>(*this, std::move(input), reader.notes());
  }

 private:
  class Parsed;

  [[nodiscard]] Input read_all(Reader& reader) const {
    Input input = read(reader);
    reader.finish();
    return input;
  }

  [[nodiscard]] std::string generate_text(Scale scale, Random& random) const final {
    return write(generate(scale, random));
  }

  [[nodiscard]] std::string shrink_text(std::string text, Shrinker& shrinker) const final {
    Reader reader(std::move(text));
    Input input = read_all(reader);
    shrink(input, shrinker);
    return write(input);
  }

  // Also reports every contest limit to the reader.
  [[nodiscard]] virtual Input read(Reader& reader) const = 0;
  // Defines the strict format.
  [[nodiscard]] virtual std::string write(const Input& input) const = 0;
  virtual void apply(Input& input, const Edit& edit, Random& random) const = 0;
  // They are set before a kResize is applied, each to any number from 0 to kMaxNumber.
  [[nodiscard]] virtual std::vector<Parameter> parameters(Input& /*input*/) const { return {}; }

  [[nodiscard]] virtual Answer answer(const Input& input) const = 0;
  // A problem that may take seconds overrides these three. The page shows the outline meanwhile.
  [[nodiscard]] virtual Answer answer_with_progress(const Input& input,
                                                    const Progress& /*progress*/,
                                                    double /*max_seconds*/) const {
    return answer(input);
  }
  // The inverse of print().
  [[nodiscard]] virtual std::optional<Answer> read_answer(const std::string& /*output*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual std::optional<Scene> outline(const Input& /*input*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual std::string print(const Answer& right) const = 0;
  // Must read the output to its end before it says OK.
  [[nodiscard]] virtual Judgement check_output(const Input& input, const Answer& right,
                                               OutputReader& output) const = 0;

  [[nodiscard]] virtual Scene explain(const Input& input, const Answer& right, int part) const = 0;
  [[nodiscard]] virtual std::optional<Message> compute_statistic(const Input& /*input*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual std::optional<Mark> describe(const Input& /*input*/, int /*part*/,
                                                     Cell /*cell*/) const {
    return std::nullopt;
  }
  // Override it only if explain() and describe() repeat slow work.
  [[nodiscard]] virtual SceneWithMark explain_and_describe(const Input& input, const Answer& right,
                                                           int part, Cell cell) const {
    return {explain(input, right, part), describe(input, part, cell)};
  }
  virtual void record_trace(const Input& input, const Answer& right, Trace& trace) const = 0;

  // May return an illegal input, which is discarded.
  [[nodiscard]] virtual Input generate(Scale scale, Random& random) const = 0;
  // Offers every change that makes the input strictly simpler; see judge/shrinker.hpp.
  virtual void shrink(Input& input, Shrinker& shrinker) const = 0;
};

template <class Input, class Answer>
class TypedProblem<Input, Answer>::Parsed final : public ParsedInput {
 public:
  Parsed(const TypedProblem& problem, Input input, std::vector<Remark> notes)
      : problem_(problem), input_(std::move(input)), notes_(std::move(notes)) {}

  [[nodiscard]] std::vector<Remark> notes() const override { return notes_; }
  [[nodiscard]] std::string text() const override { return problem_.write(input_); }

  [[nodiscard]] std::vector<Setting> settings() override {
    return settings_of(problem_.parameters(input_));
  }

  [[nodiscard]] const Field* field([[maybe_unused]] int part) const override {
    if constexpr (std::is_same_v<Input, Field>) {
      return &input_;
    } else if constexpr (std::is_same_v<Input, std::vector<Field>>) {
      return &input_[std::clamp(part, 0, static_cast<int>(input_.size()) - 1)];
    } else if constexpr (requires { input_.field; }) {
      return &input_.field;
    } else {
      return nullptr;
    }
  }

  [[nodiscard]] std::optional<Mark> inspect(int part, Cell cell) const override {
    return problem_.describe(input_, part, cell);
  }

  [[nodiscard]] std::optional<Message> statistic() const override {
    return problem_.compute_statistic(input_);
  }

  [[nodiscard]] std::optional<Scene> outline() const override { return problem_.outline(input_); }

  void restore_answer(const std::string& output) override {
    if (auto restored = problem_.read_answer(output)) answer_.emplace(std::move(*restored));
  }

  void solve(const Progress& progress, double max_seconds) override {
    if (!answer_) answer_.emplace(problem_.answer_with_progress(input_, progress, max_seconds));
  }

  [[nodiscard]] std::string output() override { return problem_.print(answer()); }
  [[nodiscard]] Scene explain(int part) override {
    return problem_.explain(input_, answer(), part);
  }

  [[nodiscard]] SceneWithMark explain_and_inspect(int part, Cell cell) override {
    return problem_.explain_and_describe(input_, answer(), part, cell);
  }

  [[nodiscard]] Scene trace(int part) override {
    Trace steps(explain(part));
    problem_.record_trace(input_, answer(), steps);
    return std::move(steps).finish();
  }

  [[nodiscard]] Judgement check(BoundedText output) override {
    // Outside the try block: an input that cannot be solved is not the output's fault.
    const Answer& right = answer();
    try {
      OutputReader reader(output.take());
      return problem_.check_output(input_, right, reader);
    } catch (const InputError& error) {
      return {Verdict::kPresentationError, error.remark(), explain(0)};
    }
  }

  void apply(const Edit& edit) override {
    answer_.reset();
    Random random(edit.seed);
    set_parameters(problem_.parameters(input_), edit.numbers);
    problem_.apply(input_, edit, random);
  }

 private:
  const Answer& answer() {
    if (!answer_) return answer_.emplace(problem_.answer(input_));
    return *answer_;
  }

  const TypedProblem& problem_;
  Input input_;
  std::vector<Remark> notes_;
  std::optional<Answer> answer_;
};

// The judgements that most problems need.
Judgement accept(Scene scene);
Judgement reject(Message reason, Scene scene);
// For a problem with one right output.
Judgement compare(std::string_view expected, std::string_view found, Scene scene);
// For an output that must be the scene's answer: `count` whole numbers.
Judgement compare_numbers(OutputReader& output, Scene scene, int count = 1);

}  // namespace seabattle
