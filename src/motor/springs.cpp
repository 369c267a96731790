// Throws a body from a spring, or from an enemy that it has stomped.
#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// Returns how high a launch at this speed rises against gravity and drag.
double height_of_launch(const Prepared& p, double speed) {
  const double divisor = 1 + p.tuning.fall.drag * p.dt;
  double height = 0;
  // This is a minute at the highest step rate.
  for (int step = 0; step < 60'000 && speed > 0; ++step) {
    speed = (speed - p.gravity_step) / divisor;
    height += greater(speed, 0) * p.dt;
  }
  return height;
}

void fly_free(const Prepared& p, MotorState& state) {
  interrupt(state);
  if (is_holding(state.action)) state.wall.regrab_left = p.regrab_steps;
  refill(state);
  state.contacts = {};
  state.jump.air_steps = 0;
  state.jump.kind = JumpKind::forced;
  state.jump.ground_jump_used = true;
}

/// Returns the body's velocity after a throw by a spring that stands still, if it faces the body.
std::optional<Vec2> thrown_velocity(const Step& s, const Hit& spring) {
  const Vec2 launch = flip_y(spring.surface.launch, s.down);
  // A spring that throws only upward leaves the player's own run as it is.
  if (dot(launch, spring.normal) > 0) return Vec2{launch.x != 0 ? launch.x : s.vx, launch.y};
  if (spring.surface.launch_height <= 0 || !s.walkable(spring)) return {};
  return Vec2{s.vx, -speed_for_height(s.prepared, spring.surface.launch_height)};
}

/// Returns what a spring's own motion, and that of the ground under the body, add to its throw.
Vec2 added_by_motion(const Step& s, const Hit& spring) {
  const Vec2 motion = flip_y(spring.velocity, s.down);
  if (!s.walkable(spring)) return spring.normal * greater(dot(motion, spring.normal), 0);
  return {s.grounded ? inherited_velocity(s, s.state.contacts.ground_velocity).x : 0,
          lesser(motion.y, 0)};
}

/// Throws the body if it touches a spring in that direction.
bool throw_from_spring(Step& s, Vec2 direction) {
  const std::optional<Hit> spring = touched(s, direction);
  const std::optional<Vec2> thrown = spring ? thrown_velocity(s, *spring) : std::nullopt;
  if (!thrown) return false;
  const Contacts contacts = s.state.contacts;
  const bool stays_down = contacts.ground && thrown->y >= 0;
  const Vec2 added = stays_down && s.walkable(*spring) ? Vec2{} : added_by_motion(s, *spring);
  const double sideways = spring->surface.launch.x;
  fly_free(s.prepared, s.state);
  if (stays_down) {
    s.state.contacts = contacts;
  } else {
    // Braking in the air spares a spring's speed, as it does a platform's.
    s.state.lift.x = sideways + added.x;
  }
  s.vx = thrown->x + added.x;
  s.vy = thrown->y + added.y;
  if (s.action != Action::knockback) s.action = Action::idle;
  s.report_hit(EventType::bounce, *spring,
               length(thrown->x == sideways ? *thrown : Vec2{0, thrown->y}));
  if (contacts.ground && !stays_down && s.grounded && !s.events.has(EventType::land)) {
    s.report(EventType::leave_ground);
  }
  return true;
}

}  // namespace

double speed_for_height(const Prepared& p, double height) {
  const double fastest = fastest_tiles_per_second * p.tuning.tile_size;
  const double gravity = p.gravity_step;
  if (height <= 0) return 0;
  // With no gravity nothing ends the rise, so it covers the height in a second.
  if (gravity <= 0) return lesser(height, fastest);
  // A rise of n steps covers dt * (n * speed - gravity * n * (n + 1) / 2).
  const double sum = height / p.dt;
  const double n = greater(std::ceil((std::sqrt(1 + 8 * sum / gravity) - 1) / 2), 1);
  double low = lesser((sum + gravity * n * (n + 1) / 2) / n, fastest);
  if (p.tuning.fall.drag == 0) return low;

  // Drag takes at most its rate times the height from the speed.
  double high = lesser(2 * (low + p.tuning.fall.drag * height), fastest);
  for (int round = 0; round < 40; ++round) {
    const double middle = (low + high) / 2;
    (height_of_launch(p, middle) < height ? low : high) = middle;
  }
  return high;
}

void throw_upward(const Prepared& p, MotorState& state, double speed) {
  const Vec2 lift = state.lift_left == 0 ? state.lift : Vec2{};
  fly_free(p, state);
  state.lift = lift;
  state.velocity.y = -speed * state.down;
}

bool may_act(move::Spring /*move*/, const BodilessStep& s) {
  return s.state.contacts.spring || s.among_aimed_springs;
}

bool act(move::Spring /*move*/, Step& s) {
  const Contacts& contacts = s.state.contacts;
  if (contacts.spring && throw_from_spring(s, {0, 1})) return false;
  if (!s.among_aimed_springs) return false;
  if (contacts.ceiling && throw_from_spring(s, {0, -1})) return false;
  const bool on_wall = is_holding(s.action) || s.action == Action::wall_slide;
  const int held = on_wall ? s.state.wall.side : 0;
  const int side = contacts.wall != 0 ? contacts.wall : s.pushed_from != 0 ? s.pushed_from : held;
  if (side != 0) throw_from_spring(s, {static_cast<double>(side), 0});
  return false;
}

}  // namespace surefoot::detail
