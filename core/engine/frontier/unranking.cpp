#include "engine/frontier/unranking.hpp"

#include <bit>
#include <utility>

namespace seabattle::frontier {

Unranking::Unranking(const Graph& graph, const RowLayout& layout)
    : graph_(graph), layout_(layout), waiting_(graph.layers.size()) {}

void Unranking::add_path(BigCount rank) {
  waiting_.front().push_back({.path = static_cast<int>(berths_.size()), .rank = std::move(rank)});
  berths_.emplace_back();
}

void Unranking::cross(SlotId slot, const Sweep& finish) {
  const Layer& layer = graph_.layers[slot];
  std::vector<const NodeId*> batch_targets;
  const NodeId* targets = layer.targets.data();
  for (std::size_t mask = 0; mask < layer.sources.size(); ++mask) {
    if (mask % layer.moves.size() == 0) batch_targets.push_back(targets);
    targets += std::popcount(layer.sources[mask]);
  }
  std::vector<Cursor> cursors = std::exchange(waiting_[slot], {});
  for (Cursor& cursor : cursors) {
    const NodeId* const own_targets = batch_targets[(cursor.node - layer.first_node) / kBatchSize];
    take_move(std::move(cursor), layer, own_targets, finish);
  }
}

void Unranking::take_move(Cursor cursor, const Layer& layer, const NodeId* batch_targets,
                          const Sweep& finish) {
  const std::size_t place = cursor.node - layer.first_node;
  const std::uint64_t own_bit = std::uint64_t{1} << place % kBatchSize;
  const std::uint64_t* sources = &layer.sources[place / kBatchSize * layer.moves.size()];
  for (const Move& move : layer.moves) {
    const std::uint64_t movers = *sources++;
    const NodeId* const edge = batch_targets + std::popcount(movers & (own_bit - 1));
    batch_targets += std::popcount(movers);
    if ((movers & own_bit) == 0) continue;

    const Node& target = graph_.nodes[*edge];
    const RowStep& step = layout_.steps[move.step];
    if ((step.rows_into(target) >> cursor.row & 1U) == 0) continue;
    if (cursor.index >= std::ssize(step.has_room) || step.has_room[cursor.index] == 0) continue;
    const int row = cursor.row + step.row_shift;
    const int index = cursor.index + step.shift;
    const BigCount ways = finish.arithmetic().read(finish.count_at(target, row, index));
    if (cursor.rank >= ways) {
      cursor.rank -= ways;
      continue;
    }
    if (move.berth != Move::kLeaveEmpty) berths_[cursor.path].push_back(move.berth);
    waiting_[graph_.groups[target.group].slot].push_back(
        {cursor.path, *edge, row, index, std::move(cursor.rank)});
    return;
  }
}

}  // namespace seabattle::frontier
