// l-ships with any shapes, with or without contact at corners, and with any largest field.
#include "variants/family.hpp"

#include <algorithm>
#include <utility>

#include "formats/fleet_text.hpp"
#include "formats/position_text.hpp"
#include "problems/l_ships/problem.hpp"
#include "problems/l_ships/tests.hpp"
#include "variants/l_ships/tests.hpp"
#include "variants/shapes.hpp"
#include "variants/strings.hpp"
#include "variants/validation_messages.hpp"

namespace seabattle::variants::l_ships {
namespace {

namespace stock = seabattle::l_ships;

constexpr MessageTemplate kAmbiguousSizes{
    "bad-variant.l-ships.touching",
    "In this problem ships cannot share a side: the same cells could then be cut into ships in "
    "several ways, and the sizes would have no one answer."};

class Variant final : public stock::LShips {
 public:
  explicit Variant(const Rules& rules)
      : LShips({rules.fleet, rules.touching, /*any_number=*/true}, rules.size),
        rules_(rules),
        samples_(make_samples(rules)) {}

  [[nodiscard]] ProblemInfo info() const override {
    ProblemInfo info = LShips::info();
    info.samples = samples_;
    info.opening = samples_.front();
    return info;
  }

 private:
  [[nodiscard]] Message describe_legal(int ships) const override {
    return describe_legal_field(ships, rules_.touching);
  }

  [[nodiscard]] Message describe_ship(std::size_t /*cells*/) const override {
    return kTraceAllowed();
  }

  [[nodiscard]] Field generate_field(Size size, Random& random) const override {
    return random_field(rules_, size, random);
  }

  void add_tests(TestSet& set) const override { add_cases(rules_, set); }

  [[nodiscard]] Fields generate(Scale scale, Random& random) const override {
    return random_fields(rules_, scale, random);
  }

  Rules rules_;
  std::vector<std::string> samples_;
};

class LShipsFamily final : public Family {
 public:
  [[nodiscard]] FamilyInfo info() const override {
    Fleet shapes = stock::rules().fleet;
    merge_sort(shapes, is_larger);
    return {.id = "l-ships",
            .stock = {std::move(shapes), Touching::kNone, {stock::kMaxSide, stock::kMaxSide}},
            .kind = FleetKind::kShapes,
            .touchings = {Touching::kNone, Touching::kCorners}};
  }

  [[nodiscard]] std::unique_ptr<Problem> make(const Rules& rules) const override {
    // A recursive flood fill in Python may nest about 1,000 calls, and must fill a whole field.
    constexpr int kMaxFieldSide = 30;
    if (rules.touching == Touching::kAny) throw InputError(kAmbiguousSizes());
    require_within_bounds(rules, kMaxFieldSide);
    return std::make_unique<Variant>(rules);
  }

  // Four shapes, as in the stock problem: one or two straight ones, an L with equal arms, and the
  // rest bent in any way.
  [[nodiscard]] Rules draw(Random& random) const override {
    constexpr std::size_t kShapes = 4;
    Rules rules = info().stock;
    rules.fleet.clear();
    const auto add_up_to = [&](std::size_t count, std::string names) {
      const Fleet shapes = read_fleet(std::move(names));
      while (rules.fleet.size() < count) {
        const ShipType& type = random.pick(shapes);
        if (!has_shape(rules.fleet, type.shape)) rules.fleet.push_back(type);
      }
    };
    add_up_to(random.between(1, 2), "1 2 3 4");
    add_up_to(rules.fleet.size() + 1, "L3 L5 L7");
    add_up_to(kShapes, "L3 L5 L7 ##/## ###/#.. ###/.#. ##./.## ####/#... ###/#.# ###/.#./.#.");
    rules.touching = random.below(2) == 0 ? Touching::kNone : Touching::kCorners;
    return rules;
  }

  // The stock solution takes a field of any size, and a shape that never fits makes no difference.
  [[nodiscard]] bool stock_solution_passes(const Rules& rules) const override {
    Fleet stock_shapes = info().stock.fleet;
    std::erase_if(stock_shapes,
                  [&](const ShipType& type) { return !fits(type.shape, rules.size); });
    return rules.fleet == stock_shapes &&
           (rules.touching == Touching::kNone || !can_meet_at_corner(rules));
  }

  [[nodiscard]] Texts texts(const Rules& rules, const Texts& templates) const override {
    const auto text = [&](const std::string& name, const std::vector<Argument>& arguments = {}) {
      return fill(templates, "l-ships.variant." + name, arguments);
    };
    const std::vector<std::string> paragraphs{
        text("shapes"), ships_line(rules.fleet, /*with_counts=*/false), text("turns"),
        touching_sentence(templates, rules.touching) + ' ' + text("task")};
    return {{"question", text("question-" + std::string(write_touching(rules.touching)))},
            {"statement", join(paragraphs, "\n")},
            {"input", text("input", {{"rows", rules.size.rows}, {"columns", rules.size.columns}})}};
  }

  [[nodiscard]] std::vector<Constant> constants(const Rules& rules, Syntax syntax) const override {
    std::vector<std::string> shapes;
    for (const ShipType& type : smallest_first(rules.fleet)) {
      shapes.push_back(drawing_literal(type.shape, syntax));
    }
    const bool is_python = syntax == Syntax::kPython;
    return {{"MAX_ROWS", std::to_string(rules.size.rows)},
            {"MAX_COLUMNS", std::to_string(rules.size.columns)},
            {is_python ? "SHAPES" : "kShapes", list_literal(shapes, syntax)},
            {is_python ? "CORNERS_MAY_TOUCH" : "kCornersMayTouch",
             bool_literal(rules.touching == Touching::kCorners, syntax)}};
  }
};

}  // namespace

const Family& family() {
  static const LShipsFamily instance;
  return instance;
}

}  // namespace seabattle::variants::l_ships
