#pragma once

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include "surefoot/base/vec.hpp"
#include "surefoot/game/level3d.hpp"

namespace surefoot::detail::on_jolt {

inline JPH::Vec3 to_jolt(Vec3 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}
inline JPH::RVec3 to_jolt_position(Vec3 v) {
  return {static_cast<JPH::Real>(v.x), static_cast<JPH::Real>(v.y), static_cast<JPH::Real>(v.z)};
}
inline JPH::Quat to_jolt(const Rotation& q) {
  return JPH::Quat(JPH::Vec4(to_jolt(Vec3{q.x, q.y, q.z}), static_cast<float>(q.w))).Normalized();
}

template <class JoltVector>
Vec3 from_jolt(const JoltVector& v) {
  return {static_cast<double>(v.GetX()), static_cast<double>(v.GetY()),
          static_cast<double>(v.GetZ())};
}

/// Null if it is no longer in the world.
inline JPH::Body* find_body(const JPH::PhysicsSystem& world, std::uint32_t id) {
  if (id == JPH::BodyID::cInvalidBodyID) return nullptr;
  JPH::Body* body = world.GetBodyLockInterfaceNoLock().TryGetBody(JPH::BodyID(id));
  return body != nullptr && body->IsInBroadPhase() ? body : nullptr;
}

/// A body's centre of mass and rotation.
struct BodyPose {
  Vec3 center;
  JPH::Quat rotation;
};

/// Where its velocity takes it in `seconds`, as Jolt's own integration does.
inline BodyPose pose_after(const JPH::Body& body, double seconds) {
  BodyPose pose{from_jolt(body.GetCenterOfMassPosition()), body.GetRotation()};
  if (seconds == 0 || !body.IsActive()) return pose;
  pose.center = pose.center + from_jolt(body.GetLinearVelocity()) * seconds;
  const JPH::Vec3 turn = body.GetAngularVelocity() * static_cast<float>(seconds);
  const float angle = turn.Length();
  if (angle > 1e-6F) {
    pose.rotation = (JPH::Quat::sRotation(turn / angle, angle) * pose.rotation).Normalized();
  }
  return pose;
}

}  // namespace surefoot::detail::on_jolt
