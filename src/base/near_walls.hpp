#pragma once

#include <array>
#include <limits>

#include "surefoot/base/contacts.hpp"

namespace surefoot::detail {

/// What is just beside a body, if that is nothing but upright walls that never move. One look at
/// the world then answers all of a step's short casts to the left and right.
struct NearWalls {
  struct Wall {
    /// It is infinite if there is no wall on this side.
    double gap = std::numeric_limits<double>::infinity();
    ColliderId collider{};
    bool climbable = false;
  };

  Wall& toward(int side) { return sides[side > 0 ? 1 : 0]; }
  const Wall& toward(int side) const { return sides[side > 0 ? 1 : 0]; }

  /// Whether a cast over this distance would hit. As in any sweep, ending within `touch` counts.
  bool meets(int side, double distance, double touch) const {
    return toward(side).gap - distance <= touch;
  }

  std::array<Wall, 2> sides{};
};

}  // namespace surefoot::detail
