#include "variants/family.hpp"

#include <algorithm>
#include <utility>

#include "formats/position_text.hpp"
#include "problems/last_boat/tests.hpp"
#include "variants/last_boat/problem.hpp"
#include "variants/last_boat/tests.hpp"
#include "variants/shapes.hpp"
#include "variants/strings.hpp"

namespace seabattle::variants::last_boat {
namespace {

constexpr MessageTemplate kShipDoesNotFit{
    "impossible.last-boat",
    "The ship takes {height}×{width} cells, so it fits in no field of up to {rows}×{columns}."};
constexpr MessageTemplate kLongSide{"too-large.last-boat-side",
                                    "A side of the field may have at most {limit} cells."};
constexpr MessageTemplate kMuchWork{
    "too-large.last-boat-work",
    "A simple solution in Python would be too slow. With this ship, the largest field may have at "
    "most {limit} cells."};

constexpr int kLongestSide = 300;
// The cells that the model looks at on an empty field.
constexpr int kMaxLookups = 2'000'000;

// The shapes of 5 to 7 cells that lie in at least four ways, so that none is much easier to turn.
std::vector<Shape> ships_to_draw() {
  std::vector<Shape> ships = all_shapes(7);
  std::erase_if(ships,
                [](const Shape& ship) { return ship.size() < 5 || ship.outlines().size() < 4; });
  return ships;
}

class LastBoatFamily final : public Family {
 public:
  [[nodiscard]] FamilyInfo info() const override {
    constexpr int kSide = seabattle::last_boat::kMaxSide;
    return {.id = "last-boat",
            .stock = {{{Shape::line(1), 1}}, Touching::kCorners, {kSide, kSide}},
            .kind = FleetKind::kShip,
            .touchings = {Touching::kNone, Touching::kCorners, Touching::kAny}};
  }

  [[nodiscard]] std::unique_ptr<Problem> make(const Rules& rules) const override {
    const Shape& ship = ship_of(rules);
    const auto [rows, columns] = rules.size;
    if (std::max(rows, columns) > kLongestSide) throw InputError(kLongSide(kLongestSide));
    if (!fits(ship, rules.size)) {
      const Size box = draw_shape(ship).size();
      throw InputError(kShipDoesNotFit(box.rows, box.columns, rows, columns));
    }
    const int max_area = kMaxLookups / (static_cast<int>(ship.outlines().size()) * ship.size());
    if (rules.size.area() > max_area) throw InputError(kMuchWork(max_area));
    return make_problem(rules);
  }

  [[nodiscard]] Rules draw(Random& random) const override {
    static const std::vector<Shape> ships = ships_to_draw();
    const FamilyInfo family = info();
    return {{{random.pick(ships), 1}}, random.pick(family.touchings), family.stock.size};
  }

  [[nodiscard]] bool stock_solution_passes(const Rules& rules) const override {
    if (ship_of(rules).size() > 1) return false;
    // In one row no cells meet at a corner, and in one cell none meet at all.
    const bool is_strip = std::min(rules.size.rows, rules.size.columns) == 1;
    if (rules.touching == Touching::kNone) return is_strip;
    return rules.touching == Touching::kCorners || rules.size.area() == 1;
  }

  [[nodiscard]] Texts texts(const Rules& rules, const Texts& templates) const override {
    const std::string touching(write_touching(rules.touching));
    const std::vector<Argument> arguments{{"cells", ship_of(rules).size()},
                                          {"rows", rules.size.rows},
                                          {"columns", rules.size.columns}};
    const auto text = [&](const std::string& key) {
      return fill(templates, "last-boat.variant." + key, arguments);
    };
    const bool turns = ship_of(rules).outlines().size() > 1;
    const std::vector<std::string> paragraphs{
        text("statement"), ships_line(rules.fleet, /*with_counts=*/false),
        (turns ? text("turns") + ' ' : "") + text("inside") + ' ' + text("touching-" + touching),
        text("task")};
    return {{"question", text("question-" + touching)},
            {"statement", join(paragraphs, "\n")},
            {"input", text("input")},
            {"output", text("output")}};
  }

  [[nodiscard]] std::vector<Constant> constants(const Rules& rules, Syntax syntax) const override {
    const bool is_python = syntax == Syntax::kPython;
    const Cell farthest = reach_of(rules.touching).back();
    const int reach = farthest.row * farthest.row + farthest.column * farthest.column;
    return {{is_python ? "SHIP" : "kShip", drawing_literal(ship_of(rules), syntax)},
            {is_python ? "REACH" : "kReach", std::to_string(reach)},
            {"MAX_ROWS", std::to_string(rules.size.rows)},
            {"MAX_COLUMNS", std::to_string(rules.size.columns)}};
  }
};

}  // namespace

const Family& family() {
  static const LastBoatFamily instance;
  return instance;
}

}  // namespace seabattle::variants::last_boat
