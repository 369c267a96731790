#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// Catches a ledge that the top of the head has just passed, or is about to.
bool catch_ledge(Step& s) {
  const WallState& wall = s.state.wall;
  const bool reaching = sign(s.stick.x) == wall.side || s.holds(button::grab);
  if (wall.side == 0 || !reaching || s.grounded || s.vy < 0 || wall.regrab_left > 0 ||
      s.holds(button::down)) {
    return false;
  }
  const double hand = wall.side * (s.size.x * 0.55 + s.tuning().wall.reach);
  const double above = -s.size.y * 1.1 - s.vy * s.prepared.dt;
  const double window = -s.size.y * 0.9 - above;
  if (s.cast_ray({0, above}, {hand, 0})) return false;
  const std::optional<Hit> top = s.cast_ray({hand, above}, {0, window});
  if (!top || !s.walkable(*top)) return false;
  s.nudge({0, above + top->fraction * window + s.size.y});
  return true;
}

void let_go(Step& s) {
  s.state.wall.ledge_side = 0;
  s.state.wall.regrab_left = s.prepared.regrab_steps;
}

bool pull_up(Step& s) {
  const int side = s.state.wall.ledge_side;
  const double rise = s.tuning().ledge.pull_up_speed * s.prepared.dt;
  const Vec2 over{side * (s.tuning().wall.reach + s.size.x * 0.05), 0};
  if (s.state.contacts.ceiling || rise == 0 || !s.allows(Action::ledge_climb)) return false;
  s.action = Action::ledge_climb;
  if (s.cast({0, -rise}, over)) {
    s.vy = -s.tuning().ledge.pull_up_speed;
    return true;
  }
  s.nudge({0, -rise});
  s.nudge(over);
  s.nudge({0, rise});
  s.state.wall.ledge_side = 0;
  return true;
}

}  // namespace

bool may_act(move::Ledge /*move*/, const BodilessStep& s) {
  return s.state.wall.ledge_side != 0 || (s.state.wall.side != 0 && s.tuning().ledge.grab);
}

bool act(move::Ledge /*move*/, Step& s) {
  WallState& wall = s.state.wall;
  if (!s.tuning().ledge.grab || s.action != Action::idle || s.state.jump_forced ||
      !s.allows(Action::ledge_hang)) {
    wall.ledge_side = 0;
    return false;
  }
  if (wall.ledge_side == 0) {
    if (!catch_ledge(s)) return false;
    wall.ledge_side = wall.side;
    end_jump_control(s.jump);
    refill(s.state);
  }
  const bool away = sign(s.stick.x) == -wall.ledge_side;
  if (wall.side != wall.ledge_side || s.holds(button::down) || (away && !s.holds(button::grab))) {
    let_go(s);
    return false;
  }
  s.vx = s.vy = 0;
  s.state.facing = wall.ledge_side;
  if (wants_jump(s) && s.prepared.jump_speed > 0 && s.allows(Action::jump)) {
    launch(s, JumpKind::ledge, s.prepared.jump_speed);
    shape_rise(s);
    let_go(s);
    return true;
  }
  const bool climbing = s.state.action == Action::ledge_climb;
  if ((climbing || s.holds(button::up)) && pull_up(s)) return true;
  if (climbing) {
    let_go(s);
    return false;
  }
  s.action = Action::ledge_hang;
  return true;
}

}  // namespace surefoot::detail
