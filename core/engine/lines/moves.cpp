#include "engine/lines/moves.hpp"

namespace seabattle::lines {

template <class Number>
[[gnu::noinline]] void add_forward(const Moves& moves, Number factor, const Number* from,
                                   Number* to) {
  for (const Move move : moves) to[move.to] += factor * from[move.from];
}

template <class Number>
[[gnu::noinline]] Number add_backward(const Moves& moves, Number factor, const Number* from,
                                      Number* from_gradient, const Number* to_gradient) {
  Number factor_gradient = 0;
  for (const Move move : moves) {
    const Number gradient = to_gradient[move.to];
    factor_gradient += from[move.from] * gradient;
    from_gradient[move.from] += factor * gradient;
  }
  return factor_gradient;
}

using Word = std::uint64_t;
template void add_forward(const Moves&, Word, const Word*, Word*);
template void add_forward(const Moves&, double, const double*, double*);
template Word add_backward(const Moves&, Word, const Word*, Word*, const Word*);
template double add_backward(const Moves&, double, const double*, double*, const double*);

}  // namespace seabattle::lines
