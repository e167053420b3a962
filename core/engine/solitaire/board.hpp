// What is known of each cell, and what the sums add to that.
#pragma once

#include <array>

#include "engine/solitaire/berth.hpp"
#include "engine/solitaire/lines.hpp"

namespace seabattle::solitaire_search {

// The board as rows, or as columns. A placed ship is taken off it, with the cells around it.
template <class Word>
struct Axis {
  // The cells that a further ship may cover, and those that one must.
  Lines<Word> open{0};
  Lines<Word> required{0};
  // What is left of each sum.
  Lines<Word> left{0};

  [[nodiscard]] Lines<Word> beside_required() const {
    return required.previous() | required.next();
  }

  // Ships are straight and do not touch, so a ship's cell has water at its corners.
  void close_corners() {
    const Lines<Word> beside = beside_required();
    open &= ~(beside << 1 | beside >> 1);
  }
};

template <class Word>
class Board {
 public:
  using Bits = Lines<Word>;

  Board() = default;
  Board(const Axis<Word>& rows, const Axis<Word>& columns) : axes_{rows, columns} {}

  const Axis<Word>& operator[](int axis) const { return axes_[axis]; }

  [[nodiscard, gnu::always_inline]] Board with_ship(Berth berth) const {
    const int end = berth.start + berth.length;
    const unsigned body = (1U << end) - (1U << berth.start);
    const unsigned bit = 1U << berth.line;
    const Bits own = Bits::range(berth.line, berth.line + 1);
    const Bits crossed = Bits::range(berth.start, end);

    Axis<Word> along = axes_[berth.axis];
    along.open &=
        ~(Bits::range(berth.line - 1, berth.line + 2) & Bits(body | body << 1 | body >> 1));
    along.required &= ~(own & Bits(body));
    along.left = along.left - (own & Bits(berth.length));

    Axis<Word> across = axes_[1 - berth.axis];
    across.open &= ~(Bits::range(berth.start - 1, end + 1) & Bits(bit | bit << 1 | bit >> 1));
    across.required &= ~(crossed & Bits(bit));
    across.left = across.left + crossed;  // All ones is -1.

    return berth.axis == kRows ? Board(along, across) : Board(across, along);
  }

  // `cells` are given as rows.
  void close(const Bits& cells) {
    axes_[kRows].open &= ~cells;
    axes_[kColumns].open &= ~cells.transposed();
  }

  // Fills in the lines whose sums leave no choice. False if a sum cannot be met.
  [[nodiscard, gnu::always_inline]] bool settle() {
    Bits settled;
    do {
      if (!settle_lines(axes_[kRows], axes_[kColumns], settled)) return false;
      if (!settle_lines(axes_[kColumns], axes_[kRows], settled)) return false;
    } while (settled.any());
    return true;
  }

 private:
  [[gnu::always_inline]] static bool settle_lines(Axis<Word>& along, Axis<Word>& across,
                                                  Bits& settled) {
    const Bits most = along.open.counts();
    const Bits least = along.required.counts();
    const Bits broken =
        (along.required & ~along.open) | along.left.exceeds(most) | least.exceeds(along.left);
    if (broken.any()) return false;

    const Bits undecided = most.exceeds(least);
    const Bits all_ships = undecided & most.equals(along.left);
    const Bits all_water = undecided & least.equals(along.left);
    settled = all_ships | all_water;
    along.required |= along.open & all_ships;
    along.open &= along.required | ~all_water;
    across.required |= across.open & all_ships.crossing();
    across.open &= across.required | ~all_water.crossing();
    along.close_corners();
    across.close_corners();
    return true;
  }

  std::array<Axis<Word>, 2> axes_;
};

}  // namespace seabattle::solitaire_search
