// Senses ledges in 3D, for hanging from them and climbing onto them.
#include "jolt/moves3d.hpp"

namespace surefoot::detail::on_jolt {
namespace {

/// The hands find a top that is this share of the body's height above or below them.
constexpr double hand_range = 0.1;
/// The hands reach this share of the body's width past the wall.
constexpr double hand_overlap = 0.1;
/// The hands feel for a top at this many places along the arm.
constexpr int hand_places = 8;
/// A climb may lift the feet this share of the body's width above the ledge, to clear a slope.
constexpr double climb_clearance = 0.25;
/// Steering at a ledge both catches and climbs it, so it hangs this long first to be seen.
constexpr double least_hang_seconds = 0.15;

/// The hands are level with the top of the capsule's straight side, which rests on the wall.
double hand_height(const Step3d& s) {
  return s.state.height - s.state.width / 2;
}

double arm_length(const Step3d& s) {
  return s.state.width * (0.5 + hand_overlap) + s.tuning().wall.reach;
}

/// Finds a ledge that the hands are at, or have passed in falling this far.
std::optional<Hit3d> ledge_at_hands(const Step3d& s, Vec3 normal, double fall) {
  const double range = s.state.height * hand_range;
  return top_between(s, normal, hand_height(s) + range + fall, hand_height(s) - range);
}

/// A climb takes the top from the hands to the feet.
std::optional<Hit3d> ledge_being_climbed(const Step3d& s, Vec3 normal) {
  const double highest = hand_height(s) + s.state.height * hand_range;
  return top_between(s, normal, highest, -s.state.width * climb_clearance);
}

/// Whether a hanging body could rise and then move onto the ledge.
bool has_room_to_climb(const Step3d& s, Vec3 normal, const Hit3d& top) {
  const double rise = top.point.y - s.state.position.y;
  const double highest = rise + s.state.width * climb_clearance;
  const std::optional<Hit3d> ceiling = s.probe.cast({}, upward(highest));
  const double headroom = highest * (ceiling ? ceiling->fraction : 1);
  if (headroom < rise - 2 * s.probe.tolerance()) return false;
  const Vec3 onto = normal * -arm_length(s);
  return !s.probe.cast(upward(rise), onto) || !s.probe.cast(upward(headroom), onto);
}

/// The hands always find a roof higher than the feet, so a climb onto one ends once it is
/// underfoot.
bool is_over_slope(const Step3d& s, Vec3 normal, const Hit3d& top) {
  constexpr double level = 0.01;
  if (dot(top.normal, normal) < level) return false;
  const double radius = s.state.width / 2;
  const std::optional<Hit3d> below =
      s.probe.cast_ray_at_firm(s.state.position + upward(radius), upward(-3 * radius));
  return below && std::abs(dot(below->point - top.point, top.normal)) < radius * hand_overlap;
}

bool let_go(Step3d& s) {
  // The speed of a climb is no launch.
  if (s.previous_action == Action::ledge_climb && !s.launched) s.vy = greater(s.vy, 0);
  s.state.wall.ledge_side = 0;
  s.state.wall.regrab_left = s.prepared.regrab_steps;
  return false;
}

}  // namespace

std::optional<Hit3d> top_between(const Step3d& s, Vec3 normal, double highest, double lowest) {
  const Vec3 shoulder = s.state.position + upward(highest);
  const Vec3 arm = normal * -arm_length(s);
  if (s.probe.cast_ray_at_firm(shoulder, arm)) return {};
  // The top of a fence is nearer than the arm is long.
  for (int places = hand_places; places > 0; --places) {
    const Vec3 hands = shoulder + arm * (static_cast<double>(places) / hand_places);
    const std::optional<Hit3d> top = s.probe.cast_ray_at_firm(hands, upward(lowest - highest));
    if (top && top->fraction > 0 && top->normal.y >= s.prepared.floor_normal) return top;
  }
  return {};
}

bool climb_onto(Step3d& s, Vec3 normal, const Hit3d& top, double speed) {
  const double radius = s.state.width / 2;
  const double left = top.point.y - s.state.position.y;
  const double rise = speed * s.prepared.dt;
  s.velocity = {};
  s.vy = -speed;
  s.held_body = top.body;
  if (is_over_slope(s, normal, top)) {
    s.vy = 0;
    return true;
  }
  if (left > greater(radius, rise)) return false;

  // The round foot passes the edge as it rises by its own radius.
  const double beneath_top = left - radius * climb_clearance;
  const Vec3 arm = normal * -arm_length(s);
  const std::optional<Hit3d> face =
      s.probe.cast_ray_at_firm(s.state.position + upward(beneath_top), arm);
  const Vec3 way = face ? arm * face->fraction : Vec3{};
  if (left > rise) {
    // On this circle the foot just clears the edge.
    const double sunk = radius - (left - rise);
    const double from_edge = std::sqrt(greater(radius * radius - sunk * sunk, 0));
    s.shift = direction_of(way) * clamped(length(way) - from_edge, 0, rise);
    return false;
  }
  s.vy = 0;
  const Vec3 across = way - normal * (radius * hand_overlap);
  s.shift = limited(across, rise) + upward(left);
  return length(across) <= rise || way == Vec3{};
}

bool act_3d(move::Ledge /*move*/, Step3d& s) {
  Character3dState& state = s.state;
  WallState& wall = state.wall;
  if (wall.ledge_side == 0 && wall.side == 0) return false;
  if (!s.tuning().ledge.grab || s.action != Action::idle || state.jump_forced ||
      !s.allows(Action::ledge_hang) || s.previous_action == Action::ladder) {
    wall.ledge_side = 0;
    return false;
  }
  const Vec3 normal = direction_of(level_part(state.wall_normal));
  HoldIntent intent = intent_at(s, normal);
  const bool catching = wall.ledge_side == 0;
  const bool was_climbing = !catching && s.previous_action == Action::ledge_climb;
  if (catching && !reaches_for_ledge(s, wall, intent)) return false;
  const std::optional<Hit3d> top =
      was_climbing ? ledge_being_climbed(s, normal)
                   : ledge_at_hands(s, normal, catching ? s.vy * s.prepared.dt : 0);
  if (catching && !top) return false;
  if (!top || (!was_climbing && wall.side == 0)) return let_go(s);
  if (catching) {
    wall.ledge_side = 1;
    wall.hang_steps = 0;
    end_jump_control(s.jump);
    refill(state);
  }
  count_up(wall.hang_steps);
  const bool has_hung = wall.hang_steps > whole_steps(least_hang_seconds, s.tuning().step_rate);
  intent.up = !catching && (intent.up || (intent.toward && has_hung));

  const LedgeChoice choice = choose_on_ledge(s, intent);
  // The wall jump takes the press later in this step.
  if (choice == LedgeChoice::let_go || choice == LedgeChoice::wall_jump) return let_go(s);
  s.velocity = {};
  face_toward(state, normal * -1);
  if (choice == LedgeChoice::jump) {
    let_go(s);
    return true;
  }
  if (choice == LedgeChoice::climb && has_room_to_climb(s, normal, *top)) {
    s.action = Action::ledge_climb;
    if (climb_onto(s, normal, *top, s.tuning().ledge.pull_up_speed)) wall.ledge_side = 0;
    return true;
  }
  s.vy = 0;
  if (was_climbing) return let_go(s);
  if (catching) s.shift = upward(top->point.y - state.position.y - hand_height(s));
  s.held_body = top->body;
  s.action = Action::ledge_hang;
  return true;
}

}  // namespace surefoot::detail::on_jolt
