#include "motor/jump.hpp"

#include <algorithm>

namespace surefoot::detail {
namespace {

/// The age at which a press stops counting.
int press_expiry(const Prepared& p) {
  return std::max<int>(p.buffer_steps, 2);
}

bool press_waits(const SharedStep& s) {
  return s.tuning().jump.buffer_while_held && s.holds(button::jump);
}

double air_jump_strength(const Tuning::AirJump& air_jump, int used) {
  const double second = air_jump.second_strength.value_or(air_jump.strength);
  if (used == 0) return air_jump.strength;
  return used == 1 ? second : air_jump.later_strength.value_or(second);
}

double gravity_with_apex_hang(const SharedStep& s, double gravity) {
  const Tuning::Jump& jump = s.tuning().jump;
  if (s.vy >= jump.apex_speed) return gravity;
  // Only the part of the step inside the hang is lighter. That keeps the height a continuous
  // function of the launch speed, so any height can be solved for.
  const double outside = clamped(-jump.apex_speed - s.vy, 0, gravity);
  return outside + (gravity - outside) * jump.apex_gravity_factor;
}

void keep_least_rise(SharedStep& s) {
  if (s.jump.least_rise > 0) s.vy = lesser(s.vy, -s.jump.least_rise);
}

}  // namespace

bool may_act(move::JumpTimers /*move*/, const SharedStep& /*s*/) {
  return true;
}

/// Gives the jumps back on the ground, and ages the press.
bool act(move::JumpTimers /*move*/, SharedStep& s) {
  JumpState& jump = s.jump;
  if (s.grounded) {
    jump = {.press_age = jump.press_age};
  } else if (jump.air_steps < std::numeric_limits<std::uint32_t>::max()) {
    ++jump.air_steps;
  }
  if ((s.pressed & button::jump) != 0 || (jump.press_age > 0 && press_waits(s))) {
    jump.press_age = 1;
  } else if (jump.press_age > 0) {
    count_up(jump.press_age);
    if (jump.press_age > press_expiry(s.prepared) + s.prepared.near_miss_steps) jump.press_age = 0;
  }
  return false;
}

bool wants_jump(const SharedStep& s) {
  return s.jump.press_age > 0 && s.jump.press_age < press_expiry(s.prepared);
}

bool has_ground_jump(const Prepared& p, const JumpState& jump, std::uint32_t air_steps) {
  return !jump.ground_jump_used &&
         (air_steps == 0 || air_steps < p.coyote_steps || p.tuning.jump.keep_off_ledges);
}

bool has_air_jump(const SharedStep& s) {
  return s.jump.air_jumps_used < s.tuning().air_jump.count && s.prepared.jump_speed != 0 &&
         s.allows(Action::air_jump);
}

double gravity_in_step(const SharedStep& s, double scale) {
  const Prepared& p = s.prepared;
  const bool held = s.holds(button::jump) || s.launched;
  double gravity = p.gravity_step * scale;
  if (s.vy > 0 || (s.vy == 0 && !held)) {
    gravity *= p.tuning.fall.gravity_factor;
  } else if (s.jump.controlled && !held) {
    // However hard a release brakes the rise, it does not throw the body down.
    const double hardest = gravity * greater(p.tuning.fall.gravity_factor, 1);
    gravity = lesser(gravity * p.release_factor, greater(-s.vy, hardest));
  }
  if (p.tuning.jump.apex_speed > 0 && s.jump.controlled && held) {
    gravity = gravity_with_apex_hang(s, gravity);
  }
  return gravity;
}

void apply_gravity(SharedStep& s, double max_fall, double scale) {
  const Prepared& p = s.prepared;
  s.vy = lesser(s.vy + gravity_in_step(s, scale), max_fall);
  if (s.jump.least_rise > 0) {
    s.jump.least_rise = greater(s.jump.least_rise - p.gravity_step, 0);
    keep_least_rise(s);
  }
}

void launch(SharedStep& s, JumpKind kind, double speed) {
  const bool by_button = kind != JumpKind::forced;
  const double rise = by_button && !s.tuning().jump.replaces_rise ? greater(-s.vy, 0) : 0;
  // The button could cut its own earlier jump short, but not a bounce or any other launch.
  if (!s.jump.controlled || rise == 0) s.jump.least_rise = rise;
  s.vy = -greater(speed, rise);
  // Holding the button sustains the jump's own speed, and not a launch's.
  s.launch_speed = s.jump.controlled ? -s.vy : speed;
  s.launched = true;
  s.jump.kind = kind;
  s.jump.controlled = by_button;
  s.jump.sustain_left = by_button ? s.prepared.sustain_steps : 0;
  s.jump.ground_jump_used = true;
  s.jump.press_age = 0;
  s.report(EventType::jump, kind, speed);
}

bool try_ground_jump(SharedStep& s) {
  if (!wants_jump(s) || s.prepared.jump_speed == 0 || !s.allows(Action::jump) ||
      !has_ground_jump(s.prepared, s.jump, s.jump.air_steps)) {
    return false;
  }
  launch(s, s.grounded ? JumpKind::ground : JumpKind::coyote, s.prepared.jump_speed);
  return true;
}

bool may_act(move::AirJump /*move*/, const SharedStep& s) {
  return s.jump.press_age > 0;
}

bool act(move::AirJump /*move*/, SharedStep& s) {
  const Tuning::AirJump& air_jump = s.tuning().air_jump;
  if (!wants_jump(s) || s.grounded || !has_air_jump(s)) return false;
  const double speed = s.prepared.jump_speed * air_jump_strength(air_jump, s.jump.air_jumps_used);
  // During a faster launch the jump would add nothing, so it is kept and the press waits.
  if (-s.vy >= speed && !s.jump.controlled && !s.tuning().jump.replaces_rise) return true;
  launch(s, JumpKind::air, speed);
  ++s.jump.air_jumps_used;
  return true;
}

bool may_act(move::UnusedPress /*move*/, const SharedStep& s) {
  return s.jump.press_age > 0 && s.prepared.jump_speed != 0;
}

/// Reports why a press has done nothing.
bool act(move::UnusedPress /*move*/, SharedStep& s) {
  const JumpState& jump = s.jump;
  const int last_coyote_step = std::max(s.prepared.coyote_steps - 1, 0);
  const double late = static_cast<double>(jump.air_steps) - jump.press_age + 1 - last_coyote_step;
  const bool just_late = !jump.ground_jump_used && late > 0 && late <= s.prepared.near_miss_steps;
  const bool fresh = (s.pressed & button::jump) != 0;
  if (!s.allows(s.grounded ? Action::jump : Action::air_jump)) {
    if (fresh) s.report(EventType::refused_jump, Refusal::vetoed);
  } else if (just_late) {
    if (fresh) s.report(EventType::refused_jump, Refusal::too_late, late);
  } else if (jump.press_age == press_expiry(s.prepared) && !s.grounded) {
    s.report(EventType::refused_jump, Refusal::none_left);
  }
  return false;
}

void explain_early_press(SharedStep& s) {
  if (s.jump.press_age == 0 || s.prepared.jump_speed == 0 || press_waits(s)) return;
  const int early = s.jump.press_age + 2 - press_expiry(s.prepared);
  if (early <= 0) return;
  s.report(EventType::refused_jump, Refusal::too_early, early);
  s.jump.press_age = 0;
}

void shape_rise(SharedStep& s) {
  JumpState& jump = s.jump;
  if (!jump.controlled) return;
  if (!s.holds(button::jump) && !s.launched) {
    jump.sustain_left = 0;
    s.vy = greater(s.vy, -s.prepared.release_speed);
  } else if (jump.sustain_left > 0) {
    --jump.sustain_left;
    s.vy = -s.launch_speed;
  }
  keep_least_rise(s);
  if (s.vy > s.tuning().jump.apex_speed) end_jump_control(jump);
}

}  // namespace surefoot::detail
