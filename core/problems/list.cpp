#include "problems/list.hpp"

#include <array>

#include "text/decode.hpp"
#include "text/unicode.hpp"

namespace seabattle {

#define PROBLEM(folder)     \
  namespace folder {        \
  const Problem& problem(); \
  }
#include "problems/list.def"
#undef PROBLEM

std::span<const Problem* const> all_problems() {
  static const std::array problems{
#define PROBLEM(folder) &folder::problem(),
#include "problems/list.def"
#undef PROBLEM
  };
  return problems;
}

const Problem& find_stock_problem(std::string_view id) {
  constexpr MessageTemplate kUnknown{"unknown-problem",
                                     "There is no problem “{id}”. There are: {known}."};
  std::string known;
  for (const Problem* problem : all_problems()) {
    const std::string candidate = problem->info().id;
    if (candidate == id) return *problem;
    known += known.empty() ? "" : ", ";
    known += candidate;
  }
  throw InputError(kUnknown(excerpt(decode(std::string(id))), known));
}

}  // namespace seabattle
