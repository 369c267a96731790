// Keeps a body steady while the ground or the air carries it against its own motion.
#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// The probe for the ground rises and sinks this many times its way across, to follow any slope.
constexpr double steepest_gradient = 2;

/// Finds the ground that the body would stand on after moving this far across.
std::optional<Hit> ground_at(const Step& s, double across) {
  const Tuning::Body& body = s.tuning().body;
  const double lift = std::abs(across) * steepest_gradient + 100 * s.prepared.touch;
  const Vec2 start{across, -lift};
  const Vec2 down{0, 2 * lift + greater(body.snap, body.step_up)};
  const std::optional<Hit> under_body = s.cast(start, down);
  if (!under_body) return {};
  // Of two surfaces that are level, the one under the middle of the feet counts.
  const std::optional<Hit> under_middle = s.cast_ray(start, down);
  const bool level =
      under_middle && (under_middle->fraction - under_body->fraction) * down.y <= s.prepared.touch;
  return level ? under_middle : under_body;
}

/// Whether one step's steering takes the body from rest to this speed.
bool regains_at_once(const Step& s, double speed) {
  const Contacts& contacts = s.state.contacts;
  const SteeringEasings& easings = contacts.ground ? s.prepared.ground : s.prepared.air;
  return s.action != Action::swim && contacts.grip >= 1 &&
         easings.accelerating(0, std::abs(s.planned.x)) >= speed;
}

}  // namespace

bool may_act(move::BeltEdge /*move*/, const BodilessStep& s) {
  return s.state.contacts.ground_velocity.x != 0;
}

/// A body that a belt would carry onto ground which sends it straight back stays at the belt's end.
bool act(move::BeltEdge /*move*/, Step& s) {
  if (!s.grounded || s.vy < 0 || s.drop || s.blown_off_ground) return false;
  const std::optional<Hit> here = ground_at(s, 0);
  if (!here || here->surface.conveyor == 0) return false;
  const double belt = s.state.contacts.ground_velocity.x - here->velocity.x;
  if (std::abs(belt - here->surface.conveyor) > s.prepared.rest_speed) return false;
  const double own = s.vx + s.drift.x;
  const double net = own + here->surface.conveyor;
  if (net * belt <= 0) return false;
  const std::optional<Hit> there = ground_at(s, net * s.prepared.dt);
  if (there && (own + there->surface.conveyor) * sign(net) < -s.prepared.rest_speed)
    s.drift.x -= net;
  return false;
}

bool may_act(move::LeanOnWall /*move*/, const BodilessStep& s) {
  const Contacts& contacts = s.state.contacts;
  return contacts.wall != 0 && (s.state.zones != 0 || contacts.ground_velocity.x != 0);
}

/// A wall leaves a body that pushes it the speed that it needs to stay there against a wind, belt
/// or platform. With none, it would be carried off, come back, and shake.
bool act(move::LeanOnWall /*move*/, Step& s) {
  const double side = s.state.contacts.wall;
  const double carried = s.drift.x + s.state.contacts.ground_velocity.x;
  if (carried * side >= 0 || s.planned.x * side <= 0 || s.stick.x * side <= 0) return false;
  const std::optional<Hit> wall = s.cast({}, {side * 100 * s.prepared.touch, 0});
  const double needed = ((wall ? wall->velocity.x : 0) - carried) * side;
  if (needed < s.prepared.rest_speed || regains_at_once(s, needed)) return false;
  s.vx = side * greater(s.vx * side, lesser(s.planned.x * side, needed));
  return false;
}

}  // namespace surefoot::detail
