#include <algorithm>
#include <cmath>

#include "jolt/scene.hpp"

namespace surefoot::test3d {
namespace {

using button::forward;

TEST(Walking3d, SeamsInAFloorAreNotFelt) {
  Level3d tiles;
  for (int x = -20; x < 20; ++x) {
    for (int z = -20; z < 20; ++z)
      tiles.boxes.push_back(block({1.0 * x, -1, 1.0 * z}, {x + 1.0, 0, z + 1.0}));
  }
  tiles.spawn = {15, 0, 15};
  for (const Level3d& level : both_forms(tiles)) {
    Scene scene(level);
    for (const double speed : {5.0, 10.0}) {
      Tuning tuning = plain();
      tuning.run.speed = speed;
      ASSERT_TRUE(scene->set_tuning(tuning));
      for (const double yaw : {0.0, 17.0, 45.0}) {
        SCOPED_TRACE(::testing::Message() << level.name << " speed " << speed << " yaw " << yaw);
        scene->step({.look = {scene.now().yaw - yaw, 0}});
        ASSERT_TRUE(scene->apply(command::Teleport3d{level.spawn}));
        const Vec3 stride =
            Vec3{-std::sin(radians(yaw)), 0, -std::cos(radians(yaw))} * (speed / 60);
        for (int i = 0; i < 180; ++i) {
          scene.step(forward);
          ASSERT_TRUE(scene.grounded());
          ASSERT_NEAR(scene.feet().y, 0, 0.001);
          ASSERT_LT(distance(scene.feet() - scene.now().previous, stride), speed / 60 * 0.005);
        }
      }
    }
  }
}

TEST(Walking3d, SeamsInAWallAreNotFelt) {
  Level3d panels{.spawn = {0.3, 0, 15}, .spawn_yaw_degrees = 45, .boxes = {ground()}};
  for (int z = -20; z < 20; ++z) {
    for (int y = 0; y < 10; ++y) {
      panels.boxes.push_back(block({-1, y * 0.25, 1.0 * z}, {0, (y + 1) * 0.25, z + 1.0}));
    }
  }
  for (const Level3d& level : both_forms(panels)) {
    Scene scene(level);
    for (int i = 0; i < 300; ++i) {
      scene.step(forward);
      ASSERT_TRUE(scene.grounded()) << level.name;
      ASSERT_LT(distance(scene.feet(), {0.3, 0, 15 - (i + 1) * 5 * std::sqrt(0.5) / 60}), 0.002)
          << level.name << " step " << i;
    }
    EXPECT_EQ(scene.now().yaw, 45);
  }
}

void expect_to_settle(const Level3d& level, double least_z) {
  Scene scene(level);
  scene.run(200, forward);
  for (int i = 0; i < 100; ++i) {
    scene.step(forward);
    ASSERT_LT(distance(scene.feet(), scene.now().previous), 0.001);
    ASSERT_TRUE(scene.grounded());
  }
  EXPECT_NEAR(scene.feet().z, least_z, 0.002);
  EXPECT_NEAR(scene.jump(forward), 1, 0.002);
  EXPECT_TRUE(scene.grounded());
  EXPECT_NEAR(scene.feet().z, least_z, 0.002);
}

TEST(Walking3d, RestsInAnInsideCorner) {
  for (const double degrees : {30.0, 90.0, 135.0}) {
    const double half = radians(degrees / 2);
    const Vec3 right{8 * std::sin(half), 0, 8 * std::cos(half)};
    const Level3d corner{.spawn = {0.2, 0, 4},
                         .boxes = {ground(), wall({-right.x, 0, right.z}, {}), wall({}, right)}};
    for (const Level3d& level : both_forms(corner)) {
      SCOPED_TRACE(::testing::Message() << level.name << " " << degrees);
      expect_to_settle(level, 0.3 / std::sin(half));
    }
  }
}

Level3d doorway(double width, double thickness) {
  return {.spawn = {0.1, 0, 2},
          .boxes = {ground(), block({-5, 0, -thickness}, {-width / 2, 4, 0}),
                    block({width / 2, 0, -thickness}, {5, 4, 0})}};
}

TEST(Walking3d, FitsAGapOfItsSizeAndNoLess) {
  for (const double thickness : {0.01, 1.0}) {
    for (const Level3d& level : both_forms(doorway(0.58, thickness))) {
      SCOPED_TRACE(::testing::Message() << level.name << " " << thickness);
      expect_to_settle(level, std::sqrt(0.3 * 0.3 - 0.29 * 0.29));
    }
    for (const Level3d& level : both_forms(doorway(0.6, thickness))) {
      Scene scene(level);
      scene.run(120, forward);
      EXPECT_LT(scene.feet().z, -3) << level.name << " " << thickness;
    }
  }
}

TEST(Walking3d, ASteepFaceIsAWall) {
  for (const double degrees : {50.0, 70.0, 90.0}) {
    for (const double yaw : {0.0, 45.0}) {
      const Level3d face{
          .spawn = {10, 0, 1}, .spawn_yaw_degrees = yaw, .boxes = {ground(), ramp({}, degrees, 6)}};
      for (const Level3d& level : both_forms(face)) {
        SCOPED_TRACE(::testing::Message() << level.name << " " << degrees << " yaw " << yaw);
        Scene scene(level);
        for (int i = 0; i < 300; ++i) {
          scene.step(forward);
          ASSERT_TRUE(scene.grounded());
          ASSERT_NEAR(scene.feet().y, 0, 0.001);
        }
        EXPECT_NEAR(10 - scene.feet().x, 25 * std::sin(radians(yaw)), 0.05);
        EXPECT_NEAR(scene.feet().z, 0.3 * std::tan(radians(degrees / 2)), 0.002);
      }
    }
  }
}

Level3d hill(double degrees, double height) {
  const double run = height / std::tan(radians(degrees));
  return {.spawn = {0, 0, 2},
          .boxes = {ground(), ramp({}, degrees, std::hypot(run, height)),
                    block({-20, 0, -run - 30}, {20, height, -run})}};
}

TEST(Walking3d, ARampAddsNothingToAJump) {
  for (const Level3d& level : both_forms(hill(40, 3))) {
    for (const double take_off : {2.2, 2.95}) {
      Scene scene(level);
      while (scene.feet().y < take_off) scene.step(forward);
      EXPECT_NEAR(scene.jump(forward), 1, 0.002) << level.name << " " << take_off;
    }
    // From halfway it meets the ramp while still rising, which is a landing.
    Scene scene(level);
    while (scene.feet().y < 1.5) scene.step(forward);
    EXPECT_LT(scene.jump(forward), 1.02) << level.name;
  }
}

TEST(Walking3d, KeepsToARampAtAnySpeed) {
  for (const double degrees : {10.0, 30.0, 45.0}) {
    for (const double speed : {1.0, 5.0, 20.0}) {
      for (const Level3d& level : both_forms(hill(degrees, 2))) {
        SCOPED_TRACE(::testing::Message() << level.name << " " << degrees << " at " << speed);
        Tuning tuning = plain();
        tuning.run.speed = speed;
        Scene scene(level, tuning);
        for (const Buttons way : {forward, button::back}) {
          for (int i = 0; i < 16 * 60 / speed; ++i) {
            scene.step(way);
            ASSERT_TRUE(scene.grounded()) << scene.feet().z;
            ASSERT_NEAR(std::abs(scene.feet().z - scene.now().previous.z) * 60, speed,
                        0.01 * speed);
          }
          EXPECT_NEAR(scene.feet().y, way == forward ? 2 : 0, 0.001);
        }
      }
    }
  }
}

TEST(Walking3d, StandsStillOnASlope) {
  Level3d slope = hill(45, 6);
  slope.spawn = {0, 5, -3};
  for (const Level3d& level : both_forms(slope)) {
    Scene scene(level);
    scene.run(600);
    EXPECT_TRUE(scene.grounded());
    EXPECT_LT(distance(scene.feet(), {0, 3 + 0.3 * (std::sqrt(2) - 1), -3}), 0.001) << level.name;
  }
}

struct Approach {
  double yaw;
  bool beside_wall;
};

void expect_to_take_stairs(const Level3d& level, double rate, double speed) {
  Tuning tuning = plain(rate);
  tuning.run.speed = speed;
  Scene scene(level, tuning);
  const auto walk_until = [&](Buttons held, auto arrived) {
    for (int i = 0; !arrived(scene.feet().z); ++i) {
      ASSERT_LT(i, 2.1 * 3.6 / speed * rate) << "stuck at " << scene.feet().z;
      scene.step(held);
      const double tread = std::clamp(std::ceil((0.3 - scene.feet().z) / 0.28), 0.0, 10.0);
      ASSERT_TRUE(scene.grounded()) << scene.feet().z;
      ASSERT_LE(scene.feet().y, tread * 0.18 + 0.002) << scene.feet().z;
    }
  };
  walk_until(forward, [](double z) { return z < -2.9; });
  EXPECT_NEAR(scene.feet().y, 1.8, 0.001);
  scene->step({.look = {2 * level.spawn_yaw_degrees - 180, 0}});
  walk_until(forward, [](double z) { return z > 0.4; });
  EXPECT_NEAR(scene.feet().y, 0, 0.001);
}

TEST(Walking3d, StairsWorkAtAnyRateSpeedAndAngle) {
  for (const Approach approach : {Approach{0, false}, {60, false}, {30, true}}) {
    Level3d flight{
        .spawn = {10, 0, 0.4}, .spawn_yaw_degrees = approach.yaw, .boxes = stairs(10, 0.18, 0.28)};
    if (approach.beside_wall) flight.boxes.push_back(block({9, 0, -10}, {9.7, 5, 10}));
    for (const Level3d& level : both_forms(flight)) {
      for (const double rate : {30.0, 60.0, 300.0}) {
        for (const double speed : {0.2, 5.0}) {
          SCOPED_TRACE(::testing::Message() << level.name << " yaw " << approach.yaw << ", " << rate
                                            << " Hz, " << speed << " m/s");
          expect_to_take_stairs(level, rate, speed);
        }
      }
    }
  }
}

TEST(Walking3d, ClimbsAStepUpToItsLimit) {
  for (const double limit : {0.15, 0.3, 0.5}) {
    for (const double rise : {limit - 0.01, limit + 0.01, limit + 0.05}) {
      for (const Level3d& level : both_forms({.spawn = {0, 0, 0.5}, .boxes = stairs(1, rise, 1)})) {
        for (const double rate : {30.0, 300.0}) {
          for (const double speed : {0.2, 5.0}) {
            Tuning tuning = plain(rate);
            tuning.run.speed = speed;
            tuning.body.step_up = limit;
            Scene scene(level, tuning);
            scene.run(static_cast<int>(rate / speed), forward);
            EXPECT_NEAR(scene.feet().y, rise < limit ? rise : 0, 0.001)
                << level.name << " " << rise << " m, " << rate << " Hz, " << speed << " m/s";
          }
        }
      }
    }
  }
}

TEST(Walking3d, ClimbsABevelledKerb) {
  for (const Level3d& level : both_forms(hill(55, 0.25))) {
    Scene scene(level);
    scene.run(60, forward);
    EXPECT_NEAR(scene.feet().y, 0.25, 0.001) << level.name;
  }
}

TEST(Walking3d, NeverHangsOnALedge) {
  for (const double beyond : {0.05, 0.15, 0.25, 0.29}) {
    for (const double step_up : {0.0, 0.3}) {
      for (const Buttons held : {Buttons{0}, forward}) {
        const Level3d ledge{.spawn = {0, 0.2, beyond}, .boxes = {block({-5, -9, -9}, {5, 0, 0})}};
        for (const Level3d& level : both_forms(ledge)) {
          SCOPED_TRACE(::testing::Message()
                       << level.name << " " << beyond << " " << step_up << " " << held);
          Tuning tuning = plain();
          tuning.body.step_up = step_up;
          Scene scene(level, tuning);
          scene.run(30, held);
          EXPECT_TRUE(scene.grounded() || step_up == 0);
          if (scene.grounded()) {
            EXPECT_TRUE(scene.step(button::jump).has(EventType::jump));
          } else {
            EXPECT_LT(scene.feet().y - scene.now().previous.y, -0.02);
          }
        }
      }
    }
  }
}

TEST(Walking3d, StaysLevelAndGroundedToTheVeryEdge) {
  for (const Level3d& level : both_forms({.boxes = {block({-5, -9, -1}, {5, 0, 1})}})) {
    Tuning tuning = plain();
    tuning.run.speed = 0.3;
    Scene scene(level, tuning);
    while (scene.grounded()) {
      ASSERT_NEAR(scene.feet().y, 0, 0.001) << level.name << scene.feet().z;
      scene.step(forward);
    }
    EXPECT_NEAR(scene.feet().z, -1.3, 0.006) << level.name;
  }
}

TEST(Walking3d, SlidesDownASteepSlopeWhateverIsHeld) {
  for (const Buttons held : {Buttons{0}, forward}) {
    Level3d slope = hill(55, 8);
    slope.spawn = {0, 6.1, -4};
    for (const Level3d& level : both_forms(slope)) {
      Scene scene(level);
      int steps = 0;
      for (; !scene.grounded() && steps < 600; ++steps) scene.step(held);
      // With no friction, 6 m down a slope of 55 degrees takes 0.95 s.
      EXPECT_NEAR(steps, 57, 6) << level.name << " " << held;
      EXPECT_NEAR(scene.feet().y, 0, 0.001);
    }
  }
}

TEST(Walking3d, OpposingSteepFacesAreGround) {
  Box3d other = ramp({}, 60, 6);
  other.center.z = -other.center.z;
  other.rotation.x = -other.rotation.x;
  for (const Level3d& level :
       both_forms({.spawn = {0, 3, 0.4}, .boxes = {ramp({}, 60, 6), other}})) {
    Scene scene(level);
    scene.run(90);
    for (int i = 0; i < 60; ++i) {
      EXPECT_TRUE(scene.step(button::right).empty() || i == 0);
      ASSERT_TRUE(scene.grounded()) << level.name;
      ASSERT_NEAR(scene.feet().y, 0.3, 0.002);
    }
    EXPECT_NEAR(scene.feet().x, 5, 0.01);
    EXPECT_NEAR(scene.jump(), 1, 0.002);
  }
}

TEST(Walking3d, NothingThinIsPassedAtSpeed) {
  const Level3d thin{
      .spawn = {0, 30, 30},
      .boxes = {block({-9, -0.01, -9}, {9, 0, 40}), block({-9, 0, -0.01}, {9, 50, 0})}};
  for (const Level3d& level : both_forms(thin)) {
    for (const double speed : {30.0, 300.0}) {
      Tuning tuning = plain();
      tuning.run.speed = speed;
      tuning.fall.gravity = speed * 20;
      Scene scene(level, tuning);
      scene.run(90, forward);
      EXPECT_LT(distance(scene.feet(), {0, 0, 0.3}), 0.001) << level.name << speed;
    }
  }
}

TEST(Walking3d, WorksFarFromTheOrigin) {
  const Vec3 far{4900, 4900, -4900};
  Level3d flight{.spawn = far + Vec3{0, 0, 2}, .boxes = stairs(10, 0.18, 0.28)};
  for (Box3d& box : flight.boxes) box.center = box.center + far;
  for (const Level3d& level : both_forms(flight)) {
    Scene scene(level);
    for (int i = 0; i < 120; ++i) {
      scene.step(forward);
      ASSERT_TRUE(scene.grounded()) << level.name << i;
    }
    EXPECT_LT(distance(scene.feet(), far + Vec3{0, 1.8, -8}), 0.02) << level.name;
  }
}

TEST(Walking3d, ACeilingEndsAJump) {
  for (const Level3d& level : both_forms({.boxes = {ground(), block({-9, 2.2, -9}, {9, 3, 9})}})) {
    Scene scene(level);
    int bumps = 0;
    for (int i = 0; i < 30; ++i) {
      bumps += scene.step(button::jump | forward).has(EventType::bump) ? 1 : 0;
      ASSERT_LE(scene.feet().y, 0.401);
    }
    EXPECT_EQ(bumps, 1);
    EXPECT_LT(distance(scene.feet(), {0, 0, -2.5}), 0.001);
  }
}

}  // namespace
}  // namespace surefoot::test3d
