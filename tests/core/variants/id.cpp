#include "support.hpp"

namespace seabattle::test::variant_ids {

TEST_CASE("variant ids: a seed gives any problem other random inputs") {
  CHECK(find_problem("referee:seed=a").random_input(1) != find_problem("referee").random_input(1));
}

}  // namespace seabattle::test::variant_ids
