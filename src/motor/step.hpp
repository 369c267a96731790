#pragma once

#include "motor/jump.hpp"
#include "surefoot/motor/command.hpp"

// One step of the 2D motor. A body's owner makes a `Step`, calls `plan_move`, moves the body, and
// calls `finish_move`. Within a step y points the way that gravity pulls.
namespace surefoot::detail {

/// The part of a step that never asks the body anything.
struct BlindStep : JumpStep {
  BlindStep(const Prepared& prepared, MotorState& motor_state, Events& out)
      : JumpStep{prepared, motor_state.jump, motor_state.launch_speed, out},
        state(motor_state),
        down(motor_state.down) {
    grounded = motor_state.contacts.ground;
  }

  MotorState& state;
  double down;
  Vec2 stick{};   ///< With y toward the feet.
  double vx = 0;  ///< With `vy`, what the plan asks of the body.
  /// Left at `idle`, it is chosen from the contacts after the move.
  Action action = Action::idle;
};

struct Step : BlindStep {
  Step(const MotorData& data, MotorState& motor_state, Body& moved, Vec2 body_size, Events& out)
      : Step({data.in_force(motor_state.modifier), motor_state, out}, data, moved, body_size) {}
  Step(const BlindStep& begun, const MotorData& data, Body& moved, Vec2 body_size)
      : BlindStep(begun), motor(data), body(moved), size(body_size) {}

  const MotorData& motor;
  Body& body;
  Vec2 size;

  bool drop = false;          ///< Through the one-way ground that it stands on.
  bool pass_one_way = false;  ///< Through every one-way surface, during this move.

  /// The owner may set this after the move if nothing is within `p.wall_probe`, to save the probes.
  bool in_the_open = false;
  /// Set by `finish_move`: the wall that the body holds, which carries it.
  ColliderId held_wall{};

  // The body's queries, in the step's frame and relative to the feet.
  SUREFOOT_NOINLINE std::optional<Hit> cast(Vec2 offset, Vec2 displacement) const;
  SUREFOOT_NOINLINE std::optional<Hit> cast_ray(Vec2 from, Vec2 displacement) const;
  SUREFOOT_NOINLINE std::optional<Rect> overlap(const Rect& box, Kind kind) const;
  void nudge(Vec2 displacement) { body.nudge(flip_y(displacement, down)); }
  bool walkable(const Hit& hit) const { return -hit.normal.y >= p.floor_normal; }
  bool in_zone(Kind kind) const { return (state.zones & kinds(kind)) != 0; }
};

/// Chooses the velocity for this step's move.
void plan_move(Step& s, const Input& input, AbilityMemory& memory);

/// Takes the move's outcome. `state.contacts` must already hold the new contacts, in the world's
/// coordinates; `velocity` is what they left of the planned one, in the step's frame.
void finish_move(Step& s, Vec2 velocity);

// In most steps no ability has anything to do. Their stages are few and need no body, so the whole
// step can stay in registers. Each of these has the same outcome as its full form above.
bool is_routine(const MotorData& motor, const MotorState& state, const Input& input, Vec2 size);
void plan_routine_move(BlindStep& s, const Input& input);
/// For a move that hit nothing, and left the body on still ground or in the open, as it began.
/// Returns false, and changes nothing, if it takes `finish_move` after all.
bool finish_routine_move(BlindStep& s);

/// Ends every move in progress, for a teleport.
void interrupt(MotorState& state);

/// As at a spawn, keeping only the facing, gravity, held buttons and what the game has set.
void reset(MotorState& state);

/// Carries out the commands that need no geometry. The rest are the body's owner's.
Status apply_to_motor(const MotorData& motor, MotorState& state, const Command& command);

// The stages of `plan_move`, a file each. Those that return true have the step to themselves.
void begin_step(BlindStep& s, const Input& input);
void read_direction(BlindStep& s, Vec2 stick);
void face_input(BlindStep& s);
SUREFOOT_NOINLINE bool run_abilities_before(Step& s, const Input& input, AbilityMemory& memory);
SUREFOOT_NOINLINE void run_abilities_after(Step& s, const Input& input, AbilityMemory& memory);
SUREFOOT_NOINLINE void choose_posture(Step& s);
SUREFOOT_NOINLINE bool dash(Step& s);
SUREFOOT_NOINLINE bool hang_from_ledge(Step& s);
SUREFOOT_NOINLINE bool climb_ladder(Step& s);
SUREFOOT_NOINLINE bool swim(Step& s);
void steer(Step& s);
void accelerate(BlindStep& s);
SUREFOOT_NOINLINE bool hold_wall(Step& s);
SUREFOOT_NOINLINE bool try_wall_jump(Step& s);

// The stages of `finish_move`. `planned` is the velocity before the move.
SUREFOOT_NOINLINE void correct_corners(Step& s, Vec2 planned);
void retain_speed(Step& s, Vec2 planned);
void ride_platform(Step& s);
void sense_walls(Step& s);
SUREFOOT_NOINLINE void mark_safe_ground(Step& s);

/// How far the stick must lean to count as a direction.
inline constexpr double stick_threshold = 0.5;

inline Vec2 standing_size(const Prepared& p, const MotorState& state) {
  const Tuning::Body& body = p.tuning.body;
  return state.asked_size.x > 0 ? state.asked_size : Vec2{body.width, body.height};
}

inline bool may_climb_walls(const BlindStep& s) {
  const Tuning::Wall& wall = s.p.tuning.wall;
  return wall.climb_speed > 0 && (wall.hold != WallHold::grab || s.holds(button::grab));
}

/// Gives back what landing would.
inline void refill(MotorState& state) {
  state.jump.air_jumps_used = 0;
  state.dash.air_dashes_used = 0;
}

}  // namespace surefoot::detail
