// A test set as files, named as each kind of judge expects.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/test_set.hpp"

namespace seabattle {

struct TestFile {
  std::string path;
  std::string text;
};

// An input and then its answer, for each test. `naming` is "ejudge" or "icpc"; any other is
// testlib.
std::vector<TestFile> test_files(const std::vector<Test>& tests, std::string_view naming);

}  // namespace seabattle
