#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "surefoot/box2d/space.hpp"

// What a game does with Box2D by itself, in metres, on either version.
namespace surefoot::testing::user {

using box2d::BodyRef;
using box2d::ShapeRef;

struct Look {
  double density = 0;
  double friction = 0.3;
  bool sensor = false;
  std::uint16_t category = 1;
  std::int16_t group = 0;
};

class Physics {
 public:
  explicit Physics(Vec2 gravity);
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;
  ~Physics();

  box2d::WorldRef world;
  int touches_begun = 0;  ///< As the game's own listener counts them, sensors too.

  BodyRef add_body(b2BodyType type, Vec2 position) const;
  void pin(BodyRef a, BodyRef b, Vec2 point) const;
  /// Keeps the origins of two bodies no further apart than they are now.
  void tie(BodyRef a, BodyRef b) const;
  void step(const box2d::Space& space);
};

/// A segment or a convex polygon.
ShapeRef add_shape(BodyRef body, std::span<const Vec2> points, const Look& look = {});
ShapeRef add_circle(BodyRef body, double radius, const Look& look = {});
/// Solid from the outside, if the points go anticlockwise with y up.
void add_loop(BodyRef body, std::span<const Vec2> points);
void destroy(BodyRef body);
b2Filter filter(std::uint16_t mask, std::int16_t group = 0);

Vec2 position(BodyRef body);
Vec2 velocity(BodyRef body);
double angle(BodyRef body);
double mass(BodyRef body);
void set_position(BodyRef body, Vec2 position);
void set_velocity(BodyRef body, Vec2 velocity, double spin = 0);
void apply_impulse(BodyRef body, Vec2 impulse);
void apply_force(BodyRef body, Vec2 force);

}  // namespace surefoot::testing::user
