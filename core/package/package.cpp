#include "package/package.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "package/html.hpp"
#include "package/layouts.hpp"
#include "text/decode.hpp"
#include "text/unicode.hpp"
#include "variants/find_problem.hpp"
#include "variants/strings.hpp"
#include "variants/variant.hpp"

namespace seabattle::package {
namespace {

constexpr const char* kNotePath = "README.txt";

// The problem with its private seed.
const Problem& private_problem(std::string_view id, const Options& options) {
  constexpr MessageTemplate kNoSeed{"bad-package.no-seed",
                                    "A package needs a private seed: without one its tests would "
                                    "be those that the page shows to everyone."};
  const Problem& given = find_problem(id);
  given.require_answers();
  const Problem& problem = options.seed.empty() ? given : variants::with_seed(given, options.seed);
  if (variants::read_id(problem.info().id).seed.empty()) throw InputError(kNoSeed());
  return problem;
}

// With no repeats.
std::vector<std::string> checked_languages(const Options& options, const Sources& sources) {
  constexpr MessageTemplate kNone{"bad-package.no-language",
                                  "Choose at least one language for the statement."};
  constexpr MessageTemplate kUnknown{
      "bad-package.unknown-language",
      "There are no statements in “{language}”. The languages are: {known}."};
  std::vector<std::string> known;
  known.reserve(sources.texts.size());
  for (const auto& [language, texts] : sources.texts) known.push_back(language);
  std::vector<std::string> languages;
  for (const std::string& language : options.languages) {
    if (!sources.texts.contains(language)) {
      throw InputError(kUnknown(excerpt(decode(language)), variants::join(known, ", ")));
    }
    if (std::ranges::count(languages, language) == 0) languages.push_back(language);
  }
  if (languages.empty()) throw InputError(kNone());
  return languages;
}

// Six letters or digits that tell public texts apart. The seed must not go in: a short one could
// be found by trying.
std::string fingerprint(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
  std::string digits;
  for (std::uint64_t hash = variants::hash_seed(text); digits.size() < 6; hash /= kDigits.size()) {
    digits += kDigits[hash % kDigits.size()];
  }
  return digits;
}

std::string public_id(const Problem& problem) { return variants::with_seed(problem, "").info().id; }

// A variant's statement has its own pictures. A stock problem's leaves them to the page's board.
std::string stock_pictures(const Problem& problem, const Statement& statement) {
  const ProblemInfo info = problem.info();
  const variants::Family* const family = variants::find_family(info.family());
  if (info.has_own_rules || family == nullptr) return "";
  const variants::FamilyInfo about = family->info();
  if (about.kind == variants::FleetKind::kShip) return "";
  const bool has_counts = about.kind == variants::FleetKind::kFleet;
  return '\n' + statement.label("ships") + '\n' +
         variants::ships_line(about.stock.fleet, has_counts);
}

// It has no credit and no subtitle, which name the source and the seed.
Statement make_statement(const Problem& problem, const Contents& contents,
                         const std::string& language, const variants::Texts& templates) {
  const variants::Texts texts = variants::problem_texts(problem, templates);
  Statement statement;
  statement.language = language;
  statement.texts = &templates;
  statement.letter = contents.letter;
  statement.title = texts.at("title");
  // For a title by which contestants could look the source up.
  const auto other_title = templates.find("package.contest-title." + problem.info().family());
  if (!contents.letter.empty() && other_title != templates.end()) {
    statement.title = other_title->second;
  }
  statement.time_limit = seconds_text(contents.milliseconds, statement.label("decimal-point")) +
                         ' ' + statement.label("seconds");
  statement.memory_limit = std::to_string(contents.megabytes) + ' ' + statement.label("megabytes");
  statement.legend = paragraphs_of(texts.at("statement") + stock_pictures(problem, statement));
  statement.input = paragraphs_of(texts.at("input"));
  statement.output = paragraphs_of(texts.at("output"));
  for (const Test& test : contents.tests) {
    if (test.group == TestGroup::kSamples) statement.samples.push_back(test);
  }
  if (contents.has_points) statement.groups = contents.groups;
  return statement;
}

// A tiny variant has too few inputs to fill every group, and ejudge refuses an empty one.
std::vector<judging::GroupScore> groups_of(const std::vector<Test>& tests, PackageFormat format) {
  std::vector<judging::GroupScore> groups;
  int spare_points = 0;
  for (judging::GroupScore group : judging::kScoredGroups) {
    // In an ICPC package, one group cannot depend on another.
    if (format == PackageFormat::kIcpc) group.has_samples = false;
    if (std::ranges::count(tests, group.group, &Test::group) > 0) {
      groups.push_back(group);
    } else {
      spare_points += group.max_points;
    }
  }
  if (groups.empty()) throw std::logic_error("A problem has no tests but its samples.");
  groups.back().max_points += spare_points;
  return groups;
}

std::vector<TestFile> solutions_of(const Problem& problem, int megabytes, const Sources& sources) {
  const ProblemInfo info = problem.info();
  const std::string folder = (info.has_own_rules ? "variants/" : "problems/") +
                             variants::replace_all(info.family(), "-", "_") + "/programs/";
  std::vector<TestFile> solutions;
  const auto add = [&](const std::string& name) {
    solutions.push_back(
        {name, variants::variant_program(problem, name, sources.files.at(folder + name))});
  };
  add("model.cpp");
  if (megabytes >= kInterpreterMegabytes) add("model.py");
  return solutions;
}

// By file name.
std::map<std::string, std::string> judge_sources_in(const Sources& sources) {
  constexpr std::string_view kFolder = "package/sources/";
  std::map<std::string, std::string> found;
  for (const auto& [path, text] : sources.files) {
    if (path.starts_with(kFolder)) found[path.substr(kFolder.size())] = text;
  }
  return found;
}

// All but the short name.
Contents make_contents(const Problem& problem, std::string letter, const Options& options,
                       const Sources& sources) {
  const std::vector<std::string> languages = checked_languages(options, sources);
  const ProblemInfo info = problem.info();
  Contents contents;
  contents.letter = std::move(letter);
  contents.milliseconds = static_cast<int>(std::lround(info.seconds * 1000));
  contents.megabytes = std::max(info.megabytes, options.min_megabytes);
  contents.has_points = options.has_points;
  contents.style = sources.files.at("package/statement.css");
  // The challenge is left out: it is past the limits that the statement gives.
  contents.tests = problem.tests();
  contents.groups = groups_of(contents.tests, options.format);
  const auto judge_sources = judge_sources_in(sources);
  contents.checker = checker_source(problem, options.format, judge_sources);
  contents.validator = validator_source(problem, options.format, judge_sources);
  contents.solutions = solutions_of(problem, contents.megabytes, sources);
  for (const std::string& language : languages) {
    contents.statements.push_back(
        make_statement(problem, contents, language, sources.texts.at(language)));
  }
  return contents;
}

// The only text that has the seed and the source.
std::string jury_note(const Problem& problem, const Statement& statement) {
  const std::string letter = statement.letter.empty() ? "" : statement.letter + ". ";
  return '\n' + letter + statement.title + '\n' + problem.info().id + '\n' +
         variants::problem_texts(problem, *statement.texts).at("credit") + '\n';
}

std::vector<TestFile> files_of(const Problem& problem, const Contents& contents,
                               PackageFormat format) {
  std::vector<TestFile> files =
      format == PackageFormat::kIcpc ? icpc_layout(contents) : polygon_layout(contents);
  const Statement& first = contents.statements.front();
  files.push_back({kNotePath, first.label("readme") + '\n' + jury_note(problem, first)});
  return files;
}

}  // namespace

Package make_package(std::string_view id, const Options& options, const Sources& sources) {
  const Problem& problem = private_problem(id, options);
  const ProblemInfo info = problem.info();
  Contents contents = make_contents(problem, "", options, sources);
  contents.short_name = variants::replace_all(info.family(), "-", "");
  if (info.has_own_rules) contents.short_name += fingerprint(public_id(problem));
  return {contents.short_name, files_of(problem, contents, options.format)};
}

Contest make_contest(const std::vector<std::string>& ids, std::string_view title,
                     const Options& options, const Sources& sources, const Progress& progress) {
  constexpr MessageTemplate kSize{"bad-package.contest-size",
                                  "A contest has from 1 to {limit} problems, one for each letter."};
  constexpr std::size_t kLetters = 26;
  if (ids.empty() || ids.size() > kLetters) throw InputError(kSize(kLetters));
  // Every refusal comes before the slow work.
  const std::vector<std::string> languages = checked_languages(options, sources);
  std::vector<const Problem*> problems;
  std::string identity(title);
  for (const std::string& id : ids) {
    problems.push_back(&private_problem(id, options));
    identity += '\n' + public_id(*problems.back());
  }

  Contest contest;
  std::vector<std::vector<Statement>> booklets(languages.size());
  std::string notes;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    progress(static_cast<double>(i) / static_cast<double>(problems.size()));
    const std::string name(1, static_cast<char>('a' + i));
    Contents contents = make_contents(*problems[i], {static_cast<char>('A' + i)}, options, sources);
    // Contestants may see it, so it does not name the problem.
    contents.short_name = name + fingerprint(identity);
    contest.packages.push_back({name, files_of(*problems[i], contents, options.format)});
    notes += jury_note(*problems[i], contents.statements.front());
    for (std::size_t j = 0; j < languages.size(); ++j) {
      booklets[j].push_back(std::move(contents.statements[j]));
    }
  }
  for (std::size_t j = 0; j < languages.size(); ++j) {
    contest.files.push_back(
        {"booklet." + languages[j] + ".html",
         html_page(booklets[j], variants::trim(title), sources.files.at("package/statement.css"))});
  }
  contest.files.push_back({kNotePath, booklets[0][0].label("readme.contest") + '\n' + notes});
  return contest;
}

}  // namespace seabattle::package
