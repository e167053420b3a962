// The judge's secret input: the number of games, and a field for each.
#pragma once

#include <cstdint>
#include <string>

#include "problems/common/validation.hpp"
#include "problems/gunner/referee.hpp"
#include "text/reader.hpp"

namespace seabattle::gunner {

// In a submission.
inline constexpr int kGames = 100;

// Notes an illegal fleet, so that one can be drawn a cell at a time.
Fields read_fleets(Reader& reader);
std::string write_fleets(const Fields& fields);

FleetRules fleet_rules();
// What is wrong with the first illegal fleet.
std::optional<Remark> find_illegal_fleet(const Fields& fields);
// Throws InputError unless the text holds only legal fleets.
Fields read_legal_fleets(std::string text);

// The fleet with no shot fired.
HiddenFleet hide_fleet(const Field& field);

// Those of a submission. levels.hpp is measured on those of seed 0. Calls the engine.
Fields submission_fleets(std::uint64_t seed = 0);

}  // namespace seabattle::gunner
