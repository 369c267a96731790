#pragma once

#include "surefoot/game/level.hpp"

// Turns a point that was clicked or probed into a place in the level.
namespace surefoot::playground {

inline Rect body_at(Vec2 feet, Vec2 size) {
  return {{feet.x - size.x / 2, feet.y - size.y}, {feet.x + size.x / 2, feet.y}};
}

/// The tile that holds the point, in line with the level's first grid.
Rect cell_at(const Level& level, Vec2 point);

/// Where the feet of a body of this size go for a click at `point`: in a free place close by, and
/// on the ground if there is some just below. It is `point` itself if no place is free.
Vec2 standing_place(const World& world, Vec2 point, Vec2 size);

}  // namespace surefoot::playground
