#include "support.hpp"

#include <array>

#include "problems/view.hpp"

namespace seabattle::test {

std::vector<const Problem*> solvable_problems() {
  std::vector<const Problem*> problems(all_problems().begin(), all_problems().end());
  std::erase_if(problems, [](const Problem* problem) { return problem->info().is_interactive; });
  return problems;
}

std::string solve(std::string_view id, const std::string& input) {
  return find_problem(id).parse(input)->output();
}

Scene scene_of(std::string_view id, const std::string& input, int part) {
  const std::unique_ptr<ParsedInput> parsed = find_problem(id).parse(input);
  Scene scene = parsed->explain(part);
  scene.settings = parsed->settings();
  return scene;
}

std::string brief(const Remark& remark) {
  std::string text(remark.message.code);
  if (remark.place)
    text += ' ' + join_numbers(std::array{remark.place->line, remark.place->column}, ":");
  if (remark.hint) text.append(" ").append(remark.hint->code);
  return text;
}

std::string notes_of(std::string_view id, const std::string& input) {
  std::string text;
  for (const Remark& note : find_problem(id).parse(input)->notes()) {
    text += (text.empty() ? "" : ", ") + brief(note);
  }
  return text;
}

std::string error_of(std::string_view id, const std::string& input) {
  try {
    solve(id, input);
    return "solved";
  } catch (const InputError& error) {
    return brief(error.remark());
  }
}

std::string validity_of(std::string_view id, const std::string& input) {
  try {
    find_problem(id).validate(input);
    return "valid";
  } catch (const InputError& error) {
    return brief(error.remark());
  }
}

std::string verdict_of(std::string_view id, const std::string& input, const std::string& output) {
  const Judgement judgement = find_problem(id).check(input, output);
  return std::string(name_of(judgement.verdict)).append(" ").append(judgement.reason.message.code);
}

std::string brief(const Mark& mark) {
  constexpr std::array kKinds{"focus ", "cause ", "fault ", "contact ", "miss ",
                              "hit ",   "sunk ",  "found ", "ship "};
  std::string text = kKinds.at(static_cast<std::size_t>(mark.kind));
  text += mark.message.code;
  for (const auto [row, column] : mark.cells)
    text += ' ' + join_numbers(std::array{row, column}, ",");
  return text;
}

std::string brief(const std::optional<Stroke>& stroke) {
  if (!stroke) return "none";
  return stroke->brush ? std::string("paint ") + *stroke->brush : "erase";
}

std::string edited_input(const Problem& problem, const std::string& input, const Edit& edit) {
  return view_problem(problem, {.input = input, .part = edit.part, .edit = edit})
      .input.value_or("");
}

Shrunk shrink_with(const NextCandidate& next, const std::string& input, const Fails& fails) {
  ShrinkState state = start_shrinking(input, next, 0);
  while (state.candidate) continue_shrinking(state, fails(state.candidate->input), input, next, 0);
  return {state.best.value_or(input), state.runs, state.is_minimal};
}

Shrunk shrink_for(const Problem& problem, const std::string& input, const Fails& fails) {
  const auto next = [&](const std::string& text, int from) { return problem.smaller(text, from); };
  return shrink_with(next, input, fails);
}

std::optional<Candidate> smaller_number(const std::string& text, int from) {
  std::int64_t number = std::stoll(text);
  Shrinker shrinker(from);
  shrink_number(number, 0, shrinker);
  const auto index = shrinker.picked();
  return index ? std::optional(Candidate{std::to_string(number), *index}) : std::nullopt;
}

std::string lines(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) text.append(row).append("\n");
  return text;
}

std::string sized(const Rows& rows) {
  return join_numbers(std::array{rows.size(), rows.front().size()}) + '\n' + lines(rows);
}

Rows small_field(unsigned mask) {
  Rows rows(4, "....");
  for (unsigned bit = 0; bit < 16; ++bit) {
    if ((mask >> bit & 1U) != 0) rows[bit / 4][bit % 4] = '*';
  }
  return rows;
}

Rows random_field(Size size, int percent_of_ships, Random& random) {
  Rows rows(size.rows, std::string(size.columns, '.'));
  for_each_cell(size, [&](Cell cell) {
    if (random.below(100) < percent_of_ships) rows[cell.row][cell.column] = '*';
  });
  return rows;
}

std::string order_ending_at(int last) {
  std::string text;
  for (int index = 0, round = 0; index < 100; ++index) {
    text += std::to_string(index == last ? 100 : ++round);
    text += index % 10 == 9 ? '\n' : ' ';
  }
  return text;
}

}  // namespace seabattle::test
