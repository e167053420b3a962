// A whole problem as the files that a judge imports. docs/packages.md describes the layouts.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/progress.hpp"
#include "judge/test_files.hpp"
#include "package/judge_sources.hpp"
#include "variants/texts.hpp"

namespace seabattle::package {

// Under a lower limit, a judge that counts the address space may fail a right Python program.
inline constexpr int kInterpreterMegabytes = 64;

struct Options {
  PackageFormat format = PackageFormat::kIcpc;
  // Such as "en". The first names the problem where a judge takes one name.
  std::vector<std::string> languages;
  // Replaces the seed of the problem's id. One of the two must be given.
  std::string seed = {};
  // Points for groups of tests. Without them the problem is pass-fail.
  bool has_points = false;
  // Raises a memory limit that is lower.
  int min_megabytes = 0;
};

// What the host passes in, so that it is not in the wasm's constant data.
struct Sources {
  // By language: the texts of the problems, the variants and the packages, merged.
  std::map<std::string, variants::Texts> texts;
  // By path from core/: the models, and package/sources/* and package/statement.css.
  std::map<std::string, std::string> files;
};

struct Package {
  // Of [a-z0-9]+. Judges take it from the name of the folder or the zip.
  std::string name;
  std::vector<TestFile> files;
};

struct Contest {
  // Named "a", "b" and so on.
  std::vector<Package> packages;
  // A booklet for each language, and a note for the jury.
  std::vector<TestFile> files;
};

// Both throw InputError for bad options or an interactive problem.
Package make_package(std::string_view id, const Options& options, const Sources& sources);
Contest make_contest(const std::vector<std::string>& ids, std::string_view title,
                     const Options& options, const Sources& sources, const Progress& progress);

}  // namespace seabattle::package
