// A test set as files, named as each kind of judge expects.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/test_set.hpp"

namespace seabattle {

struct TestFile {
  std::string path;
  std::string text;
};

enum class TestNaming : std::uint8_t { kTestlib, kEjudge, kIcpc };

// An input and then its answer, for each test.
std::vector<TestFile> test_files(const std::vector<Test>& tests, TestNaming naming);

}  // namespace seabattle
