#include "box2d/obstacle.hpp"

#include "world/tolerances.hpp"

namespace surefoot::detail::on_box2d {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The cosine of the angle between two normals that meet at a corner and not on a curve.
constexpr double sharp = 0.9;

/// The cosine of the angle, 60 degrees, past which Box2D choosing the wrong side would matter.
constexpr double distinct_sides = 0.5;

}  // namespace

Separation separation(const Obstacle& obstacle, const Hull& hull) {
  const Hull effective = obstacle.effective_hull(hull);
  Separation widest{-endless, {}};
  for (const Side& side : obstacle.sides) {
    if (const double gap = side.gap(effective); gap > widest.gap) widest = {gap, side.normal};
  }
  return widest;
}

bool at_corner(const Obstacle& obstacle, const Hull& hull, double slop) {
  const Hull effective = obstacle.effective_hull(hull);
  const Vec2 normal = separation(obstacle, hull).normal;
  for (const Side& side : obstacle.sides) {
    if (side.gap(effective) >= -slop && dot(side.normal, normal) < distinct_sides) return true;
  }
  return false;
}

double exit_distance(const Obstacle& obstacle, const Hull& hull, Vec2 direction) {
  double nearest = endless;
  for (const Side& side : obstacle.sides) {
    const double rate = dot(side.normal, direction);
    if (rate > 0) nearest = lesser(nearest, -side.gap(hull) / rate);
  }
  return nearest;
}

std::optional<TimeOfImpact> sweep(const Obstacle& obstacle, const Hull& start, Vec2 displacement,
                                  const Tolerances& tolerances) {
  const Hull hull = obstacle.effective_hull(start);
  const double parallel = tolerances.parallel * length(displacement);
  const Side* entered = nullptr;
  const Side* nearest = nullptr;
  double widest = -endless;
  double enter = -endless;
  for (const Side& side : obstacle.sides) {
    const double gap = side.gap(hull);
    const double rate = dot(side.normal, displacement);
    if (gap > 0 && (rate >= -parallel || gap + rate > tolerances.touch)) return {};
    if (gap > widest) {
      widest = gap;
      nearest = &side;
    }
    if (gap > 0 && gap / -rate > enter) {
      enter = gap / -rate;
      entered = &side;
    }
  }
  if (entered == nullptr) entered = nearest;
  if (entered == nullptr || dot(entered->normal, displacement) >= -parallel) return {};

  TimeOfImpact impact{clamped(enter, 0, 1), entered->normal, entered->curved};
  double start_gap = entered->gap(hull);
  for (const Side& side : obstacle.sides) {
    const double rate = dot(side.normal, displacement);
    const double gap = side.gap(hull);
    if (gap + rate * impact.time < -tolerances.graze) continue;
    if (rate >= -parallel) return {};
    if (dot(side.normal, entered->normal) >= sharp) continue;
    // At a corner, a top beats a side, and a side beats a bottom.
    impact.corner = true;
    if (side.normal.y < impact.normal.y) {
      impact.normal = side.normal;
      start_gap = gap;
    }
  }
  if (obstacle.kind == Kind::one_way &&
      ((obstacle.topless && impact.normal.x == 0) || -impact.normal.y < tolerances.floor_normal ||
       start_gap < -tolerances.one_way_depth)) {
    return {};
  }
  return impact;
}

std::optional<Top> top_under(const Obstacle& obstacle, const Hull& at, double direction,
                             double margin) {
  const Hull hull = obstacle.effective_hull(at);
  const Rect own = hull.bounds();
  const double to_left = own.max.x - obstacle.bounds.min.x;
  const double to_right = obstacle.bounds.max.x - own.min.x;
  if (lesser(to_left, to_right) <= margin) return {};

  Top top{-endless, {}, direction > 0 ? to_right : to_left};
  const auto faces_up = [](const Side& side) { return side.normal.y < -rounding_share; };
  for (const Side& side : obstacle.sides) {
    if (!faces_up(side)) continue;
    const double drop = side.gap(hull) / -side.normal.y;
    if (drop > top.drop) {
      top.drop = drop;
      top.normal = side.normal;
    }
  }
  // Just past the joint, the next piece does not yet reach under the hull by the margin.
  const double past_peak = lesser(own.max.x - obstacle.peak.x, obstacle.peak.x - own.min.x);
  if (obstacle.topless && top.normal.x == 0 && past_peak > 2 * margin) return {};
  for (const Side& side : obstacle.sides) {
    if (!faces_up(side)) continue;
    const double steeper = (side.normal.x / -side.normal.y - top.normal.x / -top.normal.y);
    if (steeper * direction <= rounding_share) continue;
    const double above = top.drop - side.gap(hull) / -side.normal.y;
    top.run = lesser(top.run, above / (steeper * direction));
  }
  return top;
}

}  // namespace surefoot::detail::on_box2d
