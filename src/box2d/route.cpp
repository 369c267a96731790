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

void Route::begin(const Hull& start, const Gait& gait, bool grounded) {
  hull = start;
  // Bodies at rest are out of line by a few slops, which is no step to anyone.
  gait_ = {gait.floor_normal, greater(gait.step_up, 4 * space_.slop),
           greater(gait.snap, 4 * space_.slop), gait.recovery};
  leap = {};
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
  play_ = shoved_speed_ = 0;
}

Tolerances Route::tolerances() const {
  return {space_.touch, space_.slop, in_line, grounded_ ? 2 * space_.slop : space_.touch,
          gait_.floor_normal};
}

bool Route::heeds(const Thing& thing, Heed heed) const {
  if (!thing.blocks() || thing.id == ignored_) return false;
  if (thing.kind == Kind::one_way && !holds(thing)) return false;
  if (heed == Heed::everything) return true;
  if (heed == Heed::unyielding) return !thing.yields;
  return !thing.dynamic() && (heed == Heed::immovable || !thing.moves());
}

std::optional<Meeting> Route::cast(const Hull& from, Vec2 displacement, Heed heed,
                                   const Tolerances& tolerances) const {
  if (displacement == Vec2{}) return {};
  const Rect area = grown(swept(from.bounds(), displacement), space_.slop);
  struct Found {
    Strike strike{2};
    const Obstacle* obstacle = nullptr;
  } face, corner;
  for (const Obstacle& obstacle : around_.near(area)) {
    if (!heeds(obstacle, heed) || !meets(area, obstacle.bounds)) continue;
    // A ray passes whatever it starts in.
    if (from.size == Vec2{} && separation(obstacle, from).gap < -space_.touch) continue;
    const std::optional<Strike> strike = sweep(obstacle, from, displacement, tolerances);
    if (!strike) continue;
    Found& first = strike->corner ? corner : face;
    const bool as_soon = strike->time == first.strike.time;
    if (as_soon ? strike->normal.y < first.strike.normal.y : strike->time < first.strike.time) {
      first = {*strike, &obstacle};
    }
  }
  if (corner.strike.time < face.strike.time) {
    // A corner that hardly stands out of a face is a joint in that face.
    const double lead = face.strike.time - corner.strike.time;
    if (face.obstacle == nullptr ||
        lead * -dot(face.strike.normal, displacement) > tolerances.graze) {
      face = corner;
    }
    face.strike.time = corner.strike.time;
  }
  if (face.obstacle == nullptr) return {};
  return Meeting{face.strike, *face.obstacle};
}

std::optional<Meeting> Route::advance(Vec2 displacement, Heed heed) {
  std::optional<Meeting> meeting = cast(hull, displacement, heed, tolerances());
  hull.feet = hull.feet + displacement * (meeting ? meeting->time : 1);
  return meeting;
}

void Route::limit_across(int direction, double speed) {
  velocity.x = direction * lesser(velocity.x * direction, speed);
}

void Route::stop_at_wall(const Meeting& meeting, int direction) {
  wall = direction;
  if (meeting.thing.dynamic()) {
    // It keeps the momentum that it came with, for Box2D to share out on the next step.
    limit_across(direction, greater(last_across_ * direction, 0));
    return;
  }
  limit_across(direction, greater(meeting.thing.velocity.x * direction, 0));
}

void Route::deflect(const Meeting& meeting, Vec2& displacement) {
  const Vec2 normal = meeting.normal;
  if (normal.y > overhang_normal) {
    displacement = sliding(displacement, normal);
    if (meeting.thing.dynamic()) return;
    ceiling = true;
    velocity = velocity - normal * lesser(dot(velocity - meeting.thing.velocity, normal), 0);
    return;
  }
  // Pushing into a wall or a steep slope must neither climb it nor slow the fall down it.
  const bool inward = displacement.x * normal.x < 0;
  if (inward) stop_at_wall(meeting, normal.x > 0 ? -1 : 1);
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
    const std::optional<Meeting> meeting = advance(displacement);
    if (!meeting) return;
    if (length(displacement) * meeting->time > space_.touch) last_normal = {};
    displacement = displacement * (1 - meeting->time);
    if (walkable(meeting->normal)) {
      landed_ = true;
      velocity.y = 0;
      walk(displacement.x);
      return;
    }
    // A move that ends on the surface has nothing left to deflect, but still loses its speed.
    Vec2 onward = meeting->time < 1 ? displacement : velocity;
    deflect(*meeting, onward);
    if (meeting->time >= 1) return;
    displacement = onward;
    if (dot(displacement, last_normal) < -in_line * length(displacement)) {
      ceiling = ceiling || velocity.y < 0;
      velocity.y = 0;
      return;
    }
    last_normal = meeting->normal;
  }
}

void Route::drop_through() {
  if (find_ground(ground_play()) && ground) dropped = ground->id;
  ground.reset();
  pass_one_way_ = true;
  const Vec2 before = hull.feet;
  advance({0, 3 * space_.slop});
  leap = leap + (hull.feet - before);
}

void Route::move(const MoveRequest& request, double last_across, double most_push) {
  velocity = request.velocity;
  last_across_ = last_across;
  bool overlaps_dropped = false;
  for (const Obstacle& obstacle : around_.near(hull.bounds())) {
    const Separation apart =
        separation(obstacle, hull.moved(obstacle.yields ? obstacle.delta : Vec2{}));
    overlaps_dropped = overlaps_dropped || (obstacle.id == dropped && apart.gap < space_.slop);
    if (!obstacle.yields || std::abs(apart.normal.y) > overhang_normal * 1.5) continue;
    const int direction = apart.normal.x > 0 ? -1 : 1;
    if (velocity.x * direction > 0) wall = direction;
    limit_across(direction, last_across * direction + most_push);
    if ((velocity.x - last_across) * direction > 0) shove = velocity.x - last_across;
  }
  const bool overtaken = shoved_speed_ < 0 && velocity.y >= shoved_speed_;
  if (shoved_speed_ > 0) velocity.y = greater(velocity.y, shoved_speed_);
  if (velocity.y < 0 || !overlaps_dropped) dropped = {};
  if (request.drop) drop_through();
  pass_one_way_ = pass_one_way_ || request.pass_one_way;

  const double across = (velocity.x + request.drift.x) * space_.dt;
  const bool may_walk = overtaken || (request.grounded && velocity.y >= 0);
  if (may_walk && find_ground(ground_play()) && ground) {
    velocity.y = 0;
    if (ground->dynamic()) {
      // A loose body dips as it takes the weight.
      gait_.step_up = greater(gait_.step_up, 8 * space_.slop);
      gait_.snap = greater(gait_.snap, 8 * space_.slop);
    }
    if (const double distance = across + ground->surface.conveyor * space_.dt; distance != 0) {
      walk(distance);
      find_ground(gait_.snap);
    }
  } else {
    fly({across, (velocity.y + request.drift.y) * space_.dt});
    if ((landed_ || velocity.y >= 0) && find_ground(landed_ ? space_.slop : space_.touch)) {
      velocity.y = 0;
    }
  }
  ceiling = ceiling || shoved_speed_ > 0;
}

void Route::displace(Vec2 displacement) {
  if (grounded_) {
    walk(displacement.x);
  } else {
    fly(displacement);
  }
}

}  // namespace surefoot::detail::on_box2d
