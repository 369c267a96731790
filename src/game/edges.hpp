#pragma once

#include <optional>
#include <vector>

#include "surefoot/game/level.hpp"

namespace surefoot::detail {

/// The walls and hazards that stand for a level's edges.
std::vector<Shape> edge_shapes(const Level& level);

/// The level with a goal marker added for each edge that is a goal, if any is.
std::optional<Level> with_goal_edges(const Level& level);

/// Where a touch of the marker counts. The goal of an edge reaches far past its marker.
Rect area_that_counts(const Level& level, const Marker& marker);

}  // namespace surefoot::detail
