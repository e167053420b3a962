// The judge's side of an interactive problem, which answers a program while that runs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace seabattle {

// It gives no verdict. Its replies depend only on the input and on the program's output, so the
// problem's checker can replay the dialogue from those two.
class Interactor {
 public:
  enum class State : std::uint8_t {
    // The program's next move is due.
    kAwaitingMove,
    // A move has begun, but nothing has ended it, such as the end of its line.
    kInsideMove,
    // The dialogue is complete: close the program's input, and let it exit.
    kComplete,
    // The program has broken a rule: stop it, and check what it has printed.
    kFailed,
  };

  // Made-up replies, by which the command learns why a program is blocked.
  struct Probe {
    // A right program answers it with one move, and exits after at most `times` of them.
    std::string_view reply;
    int times = 0;
    int words_in_move = 0;
  };

  Interactor() = default;
  Interactor(const Interactor&) = delete;
  Interactor& operator=(const Interactor&) = delete;
  Interactor(Interactor&&) = delete;
  Interactor& operator=(Interactor&&) = delete;
  virtual ~Interactor() = default;

  // What the program can read before it has printed anything.
  [[nodiscard]] virtual std::string opening() const = 0;
  // Takes the next bytes of the program's output, cut anywhere. Returns the replies to them.
  virtual std::string feed(std::string_view bytes) = 0;
  [[nodiscard]] virtual State state() const = 0;
  [[nodiscard]] virtual Probe probe() const = 0;

  [[nodiscard]] bool is_over() const {
    return state() == State::kComplete || state() == State::kFailed;
  }
};

}  // namespace seabattle
