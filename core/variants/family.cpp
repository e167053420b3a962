#include "variants/family.hpp"

namespace seabattle::variants {

#define FAMILY(folder)    \
  namespace folder {      \
  const Family& family(); \
  }
#include "variants/list.def"
#undef FAMILY

std::span<const Family* const> all_families() {
  static const std::vector<const Family*> families{
#define FAMILY(folder) &folder::family(),
#include "variants/list.def"
#undef FAMILY
  };
  return families;
}

const Family* find_family(std::string_view id) {
  for (const Family* family : all_families()) {
    if (family->info().id == id) return family;
  }
  return nullptr;
}

}  // namespace seabattle::variants
