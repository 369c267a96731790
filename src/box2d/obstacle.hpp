#pragma once

#include <limits>
#include <optional>
#include <span>

#include "box2d/space_data.hpp"

// Box2D's shapes as a character meets them: in doubles and the user's units, with y toward its
// feet.
//
// Box2D's own casts stop at every joint between flush shapes and know nothing of moving ones. Here
// each shape is the lines that bound it. Moving each line out by the character's extent makes the
// character a point, so one routine sweeps a box or a capsule against any shape.
namespace surefoot::detail::on_box2d {

/// The character's shape. A ray has no size.
struct Hull {
  Vec2 feet{};
  Vec2 size{};
  bool capsule = false;

  Vec2 center() const { return {feet.x, feet.y - size.y / 2}; }
  double radius() const { return capsule ? lesser(size.x, size.y) / 2 : 0; }
  Rect bounds() const {
    return {{feet.x - size.x / 2, feet.y - size.y}, {feet.x + size.x / 2, feet.y}};
  }
  Hull moved(Vec2 by) const { return {feet + by, size, capsule}; }
};

/// The shape lies where `dot(normal, point) <= offset`.
struct Side {
  Vec2 normal;
  double offset;
  bool curved;  ///< It stands in for a piece of an arc.

  double gap(const Hull& hull) const {
    const double radius = hull.radius();
    return dot(normal, hull.center()) - offset - radius -
           std::abs(normal.x) * (hull.size.x / 2 - radius) -
           std::abs(normal.y) * (hull.size.y / 2 - radius);
  }
};

/// Everything about a shape but its outline. A copy stays valid when the shapes are gathered again.
struct ShapeInfo {
  ColliderId id{};
  int link = 0;
  BodyRef body{};
  BodyType type = BodyType::fixed;
  Surface surface{};
  Kind kind = Kind::solid;  ///< The surface's, except for the top of a ladder.
  Pose pose{};              ///< The body's pose when the sides were taken, in Box2D's terms.
  Vec2 velocity{};          ///< The velocity of its point nearest the feet.
  Vec2 delta{};             ///< How far that point still has to come to where the sides are.
  double turn = 0;          ///< The same for its angle.
  /// A dynamic body that the character is up against, other than with its feet. Box2D settles that.
  bool yields = false;

  bool blocks() const { return kind <= Kind::one_way; }
  bool dynamic() const { return type == BodyType::dynamic; }
  bool moves() const { return delta != Vec2{} || turn != 0; }
};

struct Obstacle : ShapeInfo {
  Rect bounds{};
  std::span<const Side> sides{};
  Vec2 peak{};  ///< Its highest corner.
  /// A one-way slope goes on up from its peak, so that is a joint and nothing can rest level on it.
  bool topless = false;

  /// To a one-way platform a capsule is a box, or its round end would catch on each one that it
  /// passes the corner of.
  Hull effective_hull(Hull hull) const {
    hull.capsule = hull.capsule && kind != Kind::one_way;
    return hull;
  }
};

struct Separation {
  double gap;  ///< Negative if they overlap.
  Vec2 normal;
};

/// Returns the gap along the normal that best separates the two.
Separation separation(const Obstacle& obstacle, const Hull& hull);

/// Whether two sides at a sharp angle would part them about equally well.
bool at_corner(const Obstacle& obstacle, const Hull& hull, double slop);

/// How far an overlapping hull must go along `direction` to be clear.
double exit_distance(const Obstacle& obstacle, const Hull& hull, Vec2 direction);

struct Tolerances {
  double touch;          ///< A sweep that ends this near has arrived.
  double graze;          ///< What would be entered by less than this is passed.
  double parallel;       ///< Motion runs along a side if it closes on it by less than this share.
  double one_way_depth;  ///< Feet this far under a one-way top are still on it.
  double floor_normal;
};

struct TimeOfImpact {
  double time = 0;  ///< From 0 to 1.
  Vec2 normal{};
  /// It met a corner or an arc, which a flush neighbour may be hiding.
  bool corner = false;
};

/// Finds the first contact of a hull that would go in, or further in.
std::optional<TimeOfImpact> sweep(const Obstacle& obstacle, const Hull& start, Vec2 displacement,
                                  const Tolerances& tolerances);

/// The top of an obstacle, straight under or over the feet.
struct Top {
  double drop;  ///< From the feet down to it.
  Vec2 normal;
  double run;  ///< How far it goes on straight toward the direction asked for.
};

/// Returns nothing unless the hull is over the obstacle by more than `margin`.
std::optional<Top> top_under(const Obstacle& obstacle, const Hull& at, double direction,
                             double margin);

}  // namespace surefoot::detail::on_box2d
