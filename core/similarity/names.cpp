#include "similarity/names.hpp"

#include <map>
#include <set>

namespace seabattle::similarity {
namespace {

// Tells what a name is from the tokens beside it.
class NameUses {
 public:
  NameUses(Syntax syntax, const Tokens& tokens) : syntax_(syntax), tokens_(tokens) {
    std::vector<std::size_t> open_brackets;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      is_in_brackets_.push_back(!open_brackets.empty());
      if (is(at, '(')) open_brackets.push_back(at);
      if (is(at, ')') && !open_brackets.empty()) {
        // `name(…) {` defines a function.
        if (is(at + 1, '{')) declare(open_brackets.back() - 1);
        open_brackets.pop_back();
      }
      if (!(is_called(at) || is_template(at)) || follows_definer(at)) declare(at);
    }
  }

  // A name after `.`, `->` or `::`, or that of an argument, as in `print(end="")`.
  [[nodiscard]] bool is_member(std::size_t at) const {
    if (follows_object(at)) return true;
    return syntax_ == Syntax::kPython ? is_argument_name(at) : is(at - 2, ':') && is(at - 1, ':');
  }

  [[nodiscard]] bool is_fixed(std::size_t at) const {
    const std::string& name = tokens_[at].text;
    if (is_reserved(syntax_, name)) return true;
    const bool is_library = is_template(at) || (is_called(at) && is_library_function(name));
    return is_library && (is_member(at) || !declared_.contains(name));
  }

 private:
  // An index before the first token wraps around, and so is past the last.
  [[nodiscard]] bool is(std::size_t at, char symbol) const {
    return at < tokens_.size() && tokens_[at].is(symbol);
  }

  // Pascal's `1..n` has no member, nor has Python's `-> list`.
  [[nodiscard]] bool follows_object(std::size_t at) const {
    if (is(at - 1, '.')) return !is(at - 2, '.');
    return syntax_ == Syntax::kC && is(at - 2, '-') && is(at - 1, '>');
  }

  [[nodiscard]] bool is_called(std::size_t at) const { return is(at + 1, '('); }

  [[nodiscard]] bool is_template(std::size_t at) const {
    return syntax_ == Syntax::kC && is(at + 1, '<') && !follows_object(at) &&
           is_library_template(tokens_[at].text);
  }

  [[nodiscard]] bool is_argument_name(std::size_t at) const {
    return is_in_brackets_[at] && is(at + 1, '=') && !is(at + 2, '=');
  }

  [[nodiscard]] bool follows_definer(std::size_t at) const {
    if (at == 0 || tokens_[at - 1].kind != TokenKind::kName) return false;
    const std::string& word = tokens_[at - 1].text;
    return word == "def" || word == "function" || word == "procedure";
  }

  void declare(std::size_t at) {
    if (at >= tokens_.size() || tokens_[at].kind != TokenKind::kName || is_member(at)) return;
    declared_.insert(tokens_[at].text);
  }

  Syntax syntax_;
  const Tokens& tokens_;
  std::vector<bool> is_in_brackets_;
  // The names that the program defines as functions, or uses other than in a call or as a template.
  std::set<std::string> declared_;
};

}  // namespace

Tokens number_names(Syntax syntax, const Tokens& tokens) {
  const NameUses uses(syntax, tokens);
  std::map<std::string, std::size_t> numbers;
  Tokens numbered = tokens;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind != TokenKind::kName || uses.is_fixed(at)) continue;
    // Members are numbered apart: a variable `first` can be renamed, and a pair's `.first` cannot.
    const std::string key = (uses.is_member(at) ? "." : "") + tokens[at].text;
    numbered[at] = {TokenKind::kName, "", numbers.try_emplace(key, numbers.size()).first->second};
  }
  return numbered;
}

}  // namespace seabattle::similarity
