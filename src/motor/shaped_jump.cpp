// Jumps off the ground that depend on the run-up, the slope or a dash.
#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

void set_sideways_speed(Step& s) {
  const Tuning::Dash& dash = s.tuning().dash;
  if (s.action != Action::dash) {
    s.vx += s.tuning().jump.side_boost * s.stick.x;
    return;
  }
  const Tuning::Optional speed =
      s.state.dash.low && dash.low_jump_speed ? dash.low_jump_speed : dash.jump_speed;
  if (speed && s.vx != 0) s.vx = *speed * sign(s.vx);
}

/// Adds the jump to the velocity along the slope.
void leave_slope(Step& s) {
  const Tuning::Slope& slope = s.tuning().slope;
  const Vec2 along = velocity_along_ground(s);
  const bool leans = s.state.orientation.lean != 0;
  if (slope.jump_along_normal || leans) {
    const Vec2 velocity = along + ground_normal(s) * -s.vy;
    s.vx = velocity.x;
    s.vy = velocity.y;
    // Fast enough downhill, the jump still goes down, and must not be taken for a walk.
    s.blown_off_ground = true;
  } else {
    s.vx = along.x;
    if (slope.launch) s.vy += lesser(along.y, 0);
  }
  s.launch_speed = -s.vy;
  if (leans || s.vy >= 0) s.jump.sustain_left = 0;
}

}  // namespace

bool may_act(move::ShapedJump /*move*/, const BodilessStep& s) {
  return s.prepared.has_extra_moves && s.jump.press_age > 0;
}

bool act(move::ShapedJump /*move*/, Step& s) {
  const Prepared& p = s.prepared;
  const bool in_time = s.jump.air_steps == 0 || s.jump.air_steps < p.coyote_steps;
  if (!in_time || s.jump.ground_jump_used || !wants_jump(s) || p.jump_speed == 0 ||
      !s.allows(Action::jump)) {
    return false;
  }
  const Tuning::RunningJump& running = p.tuning.running_jump;
  s.state.running_jump = running.min_speed && std::abs(s.vx) > *running.min_speed;
  double speed = p.jump_speed * (s.state.running_jump ? running.strength : 1);
  if (s.action == Action::dash && s.state.dash.low) speed *= p.tuning.dash.low_jump_strength;
  launch(s, s.grounded ? JumpKind::ground : JumpKind::coyote, speed);
  set_sideways_speed(s);
  if (s.grounded && s.kinematic) leave_slope(s);
  return true;
}

bool may_act(move::RunningJumpGravity /*move*/, const BodilessStep& s) {
  return s.state.running_jump;
}

bool act(move::RunningJumpGravity /*move*/, Step& s) {
  const Tuning::RunningJump& running = s.tuning().running_jump;
  const bool carried_up = s.vy < 0 && (s.holds(button::jump) || s.launched);
  const bool fast = s.holds(button::down) && s.vy >= 0;
  apply_gravity(s, fast ? s.prepared.fast_fall : s.prepared.max_fall,
                carried_up ? running.gravity_factor : running.fall_factor);
  return true;
}

bool may_act(move::TakeOff /*move*/, const BodilessStep& s) {
  return s.prepared.has_extra_moves;
}

/// Notes what is fixed for the length of a flight, and forgets it when the flight is over.
bool act(move::TakeOff /*move*/, Step& s) {
  MotorState& state = s.state;
  const Tuning::Run& run = s.tuning().run;
  const bool from_ground = s.jump.kind == JumpKind::ground || s.jump.kind == JumpKind::coyote;
  if (state.contacts.ground || !from_ground || s.action != Action::idle) state.running_jump = false;
  if (s.launched && s.prepared.min_jump_steps > 0) {
    state.jump_hold_left = static_cast<Steps>(s.prepared.min_jump_steps - 1);
  }
  if (run.air_speed_from_takeoff && run.sprint_speed && s.grounded && !state.contacts.ground) {
    state.sprint_blend = std::abs(s.planned.x) > run.speed + s.prepared.rest_speed ? 1 : 0;
  }
  return false;
}

}  // namespace surefoot::detail
