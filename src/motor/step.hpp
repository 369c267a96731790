#pragma once

#include "motor/jump.hpp"
#include "surefoot/motor/command.hpp"

// One step of the 2D motor. A body's owner makes a `Step`, calls `plan_move`, moves the body, and
// calls `finish_move`. Within a step y points the way that gravity pulls.
namespace surefoot::detail {

struct Step : JumpStep {
  Step(const MotorData& data, MotorState& motor_state, Body& moved, Vec2 body_size, Events& out)
      : JumpStep{data.in_force(motor_state.modifier), motor_state.jump, motor_state.launch_speed,
                 out},
        motor(data),
        state(motor_state),
        body(moved),
        size(body_size),
        down(motor_state.down) {}

  const MotorData& motor;
  MotorState& state;
  Body& body;
  Vec2 size;
  double down;
  Vec2 stick{};  ///< With y toward the feet.

  // What `plan_move` asks of the body, with `vy`.
  double vx = 0;
  bool drop = false;          ///< Through the one-way ground that it stands on.
  bool pass_one_way = false;  ///< Through every one-way surface, during this move.
  /// Left at `idle`, it is chosen from the contacts after the move.
  Action action = Action::idle;

  /// The owner may set this after the move if nothing is within `p.wall_probe`, to save the probes.
  bool in_the_open = false;
  /// Set by `finish_move`: the wall that the body holds, which carries it.
  ColliderId held_wall{};

  // The body's queries, in the step's frame and relative to the feet.
  SUREFOOT_APART std::optional<Hit> cast(Vec2 offset, Vec2 displacement) const;
  SUREFOOT_APART std::optional<Hit> cast_ray(Vec2 from, Vec2 displacement) const;
  SUREFOOT_APART std::optional<Rect> overlap(const Rect& box, Kind kind) const;
  void nudge(Vec2 displacement) { body.nudge(flip_y(displacement, down)); }
  bool walkable(const Hit& hit) const { return -hit.normal.y >= p.floor_normal; }
  bool in_zone(Kind kind) const { return (state.zones & kinds(kind)) != 0; }
};

/// Chooses the velocity for this step's move.
void plan_move(Step& s, const Input& input, AbilityMemory& memory);

/// Takes the move's outcome. `state.contacts` must already hold the new contacts, in the world's
/// coordinates; `velocity` is what they left of the planned one, in the step's frame.
void finish_move(Step& s, Vec2 velocity);

/// Ends every move in progress, for a teleport.
void interrupt(MotorState& state);

/// As at a spawn, keeping only the facing, gravity, held buttons and what the game has set.
void reset(MotorState& state);

/// Carries out the commands that need no geometry. The rest are the body's owner's.
Status apply_to_motor(const MotorData& motor, MotorState& state, const Command& command);

// The stages of `plan_move`, a file each. Those that return true have the step to themselves.
SUREFOOT_APART bool run_abilities_before(Step& s, const Input& input, AbilityMemory& memory);
SUREFOOT_APART void run_abilities_after(Step& s, const Input& input, AbilityMemory& memory);
SUREFOOT_APART void choose_posture(Step& s);
SUREFOOT_APART bool dash(Step& s);
SUREFOOT_APART bool hang_from_ledge(Step& s);
SUREFOOT_APART bool climb_ladder(Step& s);
SUREFOOT_APART bool swim(Step& s);
void steer(Step& s);
SUREFOOT_APART bool hold_wall(Step& s);
SUREFOOT_APART bool try_wall_jump(Step& s);

// The stages of `finish_move`. `planned` is the velocity before the move.
SUREFOOT_APART void correct_corners(Step& s, Vec2 planned);
void retain_speed(Step& s, Vec2 planned);
void ride_platform(Step& s);
void sense_walls(Step& s);
SUREFOOT_APART void mark_safe_ground(Step& s);

inline Vec2 standing_size(const Step& s) {
  const Tuning::Body& body = s.p.tuning.body;
  return s.state.asked_size.x > 0 ? s.state.asked_size : Vec2{body.width, body.height};
}

/// Gives back what landing would.
inline void refill(MotorState& state) {
  state.jump.air_jumps_used = 0;
  state.dash.air_dashes_used = 0;
}

}  // namespace surefoot::detail
