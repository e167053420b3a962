// Answers a program's shots, and records its games.
//
// The page also builds this as a small module of its own, which runs in the sandbox beside the
// program. So it uses no messages and none of core/text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/hidden_fleet.hpp"
#include "judge/interactor.hpp"

namespace seabattle::gunner {

inline constexpr Size kBoard{10, 10};

struct Game {
  // With the marks of the shots.
  HiddenFleet fleet;
  // The legal ones, in order.
  std::vector<Cell> shots = {};
};

// The first rule that the program broke.
struct Fault {
  enum class Kind : std::uint8_t {
    // `text` is not a plain whole number of at most nine digits.
    kNotANumber,
    kOffBoard,
    kRepeated,
    // The output ends while a ship is afloat.
    kEndsEarly,
    // `text` follows the last win.
    kExtra,
  };

  Kind kind = Kind::kNotANumber;
  // An index of games(). For kExtra, the last game.
  int game = 0;
  // For kOffBoard and kRepeated. Counted from 0, so the shot "0 11" is {-1, 10}.
  Cell cell = {};
  // The start of the token. It may hold any bytes, and may end inside a character.
  std::string text = {};
  // Of the output, counted from 1.
  int line = 1;
};

class Referee final : public Interactor {
 public:
  // A token that reaches this length is judged at once, so that an endless one takes no memory.
  static constexpr std::size_t kMaxTokenBytes = 64;

  // A game for each field. There is at least one, and its ships of kShip cells do not touch.
  explicit Referee(const std::vector<Field>& fields);

  [[nodiscard]] std::string opening() const override;
  std::string feed(std::string_view bytes) override;
  [[nodiscard]] State state() const override;
  [[nodiscard]] Probe probe() const override;

  // The program has exited, which ends its last token. Not for one that was stopped: its output
  // may be cut inside a number.
  void finish();

  // Every game, whether it was reached or not. The first games_won() are complete.
  [[nodiscard]] const std::vector<Game>& games() const { return games_; }
  [[nodiscard]] int games_won() const { return games_won_; }
  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }

 private:
  [[nodiscard]] bool has_won_all() const { return games_won_ == std::ssize(games_); }
  std::optional<Reply> end_token();
  std::optional<Reply> shoot(Cell cell);
  void fail(Fault::Kind kind, Cell cell = {}, std::string text = {});

  std::vector<Game> games_;
  int games_won_ = 0;
  std::optional<Fault> fault_;

  std::size_t bytes_read_ = 0;
  int line_ = 1;
  std::string token_;
  // Of a shot whose column has not come yet.
  std::optional<int> row_;
};

// The fields of a valid input, in the contest's own format.
std::vector<Field> fields_of(std::string_view input);

}  // namespace seabattle::gunner
