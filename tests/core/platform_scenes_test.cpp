// Scenes that other controllers get wrong: one-way and moving platforms, and stacked characters.
#include <cmath>

#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

constexpr Surface one_way_surface{.kind = Kind::one_way};

TEST_P(Scene, OneWayTopsLiftNobody) {
  std::vector<double> tops{3.4};
  for (int i = -20; i <= 20; ++i) tops.push_back(3 + i * 0.001);
  for (const double top : tops) {
    Stage stage(plain_tuning(), GetParam());
    Stage open(plain_tuning(), GetParam());
    stage.one_way(-2, 2, top);
    for (Stage* each : {&stage, &open}) each->floor(), each->spawn(0, 0);
    while (!stage.step(button::jump).has(EventType::land)) {
      open.step(button::jump);
      ASSERT_EQ(stage.height(), open.height());
    }
    stage.run(30);
    EXPECT_NEAR(stage.height(), top < 3.0005 ? top : 0, 1e-6) << top;
  }
  Stage stage(plain_tuning(), GetParam());
  stage.floor();
  stage.box(1, 0.25, 3, 0.75, one_way_surface);
  stage.spawn(0, 0);
  stage.run(30, button::right);
  EXPECT_NEAR(stage.x(), 4, 1e-6);
  EXPECT_NEAR(stage.apex, 0, 1e-6);
}

TEST_P(Scene, RisingOneWayPlatformsCatch) {
  for (const double speed : {1, 6, 20}) {
    for (int phase = 0; phase < 16; ++phase) {
      const double nudge = phase / 16.0 * speed * dt;
      const Vec2 starts[] = {{0, 0}, {4 + nudge, 0}, {0.01 + nudge, speed / 2}};
      for (const Vec2 start : starts) {
        Stage stage(plain_tuning(), GetParam());
        stage.platform({3, 0.25}, {{-1.5, -0.25}, {-1.5, 100}}, speed, one_way_surface);
        stage.throw_from({0, start.x}, {0, start.y});
        for (int i = 1; i <= 60; ++i) {
          stage.step();
          ASSERT_GE(stage.height(), speed * dt * i - 1e-6);
        }
        ASSERT_TRUE(stage.grounded());
      }
    }
  }
}

TEST_P(Scene, SlopedOneWayPlatforms) {
  const Vec2 top{2 + 6 * std::sqrt(0.75), 3};
  for (const double speed : {0.1, 8.0}) {
    Tuning tuning = plain_tuning();
    tuning.run.speed = speed;
    Stage stage(tuning, GetParam());
    stage.floor();
    stage.shape({{2, 0}, (Vec2{2, 0} + top) * 0.5, top}, one_way_surface, true);
    stage.spawn(1.5, 0);
    while (stage.x() < top.x) ASSERT_TRUE((stage.step(button::right), stage.grounded()));
    EXPECT_NEAR(stage.height(), 3, 1e-6);
  }
  Stage stage(plain_tuning(), GetParam());
  stage.floor();
  stage.one_way(-2, 2, 1.6);
  stage.spawn(0, 0);
  ASSERT_GT(stage.run_until(EventType::land, button::jump), 0);
  EXPECT_NEAR(stage.apex, 3, 0.01);
  EXPECT_NEAR(stage.height(), 1.6, 1e-6);
}

TEST_P(Scene, TheJointsOfAOneWayRampCatchNobodyBeneathIt) {
  Stage stage(plain_tuning(), GetParam());
  stage.shape({{0, 0}, {2, 2}, {4, 4}}, one_way_surface, true);
  stage.spawn(2.2, 2.1);
  EXPECT_EQ(stage.run_until(EventType::land, 0, 60), 0);
}

TEST_P(Scene, DropThroughIsForOnePlatformAndOneCharacter) {
  for (const double rate : {30, 60, 1000}) {
    Tuning tuning = plain_tuning();
    tuning.step_rate = rate;
    Stage stage(tuning, GetParam());
    stage.one_way(-5, 5, 0);
    stage.one_way(-5, 5, -0.5);
    stage.spawn(0, 0);
    stage.spawn(2, 0);
    EXPECT_FALSE(stage.step(button::down | button::jump).has(EventType::jump));
    stage.run(static_cast<int>(rate));
    EXPECT_NEAR(stage.height(), -0.5, 1e-6);
    EXPECT_NEAR(stage.from_world(stage.characters[1].position()).y, 0, 1e-9);
  }
}

TEST_P(Scene, DropThroughBeatsSlopesAndDescendingLifts) {
  Stage ramp(plain_tuning(), GetParam());
  ramp.shape({{-9, 9}, {0, 0}, {9, -9}}, one_way_surface, true);
  ramp.spawn(-1, 1.375);
  ramp.step(button::down | button::jump | button::right);
  EXPECT_EQ(ramp.run_until(EventType::land, button::right, 60), 0);

  Stage lift(plain_tuning(), GetParam());
  lift.platform({3, 0.25}, {{-1.5, -0.25}, {-1.5, -100}}, 6, one_way_surface);
  lift.spawn(0, 0);
  lift.run(5);
  lift.step(button::down | button::jump);
  EXPECT_EQ(lift.run_until(EventType::land, 0, 60), 0);
}

TEST_P(Scene, DownAndJumpOnSolidGroundIsAJump) {
  Stage stage(plain_tuning(), GetParam());
  stage.tiles({"--##"}, {-2, -1});
  stage.spawn(-0.2, 0);
  EXPECT_EQ(jump_in(stage.step(button::down | button::jump)), "ground");
  stage.run(30, button::jump);
  EXPECT_NEAR(stage.apex, 3, 1e-5);
}

TEST_P(Scene, RidersStayPut) {
  for (const Vec2 end : {Vec2{6, 0}, Vec2{0, 6}, Vec2{3.6, 4.8}}) {
    for (const int stacked : {0, 1, 2}) {
      Stage stage(plain_tuning(), GetParam());
      const int platform = stage.platform({3, 0.5}, {{}, end}, 10);
      const std::vector<std::vector<double>> heights{{0.5}, {0.5, 2}, {2, 0.5}};
      for (const double height : heights[stacked]) stage.spawn(0.5, height);
      for (Character& each : stage.characters) {
        ASSERT_TRUE(each.make_solid(stage.world, stacked > 0 ? 1 : 0));
      }
      // The upper one was placed before the lower was solid, so it is told of its ground.
      for (Character& each : stage.characters)
        ASSERT_TRUE(each.apply(stage.world, command::Respawn{}));
      const auto offset = [&](std::size_t i) {
        return stage.direction(stage.characters[i].position() -
                               stage.world.platform(stage.id(platform))->position);
      };
      for (int step = 0; step < 3600; ++step) {
        const Vec2 before = stage.world.platform(stage.id(platform))->position;
        stage.step();
        const Vec2 moved = stage.world.platform(stage.id(platform))->position - before;
        for (std::size_t i = 0; i < stage.characters.size(); ++i) {
          const Contacts& contacts = stage.characters[i].state().motor.contacts;
          ASSERT_TRUE(contacts.ground) << step;
          ASSERT_NEAR(offset(i).x, 0.5, 1e-6);
          ASSERT_NEAR(offset(i).y, heights[stacked][i], 1e-6);
          ASSERT_NEAR(contacts.ground_velocity.x, moved.x / dt, 1e-6);
          ASSERT_NEAR(contacts.ground_velocity.y, moved.y / dt, 1e-6);
        }
      }
      stage.run(5, button::right);
      EXPECT_NEAR(offset(0).x, 0.5 + 5 * 8 * dt, 1e-6);
    }
  }
}

TEST_P(Scene, MoversDoNotStick) {
  Stage pushed(plain_tuning(), GetParam());
  Stage open(plain_tuning(), GetParam());
  pushed.platform({1, 10}, {{-1.5, 0}, {50, 0}}, 3);
  for (Stage* stage : {&pushed, &open}) stage->spawn(0, 8);
  for (int i = 0; i < 30; ++i) {
    pushed.step(i % 2 == 0 ? button::left : 0);
    open.step();
    ASSERT_NEAR(pushed.height(), open.height(), 1e-6);
    ASSERT_FALSE(pushed.overlapping());
  }
  EXPECT_NEAR(pushed.x(), 1.375, 1e-6);

  Stage stage(plain_tuning(), GetParam());
  stage.floor();
  stage.platform({6, 1}, {{-3, 4}, {-3, 2}}, 3, {}, PathMode::once);
  stage.spawn(0, 0);
  ASSERT_GT(stage.run_until(EventType::bump, button::jump), 0);
  while (!stage.grounded()) {
    const double before = stage.height();
    stage.step(button::jump);
    ASSERT_TRUE(stage.grounded() || before - stage.height() >= 3 * dt - 1e-9);
    ASSERT_FALSE(stage.overlapping());
  }
}

TEST_P(Scene, APlatformThatVanishesLeavesItsRider) {
  for (const bool deleted : {false, true}) {
    Tuning tuning = plain_tuning();
    tuning.platform.inherit = 1;
    Stage stage(tuning, GetParam());
    const int number = stage.platform({3, 0.5}, {{-1.5, -0.5}, {100, -0.5}}, 2);
    stage.spawn(0, 0);
    stage.run(60);
    const ColliderId id = stage.id(number);
    if (deleted) {
      ASSERT_TRUE(stage.world.remove(id));
      stage.platform({3, 0.5}, {{500, 0}, {600, 0}}, 50);
      EXPECT_FALSE(stage.world.contains(id));
      EXPECT_EQ(stage.world.platform(id).error().code, ErrorCode::stale_handle);
    } else {
      ASSERT_TRUE(stage.world.teleport_platform(id, stage.to_world({-19.5, -0.5})));
    }
    EXPECT_TRUE(stage.step().has(EventType::leave_ground));
    EXPECT_NEAR(stage.x(), 2, 1e-6);
    EXPECT_LT(stage.height(), 0);
    EXPECT_NEAR(stage.velocity().x, 2, 1e-6);
  }
}

TEST_P(Scene, ACrushIsReportedOnItsFirstStep) {
  for (const double speed : {2, 40}) {
    for (const bool vertical : {false, true}) {
      Stage stage(plain_tuning(), GetParam());
      const int floor = stage.floor();
      const int wall = stage.box(0.375, 0, 0.5, 5);
      const int block =
          vertical ? stage.platform({3, 3}, {{-2.7, 3.5}, {-2.7, -1}}, speed, {}, PathMode::once)
                   : stage.platform({3, 3}, {{-5.375, 0}, {-2.7, 0}}, speed, {}, PathMode::once);
      stage.spawn(0, 0);
      // The gap is exactly the body's size after 2 tiles, which is not yet a crush.
      ASSERT_EQ(stage.run_until(EventType::crush), static_cast<int>(2 / speed * 60 + 1.5));
      EXPECT_EQ(ColliderId(stage.events.find(EventType::crush)->collider), stage.id(block));
      EXPECT_EQ(ColliderId(stage.events.find(EventType::crush)->other),
                stage.id(vertical ? floor : wall));
      for (int i = 0; i < 60; ++i) {
        ASSERT_FALSE(stage.step(button::right).has(EventType::crush));
        ASSERT_NEAR(stage.x(), 0, 1e-6);
        ASSERT_NEAR(stage.height(), 0, 1e-6);
      }
    }
  }
}

TEST_P(Scene, PushesWithAWayOutDoNotCrush) {
  Stage slope(plain_tuning(), GetParam());
  slope.floor();
  slope.shape({{1, 0}, {7, 3}, {7, 0}});
  slope.platform({1, 9}, {{-2, 0}, {4, 0}}, 5, {}, PathMode::once);
  slope.spawn(0, 0);
  EXPECT_EQ(slope.run_until(EventType::crush, 0, 120), 0);
  EXPECT_NEAR(slope.x(), 5.375, 1e-6);
  EXPECT_TRUE(slope.grounded());

  Stage lift(plain_tuning(), GetParam());
  lift.box(-5, 3, 5, 4);
  lift.floor();
  lift.platform({3, 0.25}, {{-1.5, 0}, {-1.5, 2.5}}, 2, one_way_surface, PathMode::once);
  lift.spawn(0, 0.25);
  EXPECT_EQ(lift.run_until(EventType::crush, 0, 120), 0);
  EXPECT_NEAR(lift.apex, 1.5, 0.04);
  EXPECT_NEAR(lift.height(), 0, 1e-6);

  Stage swept_off(plain_tuning(), GetParam());
  swept_off.box(2, 0.1, 3, 4);
  swept_off.platform({3, 0.5}, {{-1.5, -0.5}, {9, -0.5}}, 4);
  swept_off.spawn(0, 0);
  ASSERT_GT(swept_off.run_until(EventType::leave_ground), 0);
  EXPECT_NEAR(swept_off.x(), 1.625, 1e-6);
}

TEST_P(Scene, DrivenPlatformsCarryWhenMovedButNotWhenTeleported) {
  Stage stage(plain_tuning(), GetParam());
  const int number = stage.platform({3, 0.5}, {{-1.5, -0.5}}, 0);
  stage.spawn(0, 0);
  for (int i = 1; i <= 100; ++i) {
    ASSERT_TRUE(
        stage.world.move_platform(stage.id(number), stage.to_world({-1.5 + i * 0.7, -0.5 - i})));
    ASSERT_TRUE(stage.step().empty());
  }
  stage.run(3);
  EXPECT_NEAR(stage.x(), 70, 1e-6);
  ASSERT_TRUE(stage.world.teleport_platform(stage.id(number), stage.to_world({69, -100.3})));
  stage.step();
  EXPECT_NEAR(stage.x(), 70, 1e-6);
  EXPECT_NEAR(stage.height(), -99.8, 1e-6);
}

TEST_P(Scene, SolidCharactersBlockCarryAndLiftEachOther) {
  Stage stage(plain_tuning(), GetParam());
  stage.floor();
  stage.box(-9, 4, 9, 5);
  stage.spawn(0, 0);
  stage.spawn(0, 2);
  stage.spawn(3, 0);
  for (Character& each : stage.characters) ASSERT_TRUE(each.make_solid(stage.world, 1));
  stage.run(30);
  stage.run(60, button::right);
  const auto rider = [&] { return stage.from_world(stage.characters[1].position()); };
  EXPECT_NEAR(stage.x(), 2.25, 1e-6);
  EXPECT_NEAR(rider().x, 2.25, 1e-6);
  ASSERT_GT(stage.run_until(EventType::land, button::jump), 0);
  EXPECT_NEAR(stage.apex, 1, 1e-6);
  EXPECT_NEAR(rider().y, 1.5, 1e-6);
  EXPECT_FALSE(stage.characters[1].state().footing.crushed);

  ASSERT_TRUE(stage.characters[2].make_solid(stage.world, 0));
  stage.characters[2].set_mask(~2U);
  stage.run(3, button::left);
  EXPECT_NEAR(stage.x(), 2.25 - 24 * dt, 1e-6);
}

TEST_P(Scene, SolidCharactersRideSideBySide) {
  Stage stage(plain_tuning(), GetParam());
  stage.platform({4, 0.5}, {{-2, -0.5}, {4, -0.5}}, 9);
  stage.spawn(0, 0);
  stage.spawn(0.75, 0);
  for (Character& each : stage.characters) ASSERT_TRUE(each.make_solid(stage.world, 1));
  stage.run(160);
  EXPECT_NEAR(stage.x(), 0, 1e-6);
  EXPECT_NEAR(stage.from_world(stage.characters[1].position()).x, 0.75, 1e-6);
}

}  // namespace
}  // namespace surefoot::testing
