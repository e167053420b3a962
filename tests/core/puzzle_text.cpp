#include "formats/puzzle_text.hpp"

#include <algorithm>

#include "support.hpp"

namespace seabattle::test::puzzle_text {
namespace {

constexpr std::string_view kClean = "3 4 2/2 1/2 0 1/1 1 0 1/<.o./..../v#@+/";

// The puzzle as it is written back and the notes, or the error. A slash is a line break.
std::string reading_of(std::string text, std::optional<PuzzleLimits> limits = std::nullopt) {
  std::ranges::replace(text, '/', '\n');
  try {
    Reader reader(std::move(text));
    std::string read = write_puzzle(read_puzzle(reader, limits));
    reader.finish();
    std::ranges::replace(read, '\n', '/');
    if (read == kClean) read = "clean";
    for (const Remark& note : reader.notes()) read += ", " + brief(note);
    return read;
  } catch (const InputError& error) {
    return brief(error.remark());
  }
}

std::string clues_read(const std::string& clues) {
  return reading_of("3 4 2/2 1/2 0 1/1 1 0 1/" + clues);
}

}  // namespace

TEST_CASE("puzzle text: pasted forms are read as the clean one") {
  CHECK(reading_of(std::string(kClean)) == "clean");
  CHECK(reading_of("3 4 2 2 1 2 0 1 1 1 0 1 <.o. .... v#@+") == "clean");
  CHECK(reading_of("3/4/2/2/1/2/0/1/1/1/0/1/<.o./..../v#@+") == "clean");
  CHECK(reading_of("\uFEFF3 4 2\r/ 2\u00A01\r//2,0,1\r/1;1;0;1\r/<.o.\r/....\r/v#@+") == "clean");
  CHECK(clues_read("<.О./…./V#@+") == "clean");
  CHECK(clues_read("< . о ./. . . ./v ＃ @ +") == "clean");
  CHECK(clues_read("<-o-/----/v#@+") == "clean, other-marks.ship 5:2");
  CHECK(clues_read("  A B C D/1 < . o ./2 . . . ./3 v # @ +") == "clean, labels-skipped 5:1");
  CHECK(reading_of("Input/" + std::string(kClean) + "Output/##..") ==
        "clean, title-skipped 1:1, output-skipped 9:1");
  CHECK(reading_of("3;4;2;/2;1;;/2;0;1;/1;1;0;1/<;;o;/;;;/v;#;@;+") ==
        "clean, blank-cells.unknown 5:3");
  CHECK(reading_of("2\t2\t1/1\t\t/1\t0\t/1\t0\t/\t\t/\t\t/") ==
        "2 2 1/1/1 0/1 0/../../, blank-cells.unknown 5:1");
}

TEST_CASE("puzzle text: a mark that could be water or a ship is not guessed") {
  for (const std::string mark : {"x", "х", "*", "~", "0", "1", "●", "?"}) {
    CAPTURE(mark);
    CHECK(clues_read(".." + mark + "./..../....") == "stray-character 5:3");
  }
  CHECK(clues_read("<~~~/~~~~/~~~@") == "stray-character 5:2");
}

TEST_CASE("puzzle text: an error names its place") {
  CHECK(reading_of("") == "empty 1:1");
  CHECK(reading_of("3 4/2 1/2 0 1") == "row-short.values 1:4");
  CHECK(reading_of("3 4 2/2/2 0 1/1 1 0 1") == "row-short.puzzle 2:2");
  CHECK(reading_of("3 4 2/2 1/2 0 1 1/1 1 0 1") == "row-long.puzzle 3:7");
  CHECK(reading_of("4 3 2/2 1/2 0 1/1 1 0 1/..../..../....") == "size-swapped 1:1");
  CHECK(reading_of("3 4 2/2 0/2 0 1") == "number-too-small 2:3");
  CHECK(reading_of("3 4 2/2 1/2 −1 1") == "number-too-small 3:3");
  CHECK(reading_of("3 4 2/2 1/2 0.5 1") == "not-a-number.named 3:3");
  CHECK(reading_of("3 4 2/2 1/2 0 1") == "number-missing 3:6");
  CHECK(reading_of("3 4 2/2 1/2;;1/1 1 0 1") == "row-short.puzzle 3:5");
  CHECK(clues_read("") == "row-missing 4:8");
  CHECK(clues_read("..../.../....") == "row-short 6:4");
  CHECK(clues_read("..../..../..../....") == "row-extra 8:1");
}

TEST_CASE("puzzle text: the contest's limits are notes, and the solver's an error") {
  CHECK(reading_of(std::string(kClean), PuzzleLimits{4, 2}) == "clean");
  CHECK(reading_of(std::string(kClean), PuzzleLimits{3, 2}) == "clean, past-limit 1:3");
  CHECK(reading_of(std::string(kClean), PuzzleLimits{4, 1}) == "clean, past-limit 1:5");
  CHECK(reading_of("1 1 1/1/2/1/.", PuzzleLimits{}) == "1 1 1/1/2/1/./, past-limit 3:1");
  CHECK(reading_of("3 21 2") == "too-large.value 1:3");
  CHECK(reading_of("1 1 1/1/99999999999/1/.") == "too-large.value 3:1");
}

}  // namespace seabattle::test::puzzle_text
