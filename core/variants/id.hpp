// A variant's id: a problem's id and parameters, as in "classic-fleet:fleet=5-4-3:size=8x12".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "variants/family.hpp"

namespace seabattle::variants {

struct ParsedId {
  const Problem* stock = nullptr;
  // Both are set if the stock problem is a family, with its own values where the id has none.
  const Family* family = nullptr;
  Rules rules = {};
  // Empty for the stock tests.
  std::string seed = {};

  [[nodiscard]] bool has_own_rules() const { return family && rules != family->info().stock; }
};

// Takes a plain id too. Throws InputError for a bad spelling, but does not ask the family whether
// the rules are possible.
ParsedId read_id(std::string id);

// The canonical spelling.
std::string write_id(const ParsedId& id);

// Ships as formats/fleet_text.hpp reads them, in the form that Rules holds. Throws InputError.
Fleet read_ships(std::string text, FleetKind kind);

// The ships in the order of an id, each as write_shape() has it.
std::string write_ships(const Fleet& fleet, FleetKind kind, char separator);

// Throws InputError unless both sides are positive and their product fits an int.
Size checked_size(std::int64_t rows, std::int64_t columns);

// The seed without the spaces around it; it may be empty. Throws InputError.
std::string read_seed(std::string text);

// The same on every machine.
std::uint64_t hash_seed(std::string_view seed);

}  // namespace seabattle::variants
