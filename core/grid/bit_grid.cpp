#include "grid/bit_grid.hpp"

#include <bit>

namespace seabattle {

BitGrid::BitGrid(const Field& field, char value)
    : size_(field.size()), words_(size_.rows * row_bits() / kWordBits + 1) {
  for_each_cell(size_, [&](Cell cell) {
    const unsigned bit = cell.row * row_bits() + cell.column;
    words_[bit / kWordBits] |= static_cast<Word>(field[cell] == value) << bit % kWordBits;
  });
}

bool BitGrid::contains(Cell cell) const {
  const unsigned bit = cell.row * row_bits() + cell.column;
  return (words_[bit / kWordBits] >> bit % kWordBits & 1U) != 0;
}

int BitGrid::count() const {
  int cells = 0;
  for (const Word word : words_) cells += std::popcount(word);
  return cells;
}

BitGrid BitGrid::with_side_neighbours() const {
  BitGrid grown = *this;
  grown.add_shifted_both_ways(*this, 1);
  grown.add_shifted_both_ways(*this, row_bits());
  grown.clear_spare_bits();
  return grown;
}

BitGrid BitGrid::complement() const {
  BitGrid others = *this;
  for (Word& word : others.words_) word = ~word;
  others.clear_spare_bits();
  return others;
}

void BitGrid::add_moved(const BitGrid& other, Cell step) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.moved_word(i, step);
  clear_spare_bits();
}

void BitGrid::intersect_moved(const BitGrid& other, Cell step) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.moved_word(i, step);
}

BitGrid::Word BitGrid::moved_word(std::size_t index, Cell step) const {
  const auto word_at = [&](std::int64_t at) {
    return at >= 0 && at < std::ssize(words_) ? words_[at] : 0;
  };
  const std::int64_t first_bit = static_cast<std::int64_t>(index) * kWordBits -
                                 std::int64_t{step.row} * row_bits() - step.column;
  const std::int64_t part = first_bit & (kWordBits - 1);
  const std::int64_t low = (first_bit - part) / kWordBits;
  if (part == 0) return word_at(low);
  return word_at(low) >> part | word_at(low + 1) << (kWordBits - part);
}

void BitGrid::add_shifted_both_ways(const BitGrid& source, int bits) {
  const std::size_t whole = bits / kWordBits;
  const int part = bits % kWordBits;
  for (std::size_t low = 0, high = whole; high < words_.size(); ++low, ++high) {
    words_[high] |= source.words_[low] << part;
    words_[low] |= source.words_[high] >> part;
    if (part == 0 || high + 1 == words_.size()) continue;
    // The bits that cross a word boundary.
    words_[high + 1] |= source.words_[low] >> (kWordBits - part);
    words_[low] |= source.words_[high + 1] << (kWordBits - part);
  }
}

void BitGrid::clear_spare_bits() {
  const int used_bits = size_.rows * row_bits();
  for (int bit = size_.columns; bit < used_bits; bit += row_bits()) {
    words_[bit / kWordBits] &= ~(Word{1} << bit % kWordBits);
  }
  words_.back() &= (Word{1} << used_bits % kWordBits) - 1;
}

}  // namespace seabattle
