#pragma once

#include <CLI/CLI.hpp>

namespace seabattle::cli {

// `seabattle count` and `seabattle heatmap`.
void add_position_commands(CLI::App& app);

}  // namespace seabattle::cli
