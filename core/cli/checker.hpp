// `seabattle check`, as each kind of judge calls it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "judge/test_files.hpp"
#include "judge/verdict.hpp"

namespace seabattle::cli {

struct Protocol {
  std::string_view name;
  TestNaming naming;
  // For OK, WA, PE and FAIL.
  std::array<int, 4> exit_codes;

  [[nodiscard]] int exit_code(Verdict verdict) const {
    return exit_codes[static_cast<std::size_t>(verdict)];
  }
};

inline constexpr std::array<Protocol, 3> kProtocols{
    {{"testlib", TestNaming::kTestlib, {0, 1, 2, 3}},
     {"ejudge", TestNaming::kEjudge, {0, 5, 4, 6}},
     {"icpc", TestNaming::kIcpc, {42, 43, 43, 3}}}};

// The first, testlib, for an unknown name.
const Protocol& find_protocol(std::string_view name);

// Reports the verdict as the protocol asks, and returns the exit code. `words` are the arguments
// that the judge passed.
int run_checker(const Protocol& protocol, const std::string& id,
                const std::vector<std::string>& words);

}  // namespace seabattle::cli
