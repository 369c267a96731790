// A character in a Box2D world that the game makes and steps itself, at 32 pixels to the metre with
// y down. It pushes a crate up to a wall, then jumps through a one-way shelf and lands on it.
#include <cstdio>

#include "surefoot/box2d/character.hpp"
#include "surefoot/motor/presets.hpp"

namespace {

namespace sf = surefoot;

constexpr float step_seconds = 1.0F / 60;

// The game's own Box2D code. It tells its one-way platforms by a filter category.
constexpr std::uint16_t one_way_category = 2;

#if SUREFOOT_BOX2D_VERSION == 2

struct Listener : b2ContactListener {
  const sf::box2d::Space* space = nullptr;
  void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
    space->pre_solve(contact);
  }
};

struct Physics {
  b2World own{{0, 40}};
  b2World* world = &own;
  Listener listener;

  void listen(sf::box2d::Space& space) {
    listener.space = &space;
    world->SetContactListener(&listener);
  }
  void step() const { world->Step(step_seconds, 8, 3); }

  b2Body* add_box(b2BodyType type, b2Vec2 center, b2Vec2 half, std::uint16_t category = 1) const {
    b2BodyDef body;
    body.type = type;
    body.position = center;
    b2PolygonShape box;
    box.SetAsBox(half.x, half.y);
    b2FixtureDef fixture;
    fixture.shape = &box;
    fixture.density = 1;
    fixture.filter.categoryBits = category;
    b2Body* made = world->CreateBody(&body);
    made->CreateFixture(&fixture);
    return made;
  }
};

bool is_one_way(b2Fixture* fixture) {
  return fixture->GetFilterData().categoryBits == one_way_category;
}

b2Vec2 position_of(b2Body* body) {
  return body->GetPosition();
}

#else

bool on_pre_solve(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* space) {
  return static_cast<sf::box2d::Space*>(space)->pre_solve(a, b, manifold);
}

struct Physics {
  Physics() {
    b2WorldDef definition = b2DefaultWorldDef();
    definition.gravity = {0, 40};
    world = b2CreateWorld(&definition);
  }
  ~Physics() { b2DestroyWorld(world); }

  b2WorldId world;

  void listen(sf::box2d::Space& space) const {
    b2World_SetPreSolveCallback(world, on_pre_solve, &space);
  }
  void step() const { b2World_Step(world, step_seconds, 4); }

  b2BodyId add_box(b2BodyType type, b2Vec2 center, b2Vec2 half, std::uint16_t category = 1) const {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = type;
    body.position = center;
    const b2Polygon box = b2MakeBox(half.x, half.y);
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.filter.categoryBits = category;
    const b2BodyId made = b2CreateBody(world, &body);
    b2CreatePolygonShape(made, &shape, &box);
    return made;
  }
};

bool is_one_way(b2ShapeId shape) {
  return b2Shape_GetFilter(shape).categoryBits == one_way_category;
}

b2Vec2 position_of(b2BodyId body) {
  return b2Body_GetPosition(body);
}

#endif

std::optional<sf::Surface> surface_of(sf::box2d::ShapeRef shape) {
  return sf::Surface{.kind = is_one_way(shape) ? sf::Kind::one_way : sf::Kind::solid};
}

sf::Input read_controls(int step) {
  return {.held = step < 120 ? sf::button::right : sf::button::jump};
}

}  // namespace

int main() {
  Physics physics;
  physics.add_box(b2_staticBody, {5, 10.5F}, {10, 0.5F});
  physics.add_box(b2_staticBody, {10.5F, 5}, {0.5F, 5});
  physics.add_box(b2_staticBody, {8, 7.6F}, {2, 0.1F}, one_way_category);
  const auto crate = physics.add_box(b2_dynamicBody, {4, 9.5F}, {0.5F, 0.5F});

  sf::box2d::Space space = *sf::box2d::Space::make(
      physics.world, {.units_per_meter = 32, .tile_size = 32, .surface_of = surface_of});
  physics.listen(space);
  sf::box2d::Character hero = *sf::box2d::Character::spawn(space, *sf::preset("nimble"), {32, 320});

  for (int step = 0; step < 180; ++step) {
    hero.set_input(read_controls(step));
    space.before_step();
    physics.step();
    space.after_step();
    if (hero.events().has(sf::EventType::land)) std::printf("landed on step %d\n", step);
  }

  const sf::Vec2 crate_at = space.from_box2d(position_of(crate));
  std::printf("the crate is at x = %.0f and the feet at y = %.0f\n", crate_at.x, hero.position().y);
}
