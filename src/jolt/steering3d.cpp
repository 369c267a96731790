// Steering in 3D, and the heading that follows it.
#include "jolt/moves3d.hpp"

namespace surefoot::detail::on_jolt {
namespace {

/// Edge friction applies where the ground drops by more than this many tiles.
constexpr double edge_drop_tiles = 1.0625;

/// The yaw that faces along a level direction. It halves the gap with exact sines, as the library's
/// arctangent may differ between machines.
double yaw_of(Vec3 direction) {
  double yaw = 0;
  for (double turn = 90; turn > 1e-9; turn /= 2) {
    yaw += cross(heading(yaw), direction).y >= 0 ? turn : -turn;
  }
  constexpr double finest = 1e6;
  return std::round(yaw * finest) / finest;
}

/// An `Easing` along the line from one velocity to the other.
Vec3 eased_toward(Vec3 velocity, Vec3 target, const Easing& easing, double rest_speed) {
  const double gap = length(velocity - target);
  const double left = easing(gap, 0);
  return left < rest_speed ? target : target + (velocity - target) * (left / gap);
}

/// Returns what is left of the velocity of the platform that the body jumped from. Braking in the
/// air spares it, so that a jump straight up from a platform lands on it again.
Vec3 velocity_kept_from_platform(Step3d& s) {
  Vec3& kept = s.state.lift;
  if (s.grounded || kept == Vec3{} || s.state.lift_left > 0) return {};
  const Vec3 way = direction_of(kept);
  kept = way * clamped(dot(s.velocity, way), 0, length(kept));
  return kept;
}

void ease(Step3d& s, Vec3 wish, double speed) {
  const Prepared& p = s.prepared;
  const Vec3 before = s.velocity;
  const Vec3 kept = velocity_kept_from_platform(s);
  const SteeringEasings& easings = s.grounded ? p.ground : p.air;
  if (wish == Vec3{}) {
    s.velocity = eased_toward(before, kept, easings.braking, p.rest_speed);
    return;
  }
  Vec3 target = wish * speed;
  // Only steering against the platform's way, by more than a thumb's error, gives its speed up.
  constexpr double against = -0.25;
  const Vec3 ahead = direction_of(wish);
  if (const Vec3 way = direction_of(kept); kept != Vec3{} && dot(ahead, way) > against) {
    target = target + way * greater(length(kept) - dot(target, way), 0);
  }
  const Easing& easing = dot(wish, before) < 0 ? easings.turning : easings.accelerating;
  s.velocity = eased_toward(before, target, easing, p.rest_speed);
  if (dot(before - target, ahead) <= p.rest_speed) return;

  // The body goes faster than the player steers, in the same direction.
  double along = dot(s.velocity, ahead);
  bool is_instant = easing.keep == 0 && easing.most == unlimited;
  if (p.tuning.run.overspeed_braking && dot(before, ahead) > speed + p.rest_speed &&
      !s.state.crouched) {
    along =
        approach(dot(before, ahead), dot(target, ahead), *p.tuning.run.overspeed_braking * p.dt);
    is_instant = false;
  }
  // Steering must not slow it more than letting go would, unless steering simply sets the speed.
  if (!is_instant) {
    along = greater(along, dot(eased_toward(before, kept, easings.braking, p.rest_speed), ahead));
  }
  // Turning must not add to a speed that is already too great.
  const Vec3 aside = s.velocity - ahead * dot(s.velocity, ahead);
  const double most = greater(dot(before, before), dot(s.velocity, s.velocity));
  s.velocity = ahead * along + limited(aside, std::sqrt(greater(most - along * along, 0)));
}

bool nears_edge(const Step3d& s) {
  const Vec3 toes = s.state.position + direction_of(s.velocity) * (s.state.width / 2);
  const double above = s.state.width;
  const double drop = edge_drop_tiles * s.tuning().tile_size;
  return !s.probe.cast_ray(toes + upward(above), upward(-above - drop));
}

/// Friction acts on the whole speed, and thrust is limited only along the wished direction.
void strafe(Step3d& s, Vec3 wish, double speed) {
  const Tuning::Strafe& tuning = s.tuning().strafe;
  const double dt = s.prepared.dt;
  const bool about_to_jump = wants_jump(s) && s.prepared.jump_speed > 0 && s.allows(Action::jump) &&
                             s.state.jump_cooldown_left == 0;
  const bool on_ground = s.grounded && !about_to_jump;
  if (const double now = length(s.velocity); on_ground && now > 0) {
    const double factor = tuning.edge_factor != 1 && nears_edge(s) ? tuning.edge_factor : 1;
    const double lost = greater(now, tuning.stop_speed) * tuning.friction_rate * factor * dt;
    s.velocity = s.velocity * (greater(now - lost, 0) / now);
  }
  const Vec3 ahead = direction_of(wish);
  const double wished = length(wish) * speed;
  const double limit = on_ground ? wished : lesser(wished, tuning.air_speed);
  const double thrust = tuning.thrust_rate * wished * dt;
  s.velocity = s.velocity + ahead * clamped(limit - dot(s.velocity, ahead), 0, thrust);
}

}  // namespace

void face_toward(Character3dState& state, Vec3 direction) {
  if (state.heading && direction != Vec3{}) state.heading = yaw_of(direction);
}

bool act_3d(move::Facing /*move*/, Step3d& s) {
  Character3dState& state = s.state;
  // A dash, a wall jump, a slide and a hold keep their own direction.
  if (!state.heading || s.wish == Vec3{} || state.dash.steps_left > 1 || state.wall.lock_left > 0 ||
      is_holding(s.previous_action) || s.action == Action::slide) {
    return false;
  }
  const double most = s.tuning().heading.turn_degrees_per_second.value_or(0) * s.prepared.dt;
  const double wanted = yaw_of(s.wish);
  const double due = wrapped_degrees(wanted - *state.heading);
  state.heading =
      std::abs(due) <= most ? wanted : wrapped_degrees(*state.heading + clamped(due, -most, most));
  return false;
}

bool act_3d(move::Steer /*move*/, Step3d& s) {
  Character3dState& state = s.state;
  if (s.action == Action::knockback || state.wall.lock_left > 0) return false;
  if (s.action == Action::slide) {
    s.velocity = s.velocity * s.prepared.slide_keep;
    return false;
  }
  const double speed = top_speed(s, state.sprint_blend, state.crouched);
  Vec3 wish = s.allows(Action::run) ? s.wish : Vec3{};
  if (state.heading && s.grounded && s.tuning().heading.steers) {
    // It runs the way that it faces, so it turns in an arc, and brakes to turn right round.
    const Vec3 facing = heading(*state.heading);
    wish = facing * greater(dot(facing, wish), 0);
  }
  const Vec3 before = s.velocity;
  if (s.tuning().strafe.enabled) {
    strafe(s, wish, speed);
  } else {
    ease(s, wish, speed);
  }
  // Steering cannot hold it up on a slope that is too steep.
  if (state.steep_normal != Vec3{} && !s.tuning().slope.surf) {
    const Vec3 downhill = direction_of(level_part(state.steep_normal));
    const double lost = dot(before - s.velocity, downhill);
    if (lost > 0 && s.vy >= 0) s.velocity = s.velocity + downhill * lost;
  }
  return false;
}

}  // namespace surefoot::detail::on_jolt
