// Jumps off walls in 2D.
#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// Two jumps to the same side are off the same wall if they start within this many tiles of each
/// other, measured across.
constexpr double same_wall_tiles = 1;

/// Returns how far the feet are above their last jump off this wall, and remembers the lower place.
double height_gained_on_wall(Step& s, int side) {
  if (s.tuning().wall_jump.climbs_one_wall) return 0;
  MotorState& state = s.state;
  const Vec2 feet = s.body.position();
  const Vec2 moved = flip_y(feet - state.last_wall_jump, s.down);
  double across = same_wall_tiles * s.tuning().tile_size;
  // A wall that moves may have come this far since the body left the ground.
  if (const std::optional<Hit> wall = s.cast({}, {side * across, 0})) {
    across += std::abs(wall->velocity.x) * s.jump.air_steps * s.prepared.dt;
  }
  const bool same_wall = state.last_wall_side == side && std::abs(moved.x) <= across;
  const double gained = same_wall ? greater(-moved.y, 0) : 0;
  state.last_wall_side = static_cast<std::int8_t>(side);
  state.last_wall_jump = feet + flip_y(Vec2{0, gained}, s.down);
  return gained;
}

/// Jumps straight up a wall that is grabbed, for a price in stamina.
bool try_climb_jump(Step& s, int side) {
  const Tuning::Optional& cost = s.tuning().wall.climb_jump_cost;
  WallState& wall = s.state.wall;
  if (!cost || wall.side != side || !wall.climbable || !s.holds(button::grab) ||
      s.intent_toward(side).away || out_of_stamina(s, wall) || s.action == Action::dash) {
    return false;
  }
  if (is_holding(s.action)) s.vy = 0;
  launch(s, JumpKind::wall, s.prepared.jump_speed);
  wall.stamina_used += static_cast<float>(*cost * s.tuning().step_rate);
  forget_wall_jump(s.state);
  return true;
}

/// Returns the speed away from the wall.
double jump_or_bounce(Step& s, int side) {
  const Tuning& t = s.tuning();
  if (s.action != Action::dash || !t.dash.wall_up_speed || s.vx != 0 || s.vy >= 0) {
    const bool inward = s.intent_toward(side).toward;
    return jump_off_wall(s, s.state.wall, inward, height_gained_on_wall(s, side));
  }
  s.vy = 0;
  launch_off_wall(s, s.state.wall, *t.dash.wall_up_speed);
  return t.dash.wall_away_speed.value_or(t.wall_jump.away_speed);
}

}  // namespace

bool may_act(move::WallJump /*move*/, const BodilessStep& s) {
  return s.state.wall.jump_side != 0 && s.may_have_press();
}

bool act(move::WallJump /*move*/, Step& s) {
  MotorState& state = s.state;
  const int side = state.wall.jump_side;
  // The wall that has just been jumped off is still within reach, but gives no second jump.
  const bool leaving = state.wall.lock_left > 0 && s.vx * side < 0;
  if (!wants_wall_jump(s) || leaving) return false;
  take_speed_of_held_wall(s, side);
  state.wall_slide_steps = 0;
  if (try_climb_jump(s, side)) return true;
  s.vx = -side * jump_or_bounce(s, side);
  state.facing = static_cast<std::int8_t>(-side);
  forget_retained_speed(state);
  return true;
}

}  // namespace surefoot::detail
