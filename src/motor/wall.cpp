// Senses walls in 2D, and holds them.
#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// A face whose normal has a greater vertical part than this leans by more than 15 degrees, and is
/// a slope or a ceiling.
constexpr double wall_lean = 0.26;

/// A climber needs this share of its width to be over a wall's top.
constexpr double foothold = 0.05;

/// The parts of a hit that the moves need. A whole one is several times as large.
struct WallHit {
  double fraction;
  Vec2 normal;
  Vec2 velocity;
  ColliderId collider;
  bool climbable;
};

std::optional<Hit> cast_for_wall(const Step& s, int side, Vec2 offset) {
  return s.cast(offset, {side * s.prepared.wall_probe, 0});
}

std::optional<WallHit> wall_at_offset(const Step& s, int side, Vec2 offset) {
  const std::optional<Hit> hit = cast_for_wall(s, side, offset);
  if (!hit || std::abs(hit->normal.y) > wall_lean) return {};
  return WallHit{hit->fraction, hit->normal, hit->velocity, hit->collider, hit->surface.climbable};
}

std::optional<WallHit> wall_toward(const Step& s, int side) {
  if (!s.near_walls) return wall_at_offset(s, side, {});
  const double probe = s.prepared.wall_probe;
  if (!s.near_walls->meets(side, probe, s.prepared.touch)) return {};
  const NearWalls::Wall& wall = s.near_walls->toward(side);
  return WallHit{
      clamped(wall.gap / probe, 0, 1), {-1.0 * side, 0}, {}, wall.collider, wall.climbable};
}

/// Asks about the wall that a body finds on this side when it is moved by `offset`.
bool can_be_climbed(const Step& s, const WallHit& hit, int side, Vec2 offset = {}) {
  const Tuning::Wall& wall = s.tuning().wall;
  bool answer = wall.surfaces == WallSurfaces::any || hit.climbable;
  if (!answer) {
    const double reach = s.size.x / 2 + wall.marked_reach;
    answer =
        s.overlap({{-reach, offset.y - s.size.y}, {reach, offset.y}}, Kind::ladder).has_value();
  }
  if (!s.motor.has_abilities) return answer;
  Hit in_world = cast_for_wall(s, side, offset).value_or(Hit{});
  in_world.normal.y *= s.down;
  for (const auto& ability : s.motor.moveset.abilities) {
    answer = ability->climbable(in_world, answer);
  }
  return answer;
}

/// The distance to a wall that `wall_toward` found.
double gap_to(const Step& s, const WallHit& hit) {
  return hit.fraction * s.prepared.wall_probe - s.prepared.touch / 2;
}

bool within_hold(const Step& s, const WallHit& hit) {
  const Tuning::Wall& wall = s.tuning().wall;
  const bool marked = wall.surfaces == WallSurfaces::marked && hit.climbable;
  return gap_to(s, hit) <= (marked ? greater(wall.reach, wall.marked_reach) : wall.reach);
}

void probe_for_walls(Step& s) {
  const Tuning& t = s.tuning();
  const double probe = s.prepared.wall_probe;
  WallState& wall = s.state.wall;
  // The nearer wall wins. Of two that are as near, the one that the body faces wins.
  const std::optional<WallHit> ahead = wall_toward(s, s.state.facing);
  // No wall behind can be nearer than one that the body touches.
  const bool touches_ahead = ahead && ahead->fraction == 0;
  const std::optional<WallHit> behind =
      touches_ahead ? std::nullopt : wall_toward(s, -s.state.facing);
  const bool is_behind =
      behind && !(ahead && (ahead->fraction - behind->fraction) * probe < s.prepared.touch / 2);
  const std::optional<WallHit>& nearest = is_behind ? behind : ahead;
  const int side = is_behind ? -s.state.facing : s.state.facing;
  if (!nearest) return;

  const double gap = gap_to(s, *nearest);
  const bool climbable = can_be_climbed(s, *nearest, side);
  if (within_hold(s, *nearest)) {
    wall.side = static_cast<std::int8_t>(side);
    wall.climbable = climbable;
  }
  if ((climbable || t.wall.hold_unclimbable) && (wall.side != 0 || gap <= t.wall_jump.reach)) {
    wall.jump_side = static_cast<std::int8_t>(side);
    wall.away_steps = 0;
  }
  if (wall.side != 0 && is_holding(s.action) && s.action != Action::ladder) {
    s.held_collider = nearest->collider;
  }
}

/// Keeps the body against a leaning wall that recedes as the body goes up or down it.
void follow_wall(Step& s, int side) {
  const std::optional<WallHit> hit = s.vy != 0 ? wall_toward(s, side) : std::nullopt;
  if (!hit) return;
  const double along_face = -hit->normal.y * s.vy / hit->normal.x;
  if (along_face * side > greater(s.vx * side, 0)) s.vx = along_face;
}

/// Stops a climb where the wall goes on as an overhang, as a slope that is too steep or too low to
/// stand on, or as a surface that cannot be held. The body would lose the wall there, fall, and
/// take it again.
void stop_at_dead_end(Step& s, int side) {
  const double rise = -s.vy * s.prepared.dt;
  const std::optional<WallHit> wall = rise > 0 ? wall_toward(s, side) : std::nullopt;
  if (!wall) return;
  // The way up follows the face, whichever way that leans.
  const Vec2 way{wall->normal.y / wall->normal.x * rise, -rise};
  const auto overhangs = [](const std::optional<Hit>& hit) {
    return hit && hit->normal.y > wall_lean && hit->normal.x != 0;
  };
  if (overhangs(s.cast({}, way)) || overhangs(s.cast(way, {side * 100 * s.prepared.touch, 0}))) {
    s.vy = 0;
    return;
  }
  if (const std::optional<WallHit> next = wall_at_offset(s, side, way);
      next && within_hold(s, *next)) {
    if (!s.tuning().wall.hold_unclimbable && !can_be_climbed(s, *next, side, way)) s.vy = 0;
    return;
  }
  const Vec2 waist{0, -s.size.y / 2};
  const Vec2 over{side * (s.size.x * (0.5 + foothold) + gap_to(s, *wall)), 0};
  std::optional<Hit> top = s.cast_ray(waist, over);
  if (!top) top = s.cast_ray(waist + over, -waist);
  const auto is_too_steep = [&](const std::optional<Hit>& hit) {
    return hit && hit->normal.y < -wall_lean && hit->normal.x * side < 0 && !s.walkable(*hit);
  };
  const std::optional<Hit> ahead = s.cast(way, {over.x - side * s.size.x / 2, 0});
  const bool no_headroom = ahead && s.cast({}, way - Vec2{0, s.size.x * foothold});
  if (is_too_steep(top) || is_too_steep(ahead) || no_headroom) s.vy = 0;
}

/// Returns how far the body would go across while its climbing speed still lifts it.
double distance_over_top(const Step& s) {
  constexpr int most_steps = 60;
  const double input = std::abs(s.stick.x);
  const double target = input * s.tuning().run.speed * s.tuning().run.air_factor;
  double distance = 0;
  double across = std::abs(s.vx);
  double rise = -s.vy;
  for (int step = 0; step < most_steps && rise > 0; ++step) {
    across = s.prepared.air.for_input(input, across)(across, target);
    distance += across * s.prepared.dt;
    rise -= s.prepared.gravity_step;
  }
  return distance;
}

/// Sends a body that has climbed past a wall's top over it.
void tip_over_top(Step& s, int side) {
  s.vx = side * greater(s.vx * side, s.tuning().wall.climb_speed);
  // If braking in the air would leave it short, it would fall back and climb again without end.
  const std::optional<WallHit> wall = wall_at_offset(s, side, {0, -s.planned.y * s.prepared.dt});
  if (wall && s.stick.x * side >= 0 &&
      distance_over_top(s) <= gap_to(s, *wall) + s.prepared.touch) {
    s.nudge({side * (gap_to(s, *wall) + s.size.x * foothold), 0});
  }
}

/// Lets a slide grow faster the longer it has lasted.
void wear_slide(Step& s, double speed_before) {
  const Prepared& p = s.prepared;
  const double worn = lesser(1.0 * s.state.wall_slide_steps / p.slide_wear_steps, 1);
  count_up(s.state.wall_slide_steps);
  const double falling = lesser(speed_before + p.gravity_step, p.max_fall);
  const double first = p.tuning.wall.slide_speed.value_or(falling);
  const double last = p.max_fall < unlimited ? p.max_fall : falling;
  s.vy = greater(s.vy, lesser(falling, first + (last - first) * worn));
}

}  // namespace

double wall_recession(const Step& s, int side) {
  const std::optional<WallHit> hit = wall_toward(s, side);
  return hit ? greater(side * hit->normal.y / hit->normal.x, 0) : 0;
}

bool wall_at_hand(const Step& s, int side, Vec2 offset) {
  const std::optional<WallHit> hit = wall_at_offset(s, side, offset);
  return hit && within_hold(s, *hit);
}

void stop_climb_at_slant(Step& s) {
  const std::optional<Hit> hit = s.cast({}, {0, s.vy * s.prepared.dt});
  if (!hit || hit->normal.x == 0 || s.walkable(*hit)) return;
  // A wall that leans toward the climber is followed.
  if (s.action == Action::wall_climb && std::abs(hit->normal.y) <= wall_lean &&
      hit->normal.x * s.state.wall.side < 0) {
    return;
  }
  const double free = s.vy * hit->fraction;
  s.vy = std::abs(free) * s.prepared.dt < s.prepared.touch ? 0 : free;
}

void take_speed_of_held_wall(Step& s, int side) {
  if (!is_holding(s.previous_action)) return;
  if (const std::optional<WallHit> hit = wall_toward(s, side)) s.released_velocity = hit->velocity;
}

bool may_act(move::WallHold /*move*/, const BodilessStep& s) {
  return s.state.wall.side != 0 && !s.launched;
}

bool act(move::WallHold /*move*/, Step& s) {
  MotorState& state = s.state;
  const std::int8_t side = state.wall.side;
  const double speed_before = s.vy;
  if (!hold_wall(s, state.wall, s.intent_toward(side))) return false;
  if (s.action == Action::wall_slide && s.prepared.slide_wear_steps > 0)
    wear_slide(s, speed_before);
  if (is_holding(s.action) && s.vx * side < 0) s.vx = 0;
  if (s.action == Action::wall_climb) {
    stop_climb_at_slant(s);
    stop_at_dead_end(s, side);
  }
  if (s.vx * side >= 0) follow_wall(s, side);
  if (s.tuning().wall.face) state.facing = side;
  // Height that is climbed or ridden takes nothing from the next wall jump.
  if (is_holding(s.action) && state.last_wall_side == side) {
    const std::optional<WallHit> wall = wall_toward(s, side);
    state.last_wall_jump.y += (s.vy * s.down + (wall ? wall->velocity.y : 0)) * s.prepared.dt;
  }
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
  WallState& wall = s.state.wall;
  const int side_before = wall.side;
  tick_wall_timers(s, wall, s.state.contacts.ground);
  wall.side = 0;
  wall.climbable = false;
  if (s.prepared.wall_probe == 0 || (s.state.contacts.ground && !may_climb_walls(s))) return false;

  if (!s.in_the_open) probe_for_walls(s);
  if (wall.side != 0) return false;
  wall.hang_steps = 0;
  if (s.action == Action::wall_climb && s.planned.y < 0 && s.vx * side_before >= 0) {
    tip_over_top(s, side_before);
  }
  return false;
}

}  // namespace surefoot::detail
