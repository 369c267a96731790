#pragma once

#include "box2d/surroundings.hpp"
#include "world/solver.hpp"

namespace surefoot::detail::on_box2d {

/// The result of a sweep: an impact and the shape that was hit.
struct ObstacleHit : TimeOfImpact {
  ShapeInfo shape{};
  Rect bounds{};  ///< Those of the shape.
};

/// Which obstacles stop a move.
enum class ObstacleFilter : std::uint8_t {
  all,
  unyielding,  ///< All but the dynamic bodies that the character is already pushing.
  immovable,   ///< Static and kinematic bodies.
  stationary,  ///< Static and kinematic bodies that do not move during this step.
};

/// The path that a character means to take, found by the kinematic body's walk and air loops. Box2D
/// then takes the body along it, and settles whatever it meets that has mass.
class Route {
 public:
  Route(const SpaceData& space, Surroundings& around) : space_(space), around_(around) {}

  void begin(const Hull& start, const MoveSettings& settings, bool grounded);
  /// Continues after Box2D's step. The walls and ceilings met so far stay met.
  void resume(bool grounded);

  Hull hull{};
  Vec2 velocity{};  ///< What is left of the velocity that `move` was given.
  /// The part of the way that is made at once, with no velocity: nudges and steps up.
  Vec2 instant_offset{};

  // These are the contacts that it has found. They last until the next `begin`.
  std::optional<ShapeInfo> ground{};
  Vec2 ground_normal{};
  bool on_solid = false;
  bool ceiling = false;
  int wall = 0;
  double shove = 0;  ///< The speed that `move` gained against a body that yields.
  /// If the body is embedded or crushed, `pusher` is the shape that it is in. For a crush,
  /// `backstop` is the shape that it is pressed against.
  ColliderId pusher{};
  ColliderId backstop{};

  ColliderId dropped{};  ///< The one-way shape that it is dropping through.

  // route.cpp
  std::optional<ObstacleHit> cast(const Hull& from, Vec2 displacement, ObstacleFilter filter,
                                  const Tolerances& tolerances) const;
  Tolerances tolerances() const;
  /// Sweeps, and goes as far as the way is free.
  std::optional<ObstacleHit> advance(Vec2 displacement,
                                     ObstacleFilter filter = ObstacleFilter::unyielding);
  /// Plans one step's move. `last_speed_x` is the horizontal speed that the body really had, and
  /// `most_push` the most that it may gain in a step against a dynamic body.
  void move(const MoveRequest& request, double last_speed_x, double most_push);
  /// Moves the hull as Box2D moved the body, but stops at obstacles. On the ground, only the
  /// horizontal part counts.
  void displace(Vec2 displacement);

  // route_ground.cpp
  /// Stands on whatever is at most `depth` under the feet.
  bool find_ground(double depth);
  /// How far under the feet ground may be found and still be the ground that they were on.
  double ground_slack() const;

  // route_room.cpp
  /// Lets kinematic bodies carry and push it. If any pushed, returns how far it may still be inside
  /// them without being crushed.
  std::optional<double> ride(ColliderId carrier);
  /// Returns the solid that the hull is in, if any.
  std::optional<ShapeInfo> overlapping(const Hull& at, ObstacleFilter filter) const;
  /// Moves it out of what it overlaps, by at most `limit`. Sets `pusher` if it cannot.
  bool recover(double limit, ObstacleFilter filter);
  bool resize(Vec2 size);

  bool walkable(Vec2 normal) const { return settings_.walkable(normal); }
  bool holds(const ShapeInfo& one_way) const { return !pass_one_way_ && one_way.id != dropped; }

 private:
  friend struct RouteMover;

  struct Support {
    const Obstacle* obstacle = nullptr;
    Top top{};
  };

  bool is_blocked_by(const ShapeInfo& shape, ObstacleFilter filter) const;

  /// Limits the speed against each loose body that the character is already pushing.
  void press_on_loose_bodies(double most_push);
  /// Whether the hull is still at the one-way shape that it is dropping through.
  bool touches_dropped() const;
  void drop_through();

  /// Returns the top of the obstacle, if it is under the feet by `margin` and within `depth`.
  std::optional<Top> supporting_top(const Obstacle& obstacle, const Hull& at, double direction,
                                    double margin, double depth) const;
  /// Returns the highest walkable top that leads toward `direction`.
  Support support_toward(double direction) const;
  /// A steep face is ground too if the hull cannot slide down it.
  bool wedged(Vec2 normal) const;
  /// Moves the feet down by `drop`, or up if it is negative.
  void settle(double drop, bool on_dynamic);

  void be_pushed(const ShapeInfo& by, Vec2 normal, double depth);
  double clearing_distance(const Hull& at, Vec2 direction, double limit,
                           ObstacleFilter filter) const;
  bool is_inside(const Obstacle& obstacle, const Hull& at, ObstacleFilter filter) const;

  const SpaceData& space_;
  Surroundings& around_;
  MoveSettings settings_{};
  bool grounded_ = false;  ///< Whether it was on the ground at `begin` or `resume`.
  bool pass_one_way_ = false;

  double last_speed_x_ = 0;
  double slack_ = 0;       ///< How far riding may have parted the feet from their ground.
  double push_speed_ = 0;  ///< How fast a body lifted or lowered it in `ride`.
  ColliderId ignored_{};
};

}  // namespace surefoot::detail::on_box2d
