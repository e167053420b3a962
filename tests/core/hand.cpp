// The boards to solve by hand: how they are chosen, answered and explained.
#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "hand/boards.hpp"
#include "hand/view.hpp"
#include "support.hpp"

namespace seabattle::test {
namespace {

using hand::Action;
using hand::AnswerKind;
using hand::Entry;

struct HandBoard {
  const Problem& problem;
  AnswerKind kind;
  std::string input;

  [[nodiscard]] hand::View view(Entry entry, Action action = Action::kCheck) const {
    return hand::view_board(problem, input, kind, std::move(entry), action);
  }
  [[nodiscard]] std::string output() const { return problem.solve(input, std::nullopt).output; }
  [[nodiscard]] Board board() const {
    return view({}, Action::kDraw).scene.board.value_or(Board{});
  }
};

HandBoard hand_board(std::string_view id, std::string input) {
  const Problem& problem = find_problem(id);
  return {problem, hand::choose_boards(problem).form.kind, std::move(input)};
}

void for_each_hand_board(const std::function<void(const HandBoard&)>& visit) {
  for (const Problem* problem : all_problems()) {
    const hand::Tasks tasks = hand::choose_boards(*problem);
    for (const hand::Task& task : tasks.boards) {
      INFO(problem->info().id, "\n", task.input);
      visit({*problem, tasks.form.kind, task.input});
    }
  }
}

// "wrong hand.larger"
std::string outcome_of(const hand::View& view) {
  constexpr std::array kNames{"right", "wrong", "malformed", "revealed"};
  std::string text = view.result ? kNames.at(static_cast<int>(*view.result)) : "none";
  if (view.result == hand::Result::kRight) return text;
  for (const Message& message : view.messages) text.append(" ").append(message.code);
  return text;
}

Entry typed(std::string text) { return {.text = std::move(text)}; }

// What a student would tap, choose and type to give this output.
Entry entry_for(AnswerKind kind, const std::string& output) {
  std::istringstream in(output);
  Entry entry;
  if (kind == AnswerKind::kCell) {
    Cell cell;
    in >> cell.row >> cell.column;
    entry.cells = {cell - Cell{1, 1}};
  } else if (kind == AnswerKind::kCells) {
    int column = 0;
    in >> column;
    while (in >> column) entry.cells.push_back({0, column - 1});
  } else if (kind == AnswerKind::kField) {
    std::string line;
    for (int row = 0; in >> line; ++row) {
      for (int column = 0; column < std::ssize(line); ++column) {
        if (line[column] == '#') entry.cells.push_back({row, column});
      }
    }
  } else {
    std::string text;
    for (std::string token; in >> token;) {
      if (token.front() >= 'A')
        entry.words.push_back(token);
      else
        text += token + ' ';
    }
    entry.text = text;
  }
  return entry;
}

void check_concealed(const hand::View& view) {
  CHECK(view.answer.empty());
  CHECK(view.scene.answer.empty());
  CHECK(view.scene.summary.empty());
  CHECK(view.scene.parts.empty());
  CHECK(view.scene.steps.empty());
  const Board board = view.scene.board.value_or(Board{});
  CHECK(board.labels.empty());
  CHECK(board.heat.empty());
  for (const Look look :
       {Look::kPlace, Look::kNewShip, Look::kTarget, Look::kMisfit, Look::kSunk}) {
    CHECK(hand::cells_with(board, look).empty());
  }
}

TEST_CASE("by hand: each problem's way of answering is derived") {
  using enum AnswerKind;
  const std::map<std::string_view, AnswerKind> kinds{
      {"last-boat", kCount},     {"l-ships", kWords},        {"hardest-fleet", kField},
      {"classic-fleet", kWords}, {"damage-report", kText},   {"best-cell", kCell},
      {"row-fleet", kNumber},    {"sure-hit", kCells},       {"caught-cheating", kText},
      {"largest-ship", kNumber}, {"one-more-ship", kNumber}, {"count-fleets", kNumber},
      {"count-ships", kNumber},  {"referee", kWords},        {"solitaire", kField}};
  for (const auto& entry : kinds) {
    INFO(entry.first);
    CHECK(hand::choose_boards(find_problem(entry.first)).form.kind == entry.second);
  }
  const auto choices_of = [](std::string_view id) {
    std::set<std::string> words;
    for (const hand::Choice& choice : hand::choose_boards(find_problem(id)).form.choices) {
      words.insert(choice.word + (choice.takes_numbers ? "…" : ""));
    }
    return hand::join_tokens(hand::Tokens(words.begin(), words.end()));
  };
  CHECK(choices_of("l-ships") == "NO YES… ");
  CHECK(choices_of("classic-fleet") == "NO YES ");
  CHECK(choices_of("referee") == "hit miss sunk ");
}

TEST_CASE("by hand: three different small boards, the smallest first, and none for a warm-up") {
  for (const Problem* problem : all_problems()) {
    const ProblemInfo info = problem->info();
    INFO(info.id);
    const hand::Tasks tasks = hand::choose_boards(*problem);
    REQUIRE(std::ssize(tasks.boards) == info.hand_boards());
    std::set<std::string> inputs;
    std::set<std::string> outputs;
    int cells = 4;
    for (const hand::Task& task : tasks.boards) {
      INFO(task.input);
      const HandBoard board{*problem, tasks.form.kind, task.input};
      CHECK(validity_of(info.id, task.input) == "valid");
      CHECK(scene_of(info.id, task.input).parts.size() <= 1);
      CHECK(std::ranges::count(info.samples, task.input) == 0);
      CHECK(task.words == std::ssize(entry_for(board.kind, board.output()).words));
      const Size size = board.board().size;
      CHECK(size.rows <= 10);
      CHECK(size.columns <= (size.rows == 1 ? 20 : 10));
      CHECK(size.area() >= cells);
      cells = size.area();
      inputs.insert(task.input);
      outputs.insert(board.output());
    }
    CHECK(inputs.size() == tasks.boards.size());
    // Their tricky cases have only two answers.
    const bool has_repeat = info.id == "classic-fleet" || info.id == "sure-hit";
    CHECK(outputs.size() == tasks.boards.size() - (has_repeat ? 1 : 0));
  }
}

TEST_CASE("by hand: the boards are tricky cases, found with no large test built") {
  for_each_hand_board([](const HandBoard& board) {
    const std::vector<Test> cases = board.problem.small_cases();
    CHECK(std::ranges::all_of(cases, [](const Test& test) { return test.input.size() < 1000; }));
    // Its tricky cases are about large numbers.
    if (board.problem.info().id == "row-fleet") return;
    const std::string field = board.input.substr(board.input.starts_with("1\n") ? 2 : 0);
    CHECK(std::ranges::any_of(cases, [&](const Test& test) {
      return test.tricky && test.input.find(field) != std::string::npos;
    }));
  });
}

TEST_CASE("by hand: the answer is hidden until it is found or asked for") {
  for_each_hand_board([](const HandBoard& board) {
    const hand::View drawn = board.view({}, Action::kDraw);
    CHECK(outcome_of(drawn) == "none");
    CHECK(drawn.scene.marks.empty());
    check_concealed(drawn);

    const hand::View empty = board.view({});
    CHECK(empty.result == hand::Result::kMalformed);
    check_concealed(empty);

    const hand::View right = board.view(entry_for(board.kind, board.output()));
    CHECK(outcome_of(right) == "right");
    const hand::View revealed = board.view({}, Action::kReveal);
    CHECK(revealed.result == hand::Result::kRevealed);
    const Scene explanation = board.problem.solve(board.input, 0).scene;
    for (const hand::View* view : {&right, &revealed}) {
      CHECK(view->scene.answer == explanation.answer);
      CHECK(view->messages.at(0).english() == explanation.summary.at(0).english());
    }
  });
}

TEST_CASE("by hand: every other number is refused, with no word of the right one") {
  for_each_hand_board([](const HandBoard& board) {
    const hand::Tokens right = hand::tokens_of(board.output());
    if (right.size() != 1 || hand::is_word(right.front())) return;
    const int answer = std::stoi(right.front());
    for (int number = -1; number <= 31; ++number) {
      if (number == answer) continue;
      const hand::View view = board.view(typed(std::to_string(number)));
      const char* nudge = number < answer ? "wrong hand.larger" : "wrong hand.smaller";
      CHECK(outcome_of(view).starts_with(std::min(number, answer) < 0 ? "wrong hand.go" : nudge));
      for (const Message& message : view.messages) CHECK(message.values.empty());
      check_concealed(view);
    }
  });
}

TEST_CASE("by hand: every other word is refused") {
  for_each_hand_board([](const HandBoard& board) {
    const Entry right = entry_for(board.kind, board.output());
    for (std::size_t place = 0; place < right.words.size(); ++place) {
      for (const hand::Choice& choice : hand::choose_boards(board.problem).form.choices) {
        if (choice.word == right.words[place]) continue;
        Entry entry{.words = right.words, .text = choice.takes_numbers ? "1" : ""};
        entry.words[place] = choice.word;
        const hand::View view = board.view(entry);
        CHECK(view.result == hand::Result::kWrong);
        if (right.words.size() > 1)
          CHECK(view.messages.at(0).values.at(0) == std::to_string(place + 1));
        check_concealed(view);
      }
    }
  });
}

TEST_CASE("by hand: tapped cells get the verdict that the same output would") {
  for_each_hand_board([](const HandBoard& board) {
    const Size size = board.board().size;
    const int tries = board.kind == AnswerKind::kCell    ? size.area()
                      : board.kind == AnswerKind::kCells ? std::min(1 << size.area(), 512) - 1
                                                         : 0;
    int refused = 0;
    for (int i = 0; i < tries; ++i) {
      std::vector<int> numbers{size.cell_at(i).row + 1, size.cell_at(i).column + 1};
      if (board.kind == AnswerKind::kCells) {
        numbers = {0};
        for (int cell = 0; cell < size.area(); ++cell) {
          if (((i + 1) >> cell & 1) != 0) numbers.push_back(cell + 1);
        }
        numbers.front() = static_cast<int>(numbers.size()) - 1;
      }
      const std::string output = join_numbers(numbers);
      const bool is_right = board.problem.check(board.input, output).verdict == Verdict::kOk;
      CHECK(board.view(entry_for(board.kind, output)).result ==
            (is_right ? hand::Result::kRight : hand::Result::kWrong));
      refused += is_right ? 0 : 1;
    }
    CHECK((tries == 0 || refused > 0));
  });
}

TEST_CASE("by hand: tapped cells are counted, and a miscounted one is explained") {
  const HandBoard board = hand_board(kBoat, "2 3\n*..\n...\n");
  const std::vector<Cell> places{{0, 2}, {1, 1}, {1, 2}};
  const hand::View drawn = board.view({.cells = {{1, 1}, {0, 0}, {7, 7}}}, Action::kDraw);
  CHECK(drawn.tapped == "2");
  CHECK(hand::cells_with(drawn.scene.board.value_or(Board{}), Look::kPlace) ==
        std::vector<Cell>{{1, 1}});
  CHECK(brief(drawn.scene.marks.at(0)) == "focus hand.tapped 0,0");

  CHECK(outcome_of(board.view({.cells = places})) == "right");
  CHECK(outcome_of(board.view({.cells = places, .text = "4"})) == "wrong hand.smaller");
  CHECK(outcome_of(board.view({.cells = {{1, 1}}})) == "wrong hand.larger");
  const hand::View miscounted = board.view({.cells = {{1, 1}, {0, 1}}});
  CHECK(outcome_of(miscounted) == "wrong hand.outlined last-boat.blocked");
  CHECK(brief(miscounted.scene.marks.at(0)) == "fault last-boat.blocked 0,1");
}

TEST_CASE("by hand: a drawn fleet is told its fault, but not where the best one lies") {
  const HandBoard board = hand_board("hardest-fleet", order_ending_at(0));
  Entry easy = entry_for(board.kind, "..####.###\n.\n###.##.##\n.\n##.#.#.#.#\n");
  const hand::View too_easy = board.view(easy);
  CHECK(outcome_of(too_easy) == "wrong hardest-fleet.too-easy");
  CHECK(too_easy.scene.marks.empty());

  easy.cells.back() = {5, 2};
  const hand::View touching = board.view(easy);
  CHECK(touching.result == hand::Result::kWrong);
  CHECK(touching.scene.marks.at(0).kind == Mark::Kind::kContact);

  easy.cells.back() = {0, 0};
  CHECK(outcome_of(board.view(easy)) == "right");
}

TEST_CASE("by hand: typing is forgiven its form, and a slip is not called wrong") {
  const HandBoard one = hand_board("caught-cheating", "8 3 2\n2\n6 3\n");
  for (const char* text : {"-1", " −1 ", "–01"})
    CHECK(outcome_of(one.view(typed(text))) == "right");
  CHECK(outcome_of(one.view(typed("  "))) == "malformed hand.nothing-typed");
  CHECK(outcome_of(one.view(typed("два"))) == "malformed hand.not-number");
  CHECK(outcome_of(one.view(typed("1.5"))) == "malformed hand.not-number");
  CHECK(outcome_of(one.view(typed("1,5"))) == "malformed hand.one-number");
  CHECK(one.view(typed(std::string(50, '9'))).result == hand::Result::kWrong);

  const HandBoard three = hand_board("damage-report", "3 3\nS-X\n-S-\nX-X\n");
  CHECK(outcome_of(three.view(typed("2, 0, 3"))) == "right");
  CHECK(outcome_of(three.view(typed("203"))) == "malformed hand.number-count");
  CHECK(outcome_of(three.view(typed("2 0 3 0"))) == "malformed hand.number-count");
  CHECK(outcome_of(three.view(typed("3 0 2"))) == "wrong hand.wrong-order");
  CHECK(three.view(typed("2 1 3")).messages.at(0).values.at(0) == "2");

  const HandBoard sizes = hand_board("l-ships", "1\n3 3\n***\n*..\n*.*\n");
  const auto yes = [&](const char* text) {
    return outcome_of(sizes.view({.words = {"YES"}, .text = text}));
  };
  CHECK(yes("1,5") == "right");
  CHECK(yes("") == "malformed hand.numbers-missing");
  CHECK(yes("1 x") == "malformed hand.not-number");
  CHECK(yes("5 1") == "wrong hand.wrong-order");
  CHECK(yes("1 3") == "wrong hand.wrong-numbers");
  CHECK(outcome_of(sizes.view({.words = {""}})) == "malformed hand.nothing-chosen");

  const HandBoard shots = hand_board("referee", "1 4\n**..\n3\n1 1\n1 3\n1 2\n");
  CHECK(shots.view({.words = {"hit", "", "sunk"}}).messages.at(0).english() ==
        "Answer 2 is not chosen yet.");
}

TEST_CASE("by hand: a nudge draws what helps, and the numbers that the board lacks are listed") {
  const hand::View zones = hand_board("largest-ship", "3 3 1\n1 1 1 1\n").view(typed("5"));
  CHECK(outcome_of(zones) == "wrong hand.smaller hand.zones");
  CHECK(hand::cells_with(zones.scene.board.value_or(Board{}), Look::kZone).size() == 3);

  const HandBoard row = hand_board("sure-hit", "5 1 3 0\n00000\n");
  const hand::View dodged = row.view({.cells = {{0, 1}}});
  CHECK(outcome_of(dodged) == "wrong sure-hit.dodged");
  CHECK(hand::cells_with(dodged.scene.board.value_or(Board{}), Look::kNewShip).size() == 3);
  CHECK(outcome_of(row.view({.cells = {{0, 1}, {0, 2}}})) == "wrong hand.fewer-cells");

  const hand::View fleet =
      hand_board("count-fleets", "1 5\n.....\n0 2 0 0\n").view({}, Action::kDraw);
  REQUIRE(fleet.scene.settings.size() == 1);
  CHECK(fleet.scene.settings.front().name == "b");
  CHECK(hand_board("row-fleet", "14\n").board().size == Size{1, 14});
}

}  // namespace
}  // namespace seabattle::test
