#include <array>

#include "problems/two_circles/solution.hpp"
#include "problems/two_circles/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::two_circles {
namespace {

constexpr MessageTemplate kApart{"two-circles.apart", "The circles are too far apart to meet."};
constexpr MessageTemplate kNested{"two-circles.nested",
                                  "One circle lies strictly inside the other."};
constexpr MessageTemplate kSame{"two-circles.same",
                                "The circles are the same, so they share every point."};
constexpr MessageTemplate kTouch{"two-circles.touch", "The circles touch at one point."};
constexpr MessageTemplate kCross{"two-circles.cross", "The circles cross at two points."};
constexpr MessageTemplate kTraceDistance{
    "two-circles.walk.distance",
    "Square the distance between the centres: d² = (x₁ − x₂)² + (y₁ − y₂)² = {square}."};
constexpr MessageTemplate kTraceFarthest{
    "two-circles.walk.farthest",
    "For the circles to meet, d² must be at most (r₁ + r₂)² = {square}."};
constexpr MessageTemplate kTraceNearest{"two-circles.walk.nearest",
                                        "It must also be at least (r₁ − r₂)² = {square}."};

constexpr Range kCoordinates{-kMaxCoordinate, kMaxCoordinate};
constexpr Range kRadii{1, kMaxRadius};

std::string digits(Int128 value) {
  std::string text;
  for (; text.empty() || value > 0; value /= 10) {
    text.insert(text.begin(), static_cast<char>('0' + value % 10));
  }
  return text;
}

Message describe_meeting(const Distances& squares) {
  if (squares.actual > squares.farthest) return kApart();
  if (squares.actual < squares.nearest) return kNested();
  if (squares.actual == 0) return kSame();
  const bool touch = squares.actual == squares.nearest || squares.actual == squares.farthest;
  return touch ? kTouch() : kCross();
}

class TwoCircles final : public TypedProblem<Circles, Distances> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "two-circles",
            .title = "Two circles",
            .source = "acmp.ru 26",
            .original_titles = {"Две окружности"},
            .unit = Unit::kWarmUp,
            .difficulty = 1,
            .seconds = 1,
            .megabytes = 16,
            .has_source_limits = true,
            .samples = {"0 0 2\n0 3 2\n", "1 1 1\n4 4 1\n"},
            .opening = "0 0 3\n4 1 2\n"};
  }

 private:
  [[nodiscard]] Circles read(Reader& reader) const override {
    const std::vector<Number> numbers = reader.table(2, 3);
    const auto circle_at = [&](std::size_t first) {
      const Number x = numbers[first];
      const Number y = numbers[first + 1];
      const Number radius = numbers[first + 2];
      reader.require_at_least(radius, "r", 0);
      reader.contest_limit(x, "x", kCoordinates);
      reader.contest_limit(y, "y", kCoordinates);
      reader.contest_limit(radius, "r", kRadii);
      return IntCircle{x.value, y.value, radius.value};
    };
    return {circle_at(0), circle_at(3)};
  }

  [[nodiscard]] std::string write(const Circles& circles) const override {
    std::string text;
    for (const auto [x, y, radius] : circles) text += join_numbers(std::array{x, y, radius}) + '\n';
    return text;
  }

  void apply(Circles& circles, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kRandom) circles = random_circles(Scale::kSmall, random);
  }

  [[nodiscard]] Distances answer(const Circles& circles) const override {
    return measure(circles[0], circles[1]);
  }

  [[nodiscard]] std::string print(const Distances& squares) const override {
    return std::string(yes_or_no(squares.meet())) + '\n';
  }

  [[nodiscard]] Judgement check_output(const Circles& circles, const Distances& squares,
                                       OutputReader& output) const override {
    const bool found = output.yes_or_no();
    output.finish();
    return compare(yes_or_no(squares.meet()), yes_or_no(found), explain(circles, squares, 0));
  }

  [[nodiscard]] Scene explain(const Circles& circles, const Distances& squares,
                              int /*part*/) const override {
    Scene scene;
    scene.answer = yes_or_no(squares.meet());
    scene.summary = {describe_meeting(squares)};
    for (const auto [x, y, radius] : circles) {
      scene.circles.push_back(
          {static_cast<double>(x), static_cast<double>(y), static_cast<double>(radius)});
    }
    const auto sign = [](Int128 left, Int128 right) { return left <= right ? " ≤ " : " > "; };
    scene.working = {"(r₁ − r₂)² ≤ d² ≤ (r₁ + r₂)² ?",
                     digits(squares.nearest) + sign(squares.nearest, squares.actual) +
                         digits(squares.actual) + sign(squares.actual, squares.farthest) +
                         digits(squares.farthest)};
    return scene;
  }

  void record_trace(const Circles& /*circles*/, const Distances& squares,
                    Trace& trace) const override {
    trace.say(kTraceDistance(digits(squares.actual)));
    trace.say(kTraceFarthest(digits(squares.farthest)));
    trace.say(kTraceNearest(digits(squares.nearest)));
    trace.say(describe_meeting(squares));
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] Circles generate(Scale scale, Random& random) const override {
    return random_circles(scale, random);
  }

  void shrink(Circles& circles, Shrinker& shrinker) const override {
    shrink_circles(circles, shrinker);
  }
};

}  // namespace

const Problem& problem() {
  static const TwoCircles instance;
  return instance;
}

}  // namespace seabattle::two_circles
