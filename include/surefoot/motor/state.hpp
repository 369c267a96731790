#pragma once

#include <array>
#include <cstdint>

#include "surefoot/base/contacts.hpp"
#include "surefoot/base/input.hpp"
#include "surefoot/motor/events.hpp"

namespace surefoot {

/// Timers count whole steps, and stop at the greatest value.
using Steps = std::uint16_t;

/// The part of the state that 2D and 3D share.
struct JumpState {
  std::uint32_t air_steps = 0;  ///< Steps begun in the air since the last on the ground.
  Steps press_age = 0;          ///< 1 on the step of an unused press; 0 with none.
  Steps sustain_left = 0;
  std::uint8_t air_jumps_used = 0;
  bool ground_jump_used = false;
  bool controlled = false;  ///< Rising from a jump whose height the button controls.
  JumpKind kind = JumpKind::ground;
  /// If the jump began during a launch, this is the upward speed that the launch would have now.
  /// Releasing the button never cuts the rise below it.
  double least_rise = 0;

  friend bool operator==(const JumpState&, const JumpState&) = default;
};

struct DashState {
  Steps steps_left = 0;  ///< Counts the present step.
  Steps cooldown_left = 0;
  Steps press_age = 0;
  std::uint8_t air_dashes_used = 0;
  bool from_ground = false;
  bool lifted_off = false;  ///< A dash has left the ground upward, which spends an air dash.
  bool low = false;         ///< It is a slide at `dash.low_speed`.

  friend bool operator==(const DashState&, const DashState&) = default;
};

struct WallState {
  std::int8_t side = 0;       ///< -1 or 1 beside a wall that can be held.
  std::int8_t jump_side = 0;  ///< The side of the last wall within reach of a jump.
  bool climbable = false;
  std::int8_t ledge_side = 0;  ///< Not 0 while on a ledge.
  Steps away_steps = 0;        ///< Since `jump_side` was within reach.
  Steps hang_steps = 0;
  Steps lock_left = 0;
  Steps regrab_left = 0;   ///< Until a ledge or ladder that was let go can be taken again.
  float stamina_used = 0;  ///< In steps.

  friend bool operator==(const WallState&, const WallState&) = default;
};

/// How a kinematic body is turned, under sideways gravity or while it runs on a wall or ceiling.
struct Orientation {
  /// From 0 to 3. Each quarter takes the body's own direction (x, y) to the world's (y, -x).
  std::uint8_t turn = 0;
  std::uint8_t lean = 0;  ///< How many of those quarters come from running on a wall or ceiling.
  /// While a zone decides the gravity, this is 1 + the `Gravity` that holds outside it.
  std::uint8_t outside = 0;
  std::uint8_t hold_left = 0;  ///< Steps until a zone may change the gravity again.

  friend bool operator==(const Orientation&, const Orientation&) = default;
};

/// Everything that a 2D motor remembers. Read any of it; change it through `Motor` or `Character`.
struct MotorState {
  /// Units per second, relative to the ground while on it. With `slope.along_surface`, its size on
  /// the ground is the speed along the slope.
  Vec2 velocity{};
  Contacts contacts{};
  Buttons held = 0;
  Actions vetoed = 0;
  Action action = Action::idle;
  std::int8_t facing = 1;
  std::int8_t down = 1;       ///< The sign of the body's own y along which its feet point.
  Kinds zones = 0;            ///< The kinds of zone that the body is in.
  std::uint8_t ability = 0;   ///< Which of your abilities has control during `Action::custom`.
  std::uint8_t modifier = 0;  ///< 1 + the index of the modifier in force, or 0.
  bool crouched = false;
  bool jump_forced = false;
  JumpState jump{};
  DashState dash{};
  WallState wall{};
  Steps knockback_left = 0;
  Steps input_lock_left = 0;
  Steps retention_left = 0;
  Steps lift_left = 0;
  std::uint32_t modifier_left = 0;
  double sprint_blend = 0;  ///< From 0 at running speed to 1 at sprinting speed.
  double launch_speed = 0;  ///< Of the present jump, or of a forced one that is due.
  double retained_speed = 0;
  Vec2 lift{};        ///< The velocity of the platform last ridden. In the air, what is left of it.
  Vec2 asked_size{};  ///< Overrides the tuning's size unless zero.
  Vec2 respawn_point{};
  /// While the player steers in the air, this holds what is left of `lift.x`.
  double steered_lift = 0;
  /// Without `wall_jump.climbs_one_wall`, these are the place and side of the last wall jump.
  Vec2 last_wall_jump{};
  std::int8_t last_wall_side = 0;
  bool retained_from_dash = false;
  /// `retention_left` stands still while another move has control. This counts those steps.
  Steps retention_paused = 0;
  bool forced_jump_follows_button = false;
  std::int8_t locked_facing = 0;  ///< -1 or 1 while `command::SetFacing` holds the facing.
  Steps freeze_left = 0;
  /// These count down from the last touch of a wall and of a ceiling. Until they end, a new touch
  /// is no new impact.
  Steps wall_quiet_left = 0;
  Steps ceiling_quiet_left = 0;
  bool running_jump = false;  ///< The present jump began above `running_jump.min_speed`.
  Steps jump_hold_left = 0;   ///< What remains of `jump.min_time`.
  Steps wall_slide_steps = 0;
  Steps slide_left = 0;  ///< What remains of `slide.time`.
  Steps slip_left = 0;   ///< What remains of `slope.slip_time`.
  Orientation orientation{};
  float spin_charge = 0;  ///< While a spin dash is charged, this is from 1 to 2.
  /// After leaving a wall or ceiling without a jump, the body lands with no more energy than this.
  double landing_energy = 0;

  friend bool operator==(const MotorState&, const MotorState&) = default;
};

/// The numbers that your abilities keep, saved and hashed with the rest of the state.
using AbilityMemory = std::array<double, 16>;

}  // namespace surefoot
