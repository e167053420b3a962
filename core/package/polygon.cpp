// The layout of a full Polygon package, as ejudge's importer reads it.
#include <algorithm>
#include <cstdint>

#include "package/html.hpp"
#include "package/latex.hpp"
#include "package/layouts.hpp"

namespace seabattle::package {
namespace {

constexpr const char* kCheckerPath = "check.cpp";
constexpr const char* kValidatorPath = "files/validator.cpp";
constexpr const char* kTestlibPath = "files/testlib.h";

// Indents each line of `children`.
std::string xml(const std::string& tag, const std::string& attributes,
                std::string_view children = {}) {
  if (children.empty()) return '<' + tag + attributes + "/>\n";
  std::string text = '<' + tag + attributes + ">\n";
  for (const char symbol : children) {
    if (text.back() == '\n') text += "  ";
    text += symbol;
  }
  return text + "</" + tag + ">\n";
}

std::string xml_value(const std::string& tag, const std::string& value) {
  return '<' + tag + '>' + escape_markup(value) + "</" + tag + ">\n";
}

std::string attribute(const std::string& name, std::string_view value) {
  return ' ' + name + "=\"" + escape_markup(value) + '"';
}

const std::string& language_name(const Statement& statement) {
  return statement.label("polygon-language");
}

std::string html_path(const Statement& statement) {
  return "statements/.html/" + language_name(statement) + "/problem.html";
}

std::string latex_path(const Statement& statement) {
  return "statements/" + language_name(statement) + "/problem.tex";
}

std::string source_xml(const std::string& path) {
  return xml("source", attribute("path", path) +
                           attribute("type", path.ends_with(".py") ? "python.3" : "cpp.g++17"));
}

int points_of(const Contents& contents, TestGroup group) {
  for (const judging::GroupScore& scored : contents.groups) {
    if (scored.group == group) return scored.max_points;
  }
  return 0;
}

std::string tests_xml(const Contents& contents) {
  std::string tests;
  for (std::size_t i = 0; i < contents.tests.size(); ++i) {
    const TestGroup group = contents.tests[i].group;
    std::string attributes = attribute("method", "manual");
    if (group == TestGroup::kSamples) attributes += attribute("sample", "true");
    if (contents.has_points) {
      // ejudge adds up the tests' points for the full score, so one test has all of its group's.
      const bool is_last = i + 1 == contents.tests.size() || contents.tests[i + 1].group != group;
      attributes += attribute("group", name_of(group)) +
                    attribute("points", std::to_string(is_last ? points_of(contents, group) : 0));
    }
    tests += xml("test", attributes);
  }
  return xml("tests", "", tests);
}

std::string groups_xml(const Contents& contents) {
  const auto group_xml = [&](TestGroup group, std::string_view feedback,
                             std::string_view children) {
    return xml("group",
               attribute("name", name_of(group)) +
                   attribute("points", std::to_string(points_of(contents, group))) +
                   attribute("points-policy", "complete-group") +
                   attribute("feedback-policy", feedback),
               children);
  };
  const std::string needs_samples =
      xml("dependencies", "", xml("dependency", attribute("group", name_of(TestGroup::kSamples))));
  // "complete" shows a group's tests to the contestant.
  std::string groups = group_xml(TestGroup::kSamples, "complete", "");
  for (const judging::GroupScore& group : contents.groups) {
    groups += group_xml(group.group, "icpc", group.has_samples ? needs_samples : "");
  }
  return xml("groups", "", groups);
}

std::string judging_xml(const Contents& contents) {
  const std::string testset =
      xml_value("time-limit", std::to_string(contents.milliseconds)) +
      xml_value("memory-limit", std::to_string(std::int64_t{contents.megabytes} << 20)) +
      xml_value("test-count", std::to_string(contents.tests.size())) +
      xml_value("input-path-pattern", "tests/%02d") +
      xml_value("answer-path-pattern", "tests/%02d.a") + tests_xml(contents) +
      (contents.has_points ? groups_xml(contents) : "");
  // Empty file names mean the standard streams.
  return xml("judging", attribute("input-file", "") + attribute("output-file", ""),
             xml("testset", attribute("name", "tests"), testset));
}

std::string assets_xml(const Contents& contents) {
  std::string solutions;
  for (const TestFile& solution : contents.solutions) {
    const char* const tag = solutions.empty() ? "main" : "accepted";
    solutions += xml("solution", attribute("tag", tag), source_xml("solutions/" + solution.path));
  }
  return xml("assets", "",
             xml("checker", attribute("type", "testlib"),
                 source_xml(kCheckerPath) + xml("copy", attribute("path", kCheckerPath))) +
                 xml("validators", "", xml("validator", "", source_xml(kValidatorPath))) +
                 xml("solutions", "", solutions));
}

// ejudge's parser refuses the language "kazakh", and the one that it then tries drops the
// validator. A package for ejudge has a Russian page, which holds the Kazakh statement too.
bool is_listed(const Contents& contents, const Statement& statement) {
  return statement.language != "kk" ||
         std::ranges::count(contents.statements, "ru", &Statement::language) == 0;
}

std::string problem_xml(const Contents& contents) {
  std::string names;
  std::string statements;
  for (const Statement& statement : contents.statements) {
    if (!is_listed(contents, statement)) continue;
    const std::string language = attribute("language", language_name(statement));
    const auto add = [&](const std::string& path, std::string_view type) {
      statements += xml("statement", attribute("charset", "UTF-8") + language +
                                         attribute("path", path) + attribute("type", type));
    };
    names += xml("name", language + attribute("value", statement.title));
    add(latex_path(statement), "application/x-tex");
    add(html_path(statement), "text/html");
  }
  const std::string testlib =
      xml("file", attribute("path", kTestlibPath) + attribute("type", "h.g++"));
  return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" +
         xml("problem", attribute("revision", "1") + attribute("short-name", contents.short_name),
             xml("names", "", names) + xml("statements", "", statements) + judging_xml(contents) +
                 xml("files", "", xml("resources", "", testlib)) + assets_xml(contents));
}

// The whole statement for olymp.sty, and its sections one by one, as Polygon keeps them.
void add_latex(const Statement& statement, std::vector<TestFile>& files) {
  const std::string name = language_name(statement);
  const auto braced = [](std::string_view text) { return '{' + escape_latex(text) + '}'; };
  std::string whole = "\\begin{problem}" + braced(statement.title) +
                      braced(statement.label("standard-input")) +
                      braced(statement.label("standard-output")) + braced(statement.time_limit) +
                      braced(statement.memory_limit) + '\n';
  const auto add_file = [&](const std::string& file, const std::string& text) {
    files.push_back({"statement-sections/" + name + '/' + file, text});
  };
  const auto add_section = [&](const char* file, const char* heading, const std::string& latex) {
    add_file(file, latex);
    whole += heading + latex;
  };
  add_file("name.tex", escape_latex(statement.title));
  add_section("legend.tex", "\n", latex_text(statement.legend));
  add_section("input.tex", "\n\\InputFile\n", latex_text(statement.input));
  add_section("output.tex", "\n\\OutputFile\n", latex_text(statement.output));
  if (!statement.groups.empty())
    add_section("scoring.tex", "\n\\Scoring\n", latex_scoring(statement));
  whole += "\n\\Examples\n\n\\begin{example}\n";
  std::size_t number = 0;
  for (const Test& sample : statement.samples) {
    const std::string file = "example." + padded(++number, 2);
    for (const std::string folder : {"statements/", "statement-sections/"}) {
      const std::string path = std::string(folder).append(name).append("/").append(file);
      files.push_back({path, sample.input});
      files.push_back({path + ".a", sample.answer});
    }
    whole.append("\\exmpfile{").append(file).append("}{").append(file).append(".a}%\n");
  }
  files.push_back({latex_path(statement), whole + "\\end{example}\n\n\\end{problem}\n"});
}

// ejudge shows only the Russian page, so that one also has the other languages.
std::string polygon_page(const Contents& contents, const Statement& statement) {
  std::vector<Statement> shown{statement};
  for (const Statement& other : contents.statements) {
    if (statement.language == "ru" && other.language != "ru") shown.push_back(other);
  }
  return html_page(shown, "", contents.style);
}

}  // namespace

std::vector<TestFile> polygon_layout(const Contents& contents) {
  std::vector<TestFile> files{
      {"problem.xml", problem_xml(contents)},
      {kCheckerPath, contents.checker},
      {kValidatorPath, contents.validator},
      {kTestlibPath,
       "// Not testlib. Importers look for this file; no program here includes it.\n"}};
  for (const Statement& statement : contents.statements) {
    files.push_back({html_path(statement), polygon_page(contents, statement)});
    add_latex(statement, files);
  }
  for (const auto& [name, source] : contents.solutions)
    files.push_back({"solutions/" + name, source});
  for (TestFile& file : test_files(contents.tests, TestNaming::kTestlib)) {
    files.push_back({"tests/" + file.path, std::move(file.text)});
  }
  return files;
}

}  // namespace seabattle::package
