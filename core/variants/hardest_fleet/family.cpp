#include "variants/family.hpp"

#include "problems/hardest_fleet/solution.hpp"
#include "variants/hardest_fleet/problem.hpp"

namespace seabattle::variants::hardest_fleet {
namespace {

// As in the stock problem, the ships are straight, one has a single cell, and the board is roomy.
// So the stock construction works, with other numbers.
Rules draw_roomy_rules(Random& random) {
  // The share of the board that the ships take with their gaps. The stock fleet takes 50%.
  constexpr int kMinPercent = 40;
  constexpr int kMaxPercent = 55;
  for (;;) {
    Rules rules;
    rules.size.rows = random.between(8, 12);
    rules.size.columns = random.between(8, 12);
    // A ship takes a row and a column more than it has, and so does the board.
    int taken = 0;
    for (int length = random.between(4, 5); length >= 1; --length) {
      const int ships = random.between(1, length > 3 ? 2 : 4);
      rules.fleet.push_back({Shape::line(length), ships});
      taken += ships * 2 * (length + 1);
    }
    const int percent = 100 * taken / ((rules.size.rows + 1) * (rules.size.columns + 1));
    if (percent >= kMinPercent && percent <= kMaxPercent) return rules;
  }
}

class HardestFleetFamily final : public Family {
 public:
  [[nodiscard]] FamilyInfo info() const override {
    return {.id = "hardest-fleet",
            .stock = {russian_fleet(), Touching::kNone, seabattle::hardest_fleet::kBoard},
            .kind = FleetKind::kFleet,
            .touchings = {Touching::kNone, Touching::kCorners},
            .is_size_fixed = true};
  }

  [[nodiscard]] std::unique_ptr<Problem> make(const Rules& rules) const override {
    return make_problem(rules);
  }

  [[nodiscard]] Rules draw(Random& random) const override { return draw_roomy_rules(random); }

  // Ships that may touch at a corner need not.
  [[nodiscard]] bool stock_solution_passes(const Rules& rules) const override {
    const Rules stock = info().stock;
    return rules.fleet == stock.fleet && rules.size == stock.size;
  }

  [[nodiscard]] Texts texts(const Rules& rules, const Texts& templates) const override {
    const std::vector<Argument> arguments{
        {"rows", rules.size.rows},
        {"columns", rules.size.columns},
        {"cells", rules.size.area()},
        {"ships", ships_line(rules.fleet, /*with_counts=*/true)},
        {"touching", touching_sentence(templates, rules.touching)}};
    Texts texts;
    for (const std::string key : {"statement", "input", "output"}) {
      texts[key] = fill(templates, "hardest-fleet.variant." + key, arguments);
    }
    return texts;
  }

  [[nodiscard]] std::vector<Constant> constants(const Rules& rules, Syntax syntax) const override {
    const bool is_python = syntax == Syntax::kPython;
    std::vector<std::string> ships;
    for (const ShipType& type : rules.fleet) {
      const std::string pair =
          '"' + write_drawing(type.shape) + "\", " + std::to_string(type.ships);
      ships.push_back(is_python ? '(' + pair + ')' : '{' + pair + '}');
    }
    const std::string rows = std::to_string(rules.size.rows);
    const std::string columns = std::to_string(rules.size.columns);
    // The C starter has the Python names, as macros.
    return {{"ROWS", rows},
            {"kRows", rows},
            {"COLUMNS", columns},
            {"kColumns", columns},
            {is_python ? "SHIPS" : "kShips", list_literal(ships, syntax)},
            {is_python ? "CORNERS_MAY_TOUCH" : "kCornersMayTouch",
             bool_literal(rules.touching == Touching::kCorners, syntax)}};
  }
};

}  // namespace

const Family& family() {
  static const HardestFleetFamily instance;
  return instance;
}

}  // namespace seabattle::variants::hardest_fleet
