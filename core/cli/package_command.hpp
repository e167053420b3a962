#pragma once

#include <CLI/CLI.hpp>

namespace seabattle::cli {

// Adds `package`.
void add_package_command(CLI::App& app);

}  // namespace seabattle::cli
