#include "brute_force.hpp"
#include "engine/engine.hpp"
#include "formats/field_text.hpp"
#include "formats/fleet_text.hpp"
#include "formats/order_text.hpp"

namespace seabattle::test {
namespace {

std::string types_of(const std::string& fleet) {
  std::string text;
  for (const auto& [shape, ships] : read_fleet(fleet)) {
    text += write_shape(shape) + 'x' + std::to_string(ships) + ' ';
  }
  return text;
}

std::string fleet_error(const std::string& fleet) {
  return error_from([&] { read_fleet(fleet); });
}

std::string drawing_error(const std::string& text) {
  return error_from([&] { read_drawing(text); });
}

}  // namespace

TEST_CASE("equal ships are one ship type, however they are written") {
  CHECK(types_of("2, ## #/# .**.") == "2x4 ");
  CHECK(types_of("L3 ##/#. .#/## l3 Г3 L5") == "L3x5 L5x1 ");
  CHECK(types_of("##./.## .##/##.") == ".##/##.x2 ");
}

TEST_CASE("a bad fleet is refused at its place") {
  CHECK(fleet_error("4 3 L4") == "bad-fleet 1:5");
  CHECK(fleet_error("4 0") == "bad-fleet 1:3");
  CHECK(fleet_error("4-3") == "bad-fleet 1:1");
  CHECK(fleet_error("1 #./.#") == "bad-fleet.pieces 1:3");
  CHECK(fleet_error("##./#.#/.##") == "bad-fleet.pieces 1:1");
  CHECK(fleet_error("../..") == "bad-fleet 1:1");
  CHECK(fleet_error(" ") == "bad-fleet.empty");
  CHECK(fleet_error("99999999999999999999999") == "too-large.ship 1:1");
  CHECK(count_placements(read_position("#.", "", "none", true)).to_string() == "1");
  CHECK(count_placements(read_position("#.x", "", "none", true)).is_zero());
}

TEST_CASE("a drawing may be digits or a list") {
  for (const char* text :
       {"#..\n.#*", "100\n011", "1 0 0\r\n0,1,1", "[[1,0,0],[0,1,1]]", "[\"#..\", \".##\"]",
        "field = [\n  [1, 0, 0],\n  [0, 1, 1],\n]", "[['#','.','.'],['.','#','#']]",
        "((True, False, False), (False, True, True))", "[1, 0, 0]\n[0, 1, 1]",
        "```json\n[[true,false,false],[false,true,true]]\n```"}) {
    INFO(text);
    CHECK(write_rows(read_drawing(text)) == "*..\n.**\n");
  }
}

TEST_CASE("a bad list is refused at its place") {
  CHECK(drawing_error("[[1,0],\n [0,1,1]]") == "row-length 2:8");
  CHECK(drawing_error("[[1,2]]") == "list-syntax 1:5");
  CHECK(drawing_error("[[10,0]]") == "list-syntax 1:4");
  CHECK(drawing_error("[[1.0]]") == "list-syntax 1:4");
  CHECK(drawing_error("[[1,0],[0,1]") == "list-syntax.unclosed 1:13");
  CHECK(drawing_error("[[[1]]]") == "list-syntax 1:3");
  CHECK(drawing_error("[[1],[]]") == "row-length.empty 1:7");
  CHECK(drawing_error("[]") == "row-length.empty 1:2");
}

TEST_CASE("boards and orders are read as the problems' inputs are") {
  CHECK(write_rows(read_board("2 3\nХо#\n…")) == "xo*\n...\n");
  CHECK(error_from([] { read_board("..\n.?"); }) == "stray-character 2:2");
  CHECK(error_from([] { read_touching("sides"); }) == "bad-touching");
  CHECK(write_order(read_order("1,2,3\n6 5 4")) == "1 2 3\n6 5 4\n");
  CHECK(error_from([] { read_order("1 2\n2 4"); }) == "shot-repeated 2:1");
  CHECK(error_from([] { read_order("1 2\n3"); }) == "row-short.numbers 2:2");
}

// Shrinking may drop an input's only column, and writes the result before it checks it.
TEST_CASE("a grid with no columns is written as empty rows") {
  CHECK(write_rows(Field({2, 0})) == "\n\n");
  CHECK(write_order(Grid<int>({2, 0})) == "\n\n");
}

TEST_CASE("mutated fleets and lists give a result or a clean error") {
  Random random(9);
  const std::string symbols = "[](),'\"01.#/L3 \n=`";
  int accepted = 0;
  for (int round = 0; round < 4000; ++round) {
    auto text = random.pick<std::string>({"[[1,0],[0,1]]", "['#.', '.#']", "4 L3 ##/.#"});
    for (int edits = random.between(1, 3); edits > 0; --edits) {
      const char symbol = symbols[random.below(static_cast<int>(symbols.size()))];
      text.replace(random.below(static_cast<int>(text.size())), random.below(2), random.below(2),
                   symbol);
    }
    accepted += fleet_error(text) == "no error" ? 1 : 0;
    if (drawing_error(text) != "no error") continue;
    const Field field = read_drawing(text);
    REQUIRE(std::ssize(field.values()) == field.size().area());
    REQUIRE(field.size().area() > 0);
  }
  CHECK(accepted > 100);
}

}  // namespace seabattle::test
