#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// The ladder across the middle half of the body, between two heights relative to the feet.
std::optional<Rect> ladder_between(const Step& s, double top, double bottom) {
  return s.overlap({{-s.size.x / 4, top}, {s.size.x / 4, bottom}}, Kind::ladder);
}

/// A ladder's top is level with the feet, though they may still be partly on the floor beside it.
bool over_hatch(const Step& s) {
  return !ladder_between(s, -s.size.y, 0) && ladder_between(s, 0, s.prepared.touch);
}

/// Ends the climb with the feet exactly on the ladder's top.
bool step_off_top(Step& s, double rise) {
  if (ladder_between(s, -s.size.y - rise, -rise)) return false;
  const std::optional<Hit> top = s.cast({0, -rise}, {0, rise});
  s.nudge({0, top ? -rise * (1 - top->fraction) : -rise});
  s.vx = s.vy = 0;
  return true;
}

}  // namespace

bool may_act(move::Ladder /*move*/, const BodilessStep& s) {
  return s.state.action == Action::ladder || s.holds(button::up | button::down);
}

bool act(move::Ladder /*move*/, Step& s) {
  const bool climbing = s.state.action == Action::ladder;
  const double speed = s.tuning().ladder.speed;
  const bool from_top =
      s.holds(button::down) && s.grounded && (s.state.contacts.one_way || over_hatch(s));
  if (speed == 0 || (!s.in_zone(Kind::ladder) && !from_top) || !s.allows(Action::ladder) ||
      s.action == Action::knockback || s.state.jump_forced) {
    return false;
  }
  // A jump is not cut short by the ladder that it passes, and on the floor, down is a crouch.
  const bool rising_faster = s.vy < -speed && s.jump.controlled;
  if (!climbing && (rising_faster || s.state.wall.regrab_left > 0 ||
                    (s.grounded && s.holds(button::down) && !from_top))) {
    return false;
  }
  const double travel = s.stick.y * speed * s.prepared.dt;
  const std::optional<Rect> ladder =
      from_top ? ladder_between(s, 0, travel) : ladder_between(s, -s.size.y, 0);
  if (!ladder) return false;

  end_jump_control(s.jump);
  refill(s.state);
  s.jump.air_steps = 0;
  s.jump.ground_jump_used = false;
  s.vx = s.stick.x * speed;
  if (wants_jump(s) && s.prepared.jump_speed > 0 && s.allows(Action::jump) && !from_top) {
    launch(s, JumpKind::ladder, s.holds(button::down) ? 0 : s.prepared.jump_speed);
    shape_rise(s);
    s.state.wall.regrab_left = s.prepared.regrab_steps;
    s.action = Action::idle;
    return true;
  }
  // Lining up with a narrow ladder keeps the body clear of the hole that it passes through.
  if (s.stick.x == 0 && ladder->max.x - ladder->min.x <= 1.5 * s.tuning().tile_size) {
    s.vx = clamped((ladder->min.x + ladder->max.x) / 2 / s.prepared.dt, -speed, speed);
  }
  s.vy = s.stick.y * speed;
  s.action = travel < 0 && step_off_top(s, -travel) ? Action::idle : Action::ladder;
  s.pass_one_way =
      travel > 0 && ladder_between(s, travel - s.prepared.touch, travel + s.prepared.touch);
  return true;
}

}  // namespace surefoot::detail
