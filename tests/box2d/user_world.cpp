#include "box2d/user_world.hpp"

#include <algorithm>

namespace surefoot::testing::user {
namespace {

b2Vec2 to_b2(Vec2 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

Vec2 from_b2(b2Vec2 v) {
  return {static_cast<double>(v.x), static_cast<double>(v.y)};
}

std::vector<b2Vec2> to_b2_points(std::span<const Vec2> points) {
  std::vector<b2Vec2> converted(points.size());
  std::ranges::transform(points, converted.begin(), to_b2);
  return converted;
}

float step_seconds(const box2d::Space& space) {
  return static_cast<float>(1 / space.settings().step_rate);
}

}  // namespace

#if SUREFOOT_BOX2D_VERSION == 2

namespace {

struct Listener final : b2ContactListener {
  Listener(const box2d::Space& characters, int& count) : space(characters), begun(count) {}
  void BeginContact(b2Contact* /*contact*/) override { ++begun; }
  void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
    space.pre_solve(contact);
  }
  const box2d::Space& space;
  int& begun;
};

ShapeRef attach(BodyRef body, const b2Shape& shape, const Look& look) {
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.density = static_cast<float>(look.density);
  fixture.friction = static_cast<float>(look.friction);
  fixture.isSensor = look.sensor;
  fixture.filter.categoryBits = look.category;
  fixture.filter.groupIndex = look.group;
  return body->CreateFixture(&fixture);
}

}  // namespace

Physics::Physics(Vec2 gravity) : world(new b2World(to_b2(gravity))) {}

Physics::~Physics() {
  delete world;
}

BodyRef Physics::add_body(b2BodyType type, Vec2 position) const {
  b2BodyDef body;
  body.type = type;
  body.position = to_b2(position);
  return world->CreateBody(&body);
}

void Physics::pin(BodyRef a, BodyRef b, Vec2 point) const {
  b2RevoluteJointDef joint;
  joint.Initialize(a, b, to_b2(point));
  joint.collideConnected = true;
  world->CreateJoint(&joint);
}

void Physics::tie(BodyRef a, BodyRef b) const {
  b2DistanceJointDef joint;
  joint.Initialize(a, b, a->GetPosition(), b->GetPosition());
  joint.minLength = 0;
  world->CreateJoint(&joint);
}

void Physics::step(const box2d::Space& space) {
  Listener listener(space, touches_begun);
  world->SetContactListener(&listener);
  world->Step(step_seconds(space), 8, 3);
  world->SetContactListener(nullptr);
}

ShapeRef add_shape(BodyRef body, std::span<const Vec2> points, const Look& look) {
  const std::vector<b2Vec2> corners = to_b2_points(points);
  if (corners.size() == 2) {
    b2EdgeShape edge;
    edge.SetTwoSided(corners[0], corners[1]);
    return attach(body, edge, look);
  }
  b2PolygonShape polygon;
  polygon.Set(corners.data(), static_cast<int32>(corners.size()));
  return attach(body, polygon, look);
}

ShapeRef add_circle(BodyRef body, double radius, const Look& look) {
  b2CircleShape circle;
  circle.m_radius = static_cast<float>(radius);
  return attach(body, circle, look);
}

void add_loop(BodyRef body, std::span<const Vec2> points) {
  b2ChainShape chain;
  chain.CreateLoop(to_b2_points(points).data(), static_cast<int32>(points.size()));
  attach(body, chain, {});
}

void destroy(BodyRef body) {
  body->GetWorld()->DestroyBody(body);
}

b2Filter filter(std::uint16_t mask, std::int16_t group) {
  b2Filter made;
  made.maskBits = mask;
  made.groupIndex = group;
  return made;
}

Vec2 position(BodyRef body) {
  return from_b2(body->GetPosition());
}

Vec2 velocity(BodyRef body) {
  return from_b2(body->GetLinearVelocity());
}

double angle(BodyRef body) {
  return static_cast<double>(body->GetAngle());
}

double mass(BodyRef body) {
  return static_cast<double>(body->GetMass());
}

void set_position(BodyRef body, Vec2 position) {
  body->SetTransform(to_b2(position), body->GetAngle());
}

void set_velocity(BodyRef body, Vec2 velocity, double spin) {
  body->SetLinearVelocity(to_b2(velocity));
  body->SetAngularVelocity(static_cast<float>(spin));
}

void apply_impulse(BodyRef body, Vec2 impulse) {
  body->ApplyLinearImpulseToCenter(to_b2(impulse), true);
}

void apply_force(BodyRef body, Vec2 force) {
  body->ApplyForceToCenter(to_b2(force), true);
}

#else

namespace {

b2ShapeDef shape_def(const Look& look) {
  b2ShapeDef shape = b2DefaultShapeDef();
  shape.density = static_cast<float>(look.density);
  shape.material.friction = static_cast<float>(look.friction);
  shape.isSensor = shape.enableSensorEvents = look.sensor;
  shape.filter.categoryBits = look.category;
  shape.filter.groupIndex = look.group;
  return shape;
}

bool on_pre_solve(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* space) {
  return static_cast<const box2d::Space*>(space)->pre_solve(a, b, manifold);
}

}  // namespace

Physics::Physics(Vec2 gravity) {
  b2WorldDef definition = b2DefaultWorldDef();
  definition.gravity = to_b2(gravity);
  world = b2CreateWorld(&definition);
}

Physics::~Physics() {
  b2DestroyWorld(world);
}

BodyRef Physics::add_body(b2BodyType type, Vec2 position) const {
  b2BodyDef body = b2DefaultBodyDef();
  body.type = type;
  body.position = to_b2(position);
  return b2CreateBody(world, &body);
}

void Physics::pin(BodyRef a, BodyRef b, Vec2 point) const {
  b2RevoluteJointDef joint = b2DefaultRevoluteJointDef();
  joint.bodyIdA = a;
  joint.bodyIdB = b;
  joint.localAnchorA = b2Body_GetLocalPoint(a, to_b2(point));
  joint.localAnchorB = b2Body_GetLocalPoint(b, to_b2(point));
  joint.collideConnected = true;
  b2CreateRevoluteJoint(world, &joint);
}

void Physics::tie(BodyRef a, BodyRef b) const {
  b2DistanceJointDef joint = b2DefaultDistanceJointDef();
  joint.bodyIdA = a;
  joint.bodyIdB = b;
  joint.length = joint.maxLength = b2Distance(b2Body_GetPosition(a), b2Body_GetPosition(b));
  joint.enableSpring = joint.enableLimit = true;
  b2CreateDistanceJoint(world, &joint);
}

void Physics::step(const box2d::Space& space) {
  b2World_SetPreSolveCallback(world, on_pre_solve, const_cast<box2d::Space*>(&space));
  b2World_Step(world, step_seconds(space), 4);
  touches_begun +=
      b2World_GetContactEvents(world).beginCount + b2World_GetSensorEvents(world).beginCount;
}

ShapeRef add_shape(BodyRef body, std::span<const Vec2> points, const Look& look) {
  const std::vector<b2Vec2> corners = to_b2_points(points);
  const b2ShapeDef shape = shape_def(look);
  if (corners.size() == 2) {
    const b2Segment segment{corners[0], corners[1]};
    return b2CreateSegmentShape(body, &shape, &segment);
  }
  const b2Hull hull = b2ComputeHull(corners.data(), static_cast<int>(corners.size()));
  const b2Polygon polygon = b2MakePolygon(&hull, 0);
  return b2CreatePolygonShape(body, &shape, &polygon);
}

ShapeRef add_circle(BodyRef body, double radius, const Look& look) {
  const b2ShapeDef shape = shape_def(look);
  const b2Circle circle{{0, 0}, static_cast<float>(radius)};
  return b2CreateCircleShape(body, &shape, &circle);
}

void add_loop(BodyRef body, std::span<const Vec2> points) {
  const std::vector<b2Vec2> corners = to_b2_points(points);
  b2ChainDef chain = b2DefaultChainDef();
  chain.points = corners.data();
  chain.count = static_cast<int>(corners.size());
  chain.isLoop = true;
  b2CreateChain(body, &chain);
}

void destroy(BodyRef body) {
  b2DestroyBody(body);
}

b2Filter filter(std::uint16_t mask, std::int16_t group) {
  return {1, mask, group};
}

Vec2 position(BodyRef body) {
  return from_b2(b2Body_GetPosition(body));
}

Vec2 velocity(BodyRef body) {
  return from_b2(b2Body_GetLinearVelocity(body));
}

double angle(BodyRef body) {
  return static_cast<double>(b2Rot_GetAngle(b2Body_GetRotation(body)));
}

double mass(BodyRef body) {
  return static_cast<double>(b2Body_GetMass(body));
}

void set_position(BodyRef body, Vec2 position) {
  b2Body_SetTransform(body, to_b2(position), b2Body_GetRotation(body));
}

void set_velocity(BodyRef body, Vec2 velocity, double spin) {
  b2Body_SetLinearVelocity(body, to_b2(velocity));
  b2Body_SetAngularVelocity(body, static_cast<float>(spin));
}

void apply_impulse(BodyRef body, Vec2 impulse) {
  b2Body_ApplyLinearImpulseToCenter(body, to_b2(impulse), true);
}

void apply_force(BodyRef body, Vec2 force) {
  b2Body_ApplyForceToCenter(body, to_b2(force), true);
}

#endif

}  // namespace surefoot::testing::user
