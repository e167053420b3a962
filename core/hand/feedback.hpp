// What to say of an answer that is not right. The checker's own reason often names the right one.
#pragma once

#include <optional>
#include <vector>

#include "hand/form.hpp"

namespace seabattle::hand {

inline constexpr MessageTemplate kTappedCell{"hand.tapped", "You marked it."};

struct Attempt {
  AnswerKind kind;
  const std::vector<Cell>& cells;
  const Tokens& found;
  const Tokens& right;
  ParsedInput& input;
  // nudge() may take its scene.
  Judgement& judgement;
};

// Why the attempt is not an answer at all, if it is not.
std::optional<Message> find_malformed(const Attempt& attempt);

// Says where to look again, and adds to the concealed scene what goes with that.
std::vector<Message> nudge(const Attempt& attempt, Scene& scene);

inline bool is_fault(const Mark& mark) {
  return mark.kind == Mark::Kind::kFault || mark.kind == Mark::Kind::kContact;
}

}  // namespace seabattle::hand
