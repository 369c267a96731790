#pragma once

#include "world/walk_loop.hpp"

// The air loop, which the kinematic and Box2D bodies share. The body sweeps, slides along what it
// hits, and sweeps again, until it lands or the move is used up.
namespace surefoot::detail {

/// Returns the vector without the part of it that goes into a surface.
inline Vec2 slide_along(Vec2 vector, Vec2 normal) {
  return vector - normal * lesser(dot(vector, normal), 0);
}

/// Takes away the speed that runs into a ceiling, and returns the displacement that is left.
template <LoopMover M>
Vec2 deflect_off_ceiling(M mover, const typename M::Hit& hit, Vec2 displacement) {
  if (!mover.is_loose(hit)) {
    mover.note_ceiling();
    Vec2& velocity = mover.velocity();
    const Vec2 ceiling_velocity = mover.velocity_of(hit);
    const double closing = dot(velocity - ceiling_velocity, hit.normal);
    const Vec2 slid = velocity - hit.normal * lesser(closing, 0);
    // A slanted ceiling that is run into does not throw the body down.
    velocity = {slid.x, lesser(slid.y, greater(greater(velocity.y, ceiling_velocity.y), 0))};
    velocity = {mover.snap_tiny_speed(velocity.x), mover.snap_tiny_speed(velocity.y)};
  }
  return slide_along(displacement, hit.normal);
}

/// The same for a wall or a steep slope. Pushing into one neither climbs it nor slows a fall.
template <LoopMover M>
Vec2 deflect_off_wall(M mover, const typename M::Hit& hit, Vec2 displacement) {
  const Vec2 normal = hit.normal;
  const bool pushes_in = displacement.x * normal.x < 0;
  if (pushes_in) stop_at_wall(mover, hit, normal.x > 0 ? -1 : 1);
  if (displacement.y * normal.y < 0) {
    return slide_along({pushes_in ? 0 : displacement.x, displacement.y}, normal);
  }
  // The face leans out of the way, so the body keeps its vertical motion and follows the face.
  return {normal.y == 0 ? 0 : -normal.y * displacement.y / normal.x, displacement.y};
}

/// Sweeps and deflects until the move is used up. Returns true if the body landed.
template <LoopMover M>
bool sweep_and_deflect(M mover, Vec2 displacement) {
  // This is enough to slide along a finely divided curve.
  constexpr int most_deflections = 32;

  const Vec2& feet = mover.shape().feet;
  Vec2& velocity = mover.velocity();
  Vec2 last_normal;  // The face that the body slid along last, while it still touches that face.
  for (int i = 0; i < most_deflections && displacement != Vec2{}; ++i) {
    const auto hit = mover.advance(displacement, Yielding::is_pushed);
    if (!hit) return false;
    const double travel = std::abs(displacement.x) + std::abs(displacement.y);
    if (travel * hit.time > mover.touch()) last_normal = {};
    displacement = displacement * (1 - hit.time);

    if (mover.settings().walkable(hit.normal)) {
      const double touchdown = feet.x;
      walk(mover, displacement.x);
      // A corner that the body cannot get onto is no landing: it falls on past the side.
      if (hit.corner && mover.has_hit_wall() && displacement.x != 0 &&
          std::abs(feet.x - touchdown) <= mover.touch()) {
        displacement.x = 0;
        continue;
      }
      velocity.y = 0;
      return true;
    }

    // A move that ends on the surface has nothing left to deflect, but still loses its speed.
    const Vec2 heading = hit.time < 1 ? displacement : velocity;
    displacement = hit.normal.y > ceiling_normal ? deflect_off_ceiling(mover, hit, heading)
                                                 : deflect_off_wall(mover, hit, heading);
    if (hit.time >= 1) return false;

    // A body that is turned back into the previous face is wedged between the two.
    if (dot(displacement, last_normal) < -mover.parallel() * travel) {
      if (velocity.y < 0) mover.note_ceiling();
      velocity.y = 0;
      return false;
    }
    last_normal = hit.normal;
  }
  return false;
}

/// Moves a body through the air. Returns true if it landed, in which case it has walked the rest of
/// the horizontal distance.
template <LoopMover M>
bool fly(M mover, Vec2 displacement) {
  double& across = mover.velocity().x;
  const double before = across;
  const bool landed = sweep_and_deflect(mover, displacement);
  // A slanted ceiling moves the body aside, but gives it no speed that it did not have.
  if (across * before < 0 || std::abs(across) > std::abs(before)) {
    across = across * before > 0 ? before : 0;
  }
  return landed;
}

}  // namespace surefoot::detail
