#pragma once

#include <cstdint>
#include <vector>

#include "problems/classic_fleet/solution.hpp"
#include "problems/common/validation.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::classic_fleet {

// 1 for each legal board.
using Verdicts = std::vector<std::uint8_t>;

// A variant derives from this, and overrides what depends on the rules.
class ClassicFleet : public TypedProblem<Fields, Verdicts> {
 public:
  explicit ClassicFleet(Size board = kBoard) : board_(board) {}

  [[nodiscard]] ProblemInfo info() const override;

 private:
  [[nodiscard]] virtual Validation validate_board(const Field& board, std::size_t max_faults) const;
  // The summary of a legal board.
  [[nodiscard]] virtual Message describe_legal(int ships) const;
  // The note on a blank line inside a board.
  [[nodiscard]] virtual Message describe_misplaced_gap() const;
  [[nodiscard]] virtual Field generate_board(Random& random) const;

  [[nodiscard]] Fields read(Reader& reader) const final;
  [[nodiscard]] std::string write(const Fields& boards) const final;
  void apply(Fields& boards, const Edit& edit, Random& random) const final;
  [[nodiscard]] Verdicts answer(const Fields& boards) const final;
  [[nodiscard]] std::string print(const Verdicts& verdicts) const final;
  [[nodiscard]] Judgement check_output(const Fields& boards, const Verdicts& verdicts,
                                       OutputReader& output) const final;
  [[nodiscard]] Scene explain(const Fields& boards, const Verdicts& verdicts, int part) const final;
  [[nodiscard]] std::optional<Mark> describe(const Fields& boards, int part, Cell cell) const final;
  void record_trace(const Fields& boards, const Verdicts& verdicts, Trace& trace) const override;
  void add_tests(TestSet& set) const override;
  [[nodiscard]] Fields generate(Scale scale, Random& random) const final;
  void shrink(Fields& boards, Shrinker& shrinker) const final;

  Size board_;
};

}  // namespace seabattle::classic_fleet
