// Senses ladders in 2D, for climbing them.
#include <array>

#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// A body lines itself up with a ladder that is at most this many tiles wide.
constexpr double narrow_ladder_tiles = 1.5;

/// Finds the ladder across the middle half of the body, between two heights relative to the feet.
std::optional<Rect> ladder_between(const Step& s, double top, double bottom) {
  return s.overlap({{-s.size.x / 4, top}, {s.size.x / 4, bottom}}, Kind::ladder);
}

/// A ladder's top is level with the feet, though they may still be partly on the floor beside it.
bool over_hatch(const Step& s) {
  return !ladder_between(s, -s.size.y, 0) && ladder_between(s, 0, s.prepared.touch);
}

/// Ends the climb with the feet exactly on the ladder's top, and returns true if it did.
bool step_off_top(Step& s, double rise) {
  if (ladder_between(s, -s.size.y - rise, -rise)) return false;
  const std::optional<Hit> top = s.cast({0, -rise}, {0, rise});
  const Vec2 across{s.vx * s.prepared.dt, 0};
  const bool floor_beside = s.aim.x != 0 && s.cast({}, across) && !s.cast({0, -rise}, across);
  if ((!top || !s.walkable(*top)) && !floor_beside) {
    // With nothing to stand on, the body would drop back onto the ladder. It keeps its hold.
    s.vy = 0;
    return false;
  }
  s.nudge({0, top ? -rise * (1 - top->fraction) : -rise});
  s.vx = s.vy = 0;
  return true;
}

/// Finds a ladder that is part of a platform, and so carries whoever holds it.
std::optional<Zone> moving_ladder(const Step& s, double travel) {
  std::array<Zone, 4> found;
  const Rect box{{-s.size.x / 4, -s.size.y}, {s.size.x / 4, greater(travel, 0)}};
  for (const Zone& zone : s.zones(box, kinds(Kind::ladder), found)) {
    if (zone.on_platform) return zone;
  }
  return {};
}

/// Finds the way up or down through a floor at a ladder's top, if the body has room on its far
/// side.
std::optional<double> way_through_floor(const Step& s, double direction) {
  // The search goes out by a sixteenth of a tile at a time, to a floor of 2 tiles.
  constexpr int tries = 32;
  const double stride = s.tuning().tile_size / 16;
  const Rect body{{-s.size.x / 2, -s.size.y}, {s.size.x / 2, 0}};
  for (int i = 1; i <= tries; ++i) {
    const double way = direction * (s.size.y + i * stride);
    const Vec2 shift{0, way};
    if (s.overlap({body.min + shift, body.max + shift}, Kind::solid)) continue;
    const std::optional<Hit> floor = s.cast(shift, {0, -direction * stride});
    const bool arrives = direction < 0 ? floor && s.walkable(*floor)
                                       : floor && ladder_between(s, way - s.size.y, way);
    if (!arrives) return {};
    return way - direction * stride * floor->fraction;
  }
  return {};
}

/// Takes a climber through the floor that it has come up against, or down through it to a ladder.
bool pass_through_floor(Step& s, const HoldIntent& intent) {
  const bool up = intent.up && s.previous_action == Action::ladder && s.state.contacts.ceiling;
  const bool down = intent.down && s.grounded && !s.state.contacts.one_way && s.aim.x == 0;
  if ((!up && !down) || s.state.jump_forced || !takes_ladder(s, s.state.wall, intent, down))
    return false;
  const std::optional<double> way = way_through_floor(s, up ? -1 : 1);
  if (!way) return false;
  s.passage = {0, *way};
  s.vx = 0;
  s.vy = 0;
  s.action = Action::ladder;
  return true;
}

}  // namespace

bool may_act(move::Ladder /*move*/, const BodilessStep& s) {
  return s.state.action == Action::ladder || s.holds(button::up | button::down);
}

bool act(move::Ladder /*move*/, Step& s) {
  const HoldIntent intent = s.intent_toward(0);
  if (s.tuning().ladder.through_floors && s.kinematic && pass_through_floor(s, intent)) return true;
  const double speed = s.tuning().ladder.speed;
  const bool from_top = intent.down && s.grounded && (s.state.contacts.one_way || over_hatch(s));
  if ((!s.in_zone(Kind::ladder) && !from_top) || s.state.jump_forced ||
      !takes_ladder(s, s.state.wall, intent, from_top)) {
    return false;
  }
  const double travel = intent.climb * speed * s.prepared.dt;
  const std::optional<Rect> ladder =
      from_top ? ladder_between(s, 0, travel) : ladder_between(s, -s.size.y, 0);
  if (!ladder) return false;

  const std::optional<Zone> carrier = moving_ladder(s, travel);
  regain_ground_jump(s);
  refill(s.state);
  s.vx = s.aim.x * speed;
  if (!from_top && jump_off_ladder(s, s.state.wall, intent)) {
    if (carrier && !s.grounded) s.released_velocity = carrier->velocity;
    return true;
  }
  if (carrier) s.held_collider = carrier->collider;
  // Lining up with a narrow ladder keeps the body clear of the hole that it passes through.
  if (s.aim.x == 0 && ladder->max.x - ladder->min.x <= narrow_ladder_tiles * s.tuning().tile_size) {
    s.vx = clamped((ladder->min.x + ladder->max.x) / 2 / s.prepared.dt, -speed, speed);
  }
  s.vy = intent.climb * speed;
  s.action = travel < 0 && step_off_top(s, -travel) ? Action::idle : Action::ladder;
  if (s.action == Action::ladder && s.aim.x == 0 && !from_top) stop_climb_at_slant(s);
  s.pass_one_way =
      travel > 0 && ladder_between(s, travel - s.prepared.touch, travel + s.prepared.touch);
  return true;
}

}  // namespace surefoot::detail
