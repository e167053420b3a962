#include "similarity/similarity.hpp"

#include <algorithm>
#include <map>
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

// A class's personal variants share most of their models and starters.
class NormalForms {
 public:
  const NormalForm& of(const Source& source) {
    const auto [known, is_new] = forms_.try_emplace(source.language + '\0' + source.code);
    if (is_new) known->second = normalize(source);
    return known->second;
  }

 private:
  std::map<std::string, NormalForm> forms_;
};

bool is_long_enough(const NormalForm& program, const std::vector<Source>& starters,
                    NormalForms& forms) {
  std::size_t longest = 0;
  for (const Source& starter : starters) {
    longest = std::max(longest, forms.of(starter).tokens.size());
  }
  // Most programs are too long for the subsequence to matter.
  if (program.tokens.size() >= longest + kMinAddedTokens) return true;
  std::vector<NormalForm> starter_forms;
  starter_forms.reserve(starters.size());
  for (const Source& starter : starters) starter_forms.push_back(forms.of(starter));
  return added_tokens(program, starter_forms) >= kMinAddedTokens;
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
  NormalForms forms;
  std::vector<Match> matches(programs.size());
  // Null for a program that is too short.
  std::vector<const NormalForm*> compared(programs.size());
  for (int i = 0; i < std::ssize(programs); ++i) {
    if (programs[i].problem >= problems.size()) throw std::invalid_argument("No such references.");
    const References& references = problems[programs[i].problem];
    const NormalForm& form = forms.of(programs[i].source);
    if (!is_long_enough(form, references.starters, forms)) continue;
    matches[i].is_model = std::ranges::any_of(references.models, [&](const Source& model) {
      return syntax_of(model.language) == form.syntax && forms.of(model) == form;
    });
    for (int earlier = 0; earlier < i; ++earlier) {
      if (!compared[earlier] || *compared[earlier] != form) continue;
      matches[earlier].others.push_back(i);
      matches[i].others.push_back(earlier);
    }
    compared[i] = &form;
  }
  return matches;
}

}  // namespace seabattle::similarity
