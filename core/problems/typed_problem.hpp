#pragma once

#include <optional>
#include <string>
#include <utility>

#include "judge/output_reader.hpp"
#include "judge/strict_format.hpp"
#include "problems/problem.hpp"
#include "scene/drawing.hpp"
#include "scene/trace.hpp"
#include "text/reader.hpp"

namespace seabattle {

std::vector<Setting> settings_of(const std::vector<Parameter>& parameters);

// Everything that problems do alike. A problem supplies the private functions, in its own types.
template <class Input, class Answer>
class TypedProblem : public Problem {
 public:
  [[nodiscard]] Solution solve(std::string text, View view) const final {
    auto [input, notes] = parse(std::move(text));
    const Answer right = answer(input);
    Scene scene = view ? explain(input, right, *view) : Scene{};
    scene.settings = settings_of(parameters(input));
    return {print(right), std::move(notes), std::move(scene)};
  }

  [[nodiscard]] Judgement check(std::string text, std::string output) const final {
    try {
      const Input input = parse(std::move(text)).input;
      return check_against(input, answer(input), std::move(output));
    } catch (const InputError& error) {
      return {Verdict::kFail, error.remark(), {}};
    }
  }

  void validate(const std::string& text) const final {
    const auto [input, notes] = parse(text);
    require_canonical(text, write(input));
    // In a text of the right form, only a broken limit earns a note.
    if (!notes.empty()) throw InputError(notes.front());
  }

  [[nodiscard]] std::optional<Mark> inspect(std::string text, int part, Cell cell) const final {
    return describe(parse(std::move(text)).input, part, cell);
  }

  [[nodiscard]] std::optional<Message> statistic(std::string text) const final {
    return compute_statistic(parse(std::move(text)).input);
  }

  [[nodiscard]] std::string edit(std::string text, const Edit& change) const final {
    Input input = parse(std::move(text)).input;
    Random random(change.seed);
    set_parameters(parameters(input), change.numbers);
    apply(input, change, random);
    std::string edited = write(input);
    // An edit that would break the input is refused, as no board could be drawn to undo it on.
    (void)parse(edited);
    return edited;
  }

  [[nodiscard]] Scene trace(std::string text, int part) const final {
    const Input input = parse(std::move(text)).input;
    const Answer right = answer(input);
    Trace steps(explain(input, right, part));
    record_trace(input, right, steps);
    return std::move(steps).finish();
  }

 private:
  struct Parsed {
    Input input;
    std::vector<Remark> notes;
  };

  [[nodiscard]] Parsed parse(std::string text) const {
    Reader reader(std::move(text));
    Input input = read(reader);
    reader.finish();
    return {std::move(input), reader.notes()};
  }

  [[nodiscard]] Judgement check_against(const Input& input, const Answer& right,
                                        std::string output) const {
    try {
      OutputReader reader(std::move(output));
      return check_output(input, right, reader);
    } catch (const InputError& error) {
      return {Verdict::kPresentationError, error.remark(), explain(input, right, 0)};
    }
  }

  [[nodiscard]] std::string generate_text(Scale scale, Random& random) const final {
    return write(generate(scale, random));
  }

  [[nodiscard]] std::string shrink_text(std::string text, Shrinker& shrinker) const final {
    Input input = parse(std::move(text)).input;
    shrink(input, shrinker);
    return write(input);
  }

  // Tells the reader of every contest limit, too.
  [[nodiscard]] virtual Input read(Reader& reader) const = 0;
  // This is what defines the strict format.
  [[nodiscard]] virtual std::string write(const Input& input) const = 0;
  virtual void apply(Input& input, const Edit& edit, Random& random) const = 0;
  // They are turned before a kResize is applied, each to any number from 0 to kMaxNumber.
  [[nodiscard]] virtual std::vector<Parameter> parameters(Input& /*input*/) const { return {}; }

  [[nodiscard]] virtual Answer answer(const Input& input) const = 0;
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
  virtual void record_trace(const Input& input, const Answer& right, Trace& trace) const = 0;

  // An illegal input is thrown away, and another asked for.
  [[nodiscard]] virtual Input generate(Scale scale, Random& random) const = 0;
  // Offers every change that makes the input strictly simpler; see judge/shrinker.hpp.
  virtual void shrink(Input& input, Shrinker& shrinker) const = 0;
};

// The judgements that most problems need.
Judgement accept(Scene scene);
Judgement reject(Message reason, Scene scene);
// For a problem with one right output.
Judgement compare(std::string_view expected, std::string_view found, Scene scene);
// For an output that must be the scene's answer: `count` whole numbers.
Judgement compare_numbers(OutputReader& output, Scene scene, int count = 1);

}  // namespace seabattle
