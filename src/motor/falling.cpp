// Gravity, drag, gliding, and dropping through one-way ground.
#include "motor/moves.hpp"

namespace surefoot::detail {

bool may_act(move::Gravity /*move*/, const BodilessStep& /*s*/) {
  return true;
}

bool act(move::Gravity /*move*/, BodilessStep& s) {
  const bool fast = s.holds(button::down) && s.vy >= 0;
  apply_gravity(s, fast ? s.prepared.fast_fall : s.prepared.max_fall);
  return false;
}

std::optional<FreeFall> coming_free_fall(const BodilessStep& s) {
  const Prepared& p = s.prepared;
  const JumpState& jump = s.jump;
  const bool holds_jump = s.holds(button::jump);
  if (jump.least_rise != 0 || s.launched || s.holds(button::down) || p.tuning.fall.drag != 0 ||
      (holds_jump && p.tuning.fall.glide_speed)) {
    return {};
  }
  if (s.vy > 0 && !jump.controlled && p.max_fall > 0) {
    return FreeFall{gravity_in_step(s), p.max_fall, unlimited};
  }
  // Gravity and the action change at the apex, and sooner for a jump that hangs there.
  const double apex = holds_jump && jump.controlled ? -p.tuning.jump.apex_speed : 0;
  if (s.vy + p.gravity_step >= apex) return {};
  return FreeFall{gravity_in_step(s), p.max_fall, apex};
}

bool may_act(move::Drag /*move*/, const BodilessStep& s) {
  return s.tuning().fall.drag != 0;
}

bool act(move::Drag /*move*/, BodilessStep& s) {
  const double divisor = 1 + s.tuning().fall.drag * s.prepared.dt;
  s.vx /= divisor;
  s.vy /= divisor;
  s.jump.least_rise /= divisor;
  return false;
}

bool may_act(move::ApexDrag /*move*/, const BodilessStep& s) {
  return s.prepared.apex_keep < 1 && !s.grounded;
}

bool act(move::ApexDrag /*move*/, Step& s) {
  if (s.vy < 0 && -s.vy < s.tuning().fall.apex_drag_speed) s.vx *= s.prepared.apex_keep;
  return false;
}

bool may_act(move::Glide /*move*/, const SharedStep& s) {
  return s.tuning().fall.glide_speed && !s.grounded && s.holds(button::jump);
}

bool act(move::Glide /*move*/, SharedStep& s) {
  if (s.vy <= 0 || !s.allows(Action::glide) || s.action != Action::idle) return false;
  s.vy = lesser(s.vy, s.tuning().fall.glide_speed.value_or(unlimited));
  s.action = Action::glide;
  return false;
}

bool may_act(move::Drop /*move*/, const BodilessStep& s) {
  return s.holds(button::down) && s.state.contacts.one_way;
}

bool act(move::Drop /*move*/, Step& s) {
  if (!wants_jump(s) || !s.allows(Action::drop) || s.action == Action::ladder) return false;
  s.drop = true;
  if (s.action != Action::dash && s.action != Action::swim) s.action = Action::drop;
  s.jump.press_age = 0;
  s.jump.ground_jump_used = true;
  return true;
}

}  // namespace surefoot::detail
