#include "similarity/blocks.hpp"

#include <algorithm>
#include <span>

namespace seabattle::similarity {
namespace {

using TokenSpan = std::span<const Token>;

// A blank line has only strings too.
bool has_only_strings(TokenSpan statement) {
  return std::ranges::all_of(statement,
                             [](const Token& token) { return token.kind == TokenKind::kString; });
}

void add_statement(Tokens& out, TokenSpan statement, std::size_t depth) {
  if (has_only_strings(statement)) return;
  out.push_back({TokenKind::kLine, "", depth});
  for (const Token& token : statement) out.push_back(token);
}

void add_line(Tokens& out, TokenSpan line, std::size_t depth) {
  bool is_header = line[0].kind == TokenKind::kName && opens_block(line[0].text);
  std::size_t start = 0;
  int open_brackets = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    open_brackets += int{line[at].is_opening()} - int{line[at].is_closing()};
    const bool is_walrus = at + 1 < line.size() && line[at + 1].is('=');
    const bool ends_header = is_header && line[at].is(':') && !is_walrus;
    if (open_brackets > 0 || !(ends_header || line[at].is(';'))) continue;
    add_statement(out, line.subspan(start, at - start), depth);
    start = at + 1;
    if (ends_header) ++depth;
    is_header = false;
  }
  add_statement(out, line.subspan(start), depth);
}

}  // namespace

Tokens mark_blocks(const Tokens& lines) {
  Tokens out;
  // Of the open blocks, the outermost first.
  std::vector<std::size_t> indents;
  for (auto start = lines.begin(); start != lines.end();) {
    const auto end = std::find_if(
        start + 1, lines.end(), [](const Token& token) { return token.kind == TokenKind::kLine; });
    if (const TokenSpan line(start + 1, end); !has_only_strings(line)) {
      while (!indents.empty() && indents.back() >= start->number) indents.pop_back();
      add_line(out, line, indents.size());
      indents.push_back(start->number);
    }
    start = end;
  }
  return out;
}

}  // namespace seabattle::similarity
