#pragma once

#include <vector>

#include "reach/manoeuvres.hpp"
#include "surefoot/reach/navigation.hpp"

namespace surefoot::reach::detail {

/// How a link was made. A pilot starts from another state, so it fits this to its own.
struct LinkMove {
  Manoeuvre manoeuvre;
  int direction;
  Vec2 take_off;
  double flight_seconds;
  double cost;  ///< Seconds from the middle of its node, and more if it is delicate.
};

struct NavData {
  NavData(const World& world, const Motor& motor, const Rect& area, BudgetMeter& meter);

  /// By node: whether links lead there from this one.
  std::vector<bool> reachable_from(std::uint32_t node) const;

  Terrain terrain;
  MoveCatalog catalog;
  std::vector<NavGraph::Node> nodes;
  std::vector<Spot> spot_of;           ///< By node.
  std::vector<std::uint32_t> node_of;  ///< By ledge. Only for those that are not unsafe.
  std::vector<NavGraph::Link> links;
  std::vector<LinkMove> moves;                         ///< By link.
  std::vector<std::vector<std::uint32_t>> links_from;  ///< By node, like the next.
  std::vector<std::vector<std::uint32_t>> links_into;
};

}  // namespace surefoot::reach::detail
