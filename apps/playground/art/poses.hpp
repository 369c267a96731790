#pragma once

#include <string_view>

#include "surefoot/base/vec.hpp"

namespace surefoot::playground {

/// Places are in body heights from the feet: x forward, y up.
struct LegPose {
  double hip = 0.27;
  Vec2 near_foot{0.06, 0};
  Vec2 far_foot{-0.06, 0};
};

/// Hands are measured from the shoulder.
struct TorsoPose {
  double lean = 0;  ///< Forward, in radians.
  Vec2 near_hand{0.02, -0.2};
  Vec2 far_hand{-0.02, -0.2};
  double canopy = 0;  ///< How far the leaf that it glides on is open.
};

/// Each knows the clip names of every preset, in any letter case. `stride` is the distance moved,
/// in radians of the gait, and `seconds` the time since the clip began.
LegPose leg_pose(std::string_view clip, double stride, double seconds);
TorsoPose torso_pose(std::string_view clip, double stride, double seconds);

}  // namespace surefoot::playground
