// The counts between two rows: a block for each set of columns that ships go on in.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace seabattle::lines {

// A block gets its memory when it is first written, so the sets that do not occur cost nothing.
template <class Number>
class Layer {
 public:
  // Empties the layer. `counts`, the room for all blocks, must be the same in every call.
  void reset(std::size_t sets, std::size_t counts) {
    if (!counts_) counts_.reset(new Number[counts]);
    blocks_.assign(sets, nullptr);
    used_ = 0;
  }

  // Null if the block was never opened.
  [[nodiscard]] const Number* find(int set) const { return blocks_[set]; }

  Number* open(int set, std::size_t size) {
    if (blocks_[set] == nullptr) {
      blocks_[set] = &counts_[used_];
      std::fill_n(blocks_[set], size, 0);
      used_ += size;
    }
    return blocks_[set];
  }

 private:
  std::vector<Number*> blocks_;
  std::unique_ptr<Number[]> counts_;
  std::size_t used_ = 0;
};

}  // namespace seabattle::lines
