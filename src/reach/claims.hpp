#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "reach/terrain.hpp"

namespace surefoot::reach::detail {

/// The nodes that a search has no more use for.
class Claims {
 public:
  explicit Claims(const Terrain& terrain)
      : terrain_(terrain),
        in_every_state_(terrain.spot_count()),
        time_margin_(static_cast<std::uint32_t>(terrain.steps(0.1))) {}

  /// A node that has been reached is still of use to a body with clearly more time on its timers.
  bool has(Node node, std::uint32_t time_left = 0) const {
    if (in_every_state_[node.spot]) return true;
    const auto entry = entries_.find(node);
    if (entry != entries_.end())
      return !wants_more_time || time_left <= entry->second.time_left + time_margin_;
    return terrain_.is_ledge(node.spot) && refused_states_.contains(node.state);
  }
  void add(Node node, std::uint32_t time_left = 0) { entries_[node].time_left = time_left; }
  void add_in_every_state(Spot spot) { in_every_state_[spot] = true; }
  void refuse(StateId state) { refused_states_.insert(state); }

  /// Notes the part of a claimed ledge that its run-ups cover.
  void set_walked(Node node, const Rect& area) { entries_[node].walked = area; }
  std::optional<Rect> walked(Node node) const {
    const auto entry = entries_.find(node);
    return entry != entries_.end() ? entry->second.walked : std::nullopt;
  }

  bool wants_more_time = true;

 private:
  struct Entry {
    std::uint32_t time_left = 0;
    std::optional<Rect> walked;
  };

  const Terrain& terrain_;
  std::vector<bool> in_every_state_;
  std::uint32_t time_margin_;
  std::unordered_map<Node, Entry, NodeHash> entries_;
  std::unordered_set<StateId> refused_states_;
};

}  // namespace surefoot::reach::detail
