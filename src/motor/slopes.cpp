// Momentum on slopes: gravity along the ground, landing on it, and running on walls and ceilings.
#include <utility>

#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// This is a little less than the cosine of 45 degrees, so a slope of exactly 45 is not past it.
constexpr double past_45_degrees = 0.7071;
/// A runner that is too slow falls off ground that is steeper than 80 degrees.
constexpr double past_80_degrees = 0.1736;
/// Steering up a slope keeps at least this share of the top speed, so that no slope is a trap.
constexpr double least_climbing_share = 0.1;

/// The way that gravity pulls. It is not toward the feet in a run on a wall or ceiling.
Vec2 gravity_direction(const BodilessStep& s) {
  return flip_y(quarter_turned(Vec2{0, s.down}, -s.state.orientation.lean), s.down);
}

/// This is 1 for a level floor, 0 for a wall and -1 for a ceiling.
double flatness(const BodilessStep& s, Vec2 normal) {
  return -dot(normal, gravity_direction(s));
}

/// The potential energy of each unit of mass, as gravity along slopes counts it.
double potential(const Step& s) {
  const Vec2 middle = flip_y(s.body.position(), s.down) - Vec2{0, s.size.y / 2};
  return -s.tuning().slope.gravity * dot(middle, gravity_direction(s));
}

double pull_along_ground(const Step& s, double gravity) {
  return gravity * s.prepared.dt * dot(tangent_of(ground_normal(s)), gravity_direction(s));
}

/// Returns the speed at the end of a walk. Along the surface it follows from the height that was
/// lost, so bends neither add energy nor take any.
double speed_after_walk(const Step& s) {
  const double start = s.planned.x - s.half_slope_pull;
  const double end = s.planned.x + s.half_slope_pull;
  const bool carried = s.drift.x != 0 || !is_zero(s.state.contacts.ground_velocity);
  if (!s.kinematic || !s.prepared.along_surface || carried) return end;
  const double drop = dot(s.walked, gravity_direction(s));
  return sign(end) * std::sqrt(greater(start * start + 2 * s.slope_gravity * drop, 0));
}

void finish_pull(Step& s) {
  if (s.state.contacts.wall != 0 || s.planned.x == 0) return;
  const double share = speed_after_walk(s) / s.planned.x;
  s.vx *= share;
  s.vy *= share;
}

/// Keeps the part of the velocity that runs along the ground.
void land_along_surface(Step& s) {
  Contacts& contacts = s.state.contacts;
  const Vec2 velocity{s.vx, s.planned.y - contacts.ground_velocity.y * s.down};
  const double along = dot(velocity, tangent_of(ground_normal(s)));
  // A wall that the body has slid down is no obstacle to a slope that leads away from it.
  if (along * contacts.wall < 0) contacts.wall = 0;
  if (contacts.wall == 0) s.vx = along;
  if (s.state.landing_energy == 0) return;
  const double most = std::sqrt(2 * greater(s.state.landing_energy - potential(s), 0));
  s.vx = clamped(s.vx, -most, most);
}

/// Gravity in the air is not that along slopes, so a fall could gain energy on each pass of a pipe.
void limit_landing(Step& s) {
  s.state.landing_energy = (s.vx * s.vx + s.vy * s.vy) / 2 + potential(s);
}

/// Goes on up a wall that meets the slope at a gentle angle, where the walk has stopped.
void run_onto_wall(Step& s, double least_speed) {
  Contacts& contacts = s.state.contacts;
  if (contacts.wall * s.planned.x < greater(least_speed, s.prepared.rest_speed)) return;
  const std::optional<Hit> wall = touched(s, tangent_of(ground_normal(s)) * contacts.wall);
  if (!wall || s.walkable(*wall) || dot(wall->normal, ground_normal(s)) < past_45_degrees) return;
  s.steep_ground = wall->normal;
  s.vx = s.planned.x;
  contacts.wall = 0;
}

void keep_grip(Step& s, double least_speed) {
  MotorState& state = s.state;
  const Vec2 normal = ground_normal(s);
  const double flat = flatness(s, normal);
  const bool slow = std::abs(s.vx) < least_speed;
  if (slow && flat < past_45_degrees && state.slip_left == 0)
    state.slip_left = s.prepared.slip_steps;
  // A runner that has hit something falls off a step later, so that it can feel the impact.
  const bool has_hit = state.contacts.wall != 0 && state.contacts.wall != s.had_wall;
  if (slow && flat < past_80_degrees && !has_hit) {
    const Vec2 velocity = velocity_along_ground(s);
    s.vx = velocity.x;
    s.vy = velocity.y;
    state.contacts = {};
    s.jump.ground_jump_used = true;
    limit_landing(s);
  } else if (-normal.y < past_45_degrees && !state.contacts.one_way && is_zero(s.steep_ground)) {
    s.steep_ground = normal;
  }
}

}  // namespace

Vec2 ground_normal(const BodilessStep& s) {
  const Vec2 normal = flip_y(s.state.contacts.ground_normal, s.down);
  return normal.y < 0 ? normal : Vec2{0, -1};
}

Vec2 velocity_along_ground(const Step& s) {
  const Vec2 tangent = tangent_of(ground_normal(s));
  return s.prepared.along_surface ? tangent * s.vx : Vec2{s.vx, s.vx * tangent.y / tangent.x};
}

bool may_act(move::SlopePull /*move*/, const BodilessStep& s) {
  return s.prepared.has_extra_moves && s.grounded && s.tuning().slope.gravity > 0;
}

bool act(move::SlopePull /*move*/, Step& s) {
  const Tuning& t = s.tuning();
  if (s.state.slide_left > 0 || s.state.spin_charge != 0) return false;
  const bool sliding = s.action == Action::slide;
  double gravity = t.slope.gravity;
  if (sliding) {
    gravity *= pull_along_ground(s, 1) * s.vx < 0 ? t.slide.uphill_factor : t.slide.downhill_factor;
  }
  const double pulled = s.vx + pull_along_ground(s, gravity);
  if (!sliding && s.stick.x == 0 && s.vx == 0 && braked(s, pulled) == 0) return false;

  const double least = least_climbing_share * t.run.speed;
  const bool has_grip = s.state.contacts.grip >= 1 &&
                        (!t.slope.wall_speed || flatness(s, ground_normal(s)) >= past_45_degrees);
  const double ahead = sign(s.vx);
  if (!sliding && has_grip && s.stick.x * ahead > 0 &&
      pulled * ahead < lesser(least, s.vx * ahead)) {
    s.vx = ahead * lesser(least, s.vx * ahead);
    return false;
  }
  // The body moves at the mean of its first and last speeds, which is exact on a straight slope.
  s.slope_gravity = gravity;
  s.half_slope_pull = (pulled - s.vx) / 2;
  s.vx += s.half_slope_pull;
  return false;
}

bool may_act(move::SlopeSpeed /*move*/, const BodilessStep& s) {
  return s.prepared.has_extra_moves;
}

bool act(move::SlopeSpeed /*move*/, Step& s) {
  MotorState& state = s.state;
  const bool walked = s.grounded && !s.launched && !s.blown_off_ground && s.planned.y >= 0;
  if (walked && s.slope_gravity != 0) finish_pull(s);
  if (!s.kinematic || !s.prepared.along_surface) return false;
  if (state.contacts.ground && !walked && !is_holding(s.action)) land_along_surface(s);
  if (state.contacts.ground || s.launched || s.action != Action::idle) state.landing_energy = 0;

  const Tuning::Optional& least_speed = s.tuning().slope.wall_speed;
  if (!least_speed) return false;
  if (state.contacts.ground) {
    if (walked) run_onto_wall(s, *least_speed);
    keep_grip(s, *least_speed);
  } else if (walked && state.orientation.lean != 0) {
    s.jump.ground_jump_used = true;
    limit_landing(s);
  }
  return false;
}

}  // namespace surefoot::detail
