// The jumps that differ between 2D and 3D. Their shared decisions are in jump.cpp.
#include <utility>

#include "motor/moves.hpp"

namespace surefoot::detail {

bool may_act(move::ForcedJump /*move*/, const BodilessStep& s) {
  return s.state.jump_forced;
}

bool act(move::ForcedJump /*move*/, Step& s) {
  s.state.jump_forced = false;
  launch(s, JumpKind::forced, s.launch_speed);
  if (std::exchange(s.state.forced_jump_follows_button, false)) {
    s.jump.controlled = true;
    s.jump.sustain_left = s.prepared.sustain_steps;
  }
  return true;
}

bool may_act(move::GroundJump /*move*/, const BodilessStep& s) {
  return s.jump.press_age > 0;
}

bool act(move::GroundJump /*move*/, BodilessStep& s) {
  const bool in_time = s.jump.air_steps == 0 || s.jump.air_steps < s.prepared.coyote_steps;
  return in_time && try_ground_jump(s);
}

bool may_act(move::AwaitLanding /*move*/, const BodilessStep& s) {
  return s.may_have_press() && !s.grounded &&
         (s.state.wall.jump_side != 0 || s.tuning().air_jump.count > 0);
}

/// Keeps the press for the ground jump, if the ground will be reached while the press still counts.
/// It asks again on each step, so a wrong guess only delays the other jump.
bool act(move::AwaitLanding /*move*/, Step& s) {
  const ComingFall fall = coming_fall(s, s.state.wall.jump_side != 0);
  if (fall.seconds == 0) return false;
  const Vec2 way{s.vx * fall.seconds, fall.depth};
  std::optional<Hit> hit = s.cast({}, way);
  if (!hit) return false;
  Vec2 landing = way * hit->fraction;
  if (!s.walkable(*hit)) {
    // The body will go on down the wall that it meets.
    const Vec2 rest{0, way.y - landing.y};
    hit = s.cast(landing, rest);
    if (!hit || !s.walkable(*hit)) return false;
    landing += rest * hit->fraction;
  }
  // A player who presses above spikes or water means not to land.
  const Rect path{{lesser(landing.x, 0) - s.size.x / 2, -s.size.y},
                  {greater(landing.x, 0) + s.size.x / 2, landing.y}};
  return !s.overlap(path, Kind::hazard) && !s.overlap(path, Kind::water);
}

bool may_act(move::KeptJump /*move*/, const BodilessStep& s) {
  return s.jump.press_age > 0 && s.tuning().jump.keep_off_ledges;
}

/// Uses the ground jump that `jump.keep_off_ledges` has kept past coyote time.
bool act(move::KeptJump /*move*/, BodilessStep& s) {
  return try_ground_jump(s);
}

bool may_act(move::Rise /*move*/, const BodilessStep& s) {
  return s.jump.controlled || s.launched;
}

bool act(move::Rise /*move*/, BodilessStep& s) {
  // A launch ends a crouch or a hold on a wall.
  if (s.launched && s.action != Action::knockback) s.action = Action::idle;
  if (s.launched && s.jump.kind != JumpKind::wall) forget_wall_jump(s.state);
  shape_rise(s);
  return false;
}

}  // namespace surefoot::detail
