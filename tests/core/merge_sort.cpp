#include "base/merge_sort.hpp"

#include "support.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("merge_sort agrees with std::stable_sort") {
  const auto shorter = [](const std::string& a, const std::string& b) {
    return a.size() < b.size();
  };
  Random random(1);
  for (int count = 0; count <= 70; ++count) {
    Rows words(count);
    for (int i = 0; i < count; ++i) words[i] = std::to_string(i).append(random.below(30), '.');
    Rows expected = words;
    std::ranges::stable_sort(expected, shorter);
    merge_sort(words, shorter);
    CHECK(words == expected);
  }
}

}  // namespace
}  // namespace seabattle::test
