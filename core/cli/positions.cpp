#include "cli/positions.hpp"

#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "cli/files.hpp"
#include "engine/engine.hpp"
#include "formats/position_text.hpp"

namespace seabattle::cli {
namespace {

struct PositionArguments {
  std::string fleet;
  std::string touching;
  std::string board = kStandardStream;
};

std::string count(const Position& position) {
  return count_placements(position).to_string() + '\n';
}

std::string heatmap(const Position& position) { return write_heat_map(heat_map(position)); }

void add_command(CLI::App& app, const std::string& name, const std::string& purpose,
                 std::string (*answer)(const Position&)) {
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
}

}  // namespace

void add_position_commands(CLI::App& app) {
  add_command(app, "count", "Count the placements of a fleet", count);
  add_command(app, "heatmap", "Print the count, then the placements that cover each cell", heatmap);
}

}  // namespace seabattle::cli
