#include "similarity/tokens.hpp"

#include <algorithm>
#include <utility>

namespace seabattle::similarity {
namespace {

bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

// Every byte past ASCII is a letter, so a name may be in any script and any encoding.
bool is_letter(char symbol) {
  const auto byte = static_cast<unsigned char>(symbol);
  return byte >= 0x80 || byte == '_' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

// With \n for every line break, a space for a no-break space, and no byte order mark.
std::string with_plain_spaces(std::string_view code) {
  std::string plain;
  while (!code.empty()) {
    std::size_t length = 1;
    if (code.starts_with("\xEF\xBB\xBF")) {
      length = 3;
    } else if (code.starts_with("\xC2\xA0")) {
      length = 2;
      plain += ' ';
    } else if (!code.starts_with("\r\n")) {
      plain += code[0] == '\r' ? '\n' : code[0];
    }
    code.remove_prefix(length);
  }
  return plain;
}

class Lexer {
 public:
  Lexer(Syntax syntax, std::string_view code) : syntax_(syntax), rest_(code) {}

  Tokens run() && {
    start_line();
    while (!rest_.empty()) {
      if (skip("\n")) {
        start_line();
      } else if (static_cast<unsigned char>(rest_[0]) <= ' ') {
        take(1);
      } else if (!skip("\\\n") && !skip_comment()) {
        read_token();
      }
    }
    return std::move(tokens_);
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool skip(std::string_view text) { return rest_.starts_with(text) && !take(text.size()).empty(); }

  // A line break that closes the comment is left in place.
  bool skip_between(std::string_view open, std::string_view close) {
    if (!skip(open)) return false;
    take(rest_.find(close));
    if (close != "\n") skip(close);
    return true;
  }

  bool skip_comment() {
    if (syntax_ == Syntax::kPython) return skip_between("#", "\n");
    if (skip_between("//", "\n")) return true;
    if (syntax_ == Syntax::kPascal) return skip_between("{", "}") || skip_between("(*", "*)");
    return skip_between("/*", "*/") || (syntax_ == Syntax::kGeneric && skip_between("#", "\n"));
  }

  void add(TokenKind kind, std::string_view text) { tokens_.push_back({kind, std::string(text)}); }

  void start_line() {
    if (syntax_ != Syntax::kPython || open_brackets_ > 0) return;
    constexpr std::size_t kTab = 8;
    std::size_t indent = 0;
    for (const char space : take(rest_.find_first_not_of(" \t"))) {
      indent += space == '\t' ? kTab - indent % kTab : 1;
    }
    tokens_.push_back({TokenKind::kLine, "", indent});
  }

  [[nodiscard]] bool is_at_quote() const {
    return rest_.starts_with('\'') || rest_.starts_with('"');
  }

  void read_token() {
    if (is_at_quote()) {
      read_string("");
    } else if (is_digit(rest_[0]) || (syntax_ == Syntax::kPascal && rest_[0] == '$')) {
      add(TokenKind::kNumber, lower_case(take_word(syntax_ == Syntax::kC)));
    } else if (is_letter(rest_[0])) {
      read_name();
    } else {
      add(TokenKind::kSymbol, take(1));
      if (tokens_.back().is_opening()) ++open_brackets_;
      if (tokens_.back().is_closing() && open_brackets_ > 0) --open_brackets_;
    }
  }

  // C++ may write a number as 1'000.
  std::string_view take_word(bool has_separators) {
    const auto end = std::find_if_not(rest_.begin() + 1, rest_.end(), [&](char symbol) {
      return is_letter(symbol) || is_digit(symbol) || (has_separators && symbol == '\'');
    });
    return take(end - rest_.begin());
  }

  void read_name() {
    const std::string_view word = take_word(false);
    const std::string lower = lower_case(word);
    const bool is_prefix = word.size() <= 2 && lower.find_first_not_of("bfru") == std::string::npos;
    if (syntax_ == Syntax::kPython && is_prefix && is_at_quote()) {
      read_string(lower);
    } else if (syntax_ == Syntax::kC && word == "include" && !tokens_.empty() &&
               tokens_.back().is('#')) {
      // The `queue` of `#include <queue>` is not the program's variable.
      take(rest_.find_first_not_of(" \t"));
      add(TokenKind::kString, take(rest_.find_first_of("> \t\n")));
    } else {
      add(TokenKind::kName, syntax_ == Syntax::kPascal ? lower : word);
    }
  }

  void read_string(std::string_view prefix) {
    const bool is_python = syntax_ == Syntax::kPython;
    const bool is_long = is_python && (rest_.starts_with("'''") || rest_.starts_with(R"(""")"));
    const std::string_view quote = take(is_long ? 3 : 1);
    std::size_t length = 0;
    while (length < rest_.size() && !rest_.substr(length).starts_with(quote) &&
           (is_long || rest_[length] != '\n')) {
      length += rest_[length] == '\\' && syntax_ != Syntax::kPascal ? 2 : 1;
    }
    const std::string_view body = take(length);
    skip(quote);
    if (prefix.find('f') != std::string_view::npos) {
      add_formatted(body);
    } else {
      // Python's quotes all mean the same.
      add(TokenKind::kString, std::string(is_python ? prefix : quote) + ' ' + std::string(body));
    }
  }

  // The braces of an f-string hold code, and so names. A string in them is read as plain symbols.
  void add_formatted(std::string_view body) {
    const std::string_view after = std::exchange(rest_, body);
    while (!rest_.empty()) {
      add(TokenKind::kString, "f " + std::string(take(rest_.find('{'))));
      if (skip("{{")) continue;
      while (!rest_.empty() && !skip("}")) {
        if (is_letter(rest_[0])) {
          add(TokenKind::kName, take_word(false));
        } else if (!skip(" ")) {
          // Only what tells a call or a member is a symbol: the colon of a format opens no block.
          const bool is_code = rest_[0] == '.' || rest_[0] == '(' || rest_[0] == ')';
          add(is_code ? TokenKind::kSymbol : TokenKind::kString, take(1));
        }
      }
    }
    rest_ = after;
  }

  Syntax syntax_;
  std::string_view rest_;
  std::size_t open_brackets_ = 0;
  Tokens tokens_;
};

}  // namespace

Tokens tokenize(Syntax syntax, std::string_view code) {
  const std::string plain = with_plain_spaces(code);
  return Lexer(syntax, plain).run();
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& symbol : lower) {
    if (symbol >= 'A' && symbol <= 'Z') symbol = static_cast<char>(symbol - 'A' + 'a');
  }
  return lower;
}

}  // namespace seabattle::similarity
