#pragma once

#include <concepts>
#include <optional>

#include "world/piece.hpp"

// What the walk loop and the air loop need from a body. The kinematic solver and the Box2D route
// each supply a mover, and the loops hold the rules that they share. Everything is in the frame
// whose y points the way that the body falls. docs/solver.md describes the loops.
namespace surefoot::detail {

/// How a body deals with the ground. Lengths are in the world's units.
struct MoveSettings {
  double floor_normal;  ///< The least upward part of walkable ground's normal.
  double step_up;       ///< The height of the tallest stair that it climbs.
  double snap;          ///< The furthest that it is pulled down to stay on the ground.
  double recovery;      ///< The furthest that it is moved to get it out of a solid.

  bool walkable(Vec2 normal) const { return -normal.y >= floor_normal; }
};

/// The distances with which a body tests a stair, in the world's units.
struct StairProbe {
  double reach;          ///< How far past the riser it looks for a tread.
  double least_advance;  ///< The least that it must move forward to stand on the tread.
  double least_rise;     ///< A tread that is lower than this is no stair.
};

/// What a move does about a loose body that it is already up against, such as a crate.
enum class Yielding : bool { blocks, is_pushed };

/// A mover is a small handle to a body, and is passed by value. Its `Hit` converts to false if
/// nothing was hit, and has the `time`, `normal` and `corner` of an `Impact`.
template <class M>
concept LoopMover = requires(M mover, typename M::Hit hit, Vec2 vector, double number) {
  // The body. Its shape has `feet` and `moved(by)`.
  { mover.shape().moved(vector).feet } -> std::convertible_to<Vec2>;
  { mover.velocity() } -> std::same_as<Vec2&>;
  { mover.settings() } -> std::same_as<const MoveSettings&>;

  // Its precision: the distance at which surfaces touch, the angle in radians within which
  // directions are parallel, and a speed with rounding noise snapped to zero.
  { mover.touch() } -> std::same_as<double>;
  { mover.parallel() } -> std::same_as<double>;
  { mover.snap_tiny_speed(number) } -> std::same_as<double>;
  { mover.stair_probe() } -> std::same_as<StairProbe>;

  // Geometry. `sweep` only looks, and `advance` moves the body as far as the way is free.
  // `settle_on_top` puts the feet on the walkable top that leads in a direction, and returns it.
  { mover.sweep(mover.shape(), vector) } -> std::same_as<typename M::Hit>;
  { mover.advance(vector, Yielding::blocks) } -> std::same_as<typename M::Hit>;
  { mover.settle_on_top(number) } -> std::same_as<std::optional<Face>>;

  // What was hit. A physics engine settles collisions with a loose body. One that yields is loose
  // and already in contact. `wall_speed` is the horizontal speed that may be kept against a wall.
  { mover.velocity_of(hit) } -> std::same_as<Vec2>;
  { mover.wall_speed(hit) } -> std::same_as<double>;
  { mover.is_loose(hit) } -> std::same_as<bool>;
  { mover.yields(hit) } -> std::same_as<bool>;

  // Results. `note_stair` is told the part of the climb that the body's speed did not pay for.
  { mover.has_hit_wall() } -> std::same_as<bool>;
  mover.note_wall(number);
  mover.note_ceiling();
  mover.note_stair(vector);
};

}  // namespace surefoot::detail
