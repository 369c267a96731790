// Moving through the air.
#include "world/solver.hpp"

namespace surefoot::detail {
namespace {

/// A face whose normal points down by more than this is a ceiling; by less, a leaning wall.
constexpr double ceiling_normal = 0.5;

Vec2 along(Vec2 vector, Vec2 normal) {
  return vector - normal * lesser(dot(vector, normal), 0);
}

}  // namespace

void Solver::stop_at_wall(const SweepHit& touch, double direction, Contacts& contacts) {
  contacts.wall = static_cast<std::int8_t>(direction);
  // A wall that draws away may be followed. One that comes on pushes, but gives no speed.
  const double retreat = greater(touch.delta.x * direction * view.world.settings.step_rate, 0);
  velocity_.x = direction * lesser(velocity_.x * direction, retreat);
}

void Solver::deflect(const SweepHit& touch, Vec2& displacement, Contacts& contacts) {
  const Vec2 normal = touch.normal;
  if (normal.y > ceiling_normal) {
    contacts.ceiling = true;
    displacement = along(displacement, normal);
    const double closing = dot(velocity_ - touch.delta * view.world.settings.step_rate, normal);
    velocity_ = velocity_ - normal * lesser(closing, 0);
    velocity_ = {snap_tiny_speed(velocity_.x), snap_tiny_speed(velocity_.y)};
    return;
  }
  // Pushing into a wall or a steep slope must neither climb it nor slow the fall down it.
  const bool inward = displacement.x * normal.x < 0;
  if (inward) stop_at_wall(touch, normal.x > 0 ? -1 : 1, contacts);
  if (displacement.y * normal.y < 0) {
    displacement = along({inward ? 0 : displacement.x, displacement.y}, normal);
  } else {
    displacement.x = normal.y == 0 ? 0 : -normal.y * displacement.y / normal.x;
  }
}

void Solver::fly(Vec2 displacement, Contacts& contacts) {
  constexpr int most_deflections = 32;
  Vec2 last_normal;
  for (int i = 0; i < most_deflections && displacement != Vec2{}; ++i) {
    const SweepHit touch = advance(displacement);
    if (!touch) return;
    const double travel = std::abs(displacement.x) + std::abs(displacement.y);
    if (travel * touch.time > view.touch) last_normal = {};
    displacement = displacement * (1 - touch.time);
    if (walkable(touch.normal)) {
      const double touchdown = box.feet.x;
      walk(displacement.x, contacts);
      // A corner that the body cannot get onto is no landing: it falls on past the side.
      if (touch.corner && contacts.wall != 0 && displacement.x != 0 &&
          std::abs(box.feet.x - touchdown) <= view.touch) {
        displacement.x = 0;
        continue;
      }
      landed_ = true;
      velocity_.y = 0;
      return;
    }
    // A move that ends on the surface has nothing left to deflect, but still loses its speed.
    Vec2 onward = touch.time < 1 ? displacement : velocity_;
    deflect(touch, onward, contacts);
    if (touch.time >= 1) return;
    displacement = onward;
    if (dot(displacement, last_normal) < -1e-9 * travel) {
      contacts.ceiling |= velocity_.y < 0;
      velocity_.y = 0;
      return;
    }
    last_normal = touch.normal;
  }
}

}  // namespace surefoot::detail
