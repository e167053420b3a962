// The checker and the statistics against a naive referee, and the judging of an interactive run.
#include <cmath>
#include <set>

#include "judge/dialogue.hpp"
#include "judge/score.hpp"
#include "naive.hpp"
#include "problems/gunner/fleets.hpp"
#include "problems/gunner/statistics.hpp"

namespace seabattle::test::gunner_problem {
namespace {

constexpr std::string_view kId = "gunner";

const Problem& problem() { return find_problem(kId); }

std::string random_games(int games, Random& random) {
  std::string input = std::to_string(games) + '\n';
  for (int game = 0; game < games; ++game) input += problem().random_input(random.next()).substr(2);
  return input;
}

// Some of these fire off the board, repeat a shot, print a word, stop early, or go on too long.
std::string random_output(const std::string& input, Random& random) {
  Words words(input);
  std::vector<std::string> shots;
  for (int games = words.number(); games > 0; --games) {
    const Rows rows = words.rows(10);
    std::set<Cell> fired;
    for (int left = 20; left > 0;) {
      const Cell cell{random.below(10), random.below(10)};
      if (!fired.insert(cell).second) continue;
      left -= rows[cell.row][cell.column] == '#' ? 1 : 0;
      shots.push_back(std::to_string(cell.row + 1) + ' ' + std::to_string(cell.column + 1));
    }
  }
  const int at = random.below(static_cast<int>(shots.size()));
  switch (random.below(7)) {
    case 0: shots[at] = random.pick(Rows{"0 5", "5 0", "11 1", "1 11", "-1 3"}); break;
    case 1: shots[at] = random.pick(shots); break;
    case 2: shots[at] = random.pick(Rows{"A 5", "5 five", "2,3", "4.0 1"}); break;
    case 3: shots.resize(at); break;
    case 4: shots.emplace_back("done"); break;
    default: break;
  }
  return lines(shots);
}

struct NaiveResult {
  // The verdict, the message's code, and its first two values.
  std::string outcome;
  std::vector<int> shots = {};
};

NaiveResult naive_referee(const std::string& input, const std::string& output) {
  Words words(input);
  std::istringstream program(output);
  NaiveResult result;
  const int games = words.number();
  for (int game = 1; game <= games; ++game) {
    Rows rows = words.rows(10);
    int shot = 0;
    for (int left = 20; left > 0;) {
      const std::string place = std::to_string(game) + ' ' + std::to_string(++shot);
      std::array<int, 2> numbers{};
      for (int& number : numbers) {
        std::string word;
        if (!(program >> word)) {
          return {"WA gunner.ends-early " + std::to_string(shot) + ' ' + std::to_string(game)};
        }
        if (word.find_first_not_of("-0123456789") != std::string::npos) {
          return {"PE gunner.not-a-number " + place};
        }
        number = std::stoi(word);
      }
      const auto [row, column] = numbers;
      if (row < 1 || row > 10 || column < 1 || column > 10) return {"WA gunner.off-board " + place};
      char& cell = rows[row - 1][column - 1];
      if (cell == 'x') return {"WA gunner.repeated " + place};
      left -= std::exchange(cell, 'x') == '#' ? 1 : 0;
    }
    result.shots.push_back(shot);
  }
  result.outcome = "OK";
  return result;
}

std::string outcome_of(const Judgement& judgement) {
  if (judgement.verdict == Verdict::kOk) return "OK";
  const Message& message = judgement.reason.message;
  return std::string(name_of(judgement.verdict)) + ' ' + std::string(message.code) + ' ' +
         message.values.at(0) + ' ' + message.values.at(1);
}

void check_statistics(const std::string& input, const std::string& output,
                      const std::vector<int>& shots) {
  const auto games = static_cast<double>(shots.size());
  double sum = 0;
  double squares = 0;
  for (const int each : shots) {
    sum += each;
    squares += each * each;
  }
  const long tenths = std::lround(10 * sum / games);
  const Rating rating = problem().rate(input, output);
  CHECK(rating.summary ==
        "mean shots: " + std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10));
  CHECK(rating.points == (1000 - tenths) * 100 / 440);
  if (games > 1) {
    const double variance = (squares - sum * sum / games) / (games - 1);
    CHECK(gunner::standard_error_of(shots) == doctest::Approx(std::sqrt(variance / games)));
  }
  gunner::Referee referee(gunner::read_legal_fleets(input));
  referee.feed(output);
  std::vector<int> order = gunner::worst_first(referee);
  CHECK(std::ranges::is_sorted(order, std::greater(), [&](int game) { return shots.at(game); }));
  CHECK(std::set(order.begin(), order.end()).size() == shots.size());
}

TEST_CASE("gunner: verdicts, means and points agree with a naive referee") {
  Random random(1);
  std::set<std::string> kinds;
  for (int round = 0; round < 120; ++round) {
    const std::string input = random_games(random.between(1, 3), random);
    const std::string output = random_output(input, random);
    CAPTURE(input);
    CAPTURE(output);
    const NaiveResult naive = naive_referee(input, output);
    REQUIRE(outcome_of(problem().check(input, output)) == naive.outcome);
    kinds.insert(naive.outcome.substr(0, 12));
    if (naive.outcome == "OK") {
      check_statistics(input, output, naive.shots);
    } else {
      CHECK(problem().rate(input, output).points == 0);
    }
  }
  CHECK(kinds.size() == 5);
}

TEST_CASE("gunner: the points fall as the mean grows, and every game is in one bin") {
  CHECK(gunner::points_for({200}) == 100);
  CHECK(gunner::points_for({560}) == 100);
  CHECK(gunner::points_for({561}) == 99);
  CHECK(gunner::points_for({780}) == 50);
  CHECK(gunner::points_for({1000}) == 0);
  for (int shots = 20; shots <= 100; ++shots) {
    int games = 0;
    for (const gunner::HistogramBin& bin : gunner::histogram_of(std::array{shots})) {
      CHECK(bin.games == (bin.from <= shots && shots <= bin.to ? 1 : 0));
      games += bin.games;
    }
    CHECK(games == 1);
  }
}

TEST_CASE("gunner: hints name the likely cause") {
  const auto hint = [](const std::string& input, const std::string& output) {
    const std::optional<Message> found = problem().check(input, output).reason.hint;
    return found ? found->code : "none";
  };
  const std::string game = problem().info().opening;
  CHECK(hint(game, "0 3\n") == "gunner.from-one");
  CHECK(hint(game, "11 3\n") == "none");
  CHECK(hint('2' + game.substr(1) + game.substr(2), solve(kId, game)) == "gunner.next-game");
  CHECK(problem().check(game, "2 2\n3 3\n2 2\n").reason.english() ==
        "Game 1, shot 3: shot 1 has already gone to row 2, column 2.");
}

TEST_CASE("gunner: an illegal fleet can be drawn, but not played") {
  std::string input = problem().info().opening;
  input[input.find('#')] = '.';
  CHECK(notes_of(kId, input).starts_with("gunner.illegal-fleet"));
  CHECK(!scene_of(kId, input).marks.empty());
  CHECK(verdict_of(kId, input, "1 1\n") == "FAIL gunner.illegal-fleet");
  CHECK_THROWS_AS(std::ignore = problem().interactor(input), InputError);
  CHECK_THROWS_WITH(std::ignore = problem().solve(problem().info().opening, 0),
                    doctest::Contains("is interactive"));
}

TEST_CASE("gunner: a fault wins over the way in which the run ended") {
  const std::string game = problem().info().opening;
  const auto verdict = [&](RunEnd end, const std::string& output) {
    const RunResult result =
        judge_run(problem().checker(), game, {end, output}, problem().interaction());
    return std::string(name_of(result.verdict)) + ' ' +
           std::string(result.reason ? result.reason->message.code : "-");
  };
  const std::string won = solve(kId, game);
  for (const RunEnd end : {RunEnd::kCrashed, RunEnd::kTimeLimit, RunEnd::kWaiting}) {
    CHECK(verdict(end, "1 1\n1 1\n") == "WA gunner.repeated");
    CHECK(verdict(end, won + "1 1\n") == "OK gunner.all-won");
  }
  // The output of a stopped program may be cut inside "1 10".
  CHECK(verdict(RunEnd::kTimeLimit, "1 1\n1 1") == "TLE -");
  CHECK(verdict(RunEnd::kCrashed, "1 1\n") == "RE -");
  CHECK(verdict(RunEnd::kUnflushed, "") == "TLE run-unflushed");
  CHECK(verdict(RunEnd::kWaiting, "1 1\n") == "TLE run-waiting");
  CHECK(verdict(RunEnd::kFinished, won.substr(0, won.size() - 1)) == "OK gunner.all-won");
}

TEST_CASE("gunner: a submission is one run of 100 games, and the model earns 100 points") {
  const judging::Task task = problem().judging_task();
  const auto points = [&](const std::string& output) {
    judging::State state;
    judging::advance(task, state, {RunEnd::kFinished, output}, 0);
    CHECK(state.phase == judging::Phase::kDone);
    return judging::score(task, state).points;
  };
  const std::string& input = task.tests.front().input;
  CHECK(input.starts_with("100\n"));
  CHECK(points(solve(kId, input)) == 100);
  CHECK(points("0 0\n") == 0);
}

TEST_CASE("gunner: the dialogue is rebuilt up to the first fault") {
  const auto dialogue = [](std::string_view output, std::size_t max_lines) {
    std::string text;
    const auto judge = problem().interactor(problem().info().opening);
    for (const DialogueLine& line : replay_dialogue(*judge, output, max_lines)) {
      text += (line.is_judge ? "<" : ">") + line.text;
    }
    return text;
  };
  CHECK(dialogue("1 2\r\n1 3\n1 4 1\n5\noops\n2 2\n", 99) ==
        "<1>1 2<miss>1 3<hit>1 4 1<hit>5<sunk>oops");
  CHECK(dialogue("1 2\n1 3\n", 2) == "<1>1 2");
  CHECK(dialogue("1 2", 99) == "<1>1 2");
}

}  // namespace
}  // namespace seabattle::test::gunner_problem
