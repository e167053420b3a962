#include "support.hpp"
#include "text/decode.hpp"
#include "text/unicode.hpp"

namespace seabattle::test {
namespace {

constexpr std::string_view kShips = "l-ships";
constexpr std::string_view kFleet = "hardest-fleet";
constexpr std::string_view kCircles = "two-circles";
constexpr std::string_view kEquation = "equation";
constexpr const char* kField = "3 4\n**..\n*...\n...*\n";

// The input as it was understood, written back in the contest's format.
std::string understood(std::string_view id, const std::string& input) {
  return find_problem(id).parse(input)->text();
}

void check_reads_as(std::string_view id, const std::string& input, const std::string& clean,
                    const std::string& notes = "") {
  CAPTURE(input);
  REQUIRE(error_of(id, input) == "solved");
  CHECK(understood(id, input) == clean);
  CHECK(notes_of(id, input) == notes);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
    bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
  }
  return bytes;
}

TEST_CASE("reading: every sample survives line ends, encodings, spacing and wrapping") {
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    for (const std::string& clean : info.samples) {
      const std::u16string wide(clean.begin(), clean.end());
      for (const std::string& form :
           {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
            clean.substr(0, clean.size() - 1), clean + "\x1A", clean + "\x1A\r\n\x1A",
            "\xEF\xBB\xBF" + clean, utf16(u"\uFEFF" + wide, false), utf16(u"\uFEFF" + wide, true),
            utf16(wide, false), utf16(wide, true), "\n\n" + replaced(clean, "\n", " \t\n \n  "),
            replaced(clean, " ", "\t"), replaced(clean, " ", "\u00A0"),
            replaced(clean, " ", "\xA0"), "\u200B" + replaced(clean, "\n", "\u200B\n\u200B"),
            replaced(clean, "\n", " "), replaced(clean, " ", ","), replaced(clean, " ", "; "),
            '"' + clean + '"'}) {
        check_reads_as(info.id, form, clean);
      }
      check_reads_as(info.id, "Входные данные\n" + clean, clean, "title-skipped 1:1");
      check_reads_as(info.id, "```\n" + clean + "```\n", clean, "fence-skipped 1:1");
    }
  }
}

TEST_CASE("reading: look-alike characters") {
  check_reads_as(kBoat, "3 4\n**..\n*…\n…*\n", kField);
  check_reads_as(kBoat, "3 4\n**..\n*\x85\n\x85*\n", kField);
  check_reads_as(kBoat, "3 4\n##..\n#...\n...#\n", kField);
  check_reads_as(kBoat, "3 4\n*\uFE0F*..\n*.\u200B..\n...∗\n", kField);
  check_reads_as(kBoat,
                 "\xE2\x80\xAA"
                 "3 4\n**..\n*...\n...*\xE2\x80\xAC",
                 kField);
  check_reads_as(kCircles, "−1 –2 3\n４ －５ +6", "-1 -2 3\n4 -5 6\n");
  for (const char* form : {"3-X=9", "3−х=9", "3–Х=9", "3\x96\xF5=9", "3 - x = 9"}) {
    check_reads_as(kEquation, form, "3-x=9\n");
  }
}

TEST_CASE("reading: cells apart") {
  check_reads_as(kBoat, "3 4\n* * . .\n*\t.\t.\t.\n.,.;.,*\n", kField);
  check_reads_as(kBoat, "3 4 * * . . * . . . . . . *", kField);
  check_reads_as(kBoat, "3;4;;\n*;*;.;.\n*...\n\".\",\".\",\".\",\"*\"\n", kField);
  check_reads_as(kShips, "2 2 1 * . 1 2 . *", "2\n2 1\n*\n.\n1 2\n.*\n");
}

TEST_CASE("reading: titles") {
  for (const std::string title :
       {"INPUT.TXT\n", "Input\n", "Input: ", "input\nCopy\n", "InputCopy\n", "Input #2\n",
        "Input #2:\n", "Sample Input 1\n", "Sample Input 1 Copy\n", "Пример 2\nВвод\n",
        "Пример №1\n", "Sample: ", "Sample input ", "входные данныеСкопировать\n",
        "Кіріс деректері\n", "\xC2\xE2\xEE\xE4\r\n"}) {
    check_reads_as(kBoat, title + kField, kField, "title-skipped 1:1");
  }
  check_reads_as(kBoat, utf16(u"Ввод\n1 1\n*", false), "1 1\n*\n", "title-skipped 1:1");
  for (const std::string title : {"Input ", "Sample input: ", "Example\nInput "}) {
    check_reads_as(kShips, title + "2\n1 1\n*\n1 1\n*\n", "2\n1 1\n*\n1 1\n*\n",
                   "title-skipped 1:1");
  }
  check_reads_as(kEquation, "Example 3-x=9\n", "3-x=9\n", "title-skipped 1:1");
}

TEST_CASE("reading: code fences") {
  const std::string field = kField;
  for (const std::string& form : {"```text\n" + field + "```", "``` c++\n" + field + "````\n",
                                  "~~~\n" + field + "~~~", "```\n" + field, '`' + field + '`'}) {
    check_reads_as(kBoat, form, kField, "fence-skipped 1:1");
  }
  check_reads_as(kBoat, "Input\n```\n" + field + "```", kField,
                 "title-skipped 1:1, fence-skipped 2:1");
  check_reads_as(kEquation, "```x+5=7\n```", "x+5=7\n", "fence-skipped 1:1");
  check_reads_as(kEquation, "`x + 5 = 7`", "x+5=7\n", "fence-skipped 1:1");
  CHECK(error_of(kBoat, "```\n" + field + "```\n4") == "left-over 6:1");

  // Searching for the opening fence at every place would take hours on this.
  const std::string fence(1'000'000, '`');
  CHECK(error_of(kBoat, fence + "`\n" + fence + '\n' + fence) == "stray-character 2:1");
}

TEST_CASE("reading: a bare field") {
  check_reads_as(kBoat, "**..\n*...\n...*\n", kField, "bare-field 1:1");
  check_reads_as(kBoat, "**.. *… …*", kField, "bare-field 1:1");
  check_reads_as(kBoat, "* . .", "1 3\n*..\n", "bare-field 1:1");
  check_reads_as(kBoat, "*\n.\n", "2 1\n*\n.\n", "bare-field 1:1");
  check_reads_as(kShips, "1 2\n*.\n", "1\n1 2\n*.\n", "l-ships.no-count 1:1");
  check_reads_as(kShips, "*.\n", "1\n1 2\n*.\n", "l-ships.no-count 1:1, bare-field 1:1");
}

TEST_CASE("reading: past the contest's limits is solved, with a note") {
  const std::string large = sized(Rows(500, std::string(500, '.')));
  CHECK(solve(kBoat, large) == "250000\n");
  CHECK(notes_of(kBoat, large) == "past-limit 1:1");
  CHECK(solve(kShips, "1\n1 1\n.\n") == "YES\n\n");
  CHECK(notes_of(kShips, "2\n1 1\n.\n1 1\n.\n") == "l-ships.no-ship 2:1");
  CHECK(notes_of(kCircles, "0 0 1\n0 5001 1\n") == "past-limit 2:3");
}

TEST_CASE("reading: rows of the wrong length or number") {
  CHECK(error_of(kBoat, "2 3\n...\n..\n") == "row-short 3:3");
  CHECK(error_of(kBoat, "2 3\n....\n...\n") == "row-long 2:4");
  CHECK(error_of(kBoat, "2 3\n. . . .\n. . .\n") == "row-long 2:7");
  CHECK(error_of(kBoat, "2 3\n.. .\n...\n") == "row-split 2:3");
  CHECK(error_of(kBoat, "*,,.\n*,,.\n") == "empty-cell 1:2");
  CHECK(error_of(kBoat, "...\n..\n...\n") == "row-short 2:3");
  CHECK(error_of(kBoat, "3 2\n..\n..\n") == "row-missing 3:3 markdown-hint");
  CHECK(error_of(kBoat, "1 2\n..\n..\n") == "row-extra 3:1");
  CHECK(error_of(kBoat, "2 2 . . . . .") == "cell-count 1:5");
  CHECK(error_of(kShips, "2\n2 1\n*\n1 1\n*\n") == "row-missing 4:1 markdown-hint");
  CHECK(error_of(kShips, "2\n1 1\n*\n") == "l-ships.missing-field 3:2");
}

TEST_CASE("reading: a field is never a stream of cells") {
  CHECK(error_of(kBoat, "2 3\n..\n....\n") == "row-short 2:3");
  CHECK(error_of(kBoat, "2 2\n. . .\n.\n") == "row-long 2:5");
  CHECK(error_of(kBoat, "2 2\n....\n") == "row-long 2:3");
  CHECK(error_of(kCircles, "0 0\n2 0 3 2\n") == "row-short.numbers 1:4");
  CHECK(error_of(kCircles, "0 0 2 0\n3 2\n") == "row-long.numbers 1:7");
}

TEST_CASE("reading: swapped sizes") {
  CHECK(error_of(kBoat, "3 2\n...\n...\n") == "size-swapped 1:1");
  CHECK(error_of(kBoat, "2 3 .. .. ..") == "size-swapped 1:1");
  CHECK(error_of(kBoat, "1 2\n.\n.\n") == "size-swapped 1:1");
  CHECK(error_of(kShips, "2\n2 1\n*.\n1 1\n*\n") == "size-swapped 2:1");
}

TEST_CASE("reading: stray characters, digits among them") {
  CHECK(error_of(kBoat, "2 3\n...\n.o.\n") == "stray-character 3:2");
  CHECK(error_of(kBoat, "2 2\n01\n12\n") == "stray-character 3:2");
  CHECK(error_of(kBoat, "2 2\n0 1\n? 0\n") == "stray-character 3:1");
  CHECK(error_of(kBoat, "2 2\n. 1\n* .\n") == "stray-character 2:3");
  CHECK(error_of(kBoat, "2 2\n.*\n1 1\n") == "stray-character 3:1");
}

TEST_CASE("reading: places are counted in the original text") {
  CHECK(error_of(kBoat, "Ввод\r\n\r\n1 5\r\n\t…ж.") == "stray-character 4:3");
  CHECK(error_of(kBoat,
                 "\xEF\xBB\xBF"
                 "1 1 ?") == "stray-character 1:5");
  CHECK(error_of(kBoat, utf16(u"\uFEFF1 2\r.😀", true)) == "stray-character 2:2");
  CHECK_THROWS_WITH(solve(kBoat, "1 2\n.\xE6"),
                    "Line 2, column 2: “ж” is not a cell. Cells are: . *");
  CHECK_THROWS_WITH(solve(kBoat, "1 2\n.\x1B"),
                    "Line 2, column 2: “<U+001B>” is not a cell. Cells are: . *");
}

TEST_CASE(
    "reading: a character that cannot be seen is quoted by its code, apart from its neighbours") {
  using namespace std::string_literals;
  CHECK(excerpt("\0"s + "1") == "<U+0000>1");
  CHECK(excerpt("a\u2003b\u3164\U000E0041F ж") == "a<U+2003>b<U+3164><U+E0041>F ж");
  CHECK(find_problem(kBoat).check("1 1\n."s, "\0"s + "1\n").reason.english() ==
        "Line 1, column 1: A plain whole number should be here, not “<U+0000>1”.");
}

TEST_CASE("reading: a sample with its output") {
  const auto codes = [](std::string_view id, const std::string& input) {
    std::string text;
    for (const Remark& note : find_problem(id).parse(input)->notes())
      text.append(note.code()) += ' ';
    return text;
  };
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    for (const std::string& clean : info.samples) {
      // I is the input, and O the output.
      for (const char* page :
           {"{I}Output\n{O}", "{I}\nВыходные данные\n{O}",
            "Sample Input 1\n{I}Sample Output 1\n{O}",
            "Examples\nInput\nCopy\n{I}Output\nCopy\n{O}Input\nCopy\n{I}Output\nCopy\n{O}",
            "Example\ninputCopy\n{I}outputCopy\n{O}Note\nIn the first sample…",
            "Примеры\nвходные данныеСкопировать\n{I}выходные данныеСкопировать\n{O}",
            "Input:\n```\n{I}```\nOutput:\n```\n{O}```", "```\nINPUT.TXT\n{I}OUTPUT.TXT\n{O}```",
            "Кіріс деректері\n{I}Шығыс деректері\n{O}", "Пример 1\nВвод\tВывод\n{I}{O}",
            "Примеры\n№\tINPUT.TXT\tOUTPUT.TXT\n1\t{I}\t{O}2\t{I}\t{O}",
            "standard input standard output\n{I}{O}"}) {
        const std::string form =
            replaced(replaced(page, "{I}", clean), "{O}", solve(info.id, clean));
        CAPTURE(form);
        REQUIRE(error_of(info.id, form) == "solved");
        CHECK(understood(info.id, form) == clean);
        CHECK(codes(info.id, form).ends_with("output-skipped "));
      }
    }
  }
  check_reads_as(kBoat, "Input 1 2 .. Output 2", "1 2\n..\n",
                 "title-skipped 1:1, output-skipped 1:14");
  check_reads_as(kBoat, "1 2\n..\nCopy\n", "1 2\n..\n", "title-skipped.button 3:1");
  CHECK(error_of(kBoat, "..\n## Output\n2") == "stray-character 2:4");
  CHECK(error_of(kBoat, "2 2\n..\nOutput\n..") == "row-missing 2:3 markdown-hint");
}

TEST_CASE("reading: numbers") {
  CHECK(error_of(kBoat, "4") == "number-missing 1:2");
  CHECK(error_of(kBoat, "4x4") == "not-a-number.named 1:1");
  CHECK(error_of(kBoat, "1 0") == "number-too-small 1:3");
  CHECK(error_of(kShips, "-1\n") == "number-too-small 1:1");
  CHECK(error_of(kCircles, "0 0 1.5\n0 0 1") == "not-a-number 1:5");
  CHECK(error_of(kCircles, "0 0 1\n0 0 -1") == "number-too-small 2:5");

  const std::string order = order_ending_at(99);
  CHECK(error_of(kFleet, replaced(order, " 12 ", " 3 ")) == "shot-repeated 2:4");
  CHECK_THROWS_WITH(solve(kFleet, replaced(order, " 12 ", " 3 ")),
                    doctest::Contains("round 12 is missing"));
  CHECK(error_of(kFleet, replaced(order, "100", "101")) == "shot-range 10:28");
  CHECK(error_of(kFleet, replaced(order, " 12 ", " ")) == "row-short.numbers 2:27");
  CHECK(error_of(kFleet, order.substr(0, order.find("91"))) == "row-missing.numbers 9:30");
  CHECK(error_of(kFleet, order + "1 2") == "left-over 11:1");
}

TEST_CASE("reading: text left over, or nothing at all") {
  CHECK(error_of(kBoat, "1 2\n..\n2\n") == "left-over 3:1");
  CHECK(error_of(kBoat, "1 2\n..\nThanks\n") == "left-over 3:1");
  for (const Problem* problem : all_problems()) {
    for (const char* blank : {"", " \r\n\t", "\xEF\xBB\xBF", "\x1A"}) {
      CHECK(error_of(problem->info().id, blank) == "empty 1:1");
    }
  }
  CHECK(error_of(kBoat, "Input\n") == "empty 1:6");
}

TEST_CASE("reading: asterisks eaten by Markdown are suspected, never guessed") {
  CHECK(error_of(kBoat, "4 4 ** .. ... ...") == "row-short 1:7 markdown-hint");
  CHECK(error_of(kBoat, "4 3 ... ...") == "row-missing 1:12 markdown-hint");
  CHECK(error_of(kBoat, "4 4\n**\n..\n...\n...\n") == "row-short 2:3 markdown-hint");
}

TEST_CASE("reading: too large is refused from the size alone") {
  CHECK(error_of(kBoat, "4001 4000") == "too-large.cells 1:1");
  CHECK(error_of(kBoat, "4294967296 4294967296") == "too-large.cells 1:1");
  CHECK(error_of(kBoat, "1 99999999999999999999") == "too-large.number 1:3");
  CHECK(error_of(kShips, "2\n1 1\n*\n4000 4000\n") == "too-large.cells 4:1");
  CHECK(error_of(kBoat, std::string(kMaxTextBytes + 1, ' ')) == "too-large.text");
  CHECK(error_of(kShips, "1000000000000000000\n1 1\n*") == "l-ships.missing-field 3:2");
}

}  // namespace
}  // namespace seabattle::test
