#include "similarity/similarity.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <fstream>
#include <iterator>

#include "base/random.hpp"
#include "support.hpp"

namespace seabattle::similarity {
namespace {

bool same(const std::string& language, const std::string& a, const std::string& b) {
  return normalize({language, a}) == normalize({language, b});
}

std::string random_text(Random& random, const std::vector<std::string>& pieces, int length) {
  std::string text;
  while (length-- > 0) text += random.pick(pieces);
  return text;
}

TEST_CASE("Python keeps its blocks, whatever their layout") {
  const std::string code = "for a in b:\n    if a:\n        c(a)\n    d(a)\n";
  CHECK(same("py", code,
             "\xEF\xBB\xBF"
             "for x in y :\r\n\tif x: z(\r\nx)\r\n\r\n# no\r\n\tw \\\r\n(x)"));
  CHECK(same("py", code, "'''a\n'''\nfor a in b:\n r\"doc\"\n if a:\n      c(a);\n d(a)"));
  CHECK_FALSE(same("py", code, "for a in b:\n    if a:\n        c(a)\n        d(a)\n"));
  CHECK_FALSE(same("py", code, "for a in b:\n    if a:\n        c(a)\nd(a)\n"));
  CHECK(same("py", "if a := b[1:]: c; d", "if a := b[1:]:\n  c\n  d"));
}

TEST_CASE("a string is kept, but not Python's quotes or the names in an f-string") {
  CHECK(same("py", "a = '#'", "b = \"#\""));
  CHECK_FALSE(same("py", "a = '# 1'", "a = '# 2'"));
  CHECK_FALSE(same("py", "a = 'x y'", "a = 'xy'"));
  CHECK(same("py", "a = 1; print(f'a{a + 1:3}')", "b = 1; print(f'a{b+1:3}')"));
  CHECK_FALSE(same("py", "print(f'{{a}}')", "print(f'{{b}}')"));
  CHECK_FALSE(same("cpp", R"(f("\"//", 1);)", R"(f("\"//", 2);)"));
  CHECK_FALSE(same("cpp", "f('a');", "f(\"a\");"));
  CHECK(same("cpp", "int a = 1'000; // one", "int b = 1'000; // two"));
}

TEST_CASE("names must correspond one to one") {
  CHECK(same("c", "a[b][c] = b;", "c[a][b] = a;"));
  CHECK_FALSE(same("c", "a[b][c] = b;", "a[b][c] = c;"));
  CHECK_FALSE(same("c", "a = A;", "a = a;"));
  CHECK_FALSE(same("c", "if (a) b();", "while (a) b();"));
}

TEST_CASE("a library's name is kept, unless the program takes it for its own") {
  CHECK_FALSE(same("py", "print(min(a))", "print(max(a))"));
  CHECK_FALSE(same("py", "a.find(b)", "a.count(b)"));
  CHECK_FALSE(same("cpp", "set<int> a;", "vector<int> a;"));
  CHECK(same("py", "max = a.count(b)", "count = a.count(b)"));
  CHECK(same("py", "def find(a): find(a)", "def f(a): f(a)"));
  CHECK(same("py", "end = 1; print(end, end='')", "e = 1; print(e, end='')"));
  CHECK(same("cpp", "int find(int a) { return find(a); }", "int f(int a) { return f(a); }"));
  CHECK(same("cpp", "int first = p.first, size = v.size();", "int a = p.first, b = v.size();"));
  CHECK(same("cpp", "#include <queue>\nint queue;", "#include<queue>\nint q;"));
}

TEST_CASE("Pascal has no case, and three kinds of comment") {
  const std::string code = "var n: integer; a: array[1..n] of char; begin write('\\', n) end.";
  CHECK(same("A.PAS", code,
             "VAR Len:Integer;{it's}\nB:ARRAY [1 .. LEN] OF Char;(* } *)Begin // x\n"
             "Write('\\',len)END."));
  CHECK_FALSE(same("pas", "write('a')", "write('A')"));
  CHECK_FALSE(same("pas", "a := b div 2", "a := b mod 2"));
  CHECK_FALSE(same("pas", "a := $A", "a := $B"));
}

TEST_CASE("any other language has the comments of C and of a script") {
  CHECK(same("Main.java", "int a = b; // x", "int /* y */ c=d; # z"));
  CHECK_FALSE(same("", "a = b + 1", "a = b - 1"));
}

TEST_CASE("any bytes are read, and a comment at the start changes nothing") {
  const std::vector<std::string> pieces{
      "'",  "\"", "'''",      "f'",  "{",   "}",  "(",  ")",    "(*",   "/*",
      "//", "#",  "#include", "\\",  "\n",  "\r", "\t", " ",    ":",    ";",
      ".",  "=",  "if",       "def", "max", "1",  "$",  "\xFF", "\xC2", std::string(1, '\0')};
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const std::string code = random_text(random, pieces, random.below(24));
    CAPTURE(code);
    for (const std::string language : {"py", "c", "pas", ""}) {
      REQUIRE(same(language, code, (language == "py" ? "# '\n" : "// '\n") + code));
    }
  }
}

TEST_CASE("the added tokens are those outside the longest subsequence that the starter has") {
  const std::vector<std::string> pieces{"+", "-", "*"};
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const std::string program = random_text(random, pieces, random.below(10));
    const std::string starter = random_text(random, pieces, random.below(10));
    int longest = 0;
    for (unsigned kept = 0; kept < 1U << program.size(); ++kept) {
      std::size_t at = 0;
      bool fits = true;
      for (std::size_t i = 0; fits && i < program.size(); ++i) {
        if ((kept >> i & 1) == 0) continue;
        at = starter.find(program[i], at);
        fits = at++ != std::string::npos;
      }
      if (fits) longest = std::max(longest, std::popcount(kept));
    }
    REQUIRE(added_tokens(normalize({"c", program}), {normalize({"c", starter})}) ==
            program.size() - longest);
  }
}

TEST_CASE("a match needs enough tokens beyond the starter, in a language without one too") {
  const std::string starter(30, ';');
  for (const std::string language : {"c", "pas"}) {
    for (const std::size_t added : {kMinAddedTokens - 1, kMinAddedTokens}) {
      const Program copy{{language, starter + std::string(added, '+')}};
      const Program other{{language, starter + std::string(added, '-')}};
      const auto matches = find_matches({copy, other, copy, copy}, {{{}, {{"c", starter}}}});
      CHECK(matches[1].others.empty());
      CHECK(matches[2].others ==
            (added < kMinAddedTokens ? std::vector<int>{} : std::vector{0, 3}));
    }
  }
}

// A file that does not exist has no tokens.
NormalForm normalize_file(const std::string& path) {
  std::ifstream file(path);
  return normalize({path, {std::istreambuf_iterator<char>(file), {}}});
}

// The evidence that docs/class-table.md gives.
TEST_CASE("solutions that were written apart differ long before the threshold") {
  std::size_t longest = 0;
  for (const Problem* problem : test::solvable_problems()) {
    const std::string id(problem->info().id);
    std::string folder = "core/problems/" + id + "/programs/";
    std::ranges::replace(folder, '-', '_');
    const std::vector<NormalForm> starters{normalize_file(folder + "starter.py")};
    const std::vector<NormalForm> solutions{normalize_file(folder + "model.py"),
                                            normalize_file("tests/solutions/" + id + ".py"),
                                            normalize_file("tests/naive/" + id + ".py")};
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      const Tokens& tokens = solutions[i].tokens;
      const auto end = std::ranges::mismatch(tokens, solutions[(i + 1) % 3].tokens).in1;
      longest = std::max(longest, added_tokens({Syntax::kPython, {tokens.begin(), end}}, starters));
    }
  }
  CHECK(longest == 24);
}

}  // namespace
}  // namespace seabattle::similarity
