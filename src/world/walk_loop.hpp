#pragma once

#include "world/loop_mover.hpp"

// The walk loop, which the kinematic and Box2D bodies share. The feet follow the highest top
// beneath the body, one straight stretch at a time.
namespace surefoot::detail {

/// Returns how far a surface drops for each unit travelled toward `direction`.
inline double gradient(Vec2 normal, double direction) {
  return normal.x == 0 ? 0 : normal.x * direction / -normal.y;
}

/// Records a wall toward `direction`, and takes away the speed that runs into it.
template <LoopMover M>
void stop_at_wall(M mover, const typename M::Hit& hit, double direction) {
  mover.note_wall(direction);
  // The body may follow a wall that draws away. A wall that approaches gives it no speed.
  const double retreat = greater(mover.wall_speed(hit) * direction, 0);
  Vec2& velocity = mover.velocity();
  velocity.x = direction * lesser(velocity.x * direction, retreat);
}

/// Tries to climb what blocks a walk, and takes the distance gained from `remaining`. Returns false
/// and changes nothing if it is no stair.
template <LoopMover M>
SUREFOOT_NOINLINE bool step_up(M mover, double direction, double& remaining) {
  const double tallest = mover.settings().step_up;
  if (tallest <= 0) return false;
  const StairProbe probe = mover.stair_probe();
  const auto start = mover.shape();

  // Up: rise by the height of the tallest stair, or by the headroom if that is less.
  const auto ceiling = mover.sweep(start, {0, -tallest});
  const double headroom = tallest * (ceiling ? ceiling.time : 1);
  const auto raised = start.moved({0, -headroom});

  // Forward: there must be room above the stair.
  const Vec2 over{direction * probe.reach, 0};
  if (mover.sweep(raised, over)) return false;

  // Down: there must be a tread that the body can stand on.
  const auto tread = mover.sweep(raised.moved(over), {0, headroom});
  if (!tread || !mover.settings().walkable(tread.normal)) return false;
  if (headroom * (1 - tread.time) < probe.least_rise) return false;

  // Climb: go far enough to stand on the tread, even if less than that remains of the walk.
  const double forward = clamped(remaining, probe.least_advance, probe.reach);
  mover.shape() = raised.moved({direction * forward, 0});
  mover.advance({0, headroom}, Yielding::blocks);
  const double overshoot = greater(forward - remaining, 0);
  mover.note_stair({direction * overshoot, mover.shape().feet.y - start.feet.y});
  remaining -= forward;
  return true;
}

/// Moves a body along the ground by a horizontal distance, over slopes and up stairs, until a wall
/// stops it. Where the ground ends, it goes on level.
template <LoopMover M>
SUREFOOT_NOINLINE SUREFOOT_FLATTEN void walk(M mover, double distance) {
  // This is enough for the fastest body on the bumpiest ground.
  constexpr int most_stretches = 256;
  // The walk ends after this many stretches in a row that get nowhere.
  constexpr int most_stalls = 3;

  const double direction = distance > 0 ? 1 : -1;
  const Vec2& feet = mover.shape().feet;
  double remaining = std::abs(distance);
  Yielding yielding = Yielding::blocks;
  int stalls = 0;
  for (int i = 0; i < most_stretches && remaining > 0 && stalls < most_stalls; ++i) {
    const std::optional<Face> top = mover.settle_on_top(direction);
    Vec2 stretch{direction * remaining, 0};
    double end_x = 0;
    if (top) {
      end_x = top->end_x;
      const double run = lesser(remaining, (end_x - feet.x) * direction);
      stretch = {direction * run, run * gradient(top->normal, direction)};
    }
    const auto hit = mover.advance(stretch, yielding);
    const double covered = std::abs(stretch.x) * (hit ? hit.time : 1);
    remaining -= covered;
    stalls = covered > 0 ? 0 : stalls + 1;
    if (!hit || mover.settings().walkable(hit.normal)) continue;

    // What the body hits just where a slope ends may not be in the way of the next stretch.
    const bool at_bend = stretch.y != 0 && covered > mover.touch() &&
                         std::abs(end_x - feet.x) <= touches::bend_reach * mover.touch();
    if (at_bend || step_up(mover, direction, remaining)) continue;

    if (mover.yields(hit)) {
      // The walk starts again into the loose body, which the physics engine will push along.
      yielding = Yielding::is_pushed;
      stalls = 0;
      continue;
    }
    if (hit.normal.y > ceiling_normal) mover.note_ceiling();
    stop_at_wall(mover, hit, direction);
    return;
  }
}

}  // namespace surefoot::detail
