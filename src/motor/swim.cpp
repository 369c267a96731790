#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// `share` runs from 0 at the feet to 1 at the top of the head.
bool under_water(const Step& s, double share) {
  const double y = -s.size.y * share;
  return s
      .overlap({{-s.size.x / 4, y - s.prepared.touch}, {s.size.x / 4, y + s.prepared.touch}},
               Kind::water)
      .has_value();
}

}  // namespace

bool may_act(move::Swim /*move*/, const BodilessStep& s) {
  return s.in_zone(Kind::water);
}

bool act(move::Swim /*move*/, Step& s) {
  const Tuning::Swim& tuning = s.tuning().swim;
  const bool leaping_out = s.jump.controlled && s.vy < 0;
  if (tuning.speed == 0 || leaping_out || s.state.jump_forced || !s.allows(Action::swim) ||
      s.action == Action::knockback) {
    return false;
  }
  // A swimmer stays one a little higher than a wader becomes one, so the surface does not flicker.
  if (!under_water(s, s.state.action == Action::swim ? 0.4 : 0.5)) return false;

  end_jump_control(s.jump);
  refill(s.state);
  s.state.wall.stamina_used = 0;
  s.jump.air_steps = 0;
  s.jump.ground_jump_used = false;
  if (wants_jump(s) && s.allows(Action::jump) && s.prepared.jump_speed > 0 && !under_water(s, 1)) {
    launch(s, JumpKind::water, s.prepared.jump_speed * tuning.jump_strength);
    shape_rise(s);
    s.action = Action::idle;
    return true;
  }
  Vec2 stick{s.stick.x, s.holds(button::jump) ? -1 : s.stick.y};
  stick = stick * (1 / greater(length(stick), 1));
  Vec2 target{stick.x * tuning.speed, stick.y != 0 ? stick.y * tuning.speed : -tuning.float_speed};
  if (target.y < 0 && !under_water(s, 0.7)) {
    target.y = 0;
    if (!under_water(s, 0.55)) s.vy = greater(s.vy, 0);
  }
  const auto ease = [&](double value, double toward) {
    const double gap = (value - toward) * s.prepared.swim_keep;
    return std::abs(gap) < s.prepared.rest_speed ? toward : toward + gap;
  };
  s.vx = ease(s.vx, target.x);
  s.vy = ease(s.vy, target.y);
  s.action = Action::swim;
  return true;
}

}  // namespace surefoot::detail
