#pragma once

#include <cstdint>

#include "grid/rectangle.hpp"
#include "scene/scene.hpp"

namespace seabattle {

// Draws rectangles on a board of any size. A large board is scaled down: each square then stands
// for a block of cells, and shows the last thing drawn in that block.
class Overview {
 public:
  static Overview of_field(std::int64_t rows, std::int64_t columns);
  static Overview of_row(std::int64_t length);

  [[nodiscard]] bool is_scaled() const { return scale_ > 1; }
  // A message that states the scale.
  [[nodiscard]] Message legend() const;

  // These take rectangles that lie on the board and are not empty.
  void fill(const Rectangle& cells, Look look);
  void add_ship(const Rectangle& cells, Look look = Look::kShip);
  [[nodiscard]] Mark mark(Mark::Kind kind, const Rectangle& cells, Message message) const;

  [[nodiscard]] Board& board() { return board_; }
  // Moves the board into the scene, with the legend if it needs one.
  void put_into(Scene& scene);

 private:
  Overview(std::int64_t rows, std::int64_t columns, std::int64_t max_cells,
           std::int64_t max_blocks);

  [[nodiscard]] Cell square_of(std::int64_t row, std::int64_t column) const;
  void paint(const Rectangle& cells, Look look, bool is_linked);

  std::int64_t scale_ = 1;
  Board board_;
};

}  // namespace seabattle
