#include "similarity/syntax.hpp"

#include <string>

#include "similarity/tokens.hpp"

namespace seabattle::similarity {
namespace {

// Each list has a space on both sides of every word. Constants are in the site's first load, so
// the lists hold only what school programs use. Any other word is taken for the program's own.
constexpr std::string_view kPythonBlocks =
    " class def elif else except finally for if try while with ";
constexpr std::string_view kPythonReserved =
    " False None True and as assert break continue del float from global import in int is lambda"
    " nonlocal not or pass raise return yield ";
constexpr std::string_view kCReserved =
    " and auto bool break case char cin class const constexpr continue cout default define do"
    " double else endl enum false float for goto if int long namespace new not or return short"
    " signed sizeof static std string struct switch true typedef unsigned using void while ";
constexpr std::string_view kPascalReserved =
    " and array begin boolean break byte case char const continue div do downto else end exit"
    " false for function if in int64 integer longint mod not of or procedure program readln real"
    " record repeat set shl shr string then to true type until uses var while writeln xor ";
// One list serves every language, as a name counts only where it is called and not defined.
constexpr std::string_view kFunctions =
    " abs add all any append back begin ceil chr clear copy count dec dict discard empty end"
    " enumerate erase extend fill filter find floor front getline inc index input insert items join"
    " keys len length list lower lower_bound map max max_element memcpy memset min min_element open"
    " ord pop pop_back pop_front popleft pos pow print printf push push_back push_front puts range"
    " read readline remove replace reverse reversed rfind round scanf set size sort sorted split"
    " sqr sqrt str strcmp strip strlen sum swap top tuple upper upper_bound values write zip ";
constexpr std::string_view kTemplates =
    " array bitset deque map multiset pair priority_queue queue set stack tuple unordered_map"
    " unordered_set vector ";

bool has_word(std::string_view list, std::string_view word) {
  if (word.empty()) return false;
  for (auto at = list.find(word, 1); at != std::string_view::npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) return true;
  }
  return false;
}

}  // namespace

Syntax syntax_of(std::string_view language) {
  const std::string extension = lower_case(language.substr(language.rfind('.') + 1));
  if (has_word(" python py pyw ", extension)) return Syntax::kPython;
  if (has_word(" c cpp cc cxx c++ h hpp ", extension)) return Syntax::kC;
  if (has_word(" pascal pas pp dpr lpr ", extension)) return Syntax::kPascal;
  return Syntax::kGeneric;
}

bool is_reserved(Syntax syntax, std::string_view word) {
  if (syntax == Syntax::kPython) return opens_block(word) || has_word(kPythonReserved, word);
  return has_word(syntax == Syntax::kPascal ? kPascalReserved : kCReserved, word);
}

bool is_library_function(std::string_view word) { return has_word(kFunctions, word); }

bool is_library_template(std::string_view word) { return has_word(kTemplates, word); }

bool opens_block(std::string_view word) { return has_word(kPythonBlocks, word); }

}  // namespace seabattle::similarity
