#include <algorithm>
#include <numbers>

#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// The nearest of eight directions to the stick, or the facing.
Vec2 dash_direction(const Step& s) {
  const Vec2 along_facing{static_cast<double>(s.state.facing), 0};
  if (!s.tuning().dash.eight_way) return along_facing;
  constexpr double half_sector = std::numbers::sqrt2 - 1;
  const double x = std::abs(s.stick.x) > half_sector * std::abs(s.stick.y) ? sign(s.stick.x) : 0;
  const double y = std::abs(s.stick.y) > half_sector * std::abs(s.stick.x) ? sign(s.stick.y) : 0;
  if (y == 0 || (y > 0 && s.grounded)) return along_facing;
  return Vec2{x, y} * (x != 0 ? std::numbers::sqrt2 / 2 : 1);
}

void slow_down_after_dash(Step& s) {
  const Tuning::Dash& tuning = s.tuning().dash;
  if (tuning.end_speed) {
    const double speed = length(Vec2{s.vx, s.vy});
    const double share = speed > *tuning.end_speed ? *tuning.end_speed / speed : 1;
    s.vx *= share;
    s.vy *= share;
  }
  // A launch feels no gravity in its first step, so this makes up for what is about to act.
  if (tuning.up_end_factor && s.vy < 0)
    s.vy = s.vy * *tuning.up_end_factor - s.prepared.gravity_step;
}

}  // namespace

DashPhase tick_dash(SharedStep& s, DashState& dash) {
  const Tuning::Dash& tuning = s.tuning().dash;
  const bool fresh = (s.pressed & button::dash) != 0;
  const bool was_dashing = dash.steps_left > 0;
  const Prepared& p = s.prepared;
  const bool too_soon = p.dash_cooldown_steps - dash.cooldown_left < p.dash_refill_steps;
  if (s.grounded && !too_soon) refill_dashes(dash);
  count_down(dash.steps_left);
  count_down(dash.cooldown_left);
  if (fresh || dash.press_age > 0)
    dash.press_age = static_cast<Steps>(fresh ? 1 : dash.press_age + 1);
  const bool allowed = s.allows(Action::dash);
  if (!allowed) dash.steps_left = 0;

  DashPhase phase = was_dashing ? DashPhase::ended : DashPhase::none;
  if (dash.steps_left > 0) phase = DashPhase::going;
  if (tuning.speed == 0) dash.press_age = 0;
  if (dash.press_age == 0) return phase;

  const bool near_ground =
      s.grounded || (!s.jump.ground_jump_used && s.jump.air_steps < s.prepared.dash_coyote_steps);
  const bool from_ground = near_ground && tuning.on_ground;
  const bool has_one_left = air_dashes_spent(dash) < tuning.air_count;
  const bool is_free = from_ground && !p.shares_dashes;
  const bool available = is_free || ((from_ground || !s.grounded) && has_one_left);
  const Steps wait = std::max(dash.cooldown_left, dash.steps_left);
  if (allowed && available && wait == 0) {
    if (!is_free) ++dash.air_dashes_used;
    dash.steps_left = s.prepared.dash_steps;
    dash.cooldown_left = s.prepared.dash_cooldown_steps;
    dash.press_age = 0;
    dash.from_ground = from_ground;
    end_jump_control(s.jump);
    s.report(EventType::dash, 0, tuning.speed);
    return DashPhase::starting;
  }
  if (dash.press_age + 1 >= s.prepared.dash_buffer_steps) {
    dash.press_age = 0;
    const Refusal reason = available ? Refusal::cooling_down : Refusal::none_left;
    s.report(EventType::refused_dash, allowed ? reason : Refusal::vetoed, wait);
  }
  return phase;
}

bool may_act(move::Dash /*move*/, const BodilessStep& s) {
  const DashState& dash = s.state.dash;
  return ((s.pressed & button::dash) | dash.steps_left | dash.cooldown_left | dash.press_age |
          air_dashes_spent(dash)) != 0;
}

bool act(move::Dash /*move*/, Step& s) {
  DashState& state = s.state.dash;
  const Tuning::Dash& tuning = s.tuning().dash;
  if (s.state.jump_forced) s.vetoed |= actions(Action::dash);
  const DashPhase phase = tick_dash(s, state);
  if (phase == DashPhase::starting) {
    const Vec2 velocity = dash_direction(s) * tuning.speed;
    s.vx = velocity.x;
    s.vy = velocity.y;
    state.low = tuning.low_speed && s.holds(button::down) && s.stick.x != 0;
    s.state.wall_slide_steps = 0;
    if (s.vy < 0) {
      s.jump.ground_jump_used = true;
      if (state.from_ground && !s.prepared.shares_dashes) state.lifted_off = true;
    }
    s.state.wall.ledge_side = 0;
    s.state.wall.lock_left = 0;
    forget_wall_jump(s.state);
  } else if (phase == DashPhase::ended && s.action != Action::custom) {
    slow_down_after_dash(s);
  }
  if (state.steps_left == 0) {
    state.low = false;
    return false;
  }
  // One that began in the air becomes a slide as it lands.
  if (state.low && tuning.low_speed && s.grounded && s.vx != 0)
    s.vx = sign(s.vx) * *tuning.low_speed;
  s.action = Action::dash;
  return true;
}

bool may_act(move::LeaveDash /*move*/, const BodilessStep& s) {
  return s.launched && s.action == Action::dash;
}

/// Ends a dash that has been jumped out of. The dash's speed is kept.
bool act(move::LeaveDash /*move*/, Step& s) {
  s.state.dash.steps_left = 0;
  s.state.dash.low = false;
  s.action = Action::idle;
  shape_rise(s);
  return false;
}

}  // namespace surefoot::detail
