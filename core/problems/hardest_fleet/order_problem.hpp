#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "problems/hardest_fleet/solution.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::hardest_fleet {

// What the problem shares with its variants: reading, editing, checking, drawing and shrinking.
class OrderProblem : public TypedProblem<Order, Field> {
 public:
  OrderProblem(Size board, FleetRules rules) : board_(board), rules_(std::move(rules)) {}

  [[nodiscard]] std::string edit_output(std::string output, const Edit& edit) const final;

 protected:
  [[nodiscard]] Size board() const { return board_; }
  // The marks that say why the best fleet lasts `best` rounds. A kFocus one is on the cell to
  // cover.
  [[nodiscard]] virtual std::vector<Mark> mark_best(const Order& order, int best) const;
  [[nodiscard]] std::optional<Mark> describe(const Order& order, int part,
                                             Cell cell) const override;

 private:
  [[nodiscard]] Order read(Reader& reader) const final;
  [[nodiscard]] std::string write(const Order& order) const final;
  void apply(Order& order, const Edit& edit, Random& random) const final;
  [[nodiscard]] std::string print(const Field& field) const final;
  [[nodiscard]] Judgement check_output(const Order& order, const Field& right,
                                       OutputReader& output) const final;
  [[nodiscard]] Scene explain(const Order& order, const Field& field, int part) const final;
  [[nodiscard]] Order generate(Scale scale, Random& random) const final;
  void shrink(Order& order, Shrinker& shrinker) const final;

  [[nodiscard]] Validation validate_placement(const Field& field) const;
  // Draws a fleet, legal or not, with the order of shots.
  [[nodiscard]] Scene draw_fleet_with_shots(const Order& order, const Field& field,
                                            const Validation& fleet, int best) const;

  Size board_;
  FleetRules rules_;
};

}  // namespace seabattle::hardest_fleet
