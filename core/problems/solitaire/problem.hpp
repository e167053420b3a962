// The site lists the problems before it has downloaded the engine, so info() is in a file of its
// own.
#pragma once

#include "problems/solitaire/explanation.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::solitaire {

class Solitaire final : public TypedProblem<Puzzle, Answer> {
 public:
  // Defined beside the other virtual functions, so that their code is emitted only there.
  [[nodiscard]] std::string edit_output(std::string output, const Edit& edit) const override;
  [[nodiscard]] ProblemInfo info() const override;

 private:
  [[nodiscard]] Puzzle read(Reader& reader) const override;
  [[nodiscard]] std::string write(const Puzzle& puzzle) const override;
  void apply(Puzzle& puzzle, const Edit& edit, Random& random) const override;

  [[nodiscard]] Answer answer(const Puzzle& puzzle) const override;
  [[nodiscard]] Answer answer_with_progress(const Puzzle& puzzle, const Progress& progress,
                                            double max_seconds) const override;
  [[nodiscard]] std::optional<Answer> read_answer(const std::string& output) const override;
  [[nodiscard]] std::optional<Scene> outline(const Puzzle& puzzle) const override;
  [[nodiscard]] std::string print(const Answer& right) const override;
  [[nodiscard]] Judgement check_output(const Puzzle& puzzle, const Answer& right,
                                       OutputReader& output) const override;

  [[nodiscard]] Scene explain(const Puzzle& puzzle, const Answer& right, int part) const override;
  [[nodiscard]] std::optional<Mark> describe(const Puzzle& puzzle, int part,
                                             Cell cell) const override;
  void record_trace(const Puzzle& puzzle, const Answer& right, Trace& trace) const override;

  void add_tests(TestSet& set) const override;
  void add_challenge(TestSet& set) const override;
  [[nodiscard]] Puzzle generate(Scale scale, Random& random) const override;
  void shrink(Puzzle& puzzle, Shrinker& shrinker) const override;
};

extern const Solitaire kProblem;

}  // namespace seabattle::solitaire
