#pragma once

#include <cstdint>

#include "surefoot/base/surface.hpp"
#include "surefoot/base/vec.hpp"

namespace surefoot {

/// What a body touched in its last move. Ground and ceiling are as its own gravity sees them.
struct Contacts {
  bool ground = false;
  bool one_way = false;  ///< The ground is one that the body can drop through.
  bool ceiling = false;
  std::int8_t wall = 0;  ///< -1 or 1 if a wall on the left or right stopped the move.
  std::uint32_t ground_tag = 0;
  ColliderId ground_collider{};
  Vec2 ground_normal{};
  Vec2 ground_velocity{};  ///< The platform's, plus its conveyor's.
  float grip = 1;
  float bounce = 0;
  bool spring = false;  ///< The ground has a `launch_height` or a `launch`.

  friend bool operator==(const Contacts&, const Contacts&) = default;
};

}  // namespace surefoot
