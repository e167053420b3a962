#include "cli/interactive_judge.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "cli/explanation.hpp"
#include "cli/program.hpp"
#include "cli/terminal.hpp"

namespace seabattle::cli {
namespace {

// A shot cell has its shot's number. "#" marks a ship, and "!" the cell of the fault.
std::string cell_text(const Scene& scene, const Board& board, Cell cell) {
  const int index = board.size.index_of(cell);
  const Look look = board.looks[index];
  const bool is_ship = look == Look::kShip || look == Look::kHitShip || look == Look::kSunk;
  const bool is_fault = std::ranges::any_of(scene.marks, [&](const Mark& mark) {
    return mark.kind == Mark::Kind::kFault && std::ranges::count(mark.cells, cell) > 0;
  });
  std::string text = std::string(is_fault ? "!" : "") + (is_ship ? "#" : "");
  if (!board.numbers.empty() && board.numbers[index] > 0) {
    text += std::to_string(board.numbers[index]);
  }
  return text.empty() ? "." : text;
}

std::string board_text(const Scene& scene, const Board& board) {
  constexpr int kWidth = 5;
  std::ostringstream text;
  text << std::setw(kWidth + 2) << "";
  for (int column = 1; column <= board.size.columns; ++column) text << std::setw(kWidth) << column;
  for_each_cell(board.size, [&](Cell cell) {
    if (cell.column == 0) text << '\n' << std::setw(kWidth) << cell.row + 1 << " |";
    text << std::setw(kWidth) << cell_text(scene, board, cell);
  });
  return text.str() + '\n';
}

// The game in which the program failed, if it had begun to print.
void print_game(const Problem& problem, const std::string& input, const Execution& execution) {
  if (execution.output.empty()) return;
  // A program that was cut off may have left a number unfinished.
  const bool is_cut = run_of(execution).end != RunEnd::kFinished;
  const std::string& output = execution.output;
  const Judgement judgement =
      problem.check(input, is_cut ? output.substr(0, output.rfind('\n') + 1) : output);
  const Scene& scene = judgement.scene;
  if (judgement.verdict == Verdict::kOk || !scene.board) return;
  for (const Message& message : scene.summary) std::cout << message.english() << ' ';
  std::cout << "“#” is a ship" << (scene.marks.empty() ? ".\n" : ", and “!” the illegal shot.\n")
            << board_text(scene, *scene.board);
}

void print_interactive_failure(const Execution& execution, const Program& program) {
  std::cout << "The program’s output:\n" << quoted_block(execution.output, Keep::kEnd);
  if (!execution.errors.empty()) {
    std::cout << "Its standard error:\n" << quoted_block(execution.errors, Keep::kEnd);
  }
  for (const std::string& line : advice_on(execution, program)) std::cout << line << '\n';
}

}  // namespace

bool judge_interactive_program(const Problem& problem, const JudgeOptions& options) {
  const ProblemInfo info = problem.info();
  // Before the task, whose tests must not count as the program's memory.
  const Program program = program_of(info, options);
  const judging::Task task = problem.judging_task();
  const std::string& input = task.tests.front().input;
  const Execution execution = program.run(*problem.interactor(input));
  const RunResult result = judge_run(task.check, input, run_of(execution), task.interaction);
  const bool is_ok = result.verdict == RunVerdict::kOk;

  if (!is_ok) {
    print_game(problem, input, execution);
    print_interactive_failure(execution, program);
    std::cout << '\n';
  }
  const std::string time_limit = name_time_limit(info, options.seconds);
  std::cout << name_of(result.verdict) << ": "
            << (result.reason ? result.reason->english() : explain_end(execution, time_limit))
            << '\n';
  if (is_ok) std::cout << problem.rate(input, execution.output).summary << '\n';
  std::cout << "Points: " << result.points << " of 100.\n"
            << "Time: " << milliseconds(execution.time) << " ms, against " << time_limit << ".\n"
            << explain_memory(execution.peak_bytes, {}, program, info);
  if (options.challenge) std::cout << "This problem has no challenge tests.\n";
  return is_ok;
}

}  // namespace seabattle::cli
