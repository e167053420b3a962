// The lab's boards as text and as pictures.
#pragma once

#include "lab/lab.hpp"

namespace seabattle::lab {

// These refuse a board too large to edit interactively.
Field read_field(const Setup& setup, std::vector<Remark>* notes = nullptr);
Grid<int> read_shots(const Setup& setup, std::vector<Remark>* notes = nullptr);

// `board` with the setup's fleet and rule.
Position position_on(Field board, const Setup& setup);

// Puts a position's misses and hits on a board of the same size.
void draw_shots(Board& board, const Field& known);

// The mode's board, with no analysis drawn on it.
Scene outline(const Setup& setup, std::vector<Remark>* notes = nullptr);

struct EditedBoard {
  std::string text;
  // Whether it holds a random fleet that is not exactly uniform.
  bool is_approximate = false;
};

// The mode's board after the edit.
EditedBoard edit_board(const Setup& setup, const Edit& change);

// Counts the ships that are sunk on the board. If the board cannot be read, all are afloat.
std::vector<FleetEntry> describe_fleet(const Setup& setup);

}  // namespace seabattle::lab
