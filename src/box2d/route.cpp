// Sweeping a hull, and planning its move with the shared walk and air loops.
#include "box2d/route.hpp"

#include <algorithm>

#include "box2d/route_mover.hpp"
#include "world/air_loop.hpp"
#include "world/walk_loop.hpp"

namespace surefoot::detail::on_box2d {
namespace {

/// A loose body is beside the character, and not above or below it, if the vertical part of their
/// normal is at most this. That is 49 degrees from the horizontal.
constexpr double beside_normal = 0.75;

}  // namespace

void Route::begin(const Hull& start, const MoveSettings& settings, bool grounded) {
  hull = start;
  settings_ = settings;
  settings_.step_up = greater(settings.step_up, slops::resting_error * space_.slop);
  settings_.snap = greater(settings.snap, slops::resting_error * space_.slop);
  instant_offset = {};
  ceiling = false;
  pass_one_way_ = false;
  wall = 0;
  shove = 0;
  pusher = {};
  backstop = {};
  resume(grounded);
}

void Route::resume(bool grounded) {
  grounded_ = grounded;
  ground.reset();
  slack_ = 0;
  push_speed_ = 0;
}

Tolerances Route::tolerances() const {
  return {.touch = space_.touch,
          .graze = space_.slop,
          .parallel = parallel_angle,
          .one_way_depth = grounded_ ? slops::on_top * space_.slop : space_.touch,
          .floor_normal = settings_.floor_normal};
}

bool Route::is_blocked_by(const ShapeInfo& shape, ObstacleFilter filter) const {
  if (!shape.blocks() || shape.id == ignored_) return false;
  if (shape.kind == Kind::one_way && !holds(shape)) return false;
  if (filter == ObstacleFilter::all) return true;
  if (filter == ObstacleFilter::unyielding) return !shape.yields;
  return !shape.dynamic() && (filter == ObstacleFilter::immovable || !shape.moves());
}

std::optional<ObstacleHit> Route::cast(const Hull& from, Vec2 displacement, ObstacleFilter filter,
                                       const Tolerances& tolerances) const {
  if (displacement == Vec2{}) return {};
  const Rect area = grown(swept(from.bounds(), displacement), space_.slop);
  struct Found {
    TimeOfImpact impact{.time = 2};  ///< Later than any real impact.
    const Obstacle* obstacle = nullptr;
  };
  Found face;
  Found corner;
  for (const Obstacle& obstacle : around_.near(area)) {
    if (!is_blocked_by(obstacle, filter) || !meets(area, obstacle.bounds)) continue;
    // A ray passes whatever it starts in.
    if (from.size == Vec2{} && separation(obstacle, from).gap < -space_.touch) continue;
    const std::optional<TimeOfImpact> impact = sweep(obstacle, from, displacement, tolerances);
    if (!impact) continue;
    Found& first = impact->corner ? corner : face;
    const bool as_soon = impact->time == first.impact.time;
    if (as_soon ? impact->normal.y < first.impact.normal.y : impact->time < first.impact.time) {
      first = {*impact, &obstacle};
    }
  }
  if (corner.impact.time < face.impact.time) {
    // A corner that hardly stands out of a face is a joint in that face.
    const double lead = face.impact.time - corner.impact.time;
    if (face.obstacle == nullptr ||
        lead * -dot(face.impact.normal, displacement) > tolerances.graze) {
      face = corner;
    }
    face.impact.time = corner.impact.time;
  }
  if (face.obstacle == nullptr) return {};
  return ObstacleHit{face.impact, *face.obstacle, face.obstacle->bounds};
}

std::optional<ObstacleHit> Route::advance(Vec2 displacement, ObstacleFilter filter) {
  std::optional<ObstacleHit> hit = cast(hull, displacement, filter, tolerances());
  hull.feet = hull.feet + displacement * (hit ? hit->time : 1);
  return hit;
}

void Route::drop_through() {
  if (find_ground(ground_slack()) && ground) dropped = ground->id;
  ground.reset();
  pass_one_way_ = true;
  const Vec2 before = hull.feet;
  advance({0, slops::drop_depth * space_.slop});
  instant_offset = instant_offset + (hull.feet - before);
}

void Route::press_on_loose_bodies(double most_push) {
  for (const Obstacle& obstacle : around_.near(hull.bounds())) {
    if (!obstacle.yields) continue;
    const Vec2 normal = separation(obstacle, hull.moved(obstacle.delta)).normal;
    if (std::abs(normal.y) > beside_normal) continue;
    const int direction = normal.x > 0 ? -1 : 1;
    if (velocity.x * direction > 0) wall = direction;
    velocity.x = direction * lesser(velocity.x * direction, last_speed_x_ * direction + most_push);
    if ((velocity.x - last_speed_x_) * direction > 0) shove = velocity.x - last_speed_x_;
  }
}

bool Route::touches_dropped() const {
  return std::ranges::any_of(around_.near(hull.bounds()), [&](const Obstacle& obstacle) {
    if (obstacle.id != dropped) return false;
    return separation(obstacle, hull.moved(obstacle.yields ? obstacle.delta : Vec2{})).gap <
           space_.slop;
  });
}

void Route::move(const MoveRequest& request, double last_speed_x, double most_push) {
  velocity = request.velocity;
  last_speed_x_ = last_speed_x;
  press_on_loose_bodies(most_push);
  const bool overtaken = push_speed_ < 0 && velocity.y >= push_speed_;
  if (push_speed_ > 0) velocity.y = greater(velocity.y, push_speed_);
  if (velocity.y < 0 || !touches_dropped()) dropped = {};
  if (request.drop) drop_through();
  pass_one_way_ = pass_one_way_ || request.pass_one_way;

  const double across = (velocity.x + request.drift.x) * space_.dt;
  const bool may_walk = overtaken || (request.grounded && velocity.y >= 0);
  if (may_walk && find_ground(ground_slack()) && ground) {
    velocity.y = 0;
    if (ground->dynamic()) {
      // A loose body dips as it takes the weight.
      settings_.step_up = greater(settings_.step_up, slops::loose_ground_error * space_.slop);
      settings_.snap = greater(settings_.snap, slops::loose_ground_error * space_.slop);
    }
    if (const double distance = across + ground->surface.conveyor * space_.dt; distance != 0) {
      walk(RouteMover{*this}, distance);
      find_ground(settings_.snap);
    }
  } else {
    const bool landed =
        fly(RouteMover{*this}, {across, (velocity.y + request.drift.y) * space_.dt});
    if ((landed || velocity.y >= 0) && find_ground(landed ? space_.slop : space_.touch)) {
      velocity.y = 0;
    }
  }
  ceiling = ceiling || push_speed_ > 0;
}

void Route::displace(Vec2 displacement) {
  if (grounded_) {
    walk(RouteMover{*this}, displacement.x);
  } else {
    fly(RouteMover{*this}, displacement);
  }
}

}  // namespace surefoot::detail::on_box2d
