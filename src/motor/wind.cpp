// Decides how the zones' flow and push move the body.
#include <algorithm>
#include <array>
#include <utility>

#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// A body that a fan throws out stops at its edge if it would be back within this many seconds.
constexpr double briefest_excursion = 1.0 / 3;

/// If the body would be in a zone that `is_like` accepts after this displacement, this returns the
/// zone's velocity.
template <class Test>
std::optional<Vec2> zone_after(const Step& s, Vec2 displacement, const Test& is_like) {
  if (displacement.x != 0 && s.grounded && s.vy >= 0 && !s.blown_off_ground) {
    // A walk follows the slope.
    const Vec2 normal = ground_normal(s);
    displacement.y = displacement.x * normal.x / -normal.y;
  }
  // A body that merely touches a zone is not in it.
  const double margin = 2 * s.prepared.touch;
  const Rect box{{displacement.x - s.size.x / 2 + margin, displacement.y - s.size.y + margin},
                 {displacement.x + s.size.x / 2 - margin, displacement.y - margin}};
  std::array<Zone, 8> found;
  for (const Zone& zone : s.zones(box, all_kinds & ~blocking_kinds, found)) {
    if (is_like(zone.surface)) return flip_y(zone.velocity, s.down);
  }
  return {};
}

/// If the body would be in a zone whose flow or push, as `effect` says, goes the way of `present`
/// after moving at `speed` along the axis, this returns how fast that zone moves along it.
std::optional<double> zone_reached(const Step& s, Vec2 Surface::*effect, Vec2 present, double speed,
                                   double Vec2::*axis) {
  Vec2 displacement;
  displacement.*axis = speed * s.prepared.dt;
  const std::optional<Vec2> velocity = zone_after(s, displacement, [&](const Surface& surface) {
    return flip_y(surface.*effect, s.down).*axis * present.*axis > 0;
  });
  if (!velocity) return {};
  return (*velocity).*axis;
}

std::optional<double> flow_reached(const Step& s, double speed, double Vec2::*axis) {
  return zone_reached(s, &Surface::flow, s.drift, speed, axis);
}

/// Returns how the body would move with no flow. A belt that it stands on is part of that.
Vec2 own_velocity(const Step& s) {
  const bool on_belt = s.grounded && s.state.contacts.ground_velocity.x != 0;
  const std::optional<Hit> ground = on_belt ? touched(s, {0, 1}) : std::nullopt;
  return {ground ? s.vx + ground->surface.conveyor : s.vx, s.vy};
}

/// At a slanted edge, a flow can carry the body out along one axis while its own motion brings it
/// back along the other. This weakens the drift until the body stays in.
void stay_within_slanted_edge(Step& s, Vec2 velocity, Vec2 flow) {
  const auto is_in_flow = [&](Vec2 displacement) {
    const auto is_like = [&](const Surface& zone) {
      return dot(flip_y(zone.flow, s.down), flow) > 0;
    };
    return zone_after(s, displacement, is_like).has_value();
  };
  const double dt = s.prepared.dt;
  const Vec2 own{velocity.x, s.grounded && s.vy >= 0 ? 0 : s.vy};
  const Vec2 blown = (own + s.drift) * dt;
  if (is_zero(own) || is_in_flow(blown) || !is_in_flow(own * dt)) return;
  if (!is_in_flow(blown + own * dt) && !is_in_flow(blown + own * (briefest_excursion / 2))) return;
  constexpr int most_halvings = 4;
  for (int i = 0; i < most_halvings; ++i) {
    s.drift = s.drift * 0.5;
    if (is_in_flow((own + s.drift) * dt)) return;
  }
  s.drift = {};
}

/// Returns the speed along one axis after the fan has acted. A body that gravity or steering would
/// bring straight back stays at the fan's edge, where it would otherwise shake.
double speed_in_fan(const Step& s, double speed, double Vec2::*axis) {
  const double push = s.push.*axis;
  const double fastest = fastest_tiles_per_second * s.tuning().tile_size;
  const double blown = clamped(speed + push * s.prepared.dt, -fastest, fastest);
  const double own_acceleration = (speed - flip_y(s.state.velocity, s.down).*axis) / s.prepared.dt;
  if (own_acceleration * push >= 0 || zone_reached(s, &Surface::push, s.push, blown, axis)) {
    return blown;
  }
  const double edge = zone_reached(s, &Surface::push, s.push, 0, axis).value_or(0);
  const double outward = (blown - edge) * sign(push);
  const bool comes_back = 2 * outward < std::abs(own_acceleration) * briefest_excursion;
  return outward > 0 && comes_back && !s.launched ? edge : blown;
}

void accelerate_by_fan(Step& s) {
  const Vec2 before{s.vx, s.vy};
  s.vx = speed_in_fan(s, before.x, &Vec2::x);
  s.vy = speed_in_fan(s, before.y, &Vec2::y);
  const double lift = before.y - s.vy;
  // Releasing the button takes away the jump's share of a rise, but not the fan's.
  if (s.jump.controlled && (s.jump.least_rise > 0 || lift > s.prepared.gravity_step)) {
    const double gravity = s.jump.least_rise > 0 ? 0 : s.prepared.gravity_step;
    s.jump.least_rise = greater(s.jump.least_rise + lift - gravity, 0);
  }
  if (lift > s.prepared.gravity_step) forget_wall_jump(s.state);
  if (s.grounded) return;
  // Braking in the air spares this speed, as it does a platform's.
  s.state.lift.x += std::exchange(s.state.steered_lift, 0) + (s.vx - before.x);
}

}  // namespace

bool may_act(move::Wind /*move*/, const BodilessStep& s) {
  return s.state.zones != 0;
}

bool act(move::Wind /*move*/, Step& s) {
  if (!is_zero(s.push) && !is_holding(s.action) && s.action != Action::dash) accelerate_by_fan(s);
  if (is_zero(s.drift)) return false;
  if (is_holding(s.action)) {
    s.drift = {};
    return false;
  }
  // An updraught lifts a standing body if no fall could beat it. A weaker one would make it hop.
  const double fastest_fall = s.holds(button::down) ? s.prepared.fast_fall : s.prepared.max_fall;
  s.blown_off_ground = s.grounded && -s.drift.y > fastest_fall;

  // A body that makes against a stronger flow stops at the zone's edge. If it were blown out, it
  // would come straight back in, and shake.
  const Vec2 velocity = own_velocity(s);
  const Vec2 flow = s.drift;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double own = velocity.*axis;
    const double net = own + s.drift.*axis;
    if (s.drift.*axis == 0 || flow_reached(s, net, axis)) continue;
    // The body keeps pace with the edge, which may be that of a moving zone.
    const double edge = flow_reached(s, own, axis).value_or(0);
    if ((own - edge) * (net - edge) < 0) s.drift.*axis = edge - own;
  }
  stay_within_slanted_edge(s, velocity, flow);
  // Height that the wind gives takes nothing from the next wall jump.
  if (s.state.last_wall_side != 0) s.state.last_wall_jump.y += s.drift.y * s.down * s.prepared.dt;
  return false;
}

}  // namespace surefoot::detail
