// Judging a program that the student has run on their own machine.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/score.hpp"
#include "results/results_file.hpp"

namespace seabattle::results {

// What the scripts need.
struct ScriptInputs {
  // The tests, and then the random inputs: all that the judging loop can ask for without shrinking.
  std::vector<std::string> inputs;
  // Changes when any input does.
  std::string fingerprint;
  // After this many runs out of time, the loop has ended wherever they were.
  int slow_runs = 0;
};

ScriptInputs script_inputs(const judging::Task& task);

struct JudgedFile {
  // One for each run that the loop asked for.
  std::vector<RunResult> results;
  judging::Score score;
  // The index of the run with the shortest input, of those that have the first failure's verdict.
  std::optional<int> failure;
  std::string failed_input;
};

// Throws InputError if the file is for other tests, or lacks a run that the loop asks for.
JudgedFile judge_file(const judging::Task& task, const ResultsFile& file);

}  // namespace seabattle::results
