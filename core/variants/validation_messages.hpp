// The messages of both families that validate a field.
#pragma once

#include "problems/common/validation.hpp"

namespace seabattle::variants {

inline constexpr MessageTemplate kLegalWithContact{
    "variant.legal", "{ships} {ships|ship|ships}, and no rule is broken."};
inline constexpr MessageTemplate kTraceAllowed{
    "variant.walk.allowed", "That is one of the allowed shapes, perhaps turned or mirrored."};

inline Message describe_legal_field(int ships, Touching touching) {
  return touching == Touching::kNone ? kLegalField(ships) : kLegalWithContact(ships);
}

}  // namespace seabattle::variants
