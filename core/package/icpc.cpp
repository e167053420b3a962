// The "legacy" version of the ICPC problem package format, which DOMjudge and Kattis both read.
#include "package/html.hpp"
#include "package/latex.hpp"
#include "package/layouts.hpp"
#include "variants/strings.hpp"

namespace seabattle::package {
namespace {

std::string yaml_string(std::string_view text) {
  return '\'' + variants::replace_all(text, "'", "''") + '\'';
}

std::string problem_yaml(const Contents& contents) {
  std::string yaml =
      "name: " + yaml_string(contents.statements.front().title) +
      "\nvalidation: custom\nlimits:\n  memory: " + std::to_string(contents.megabytes) + '\n';
  if (contents.has_points) return yaml + "type: scoring\ngrading:\n  show_test_data_groups: true\n";
  // The format forbids scores in a pass-fail problem.
  yaml += "# Pass-fail. The points of the groups, which are in the tests' names:\n";
  for (const judging::GroupScore& group : contents.groups) {
    yaml +=
        "#   " + std::string(name_of(group.group)) + ": " + std::to_string(group.max_points) + '\n';
  }
  return yaml;
}

std::string domjudge_ini(const Contents& contents) {
  std::string ini = "timelimit = " + seconds_text(contents.milliseconds) + '\n';
  if (contents.letter.empty()) return ini;
  return ini + "short-name = \"" + contents.letter + "\"\nexternalid = \"" + contents.short_name +
         "\"\n";
}

// Kattis adds the limits and the samples itself.
std::string kattis_statement(const Statement& statement) {
  // Its font for headings has no Cyrillic, and its font for text has.
  const auto heading = [&](std::string_view text) {
    return statement.language == "en" ? '{' + escape_latex(text) + "}\n"
                                      : "{\\textrm{" + escape_latex(text) + "}}\n";
  };
  const auto section = [&](std::string_view label, const std::string& latex) {
    return "\n\\section*" + heading(statement.label(label)) + latex;
  };
  std::string latex =
      "\\problemname" + heading(statement.title) + "%% plainproblemname: " + statement.title +
      "\n\n" + latex_text(statement.legend) + '\n' + escape_latex(statement.label("streams")) +
      '\n' + section("input", latex_text(statement.input)) +
      section("output", latex_text(statement.output));
  if (!statement.groups.empty()) latex += section("scoring", latex_scoring(statement));
  return latex;
}

// Judges run the groups in the order of their names.
std::string group_folder(TestGroup group) {
  return "data/secret/" + std::to_string(static_cast<int>(group)) + '-' +
         std::string(name_of(group)) + '/';
}

void add_scores(const Contents& contents, std::vector<TestFile>& files) {
  const auto add = [&](const std::string& folder, int points, const std::string& rules) {
    files.push_back(
        {folder + "testdata.yaml", "range: 0 " + std::to_string(points) + '\n' + rules});
  };
  int total = 0;
  for (const judging::GroupScore& group : contents.groups) {
    // Each test is worth the whole group, which gets the least score of its tests.
    add(group_folder(group.group), group.max_points,
        "accept_score: " + std::to_string(group.max_points) +
            "\non_reject: break\ngrader_flags: min\n");
    total += group.max_points;
  }
  add("data/", total, "on_reject: continue\ngrader_flags: ignore_sample\n");
  add("data/sample/", 0, "accept_score: 0\non_reject: continue\ngrader_flags: sum\n");
  add("data/secret/", total, "on_reject: continue\ngrader_flags: sum accept_if_any_accepted\n");
}

}  // namespace

std::vector<TestFile> icpc_layout(const Contents& contents) {
  std::vector<TestFile> files{
      {"problem.yaml", problem_yaml(contents)},
      {"domjudge-problem.ini", domjudge_ini(contents)},
      {".timelimit", seconds_text(contents.milliseconds) + '\n'},
      // DOMjudge shows this one file, so it has every language.
      {"problem_statement/problem.html", html_page(contents.statements, "", contents.style)},
      {"output_validators/checker/checker.cpp", contents.checker},
      {"input_validators/validator/validator.cpp", contents.validator}};
  for (const Statement& statement : contents.statements) {
    files.push_back(
        {"problem_statement/problem." + statement.language + ".tex", kattis_statement(statement)});
  }
  for (const auto& [name, source] : contents.solutions) {
    files.push_back({"submissions/accepted/" + name, source});
  }
  std::size_t number = 0;
  for (const Test& test : contents.tests) {
    std::string stem = contents.has_points ? group_folder(test.group) : "data/secret/";
    stem += padded(++number, 3) + '-' + test.name;
    // Kattis's LaTeX class looks for samples by these names.
    if (test.group == TestGroup::kSamples) stem = "data/sample/" + std::to_string(number);
    files.push_back({stem + ".in", test.input});
    files.push_back({stem + ".ans", test.answer});
  }
  if (contents.has_points) add_scores(contents, files);
  return files;
}

}  // namespace seabattle::package
