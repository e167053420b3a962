// The two loops in which the lines method spends its time.
//
// A `Number` is std::uint64_t, which wraps around, or double. The gradient of a count is the number
// of ways to complete a placement from its state, and so the derivative of the total by that count.
#pragma once

#include <cstdint>
#include <vector>

namespace seabattle::lines {

// One step of the dynamic programming: a count of one array is added to a count of another.
struct Move {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
};
using Moves = std::vector<Move>;

// to += factor × from, along each move.
template <class Number>
void add_forward(const Moves& moves, Number factor, const Number* from, Number* to);

// The same step in reverse: adds to the gradient of `from`, and returns that of `factor`.
template <class Number>
Number add_backward(const Moves& moves, Number factor, const Number* from, Number* from_gradient,
                    const Number* to_gradient);

}  // namespace seabattle::lines
