#include "cli/positions.hpp"

#include <charconv>
#include <cstdint>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "cli/files.hpp"
#include "engine/engine.hpp"
#include "engine/estimate.hpp"
#include "engine/hints.hpp"
#include "formats/position_text.hpp"

namespace seabattle::cli {
namespace {

struct PositionArguments {
  std::string fleet;
  std::string touching;
  std::string board = kStandardStream;
};

// The numbers are kept as typed, as CLI11 would read "010" as octal.
struct EstimateArguments {
  bool is_wanted = false;
  std::string seed = "0";
  std::optional<std::string> samples;
};

template <class Integer>
std::optional<Integer> parse_integer(const std::string& text) {
  Integer value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

EstimateOptions to_estimate_options(const EstimateArguments& arguments) {
  const auto seed = parse_integer<std::uint64_t>(arguments.seed);
  if (!seed) throw std::runtime_error("--seed must be a whole number from 0 to 2^64 - 1.");
  if (!arguments.samples) return {.seed = *seed};
  const auto samples = parse_integer<std::int64_t>(*arguments.samples);
  if (samples < 1) throw std::runtime_error("--samples must be a whole number from 1 to 2^63 - 1.");
  return {.seed = *seed, .samples = samples};
}

Message estimate_flag_hint() {
  Message hint = estimate_hint();
  hint.wording = "An estimate has no such limit: use `heatmap --estimate`.";
  return hint;
}

std::string count(const Position& position) {
  return with_hint(position, estimate_flag_hint(),
                   [&] { return count_placements(position).to_string() + '\n'; });
}

std::string heatmap(const Position& position, const EstimateArguments& arguments) {
  if (arguments.is_wanted)
    return write_estimate(estimate(position, to_estimate_options(arguments)));
  return with_hint(position, estimate_flag_hint(),
                   [&] { return write_heat_map(heat_map(position)); });
}

CLI::App* add_command(CLI::App& app, const std::string& name, const std::string& purpose,
                      const std::function<std::string(const Position&)>& answer) {
  const auto arguments = std::make_shared<PositionArguments>();
  CLI::App* command = app.add_subcommand(name, purpose);
  CLI::App* ships = command->add_option_group("Ships")->require_option(1);
  ships->add_option("--fleet", arguments->fleet, "The whole fleet, such as \"4 3 L3 ###/.#.\"");
  const CLI::Option* remaining = ships->add_option(
      "--remaining", arguments->fleet, "The ships yet to place; # cells are there already");
  command->add_option("--touching", arguments->touching, "Where ships may touch")
      ->check(CLI::IsMember({"none", "corners", "any"}))
      ->required();
  command->add_option("BOARD", arguments->board,
                      "Rows of . unknown, o water, x hit, # sunk; standard input by default");
  command->callback([=] {
    std::vector<Remark> notes;
    const Position position = read_position(read_file(arguments->board), arguments->fleet,
                                            arguments->touching, !remaining->empty(), &notes);
    for (const Remark& note : notes) std::cerr << "note: " << note.english() << '\n';
    write_file(kStandardStream, answer(position));
  });
  return command;
}

}  // namespace

void add_position_commands(CLI::App& app) {
  add_command(app, "count", "Count the placements of a fleet", count);

  const auto arguments = std::make_shared<EstimateArguments>();
  CLI::App* command =
      add_command(app, "heatmap", "Print the count, then the placements that cover each cell",
                  [=](const Position& position) { return heatmap(position, *arguments); });
  CLI::Option* flag = command->add_flag(
      "--estimate", arguments->is_wanted,
      "Print estimated odds with their standard errors, for a position of any size");
  command->add_option("--seed", arguments->seed, "The estimate's random seed")
      ->type_name("N")
      ->capture_default_str()
      ->needs(flag);
  command
      ->add_option("--samples", arguments->samples,
                   "The estimate's effort; a second or two by default")
      ->type_name("N")
      ->needs(flag);
}

}  // namespace seabattle::cli
