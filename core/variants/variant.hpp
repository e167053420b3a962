// Makes variants. Every function throws InputError with the reason for a refusal.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "variants/id.hpp"

namespace seabattle::variants {

// Not inlined, so that its code stays out of the site's first load.
[[gnu::noinline]] const Problem& find_variant(std::string_view id);
const Problem& make_variant(const ParsedId& id);

// The rules of a family's stock problem or variant. Nothing for any other problem.
std::optional<Rules> rules_of(const Problem& problem);

// The same rules with other random tests. An empty seed gives the default tests.
const Problem& with_seed(const Problem& problem, std::string seed);

// For a family, rules drawn from `seed` in place of the problem's; the seed of its tests is kept.
// Any other problem has no rules to draw, and gets `seed` for its tests.
const Problem& draw_variant(const Problem& problem, std::string seed);

// Whether the stock problem's solution is right for this one too.
bool stock_solution_passes(const Problem& problem);

}  // namespace seabattle::variants
