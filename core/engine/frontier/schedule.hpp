#pragma once

#include <cstdint>
#include <vector>

#include "engine/frontier/graph.hpp"

namespace seabattle::frontier {

enum class Direction : std::uint8_t { kForward, kBackward };

// The order of a sweep's steps, one for each slot but the end, and the groups that each one needs.
struct Schedule {
  const Graph* graph = nullptr;
  Direction direction = Direction::kForward;

  [[nodiscard]] bool is_forward() const { return direction == Direction::kForward; }
  [[nodiscard]] int steps() const { return graph->end_slot(); }
  [[nodiscard]] SlotId slot_at(int step) const {
    return SlotId{is_forward() ? step : steps() - 1 - step};
  }

  // Whether a sweep that has taken so many steps holds the group, and still needs it.
  [[nodiscard]] bool is_live(const Group& group, int steps_done) const {
    const int cut = is_forward() ? steps_done : steps() - steps_done;
    return group.source < cut && cut <= group.slot;
  }
  [[nodiscard]] const std::vector<GroupId>& held_at_first() const {
    return (is_forward() ? graph->layers.front() : graph->layers.back()).groups;
  }
  [[nodiscard]] const std::vector<GroupId>& first_needed(int step) const {
    const Layer& layer = graph->layers[slot_at(step)];
    return is_forward() ? layer.reached_groups : layer.groups;
  }
  [[nodiscard]] const std::vector<GroupId>& last_needed(int step) const {
    const Layer& layer = graph->layers[slot_at(step)];
    return is_forward() ? layer.groups : layer.reached_groups;
  }
};

}  // namespace seabattle::frontier
