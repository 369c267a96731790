// Senses water in 3D, for swimming.
#include "jolt/moves3d.hpp"
#include "motor/shared_moves.hpp"

namespace surefoot::detail::on_jolt {
namespace {

/// A first-person swimmer goes up or down only if the view is tilted by more than this.
constexpr double level_view_degrees = 20;

/// `share` is a `waterline`. It is of the standing height, so crouching in a puddle is no swim.
bool under_water(const Step3d& s, double share) {
  const Vec3 point = s.state.position + upward(s.tuning().body.height * share);
  return s.probe.is_in_zone(point, Kind::water);
}

/// Where the player swims, at most 1 long.
Vec3 stroke(const Step3d& s, bool diving) {
  const Character3dState& state = s.state;
  if (diving || s.holds(button::jump | button::up)) {
    return limited(s.wish + upward(diving ? -1 : 1), 1);
  }
  if (state.heading || std::abs(state.pitch) <= level_view_degrees) return s.wish;
  const Vec3 ahead = heading(state.yaw);
  const double forward = dot(s.wish, ahead);
  return s.wish + ahead * (forward * (cos_degrees(state.pitch) - 1)) +
         upward(forward * sin_degrees(state.pitch));
}

}  // namespace

bool act_3d(move::Swim /*move*/, Step3d& s) {
  if ((s.state.zones & kinds(Kind::water)) == 0) return false;
  const Tuning::Swim& tuning = s.tuning().swim;
  const bool diving = s.holds(button::down | button::crouch);
  const InWater state = take_to_water(s, diving, under_water, refill);
  if (state != InWater::swims) return state == InWater::leaps_out;
  Vec3 target = stroke(s, diving) * tuning.speed;
  if (target.y == 0) target.y = tuning.float_speed;
  if (target.y > 0 && !under_water(s, waterline::floating)) {
    target.y = 0;
    if (!under_water(s, waterline::highest)) s.vy = greater(s.vy, 0);
  }
  s.velocity = {ease_in_water(s, s.velocity.x, target.x), 0,
                ease_in_water(s, s.velocity.z, target.z)};
  s.vy = ease_in_water(s, s.vy, -target.y);
  s.action = Action::swim;
  return true;
}

}  // namespace surefoot::detail::on_jolt
