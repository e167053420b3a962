#pragma once

#include <optional>
#include <vector>

#include "problems/common/validation.hpp"
#include "problems/l_ships/solution.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::l_ships {

// Nothing for an illegal field.
using Answers = std::vector<std::optional<SizeCounts>>;

// A variant derives from this, and overrides what depends on the rules.
class LShips : public TypedProblem<Fields, Answers> {
 public:
  LShips(FleetRules rules, Size largest) : rules_(std::move(rules)), largest_(largest) {}

  [[nodiscard]] ProblemInfo info() const override;

 private:
  // The summary of a legal field.
  [[nodiscard]] virtual Message describe_legal(int ships) const;
  // The trace's step for a ship of an allowed shape.
  [[nodiscard]] virtual Message describe_ship(std::size_t cells) const;
  [[nodiscard]] virtual Field generate_field(Size size, Random& random) const;

  [[nodiscard]] Fields read(Reader& reader) const final;
  [[nodiscard]] std::string write(const Fields& fields) const final;
  void apply(Fields& fields, const Edit& edit, Random& random) const final;
  [[nodiscard]] Answers answer(const Fields& fields) const final;
  [[nodiscard]] std::string print(const Answers& answers) const final;
  [[nodiscard]] Judgement check_output(const Fields& fields, const Answers& answers,
                                       OutputReader& output) const final;
  [[nodiscard]] Scene explain(const Fields& fields, const Answers& answers, int part) const final;
  [[nodiscard]] SceneWithMark explain_and_describe(const Fields& fields, const Answers& answers,
                                                   int part, Cell cell) const final;
  [[nodiscard]] std::optional<Mark> describe(const Fields& fields, int part, Cell cell) const final;
  void record_trace(const Fields& fields, const Answers& answers, Trace& trace) const final;
  void add_tests(TestSet& set) const override;
  [[nodiscard]] Fields generate(Scale scale, Random& random) const override;
  void shrink(Fields& fields, Shrinker& shrinker) const final;

  FleetRules rules_;
  Size largest_;
};

}  // namespace seabattle::l_ships
