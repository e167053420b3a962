#include "problems/solitaire/problem.hpp"

namespace seabattle::solitaire {

ProblemInfo Solitaire::info() const {
  return {.id = "solitaire",
          .title = "Solitaire Battleship",
          .source = "CSPLib 014",
          .original_titles = {"Solitaire Battleships", "Bimaru"},
          .unit = Unit::kLarge,
          .difficulty = 4,
          .samples = {"3 3 2\n2 1\n2 0 1\n1 1 1\n<..\n...\n...\n"},
          // Its search is short, meets three kinds of dead end, and twice goes back two ships.
          .opening =
              "6 6 6\n3 3 2 2 1 1\n3 1 4 0 1 3\n3 2 1 1 3 2\n"
              "......\n......\n....+.\n......\no.....\n......\n",
          .sample_outputs = {"##.\n...\n..#\n"},
          .brushes = {{Look::kMissed, clue::kWater}, {Look::kShip, clue::kAnyPiece}},
          .resizable = true,
          .drawable_output = true,
          .many_answers = true,
          .has_challenge = true};
}

const Problem& problem() { return kProblem; }

}  // namespace seabattle::solitaire
