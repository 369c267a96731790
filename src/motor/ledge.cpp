// Senses ledges in 2D, for hanging from them and climbing onto them.
#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// The hands find a top that is this share of the body's height above or below the head.
constexpr double hand_range = 0.1;
/// The hands reach this share of the body's width past the wall, and a climb ends that far onto it.
constexpr double hand_overlap = 0.05;
/// A climb may lift the feet this share of the body's height above the ledge, to clear a slope.
constexpr double climb_clearance = 0.25;

/// Finds the height of a walkable top at the hands, between two heights relative to the feet.
std::optional<double> top_between(const Step& s, int side, double highest, double lowest) {
  // A wall that leans away touches the feet, and is further from the hands.
  const double lean = wall_recession(s, side) * -highest;
  const double hand = side * (s.size.x * (0.5 + hand_overlap) + s.tuning().wall.reach + lean);
  if (s.cast_ray({0, highest}, {hand, 0})) return {};
  const std::optional<Hit> top = s.cast_ray({hand, highest}, {0, lowest - highest});
  if (!top || !s.walkable(*top)) return {};
  return highest + top->fraction * (lowest - highest);
}

/// Finds a ledge that the top of the head is at, or has passed in falling this far.
std::optional<double> ledge_at_head(const Step& s, int side, double fall) {
  return top_between(s, side, -s.size.y * (1 + hand_range) - fall, -s.size.y * (1 - hand_range));
}

bool catch_ledge(Step& s) {
  const WallState& wall = s.state.wall;
  if (wall.side == 0 || !reaches_for_ledge(s, wall, s.intent_toward(wall.side))) return false;
  const double fall = (s.vy + greater(s.drift.y, 0)) * s.prepared.dt;
  const std::optional<double> top = ledge_at_head(s, wall.side, fall);
  if (!top) return false;
  const double drop = *top + s.size.y;
  const Vec2 way{-wall.side * wall_recession(s, wall.side) * drop, drop};
  // The hold must last: a tip may have no wall beneath it, and a peak may hide the top behind it.
  const double range = s.size.y * hand_range;
  if (!wall_at_hand(s, wall.side, way) || !top_between(s, wall.side, *top - range, *top + range)) {
    return false;
  }
  s.nudge(way);
  return true;
}

/// Whether the ledge that is held is still there.
bool still_has_ledge(const Step& s, int side) {
  if (s.state.wall.side != side) return false;
  if (s.previous_action != Action::ledge_climb) return ledge_at_head(s, side, 0).has_value();
  // A climb takes the top from the head to the feet. Late in it, a ceiling may hide the first ray.
  const double below_feet = s.size.y * climb_clearance;
  return top_between(s, side, -s.size.y * (1 + hand_range), below_feet) ||
         top_between(s, side, -s.size.y / 2, below_feet);
}

Vec2 way_onto_ledge(const Step& s, int side) {
  return {side * (s.tuning().wall.reach + s.size.x * hand_overlap), 0};
}

/// Whether a hanging body could rise and then move onto the ledge.
bool has_room_to_climb(const Step& s, int side) {
  const double highest = s.size.y * (1 + climb_clearance);
  const std::optional<Hit> ceiling = s.cast({}, {0, -highest});
  const double headroom = highest * (ceiling ? ceiling->fraction : 1);
  const Vec2 onto = way_onto_ledge(s, side) + Vec2{side * wall_recession(s, side) * s.size.y, 0};
  return (headroom >= s.size.y - s.prepared.touch && !s.cast({0, -s.size.y}, onto)) ||
         !s.cast({0, -headroom}, onto);
}

/// Rises by one step, or moves onto the ledge once the feet are high enough.
bool pull_up(Step& s, int side) {
  const double speed = s.tuning().ledge.pull_up_speed;
  const double recession = side * wall_recession(s, side);
  double rise = speed * s.prepared.dt;
  const Vec2 onto = way_onto_ledge(s, side) + Vec2{recession * rise, 0};
  const std::optional<Hit> ceiling = s.cast({}, {0, -rise});
  if (ceiling) rise *= ceiling->fraction;
  if (s.cast({0, -rise}, onto)) {
    // A whole step's rise could pass an opening that is only just high enough.
    const std::optional<double> top = top_between(s, side, -s.size.y / 2, 0);
    if (!top || -*top > rise || s.cast({0, *top}, onto)) {
      if (ceiling) return false;
      if (recession != 0) s.vx = recession * speed;
      s.vy = -speed;
      s.action = Action::ledge_climb;
      return true;
    }
    rise = -*top;
  }
  s.nudge({0, -rise});
  s.nudge(onto);
  s.nudge({0, rise});
  s.state.wall.ledge_side = 0;
  s.action = Action::ledge_climb;
  return true;
}

void let_go(Step& s) {
  s.state.wall.ledge_side = 0;
  s.state.wall.regrab_left = s.prepared.regrab_steps;
}

}  // namespace

bool may_act(move::Ledge /*move*/, const BodilessStep& s) {
  return s.state.wall.ledge_side != 0 || (s.state.wall.side != 0 && s.tuning().ledge.grab);
}

bool act(move::Ledge /*move*/, Step& s) {
  WallState& wall = s.state.wall;
  if (!s.tuning().ledge.grab || s.action != Action::idle || s.state.jump_forced ||
      !s.allows(Action::ledge_hang)) {
    wall.ledge_side = 0;
    return false;
  }
  if (wall.ledge_side == 0) {
    if (!catch_ledge(s)) return false;
    wall.ledge_side = wall.side;
    end_jump_control(s.jump);
    refill(s.state);
  } else if (!still_has_ledge(s, wall.ledge_side)) {
    let_go(s);
    return false;
  }

  const std::int8_t side = wall.ledge_side;
  const LedgeChoice choice = choose_on_ledge(s, s.intent_toward(side));
  if (choice == LedgeChoice::let_go || choice == LedgeChoice::wall_jump) {
    // The wall jump takes the press later in this step.
    let_go(s);
    return false;
  }
  s.vx = 0;
  s.state.facing = side;
  if (choice == LedgeChoice::jump) {
    take_speed_of_held_wall(s, side);
    let_go(s);
    return true;
  }
  s.vy = 0;
  const bool was_climbing = s.previous_action == Action::ledge_climb;
  if (choice == LedgeChoice::climb && (was_climbing || has_room_to_climb(s, side)) &&
      pull_up(s, side)) {
    return true;
  }
  if (was_climbing) {
    let_go(s);
    return false;
  }
  s.action = Action::ledge_hang;
  return true;
}

}  // namespace surefoot::detail
