// The layer over Box2D 2.4.
#include <algorithm>

#include "base/exact_math.hpp"
#include "box2d/engine.hpp"

#if SUREFOOT_BOX2D_VERSION == 2

namespace surefoot::detail::on_box2d::engine {
namespace {

constexpr auto polygon_radius = static_cast<double>(b2_polygonRadius);

/// The skin of a rig's box. With a thicker one its corners would miss a slope, and with a thinner
/// one Box2D would take every step on the ground for an impact.
constexpr double rig_radius = polygon_radius / 4;

bool kept_apart_by_joint(b2Body* own, const b2Body* other) {
  for (const b2JointEdge* edge = own->GetJointList(); edge != nullptr; edge = edge->next) {
    if (edge->other == other && !edge->joint->GetCollideConnected()) return true;
  }
  return false;
}

void read_edge(const b2EdgeShape& edge, Outline& outline) {
  outline.points = {widened(edge.m_vertex1), widened(edge.m_vertex2)};
  outline.count = 2;
  outline.one_sided = edge.m_oneSided;
}

Outline outline_of(b2Fixture* fixture, int link) {
  Outline outline{
      .shape = fixture, .body = fixture->GetBody(), .link = link, .sensor = fixture->IsSensor()};
  const b2Shape* shape = fixture->GetShape();
  // A rig allows for a polygon's skin round everything, so here each shape is that much thinner.
  outline.radius = static_cast<double>(shape->m_radius) - polygon_radius;
  if (shape->GetType() == b2Shape::e_circle) {
    outline.radius = greater(outline.radius, 0);
    outline.points[outline.count++] = widened(static_cast<const b2CircleShape*>(shape)->m_p);
  } else if (shape->GetType() == b2Shape::e_edge) {
    read_edge(*static_cast<const b2EdgeShape*>(shape), outline);
  } else if (shape->GetType() == b2Shape::e_chain) {
    b2EdgeShape edge;
    static_cast<const b2ChainShape*>(shape)->GetChildEdge(&edge, link);
    read_edge(edge, outline);
  } else {
    const auto* polygon = static_cast<const b2PolygonShape*>(shape);
    for (int i = 0; i < polygon->m_count; ++i) {
      outline.points[outline.count++] = widened(polygon->m_vertices[i]);
    }
  }
  return outline;
}

/// Asks the broad phase, because `b2World::QueryAABB` does not say which link of a chain it found.
struct OutlineFinder {
  const b2ContactManager& contacts;
  const Rig& rig;
  std::vector<Outline>& found;

  bool QueryCallback(int32 proxy_id) {
    const auto* proxy = static_cast<b2FixtureProxy*>(contacts.m_broadPhase.GetUserData(proxy_id));
    b2Fixture* fixture = proxy->fixture;
    b2ContactFilter* filter = contacts.m_contactFilter;
    if (fixture->GetBody() != rig.body && !kept_apart_by_joint(rig.body, fixture->GetBody()) &&
        (filter == nullptr || filter->ShouldCollide(rig.shapes[0], fixture))) {
      found.push_back(outline_of(fixture, proxy->childIndex));
    }
    return true;
  }
};

void add_to_rig(Rig& rig, const b2Shape& shape, const b2Filter& filter) {
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.friction = 0;
  fixture.filter = filter;
  rig.shapes[rig.count++] = rig.body->CreateFixture(&fixture);
}

class SpaceListener final : public b2ContactListener {
 public:
  explicit SpaceListener(const box2d::Space& space) : space_(space) {}
  void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
    space_.pre_solve(contact);
  }

 private:
  const box2d::Space& space_;
};

}  // namespace

static_assert(b2_maxPolygonVertices <= most_corners);

double slop() {
  return static_cast<double>(b2_linearSlop);
}

double skin() {
  return polygon_radius - slop() / 2;
}

bool exists(WorldRef world) {
  return world != nullptr;
}

Vec2 gravity(WorldRef world) {
  return widened(world->GetGravity());
}

std::uint64_t body_key(BodyRef body) {
  return reinterpret_cast<std::uintptr_t>(body);
}

void find_outlines(WorldRef world, const Rig& rig, const Rect& area, std::vector<Outline>& found) {
  OutlineFinder finder{world->GetContactManager(), rig, found};
  finder.contacts.m_broadPhase.Query(&finder, {narrowed(area.min), narrowed(area.max)});
}

Motion motion(BodyRef body) {
  const b2Transform& transform = body->GetTransform();
  const BodyType moving =
      body->GetType() == b2_dynamicBody ? BodyType::dynamic : BodyType::kinematic;
  return {body->GetType() == b2_staticBody ? BodyType::fixed : moving,
          {widened(transform.p), widened(transform.q.GetXAxis())},
          widened(body->GetWorldCenter()),
          widened(body->GetLinearVelocity()),
          static_cast<double>(body->GetAngularVelocity())};
}

bool has_joints(BodyRef body) {
  return body->GetJointList() != nullptr;
}

double mobility(BodyRef body, Vec2 point, Vec2 direction) {
  const auto mass = static_cast<double>(body->GetMass());
  const Vec2 offset = widened(body->GetLocalCenter());
  const double inertia = static_cast<double>(body->GetInertia()) - mass * dot(offset, offset);
  const double arm = cross(point - widened(body->GetWorldCenter()), direction);
  const bool turns = inertia > 0 && !body->IsFixedRotation();
  return (mass > 0 ? 1 / mass : 0) + (turns ? arm * arm / inertia : 0);
}

void apply_impulse(BodyRef body, Vec2 impulse, Vec2 point) {
  body->ApplyLinearImpulse(narrowed(impulse), narrowed(point), true);
}

void apply_force(BodyRef body, Vec2 force) {
  body->ApplyForceToCenter(narrowed(force), true);
}

void set_position(BodyRef body, Vec2 position) {
  if (body->GetPosition() != narrowed(position)) body->SetTransform(narrowed(position), 0);
}

void set_velocity(BodyRef body, Vec2 velocity) {
  body->SetLinearVelocity(narrowed(velocity));
}

Rig create_rig(WorldRef world, const std::optional<b2Filter>& filter) {
  b2BodyDef body;
  body.type = b2_dynamicBody;
  body.fixedRotation = true;
  body.allowSleep = false;
  body.gravityScale = 0;
  Rig rig{world->CreateBody(&body)};
  b2PolygonShape box;
  box.SetAsBox(1, 1);
  box.m_radius = static_cast<float>(rig_radius);
  add_to_rig(rig, box, filter.value_or(b2Filter{}));
  return rig;
}

void shape_rig(Rig& rig, Vec2 half, bool capsule, double mass) {
  while (capsule && rig.count < 3) add_to_rig(rig, b2CircleShape{}, rig.shapes[0]->GetFilterData());
  while (!capsule && rig.count > 1) rig.body->DestroyFixture(rig.shapes[--rig.count]);

  // The rig reaches this far into the skin of what the character touches, which keeps the contact
  // alive. It is under a slop, so Box2D does not correct it.
  const double overlap = 0.9 * slop();
  const double inset = rig_radius + polygon_radius - overlap;
  Vec2 box = half - Vec2{inset, inset};
  if (capsule) {
    const double radius = lesser(half.x, half.y);
    const Vec2 core = half - Vec2{radius, radius};
    box = core.x > 0 ? Vec2{greater(core.x, slop()), box.y} : Vec2{box.x, greater(core.y, slop())};
    for (const std::size_t end : {1U, 2U}) {
      auto* circle = static_cast<b2CircleShape*>(rig.shapes[end]->GetShape());
      circle->m_p = narrowed(end == 1 ? core : -core);
      circle->m_radius = static_cast<float>(radius - polygon_radius + overlap);
    }
  }
  // Changed in place, so that user data and contacts stay.
  static_cast<b2PolygonShape*>(rig.shapes[0]->GetShape())
      ->SetAsBox(static_cast<float>(box.x), static_cast<float>(box.y));
  // With this density, the mass survives a fixture of the user's being added or removed.
  rig.shapes[0]->SetDensity(static_cast<float>(mass / (4 * box.x * box.y)));
  rig.body->ResetMassData();
  rig.body->SetTransform(rig.body->GetPosition(), 0);
}

BodyRef create_body(WorldRef world, BodyType type, Vec2 position) {
  b2BodyDef body;
  if (type != BodyType::fixed) {
    body.type = type == BodyType::dynamic ? b2_dynamicBody : b2_kinematicBody;
  }
  body.position = narrowed(position);
  body.allowSleep = type != BodyType::kinematic;
  return world->CreateBody(&body);
}

void destroy_body(BodyRef body) {
  body->GetWorld()->DestroyBody(body);
}

void disable_body(BodyRef body) {
  body->SetEnabled(false);
}

ShapeRef add_shape(BodyRef body, std::span<const Vec2> points, const Material& material) {
  std::array<b2Vec2, most_corners> corners{};
  std::ranges::transform(points, corners.begin(), narrowed);
  b2EdgeShape edge;
  b2PolygonShape polygon;
  b2FixtureDef fixture;
  if (points.size() == 2) {
    edge.SetTwoSided(corners[0], corners[1]);
    fixture.shape = &edge;
  } else {
    // Box2D finds the centroid about the first corner, so a far polygon is as good as a near one.
    polygon.Set(corners.data(), static_cast<int32>(points.size()));
    fixture.shape = &polygon;
  }
  fixture.friction = level_friction;
  fixture.density = static_cast<float>(material.density);
  fixture.isSensor = material.sensor;
  return body->CreateFixture(&fixture);
}

void pin(WorldRef world, BodyRef ground, BodyRef body) {
  b2RevoluteJointDef joint;
  joint.Initialize(ground, body, body->GetPosition());
  joint.collideConnected = true;
  world->CreateJoint(&joint);
}

OwnWorld::OwnWorld() : world_(new b2World({0, 0})) {}

OwnWorld::~OwnWorld() {
  delete world_;
}

void OwnWorld::set_gravity(Vec2 gravity) {
  world_->SetGravity(narrowed(gravity));
}

void OwnWorld::step(const box2d::Space& space) {
  SpaceListener listener(space);
  world_->SetContactListener(&listener);
  world_->Step(static_cast<float>(1 / space.settings().step_rate), 8, 3);
  world_->SetContactListener(nullptr);
}

}  // namespace surefoot::detail::on_box2d::engine

namespace surefoot::box2d {

ColliderId collider_id(ShapeRef shape) {
  const std::uint64_t address = reinterpret_cast<std::uintptr_t>(shape);
  // A fixture's address is even, which leaves a bit to keep the generation from being 0.
  return {static_cast<std::uint32_t>(address >> 32U), static_cast<std::uint32_t>(address) | 1U};
}

void Space::pre_solve(b2Contact* contact) const {
  using namespace detail::on_box2d;
  b2Fixture* a = contact->GetFixtureA();
  b2Fixture* b = contact->GetFixtureB();
  if (!a->GetBody()->IsFixedRotation() && !b->GetBody()->IsFixedRotation()) return;
  b2WorldManifold manifold{};
  contact->GetWorldManifold(&manifold);
  if (!allows_contact(*data_, {a->GetBody(), collider_id(a), contact->GetChildIndexA()},
                      {b->GetBody(), collider_id(b), contact->GetChildIndexB()},
                      engine::widened(manifold.normal))) {
    contact->SetEnabled(false);
  }
}

}  // namespace surefoot::box2d

#endif
