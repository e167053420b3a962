#include "similarity/similarity.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "similarity/blocks.hpp"
#include "similarity/names.hpp"

namespace seabattle::similarity {
namespace {

// Numbers are left out, since one new name or block changes all those after it.
bool are_alike(const Token& a, const Token& b) { return a.kind == b.kind && a.text == b.text; }

std::size_t longest_common_subsequence(const Tokens& a, const Tokens& b) {
  std::vector<std::size_t> lengths(b.size() + 1);
  for (const Token& token : a) {
    std::size_t diagonal = 0;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t length =
          are_alike(token, b[j - 1]) ? diagonal + 1 : std::max(lengths[j], lengths[j - 1]);
      diagonal = std::exchange(lengths[j], length);
    }
  }
  return lengths.back();
}

std::vector<NormalForm> normalize_all(const std::vector<Source>& sources) {
  std::vector<NormalForm> forms;
  forms.reserve(sources.size());
  for (const Source& source : sources) forms.push_back(normalize(source));
  return forms;
}

}  // namespace

NormalForm normalize(const Source& source) {
  const Syntax syntax = syntax_of(source.language);
  const Tokens tokens = tokenize(syntax, source.code);
  return {syntax, number_names(syntax, syntax == Syntax::kPython ? mark_blocks(tokens) : tokens)};
}

std::size_t added_tokens(const NormalForm& program, const std::vector<NormalForm>& starters) {
  const bool has_starter = std::ranges::count(starters, program.syntax, &NormalForm::syntax) > 0;
  std::size_t given = 0;
  for (const auto& [syntax, tokens] : starters) {
    if (!has_starter) {
      given = std::max(given, std::min(tokens.size(), program.tokens.size()));
    } else if (syntax == program.syntax) {
      given = std::max(given, longest_common_subsequence(program.tokens, tokens));
    }
  }
  return program.tokens.size() - given;
}

std::vector<Match> find_matches(const std::vector<Program>& programs,
                                const std::vector<References>& problems) {
  std::vector<std::vector<NormalForm>> models;
  std::vector<std::vector<NormalForm>> starters;
  for (const References& references : problems) {
    models.push_back(normalize_all(references.models));
    starters.push_back(normalize_all(references.starters));
  }
  std::vector<Match> matches(programs.size());
  // Of the programs so far. One that is too short has no tokens here.
  std::vector<NormalForm> forms(programs.size());
  for (int i = 0; i < std::ssize(programs); ++i) {
    const auto& [source, problem] = programs[i];
    if (problem >= problems.size()) throw std::invalid_argument("No such references.");
    NormalForm form = normalize(source);
    if (added_tokens(form, starters[problem]) < kMinAddedTokens) continue;
    matches[i].is_model = std::ranges::count(models[problem], form) > 0;
    for (int earlier = 0; earlier < i; ++earlier) {
      if (forms[earlier] != form) continue;
      matches[earlier].others.push_back(i);
      matches[i].others.push_back(earlier);
    }
    forms[i] = std::move(form);
  }
  return matches;
}

}  // namespace seabattle::similarity
