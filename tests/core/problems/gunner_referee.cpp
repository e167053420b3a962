#include <algorithm>
#include <sstream>

#include "grid/random_fields.hpp"
#include "naive.hpp"
#include "problems/gunner/referee.hpp"

namespace seabattle::test::gunner_referee {
namespace {

using gunner::Fault;
using gunner::kBoard;
using gunner::Referee;
using State = Interactor::State;

// All that a referee says of one output.
struct Record {
  std::string replies;
  std::vector<std::vector<Cell>> shots;
  std::string fault;
};

std::string brief(Fault::Kind kind, int game, Cell cell = {}, const std::string& text = {}) {
  std::ostringstream out;
  out << static_cast<int>(kind) << ' ' << game << ' ' << cell.row << ',' << cell.column << text;
  return out.str();
}

Rows rows_of(const Field& field) {
  Rows rows(field.size().rows);
  for_each_cell(field.size(), [&](Cell cell) { rows[cell.row] += field[cell]; });
  return rows;
}

// Reads the whole output at once, and takes each shot's cell out of its ship's list.
Record naive_record(const std::vector<Field>& fields, const std::string& output) {
  Record record{.replies = {}, .shots = std::vector<std::vector<Cell>>(fields.size()), .fault = {}};
  const auto failed = [&](std::string fault) {
    record.fault = std::move(fault);
    return record;
  };
  std::istringstream words(output);
  std::string word;
  for (int game = 0; game < std::ssize(fields); ++game) {
    std::vector<std::vector<Cell>> ships = naive_ships(rows_of(fields[game]));
    std::vector<Cell>& shots = record.shots[game];
    while (!ships.empty()) {
      Cell cell;
      for (int* coordinate : {&cell.row, &cell.column}) {
        if (!(words >> word)) return failed(brief(Fault::Kind::kEndsEarly, game));
        int number = 0;
        std::istringstream(word) >> number;
        if (std::to_string(number) != word) {
          return failed(brief(Fault::Kind::kNotANumber, game, {}, word));
        }
        *coordinate = number - 1;
      }
      if (!kBoard.contains(cell)) return failed(brief(Fault::Kind::kOffBoard, game, cell));
      if (std::ranges::count(shots, cell) > 0) {
        return failed(brief(Fault::Kind::kRepeated, game, cell));
      }
      shots.push_back(cell);
      std::string reply = "miss";
      for (std::vector<Cell>& ship : ships) {
        if (std::erase(ship, cell) > 0) reply = ship.empty() ? "sunk" : "hit";
      }
      std::erase(ships, std::vector<Cell>{});
      record.replies += ships.empty() ? "win\n" : reply + '\n';
    }
  }
  const int last = static_cast<int>(fields.size()) - 1;
  return words >> word ? failed(brief(Fault::Kind::kExtra, last, {}, word)) : record;
}

Record record_in_chunks(const std::vector<Field>& fields, std::string_view output, Random& random) {
  Referee referee(fields);
  Record record;
  const int longest = random.pick(std::vector{1, 3, 20, 5000});
  while (!output.empty()) {
    const std::string_view chunk = output.substr(0, random.between(0, longest));
    record.replies += referee.feed(chunk);
    output.remove_prefix(chunk.size());
  }
  referee.finish();
  for (const gunner::Game& game : referee.games()) record.shots.push_back(game.shots);
  if (const auto& fault = referee.fault()) {
    record.fault = brief(fault->kind, fault->game, fault->cell, fault->text);
  }
  return record;
}

// The words of a legal play: random shots, up to the last ship of each field.
std::vector<std::string> random_play(const std::vector<Field>& fields, Random& random) {
  std::vector<std::string> words;
  for (const Field& field : fields) {
    std::vector<Cell> cells;
    for_each_cell(kBoard, [&](Cell cell) { cells.push_back(cell); });
    random.shuffle(cells);
    while (field[cells.back()] != kShip) cells.pop_back();
    for (const auto [row, column] : cells) {
      words.insert(words.end(), {std::to_string(row + 1), std::to_string(column + 1)});
    }
  }
  return words;
}

Field one_ship() {
  Field field(kBoard, kWater);
  field[{0, 9}] = kShip;
  return field;
}

TEST_CASE("gunner's referee: against a naive one, with the output cut anywhere") {
  const std::vector<std::string> spaces{" ", "\n", "\r\n", "\t", "  \n\n"};
  const std::vector<std::string> slips{"0",  "11", "-3", "5",   "7",   "+4",
                                       "04", "-0", "x",  "3,4", "2.0", "99999999999999999999"};
  Random random(1);
  std::string kinds;
  for (int round = 0; round < 300; ++round) {
    std::vector<Field> fields;
    for (int games = random.between(1, 3); games > 0; --games) {
      fields.push_back(place_fleet(kBoard, russian_fleet(), Touching::kNone, random));
    }
    std::vector<std::string> words = random_play(fields, random);
    const int place = random.below(static_cast<int>(words.size()));
    if (round % 5 == 1) words.resize(place);
    if (round % 5 == 2) words.push_back(random.pick(slips));
    if (round % 5 > 2) words[place] = random.pick(slips);
    std::string output;
    for (const std::string& word : words) output += random.pick(spaces) + word;
    if (random.below(2) == 0) output += '\n';

    CAPTURE(round);
    const Record expected = naive_record(fields, output);
    // The reply to a last shot with no end of line is never sent.
    const Record found = record_in_chunks(fields, output, random);
    CHECK(record_in_chunks(fields, output + '\n', random).replies == expected.replies);
    CHECK(found.shots == expected.shots);
    CHECK(found.fault == expected.fault);
    kinds += expected.fault.substr(0, 1);
  }
  for (const char kind : std::string("01234")) CHECK(kinds.find(kind) != std::string::npos);
}

TEST_CASE("gunner's referee: a shot is answered only when its last number has ended") {
  Referee referee({one_ship()});
  CHECK(referee.opening() == "1\n");
  CHECK(referee.feed("\xEF\xBB\xBF").empty());
  CHECK(referee.state() == State::kAwaitingMove);
  CHECK(referee.feed("1 1").empty());
  CHECK(referee.state() == State::kInsideMove);
  CHECK(referee.feed("0\r") == "win\n");
  CHECK(referee.feed("\n").empty());
  CHECK(referee.state() == State::kComplete);
}

TEST_CASE("gunner's referee: an endless token fails at once, on its line") {
  Referee referee({one_ship()});
  CHECK(referee.feed("1 1\r\n\n2 " + std::string(100000, '7')) == "miss\n");
  CHECK(referee.state() == State::kFailed);
  const Fault fault = referee.fault().value_or(Fault{});
  CHECK(fault.text == std::string(Referee::kMaxTokenBytes, '7'));
  CHECK(fault.line == 3);
}

}  // namespace
}  // namespace seabattle::test::gunner_referee
