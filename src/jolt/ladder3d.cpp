// Senses ladders in 3D, for climbing them.
#include "jolt/moves3d.hpp"

namespace surefoot::detail::on_jolt {
namespace {

/// A body that has walked off the top of a ladder takes hold of it within this time.
constexpr double step_off_seconds = 0.1;
/// A wall this near to parallel with a ladder is the one that it stands against.
constexpr double backing_wall = 0.7;
/// A stick must lean this far to move along a ladder's rungs.
constexpr double least_sideways = 0.3;

/// A ladder that goes sideways by less than this for each unit of height is upright.
constexpr double upright_lean = 0.02;
/// A climber closes a gap to that wall of up to this many widths of the body.
constexpr double widest_gap = 1.5;

/// A ladder is climbed from the side away from its wall, or else from where the body took it.
Vec3 side_to_climb(const Step3d& s, const LadderTouch& ladder, const std::optional<Hit3d>& wall,
                   bool walked_off) {
  Vec3 hint = wall ? wall->normal : Vec3{};
  // Someone who has just walked off the top has the wall beneath the feet.
  if (!wall && walked_off) hint = direction_of(s.wish);
  if (s.previous_action == Action::ladder) hint = s.state.wall_normal;
  if (ladder.is_pole && hint != Vec3{}) return direction_of(level_part(hint));
  return dot(hint, ladder.normal) < -backing_wall ? ladder.normal * -1 : ladder.normal;
}

/// Goes onto a floor that the feet have reached, and returns true. With none there, it stops at the
/// ladder's end.
bool climb_up(Step3d& s, const LadderTouch& ladder, Vec3 normal) {
  const double speed = -s.vy;
  const double rise = speed * s.prepared.dt;
  const double radius = s.state.width / 2;
  const std::optional<Hit3d> top = top_between(s, normal, s.state.width + rise, -radius / 2);
  // The floor that the ladder stands on is not its top.
  if (top && top->point.y > ladder.bottom + radius) {
    if (climb_onto(s, normal, *top, speed)) s.action = Action::ledge_climb;
    return true;
  }
  s.vy = -clamped(ladder.top - radius - s.state.position.y, 0, rise) / s.prepared.dt;
  return false;
}

}  // namespace

bool act_3d(move::Ladder /*move*/, Step3d& s) {
  Character3dState& state = s.state;
  const double speed = s.tuning().ladder.speed;
  if (speed == 0 || !s.probe.has_zones() || state.jump_forced) return false;
  const bool was_on = s.previous_action == Action::ladder;
  const bool walked_off = !s.grounded && !is_holding(s.previous_action) &&
                          !s.jump.ground_jump_used &&
                          s.jump.air_steps <= whole_steps(step_off_seconds, s.tuning().step_rate);
  if (!was_on && !walked_off && (state.zones & kinds(Kind::ladder)) == 0) return false;
  const double radius = state.width / 2;
  const std::optional<LadderTouch> ladder =
      s.probe.ladder(4 * s.probe.tolerance(), was_on || walked_off ? state.width : 0);
  if (!ladder) return false;

  const std::optional<Hit3d> wall = s.probe.wall(widest_gap * state.width);
  const Vec3 normal = side_to_climb(s, *ladder, wall, walked_off);
  const bool backed = wall && dot(wall->normal, normal) > backing_wall;
  // On the floor at its top, the way onto a ladder is to walk off the edge.
  const bool at_top = ladder->top < state.position.y + radius ||
                      (!backed && ladder->bottom < state.position.y - state.width);
  HoldIntent intent = intent_at(s, normal);
  const bool from_top = !was_on && walked_off && intent.away;
  // Steering at a ladder climbs it, and steering away descends, but does not take hold.
  if (intent.climb == 0 && (intent.toward || (intent.away && (was_on || from_top)))) {
    intent.up = intent.toward;
    intent.climb = (intent.away ? 1 : -1) * length(s.wish);
  }
  // Jumping while steering away is a jump off the ladder. Only the button makes it a drop.
  HoldIntent taking = intent;
  taking.down = intent.climb > 0;
  const bool passed = !was_on && !from_top && ladder->top < state.position.y + radius;
  if ((s.grounded && (!intent.up || at_top)) || passed ||
      !takes_ladder(s, state.wall, taking, from_top)) {
    return false;
  }

  regain_ground_jump(s);
  refill(state);
  state.wall.ledge_side = 0;
  const Vec3 sideways = s.wish - normal * dot(s.wish, normal);
  const bool shifts = !intent.toward && !intent.away && length(sideways) >= least_sideways;
  s.velocity = shifts ? sideways * speed : Vec3{};
  if (jump_off_ladder(s, state.wall, intent)) {
    if (intent.away) s.velocity = s.wish * speed;
    return true;
  }
  state.wall_normal = normal;
  face_toward(state, normal * -1);
  s.action = Action::ladder;
  s.held_body = ladder->body;
  s.vy = intent.climb * speed;
  // On the way down from the top, closing the gap would put the round foot back on the edge.
  // A leaning ladder meets its wall only near the top.
  const bool by_wall =
      length(ladder->lean) < upright_lean || ladder->top < state.position.y + state.height / 2;
  if (backed && by_wall && s.vy < 0) {
    const double gap = wall->fraction * widest_gap * state.width;
    s.shift = normal * -lesser(gap, speed * s.prepared.dt);
  }
  if (s.vy < 0 && climb_up(s, *ladder, normal)) return true;
  s.velocity = s.velocity - ladder->lean * s.vy;
  return true;
}

}  // namespace surefoot::detail::on_jolt
