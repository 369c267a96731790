// A Surefoot character in a Jolt world that is the game's own: its layers, its contact listener and
// its update. It pushes a crate, rides a lift, and rolls back.

// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorderImpl.h>
#include <Jolt/RegisterTypes.h>

#include <cstdio>

#include "surefoot/jolt/character3d.hpp"
#include "surefoot/jolt/level_bodies.hpp"
#include "surefoot/motor/presets.hpp"

namespace {

using namespace surefoot;

constexpr JPH::ObjectLayer scenery_layer = 0;
constexpr JPH::ObjectLayer moving_layer = 1;
constexpr std::uint64_t player_mark = 1;

struct PlayerContacts final : JPH::ContactListener {
  void OnContactAdded(const JPH::Body& a, const JPH::Body& b,
                      const JPH::ContactManifold& /*manifold*/,
                      JPH::ContactSettings& /*settings*/) override {
    if (a.GetUserData() == player_mark || b.GetUserData() == player_mark) ++count;
  }
  int count = 0;
};

JPH::BodyID add_box(JPH::PhysicsSystem& world, JPH::RVec3 center, JPH::Vec3 half,
                    JPH::EMotionType motion) {
  const bool fixed = motion == JPH::EMotionType::Static;
  JPH::BodyCreationSettings box(new JPH::BoxShape(half), center, JPH::Quat::sIdentity(), motion,
                                fixed ? scenery_layer : moving_layer);
  box.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
  box.mMassPropertiesOverride.mMass = 30;
  return world.GetBodyInterface().CreateAndAddBody(box, JPH::EActivation::Activate);
}

bool play(JPH::PhysicsSystem& world) {
  JPH::TempAllocatorImpl scratch(4 << 20);
  JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
  PlayerContacts contacts;
  world.SetContactListener(&contacts);
  add_box(world, {0, -0.5F, 0}, {20, 0.5F, 20}, JPH::EMotionType::Static);
  const JPH::BodyID crate =
      add_box(world, {0, 0.5F, -2}, {0.5F, 0.5F, 0.5F}, JPH::EMotionType::Dynamic);
  const JPH::BodyID lift = add_box(world, {5, 0, -4}, {2, 0.2F, 2}, JPH::EMotionType::Kinematic);
  const Timetable route = *Timetable::make(
      {.waypoints = {{.at = {5, 0, -4}, .pause = 2.5}, {.at = {5, 3, -4}, .pause = 9}},
       .speed = 2});

  Result<Character3d> player =
      Character3d::spawn(world, *preset("nimble3d"),
                         {.position = {0, 0, 0}, .layer = moving_layer, .user_data = player_mark});
  if (!player) return std::puts(player.error().message.c_str()), false;

  const auto run_step = [&](std::uint64_t step, const Input& input) {
    drive_platform(world, lift, route, step, 60);
    player->before_step(input);
    world.Update(1.0F / 60, 1, &scratch, &jobs);
    return player->after_step();
  };
  const auto run_script = [&] {
    for (std::uint64_t step = 0; step < 300; ++step) {
      run_step(step, {.held = step < 55 ? button::forward : step < 115 ? button::right : 0});
    }
    return hash(player->state());
  };

  JPH::StateRecorderImpl saved;
  world.SaveState(saved);
  player->save_state(saved);

  const std::uint64_t first = run_script();

  saved.Rewind();
  if (!world.RestoreState(saved) || !player->restore_state(saved)) return false;

  const bool same = run_script() == first;
  const View3d view = player->view();
  const auto crate_z = static_cast<double>(world.GetBodyInterface().GetPosition(crate).GetZ());
  std::printf("crate pushed to z = %.2f; feet at y = %.2f; %d contacts heard; the replay %s\n",
              crate_z, view.feet.y, contacts.count, same ? "matches" : "differs");
  world.SetContactListener(nullptr);
  return same && crate_z < -4 && view.feet.y > 3.1 && contacts.count > 0;
}

bool play_in_new_world() {
  JPH::ObjectLayerPairFilterTable pairs(2);
  pairs.EnableCollision(moving_layer, scenery_layer);
  pairs.EnableCollision(moving_layer, moving_layer);
  JPH::BroadPhaseLayerInterfaceTable trees(2, 2);
  trees.MapObjectToBroadPhaseLayer(scenery_layer, JPH::BroadPhaseLayer(0));
  trees.MapObjectToBroadPhaseLayer(moving_layer, JPH::BroadPhaseLayer(1));
  const JPH::ObjectVsBroadPhaseLayerFilterTable tree_filter(trees, 2, pairs, 2);
  JPH::PhysicsSystem world;
  world.Init(1024, 0, 1024, 1024, trees, tree_filter, pairs);
  return play(world);
}

}  // namespace

int main() {
  JPH::RegisterDefaultAllocator();
  JPH::Factory factory;
  JPH::Factory::sInstance = &factory;
  JPH::RegisterTypes();
  const bool good = play_in_new_world();
  JPH::UnregisterTypes();
  JPH::Factory::sInstance = nullptr;
  return good ? 0 : 1;
}
