#include "enums.hpp"

namespace seabattle::js {

std::string_view name_of(Look look) {
  switch (look) {
    case Look::kWater: return "water";
    case Look::kPlace: return "place";
    case Look::kShip: return "ship";
    case Look::kMisfit: return "misfit";
    case Look::kMissed: return "missed";
    case Look::kHit: return "hit";
    case Look::kHitShip: return "hitShip";
    case Look::kSunk: return "sunk";
    case Look::kNewShip: return "newShip";
    case Look::kZone: return "zone";
    case Look::kTarget: return "target";
    case Look::kLand: return "land";
  }
  return {};
}

std::string_view name_of(Mark::Kind kind) {
  switch (kind) {
    case Mark::Kind::kFocus: return "focus";
    case Mark::Kind::kCause: return "cause";
    case Mark::Kind::kFault: return "fault";
    case Mark::Kind::kContact: return "contact";
    case Mark::Kind::kMiss: return "miss";
    case Mark::Kind::kHit: return "hit";
    case Mark::Kind::kSunk: return "sunk";
    case Mark::Kind::kFound: return "found";
    case Mark::Kind::kShip: return "ship";
    case Mark::Kind::kTakeBack: return "take-back";
  }
  return {};
}

std::string_view name_of(Editor editor) {
  switch (editor) {
    case Editor::kText: return "text";
    case Editor::kCells: return "cells";
    case Editor::kNumbers: return "numbers";
    case Editor::kRectangles: return "rectangles";
  }
  return {};
}

std::string_view name_of(Edit::Kind kind) {
  switch (kind) {
    case Edit::Kind::kPaint: return "paint";
    case Edit::Kind::kErase: return "erase";
    case Edit::Kind::kSwap: return "swap";
    case Edit::Kind::kResize: return "resize";
    case Edit::Kind::kClear: return "clear";
    case Edit::Kind::kRandom: return "random";
    case Edit::Kind::kPreset: return "preset";
    case Edit::Kind::kAddPart: return "add-part";
    case Edit::Kind::kRemovePart: return "remove-part";
    case Edit::Kind::kRectangle: return "rectangle";
    case Edit::Kind::kTap: return "tap";
  }
  return {};
}

std::string_view name_of(TestNaming naming) {
  switch (naming) {
    case TestNaming::kTestlib: return "testlib";
    case TestNaming::kEjudge: return "ejudge";
    case TestNaming::kIcpc: return "icpc";
  }
  return {};
}

std::string_view name_of(PackageFormat format) {
  switch (format) {
    case PackageFormat::kIcpc: return "icpc";
    case PackageFormat::kPolygon: return "polygon";
  }
  return {};
}

std::string_view name_of(RunEnd end) {
  switch (end) {
    case RunEnd::kFinished: return "finished";
    case RunEnd::kCrashed: return "crashed";
    case RunEnd::kTimeLimit: return "time";
    case RunEnd::kOutputLimit: return "output";
    case RunEnd::kMemoryLimit: return "memory";
    case RunEnd::kStackLimit: return "stack";
    case RunEnd::kRecursionLimit: return "recursion";
    case RunEnd::kUnflushed: return "unflushed";
    case RunEnd::kWaiting: return "waiting";
  }
  return {};
}

std::string_view name_of(Overflow overflow) {
  switch (overflow) {
    case Overflow::kEndless: return "endless";
    case Overflow::kDeep: return "deep";
    case Overflow::kLargeFrames: return "frames";
  }
  return {};
}

std::string_view name_of(Unit unit) {
  switch (unit) {
    case Unit::kScan: return "scan";
    case Unit::kShips: return "ships";
    case Unit::kRow: return "row";
    case Unit::kLarge: return "large";
    case Unit::kWarmUp: return "warm-up";
    case Unit::kBot: return "bot";
  }
  return {};
}

std::string_view name_of(judging::Phase phase) {
  switch (phase) {
    case judging::Phase::kTests: return "tests";
    case judging::Phase::kRandom: return "random";
    case judging::Phase::kShrinking: return "shrinking";
    case judging::Phase::kChallenge: return "challenge";
    case judging::Phase::kDone: return "done";
  }
  return {};
}

std::string_view name_of(lab::Mode mode) {
  switch (mode) {
    case lab::Mode::kCount: return "count";
    case lab::Mode::kValidate: return "validate";
    case lab::Mode::kHardest: return "hardest";
    case lab::Mode::kDeal: return "deal";
  }
  return {};
}

std::string_view name_of(lab::Brush brush) {
  switch (brush) {
    case lab::Brush::kMiss: return "miss";
    case lab::Brush::kHit: return "hit";
    case lab::Brush::kSunk: return "sunk";
  }
  return {};
}

std::string_view name_of(hand::AnswerKind kind) {
  switch (kind) {
    case hand::AnswerKind::kNumber: return "number";
    case hand::AnswerKind::kText: return "text";
    case hand::AnswerKind::kWords: return "words";
    case hand::AnswerKind::kCount: return "count";
    case hand::AnswerKind::kCell: return "cell";
    case hand::AnswerKind::kCells: return "cells";
    case hand::AnswerKind::kField: return "field";
  }
  return {};
}

std::string_view name_of(hand::Action action) {
  switch (action) {
    case hand::Action::kDraw: return "draw";
    case hand::Action::kCheck: return "check";
    case hand::Action::kReveal: return "reveal";
  }
  return {};
}

std::string_view name_of(hand::Result result) {
  switch (result) {
    case hand::Result::kRight: return "right";
    case hand::Result::kWrong: return "wrong";
    case hand::Result::kMalformed: return "malformed";
    case hand::Result::kRevealed: return "revealed";
  }
  return {};
}

}  // namespace seabattle::js
