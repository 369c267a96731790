// Decides how much of the zones' flow moves the body.
#include <algorithm>
#include <array>

#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// Whether the body would still be in a flow like the present one after moving this far.
bool stays_in_flow(const Step& s, Vec2 displacement, double Vec2::*axis) {
  // A body that merely touches a zone is not in it.
  const double margin = 2 * s.prepared.touch;
  const Rect box{{displacement.x - s.size.x / 2 + margin, displacement.y - s.size.y + margin},
                 {displacement.x + s.size.x / 2 - margin, displacement.y - margin}};
  std::array<Zone, 8> found;
  const std::span<const Zone> zones = s.zones(box, all_kinds & ~blocking_kinds, found);
  return std::ranges::any_of(zones, [&](const Zone& zone) {
    return flip_y(zone.surface.flow, s.down).*axis * s.drift.*axis > 0;
  });
}

}  // namespace

bool may_act(move::Wind /*move*/, const BodilessStep& s) {
  return s.state.zones != 0;
}

bool act(move::Wind /*move*/, Step& s) {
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
    const double net = velocity.*axis + s.drift.*axis;
    if (velocity.*axis * s.drift.*axis >= 0 || net * s.drift.*axis <= 0) continue;
    Vec2 displacement;
    displacement.*axis = net * s.prepared.dt;
    if (!stays_in_flow(s, displacement, axis)) s.drift.*axis = -(velocity.*axis);
  }
  return false;
}

}  // namespace surefoot::detail
