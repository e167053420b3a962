#include "cli/package_command.hpp"

#include <iostream>
#include <memory>
#include <random>

#include "cli/embedded_sources.hpp"
#include "cli/files.hpp"
#include "variants/find_problem.hpp"
#include "variants/id.hpp"

namespace seabattle::cli {
namespace {

struct PackageArguments {
  std::string id;
  std::string folder;
  std::string format;
  std::vector<std::string> languages = {"en", "ru", "kk"};
  std::optional<std::string> seed;
  std::optional<bool> has_points;
  int min_megabytes = 0;
};

std::string fresh_seed() {
  // No two of these are easily taken for each other.
  constexpr std::string_view kSymbols = "23456789abcdefghjkmnpqrstuvwxyz";
  std::random_device device;
  std::string seed;
  while (seed.size() < 12) seed += kSymbols[device() % kSymbols.size()];
  return seed;
}

void write_package(const PackageArguments& arguments) {
  const ProblemInfo info = find_problem(arguments.id).info();
  const bool is_polygon = arguments.format == "polygon";
  const bool needs_seed = !arguments.seed && variants::read_id(info.id).seed.empty();
  // An unset shell variable must not silently leave the id's own seed, which may be public.
  if (arguments.seed == "") throw std::runtime_error("--seed is empty. Give a number or a word.");
  const package::Options options{
      .format = is_polygon ? PackageFormat::kPolygon : PackageFormat::kIcpc,
      .languages = arguments.languages,
      .seed = needs_seed ? fresh_seed() : arguments.seed.value_or(""),
      .has_points = arguments.has_points.value_or(is_polygon),
      .min_megabytes = arguments.min_megabytes};
  require_empty_folder(arguments.folder);
  const package::Package made = package::make_package(arguments.id, options, embedded_sources());
  write_files(arguments.folder, made.files);

  std::cout << "Wrote " << made.files.size() << " files. The problem's short name is " << made.name
            << ".\n";
  if (needs_seed) std::cout << "To make the same tests again, add: --seed " << options.seed << '\n';
  if (std::max(info.megabytes, options.min_megabytes) < package::kInterpreterMegabytes) {
    std::cerr << "note: The memory limit is too low for Java, and on some judges for Python. "
                 "--min-megabytes 256 raises it.\n";
  }
  if (is_polygon && std::ranges::count(options.languages, "ru") == 0) {
    std::cerr << "note: ejudge imports a statement only if Russian is among the languages.\n";
  }
}

}  // namespace

void add_package_command(CLI::App& app) {
  // ejudge refuses a limit of 2 GB.
  constexpr int kMaxMegabytes = 2047;
  const auto arguments = std::make_shared<PackageArguments>();
  CLI::App* command = app.add_subcommand("package", "Write a whole problem for a judge to import");
  command->add_option("ID", arguments->id, "A problem from `seabattle list`, or a variant")
      ->required();
  command->add_option("FOLDER", arguments->folder, "A new or an empty folder")->required();
  command
      ->add_option("--format", arguments->format,
                   "icpc for DOMjudge and Kattis, polygon for ejudge")
      ->check(CLI::IsMember({"icpc", "polygon"}))
      ->required();
  command
      ->add_option("--languages", arguments->languages,
                   "Of the statement, with commas between; en,ru,kk by default")
      ->delimiter(',')
      ->allow_extra_args(false);
  command->add_option_function<std::string>(
      "--seed", [arguments](const std::string& seed) { arguments->seed = seed; },
      "The tests' private seed; by default the ID's own, or else a random one");
  command->add_flag("--points,!--no-points", arguments->has_points,
                    "Points for groups of tests, or pass-fail; by default only polygon has points");
  command->add_option("--min-megabytes", arguments->min_megabytes, "Raises a lower memory limit")
      ->check(CLI::Range(1, kMaxMegabytes));
  command->callback([arguments] { write_package(*arguments); });
}

}  // namespace seabattle::cli
