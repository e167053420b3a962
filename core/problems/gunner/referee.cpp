#include "problems/gunner/referee.hpp"

#include <algorithm>
#include <utility>

#include "grid/ships.hpp"

namespace seabattle::gunner {
namespace {

constexpr std::string_view kSeparators = " \t\n\r\v\f";
constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
// Any number of this many digits fits an int.
constexpr std::size_t kMaxDigits = 9;

// Rejects "+4", "04", "-0" and "4.0", as testlib does.
std::optional<int> plain_number(std::string_view token) {
  if (token == "0") return 0;
  const bool is_negative = token.starts_with('-');
  if (is_negative) token.remove_prefix(1);
  if (token.empty() || token.size() > kMaxDigits || token.starts_with('0')) return std::nullopt;
  int value = 0;
  for (const char digit : token) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = value * 10 + (digit - '0');
  }
  return is_negative ? -value : value;
}

HiddenFleet hidden_fleet_of(const Field& field) {
  const Ships ships(field);
  Placement placement;
  for (int ship = 0; ship < ships.count(); ++ship) {
    placement.emplace_back(ships.cells(ship).begin(), ships.cells(ship).end());
  }
  return {field.size(), std::move(placement)};
}

}  // namespace

Referee::Referee(const std::vector<Field>& fields) {
  for (const Field& field : fields) games_.push_back({.fleet = hidden_fleet_of(field)});
}

std::string Referee::opening() const { return std::to_string(games_.size()) + '\n'; }

std::string Referee::feed(std::string_view bytes) {
  std::string replies;
  for (const char byte : bytes) {
    if (fault_) break;
    const bool separates = kSeparators.find(byte) != std::string_view::npos;
    if (!separates) token_ += byte;
    if (++bytes_read_ == kUtf8Mark.size() && token_ == kUtf8Mark) token_.clear();
    if (separates || token_.size() == kMaxTokenBytes) {
      if (const std::optional<Reply> reply = end_token()) replies.append(name_of(*reply)) += '\n';
    }
    if (byte == '\n') ++line_;
  }
  return replies;
}

Interactor::State Referee::state() const {
  if (fault_) return State::kFailed;
  if (has_won_all()) return State::kComplete;
  return row_ || !token_.empty() ? State::kInsideMove : State::kAwaitingMove;
}

Interactor::Probe Referee::probe() const {
  const int games_left = static_cast<int>(games_.size()) - games_won_;
  return {.reply = "win\n", .times = games_left, .words_in_move = 2};
}

void Referee::finish() {
  if (!fault_) end_token();
  if (!fault_ && !has_won_all()) fail(Fault::Kind::kEndsEarly);
}

// Returns the reply, if the token completes a legal shot.
std::optional<Reply> Referee::end_token() {
  if (token_.empty()) return std::nullopt;
  const std::string token = std::exchange(token_, {});
  const std::optional<int> number = plain_number(token);
  if (has_won_all()) {
    fail(Fault::Kind::kExtra, {}, token);
  } else if (!number) {
    fail(Fault::Kind::kNotANumber, {}, token);
  } else if (!row_) {
    row_ = number;
  } else {
    const Cell cell{*row_ - 1, *number - 1};
    row_.reset();
    return shoot(cell);
  }
  return std::nullopt;
}

std::optional<Reply> Referee::shoot(Cell cell) {
  Game& game = games_[games_won_];
  if (!game.fleet.can_shoot(cell)) {
    const bool is_on_board = game.fleet.marks().size().contains(cell);
    fail(is_on_board ? Fault::Kind::kRepeated : Fault::Kind::kOffBoard, cell);
    return std::nullopt;
  }
  game.shots.push_back(cell);
  const Reply reply = game.fleet.shoot(cell);
  if (reply == Reply::kWin) ++games_won_;
  return reply;
}

void Referee::fail(Fault::Kind kind, Cell cell, std::string text) {
  const int game = std::min(games_won_, static_cast<int>(games_.size()) - 1);
  fault_ = Fault{.kind = kind, .game = game, .cell = cell, .text = std::move(text), .line = line_};
}

std::vector<Field> fields_of(std::string_view input) {
  std::vector<Field> fields;
  std::vector<char> cells;
  for (const char symbol : input) {
    if (symbol == '.' || symbol == '#') cells.push_back(symbol == '#' ? kShip : kWater);
    if (std::ssize(cells) == kBoard.area()) fields.emplace_back(kBoard, std::exchange(cells, {}));
  }
  return fields;
}

}  // namespace seabattle::gunner
