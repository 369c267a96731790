#pragma once

#include <functional>
#include <optional>

#include "jolt/own_world.hpp"
#include "jolt/scene.hpp"
#include "surefoot/jolt/character3d.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>

namespace surefoot::test3d {

/// A world of rigid bodies on a floor. Its player is either `explorer`, or a plain frictionless
/// Jolt capsule of the same size and mass with the same thrust and drag.
class Rig {
 public:
  enum class Player { explorer, plain_capsule };
  static constexpr double dt = 0.02;

  explicit Rig(Player player);

  /// With a mass of 0 the body is fixed.
  JPH::Body& box(Vec3 center, Vec3 size, double mass, Vec3 degrees = {});
  JPH::Body& ball(Vec3 center, double radius, double mass);
  /// Lets the body turn only about this axis through the point.
  void hinge(JPH::Body& body, Vec3 point, Vec3 axis);
  /// Ties the player's middle to a new kinematic anchor, with a rope that is just taut.
  JPH::Body& rope_to(Vec3 anchor);
  void shorten_rope(double by);

  void spawn(Vec3 feet);
  /// Walks toward `wish`, whose length is at most 1. `each_step` runs before every step.
  void run(double seconds, Vec3 wish = {}, const std::function<void()>& each_step = {});

  JPH::BodyInterface& api() const { return world_.system().GetBodyInterface(); }
  JPH::BodyID player() const { return character_ ? character_->body() : capsule_; }
  Vec3 feet() const;
  double highest() const { return highest_; }  ///< Of the feet, so far.

 private:
  JPH::Body& add(JPH::BodyCreationSettings settings, double mass);

  detail::on_jolt::OwnWorld world_{16, 48};
  Player kind_;
  std::optional<Character3d> character_;
  JPH::BodyID capsule_;
  JPH::Ref<JPH::Constraint> rope_;
  double highest_ = 0;
};

}  // namespace surefoot::test3d
