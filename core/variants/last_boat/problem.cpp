#include "variants/last_boat/problem.hpp"

#include <utility>

#include "formats/field_text.hpp"
#include "problems/list.hpp"
#include "problems/typed_problem.hpp"
#include "variants/last_boat/explanation.hpp"
#include "variants/last_boat/tests.hpp"

namespace seabattle::variants::last_boat {
namespace {

class LastShip final : public TypedProblem<Field, Placements> {
 public:
  explicit LastShip(Rules rules)
      : rules_(std::move(rules)), samples_(samples(rules_)), opening_(opening(rules_)) {}

  [[nodiscard]] ProblemInfo info() const override {
    ProblemInfo info = find_stock_problem("last-boat").info();
    info.samples = samples_;
    info.opening = opening_;
    if (ship_of(rules_).size() > 1) info.difficulty = 2;
    // A plain solution tries every cell of the ship in up to eight ways, and stores more.
    info.seconds = 3;
    info.megabytes = 256;
    return info;
  }

 private:
  [[nodiscard]] Field read(Reader& reader) const override {
    const SizeLine size_line{.rows = "N",
                             .columns = "M",
                             .contest_max = rules_.size.rows,
                             .contest_max_columns = rules_.size.columns};
    return read_sized_or_bare_field(reader, size_line, kWaterAndShips);
  }

  [[nodiscard]] std::string write(const Field& field) const override { return write_field(field); }

  void apply(Field& field, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kRandom) field = random_ships(rules_, field.size(), random);
    edit_field(field, edit);
  }

  [[nodiscard]] Placements answer(const Field& field) const override {
    return find_placements(field, ship_of(rules_), rules_.touching);
  }

  [[nodiscard]] std::string print(const Placements& placements) const override {
    return std::to_string(placements.count()) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Field& field, const Placements& placements,
                                       OutputReader& output) const override {
    const std::int64_t found = output.integer();
    output.finish();
    const std::int64_t expected = placements.count();
    Scene scene = explain(field, placements, 0);
    if (found != expected) {
      std::optional<Message> mistake = find_mistake(field, ship_of(rules_), placements, found);
      if (mistake) return reject(std::move(*mistake), std::move(scene));
    }
    return compare(std::to_string(expected), std::to_string(found), std::move(scene));
  }

  [[nodiscard]] Scene explain(const Field& field, const Placements& placements,
                              int /*part*/) const override {
    return explain_placements(field, ship_of(rules_), placements);
  }

  [[nodiscard]] std::optional<Mark> describe(const Field& field, int /*part*/,
                                             Cell cell) const override {
    if (!field.size().contains(cell)) return std::nullopt;
    return describe_cell(field, ship_of(rules_), rules_.touching, cell);
  }

  void record_trace(const Field& field, const Placements& placements, Trace& trace) const override {
    trace_placements(field, ship_of(rules_), placements.free, trace);
  }

  void add_tests(TestSet& set) const override { add_cases(rules_, set); }

  [[nodiscard]] Field generate(Scale scale, Random& random) const override {
    return random_field(rules_, scale, random);
  }

  void shrink(Field& field, Shrinker& shrinker) const override { shrink_field(field, shrinker); }

  Rules rules_;
  std::vector<std::string> samples_;
  std::string opening_;
};

}  // namespace

std::unique_ptr<Problem> make_problem(const Rules& rules) {
  return std::make_unique<LastShip>(rules);
}

}  // namespace seabattle::variants::last_boat
