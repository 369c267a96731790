#include "jolt/rig.hpp"

#include <algorithm>
#include <cmath>

#include "surefoot/motor/presets.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>

namespace surefoot::test3d {

using namespace detail::on_jolt;

namespace {

constexpr Vec3 feet_to_middle{0, 0.9, 0};

JPH::BodyCreationSettings moving_body(const JPH::Shape* shape, Vec3 center, Vec3 degrees = {}) {
  return {shape, to_jolt_position(center), to_jolt(rotation_from_degrees(degrees)),
          JPH::EMotionType::Dynamic, OwnWorld::moving};
}

}  // namespace

Rig::Rig(Player player) : kind_(player) {
  box({0, -0.5, 0}, {200, 1, 200}, 0);
}

JPH::Body& Rig::add(JPH::BodyCreationSettings settings, double mass) {
  if (mass == 0) {
    settings.mMotionType = JPH::EMotionType::Static;
    settings.mObjectLayer = OwnWorld::fixed;
  }
  settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
  settings.mMassPropertiesOverride.mMass = static_cast<float>(mass);
  settings.mFriction = 0.5F;
  JPH::Body& body = *api().CreateBody(settings);
  api().AddBody(body.GetID(), JPH::EActivation::Activate);
  return body;
}

JPH::Body& Rig::box(Vec3 center, Vec3 size, double mass, Vec3 degrees) {
  return add(moving_body(new JPH::BoxShape(to_jolt(size * 0.5), 0.005F), center, degrees), mass);
}

JPH::Body& Rig::ball(Vec3 center, double radius, double mass) {
  return add(moving_body(new JPH::SphereShape(static_cast<float>(radius)), center), mass);
}

void Rig::hinge(JPH::Body& body, Vec3 point, Vec3 axis) {
  JPH::HingeConstraintSettings settings;
  settings.mPoint1 = settings.mPoint2 = to_jolt_position(point);
  settings.mHingeAxis1 = settings.mHingeAxis2 = to_jolt(axis);
  settings.mNormalAxis1 = settings.mNormalAxis2 = to_jolt(axis).GetNormalizedPerpendicular();
  world_.system().AddConstraint(settings.Create(JPH::Body::sFixedToWorld, body));
}

JPH::Body& Rig::rope_to(Vec3 anchor) {
  JPH::BodyCreationSettings hook = moving_body(new JPH::SphereShape(0.05F), anchor);
  hook.mMotionType = JPH::EMotionType::Kinematic;
  JPH::Body& body = add(hook, 1);
  JPH::DistanceConstraintSettings settings;
  settings.mPoint1 = to_jolt_position(anchor);
  settings.mPoint2 = to_jolt_position(feet() + feet_to_middle);
  settings.mMinDistance = 0;
  settings.mMaxDistance = static_cast<float>(distance(anchor, feet() + feet_to_middle));
  rope_ = api().CreateConstraint(&settings, body.GetID(), player());
  world_.system().AddConstraint(rope_);
  return body;
}

void Rig::shorten_rope(double by) {
  auto& rope = static_cast<JPH::DistanceConstraint&>(*rope_);
  rope.SetDistance(0, rope.GetMaxDistance() - static_cast<float>(by));
}

void Rig::spawn(Vec3 feet) {
  highest_ = feet.y;
  if (kind_ == Player::explorer) {
    // The plain capsule's drag holds it on a slope, so this one must not creep either.
    Tuning tuning = *preset("explorer");
    tuning.slope.creep_speed = 0;
    character_ = *Character3d::spawn(world_.system(), tuning, {feet, 0, OwnWorld::moving});
    return;
  }
  JPH::BodyCreationSettings settings =
      moving_body(new JPH::CapsuleShape(0.6F, 0.3F), feet + feet_to_middle);
  settings.mAllowedDOFs = JPH::EAllowedDOFs::TranslationX | JPH::EAllowedDOFs::TranslationY |
                          JPH::EAllowedDOFs::TranslationZ;
  settings.mLinearDamping = 0;
  settings.mAllowSleeping = false;
  JPH::Body& capsule = add(settings, 80);
  capsule.SetFriction(0);
  capsule_ = capsule.GetID();
}

void Rig::run(double seconds, Vec3 wish, const std::function<void()>& each_step) {
  for (long step = 0; step < std::lround(seconds / dt); ++step) {
    if (each_step) each_step();
    if (character_) {
      character_->before_step({.stick = {wish.x, -wish.z}});
    } else {
      // A thrust of 100 m/s^2 against a level drag of 40 a second.
      const Vec3 velocity = from_jolt(api().GetLinearVelocity(capsule_));
      const Vec3 acceleration = wish * 100 - Vec3{velocity.x, 0, velocity.z} * 40;
      api().SetLinearVelocity(capsule_, to_jolt(velocity + acceleration * dt));
    }
    world_.update(dt);
    if (character_) character_->after_step();
    highest_ = std::max(highest_, feet().y);
  }
}

Vec3 Rig::feet() const {
  return from_jolt(api().GetCenterOfMassPosition(player())) - feet_to_middle;
}

}  // namespace surefoot::test3d
