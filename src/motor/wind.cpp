// Decides how the zones' flow and push move the body.
#include <algorithm>
#include <array>
#include <utility>

#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// If the body would be in a flow like the present one after moving at `speed` along the axis, this
/// returns how fast that flow's zone moves along it.
std::optional<double> flow_reached(const Step& s, double speed, double Vec2::*axis) {
  Vec2 displacement;
  displacement.*axis = speed * s.prepared.dt;
  // A body that merely touches a zone is not in it.
  const double margin = 2 * s.prepared.touch;
  const Rect box{{displacement.x - s.size.x / 2 + margin, displacement.y - s.size.y + margin},
                 {displacement.x + s.size.x / 2 - margin, displacement.y - margin}};
  std::array<Zone, 8> found;
  for (const Zone& zone : s.zones(box, all_kinds & ~blocking_kinds, found)) {
    if (flip_y(zone.surface.flow, s.down).*axis * s.drift.*axis > 0) {
      return flip_y(zone.velocity, s.down).*axis;
    }
  }
  return {};
}

void accelerate_by_fan(Step& s) {
  const Vec2 gain = s.push * s.prepared.dt;
  const double fastest = fastest_tiles_per_second * s.tuning().tile_size;
  s.vx = clamped(s.vx + gain.x, -fastest, fastest);
  s.vy = clamped(s.vy + gain.y, -fastest, fastest);
  // Releasing the button must not cut short a rise that the fan has taken over.
  if (gain.y < 0 && !s.launched) end_jump_control(s.jump);
  if (s.grounded) return;
  // Braking in the air spares this speed, as it does a platform's.
  s.state.lift.x += std::exchange(s.state.steered_lift, 0) + gain.x;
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
  const Vec2 velocity{s.vx, s.vy};
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double own = velocity.*axis;
    const double net = own + s.drift.*axis;
    if (s.drift.*axis == 0 || flow_reached(s, net, axis)) continue;
    // The body keeps pace with the edge, which may be that of a moving zone.
    const double edge = flow_reached(s, own, axis).value_or(0);
    if ((own - edge) * (net - edge) < 0) s.drift.*axis = edge - own;
  }
  return false;
}

}  // namespace surefoot::detail
