#pragma once

#include <box2d/box2d.h>

#include <functional>
#include <memory>
#include <optional>

#include "surefoot/base/result.hpp"
#include "surefoot/base/surface.hpp"
#include "surefoot/base/vec.hpp"

/// 2 with Box2D 2.4, and 3 with Box2D 3.1.
#ifdef B2_WORLD_H
#define SUREFOOT_BOX2D_VERSION 2
#else
#define SUREFOOT_BOX2D_VERSION 3
#endif

namespace surefoot::detail::on_box2d {
struct SpaceData;
struct Access;
}  // namespace surefoot::detail::on_box2d

namespace surefoot::box2d {

#if SUREFOOT_BOX2D_VERSION == 2
using WorldRef = b2World*;
using BodyRef = b2Body*;
using ShapeRef = b2Fixture*;
#else
using WorldRef = b2WorldId;
using BodyRef = b2BodyId;
using ShapeRef = b2ShapeId;
#endif

/// Positions, sizes and speeds in this part are in your units: `origin` plus Box2D's times
/// `units_per_meter`, on the same axes.
struct SpaceSettings {
  double units_per_meter = 1;  ///< Your pixels per metre.
  double tile_size = 1;        ///< In your units. Tunings are rescaled to it.
  double step_rate = 60;       ///< 10 to 1,000 Hz. Step Box2D by one over this.
  bool y_up = false;           ///< Set it if your gravity is negative, as in Box2D's own samples.
  Vec2 origin{};
  /// A character whose feet fall past this y respawns.
  std::optional<double> fall_limit{};

  /// What one of your shapes is to a character: one-way, ice, a ladder, water. Nothing means that
  /// characters take no notice of it. Unset, sensors are nothing and the rest is solid. It is asked
  /// on every step, and never during Box2D's. `Surface::layers` is not used: Box2D's filters are.
  std::function<std::optional<Surface>(ShapeRef)> surface_of{};
};

/// Your Box2D world, as its characters see it. It replaces none of the world's callbacks and
/// changes none of its settings. Copies are the same space. Use it from one thread at a time.
///
/// A step is `before_step`, Box2D's step, and `after_step`.
class Space {
 public:
  /// Fails on no world or a number out of range.
  static Result<Space> make(WorldRef world, SpaceSettings settings = {});

  /// Runs every character's motor. Set the velocities of kinematic bodies first.
  void before_step();
  /// Takes in what Box2D did to the characters, and makes their events.
  void after_step();

#if SUREFOOT_BOX2D_VERSION == 2
  /// Call it from your listener's `PreSolve`. It disables a character's contacts with one-way
  /// platforms and hidden edges, and leaves every other contact alone.
  void pre_solve(b2Contact* contact) const;
#else
  /// Call it from your pre-solve callback, on any thread, and return false if it does. It turns
  /// down a character's contacts with one-way platforms and hidden edges, and no others.
  bool pre_solve(b2ShapeId a, b2ShapeId b, const b2Manifold* manifold) const;
#endif

  b2Vec2 to_box2d(Vec2 point) const;
  Vec2 from_box2d(b2Vec2 point) const;

  WorldRef world() const;
  const SpaceSettings& settings() const;

 private:
  friend struct detail::on_box2d::Access;
  explicit Space(std::shared_ptr<detail::on_box2d::SpaceData> data);

  std::shared_ptr<detail::on_box2d::SpaceData> data_;
};

/// The id that stands for this shape in contacts, hits and events.
ColliderId collider_id(ShapeRef shape);

}  // namespace surefoot::box2d
