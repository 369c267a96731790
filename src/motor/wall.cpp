#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

/// A face that leans more than about 15 degrees is a slope or a ceiling.
constexpr double wall_lean = 0.26;

bool can_be_climbed(const Step& s, const Hit& hit) {
  const Tuning::Wall& wall = s.p.tuning.wall;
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
  const Tuning::Wall& tuning = s.p.tuning.wall;
  WallState& wall = s.state.wall;
  const bool needs_grab = tuning.hold == WallHold::grab;
  // Grabbing must not cut short a jump that is faster than climbing.
  if (needs_grab && (!s.holds(button::grab) || s.vy < -tuning.climb_speed)) return false;
  if (tuning.stamina && static_cast<double>(wall.stamina_used) >=
                            whole_steps(*tuning.stamina, s.p.tuning.step_rate)) {
    return false;
  }
  const bool up = s.holds(button::up);
  if (tuning.climb_speed > 0 && s.allows(Action::wall_climb) &&
      (up || (s.holds(button::down) && !s.grounded))) {
    s.vy = s.stick.y * tuning.climb_speed;
    s.action = Action::wall_climb;
  } else if (!s.grounded && !rising && wall.hang_steps < s.p.hang_steps &&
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
  const Tuning::Wall& tuning = s.p.tuning.wall;
  if (s.grounded || (!tuning.slide_speed && !tuning.slide_gravity) ||
      (rising && !tuning.while_rising) || !s.allows(Action::wall_slide)) {
    return false;
  }
  const double gravity = tuning.slide_gravity ? *tuning.slide_gravity * s.p.dt : s.p.gravity_step;
  s.vy = lesser(s.vy + gravity, tuning.slide_speed.value_or(s.p.max_fall));
  s.action = Action::wall_slide;
  return true;
}

SUREFOOT_NOINLINE void probe_for_walls(Step& s) {
  const Tuning& t = s.p.tuning;
  WallState& wall = s.state.wall;
  // The nearer wall wins, and of two as near, the one faced.
  std::optional<Hit> nearest;
  int side = 0;
  for (const int direction : {+s.state.facing, -s.state.facing}) {
    const std::optional<Hit> hit = s.cast({}, {direction * s.p.wall_probe, 0});
    if (!hit || std::abs(hit->normal.y) > wall_lean) continue;
    if (nearest && (nearest->fraction - hit->fraction) * s.p.wall_probe < s.p.touch / 2) continue;
    nearest = hit;
    side = direction;
  }
  if (nearest) {
    const double gap = nearest->fraction * s.p.wall_probe - s.p.touch / 2;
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
  if (wall.jump_side != 0 && ++wall.away_steps >= s.p.wall_coyote_steps) {
    wall.jump_side = 0;
    wall.away_steps = 0;
  }
  if (s.state.contacts.ground) wall = {.regrab_left = wall.regrab_left};
}

}  // namespace

bool hold_wall(Step& s) {
  const Tuning::Wall& tuning = s.p.tuning.wall;
  const WallState& wall = s.state.wall;
  const int toward = sign(s.stick.x) * wall.side;
  const bool holding = tuning.hold == WallHold::touch || toward > 0 || s.holds(button::grab);
  const bool leaving = (toward < 0 && !s.holds(button::grab)) || wall.lock_left > 0;
  if (!s.p.holds_walls || !wall.climbable || !holding || leaving ||
      (s.action != Action::idle && s.action != Action::glide)) {
    return false;
  }
  if (tuning.refill == WallRefill::on_touch) {
    s.jump.air_jumps_used = 0;
    s.jump.ground_jump_used = s.jump.ground_jump_used && !s.p.tuning.jump.keep_off_ledges;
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

bool try_wall_jump(Step& s) {
  const Tuning& t = s.p.tuning;
  WallState& wall = s.state.wall;
  if (wall.jump_side == 0 || !s.p.jumps_off_walls || s.grounded || !wants_jump(s) ||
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
  const auto lock = static_cast<Steps>(s.p.wall_lock_steps + 1);
  wall = {.lock_left = lock, .stamina_used = wall.stamina_used};
  return true;
}

void sense_walls(Step& s) {
  const Tuning& t = s.p.tuning;
  WallState& wall = s.state.wall;
  const int side_before = wall.side;
  tick_wall_timers(s);
  wall.side = 0;
  wall.climbable = false;
  if (s.p.wall_probe == 0 || (s.state.contacts.ground && !may_climb_walls(s))) return;

  if (!s.in_the_open) probe_for_walls(s);
  if (wall.side != 0) return;
  wall.hang_steps = 0;
  // Climbing past the top tips the body over it.
  if (s.action == Action::wall_climb && s.vy < 0 && s.vx * side_before >= 0) {
    s.vx = side_before * greater(s.vx * side_before, t.wall.climb_speed);
  }
}

}  // namespace surefoot::detail
