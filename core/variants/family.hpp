// A family is a stock problem whose rules are parameters. See docs/variants.md.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "problems/problem.hpp"
#include "variants/programs.hpp"
#include "variants/rules.hpp"
#include "variants/texts.hpp"

namespace seabattle::variants {

// What Rules::fleet means: one ship, an exact fleet, or shapes of which any number will do.
enum class FleetKind : std::uint8_t { kShip, kFleet, kShapes };

struct FamilyInfo {
  // The stock problem's id and rules.
  std::string_view id;
  Rules stock;
  FleetKind kind = FleetKind::kFleet;
  // The rules that make() may accept.
  std::vector<Touching> touchings;
  // Whether every input has Rules::size, as opposed to at most that.
  bool is_size_fixed = false;
};

// The functions that take rules never get the stock ones. All but make() get only accepted ones.
class Family {
 public:
  Family() = default;
  Family(const Family&) = delete;
  Family& operator=(const Family&) = delete;
  Family(Family&&) = delete;
  Family& operator=(Family&&) = delete;
  virtual ~Family() = default;

  [[nodiscard]] virtual FamilyInfo info() const = 0;

  // Throws InputError for rules that are impossible or too large. The problem's info() is the stock
  // problem's with its own samples and opening; the caller sets the id and all that every variant
  // lacks. The problem is kept for good, so it must hold no large table.
  [[nodiscard]] virtual std::unique_ptr<Problem> make(const Rules& rules) const = 0;

  // Rules about as hard as any other that it draws, in any order of ships. The caller draws again
  // if make() refuses them, or the stock solution passes.
  [[nodiscard]] virtual Rules draw(Random& random) const = 0;

  // True if no legal input can tell these rules from the stock ones.
  [[nodiscard]] virtual bool stock_solution_passes(const Rules& rules) const = 0;

  // The texts that differ from the stock problem's, by the keys of problem_texts().
  [[nodiscard]] virtual Texts texts(const Rules& rules, const Texts& templates) const = 0;

  // The values of the constants in the family's programs. A program need not have them all.
  [[nodiscard]] virtual std::vector<Constant> constants(const Rules& rules,
                                                        Syntax syntax) const = 0;
  // Any further change to a program whose constants are set.
  [[nodiscard]] virtual std::string edit_program(const Rules& /*rules*/, Syntax /*syntax*/,
                                                 std::string source) const {
    return source;
  }
};

std::span<const Family* const> all_families();

// Null if the problem with that plain id is no family.
const Family* find_family(std::string_view id);

}  // namespace seabattle::variants
