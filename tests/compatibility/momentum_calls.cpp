#include <gtest/gtest.h>

#include "surefoot/base/trigonometry.hpp"
#include "surefoot/game/camera.hpp"
#include "surefoot/game/game.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::compatibility {
namespace {

TEST(Release2, ExactSineAndCosine) {
  EXPECT_NEAR(exact_sin_degrees(30), 0.5, 1e-15);
  EXPECT_EQ(exact_cos_degrees(180), -1);
}

TEST(Release2, TurningPlatforms) {
  World world = *World::make();
  const Shape plank{corners({{-1, 0}, {1, 0.5}})};
  const ColliderId wheel = *world.add_platform(
      {.shape = plank, .path = {.waypoints = {{{0, 0}}}}, .spin_degrees_per_second = 60});
  const ColliderId driven =
      *world.add_platform({.shape = plank, .path = {.waypoints = {{{5, 0}}}}, .pivot = Vec2{1, 0}});
  EXPECT_TRUE(world.turn_platform(driven, 2));
  world.step();
  EXPECT_NEAR(world.platform(wheel)->degrees, 1, 1e-12);
  const PlatformPose pose = *world.platform(driven);
  EXPECT_EQ(pose.degrees, 2);
  EXPECT_EQ(pose.previous_degrees, 0);
  EXPECT_EQ(pose.pivot, (Vec2{1, 0}));
}

TEST(Release2, GravityAndTurnsInAGame) {
  Level level;
  level.shapes.push_back({corners({{-10, 0}, {10, 1}})});
  level.platforms.push_back({.shape = {corners({{-1, 0}, {1, 0.5}})},
                             .path = {.waypoints = {{{5, -5}}}},
                             .pivot = Vec2{}});
  level.spawn = {0, -5};
  Game game = *Game::make({.levels = {level}, .players = {{*preset("comet")}}});
  EXPECT_TRUE(game.apply(command::TurnPlatform{.level = 0, .platform = 0, .degrees = 3}));
  EXPECT_TRUE(game.apply(command::ToPlayer{0, command::SetGravity{Gravity::right}}));
  game.step(Input{});
  EXPECT_EQ(game.world(0).platform(game.colliders(0).platforms[0])->degrees, 3);
  EXPECT_EQ(game.character().feet_direction(), (Vec2{1, 0}));

  FollowCamera camera;
  for (int step = 0; step < 600; ++step)
    camera.follow(game.character().position(), game.character().state().motor, 1.0 / 60);
  EXPECT_NEAR(camera.degrees(), 90, 1e-6);
}

}  // namespace
}  // namespace surefoot::compatibility
