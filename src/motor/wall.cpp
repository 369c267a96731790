#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// A face that leans more than about 15 degrees is a slope or a ceiling.
constexpr double wall_lean = 0.26;

bool can_be_climbed(const Step& s, const Hit& hit) {
  const Tuning::Wall& wall = s.tuning().wall;
  bool answer = wall.surfaces == WallSurfaces::any || hit.surface.climbable;
  if (!answer) {
    const double reach = s.size.x / 2 + wall.marked_reach;
    answer = s.overlap({{-reach, -s.size.y}, {reach, 0}}, Kind::ladder).has_value();
  }
  Hit in_world = hit;
  in_world.normal.y *= s.down;
  for (const auto& ability : s.motor.moveset.abilities) {
    answer = ability->climbable(in_world, answer);
  }
  return answer;
}

/// Hanging and climbing, which take a firmer hold than sliding does.
bool cling(Step& s, bool rising) {
  const Tuning::Wall& tuning = s.tuning().wall;
  WallState& wall = s.state.wall;
  const bool needs_grab = tuning.hold == WallHold::grab;
  // Grabbing must not cut short a jump that is faster than climbing.
  if (needs_grab && (!s.holds(button::grab) || s.vy < -tuning.climb_speed)) return false;
  if (tuning.stamina && static_cast<double>(wall.stamina_used) >=
                            whole_steps(*tuning.stamina, s.tuning().step_rate)) {
    return false;
  }
  const bool up = s.holds(button::up);
  if (tuning.climb_speed > 0 && s.allows(Action::wall_climb) &&
      (up || (s.holds(button::down) && !s.grounded))) {
    s.vy = s.stick.y * tuning.climb_speed;
    s.action = Action::wall_climb;
  } else if (!s.grounded && !rising && wall.hang_steps < s.prepared.hang_steps &&
             s.allows(Action::wall_hang)) {
    ++wall.hang_steps;
    s.vy = 0;
    s.action = Action::wall_hang;
  } else {
    return false;
  }
  const bool climbs_up = up && s.action == Action::wall_climb;
  if (tuning.stamina) wall.stamina_used += static_cast<float>(climbs_up ? tuning.climb_effort : 1);
  end_jump_control(s.jump);
  return true;
}

bool slide_down_wall(Step& s, bool rising) {
  const Tuning::Wall& tuning = s.tuning().wall;
  if (s.grounded || (!tuning.slide_speed && !tuning.slide_gravity) ||
      (rising && !tuning.while_rising) || !s.allows(Action::wall_slide)) {
    return false;
  }
  const double gravity =
      tuning.slide_gravity ? *tuning.slide_gravity * s.prepared.dt : s.prepared.gravity_step;
  s.vy = lesser(s.vy + gravity, tuning.slide_speed.value_or(s.prepared.max_fall));
  s.action = Action::wall_slide;
  return true;
}

SUREFOOT_NOINLINE void probe_for_walls(Step& s) {
  const Tuning& t = s.tuning();
  WallState& wall = s.state.wall;
  // The nearer wall wins, and of two as near, the one faced.
  std::optional<Hit> nearest;
  int side = 0;
  for (const int direction : {+s.state.facing, -s.state.facing}) {
    const std::optional<Hit> hit = s.cast({}, {direction * s.prepared.wall_probe, 0});
    if (!hit || std::abs(hit->normal.y) > wall_lean) continue;
    if (nearest &&
        (nearest->fraction - hit->fraction) * s.prepared.wall_probe < s.prepared.touch / 2)
      continue;
    nearest = hit;
    side = direction;
  }
  if (nearest) {
    const double gap = nearest->fraction * s.prepared.wall_probe - s.prepared.touch / 2;
    const bool marked = t.wall.surfaces == WallSurfaces::marked && nearest->surface.climbable;
    const bool climbable = can_be_climbed(s, *nearest);
    if (gap <= (marked ? greater(t.wall.reach, t.wall.marked_reach) : t.wall.reach)) {
      wall.side = static_cast<std::int8_t>(side);
      wall.climbable = climbable;
    }
    if (climbable && (wall.side != 0 || gap <= t.wall_jump.reach)) {
      wall.jump_side = static_cast<std::int8_t>(side);
      wall.away_steps = 0;
    }
    constexpr Actions carried =
        actions(Action::wall_hang, Action::wall_climb, Action::ledge_hang, Action::ledge_climb);
    if (wall.side != 0 && (actions(s.action) & carried) != 0) s.held_wall = nearest->collider;
  }
}

void tick_wall_timers(Step& s) {
  WallState& wall = s.state.wall;
  count_down(wall.lock_left);
  count_down(wall.regrab_left);
  if (wall.jump_side != 0 && ++wall.away_steps >= s.prepared.wall_coyote_steps) {
    wall.jump_side = 0;
    wall.away_steps = 0;
  }
  if (s.state.contacts.ground) wall = {.regrab_left = wall.regrab_left};
}

bool may_climb_walls(const BodilessStep& s) {
  const Tuning::Wall& wall = s.tuning().wall;
  return wall.climb_speed > 0 && (wall.hold != WallHold::grab || s.holds(button::grab));
}

}  // namespace

bool may_act(move::WallHold /*move*/, const BodilessStep& s) {
  return s.state.wall.side != 0 && !s.launched;
}

bool act(move::WallHold /*move*/, Step& s) {
  const Tuning::Wall& tuning = s.tuning().wall;
  const WallState& wall = s.state.wall;
  const int toward = sign(s.stick.x) * wall.side;
  const bool holding = tuning.hold == WallHold::touch || toward > 0 || s.holds(button::grab);
  const bool leaving = (toward < 0 && !s.holds(button::grab)) || wall.lock_left > 0;
  if (!s.prepared.holds_walls || !wall.climbable || !holding || leaving ||
      (s.action != Action::idle && s.action != Action::glide)) {
    return false;
  }
  if (tuning.refill == WallRefill::on_touch) {
    s.jump.air_jumps_used = 0;
    s.jump.ground_jump_used = s.jump.ground_jump_used && !s.tuning().jump.keep_off_ledges;
  }
  const bool rising = s.vy < 0 && s.state.action != Action::wall_climb;
  if (cling(s, rising)) {
    if (s.vx * wall.side < 0) s.vx = 0;
  } else if (!slide_down_wall(s, rising)) {
    return false;
  }
  if (tuning.face) s.state.facing = wall.side;
  return true;
}

bool may_act(move::WallJump /*move*/, const BodilessStep& s) {
  return s.state.wall.jump_side != 0;
}

bool act(move::WallJump /*move*/, Step& s) {
  const Tuning& t = s.tuning();
  WallState& wall = s.state.wall;
  if (wall.jump_side == 0 || !s.prepared.jumps_off_walls || s.grounded || !wants_jump(s) ||
      !s.allows(Action::wall_jump)) {
    return false;
  }
  const bool inward = sign(s.stick.x) == wall.jump_side;
  const double away = t.wall_jump.away_speed;
  s.vx = -wall.jump_side * (inward ? t.wall_jump.inward_away_speed.value_or(away) : away);
  const bool ground_jump_used = s.jump.ground_jump_used;
  launch(s, JumpKind::wall, t.wall_jump.up_speed);
  if (t.wall.refill == WallRefill::on_touch) s.jump.ground_jump_used = ground_jump_used;
  if (t.wall.refill != WallRefill::never) s.jump.air_jumps_used = 0;
  s.state.facing = static_cast<std::int8_t>(-wall.jump_side);
  s.state.retention_left = 0;
  s.state.retained_speed = 0;
  // One more, because this step's end counts it down.
  const auto lock = static_cast<Steps>(s.prepared.wall_lock_steps + 1);
  wall = {.lock_left = lock, .stamina_used = wall.stamina_used};
  return true;
}

bool may_act(move::WallSensing /*move*/, const BodilessStep& s) {
  const WallState& wall = s.state.wall;
  if (s.prepared.wall_probe == 0) {
    return (wall.side | wall.jump_side | wall.lock_left | wall.regrab_left) != 0;
  }
  return any_bits(wall) != 0 || (s.state.contacts.ground ? may_climb_walls(s) : !s.in_the_open);
}

bool act(move::WallSensing /*move*/, Step& s) {
  const Tuning& t = s.tuning();
  WallState& wall = s.state.wall;
  const int side_before = wall.side;
  tick_wall_timers(s);
  wall.side = 0;
  wall.climbable = false;
  if (s.prepared.wall_probe == 0 || (s.state.contacts.ground && !may_climb_walls(s))) return false;

  if (!s.in_the_open) probe_for_walls(s);
  if (wall.side != 0) return false;
  wall.hang_steps = 0;
  // Climbing past the top tips the body over it.
  if (s.action == Action::wall_climb && s.vy < 0 && s.vx * side_before >= 0) {
    s.vx = side_before * greater(s.vx * side_before, t.wall.climb_speed);
  }
  return false;
}

}  // namespace surefoot::detail
