#pragma once

#include "jolt/motor3d.hpp"
#include "jolt/rigid_capsule.hpp"

namespace surefoot::detail::on_jolt {

/// Joins the 3D motor to a body. Before the update it works out the whole move and gives the body
/// the velocity that makes it. Afterward it makes the move again if the solver had a say.
class Controller {
 public:
  Controller(JPH::PhysicsSystem& world, Motor first_motor, const Placement3d& placement)
      : motor(std::move(first_motor)), body(world, placement) {}

  void before_step(const Input& input);
  Events after_step();

  const Prepared& prepared() const { return MotorAccess::data(motor).in_force(state.modifier); }
  Capsule size() const { return {state.width / 2, state.height}; }
  Vec3 world_velocity() const { return state.velocity + state.ground.velocity; }
  bool mid_step() const { return step_.has_value(); }

  /// The nearest place to `feet` with room, as the tuning allows.
  Result<Rest> room_near(Vec3 feet) const;
  /// Takes that place with no motion between, and gives the body the state's velocity.
  void arrive(const Rest& rest);

  Character3dState state;
  Motor motor;
  RigidCapsule body;

 private:
  void take_outside_changes();
  void ride_ground();
  void resize(Capsule wanted);
  Vec3 creep() const;
  void lean_on_crates(const Neighbours& near, const Legs& legs, Yielding& yielding);
  void press_on_ground();
  void weigh_on_ground(const Travel& outcome);
  Vec3 reach_for(const Legs& legs, Vec3 displacement) const;
  Travel move_again(Vec3 carry, Vec3 shove);

  // From `before_step` to `after_step`.
  std::optional<Step3d> step_;
  Travel start_;
  Travel planned_;
  Vec3 carry_{};
  Vec3 displacement_{};
  Vec3 brace_{};  ///< How far the body was moved to touch what it is pushed against.
  Vec3 given_velocity_{};
  std::optional<BodyPose> ground_pose_;  ///< Of a ground that can move, before the update.
  bool among_dynamic_ = false;
  bool pushing_ = false;
  Events events_;
};

}  // namespace surefoot::detail::on_jolt
