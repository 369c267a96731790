#pragma once

#include "jolt/probe.hpp"
#include "jolt/travel.hpp"
#include "motor/jump.hpp"
#include "surefoot/jolt/state.hpp"

// The 3D motor: input and state in, velocity and events out. It meets geometry only through
// a `Probe`.
namespace surefoot::detail::on_jolt {

inline constexpr std::uint32_t no_body = ~0U;

struct Step3d : SharedStep {
  Step3d(const MotorData& data, const Prepared& in_force, Character3dState& character,
         const Membership& member, Events& out)
      : SharedStep{in_force, character.jump, character.launch_speed, out},
        motor(data),
        state(character),
        probe(member, character, in_force),
        heading_before(character.heading) {
    previous_action = character.action;
  }

  const MotorData& motor;
  Character3dState& state;
  Probe probe;
  std::optional<double> heading_before;
  Input input{};    ///< As users' abilities see it.
  Vec3 wish{};      ///< Where the player steers, in the world: level, and at most 1 long.
  Vec3 velocity{};  ///< The level part; `vy` holds the rest, pointing down.
  Vec3 shift{};     ///< A move that is made along with the velocity's, and gives no speed.
  std::uint32_t held_body = no_body;  ///< What a move holds on to in this step.
  bool leaves_ground = false;         ///< A move takes it up off the ground that it began on.
};

/// Presses, locks, the turn of the view and the steering direction.
void read_input(Step3d& s, const Input& input);

/// Sinks or raises the eye, and gives the size that the body should have.
Capsule wanted_size(Step3d& s);
/// Settles the posture, once the body has that size or has been refused it.
void take_posture(Step3d& s, Capsule wanted);

/// The velocity for this step's move, relative to the ground if it begins on it.
Vec3 plan_velocity(Step3d& s);

/// Takes the move's outcome into the state, and reports it. `skin` is kept above the eye.
void finish_step(Step3d& s, const Travel& outcome, double skin);

/// Ends every move in progress, for a teleport or a knockback.
/// A ledge or ladder that it held cannot be taken again for `regrab_steps`.
void interrupt(Character3dState& state, Steps regrab_steps);

/// Gives the figure a heading of its own, or takes that away, as the tuning says.
void match_heading(const Tuning& tuning, Character3dState& state);

// The view, in view.cpp.
double wrapped_degrees(double degrees);
void turn_view(const Prepared& p, Character3dState& state, Vec2 look);
void place_eye(const Prepared& p, Character3dState& state, double stepped, double skin);
View3d view_of(const Prepared& p, const Character3dState& state, double alpha, Vec2 pending_look);

/// The level direction that a yaw faces.
inline Vec3 heading(double yaw) {
  return {-sin_degrees(yaw), 0, -cos_degrees(yaw)};
}

inline double crouched_height(const Tuning& t) {
  return greater(t.body.height * t.crouch.height_factor, t.body.width);
}

}  // namespace surefoot::detail::on_jolt
