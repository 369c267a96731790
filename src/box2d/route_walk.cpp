// Moving on the ground: the feet follow the highest top beneath them, one stretch at a time.
#include "box2d/route.hpp"

namespace surefoot::detail::on_box2d {
namespace {

/// The drop for each unit travelled toward `direction`.
double descent(Vec2 normal, double direction) {
  return normal.x * direction / -normal.y;
}

}  // namespace

double Route::ground_slack() const {
  return 4 * space_.slop + slack_;
}

std::optional<Top> Route::supporting_top(const Obstacle& obstacle, const Hull& at, double direction,
                                         double margin, double depth) const {
  if (!is_blocked_by(obstacle, ObstacleFilter::unyielding)) return {};
  const std::optional<Top> top = top_under(obstacle, at, direction, margin);
  if (!top || top->drop > depth) return {};
  const bool one_way = obstacle.kind == Kind::one_way;
  const double sunk = top->drop * top->normal.y;
  if (sunk <= (one_way ? tolerances().one_way_depth + slack_ : 2 * space_.slop)) return top;
  // Box2D lets a dynamic body come some way into the feet before it stops it.
  const bool from_below = !one_way && obstacle.dynamic() && sunk < hull.size.y / 2 &&
                          separation(obstacle, at).normal == top->normal;
  return from_below ? top : std::nullopt;
}

Route::Support Route::support_toward(double direction) const {
  // Looking just ahead makes the end of one stretch the start of the next.
  const double ahead = space_.touch / 1000;
  const Hull at = hull.moved({direction * ahead, 0});
  Support best;
  for (const Obstacle& obstacle : around_.near(hull.bounds())) {
    std::optional<Top> top = supporting_top(obstacle, at, direction, 0, 2 * space_.slop);
    if (!top || !walkable(top->normal)) continue;
    if (best.obstacle == nullptr || top->drop < best.top.drop) best = {&obstacle, *top};
  }
  best.top.drop -= best.obstacle != nullptr ? ahead * descent(best.top.normal, direction) : 0;
  best.top.run += ahead;
  return best;
}

void Route::settle(double drop, bool on_dynamic) {
  if (drop < 0 && (on_dynamic || drop < -2 * space_.slop)) {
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
    // The highest, then one that can be walked on, then the one most nearly under the middle.
    const double distance = greater(
        greater(obstacle.bounds.min.x - hull.feet.x, hull.feet.x - obstacle.bounds.max.x), 0);
    const double higher = best.top.drop - top->drop;
    bool better = distance < best_distance;
    if (walkable(top->normal) != walkable(best.top.normal)) {
      better = walkable(top->normal) ? higher > -space_.slop : higher > space_.slop;
    } else if (std::abs(higher) > space_.touch) {
      better = higher > 0;
    }
    if (best.obstacle == nullptr || better) best = {&obstacle, *top}, best_distance = distance;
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

void Route::walk(double distance) {
  constexpr int most_stretches = 128;
  const int direction = distance > 0 ? 1 : -1;
  double remaining = std::abs(distance);
  ObstacleFilter filter = ObstacleFilter::all;
  int stalls = 0;
  for (int i = 0; i < most_stretches && remaining > 0 && stalls < 4; ++i) {
    const Support support = support_toward(direction);
    Vec2 stretch{direction * remaining, 0};
    if (support.obstacle != nullptr) {
      const double run = lesser(remaining, support.top.run);
      settle(support.top.drop, support.obstacle->dynamic());
      stretch = {direction * run, run * descent(support.top.normal, direction)};
    }
    const std::optional<ObstacleHit> hit = advance(stretch, filter);
    const double covered = std::abs(stretch.x) * (hit ? hit->time : 1);
    remaining -= covered;
    stalls = covered > 0 ? 0 : stalls + 1;
    if (!hit || walkable(hit->normal) || step_up(direction, remaining)) continue;
    if (hit->shape.yields) {
      filter = ObstacleFilter::unyielding;
      continue;
    }
    ceiling = ceiling || hit->normal.y > 0.5;
    stop_at_wall(*hit, direction);
    return;
  }
}

bool Route::step_up(double direction, double& remaining) {
  const Tolerances usual = tolerances();
  const auto sweep_all = [&](const Hull& from, Vec2 displacement) {
    return cast(from, displacement, ObstacleFilter::all, usual);
  };
  const std::optional<ObstacleHit> roof = sweep_all(hull, {0, -settings_.step_up});
  const double headroom = settings_.step_up * (roof ? roof->time : 1);
  // A capsule must get far enough over the edge to stand on its round end.
  const double upright = std::sqrt(1 - settings_.floor_normal * settings_.floor_normal);
  const double forward = 2 * space_.slop + hull.radius() * (1 - upright) * 1.5;
  const Hull raised = hull.moved({0, -headroom});
  if (sweep_all(raised, {direction * forward, 0})) return false;
  const Hull over = raised.moved({direction * forward, 0});
  const std::optional<ObstacleHit> tread = sweep_all(over, {0, headroom});
  if (!tread || !walkable(tread->normal)) return false;
  const double rise = headroom * (1 - tread->time);
  if (rise <= space_.touch) return false;
  hull.feet = hull.feet + Vec2{direction * forward, -rise};
  instant_offset = instant_offset + Vec2{direction * greater(forward - remaining, 0), -rise};
  remaining -= forward;
  wall = 0;
  return true;
}

}  // namespace surefoot::detail::on_box2d
