#pragma once

#include "jolt/neighbours.hpp"
#include "surefoot/base/result.hpp"
#include "surefoot/jolt/character3d.hpp"

namespace surefoot::detail::on_jolt {

/// The character's body in the solver. It is smaller than the true capsule by a skin just wider
/// than Jolt's speculative distance. So the solver never sees the floors and walls that the true
/// capsule rests on, nor their seams, and deals only with the bodies that push and are pushed.
class RigidCapsule {
 public:
  RigidCapsule(JPH::PhysicsSystem& world, const Placement3d& placement);
  RigidCapsule(const RigidCapsule&) = delete;
  RigidCapsule& operator=(const RigidCapsule&) = delete;
  ~RigidCapsule();

  /// False if the world is full.
  bool add(Capsule size, Vec3 feet, double unit, std::uint64_t user_data);

  const Membership& membership() const { return member_; }
  JPH::PhysicsSystem& world() const { return *member_.world; }
  JPH::BodyID id() const { return body_->GetID(); }
  double skin() const { return skin_for(size_); }

  Vec3 feet() const;
  /// Its feet are there, as near as Jolt's precision can tell.
  bool is_at(Vec3 place) const;
  void move_to(Vec3 place);
  void face(double yaw);
  /// Keeps the centre where it is, as Jolt's saved state has it.
  void set_size(Capsule size);
  void set_mass(double mass);

  void set_velocity(Vec3 velocity);
  /// What has been added since the velocity was set to this.
  Vec3 velocity_beyond(Vec3 velocity) const;

  /// Call before each update.
  void wake();

 private:
  double skin_for(Capsule size) const { return lesser(widest_skin_, size.radius / 2); }
  JPH::RefConst<JPH::Shape> make_shape(Capsule size) const;

  Membership member_;
  JPH::Body* body_ = nullptr;
  double widest_skin_;
  double yaw_ = 0;
  JPH::Quat rotation_ = JPH::Quat::sIdentity();  ///< For that yaw.
  Capsule size_;
  // Crouching switches between two shapes, so the other is kept.
  Capsule spare_size_;
  JPH::RefConst<JPH::Shape> spare_shape_;
};

}  // namespace surefoot::detail::on_jolt
