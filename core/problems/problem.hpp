#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/shrink_loop.hpp"
#include "judge/shrinker.hpp"
#include "judge/test_set.hpp"
#include "judge/verdict.hpp"
#include "scene/edit.hpp"
#include "scene/scene.hpp"
#include "text/error.hpp"

namespace seabattle {

// What a tap makes of a cell: the look that it gets, and the character that the input then holds.
struct Brush {
  Look look = Look::kShip;
  char cell = kShip;
};

enum class Rank : std::uint8_t { kMain, kLadder, kWarmUp };

struct ProblemInfo {
  std::string_view id;
  std::string_view title;
  // The judge and number by which students know the problem, and its titles there.
  std::string_view source;
  std::vector<std::string_view> original_titles = {};
  Rank rank = Rank::kLadder;
  int seconds = 2;
  int megabytes = 256;
  // Inputs. The page opens on `opening`.
  std::vector<std::string> samples;
  std::string opening;
  // Taps go through these in turn, and then back to water.
  std::vector<Brush> brushes = {Brush{}};
  // Whether the board takes Edit::size.
  bool resizable = false;
  // Names for Edit::Kind::kPreset.
  std::vector<std::string_view> presets = {};
  // Whether an output is itself a field, which a student can draw.
  bool drawable_output = false;
  bool has_statistic = false;
  // Whether an input can have several right outputs.
  bool many_answers = false;
};

struct Solution {
  std::string output;
  std::vector<Remark> notes;
  Scene scene;
};

struct Judgement {
  Verdict verdict = Verdict::kFail;
  Remark reason;
  Scene scene;
};

// Which field of the input to draw. Nothing: draw none.
using View = std::optional<int>;

// A problem, from text to text. Bad input throws InputError, except from check().
// Write a new one by deriving from TypedProblem.
class Problem {
 public:
  Problem() = default;
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  Problem(Problem&&) = delete;
  Problem& operator=(Problem&&) = delete;
  virtual ~Problem() = default;

  [[nodiscard]] virtual ProblemInfo info() const = 0;
  [[nodiscard]] virtual Solution solve(std::string input, View view) const = 0;
  [[nodiscard]] virtual Judgement check(std::string input, std::string output) const = 0;
  // Throws unless the input is in the contest's own format and limits.
  virtual void validate(const std::string& input) const = 0;
  // Why a cell is drawn as it is. Nothing for a cell off the board.
  [[nodiscard]] virtual std::optional<Mark> inspect(std::string input, int part,
                                                    Cell cell) const = 0;
  // A fact about the input that is too slow to find with every answer. Most problems have none.
  [[nodiscard]] virtual std::optional<Message> statistic(std::string input) const = 0;
  // The input after the edit, in the contest's format.
  [[nodiscard]] virtual std::string edit(std::string input, const Edit& edit) const = 0;
  // The same for an output, where it is drawable. An empty text is an empty field.
  [[nodiscard]] virtual std::string edit_output(std::string output, const Edit& /*edit*/) const {
    return output;
  }
  // The editorial's algorithm on this input, as the scene's steps.
  [[nodiscard]] virtual Scene trace(std::string input, int part) const = 0;

  // The same on every machine.
  [[nodiscard]] std::vector<Test> tests() const;
  // Small and legal.
  [[nodiscard]] std::string random_input(std::uint64_t seed) const;
  // The first legal, strictly simpler input whose index is at least `from`.
  [[nodiscard]] std::optional<Candidate> smaller(const std::string& input, int from) const;

 private:
  // The edge cases, and the largest ones that chance would not give.
  virtual void add_tests(TestSet& set) const = 0;
  // Neither of these need be legal.
  [[nodiscard]] virtual std::string generate_text(Scale scale, Random& random) const = 0;
  [[nodiscard]] virtual std::string shrink_text(std::string input, Shrinker& shrinker) const = 0;

  [[nodiscard]] bool is_legal(const std::string& input) const;
  [[nodiscard]] std::string legal_input(Scale scale, Random& random) const;
};

}  // namespace seabattle
