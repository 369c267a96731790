// Sweeping, and moving through the air.
#include "box2d/route.hpp"

namespace surefoot::detail::on_box2d {
namespace {

/// A face whose normal points down by more than this is a ceiling; by less, a leaning wall.
constexpr double overhang_normal = 0.5;

/// Faces that are meant to be in line differ by less than this angle after rounding to floats.
constexpr double in_line = 2e-3;

Vec2 sliding(Vec2 vector, Vec2 normal) {
  return vector - normal * lesser(dot(vector, normal), 0);
}

}  // namespace

void Route::begin(const Hull& start, const MoveSettings& settings, bool grounded) {
  hull = start;
  // Bodies at rest are out of line by a few slops, which is no step to anyone.
  settings_ = {settings.floor_normal, greater(settings.step_up, 4 * space_.slop),
               greater(settings.snap, 4 * space_.slop), settings.recovery};
  instant_offset = {};
  ceiling = pass_one_way_ = false;
  wall = 0;
  shove = 0;
  pusher = backstop = {};
  resume(grounded);
}

void Route::resume(bool grounded) {
  grounded_ = grounded;
  ground.reset();
  landed_ = false;
  slack_ = push_speed_ = 0;
}

Tolerances Route::tolerances() const {
  return {space_.touch, space_.slop, in_line, grounded_ ? 2 * space_.slop : space_.touch,
          settings_.floor_normal};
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
    TimeOfImpact impact{2};
    const Obstacle* obstacle = nullptr;
  } face, corner;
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
  return ObstacleHit{face.impact, *face.obstacle};
}

std::optional<ObstacleHit> Route::advance(Vec2 displacement, ObstacleFilter filter) {
  std::optional<ObstacleHit> hit = cast(hull, displacement, filter, tolerances());
  hull.feet = hull.feet + displacement * (hit ? hit->time : 1);
  return hit;
}

void Route::limit_speed_x(int direction, double speed) {
  velocity.x = direction * lesser(velocity.x * direction, speed);
}

void Route::stop_at_wall(const ObstacleHit& hit, int direction) {
  wall = direction;
  if (hit.shape.dynamic()) {
    // It keeps the momentum that it came with, for Box2D to share out on the next step.
    limit_speed_x(direction, greater(last_speed_x_ * direction, 0));
    return;
  }
  limit_speed_x(direction, greater(hit.shape.velocity.x * direction, 0));
}

void Route::deflect(const ObstacleHit& hit, Vec2& displacement) {
  const Vec2 normal = hit.normal;
  if (normal.y > overhang_normal) {
    displacement = sliding(displacement, normal);
    if (hit.shape.dynamic()) return;
    ceiling = true;
    velocity = velocity - normal * lesser(dot(velocity - hit.shape.velocity, normal), 0);
    return;
  }
  // Pushing into a wall or a steep slope must neither climb it nor slow the fall down it.
  const bool inward = displacement.x * normal.x < 0;
  if (inward) stop_at_wall(hit, normal.x > 0 ? -1 : 1);
  if (displacement.y * normal.y < 0) {
    displacement = sliding({inward ? 0 : displacement.x, displacement.y}, normal);
  } else {
    displacement.x = -normal.y * displacement.y / normal.x;
  }
}

void Route::fly(Vec2 displacement) {
  constexpr int most_deflections = 16;
  Vec2 last_normal;
  for (int i = 0; i < most_deflections && displacement != Vec2{}; ++i) {
    const std::optional<ObstacleHit> hit = advance(displacement);
    if (!hit) return;
    if (length(displacement) * hit->time > space_.touch) last_normal = {};
    displacement = displacement * (1 - hit->time);
    if (walkable(hit->normal)) {
      landed_ = true;
      velocity.y = 0;
      walk(displacement.x);
      return;
    }
    // A move that ends on the surface has nothing left to deflect, but still loses its speed.
    Vec2 onward = hit->time < 1 ? displacement : velocity;
    deflect(*hit, onward);
    if (hit->time >= 1) return;
    displacement = onward;
    if (dot(displacement, last_normal) < -in_line * length(displacement)) {
      ceiling = ceiling || velocity.y < 0;
      velocity.y = 0;
      return;
    }
    last_normal = hit->normal;
  }
}

void Route::drop_through() {
  if (find_ground(ground_slack()) && ground) dropped = ground->id;
  ground.reset();
  pass_one_way_ = true;
  const Vec2 before = hull.feet;
  advance({0, 3 * space_.slop});
  instant_offset = instant_offset + (hull.feet - before);
}

void Route::move(const MoveRequest& request, double last_speed_x, double most_push) {
  velocity = request.velocity;
  last_speed_x_ = last_speed_x;
  bool overlaps_dropped = false;
  for (const Obstacle& obstacle : around_.near(hull.bounds())) {
    const Separation apart =
        separation(obstacle, hull.moved(obstacle.yields ? obstacle.delta : Vec2{}));
    overlaps_dropped = overlaps_dropped || (obstacle.id == dropped && apart.gap < space_.slop);
    if (!obstacle.yields || std::abs(apart.normal.y) > overhang_normal * 1.5) continue;
    const int direction = apart.normal.x > 0 ? -1 : 1;
    if (velocity.x * direction > 0) wall = direction;
    limit_speed_x(direction, last_speed_x * direction + most_push);
    if ((velocity.x - last_speed_x) * direction > 0) shove = velocity.x - last_speed_x;
  }
  const bool overtaken = push_speed_ < 0 && velocity.y >= push_speed_;
  if (push_speed_ > 0) velocity.y = greater(velocity.y, push_speed_);
  if (velocity.y < 0 || !overlaps_dropped) dropped = {};
  if (request.drop) drop_through();
  pass_one_way_ = pass_one_way_ || request.pass_one_way;

  const double across = (velocity.x + request.drift.x) * space_.dt;
  const bool may_walk = overtaken || (request.grounded && velocity.y >= 0);
  if (may_walk && find_ground(ground_slack()) && ground) {
    velocity.y = 0;
    if (ground->dynamic()) {
      // A loose body dips as it takes the weight.
      settings_.step_up = greater(settings_.step_up, 8 * space_.slop);
      settings_.snap = greater(settings_.snap, 8 * space_.slop);
    }
    if (const double distance = across + ground->surface.conveyor * space_.dt; distance != 0) {
      walk(distance);
      find_ground(settings_.snap);
    }
  } else {
    fly({across, (velocity.y + request.drift.y) * space_.dt});
    if ((landed_ || velocity.y >= 0) && find_ground(landed_ ? space_.slop : space_.touch)) {
      velocity.y = 0;
    }
  }
  ceiling = ceiling || push_speed_ > 0;
}

void Route::displace(Vec2 displacement) {
  if (grounded_) {
    walk(displacement.x);
  } else {
    fly(displacement);
  }
}

}  // namespace surefoot::detail::on_box2d
