// The file that run.sh or run.bat leaves after running a student's program on the tests.
// docs/results-file.md has the format. It must be read by every later release.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/run.hpp"

namespace seabattle::results {

struct RecordedRun {
  RunEnd end = RunEnd::kFinished;
  // As the script wrote it, if `end` is kCrashed.
  std::string exit_code = {};
  // The program's own bytes.
  std::string output = {};
  std::string errors = {};
};

struct ResultsFile {
  std::string problem;
  std::string fingerprint;
  // Whether the script had a time limit. Without one, kTimeLimit is a run that the student stopped.
  bool is_timed = false;
  // Both are decoded, and empty if the script found no source.
  std::string source_name;
  std::string source;
  // From the first input on. A script stops early after several slow runs.
  std::vector<RecordedRun> runs;
};

// The first lines of the file. The scripts copy them, so no shell sees a problem's id.
std::string write_header(std::string_view problem, std::string_view fingerprint);

// Throws InputError for a foreign, newer, cut or changed file. O(size).
ResultsFile read_results_file(std::string_view bytes);

}  // namespace seabattle::results
