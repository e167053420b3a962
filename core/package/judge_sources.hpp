// The programs that a package gives to a judge. Each is one C++17 file that needs no other.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "problems/problem.hpp"

namespace seabattle {

enum class PackageFormat : std::uint8_t { kIcpc, kPolygon };

// `sources` holds the files of core/package/sources by name. Both throw `interactive` for such a
// problem.
std::string checker_source(const Problem& problem, PackageFormat format,
                           const std::map<std::string, std::string>& sources);
std::string validator_source(const Problem& problem, PackageFormat format,
                             const std::map<std::string, std::string>& sources);

}  // namespace seabattle
