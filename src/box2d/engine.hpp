#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "surefoot/box2d/space.hpp"

// All that this part asks of Box2D, in Box2D's units. Each version has one source file.
namespace surefoot::detail::on_box2d {

using box2d::BodyRef;
using box2d::ShapeRef;
using box2d::WorldRef;

enum class BodyType : std::uint8_t { fixed, kinematic, dynamic };

struct Pose {
  Vec2 position{};
  Vec2 axis{1, 0};  ///< The cosine and sine of its angle.

  Vec2 turned(Vec2 v) const { return {axis.x * v.x - axis.y * v.y, axis.y * v.x + axis.x * v.y}; }
  Vec2 to_world(Vec2 local) const { return position + turned(local); }
  Vec2 to_local(Vec2 point) const { return Pose{{}, {axis.x, -axis.y}}.turned(point - position); }
};

namespace engine {

inline constexpr std::size_t most_corners = 8;

/// Of a level's shapes and crates. The default force then pushes three crates of a character's
/// mass.
inline constexpr float level_friction = 0.3F;

struct Motion {
  BodyType type = BodyType::fixed;
  Pose pose{};
  Vec2 center{};  ///< Of mass.
  Vec2 velocity{};
  double spin = 0;
};

/// A convex shape or one link of a chain, in its body's coordinates.
struct Outline {
  ShapeRef shape{};
  BodyRef body{};
  int link = 0;
  std::array<Vec2, most_corners> points{};  ///< Anticlockwise with y up.
  std::size_t count = 0;
  double radius = 0;
  bool one_sided = false;  ///< A segment that blocks only from its right.
  bool sensor = false;
};

/// A character's body. Box2D 2.4 has no capsule, and takes three shapes to make one.
struct Rig {
  BodyRef body{};
  std::array<ShapeRef, 3> shapes{};
  std::size_t count = 0;
};

struct Material {
  double density = 0;
  bool sensor = false;
};

/// The overlap that Box2D lets be.
double slop();
/// How far each of two polygons at rest stays from the other's outline, at half the gap.
double skin();

bool exists(WorldRef world);
Vec2 gravity(WorldRef world);
std::uint64_t body_key(BodyRef body);

/// Adds what is near `area` and may collide with the rig, by the world's filters and joints.
void find_outlines(WorldRef world, const Rig& rig, const Rect& area, std::vector<Outline>& found);

Motion motion(BodyRef body);
bool has_joints(BodyRef body);
/// The speed that a free body's point would gain along `direction` from a unit impulse there.
double mobility(BodyRef body, Vec2 point, Vec2 direction);
void apply_impulse(BodyRef body, Vec2 impulse, Vec2 point);
void apply_force(BodyRef body, Vec2 force);
void set_position(BodyRef body, Vec2 position);
void set_velocity(BodyRef body, Vec2 velocity);

/// Upright, weightless, frictionless and never asleep.
Rig create_rig(WorldRef world, const std::optional<b2Filter>& filter);
/// `half` is half of the character's size. The shapes are as much smaller as makes them just touch
/// what the character does.
void shape_rig(Rig& rig, Vec2 half, bool capsule, double mass);

BodyRef create_body(WorldRef world, BodyType type, Vec2 position);
void destroy_body(BodyRef body);
void disable_body(BodyRef body);
/// Two points make a segment, and more a convex polygon, which must not be a sliver.
ShapeRef add_shape(BodyRef body, std::span<const Vec2> points, const Material& material);
void pin(WorldRef world, BodyRef ground, BodyRef body);

/// A world that is nobody else's.
class OwnWorld {
 public:
  OwnWorld();
  OwnWorld(const OwnWorld&) = delete;
  OwnWorld& operator=(const OwnWorld&) = delete;
  ~OwnWorld();

  WorldRef get() const { return world_; }
  void set_gravity(Vec2 gravity);
  void step(const box2d::Space& space);

 private:
  WorldRef world_;
};

inline Vec2 widened(b2Vec2 v) {
  return {static_cast<double>(v.x), static_cast<double>(v.y)};
}
inline b2Vec2 narrowed(Vec2 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

}  // namespace engine

/// One side of a contact.
struct ContactEnd {
  BodyRef body;
  ColliderId shape;
  int link;
};

/// Whether Box2D may solve this contact, whose normal points from `a` to `b`.
bool allows_contact(const SpaceData& space, const ContactEnd& a, const ContactEnd& b, Vec2 normal);

}  // namespace surefoot::detail::on_box2d
