// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorderImpl.h>
#include <gtest/gtest.h>

#include "surefoot/jolt/character3d.hpp"
#include "surefoot/jolt/game3d.hpp"
#include "surefoot/jolt/level_bodies.hpp"
#include "surefoot/jolt/measure3d.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::compatibility {
namespace {

Level3d room() {
  return {.boxes = {{.center = {0, -0.5, 0}, .size = {40, 1, 40}}},
          .platforms = {{.path = {.waypoints = {{{9, 1, 0}}, {{9, 5, 0}}}, .speed = 1}}}};
}

TEST(Release1, Game3d) {
  const Tuning tuning = *preset("nimble3d");
  const std::unique_ptr<Game3d> game = *Game3d::make(room(), tuning);
  EXPECT_TRUE(game->set_tuning(tuning) && game->apply(command::Teleport3d{{1, 0, 0}}));
  const Bytes saved = game->save();
  const std::uint64_t before = game->hash();
  EXPECT_TRUE(game->step({.held = button::jump}).has(EventType::jump));
  EXPECT_GT(game->view(1, {}).eye.y, game->state().position.y);
  EXPECT_GT(game->platform(0, 1).center.y, game->box(0, 1).center.y);
  EXPECT_NEAR(game->clear_fraction({5, 1, 0}, {0, -2, 0}), 0.5, 1e-4);
  EXPECT_TRUE(game->load(saved) && game->hash() == before && game->step_number() == 0);
  EXPECT_NEAR(measure3d(tuning, {.limits = false})->top_speed, tuning.run.speed, 0.1);
}

TEST(Release1, JoltWorldOfYourOwn) {
  ASSERT_TRUE(Game3d::make(room(), *preset("explorer"))) << "it sets Jolt up";
  JPH::ObjectLayerPairFilterTable pairs(2);
  pairs.EnableCollision(1, 0);
  JPH::BroadPhaseLayerInterfaceTable trees(2, 1);
  const JPH::ObjectVsBroadPhaseLayerFilterTable tree_filter(trees, 1, pairs, 2);
  JPH::PhysicsSystem world;
  world.Init(64, 0, 64, 64, trees, tree_filter, pairs);
  JPH::TempAllocatorImpl scratch(4 << 20);
  JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);

  const LevelBodies3d bodies = *LevelBodies3d::make(world, room(), {.fixed = 0, .moving = 1});
  Character3d player = *Character3d::spawn(world, *preset("nimble3d"), {.layer = 1});
  EXPECT_TRUE(player.set_motor(player.motor()) && player.apply(command::Teleport3d{{1, 0, 0}}) &&
              player.apply(command::Face{90}) && player.apply(command::Knockback3d{{0, 5, 0}}) &&
              player.apply(command::LockInput{1}));
  const Character3dState start = player.state();
  JPH::StateRecorderImpl recorder;
  player.save_state(recorder);

  bodies.drive_platforms(0, 60);
  drive_platform(world, bodies.platform(0), *Timetable::make(room().platforms[0].path), 0, 60);
  player.before_step({});
  world.Update(1.0F / 60, 1, &scratch, &jobs);
  player.after_step();
  EXPECT_TRUE(!player.grounded() && player.position().y > 0 && player.velocity().y > 0);
  EXPECT_TRUE(player.view().yaw == 90 && player.body() != bodies.box(0));
  recorder.Rewind();
  EXPECT_TRUE(player.restore_state(recorder) && hash(player.state()) == hash(start));
  player.restore(start);
  EXPECT_EQ(player.action(), start.action);
}

}  // namespace
}  // namespace surefoot::compatibility
