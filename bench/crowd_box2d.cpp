// The peer: a frictionless dynamic box for each character, on the level's outline as chains.
#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "crowd_workload.hpp"

namespace surefoot::bench {
namespace {

using Corner = std::pair<int, int>;

/// The directed edges of all cells, less those that two cells share.
std::set<std::pair<Corner, Corner>> outer_edges(const Crowd& crowd) {
  std::set<std::pair<Corner, Corner>> edges;
  for (int y = 0; y < crowd.grid.height; ++y) {
    for (int x = 0; x < crowd.grid.width; ++x) {
      const TileId tile = crowd.tile_at(x, y);
      if (tile == tile::empty) continue;
      std::vector<Corner> ring{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
      if (tile != tile::solid) ring.erase(ring.begin() + (tile == tile::slope_up ? 0 : 1));
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const Corner next = ring[(i + 1) % ring.size()];
        if (edges.erase({next, ring[i]}) == 0) edges.insert({ring[i], next});
      }
    }
  }
  return edges;
}

void add_chains(b2World& world, const Crowd& crowd) {
  const b2BodyDef fixed;
  b2Body* ground = world.CreateBody(&fixed);
  auto edges = outer_edges(crowd);
  while (!edges.empty()) {
    std::vector<b2Vec2> loop;
    Corner heading{0, 0};
    const Corner start = edges.begin()->first;
    Corner at = start;
    do {
      const auto edge = edges.lower_bound({at, {-1, -1}});
      const Corner step{edge->second.first - at.first, edge->second.second - at.second};
      if (step != heading) loop.emplace_back(at.first, at.second);
      heading = step;
      at = edge->second;
      edges.erase(edge);
    } while (at != start);
    b2ChainShape chain;
    chain.CreateLoop(loop.data(), static_cast<int>(loop.size()));
    ground->CreateFixture(&chain, 0);
  }
}

b2Body* add_box(b2World& world, Vec2 feet) {
  b2BodyDef body;
  body.type = b2_dynamicBody;
  body.fixedRotation = true;
  body.position.Set(static_cast<float>(feet.x), static_cast<float>(feet.y - Crowd::size.y / 2));
  b2PolygonShape box;
  box.SetAsBox(static_cast<float>(Crowd::size.x / 2), static_cast<float>(Crowd::size.y / 2));
  b2FixtureDef fixture;
  fixture.shape = &box;
  fixture.density = 1;
  fixture.friction = 0;
  fixture.filter.groupIndex = -1;
  b2Body* made = world.CreateBody(&body);
  made->CreateFixture(&fixture);
  return made;
}

bool stands(b2Body& body) {
  for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
    if (!edge->contact->IsTouching()) continue;
    b2WorldManifold manifold;
    edge->contact->GetWorldManifold(&manifold);
    const bool second = edge->contact->GetFixtureB()->GetBody() == &body;
    if ((second ? -manifold.normal.y : manifold.normal.y) > 0.64F) return true;
  }
  return false;
}

void crowd_box2d(benchmark::State& state) {
  constexpr double dt = 1 / Crowd::step_rate;
  const Crowd crowd;
  Work work;
  while (state.KeepRunning()) {
    state.PauseTiming();
    work = {};
    b2World world({0, static_cast<float>(Crowd::gravity)});
    add_chains(world, crowd);
    std::vector<b2Body*> bodies;
    bodies.reserve(crowd.spawns.size());
    for (const Vec2 spawn : crowd.spawns) bodies.push_back(add_box(world, spawn));
    state.ResumeTiming();
    for (int step = 0; step < crowd.steps; ++step) {
      for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Buttons held = crowd.held(step, i);
        const bool grounded = stands(*bodies[i]);
        b2Vec2 v = bodies[i]->GetLinearVelocity();
        work.travelled += std::abs(v.x * dt);
        work.grounded_steps += grounded ? 1 : 0;
        const int direction =
            ((held & button::right) != 0 ? 1 : 0) - ((held & button::left) != 0 ? 1 : 0);
        const double most = Crowd::acceleration * dt;
        v.x += static_cast<float>(std::clamp(direction * Crowd::speed - v.x, -most, most));
        if (grounded && (held & button::jump) != 0) v.y = static_cast<float>(-Crowd::jump_speed);
        bodies[i]->SetLinearVelocity(v);
      }
      world.Step(static_cast<float>(dt), 8, 3);
    }
    for (const b2Body* body : bodies) {
      work.ends.push_back({body->GetPosition().x, body->GetPosition().y + Crowd::size.y / 2});
    }
  }
  report(state, crowd, work);
}

BENCHMARK(crowd_box2d)->Name("crowd/box2d")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace surefoot::bench
