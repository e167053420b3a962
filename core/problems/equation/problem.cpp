#include <array>

#include "problems/equation/solution.hpp"
#include "problems/equation/tests.hpp"
#include "problems/typed_problem.hpp"

namespace seabattle::equation {
namespace {

constexpr MessageTemplate kWantsTerm{"equation.term",
                                     "One digit or x should be here, not “{text}”."};
constexpr MessageTemplate kWantsSign{"equation.sign",
                                     "A plus or a minus should be here, not “{text}”."};
constexpr MessageTemplate kWantsEquals{"equation.equals",
                                       "An equals sign should be here, not “{text}”."};
constexpr MessageTemplate kTooShort{
    "equation.short", "The equation ends early: it has five characters, as in x+5=7."};
constexpr MessageTemplate kTooLong{"equation.long",
                                   "The equation has five characters, but “{text}” follows them."};
constexpr MessageTemplate kOneUnknown{"equation.unknown",
                                      "Exactly one of the three numbers must be x."};
constexpr MessageTemplate kSolved{"equation.solved",
                                  "Leave x alone on one side, and it comes to {x}."};
constexpr MessageTemplate kTraceFind{"equation.walk.find",
                                     "x is character number {place}, and the sign is “{sign}”."};
constexpr MessageTemplate kTraceFirst{
    "equation.walk.first", "Move the second number across, and change its sign: x = {rest}."};
constexpr MessageTemplate kTraceSecond{"equation.walk.second",
                                       "Leave x alone on one side: x = {rest}."};
constexpr MessageTemplate kTraceResult{"equation.walk.result",
                                       "x already stands alone: x = {rest}."};

constexpr std::size_t kLength = 5;

// What is wrong with `symbol` as the next character of `equation`, if anything.
const MessageTemplate* syntax_error(const std::string& equation, char32_t symbol) {
  switch (equation.size()) {
    case kLength: return &kTooLong;
    case 1: return symbol == '+' || symbol == '-' ? nullptr : &kWantsSign;
    case 3: return symbol == '=' ? nullptr : &kWantsEquals;
    default: return symbol == 'x' || is_digit(symbol) ? nullptr : &kWantsTerm;
  }
}

std::string spaced(char left, char sign, char right) {
  return left + std::string(sign == '+' ? " + " : " − ") + right;
}

// The right-hand side once x is isolated.
std::string rearranged(const std::string& equation) {
  const char a = equation[0];
  const char sign = equation[1];
  const char b = equation[2];
  const char c = equation[4];
  if (a == 'x') return spaced(c, sign == '+' ? '-' : '+', b);
  if (b == 'x') return sign == '+' ? spaced(c, '-', a) : spaced(a, '-', c);
  return spaced(a, sign, b);
}

class Equation final : public TypedProblem<std::string, int> {
 public:
  [[nodiscard]] ProblemInfo info() const override {
    return {.id = "equation",
            .title = "An equation",
            .source = "acmp.ru 163",
            .original_titles = {"Уравнение для 5 класса!"},
            .unit = Unit::kWarmUp,
            .difficulty = 1,
            .seconds = 1,
            .megabytes = 16,
            .has_source_limits = true,
            .samples = {"x+5=7\n", "3-x=9\n"},
            .opening = "3-x=9\n"};
  }

 private:
  [[nodiscard]] std::string read(Reader& reader) const override {
    std::string equation;
    std::size_t end = 0;
    while (equation.size() < kLength) {
      const Token token = reader.next();
      if (!token) reader.fail(kTooShort(), token.offset);
      token.for_each_symbol([&](char32_t symbol, std::size_t offset) {
        if (const MessageTemplate* error = syntax_error(equation, symbol)) {
          reader.fail((*error)(reader.character_at(offset)), offset);
        }
        if (symbol == 'x' && equation.find('x') != std::string::npos) {
          reader.fail(kOneUnknown(), offset);
        }
        equation += static_cast<char>(symbol);
        end = offset;
      });
    }
    if (equation.find('x') == std::string::npos) reader.fail(kOneUnknown(), end);
    return equation;
  }

  [[nodiscard]] std::string write(const std::string& equation) const override {
    return equation + '\n';
  }

  void apply(std::string& equation, const Edit& edit, Random& random) const override {
    if (edit.kind == Edit::Kind::kRandom) equation = random_equation(Scale::kSmall, random);
  }

  [[nodiscard]] int answer(const std::string& equation) const override { return find_x(equation); }

  [[nodiscard]] std::string print(const int& x) const override { return std::to_string(x) + '\n'; }

  [[nodiscard]] Judgement check_output(const std::string& equation, const int& x,
                                       OutputReader& output) const override {
    const std::int64_t found = output.integer();
    output.finish();
    return compare(std::to_string(x), std::to_string(found), explain(equation, x, 0));
  }

  [[nodiscard]] Scene explain(const std::string& equation, const int& x,
                              int /*part*/) const override {
    Scene scene;
    scene.answer = std::to_string(x);
    scene.summary = {kSolved(x)};
    scene.working = {spaced(equation[0], equation[1], equation[2]) + " = " + equation[4],
                     "x = " + rearranged(equation),
                     x < 0 ? "x = −" + std::to_string(-x) : "x = " + scene.answer};
    return scene;
  }

  void record_trace(const std::string& equation, const int& /*x*/, Trace& trace) const override {
    const std::size_t place = equation.find('x');
    trace.say(kTraceFind(place + 1, equation.substr(1, 1)));
    const std::array moves{&kTraceFirst, &kTraceSecond, &kTraceResult};
    trace.say((*moves.at(place / 2))(rearranged(equation)));
    trace.say_answer();
  }

  void add_tests(TestSet& set) const override { add_cases(set); }

  [[nodiscard]] std::string generate(Scale scale, Random& random) const override {
    return random_equation(scale, random);
  }

  void shrink(std::string& equation, Shrinker& shrinker) const override {
    shrink_digits(equation, shrinker);
  }
};

}  // namespace

const Problem& problem() {
  static const Equation instance;
  return instance;
}

}  // namespace seabattle::equation
