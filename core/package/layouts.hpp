// Where each kind of judge expects the parts of a problem.
#pragma once

#include <string>
#include <vector>

#include "judge/test_files.hpp"
#include "package/statement.hpp"

namespace seabattle::package {

struct Contents {
  // Of [a-z0-9]+. It differs between contests, as a judge may hold the problems of many.
  std::string short_name;
  // Empty outside a contest.
  std::string letter;
  int milliseconds = 0;
  int megabytes = 0;
  bool has_points = false;
  // One for each language.
  std::vector<Statement> statements;
  std::string style;
  // Sorted by group.
  std::vector<Test> tests;
  // Each has tests, and their points add up to 100.
  std::vector<judging::GroupScore> groups;
  std::string checker;
  std::string validator;
  // By file name. The first is the main one.
  std::vector<TestFile> solutions;
};

std::vector<TestFile> icpc_layout(const Contents& contents);
std::vector<TestFile> polygon_layout(const Contents& contents);

}  // namespace seabattle::package
