#include "judge/test_files.hpp"

namespace seabattle {

std::vector<TestFile> test_files(const std::vector<Test>& tests, TestNaming naming) {
  std::vector<TestFile> files;
  std::size_t number = 0;
  for (const Test& test : tests) {
    const auto add = [&](const std::string& stem, const char* input_end, const char* answer_end) {
      files.push_back({stem + input_end, test.input});
      files.push_back({stem + answer_end, test.answer});
    };
    ++number;
    if (naming == TestNaming::kEjudge) {
      add(padded(number, 3), ".dat", ".ans");
    } else if (naming == TestNaming::kIcpc) {
      // Such a judge runs the tests in the order of their names.
      const char* folder = test.group == TestGroup::kSamples ? "data/sample/" : "data/secret/";
      add(folder + padded(number, 3) + '-' + test.name, ".in", ".ans");
    } else {
      add(padded(number, 2), "", ".a");
    }
  }
  return files;
}

}  // namespace seabattle
