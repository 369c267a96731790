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

void fly_free(MotorState& state) {
  interrupt(state);
  refill(state);
  state.contacts = {};
  state.jump.air_steps = 0;
  state.jump.kind = JumpKind::forced;
  state.jump.ground_jump_used = true;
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

void throw_upward(MotorState& state, double speed) {
  const Vec2 lift = state.lift_left == 0 ? state.lift : Vec2{};
  fly_free(state);
  state.lift = lift;
  state.velocity.y = -speed * state.down;
}

void throw_from_spring(Step& s, const Hit& spring) {
  const Surface& surface = spring.surface;
  const Vec2 launch = flip_y(surface.launch, s.down);
  Vec2 velocity{s.vx, s.vy};
  if (dot(launch, spring.normal) > 0) {
    // A spring that throws only upward leaves the player's own run as it is.
    velocity = {launch.x != 0 ? launch.x : s.vx, launch.y};
  } else if (surface.launch_height > 0 && s.walkable(spring)) {
    velocity.y = -speed_for_height(s.prepared, surface.launch_height);
  } else {
    return;
  }
  const Contacts contacts = s.state.contacts;
  fly_free(s.state);
  if (contacts.ground && velocity.y >= 0) s.state.contacts = contacts;
  // Braking in the air spares a spring's speed, as it does a platform's.
  if (!s.state.contacts.ground) s.state.lift.x = launch.x;
  s.vx = velocity.x;
  s.vy = velocity.y;
  if (s.action != Action::knockback) s.action = Action::idle;
  s.report_hit(EventType::bounce, spring,
               length(velocity.x == launch.x ? velocity : Vec2{0, s.vy}));
}

}  // namespace surefoot::detail
