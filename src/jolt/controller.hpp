#pragma once

#include "jolt/motor3d.hpp"
#include "jolt/rigid_capsule.hpp"

namespace surefoot::detail::on_jolt {

/// The part of the motion of the point under the feet that the feet follow. On a dynamic body that
/// tips fast, they go only with its centre, and up or down with its surface.
Vec3 gripped_motion(const JPH::Body& ground, Vec3 normal, Vec3 of_point, Vec3 of_center);

inline constexpr Ground3d no_ground{};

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
  void prefetch() const;
  /// The ground that this step's move begins on.
  const Ground3d& start_ground() const { return step_->leaves_ground ? no_ground : state.ground; }
  /// The velocity of what carries it through this step.
  Vec3 frame() const { return carry_ * (1 / step_->prepared.dt); }
  Travel start() const { return {state.position, start_velocity_, frame(), start_ground()}; }

  void take_outside_changes();
  Vec3 carry_by(const JPH::Body& ground, const BodyPose& from, const BodyPose& to) const;
  void ride_ground();
  void ride_hold();
  void resize(Capsule wanted);
  Vec3 foot_normal() const;
  Vec3 creep() const;
  Vec3 reach_for(const Legs& legs, Vec3 displacement) const;
  void hand_to_solver();
  Vec3 solver_kick() const;
  void take_lift(Vec3 carry, Vec3& kick, Vec3& shove, Travel& outcome);
  Travel move_again(Vec3 carry, Vec3 shove);

  // These are in dynamic_bodies.cpp.
  /// Its own upward speed while it stands on something.
  double own_rise() const { return state.ground.velocity.y + state.ground_slip; }
  bool outruns_ground(double rise, double ground_rise) const;
  bool rests_in_solver(const JPH::Body& ground, double ground_rise) const;
  bool steps_down_from_ground() const;
  void find_loose_objects(const Neighbours& near);
  bool push_with_feet(const Touch& object, const Neighbours& near);
  void lean_on_crates(const Neighbours& near, const Legs& legs, Yielding& yielding);
  double lift_from_edges(Vec3 kick) const;
  void press_on_ground();
  void weigh_on_ground(Travel& outcome);

  // From `before_step` to `after_step`.
  std::optional<Step3d> step_;
  Vec3 start_velocity_{};
  Travel planned_;
  Vec3 carry_{};
  Vec3 displacement_{};
  Vec3 brace_{};  ///< How far the body was moved to touch what it is pushed against.
  Vec3 given_velocity_{};
  std::uint32_t carrier_ = no_body;  ///< The ground or hold that carries it, if that can move.
  BodyPose carrier_pose_{};          ///< Before the update.
  double sink_ = 0;         ///< The upward speed that the solver was given beyond the planned one.
  double solver_rise_ = 0;  ///< Its upward speed after the solver has rested it on the ground.
  double held_up_ = 0;      ///< The upward speed that forces and joints gave it while it stood.
  bool borne_ = false;      ///< The solver sees it rest on its dynamic ground.
  bool among_dynamic_ = false;
  bool pushing_ = false;
  Events events_;
  // These two are empty unless `among_dynamic_`. They come last, as most steps never load them.
  BodyList loose_;  ///< The objects nearby that it pushes instead of stepping onto them.
  ShortList<Vec3, 8> low_edges_;  ///< The normals of resting crates that could wedge it upward.
};

}  // namespace surefoot::detail::on_jolt
