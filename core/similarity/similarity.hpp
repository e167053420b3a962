// Finds programs that are the same but for spacing, comments and names: all their tokens
// match, with each program's own names numbered. docs/class-table.md has the evidence for the
// threshold.
#pragma once

#include <string>
#include <vector>

#include "similarity/tokens.hpp"

namespace seabattle::similarity {

// A program that adds fewer tokens to the starter may well be written twice by chance.
inline constexpr std::size_t kMinAddedTokens = 80;

struct Source {
  // See syntax_of().
  std::string language;
  std::string code;
};

struct NormalForm {
  Syntax syntax = Syntax::kGeneric;
  Tokens tokens;

  bool operator==(const NormalForm&) const = default;
};

NormalForm normalize(const Source& source);

// The program's tokens outside its longest common subsequence with the nearest starter, where any
// two of the programs' own names match. In a language with no starter, as many tokens as the
// longest starter has are taken to be reading the input.
std::size_t added_tokens(const NormalForm& program, const std::vector<NormalForm>& starters);

// What the authors of a problem or a variant wrote.
struct References {
  std::vector<Source> models;
  std::vector<Source> starters;
};

struct Program {
  Source source;
  // The index of its problem's references.
  std::size_t problem = 0;
};

struct Match {
  bool is_model = false;
  // The indices of the other programs that are the same.
  std::vector<int> others;
};

// One match for each program. A program that is too short matches nothing.
std::vector<Match> find_matches(const std::vector<Program>& programs,
                                const std::vector<References>& problems);

}  // namespace seabattle::similarity
