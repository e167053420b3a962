// The one file of this folder in the site's first load, so a plain id must call no other.
#include "variants/find_problem.hpp"

#include "variants/variant.hpp"

namespace seabattle {

const Problem& find_problem(std::string_view id) {
  const bool is_plain = id.find(':') == std::string_view::npos;
  return is_plain ? find_stock_problem(id) : variants::find_variant(id);
}

}  // namespace seabattle
