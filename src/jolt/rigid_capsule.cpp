#include "jolt/rigid_capsule.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

#include <limits>

namespace surefoot::detail::on_jolt {
namespace {

bool same_size(Capsule a, Capsule b) {
  return a.radius == b.radius && a.height == b.height;
}

}  // namespace

RigidCapsule::RigidCapsule(JPH::PhysicsSystem& world, const Placement3d& placement)
    : member_{&world, static_cast<JPH::ObjectLayer>(placement.layer), placement.filter, nullptr,
              placement.zones},
      widest_skin_(1.25 *
                   static_cast<double>(world.GetPhysicsSettings().mSpeculativeContactDistance)) {}

RigidCapsule::~RigidCapsule() {
  if (body_ == nullptr) return;
  JPH::BodyInterface& bodies = world().GetBodyInterface();
  if (body_->IsInBroadPhase()) bodies.RemoveBody(id());
  bodies.DestroyBody(id());
}

JPH::RefConst<JPH::Shape> RigidCapsule::make_shape(Capsule size) const {
  return new JPH::CapsuleShape(capsule_half_axis(size),
                               static_cast<float>(size.radius - skin_for(size)));
}

bool RigidCapsule::add(Capsule size, Vec3 feet, double unit, std::uint64_t user_data) {
  size_ = size;
  JPH::BodyCreationSettings settings(
      make_shape(size), to_jolt_position(feet + upward(size.height / 2)), JPH::Quat::sIdentity(),
      JPH::EMotionType::Dynamic, member_.layer);
  settings.mAllowedDOFs = JPH::EAllowedDOFs::TranslationX | JPH::EAllowedDOFs::TranslationY |
                          JPH::EAllowedDOFs::TranslationZ;
  settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
  settings.mMassPropertiesOverride.mMass = 1;
  settings.mFriction = 0;
  settings.mLinearDamping = 0;
  settings.mGravityFactor = 0;
  settings.mAllowSleeping = false;
  settings.mMaxLinearVelocity = static_cast<float>(1e4 * unit);
  settings.mUserData = user_data;
  JPH::BodyInterface& bodies = world().GetBodyInterface();
  member_.self = body_ = bodies.CreateBody(settings);
  if (body_ != nullptr) bodies.AddBody(id(), JPH::EActivation::Activate);
  return body_ != nullptr;
}

Vec3 RigidCapsule::feet() const {
  return from_jolt(body_->GetCenterOfMassPosition()) - upward(size_.height / 2);
}

bool RigidCapsule::is_at(Vec3 place) const {
  constexpr auto precision = static_cast<double>(4 * std::numeric_limits<JPH::Real>::epsilon());
  return greatest_part(feet() - place) <= size_.radius * 1e-4 + greatest_part(place) * precision;
}

void RigidCapsule::move_to(Vec3 place) {
  world().GetBodyInterfaceNoLock().SetPosition(
      id(), to_jolt_position(place + upward(size_.height / 2)), JPH::EActivation::DontActivate);
}

void RigidCapsule::face(double yaw) {
  if (yaw != yaw_) rotation_ = to_jolt(rotation_from_degrees(upward(yaw)));
  yaw_ = yaw;
  if (body_->GetRotation() == rotation_) return;
  world().GetBodyInterfaceNoLock().SetRotation(id(), rotation_, JPH::EActivation::DontActivate);
}

void RigidCapsule::set_size(Capsule size) {
  if (same_size(size, size_)) return;
  const JPH::RefConst<JPH::Shape> shape =
      same_size(size, spare_size_) ? spare_shape_ : make_shape(size);
  spare_shape_ = body_->GetShape();
  spare_size_ = size_;
  size_ = size;
  world().GetBodyInterfaceNoLock().SetShape(id(), shape, false, JPH::EActivation::DontActivate);
}

void RigidCapsule::set_mass(double mass) {
  body_->GetMotionProperties()->SetInverseMass(static_cast<float>(1 / mass));
}

void RigidCapsule::set_velocity(Vec3 velocity) {
  body_->SetLinearVelocityClamped(to_jolt(velocity));
}

Vec3 RigidCapsule::velocity_beyond(Vec3 velocity) const {
  return from_jolt(body_->GetLinearVelocity() - to_jolt(velocity));
}

void RigidCapsule::wake() {
  JPH::BodyInterface& bodies = world().GetBodyInterfaceNoLock();
  if (!body_->IsActive()) bodies.ActivateBody(id());
  // A change of shape does this too, and Jolt does not save that it has. Doing it on every step
  // keeps a restored run the same as the first.
  bodies.InvalidateContactCache(id());
}

}  // namespace surefoot::detail::on_jolt
