#pragma once

#include "judge/test_set.hpp"
#include "problems/solitaire/random_puzzles.hpp"

namespace seabattle::solitaire {

inline void add_cases(TestSet& set) {
  set.edge("1 1 1\n1\n1\n1\n.\n");
  set.tricky("4 4 3\n1 3 1\n3 0 1 1\n2 1 1 1\n....\n....\n@...\n....\n");
  set.tricky("4 4 3\n2 1 2\n2 1 0 2\n2 1 0 2\n....\n....\n....\n<...\n");
  set.tricky("5 5 3\n3 2 1\n1 2 1 0 2\n3 0 1 1 1\n.....\n.....\n.....\n.....\n...>.\n");
}

inline void add_challenge_cases(TestSet& set) {
  set.challenge("1 11 1\n11\n11\n1 1 1 1 1 1 1 1 1 1 1\n...........\n");
}

}  // namespace seabattle::solitaire
