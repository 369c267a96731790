// Finding the ground under a hull.
#include "box2d/route.hpp"
#include "world/walk_loop.hpp"

namespace surefoot::detail::on_box2d {

double Route::ground_slack() const {
  return slops::resting_error * space_.slop + slack_;
}

std::optional<Top> Route::supporting_top(const Obstacle& obstacle, const Hull& at, double direction,
                                         double margin, double depth) const {
  if (!is_blocked_by(obstacle, ObstacleFilter::unyielding)) return {};
  const std::optional<Top> top = top_under(obstacle, at, direction, margin);
  if (!top || top->drop > depth) return {};
  const bool one_way = obstacle.kind == Kind::one_way;
  const double sunk = top->drop * top->normal.y;
  if (sunk <= (one_way ? tolerances().one_way_depth + slack_ : slops::on_top * space_.slop))
    return top;
  // Box2D lets a dynamic body come some way into the feet before it stops it.
  const bool from_below = !one_way && obstacle.dynamic() && sunk < hull.size.y / 2 &&
                          separation(obstacle, at).normal == top->normal;
  return from_below ? top : std::nullopt;
}

Route::Support Route::support_toward(double direction) const {
  // Looking just ahead makes the end of one stretch the start of the next.
  const double ahead = negligible_share * space_.touch;
  const Hull at = hull.moved({direction * ahead, 0});
  Support best;
  for (const Obstacle& obstacle : around_.near(hull.bounds())) {
    std::optional<Top> top =
        supporting_top(obstacle, at, direction, 0, slops::on_top * space_.slop);
    if (!top || !walkable(top->normal)) continue;
    if (best.obstacle == nullptr || top->drop < best.top.drop) best = {&obstacle, *top};
  }
  best.top.drop -= best.obstacle != nullptr ? ahead * gradient(best.top.normal, direction) : 0;
  best.top.run += ahead;
  return best;
}

void Route::settle(double drop, bool on_dynamic) {
  if (drop < 0 && (on_dynamic || drop < -slops::on_top * space_.slop)) {
    // What rises under the feet must not lift the head into a ceiling.
    advance({0, drop}, ObstacleFilter::immovable);
  } else {
    hull.feet.y += drop;
  }
}

bool Route::find_ground(double depth) {
  ground.reset();
  Support best;
  double best_distance = 0;
  double solid_drop = std::numeric_limits<double>::infinity();
  for (const Obstacle& obstacle : around_.near(swept(hull.bounds(), {0, depth}))) {
    // A top that hardly reaches under the hull may be a joint in a wall.
    const std::optional<Top> top = supporting_top(obstacle, hull, 1, space_.slop, depth);
    if (!top) continue;
    if (obstacle.kind == Kind::solid) solid_drop = lesser(solid_drop, top->drop);
    // The highest top wins, then one that can be walked on, then the one most nearly under the
    // middle.
    const double distance = greater(
        greater(obstacle.bounds.min.x - hull.feet.x, hull.feet.x - obstacle.bounds.max.x), 0);
    const double higher = best.top.drop - top->drop;
    bool better = distance < best_distance;
    if (walkable(top->normal) != walkable(best.top.normal)) {
      better = walkable(top->normal) ? higher > -space_.slop : higher > space_.slop;
    } else if (std::abs(higher) > space_.touch) {
      better = higher > 0;
    }
    if (best.obstacle == nullptr || better) {
      best = {&obstacle, *top};
      best_distance = distance;
    }
  }
  if (best.obstacle == nullptr) return false;

  const ShapeInfo shape = *best.obstacle;
  const bool steep = !walkable(best.top.normal);
  if (steep && (best.top.drop > space_.slop || !wedged(best.top.normal))) return false;
  ground = shape;
  ground_normal = steep ? Vec2{0, -1} : best.top.normal;
  on_solid = solid_drop <= best.top.drop + space_.slop;
  dropped = {};
  if (!steep) settle(best.top.drop, shape.dynamic());
  return true;
}

bool Route::wedged(Vec2 normal) const {
  const Vec2 downhill = Vec2{-normal.y, normal.x} * (normal.x > 0 ? space_.slop : -space_.slop);
  const std::optional<ObstacleHit> stop = cast(hull, downhill, ObstacleFilter::all, tolerances());
  return stop && stop->normal.x * normal.x <= 0;
}

}  // namespace surefoot::detail::on_box2d
