#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <new>
#include <stdexcept>

#include "cli/checker.hpp"
#include "cli/checker_call.hpp"
#include "cli/files.hpp"
#include "cli/interactive_judge.hpp"
#include "cli/judge.hpp"
#include "cli/package_command.hpp"
#include "cli/positions.hpp"
#include "judge/test_files.hpp"
#include "variants/find_problem.hpp"

namespace seabattle::cli {
namespace {

constexpr int kTestFailed = 1;
constexpr int kBadInput = 2;

struct Arguments {
  std::string id;
  std::string input = kStandardStream;
  std::string output = kStandardStream;
  std::string protocol = "testlib";
  std::vector<std::string> checker_words;
  std::string folder;
  bool lists_all = false;
  JudgeOptions judging;
};

void list(const Arguments& arguments) {
  constexpr std::size_t kIdWidth = 17;
  std::string text;
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    if (info.is_interactive && !arguments.lists_all) continue;
    std::string line(info.id);
    line.resize(std::max(kIdWidth, line.size() + 1), ' ');
    line.append(info.title).append(" (").append(info.source);
    if (!info.original_titles.empty()) line.append(", «").append(info.original_titles[0]) += "»";
    text += line + ")\n";
  }
  write_file(kStandardStream, text);
}

void solve(const Arguments& arguments) {
  const Problem& problem = find_problem(arguments.id);
  // Before the input is read, which may be from the keyboard.
  problem.require_answers();
  const Solution solution = problem.solve(read_file(arguments.input), std::nullopt);
  for (const Remark& note : solution.notes) std::cerr << "note: " << note.english() << '\n';
  write_file(arguments.output, solution.output);
}

// Returns the exit code. A wrong call keeps its own, so that a judge does not blame the input.
int validate(const Arguments& arguments) {
  const Problem& problem = find_problem(arguments.id);
  const Protocol& protocol = find_protocol(arguments.protocol);
  try {
    problem.validate(read_file(arguments.input));
  } catch (const InputError& error) {
    if (protocol.naming != TestNaming::kIcpc) throw;
    std::cerr << "seabattle: " << error.what() << '\n';
    return protocol.exit_code(Verdict::kWrongAnswer);
  }
  return protocol.exit_code(Verdict::kOk);
}

void write_tests(const Arguments& arguments) {
  const Problem& problem = find_problem(arguments.id);
  problem.require_answers();
  const std::vector<Test> tests = problem.tests();
  require_empty_folder(arguments.folder);
  write_files(arguments.folder, test_files(tests, find_protocol(arguments.protocol).naming));
  std::cout << "Wrote " << tests.size() << " tests.\n";
}

bool judge(const Arguments& arguments) {
  const Problem& problem = find_problem(arguments.id);
  const JudgeOptions& options = arguments.judging;
  if (options.command.empty()) throw std::runtime_error("The call is: judge ID -- COMMAND…");
  if (options.seconds && !(*options.seconds > 0)) {
    throw std::runtime_error("--seconds must be more than 0.");
  }
  return problem.info().is_interactive ? judge_interactive_program(problem, options)
                                       : judge_program(problem, options);
}

// Removes the words after `judge … --`, as CLI11 would read "[a,b]" among them as a list.
std::vector<std::string> take_command(int& argc, char** argv) {
  if (argc < 2 || argv[1] != std::string_view("judge")) return {};
  char** const end = argv + argc;
  char** const dashes = std::find(argv, end, std::string_view("--"));
  argc = static_cast<int>(dashes - argv);
  return {dashes == end ? end : dashes + 1, end};
}

// Removes a judge's arguments from `check …`, as CLI11 would take `-appes` or a validator's flags
// for options. It leaves the ID, --protocol, and a request for help that comes before any file.
std::vector<std::string> take_checker_words(int& argc, char** argv) {
  if (argc < 2 || argv[1] != std::string_view("check")) return {};
  std::vector<std::string> words;
  int kept = 2;
  bool has_id = false;
  bool has_dashes = false;
  for (int i = 2; i < argc; ++i) {
    const std::string_view word = argv[i];
    const std::string_view previous = argv[i - 1];
    has_dashes = has_dashes || word == "--";
    const bool is_protocol = word.starts_with("--protocol") || previous == "--protocol";
    const bool is_help = words.empty() && (word == "-h" || word == "--help");
    const bool is_option = !has_dashes && (is_protocol || is_help);
    const bool is_id = !has_id && !is_option && !word.starts_with('-') && !takes_value(previous);
    has_id = has_id || is_id;
    if (is_option || is_id) {
      argv[kept++] = argv[i];
    } else {
      words.emplace_back(word);
    }
  }
  argc = kept;
  return words;
}

int run(int argc, char** argv) {
  CLI::App app("Solves, checks and validates the Battleship problems of programming olympiads.",
               "seabattle");
  app.set_version_flag("--version", "seabattle " SEABATTLE_VERSION);
  app.require_subcommand(1);

  Arguments arguments;
  arguments.judging.command = take_command(argc, argv);
  arguments.checker_words = take_checker_words(argc, argv);
  const CLI::IsMember is_protocol({"testlib", "ejudge", "icpc"});
  int status = 0;
  const auto add_problem_command = [&](const std::string& name, const std::string& purpose) {
    CLI::App* command = app.add_subcommand(name, purpose);
    command->add_option("ID", arguments.id, "A problem from `seabattle list --all`")->required();
    return command;
  };

  CLI::App* lister = app.add_subcommand("list", "List the problems");
  lister->add_flag("--all", arguments.lists_all, "Also the interactive ones");
  lister->callback([&] { list(arguments); });

  CLI::App* solver = add_problem_command("solve", "Solve a problem");
  solver->add_option("INPUT", arguments.input, "Standard input by default");
  solver->add_option("OUTPUT", arguments.output, "Standard output by default");
  solver->callback([&] { solve(arguments); });

  CLI::App* checker = add_problem_command("check", "Judge an output, as a judge's checker");
  checker->usage(std::string("seabattle check ID ") + kTestlibCall +
                 "\nseabattle check --protocol ejudge ID " + kEjudgeCall +
                 "\nseabattle check --protocol icpc ID " + kIcpcCall);
  const CLI::Option* protocol =
      checker->add_option("--protocol", arguments.protocol, "The judge's calling convention")
          ->check(is_protocol)
          ->capture_default_str();
  checker->callback([&] {
    status = run_checker(find_protocol(arguments.protocol), arguments.id, arguments.checker_words);
  });

  CLI::App* validator =
      add_problem_command("validate", "Hold an input to the contest's own format and limits");
  validator->add_option("INPUT", arguments.input, "Standard input by default");
  validator->add_option("--protocol", arguments.protocol, "Exit with 42 if valid, and 43 if not")
      ->check(CLI::IsMember({"icpc"}));
  validator->callback([&] { status = validate(arguments); });

  CLI::App* runner = add_problem_command("judge", "Run a program on a problem's tests");
  runner->usage("seabattle judge [OPTIONS] ID -- COMMAND…");
  runner->add_option("--seconds", arguments.judging.seconds,
                     "The time limit; the problem's by default");
  runner->add_flag("--first-failure", arguments.judging.first_failure, "Stop at the first failure");
  runner->add_flag("--no-shrink", arguments.judging.no_shrink, "Show the failing test as it is");
  runner->add_flag("--challenge", arguments.judging.challenge,
                   "Also run a right program on the tests past the source's limits");
  runner->callback([&] { status = judge(arguments) ? 0 : kTestFailed; });

  CLI::App* writer = add_problem_command("tests", "Write a problem's tests as files");
  writer->add_option("FOLDER", arguments.folder, "A new or an empty folder")->required();
  writer->add_option("--naming", arguments.protocol, "The judge whose file names to use")
      ->check(is_protocol)
      ->capture_default_str();
  writer->callback([&] { write_tests(arguments); });

  add_package_command(app);
  add_position_commands(app);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (app.exit(error) == 0) return 0;
    if (!checker->parsed()) return kBadInput;
    // To a judge, 2 would mean that the contestant's output is malformed. A failed parse may not
    // have filled in the arguments, so the protocol is taken as it was typed.
    const std::string typed = protocol->empty() ? "" : protocol->results().back();
    return find_protocol(typed).exit_code(Verdict::kFail);
  }
  return status;
}

}  // namespace
}  // namespace seabattle::cli

int main(int argc, char** argv) {
  try {
    return seabattle::cli::run(argc, argv);
  } catch (const std::bad_alloc&) {
    std::cerr << "seabattle: " << seabattle::out_of_memory().what() << '\n';
  } catch (const std::exception& error) {
    std::cerr << "seabattle: " << error.what() << '\n';
  }
  return seabattle::cli::kBadInput;
}
