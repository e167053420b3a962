#include "problems/gunner/faults.hpp"

#include <algorithm>

#include "text/decode.hpp"
#include "text/unicode.hpp"

namespace seabattle::gunner {
namespace {

constexpr MessageTemplate kShotOffBoard{
    "gunner.off-board", "Game {game}, shot {shot}: row {row}, column {column} is off the board."};
constexpr MessageTemplate kCountFromOne{"gunner.from-one",
                                        "Rows and columns are counted from 1 to 10, not from 0."};
constexpr MessageTemplate kShotRepeated{
    "gunner.repeated",
    "Game {game}, shot {shot}: shot {earlier} has already gone to row {row}, column {column}."};
constexpr MessageTemplate kShotNotANumber{
    "gunner.not-a-number",
    "Game {game}, shot {shot}: line {line} of the output has “{text}” in place of a number."};
constexpr MessageTemplate kShotFormat{
    "gunner.format",
    "A shot is a row and a column, such as “3 7”. Print anything else to standard error."};
constexpr MessageTemplate kEndsInGame{
    "gunner.ends-early",
    "The program ended before shot {shot} of game {game}, with ships still afloat."};
constexpr MessageTemplate kNextGame{
    "gunner.next-game",
    "After “win” the next game begins at once, on a new board. There are {games} in all."};

}  // namespace

const Fault* find_failure(const Referee& referee) {
  const std::optional<Fault>& fault = referee.fault();
  return fault && fault->kind != Fault::Kind::kExtra ? &*fault : nullptr;
}

std::optional<int> repeated_shot(const Referee& referee, const Fault& fault) {
  if (fault.kind != Fault::Kind::kRepeated) return std::nullopt;
  const std::vector<Cell>& shots = referee.games()[fault.game].shots;
  return static_cast<int>(std::ranges::find(shots, fault.cell) - shots.begin());
}

CheckResult judge_fault(const Referee& referee, const Fault& fault) {
  const int game = fault.game + 1;
  const std::size_t shot = referee.games()[fault.game].shots.size() + 1;
  const auto [row, column] = fault.cell + Cell{1, 1};
  if (fault.kind == Fault::Kind::kNotANumber) {
    const std::string text = excerpt(decode(fault.text));
    return {Verdict::kPresentationError,
            {kShotNotANumber(game, shot, fault.line, text), std::nullopt, kShotFormat()}};
  }
  Remark reason;
  if (fault.kind == Fault::Kind::kOffBoard) {
    reason.message = kShotOffBoard(game, shot, row, column);
    if (row == 0 || column == 0) reason.hint = kCountFromOne();
  } else if (const std::optional<int> earlier = repeated_shot(referee, fault)) {
    reason.message = kShotRepeated(game, shot, *earlier + 1, row, column);
  } else {
    reason.message = kEndsInGame(shot, game);
    if (game > 1) reason.hint = kNextGame(referee.games().size());
  }
  return {Verdict::kWrongAnswer, std::move(reason)};
}

}  // namespace seabattle::gunner
