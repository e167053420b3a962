// The files that a program may use in place of the standard streams.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace seabattle {

// In lower case; a program may also spell them in capitals. Of the outputs, the first that has text
// is the answer.
struct FileNames {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
};

// `stem` is ProblemInfo::file_stem.
inline FileNames file_names(std::string_view stem) {
  if (stem.empty()) return {{"input.txt"}, {"output.txt"}};
  return {{std::string(stem) + ".in", "input.txt"}, {std::string(stem) + ".out", "output.txt"}};
}

}  // namespace seabattle
