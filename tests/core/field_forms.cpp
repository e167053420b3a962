// Fields from spreadsheets, with labels, and in other marks.
#include <algorithm>
#include <array>

#include "engine/brute_force.hpp"
#include "engine/engine.hpp"
#include "formats/field_text.hpp"
#include "formats/order_text.hpp"
#include "formats/position_text.hpp"
#include "grid/shot_orders.hpp"
#include "support.hpp"

namespace seabattle::test::field_forms {
namespace {

using Cells = std::vector<std::vector<std::string>>;

// One way to write a table. Each list of labels is empty or long enough.
struct Form {
  std::string delimiter;
  std::vector<std::string> row_labels;
  std::vector<std::string> column_labels;
  std::string line_end = "\n";

  [[nodiscard]] bool has_labels() const { return !row_labels.empty() || !column_labels.empty(); }

  [[nodiscard]] std::string line(const std::string& label, const std::vector<std::string>& cells,
                                 std::size_t count) const {
    std::string text = row_labels.empty() ? "" : label + (delimiter.empty() ? " " : delimiter);
    for (std::size_t i = 0; i < count; ++i) text += (i > 0 ? delimiter : "") + cells[i];
    return text + line_end;
  }

  [[nodiscard]] std::string write(const Cells& cells) const {
    const std::size_t columns = cells.front().size();
    std::string text = column_labels.empty() ? "" : line("", column_labels, columns);
    for (std::size_t row = 0; row < cells.size(); ++row) {
      text += line(row_labels.empty() ? "" : row_labels[row], cells[row], columns);
    }
    return text;
  }
};

Form random_form(const std::vector<std::string>& delimiters, Random& random) {
  const Rows none;
  const Rows numbers{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"};
  const Rows from_zero{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"};
  const Rows latin{"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"};
  const Rows russian{"а", "б", "в", "г", "д", "е", "ж", "з", "и", "к", "л", "м"};
  const Rows kazakh{"А", "Ә", "Б", "В", "Г", "Ғ", "Д", "Е", "Ж", "З", "И", "К"};
  return {delimiters[random.below(static_cast<int>(delimiters.size()))],
          random.pick<Rows>({none, none, numbers, numbers, from_zero, latin, russian}),
          random.pick<Rows>({none, none, numbers, from_zero, latin, russian, kazakh}),
          random.pick<std::string>({"\n", "\r\n", "\r"})};
}

// A random field of `own`, water first, and the same in some other form with the notes that it
// needs.
struct Written {
  Rows rows;
  std::string text;
  std::vector<std::string_view> notes;
};

Written write_random_field(Size size, std::string_view own, Random& random) {
  const bool is_sheet = random.below(2) == 0;
  const Form form =
      random_form(is_sheet ? Rows{",", ";", "\t", ", "} : Rows{"", "", " ", ",", "\t"}, random);
  const std::string water(1, own[0]);
  const std::string ship(1, own[1]);
  // Other marks stand for two kinds of cell only, and none for count-fleets' miss.
  Rows marks{water, ship};
  if (ship != "o" && random.below(2) == 0) {
    marks = random.pick<Rows>({{"0", "1"}, {"□", "■"}, {"⬜", "⬛"}, {"_", "@"}, {"~", ship}});
    own = own.substr(0, 2);
  }
  Written written;
  if (form.has_labels()) written.notes.emplace_back("labels-skipped");
  const int percent = random.pick<int>({0, 10, 30, 60});
  Cells cells(size.rows);
  for (auto& row : cells) {
    std::string& clean = written.rows.emplace_back();
    while (std::ssize(clean) < size.columns) {
      const int kind =
          random.below(100) < percent ? random.between(1, static_cast<int>(own.size()) - 1) : 0;
      clean += own[kind];
      row.push_back(kind < 2 ? marks[kind] : std::string(1, own[kind]));
      if (kind == 0 && is_sheet) row.back().clear();
      if (row.back() != clean.substr(clean.size() - 1)) {
        written.notes.emplace_back(row.back().empty() ? "blank-cells" : "other-marks");
      }
    }
  }
  written.text = form.write(cells);
  return written;
}

Size random_size(Random& random) { return {random.between(3, 12), random.between(3, 12)}; }

void check_notes(const std::vector<Remark>& notes, const std::vector<std::string_view>& needed) {
  for (const std::string_view code : {"labels-skipped", "blank-cells", "other-marks"}) {
    CAPTURE(code);
    REQUIRE((std::ranges::count(notes, code, &Remark::code) > 0) ==
            (std::ranges::count(needed, code) > 0));
  }
}

void check_same(std::string_view id, const std::string& text, const std::string& clean,
                const std::vector<std::string_view>& notes) {
  CAPTURE(id);
  CAPTURE(text);
  const auto parsed = find_problem(id).parse(text);
  REQUIRE(parsed->text() == find_problem(id).parse(clean)->text());
  check_notes(parsed->notes(), notes);
  if (!notes.empty()) REQUIRE(validity_of(id, text) != "valid");
}

std::string size_line(Size size) {
  return join_numbers(std::array{size.rows, size.columns}) + '\n';
}

// The field as rows with slashes between them, and the notes or the error.
std::string outcome(const std::string& text,
                    Field (*read)(std::string, std::vector<Remark>*) = read_board) {
  try {
    std::vector<Remark> notes;
    std::string rows = write_rows(read(text, &notes));
    rows.pop_back();
    std::ranges::replace(rows, '\n', '/');
    for (const Remark& note : notes) rows += ' ' + brief(note);
    return rows;
  } catch (const InputError& error) {
    return brief(error.remark());
  }
}

constexpr int kRounds = 400;

TEST_CASE("field forms: a problem's field reads as the clean one, with a size line or without") {
  Random random(1);
  for (int round = 0; round < kRounds; ++round) {
    const Size size = random_size(random);
    for (const auto& [id, own, tail] : {std::array{"last-boat", ".*", ""},
                                        {"damage-report", "-SX", ""},
                                        {"count-fleets", ".o", "4 3 2 1\n"}}) {
      const auto [rows, text, notes] = write_random_field(size, own, random);
      check_same(id, size_line(size) + text + tail, sized(rows) + tail, notes);
      check_same(id, text + tail, sized(rows) + tail, notes);
    }
    const auto [rows, text, notes] = write_random_field({size.rows, size.rows}, ".#", random);
    const std::string sizes = size_line({size.rows, 2});
    check_same("best-cell", sizes + text, sizes + lines(rows), notes);
  }
}

TEST_CASE("field forms: a board for the engine reads as the clean one") {
  Random random(2);
  for (int round = 0; round < kRounds; ++round) {
    const Size size = random_size(random);
    const auto [rows, text, needed] = write_random_field(size, ".#ox", random);
    const Written drawing = write_random_field(size, ".#", random);
    for (const std::string& sizes : {std::string(), size_line(size)}) {
      CAPTURE(sizes + text);
      CAPTURE(drawing.text);
      std::vector<Remark> notes;
      REQUIRE(write_rows(read_board(sizes + text, &notes), '#') == lines(rows));
      check_notes(notes, needed);
      REQUIRE(write_rows(read_drawing(sizes + drawing.text), '#') == lines(drawing.rows));
    }
  }
}

TEST_CASE("field forms: a tiny field, whose labels may pass for cells, is never misread") {
  Random random(3);
  int right = 0;
  for (int round = 0; round < 5 * kRounds; ++round) {
    const Size size{random.between(1, 3), random.between(2, 3)};
    const auto [rows, text, notes] = write_random_field(size, ".*", random);
    CAPTURE(size_line(size) + text);
    if (error_of(kBoat, size_line(size) + text) != "solved") continue;
    // "0 1" above a blank row is a row of its own just as well.
    if (size.columns == 2 && text.starts_with('0') && text.find('1') < 4) continue;
    REQUIRE(find_problem(kBoat).parse(size_line(size) + text)->text() == sized(rows));
    ++right;
  }
  CHECK(right > 4 * kRounds);
}

TEST_CASE("field forms: a damaged form gives a whole field or an error with its place") {
  Random random(6);
  const Rows pieces{",", "\t", "\n", " ", "0", "1",  "2",     "A",
                    "б", "|",  ".",  "x", "…", "\"", "Output"};
  for (int round = 0; round < 10 * kRounds; ++round) {
    const Size size{random.between(1, 4), random.between(1, 4)};
    std::string text =
        (round % 2 == 0 ? size_line(size) : "") + write_random_field(size, ".#", random).text;
    for (int edits = random.between(1, 3); edits > 0 && !text.empty(); --edits) {
      text.replace(random.below(static_cast<int>(text.size())), random.below(3),
                   pieces[random.below(static_cast<int>(pieces.size()))]);
    }
    CAPTURE(text);
    for (const auto read : {read_board, read_drawing}) {
      try {
        const Field field = read(text, nullptr);
        REQUIRE(field.size().area() > 0);
        REQUIRE(std::ssize(field.values()) == field.size().area());
      } catch (const InputError& error) {
        REQUIRE(error.remark().place);
      }
    }
  }
}

TEST_CASE("field forms: an order of shots with labels") {
  Random random(4);
  for (int round = 0; round < kRounds; ++round) {
    const Size size = round % 2 == 0 ? Size{10, 10} : random_size(random);
    const Grid<int> order =
        shot_order(random.pick<std::string>({"rows", "spiral", "random"}), size, random);
    Cells cells(size.rows);
    for_each_cell(size, [&](Cell cell) { cells[cell.row].push_back(std::to_string(order[cell])); });
    const Form form = random_form({" ", ",", "\t"}, random);
    const std::string text = form.write(cells);
    CAPTURE(text);
    // The first line is then both a header and a labelled row.
    if (form.column_labels.empty() && text.starts_with('0') && read_header(Line(text, 0)) &&
        error_from([&] { read_order(text); }) == "shot-range 1:1")
      continue;
    std::vector<Remark> notes;
    REQUIRE(read_order(text, &notes).values() == order.values());
    REQUIRE(notes.size() == (form.has_labels() ? 1 : 0));
    if (round % 2 == 0)
      REQUIRE(solve("hardest-fleet", text) == solve("hardest-fleet", write_order(order)));
  }
  CHECK(error_from([] { read_order("A B\n1 4 3\n3 2 1"); }) == "row-long.numbers 2:5");
  CHECK(error_from([] { read_order("1,2,3\n4,,6"); }) == "empty-cell.value 2:2");
}

TEST_CASE("field forms: in a spreadsheet every separator counts") {
  const Position position =
      read_position(",,,,\n,x,,,\n,,,,\n,,,,\n,,,,\n", "3 2 1", "none", false);
  CHECK(count_placements(position).to_string() == "558");
  CHECK(solve("l-ships", "*\t\t\t\n\t\t\t*\n\t\t\t\n*\t\t\t\n") == "YES\n1 1 1\n");
  CHECK(outcome("\"\",\"x\"\n\"o\",\"\"") == ".x/o. blank-cells 1:1");
  CHECK(outcome("x;\u00A0\n\u00A0;x") == "x./.x blank-cells 1:3");
  CHECK(outcome("x\t\n\n\tx") == "x./.x blank-cells 1:3");
  CHECK(outcome("sep=;\n;x\n;") == ".x/.. title-skipped 1:1 blank-cells 2:1");
  CHECK(outcome(".,x,\n,x,.") == ".x./.x. blank-cells 1:5");
  CHECK(outcome("2,2,,\n,x,,\n,,,\n") == ".x/.. blank-cells 2:1");
  CHECK(outcome("[['', 'x'], ['o', ' ']]") == ".x/o. blank-cells 1:4");
  CHECK(outcome("```\n,,\n,x,\n```") == ".../.x. fence-skipped 1:1 blank-cells 2:1");
}

TEST_CASE("field forms: indents and trailing separators of a whole field are not cells") {
  CHECK(outcome("\t.x\n\t..\n") == ".x/..");
  CHECK(outcome("\t.\tx\n\t.\t.\n") == ".x/..");
  CHECK(outcome(".,x,\n.,.,\n") == ".x/..");
  CHECK(outcome("xx,\nxo,\n") == "xx/xo");
  CHECK(outcome(",,\n,.,x\n,.,.\n") == ".x/.. blank-cells.margin 1:1");
}

TEST_CASE("field forms: a spreadsheet whose size cannot be told is refused") {
  CHECK(outcome("x\n\t\tx\n") == "sheet-size 2:2");
  CHECK(outcome(",,x\n,x\n") == "sheet-size 2:3");
  CHECK(outcome("x\t\tx\n\nx\t\tx\n") == "sheet-size.empty-line 3:1");
  CHECK(outcome(std::string(5000, ',') + '\n' + lines(Rows(4000, ","))) == "too-large.cells 1:1");
  CHECK(outcome(",xx,\n,,\n") == "stray-character.cell 1:2");
  CHECK(outcome("2 3\n,x\n,,\n") == "row-short 2:3 blank-cells-hint");
  CHECK(outcome("2 2\n,,x\n,,\n") == "row-long 2:3 blank-cells-hint");
  CHECK(outcome("2 3\n,x\n,\nx,\n") == "size-swapped 1:1");
  CHECK(outcome("2 2\n,\nx,\n,\n") == "row-extra 4:1 blank-cells-hint");
  CHECK(outcome(",2,2\n,x,\n,,\n") == "row-long 2:4 blank-cells-hint");
}

TEST_CASE("field forms: labels") {
  for (const char* text : {"  ABC\n1..x\n2o..", "# | A | B | C |\n1 | . | . | x |\n2 | o | . | . |",
                           "1. ..x\n2. o..", "1) ..x\n2) o..", "01 ..x\n02 o..", "A|..x\nB|o.."}) {
    CHECK(outcome(text) == "..x/o.. labels-skipped 1:1");
  }
  CHECK(outcome("РЕСПУБЛИКА\n.........x") == ".........x labels-skipped 1:1");
  CHECK(outcome("1234567890\n.........x") == ".........x labels-skipped 1:1");
  CHECK(outcome("1 2\n1 .x\n2 ..") == ".x/.. labels-skipped 1:1");
  CHECK(outcome("1 2\n.x\n..") == "row-extra 3:1");
  CHECK(outcome("1 ..\n2 ..\n4 ..") == "row-label 3:1");
  CHECK(outcome("A B C\n1 . . .\n2 . .") == "row-short 3:6");
  CHECK(outcome("2 2\nA B C\n. .\n. .") == "row-label.columns 2:1");
  CHECK(outcome("0 1 1\n1 0 0", read_drawing) == ".**/*..");
  CHECK(outcome("A B\n1 0\n0 1", read_drawing) == "*./.* labels-skipped 1:1");
}

TEST_CASE("field forms: other marks are named, and refused where either could be water") {
  CHECK(find_problem(kBoat).parse("2 2\n■□\n□□")->notes().front().english() ==
        "Line 2, column 1: “□” was taken for open water, and “■” for “*”.");
  CHECK(error_of(kBoat, "1001\n010\n0110") == "row-short 2:4");
  CHECK(solve(kBoat, "2 3 010 000") == "2\n");
  CHECK(solve("sure-hit", "5 1 2 1\n..x..") == solve("sure-hit", "5 1 2 1\n00100"));
  CHECK(notes_of("damage-report", "1 3\nS.X") == "other-marks.water 2:2");
  CHECK(error_of(kBoat, "2 2\npq\nqp") == "stray-character.two-marks 2:1");
  CHECK(error_of(kBoat, "-o\no-") == "stray-character.two-marks 1:1");
  CHECK(error_of(kBoat, "2 2\n■1\n11") == "stray-character.two-marks 2:1");
  CHECK(error_of("count-fleets", "1 2\n01\n1 0 0 0") == "stray-character.two-marks 2:1");
  CHECK(error_of("damage-report", "1 3\n-*X") == "stray-character 2:2");
  CHECK(outcome("x0\n00") == "stray-character 1:2");
  CHECK(outcome("o,\n,0") == "stray-character 2:2");
}

TEST_CASE("field forms: a missing size is named") {
  CHECK(error_of("l-ships", "1\n*.\n..") == "not-a-number.size 2:1");
  CHECK_THROWS_WITH(solve("best-cell", "#.\n.."), doctest::Contains("whole number n should"));
}

TEST_CASE("field forms: several fields, with their count or without") {
  Random random(5);
  for (int round = 0; round < kRounds; ++round) {
    const Size size = random_size(random);
    const auto [rows, text, notes] = write_random_field(size, ".*", random);
    const std::string field = size_line(size) + text;
    const std::string twice = field + field;
    check_same("l-ships", "2\n" + twice, "2\n" + sized(rows) + sized(rows), notes);
    for (const std::string& one : {"1\n" + field, field, text}) {
      check_same("l-ships", one, sized(rows), notes);
    }
    CHECK(error_of("l-ships", twice).starts_with("left-over.no-count"));
    CHECK(error_of("l-ships", "1\n" + twice).starts_with("left-over.field"));

    const Written board = write_random_field({10, 10}, "0*", random);
    const std::string gap = random.pick<std::string>({"", ",,,,,,,,,\n"});
    const bool has_commas = board.text.find(',') != std::string::npos;
    const std::string two = board.text + (has_commas ? gap : "") + board.text;
    for (const char* count : {"", "2\n"}) {
      check_same("classic-fleet", count + two, lines(board.rows) + lines(board.rows), board.notes);
    }
    for (const char* count : {"", "1\n"}) {
      check_same("classic-fleet", count + board.text, lines(board.rows), board.notes);
    }
  }
  CHECK(solve("l-ships", "1,,\n2,2,\n,,\n*,,\n") == "YES\n1\n");
  CHECK(solve("classic-fleet", "1\n" + lines(Rows(10, ".........."))) == "NO\n");
}

}  // namespace
}  // namespace seabattle::test::field_forms
