// The layer over Box2D 3.1.
#include <algorithm>
#include <numbers>

#include "base/exact_math.hpp"
#include "base/text.hpp"
#include "box2d/engine.hpp"

#if SUREFOOT_BOX2D_VERSION == 3

namespace surefoot::detail::on_box2d::engine {
namespace {

bool filters_meet(const b2Filter& a, const b2Filter& b) {
  if (a.groupIndex == b.groupIndex && a.groupIndex != 0) return a.groupIndex > 0;
  return (a.maskBits & b.categoryBits) != 0 && (a.categoryBits & b.maskBits) != 0;
}

void read_segment(const b2Segment& segment, Outline& outline) {
  outline.points = {widened(segment.point1), widened(segment.point2)};
  outline.count = 2;
}

Outline outline_of(b2ShapeId shape, b2BodyId body) {
  Outline outline{.shape = shape, .body = body, .sensor = b2Shape_IsSensor(shape)};
  const b2ShapeType type = b2Shape_GetType(shape);
  if (type == b2_circleShape) {
    const b2Circle circle = b2Shape_GetCircle(shape);
    outline.points[outline.count++] = widened(circle.center);
    outline.radius = static_cast<double>(circle.radius);
  } else if (type == b2_capsuleShape) {
    const b2Capsule capsule = b2Shape_GetCapsule(shape);
    read_segment({capsule.center1, capsule.center2}, outline);
    outline.radius = static_cast<double>(capsule.radius);
  } else if (type == b2_segmentShape) {
    read_segment(b2Shape_GetSegment(shape), outline);
  } else if (type == b2_chainSegmentShape) {
    read_segment(b2Shape_GetChainSegment(shape).segment, outline);
    outline.one_sided = true;
  } else {
    const b2Polygon polygon = b2Shape_GetPolygon(shape);
    for (int i = 0; i < polygon.count; ++i) {
      outline.points[outline.count++] = widened(polygon.vertices[i]);
    }
    outline.radius = static_cast<double>(polygon.radius);
  }
  return outline;
}

struct OutlineFinder {
  b2BodyId own;
  b2Filter filter;
  std::vector<b2JointId> joints;
  std::vector<Outline>& found;

  bool kept_apart_by_joint(b2BodyId other) const {
    return std::ranges::any_of(joints, [&](b2JointId joint) {
      return !b2Joint_GetCollideConnected(joint) &&
             (body_key(b2Joint_GetBodyA(joint)) == body_key(other) ||
              body_key(b2Joint_GetBodyB(joint)) == body_key(other));
    });
  }

  static bool take(b2ShapeId shape, void* context) {
    const auto& finder = *static_cast<OutlineFinder*>(context);
    const b2BodyId body = b2Shape_GetBody(shape);
    if (body_key(body) != body_key(finder.own) && !finder.kept_apart_by_joint(body) &&
        filters_meet(finder.filter, b2Shape_GetFilter(shape))) {
      finder.found.push_back(outline_of(shape, body));
    }
    return true;
  }
};

bool ask_space(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* space) {
  return static_cast<const box2d::Space*>(space)->pre_solve(a, b, manifold);
}

}  // namespace

static_assert(B2_MAX_POLYGON_VERTICES <= most_corners);

double slop() {
  return 0.005 * static_cast<double>(b2GetLengthUnitsPerMeter());
}

double skin() {
  return 0;
}

bool exists(WorldRef world) {
  return b2World_IsValid(world);
}

Vec2 gravity(WorldRef world) {
  return widened(b2World_GetGravity(world));
}

std::uint64_t body_key(BodyRef body) {
  return b2StoreBodyId(body);
}

void find_outlines(WorldRef world, const Rig& rig, const Rect& area, std::vector<Outline>& found) {
  OutlineFinder finder{rig.body, b2Shape_GetFilter(rig.shapes[0]), {}, found};
  if (const int count = b2Body_GetJointCount(rig.body); count > 0) {
    finder.joints.resize(static_cast<std::size_t>(count));
    b2Body_GetJoints(rig.body, finder.joints.data(), count);
  }
  // A query's filter knows no groups, so it lets everything through to `take`.
  b2World_OverlapAABB(world, {narrowed(area.min), narrowed(area.max)}, {UINT64_MAX, UINT64_MAX},
                      OutlineFinder::take, &finder);
}

Motion motion(BodyRef body) {
  const b2Transform transform = b2Body_GetTransform(body);
  const b2BodyType type = b2Body_GetType(body);
  const BodyType moving = type == b2_dynamicBody ? BodyType::dynamic : BodyType::kinematic;
  return {type == b2_staticBody ? BodyType::fixed : moving,
          {widened(transform.p), widened(b2Rot_GetXAxis(transform.q))},
          widened(b2Body_GetWorldCenterOfMass(body)),
          widened(b2Body_GetLinearVelocity(body)),
          static_cast<double>(b2Body_GetAngularVelocity(body))};
}

bool has_joints(BodyRef body) {
  return b2Body_GetJointCount(body) > 0;
}

double mobility(BodyRef body, Vec2 point, Vec2 direction) {
  const auto mass = static_cast<double>(b2Body_GetMass(body));
  const auto inertia = static_cast<double>(b2Body_GetRotationalInertia(body));
  const double arm = cross(point - widened(b2Body_GetWorldCenterOfMass(body)), direction);
  return (mass > 0 ? 1 / mass : 0) + (inertia > 0 ? arm * arm / inertia : 0);
}

void apply_impulse(BodyRef body, Vec2 impulse, Vec2 point) {
  b2Body_ApplyLinearImpulse(body, narrowed(impulse), narrowed(point), true);
}

void apply_force(BodyRef body, Vec2 force) {
  b2Body_ApplyForceToCenter(body, narrowed(force), true);
}

void set_position(BodyRef body, Vec2 position) {
  if (widened(b2Body_GetPosition(body)) == widened(narrowed(position))) return;
  b2Body_SetTransform(body, narrowed(position), b2Rot_identity);
}

void set_velocity(BodyRef body, Vec2 velocity) {
  b2Body_SetLinearVelocity(body, narrowed(velocity));
}

Rig create_rig(WorldRef world, const std::optional<b2Filter>& filter) {
  b2BodyDef body = b2DefaultBodyDef();
  body.type = b2_dynamicBody;
  body.fixedRotation = true;
  body.enableSleep = false;
  body.gravityScale = 0;
  b2ShapeDef shape = b2DefaultShapeDef();
  shape.material.friction = 0;
  shape.filter = filter.value_or(shape.filter);
  shape.enablePreSolveEvents = shape.enableContactEvents = shape.enableSensorEvents = true;
  const b2Polygon box = b2MakeBox(1, 1);
  Rig rig{b2CreateBody(world, &body)};
  rig.shapes[rig.count++] = b2CreatePolygonShape(rig.body, &shape, &box);
  return rig;
}

void shape_rig(Rig& rig, Vec2 half, bool capsule, double mass) {
  double area = 4 * half.x * half.y;
  if (capsule) {
    const double radius = lesser(half.x, half.y);
    Vec2 core = half - Vec2{radius, radius};
    if (core.x + core.y < slop() / 4) core = {0, slop() / 4};
    const b2Capsule shape{narrowed(-core), narrowed(core), static_cast<float>(radius)};
    b2Shape_SetCapsule(rig.shapes[0], &shape);
    area = std::numbers::pi * radius * radius + 4 * radius * (core.x + core.y);
  } else {
    const b2Polygon box = b2MakeBox(static_cast<float>(half.x), static_cast<float>(half.y));
    b2Shape_SetPolygon(rig.shapes[0], &box);
  }
  // With this density, the mass survives a shape of the user's being added or removed.
  b2Shape_SetDensity(rig.shapes[0], static_cast<float>(mass / area), false);
  b2Body_ApplyMassFromShapes(rig.body);
}

BodyRef create_body(WorldRef world, BodyType type, Vec2 position) {
  b2BodyDef body = b2DefaultBodyDef();
  if (type != BodyType::fixed) {
    body.type = type == BodyType::dynamic ? b2_dynamicBody : b2_kinematicBody;
  }
  body.position = narrowed(position);
  body.enableSleep = type != BodyType::kinematic;
  return b2CreateBody(world, &body);
}

void destroy_body(BodyRef body) {
  b2DestroyBody(body);
}

void disable_body(BodyRef body) {
  b2Body_Disable(body);
}

ShapeRef add_shape(BodyRef body, std::span<const Vec2> points, const Material& material) {
  std::array<b2Vec2, most_corners> corners{};
  std::ranges::transform(points, corners.begin(), narrowed);
  b2ShapeDef shape = b2DefaultShapeDef();
  shape.density = static_cast<float>(material.density);
  shape.material.friction = level_friction;
  shape.isSensor = material.sensor;
  // Otherwise each shape added would go over all those before it.
  shape.updateBodyMass = material.density > 0;
  if (points.size() == 2) {
    const b2Segment segment{corners[0], corners[1]};
    return b2CreateSegmentShape(body, &shape, &segment);
  }
  const b2Hull hull = b2ComputeHull(corners.data(), static_cast<int>(points.size()));
  expect(hull.count > 0, "Box2D cannot make a polygon this thin");
  const b2Polygon polygon = b2MakePolygon(&hull, 0);
  return b2CreatePolygonShape(body, &shape, &polygon);
}

void pin(WorldRef world, BodyRef ground, BodyRef body) {
  b2RevoluteJointDef joint = b2DefaultRevoluteJointDef();
  joint.bodyIdA = ground;
  joint.bodyIdB = body;
  joint.localAnchorA = b2Body_GetLocalPoint(ground, b2Body_GetPosition(body));
  joint.collideConnected = true;
  b2CreateRevoluteJoint(world, &joint);
}

OwnWorld::OwnWorld() {
  const b2WorldDef world = b2DefaultWorldDef();
  world_ = b2CreateWorld(&world);
}

OwnWorld::~OwnWorld() {
  if (exists(world_)) b2DestroyWorld(world_);
}

void OwnWorld::set_gravity(Vec2 gravity) {
  b2World_SetGravity(world_, narrowed(gravity));
}

void OwnWorld::step(const box2d::Space& space) {
  b2World_SetPreSolveCallback(world_, ask_space, const_cast<box2d::Space*>(&space));
  b2World_Step(world_, static_cast<float>(1 / space.settings().step_rate), 4);
}

}  // namespace surefoot::detail::on_box2d::engine

namespace surefoot::box2d {

ColliderId collider_id(ShapeRef shape) {
  return {static_cast<std::uint32_t>(shape.index1), shape.generation + 1U};
}

bool Space::pre_solve(b2ShapeId a, b2ShapeId b, const b2Manifold* manifold) const {
  using namespace detail::on_box2d;
  return allows_contact(*data_, {b2Shape_GetBody(a), collider_id(a), 0},
                        {b2Shape_GetBody(b), collider_id(b), 0}, engine::widened(manifold->normal));
}

}  // namespace surefoot::box2d

#endif
