#pragma once

#include "jolt/settle.hpp"

namespace surefoot::detail::on_jolt {

/// A wall that took some of the capsule's velocity.
struct WallImpact {
  std::uint32_t body = 0;
  Vec3 normal{};
  double speed = 0;     ///< Of the capsule toward the wall.
  double approach = 0;  ///< Of the wall toward the capsule, in the world.
};

/// One step's movement: what is asked for goes in, and what happened comes out.
struct Travel {
  Vec3 feet{};
  Vec3 velocity{};  ///< Relative to `frame`.
  Vec3 frame{};     ///< The velocity of the ground that carries it through this step.
  Ground3d ground{};

  Vec3 steep_normal{};
  double stepped = 0;  ///< The rise on stairs, as opposed to slopes.
  std::optional<double> landing_speed{};
  std::optional<double> bump_speed{};
  std::optional<WallImpact> wall{};  ///< The hardest.
  /// If there is no room for the body: what moves into it, and what is fixed.
  std::optional<std::uint32_t> crusher{};
  std::optional<std::uint32_t> enclosure{};
};

/// Carries the capsule with its ground, then walks or flies it by `displacement`, in strides too
/// short to pass through anything.
void travel(const Surroundings& surroundings, const Legs& legs, const Yielding& yielding,
            Vec3 carry, Vec3 displacement, Travel& state);

/// The nearest place with room, within the legs' recovery, and the ground if it is right there.
std::optional<Rest> find_room(const Surroundings& surroundings, const Legs& legs, Vec3 feet);

}  // namespace surefoot::detail::on_jolt
