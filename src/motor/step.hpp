#pragma once

#include "base/near_walls.hpp"
#include "motor/decisions.hpp"
#include "surefoot/motor/command.hpp"

// One step of the 2D motor. A body's owner makes a `Step`, calls `plan_move`, moves the body, and
// calls `finish_move`. Within a step, y points the way that gravity pulls.
namespace surefoot::detail {

/// The part of a step that never asks the body anything.
struct BodilessStep : SharedStep {
  BodilessStep(const MotorData& data, const Prepared& in_force, MotorState& motor_state,
               Vec2 body_size, Events& out)
      : SharedStep{in_force, motor_state.jump, motor_state.launch_speed, out},
        motor(data),
        state(motor_state),
        down(motor_state.down),
        size(body_size) {
    grounded = motor_state.contacts.ground;
    previous_action = motor_state.action;
  }

  const MotorData& motor;
  MotorState& state;
  double down;  ///< The sign of the world's y along which gravity pulls.
  Vec2 size;
  Vec2 stick{};  ///< Its y points toward the feet.
  /// This is the stick without an axis that the other outweighs, for moves that need a direction.
  Vec2 aim{};
  double vx = 0;  ///< With `vy`, this is the velocity that the moves work on.

  Vec2 planned{};  ///< Once the body has moved, this is the velocity that it was asked to move at.
  /// The body's owner may set this if nothing is within `wall_probe` after the move. That saves
  /// the casts for walls.
  bool in_the_open = false;
  /// The body's owner sets this if a spring could be on a wall or a ceiling.
  bool among_aimed_springs = false;

  /// Any lean toward a wall takes hold of it, but only a clear lean away lets go.
  HoldIntent intent_toward(int side) const {
    return {stick.x * side > 0, aim.x * side < 0, holds(button::up), holds(button::down), aim.y};
  }
  bool in_zone(Kind kind) const { return (state.zones & kinds(kind)) != 0; }
};

struct Step : BodilessStep {
  Step(const MotorData& data, MotorState& motor_state, Body& moved, Vec2 body_size, Events& out)
      : BodilessStep(data, data.in_force(motor_state.modifier), motor_state, body_size, out),
        body(moved) {}
  Step(const BodilessStep& begun, Body& moved) : BodilessStep(begun), body(moved) {}

  Body& body;

  // Users' abilities need these two. They are set only during `plan_move`.
  const Input* input = nullptr;
  AbilityMemory* memory = nullptr;

  bool drop = false;          ///< The body drops through the one-way ground that it stands on.
  bool pass_one_way = false;  ///< The body passes every one-way surface during this move.
  bool blown_off_ground = false;
  bool resized_by_ability = false;
  bool regained_speed = false;  ///< Speed that a wall had taken came back in this step.

  std::int8_t had_wall = state.contacts.wall;
  bool had_ceiling = state.contacts.ceiling;
  /// The body's owner sets this to the flow of the zones, and moves the body by what is left of it.
  Vec2 drift{};
  Vec2 push{};  ///< The body's owner sets this to the acceleration of the zones.
  /// After `finish_move`, this is the wall or ladder that carries the body.
  ColliderId held_collider{};
  /// If the body has just jumped off something that it held, this is that thing's velocity.
  Vec2 released_velocity{};
  /// The body's owner sets this to -1 or 1 if a platform on that side has pushed the body.
  int pushed_from = 0;
  // The body's owner may set these two to save casts. Whatever moves or resizes the body clears
  // them.
  int blocked_side = 0;  ///< -1 or 1 if a wall is known to touch the body on that side.
  std::optional<NearWalls> near_walls{};  ///< It covers `wall_probe` to each side.

  /// The body's owner sets this if it can carry out what the fields below ask for.
  bool kinematic = false;
  /// If gravity along the slope acts in this step, these are its strength and half of the speed
  /// that it adds.
  double slope_gravity = 0;
  double half_slope_pull = 0;
  Vec2 walked{};  ///< The body's owner sets this to the way that the body went along slopes.
  /// After `finish_move`, this is the normal of steep ground that the body should turn to stand on.
  Vec2 steep_ground{};
  /// After `plan_move`, the body is to be put this far away, past whatever lies between.
  Vec2 passage{};

  // These are the body's queries, in the step's frame and relative to the feet.
  SUREFOOT_NOINLINE std::optional<Hit> cast(Vec2 offset, Vec2 displacement) const;
  SUREFOOT_NOINLINE std::optional<Hit> cast_ray(Vec2 from, Vec2 displacement) const;
  SUREFOOT_NOINLINE std::optional<Rect> overlap(const Rect& box, Kind kind) const;
  SUREFOOT_NOINLINE std::span<const Zone> zones(const Rect& box, Kinds wanted,
                                                std::span<Zone> found) const;
  /// Sends an event that says what was hit.
  void report_hit(EventType type, const Hit& hit, double speed) {
    events.add(make_event(type, {.tag = hit.surface.tag,
                                 .value = speed,
                                 .collider = hit.collider,
                                 .cell = hit.cell,
                                 .point = hit.point}));
  }
  /// Whether something touches the body on this side.
  bool is_blocked(int side) const {
    if (blocked_side * side > 0) return true;
    if (near_walls && side != 0) return near_walls->meets(side, prepared.touch, prepared.touch);
    return cast({}, {side * prepared.touch, 0}).has_value();
  }
  void forget_walls() {
    blocked_side = 0;
    near_walls.reset();
  }
  void nudge(Vec2 displacement) {
    forget_walls();
    body.nudge(flip_y(displacement, down));
  }
  bool resize(Vec2 wanted) {
    forget_walls();
    return body.resize(wanted);
  }
  bool walkable(const Hit& hit) const { return -hit.normal.y >= prepared.floor_normal; }
};

/// Chooses the velocity for this step's move.
void plan_move(Step& s, const Input& input, AbilityMemory& memory);

/// Takes the move's outcome. `state.contacts` must already hold the new contacts, in the world's
/// coordinates. `velocity` is what they left of the planned one, in the step's frame.
void finish_move(Step& s, Vec2 velocity);

// In most steps no move needs the body, and the whole step can stay in registers. These two have
// the same outcome as the two above. If a move needs the body after all, they return false and
// leave the state as it was.
bool try_plan_without_body(BodilessStep& s, const Input& input);
bool try_finish_without_body(BodilessStep& s, Vec2 velocity);

/// Whether no built-in move needs the body in a step that keeps the present buttons and contacts.
/// It reads the controls into `s`, and does not change the state.
bool is_steady(BodilessStep& s);
// While that holds, these take the place of the two above, and leave out those moves' tests.
void plan_steady_step(BodilessStep& s, const Input& input);
bool try_finish_steady_step(BodilessStep& s, Vec2 velocity);
/// Plans a steady step with the user's abilities in it. Returns false if they made it unsteady, in
/// which case it has done all that `plan_move` does.
bool plan_steady_step(Step& s, const Input& input, AbilityMemory& memory);

/// Whether any timer that a steady step counts is running, apart from the time in the air.
inline bool has_running_timers(const MotorState& state) {
  return (state.jump.press_age | state.jump.sustain_left | state.wall_quiet_left |
          state.ceiling_quiet_left) != 0;
}

/// A part of a flight in which each step adds the same gravity and changes nothing else.
struct FreeFall {
  double gravity;
  double max_fall;
  double speed_limit;  ///< It lasts while a step leaves the falling speed below this.
};
/// Finds the free fall that follows a steady step in the air, in which steering changed nothing
/// and which left no timer running.
std::optional<FreeFall> coming_free_fall(const BodilessStep& s);

/// Reads the buttons, the stick and the velocity into the step. It does not change the state.
void read_controls(BodilessStep& s, const Input& input);

/// Ends every move in progress, for a teleport or a knockback.
void interrupt(MotorState& state);

/// Leaves the state as at a spawn, but for the facing, gravity, held buttons and what the game set.
void reset(MotorState& state);

/// Carries out the commands that need no geometry. The rest are for the body's owner.
Status apply_to_motor(const MotorData& motor, MotorState& state, const Command& command);

/// Returns how far the wall at hand recedes for each unit of height, or 0 if it does not.
double wall_recession(const Step& s, int side);

/// Whether a wall would be within the body's hold if the body were moved by `offset`.
bool wall_at_hand(const Step& s, int side, Vec2 offset);

/// Ends a step's climb at a slanted ceiling or a steep slope, which would push the body off its
/// hold.
void stop_climb_at_slant(Step& s);

/// Gives a body that has come through an exit the motion that it had. Lengths grow by `scale`.
void carry_motion_over(const MotorState& from, double scale, MotorState& to);

/// Takes the place of `plan_move` and `finish_move` while `freeze_left` is above 0.
void wait_frozen(MotorState& state, const Input& input);

/// Returns the upward speed that rises exactly this high, with no button held.
double speed_for_height(const Prepared& p, double height);
/// Throws the body upward between steps, and gives back its air jumps and dashes.
void throw_upward(const Prepared& p, MotorState& state, double speed);

/// Returns the part of a platform's velocity that a body takes with it, in the step's frame.
Vec2 inherited_velocity(const Step& s, Vec2 platform_velocity);

/// Returns the speed that is left after one step with no steering.
double braked(const BodilessStep& s, double speed);

/// The ground's normal, and the direction of travel along it toward the right.
Vec2 ground_normal(const BodilessStep& s);
inline Vec2 tangent_of(Vec2 normal) {
  return {-normal.y, normal.x};
}
/// Returns the velocity of a body that moves along the ground at `s.vx`.
Vec2 velocity_along_ground(const Step& s);

/// Finds what the body touches in a direction.
std::optional<Hit> touched(const Step& s, Vec2 direction);

/// Notes the velocity of the wall that the body is jumping off, if it was holding that wall.
void take_speed_of_held_wall(Step& s, int side);

/// Keeps the numbers of each ability whose name and size are in both movesets, and zeroes the rest.
void carry_memory_over(const Moveset& from, const Moveset& to, AbilityMemory& memory);

/// Aborts if the ability, whose numbers start at `first`, has changed another's. A span checks no
/// index, and a `memory_size` that is too small would spoil them.
void check_kept_to_own(const Ability& ability, std::size_t first, const AbilityMemory& before,
                       const AbilityMemory& after);

inline Vec2 standing_size(const Prepared& p, const MotorState& state) {
  const Tuning::Body& body = p.tuning.body;
  return state.asked_size.x > 0 ? state.asked_size : Vec2{body.width, body.height};
}

inline void forget_retained_speed(MotorState& state) {
  state.retention_left = 0;
  state.retention_paused = 0;
  state.retained_speed = 0;
  state.retained_from_dash = false;
}

/// Height that another move has paid for takes nothing from the next jump off the same wall.
inline void forget_wall_jump(MotorState& state) {
  state.last_wall_jump = {};
  state.last_wall_side = 0;
}

/// Gives back the air jumps and dashes, as a landing does.
inline void refill(MotorState& state) {
  state.wall_slide_steps = 0;
  state.jump.air_jumps_used = 0;
  refill_dashes(state.dash);
  forget_wall_jump(state);
}

inline void refill_with_stamina(MotorState& state) {
  refill(state);
  state.wall.stamina_used = 0;
}

}  // namespace surefoot::detail
