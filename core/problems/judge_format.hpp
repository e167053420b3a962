// What an exported package's validator and checker are told about a problem. Each problem defines
// judge_format() in its format.cpp, which stays out of the site's first load.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace seabattle {

struct JudgeFormat {
  static constexpr int kAnyCount = -1;

  struct Bound {
    std::string_view name;
    std::int64_t value = 0;
  };

  // The numbers that `input` names. A variant's size replaces `rows` and `columns`.
  std::vector<Bound> bounds = {};
  // In the clauses that package/sources/validator.hpp lists.
  std::string_view input = {};
  // The file in package/sources. A problem has its own for a promise that no clause can state.
  std::string_view validator = "validator.cpp";

  // The file in package/sources of a problem with several right outputs. Empty for any other.
  std::string_view checker = {};
  // The rest sets the constants of package/sources/token_checker.cpp, which explains them.
  std::string_view words = {};
  int token_count = 1;
  bool has_verdicts = false;
  bool has_long_numbers = true;
};

}  // namespace seabattle
