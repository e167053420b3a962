// classic-fleet with any fleet, rule of touching and size of the board.
#include "variants/family.hpp"

#include <algorithm>
#include <utility>

#include "formats/position_text.hpp"
#include "problems/classic_fleet/problem.hpp"
#include "variants/classic_fleet/cutting.hpp"
#include "variants/classic_fleet/tests.hpp"
#include "variants/shapes.hpp"
#include "variants/strings.hpp"
#include "variants/validation_messages.hpp"

namespace seabattle::variants::classic_fleet {
namespace {

namespace stock = seabattle::classic_fleet;

constexpr MessageTemplate kGapInBoard{
    "classic-fleet.misplaced-gap.rows",
    "A blank line parts a board here. It was passed over, as the number of rows in a board is "
    "always {rows}."};

class Variant final : public stock::ClassicFleet {
 public:
  explicit Variant(const Rules& rules)
      : ClassicFleet(rules.size), maker_(rules), sample_(make_sample(maker_)) {}

  [[nodiscard]] ProblemInfo info() const override {
    ProblemInfo info = ClassicFleet::info();
    info.samples = {sample_};
    info.opening = sample_;
    return info;
  }

 private:
  [[nodiscard]] Validation validate_board(const Field& board,
                                          std::size_t max_faults) const override {
    return classic_fleet::validate_board(board, maker_.rules(), max_faults);
  }

  [[nodiscard]] Message describe_legal(int ships) const override {
    return describe_legal_field(ships, maker_.rules().touching);
  }

  [[nodiscard]] Message describe_misplaced_gap() const override {
    return kGapInBoard(maker_.rules().size.rows);
  }

  [[nodiscard]] Field generate_board(Random& random) const override { return maker_.any(random); }

  void record_trace(const Fields& boards, const stock::Verdicts& /*verdicts*/,
                    Trace& trace) const override {
    const Rules& rules = maker_.rules();
    const Field& board = boards[trace.part()];
    if (rules.touching == Touching::kAny) {
      trace_cutting(board, rules.fleet, trace);
    } else {
      trace_groups(
          board, {rules.fleet, rules.touching}, [](std::size_t) { return kTraceAllowed(); }, trace);
    }
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(maker_, set); }

  BoardMaker maker_;
  std::string sample_;
};

// A program's paragraphs are parted by blank lines, and none of its functions has one inside.
void drop_paragraph(std::string& source, std::string_view code) {
  const std::size_t at = source.find(code);
  if (at == std::string::npos) return;
  const std::size_t first = source.rfind("\n\n", at) + 2;
  source.erase(first, source.find_first_not_of('\n', source.find("\n\n", at)) - first);
}

class ClassicFleetFamily final : public Family {
 public:
  [[nodiscard]] FamilyInfo info() const override {
    return {.id = "classic-fleet",
            .stock = {russian_fleet(), Touching::kNone, stock::kBoard},
            .kind = FleetKind::kFleet,
            .touchings = {Touching::kNone, Touching::kCorners, Touching::kAny},
            .is_size_fixed = true};
  }

  [[nodiscard]] std::unique_ptr<Problem> make(const Rules& rules) const override {
    constexpr int kMaxBoardSide = 30;
    require_within_bounds(rules, kMaxBoardSide);
    if (rules.touching == Touching::kAny) require_quick_cutting(rules.fleet);
    return std::make_unique<Variant>(rules);
  }

  // 6 to 10 straight ships, of at least three lengths, on a board with room to spare.
  [[nodiscard]] Rules draw(Random& random) const override {
    for (;;) {
      Rules rules;
      for (int length = random.between(4, 5); length > 0; --length) {
        const int ships = random.below(length >= 4 ? 3 : 4);
        if (ships > 0) rules.fleet.push_back({Shape::line(length), ships});
      }
      rules.touching = random.below(2) == 0 ? Touching::kNone : Touching::kCorners;
      rules.size = {random.between(8, 12), random.between(8, 12)};
      const int ships = ship_count(rules.fleet);
      if (rules.fleet.size() >= 3 && ships >= 6 && ships <= 10 &&
          cell_count(rules.fleet) * 4 <= rules.size.area()) {
        return rules;
      }
    }
  }

  // Any legal board shows another fleet or size, and the classic fleet has room for any contact.
  [[nodiscard]] bool stock_solution_passes(const Rules& /*rules*/) const override { return false; }

  [[nodiscard]] Texts texts(const Rules& rules, const Texts& templates) const override {
    const bool are_straight = std::ranges::all_of(rules.fleet, is_straight, &ShipType::shape);
    const auto text = [&](const std::string& name, const std::vector<Argument>& arguments = {}) {
      return fill(templates, "classic-fleet.variant." + name, arguments);
    };
    const std::vector<Argument> numbers{{"rows", rules.size.rows},
                                        {"columns", rules.size.columns},
                                        {"ships", ship_count(rules.fleet)}};
    const std::string touching(write_touching(rules.touching));
    std::vector<std::string> paragraphs{
        text("board", numbers), ships_line(rules.fleet, /*with_counts=*/true),
        text(are_straight ? "straight" : "shaped") + ' ' +
            touching_sentence(templates, rules.touching),
        text(rules.touching == Touching::kAny ? "task-any" : "task")};
    return {{"question", text("question-" + touching)},
            {"statement", join(paragraphs, "\n")},
            {"input", text("input", numbers)}};
  }

  [[nodiscard]] std::vector<Constant> constants(const Rules& rules, Syntax syntax) const override {
    std::vector<std::string> shapes;
    std::vector<std::string> counts;
    for (const auto& [shape, ships] : rules.fleet) {
      shapes.push_back(drawing_literal(shape, syntax));
      counts.push_back(std::to_string(ships));
    }
    const bool is_python = syntax == Syntax::kPython;
    return {{"kRows", std::to_string(rules.size.rows)},
            {"kColumns", std::to_string(rules.size.columns)},
            {"ROWS", std::to_string(rules.size.rows)},
            {"COLUMNS", std::to_string(rules.size.columns)},
            {is_python ? "SHAPES" : "kShapes", list_literal(shapes, syntax)},
            {is_python ? "COUNTS" : "kCounts", list_literal(counts, syntax)},
            {is_python ? "CORNERS_MAY_TOUCH" : "kCornersMayTouch",
             bool_literal(rules.touching != Touching::kNone, syntax)}};
  }

  // The models hold two methods. Each variant keeps the one that it needs.
  [[nodiscard]] std::string edit_program(const Rules& rules, Syntax /*syntax*/,
                                         std::string source) const override {
    if (rules.touching != Touching::kAny) {
      for (const char* code : {" can_cut(", " can_be_fleet("}) drop_paragraph(source, code);
      return source;
    }
    for (const char* code : {"CORNERS_MAY_TOUCH =", "kCornersMayTouch =", " take_group(",
                             " touches(", " has_fleet("}) {
      drop_paragraph(source, code);
    }
    return replace_all(source, "has_fleet(", "can_be_fleet(");
  }
};

}  // namespace

const Family& family() {
  static const ClassicFleetFamily instance;
  return instance;
}

}  // namespace seabattle::variants::classic_fleet
