// The crowd in 3D: our controller against Jolt's rigid `Character`, in the same world.
#include <algorithm>
#include <cmath>

#include "crowd_workload.hpp"
#include "jolt/own_world.hpp"
#include "surefoot/jolt/character3d.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/Character.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>

namespace surefoot::bench {
namespace {

using detail::on_jolt::OwnWorld;

constexpr double depth = 32;
constexpr double step_seconds = 1 / Crowd::step_rate;
constexpr int stairs_per_tile = 4;

/// The level is either convex bodies, or one triangle mesh of the same surfaces.
enum class Form : std::uint8_t { convex, mesh };

/// The level 32 m deep, with y up, and every other slope as stairs.
class CrowdWorld {
 public:
  CrowdWorld(const Crowd& crowd, Form form)
      : world_(4096, crowd.spawns.size()), crowd_(crowd), form_(form) {
    system().SetGravity(detail::on_jolt::to_jolt(Vec3{0, -Crowd::gravity, 0}));
    std::vector<Shape> slopes;
    for (const Shape& shape : as_polygons(crowd)) {
      if (shape.points.size() == 4) add_box(extent(shape));
      if (shape.points.size() == 3) slopes.push_back(shape);
    }
    std::ranges::sort(slopes, {}, [](const Shape& shape) { return extent(shape).min.x; });
    std::vector<Vec2> ramp;
    bool stairs = false;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
      const Rect cell = extent(slopes[i]);
      if (stairs) add_stairs(cell);
      ramp.insert(ramp.end(), slopes[i].points.begin(), slopes[i].points.end());
      const Vec2 onward = cell.min + Vec2{1, rises(cell) ? -1.0 : 1.0};
      if (i + 1 < slopes.size() && extent(slopes[i + 1]).min == onward) continue;
      if (!stairs) add_prism(ramp);
      ramp.clear();
      stairs = !stairs;
    }
    if (form == Form::mesh) add_body(JPH::MeshShapeSettings(triangles_).Create().Get(), {});
  }

  JPH::PhysicsSystem& system() const { return world_.system(); }
  void update() { world_.update(step_seconds); }

  Vec3 spawn(std::size_t character) const {
    const Vec2 at = crowd_.spawns[character];
    return {at.x, -at.y, static_cast<double>(character % 29) - 14};
  }

 private:
  static Rect extent(const Shape& shape) {
    Rect box{shape.points[0], shape.points[0]};
    for (const Vec2 p : shape.points) {
      box = {{std::min(box.min.x, p.x), std::min(box.min.y, p.y)},
             {std::max(box.max.x, p.x), std::max(box.max.y, p.y)}};
    }
    return box;
  }

  bool rises(const Rect& cell) const {
    return crowd_.tile_at(static_cast<int>(cell.min.x), static_cast<int>(cell.min.y)) ==
           tile::slope_up;
  }

  void add(const JPH::ShapeRefC& shape, Vec2 at) {
    if (form_ == Form::convex) return add_body(shape, at);
    constexpr int batch = JPH::Shape::cGetTrianglesMinTrianglesRequested;
    JPH::Shape::GetTrianglesContext context;
    const JPH::Vec3 center =
        detail::on_jolt::to_jolt(Vec3{at.x, -at.y, 0}) + shape->GetCenterOfMass();
    shape->GetTrianglesStart(context, JPH::AABox::sBiggest(), center, JPH::Quat::sIdentity(),
                             JPH::Vec3::sOne());
    JPH::Float3 corners[3 * batch];
    while (const int count = shape->GetTrianglesNext(context, batch, corners)) {
      for (int i = 0; i < 3 * count; i += 3) {
        triangles_.emplace_back(corners[i], corners[i + 1], corners[i + 2]);
      }
    }
  }

  void add_body(const JPH::Shape* shape, Vec2 at) {
    system().GetBodyInterface().CreateAndAddBody(
        {shape, detail::on_jolt::to_jolt_position({at.x, -at.y, 0}), JPH::Quat::sIdentity(),
         JPH::EMotionType::Static, OwnWorld::fixed},
        JPH::EActivation::DontActivate);
  }

  void add_box(const Rect& box) {
    const Vec2 half = (box.max - box.min) * 0.5;
    add(new JPH::BoxShape(detail::on_jolt::to_jolt(Vec3{half.x, half.y, depth / 2})),
        box.min + half);
  }

  void add_stairs(const Rect& cell) {
    for (int step = 0; step < stairs_per_tile; ++step) {
      const double inset = static_cast<double>(step) / stairs_per_tile;
      const double bottom = cell.max.y - inset;
      add_box({{cell.min.x + (rises(cell) ? inset : 0), bottom - 1.0 / stairs_per_tile},
               {cell.max.x - (rises(cell) ? 0 : inset), bottom}});
    }
  }

  void add_prism(const std::vector<Vec2>& outline) {
    JPH::Array<JPH::Vec3> points;
    for (const Vec2 point : outline) {
      const Vec2 at = point - outline[0];
      for (const double z : {-depth / 2, depth / 2})
        points.push_back(detail::on_jolt::to_jolt(Vec3{at.x, -at.y, z}));
    }
    add(JPH::ConvexHullShapeSettings(points).Create().Get(), outline[0]);
  }

  OwnWorld world_;
  const Crowd& crowd_;
  Form form_;
  JPH::TriangleList triangles_;
};

/// A capsule's foot is round, so it is the axis that must be clear of the tiles.
void report_3d(benchmark::State& state, const Crowd& crowd, Work work,
               const std::vector<Vec3>& feet) {
  for (const Vec3 at : feet) work.ends.push_back({at.x, -at.y - Crowd::size.x / 2});
  report(state, crowd, work);
}

Motor crowd_motor() {
  Tuning t{.dimensions = 3};
  t.body = {
      .width = Crowd::size.x, .height = Crowd::size.y, .step_up = 0.3, .snap = 0.3, .mass = 80};
  t.run.speed = Crowd::speed;
  t.ground = t.air = {.acceleration = Crowd::acceleration, .braking = Crowd::acceleration};
  t.jump = {.speed = Crowd::jump_speed, .coyote_time = 0.1, .buffer_time = 0.1};
  t.fall.gravity = Crowd::gravity;
  return *Motor::make({t}, 1, Crowd::step_rate);
}

void crowd3d_surefoot(benchmark::State& state, Form form) {
  const Crowd crowd;
  const Motor motor = crowd_motor();
  Work work;
  std::vector<Vec3> ends;
  while (state.KeepRunning()) {
    state.PauseTiming();
    work = {};
    ends.clear();
    CrowdWorld world(crowd, form);
    std::vector<Character3d> all;
    for (std::size_t i = 0; i < crowd.spawns.size(); ++i) {
      all.push_back(
          *Character3d::spawn(world.system(), motor, {world.spawn(i), 0, OwnWorld::crowd}));
    }
    world.system().OptimizeBroadPhase();
    state.ResumeTiming();
    for (int step = 0; step < crowd.steps; ++step) {
      for (std::size_t i = 0; i < all.size(); ++i)
        all[i].before_step({.held = crowd.held(step, i)});
      world.update();
      for (Character3d& character : all) {
        character.after_step();
        work.travelled += std::abs(character.velocity().x * step_seconds);
        work.grounded_steps += character.grounded() ? 1 : 0;
      }
    }
    for (const Character3d& character : all) ends.push_back(character.position());
  }
  report_3d(state, crowd, work, ends);
}

JPH::Ref<JPH::CharacterSettings> peer_settings() {
  constexpr auto radius = static_cast<float>(Crowd::size.x / 2);
  constexpr auto half = static_cast<float>(Crowd::size.y / 2);
  JPH::Ref<JPH::CharacterSettings> settings = new JPH::CharacterSettings;
  settings->mShape = new JPH::RotatedTranslatedShape({0, half, 0}, JPH::Quat::sIdentity(),
                                                     new JPH::CapsuleShape(half - radius, radius));
  settings->mLayer = OwnWorld::crowd;
  settings->mFriction = 0;
  settings->mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -radius);
  return settings;
}

/// Like ours, it takes no body locks.
void crowd3d_jolt_character(benchmark::State& state, Form form) {
  constexpr auto most = static_cast<float>(Crowd::acceleration * step_seconds);
  const Crowd crowd;
  Work work;
  std::vector<Vec3> ends;
  while (state.KeepRunning()) {
    state.PauseTiming();
    // It has no sweep, so it can end a step as deep in a wall as it moved.
    work = {.slack = Crowd::speed * step_seconds + 0.02};
    ends.clear();
    CrowdWorld world(crowd, form);
    const JPH::Ref<JPH::CharacterSettings> settings = peer_settings();
    std::vector<JPH::Ref<JPH::Character>> all;
    for (std::size_t i = 0; i < crowd.spawns.size(); ++i) {
      all.emplace_back(new JPH::Character(settings,
                                          detail::on_jolt::to_jolt_position(world.spawn(i)),
                                          JPH::Quat::sIdentity(), 0, &world.system()));
      all.back()->AddToPhysicsSystem();
    }
    world.system().OptimizeBroadPhase();
    state.ResumeTiming();
    for (int step = 0; step < crowd.steps; ++step) {
      for (std::size_t i = 0; i < all.size(); ++i) {
        const Buttons held = crowd.held(step, i);
        const bool grounded = all[i]->GetGroundState() == JPH::Character::EGroundState::OnGround;
        JPH::Vec3 v = all[i]->GetLinearVelocity(false);
        work.travelled += std::abs(v.GetX() * step_seconds);
        work.grounded_steps += grounded ? 1 : 0;
        const int way =
            ((held & button::right) != 0 ? 1 : 0) - ((held & button::left) != 0 ? 1 : 0);
        v.SetX(v.GetX() +
               std::clamp(static_cast<float>(way * Crowd::speed) - v.GetX(), -most, most));
        if (grounded && (held & button::jump) != 0) v.SetY(static_cast<float>(Crowd::jump_speed));
        all[i]->SetLinearVelocity(v, false);
      }
      world.update();
      for (const JPH::Ref<JPH::Character>& character : all) character->PostSimulation(0.05F, false);
    }
    for (const JPH::Ref<JPH::Character>& character : all) {
      ends.push_back(detail::on_jolt::from_jolt(character->GetPosition()));
      character->RemoveFromPhysicsSystem();
    }
  }
  report_3d(state, crowd, work, ends);
}

BENCHMARK_CAPTURE(crowd3d_surefoot, convex, Form::convex)
    ->Name("crowd3d/surefoot")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowd3d_jolt_character, convex, Form::convex)
    ->Name("crowd3d/jolt_character")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowd3d_surefoot, mesh, Form::mesh)
    ->Name("crowd3d_mesh/surefoot")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowd3d_jolt_character, mesh, Form::mesh)
    ->Name("crowd3d_mesh/jolt_character")
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace surefoot::bench
