// Ships found the slow way, with none of the core's code.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "support.hpp"

namespace seabattle::test {

using Blob = std::vector<std::pair<int, int>>;

// The groups of `ship` cells that touch in any way. Where the core joins by sides and then looks
// for corners, here a contact makes one blob, which then has no legal shape.
inline std::vector<Blob> find_blobs(Rows rows, char ship) {
  const auto take = [&](Blob& blob, int row, int column) {
    if (row < 0 || row >= std::ssize(rows) || column < 0 || column >= std::ssize(rows[0])) return;
    if (std::exchange(rows[row][column], '.') == ship) blob.emplace_back(row, column);
  };
  std::vector<Blob> blobs;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[0]); ++column) {
      Blob blob;
      take(blob, row, column);
      for (std::size_t next = 0; next < blob.size(); ++next) {
        const auto [r, c] = blob[next];
        for (int near = 0; near < 9; ++near) take(blob, r + near / 3 - 1, c + near % 3 - 1);
      }
      std::ranges::sort(blob);
      if (!blob.empty()) blobs.push_back(blob);
    }
  }
  return blobs;
}

}  // namespace seabattle::test
