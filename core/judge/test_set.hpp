#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/random.hpp"

namespace seabattle {

// In the order in which they are run. A naive solution passes kSmall. kChallenge is past the
// source's limits, so it is kept apart from the problem's test set.
enum class TestGroup : std::uint8_t { kSamples, kSmall, kEdges, kRandom, kLargest, kChallenge };

constexpr int bit_of(TestGroup group) { return 1 << static_cast<int>(group); }

constexpr std::string_view name_of(TestGroup group) {
  switch (group) {
    case TestGroup::kSamples: return "samples";
    case TestGroup::kSmall: return "small";
    case TestGroup::kEdges: return "edges";
    case TestGroup::kRandom: return "random";
    case TestGroup::kLargest: return "largest";
    case TestGroup::kChallenge: return "challenge";
  }
  return {};
}

struct Test {
  // Unique in its set, such as "edges-03".
  std::string name;
  TestGroup group = TestGroup::kSamples;
  std::string input;
  // One right output.
  std::string answer;
  // One of the few small tests that together catch the usual mistakes, for copying by hand.
  bool tricky = false;
};

// How large a random input should be: a few cells, about a screen, or the contest's limits.
enum class Scale : std::uint8_t { kSmall, kMedium, kLargest };

// The one of three bounds that goes with `scale`.
template <class Bound>
constexpr Bound by_scale(Scale scale, Bound small, Bound medium, Bound largest) {
  if (scale == Scale::kSmall) return small;
  return scale == Scale::kMedium ? medium : largest;
}

// Gathers a problem's inputs, in the contest's own format. Duplicates are dropped.
class TestSet {
 public:
  // The boards to solve by hand need only the small cases, and must not wait for the others.
  explicit TestSet(bool wants_large = true, std::uint64_t seed = 0)
      : wants_large_(wants_large), seed_(seed), random_(seed) {}
  [[nodiscard]] bool wants_large() const { return wants_large_; }

  // Returns false for a duplicate.
  bool add(TestGroup group, std::string_view input, bool tricky = false);
  void edge(std::string_view input) { add(TestGroup::kEdges, input); }
  void tricky(std::string_view input) { add(TestGroup::kEdges, input, true); }
  void largest(std::string_view input) { add(TestGroup::kLargest, input); }
  void challenge(std::string_view input) { add(TestGroup::kChallenge, input); }

  // Use it at most once in a call's arguments, which compilers evaluate in different orders.
  Random& random() { return random_; }
  // For a generator that takes a seed of its own.
  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  // The tests, named and sorted by group, with no answers yet.
  std::vector<Test> finish() && { return std::move(tests_); }

 private:
  bool wants_large_;
  std::vector<Test> tests_;
  std::uint64_t seed_;
  Random random_;
};

// 7 in 3 digits is "007".
std::string padded(std::size_t number, std::size_t digits);

}  // namespace seabattle
