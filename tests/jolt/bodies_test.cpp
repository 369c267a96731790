#include <algorithm>
#include <cmath>

#include "jolt/scene.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::test3d {
namespace {

constexpr Vec3 deck{4, 0.5, 4};

Box3d crate(Vec3 base, double side, double mass) {
  return {base + Vec3{0, side / 2, 0}, {side, side, side}, {}, mass};
}

TEST(Platforms3d, ARiderKeepsItsPlaceThroughInstantReversals) {
  for (const Vec3 end : {Vec3{6, 0, 0}, {0, 6, 0}, {4, -4, 3}}) {
    for (const double speed : {2.0, 10.0, 40.0}) {
      SCOPED_TRACE(::testing::Message() << end.x << " " << end.y << " at " << speed);
      Scene scene({.spawn = {1, 0.25, 0}, .platforms = {shuttle(deck, {}, end, speed)}});
      for (int i = 0; i < 3600; ++i) {
        ASSERT_TRUE(scene.step().empty());
        ASSERT_TRUE(scene.grounded());
        ASSERT_LT(distance(scene.feet() - scene.platform(), {1, 0.25, 0}), 0.001) << i;
      }
      scene.run(12, button::forward);
      EXPECT_LT(distance(scene.feet() - scene.platform(), {1, 0.25, -1}), 0.001);
    }
  }
}

TEST(Platforms3d, ATurntableCarriesAndTurnsItsRiderWithoutDrift) {
  for (const bool turns : {true, false}) {
    Tuning tuning = plain();
    tuning.platform.turn_rider = turns;
    Scene scene({.spawn = {3, 0.25, 0}, .platforms = {{{8, 0.5, 8}, {{{}}}, 90}}}, tuning);
    for (int i = 0; i < 3660; ++i) {
      scene.step();
      ASSERT_TRUE(scene.grounded());
      ASSERT_LT(distance(scene.feet(), rotated(scene->platform(0, 1).rotation, {3, 0.25, 0})),
                0.002);
    }
    EXPECT_NEAR(scene.now().yaw, turns ? 90 : 0, 0.01);
  }
}

TEST(Platforms3d, ASmallJumpWorksOnADescendingLift) {
  Tuning tuning = plain();
  tuning.jump.height = 0.225;
  tuning.platform = {.inherit = 1, .inherit_down = true};
  Scene scene({.spawn = {0, 0.25, 0}, .platforms = {shuttle(deck, {}, {0, -50, 0}, 3)}}, tuning);
  scene.run(30);
  double top = 0;
  for (int i = 0; i < 40; ++i) {
    scene.step(button::jump);
    top = std::max(top, scene.feet().y - scene.platform().y - 0.25);
  }
  EXPECT_NEAR(top, 0.225, 0.001);
  EXPECT_TRUE(scene.grounded());
}

TEST(Platforms3d, AJumpStraightUpLandsWhereItLeft) {
  Scene scene({.spawn = {0, 0.25, 0}, .platforms = {shuttle(deck, {}, {60, 0, 80}, 5)}},
              *preset("nimble3d"));
  scene.run(30);
  const Vec3 place = scene.feet() - scene.platform();
  scene.run(20, button::jump);
  ASSERT_FALSE(scene.grounded());
  scene.run(60);
  EXPECT_LT(distance(scene.feet() - scene.platform(), place), 0.02);
}

TEST(Platforms3d, ASettingSaysWhetherAReversalThrowsTheRider) {
  for (const bool fly_off : {false, true}) {
    Tuning tuning = plain();
    tuning.platform.fly_off = fly_off;
    Scene scene({.spawn = {0, 0.25, 0}, .platforms = {shuttle(deck, {}, {0, 2.4, 0}, 2.4)}},
                tuning);
    double top = 0;
    for (int i = 0; i < 110; ++i) {
      scene.step();
      top = std::max(top, scene.feet().y - scene.platform().y - 0.25);
    }
    EXPECT_NEAR(top, fly_off ? 4.8 * 4.8 / 40 : 0, fly_off ? 0.05 : 0.001);
    EXPECT_TRUE(scene.grounded());
  }
}

TEST(Platforms3d, LeavingKeepsTheShareThatIsAskedFor) {
  const Level3d level{.spawn = {0, 0.25, 0}, .platforms = {shuttle(deck, {}, {30, 40, 0}, 5)}};
  const auto velocity_after_jump = [&](Tuning::Platform platform, int wait) {
    Tuning tuning = plain();
    tuning.jump = {.speed = 6};
    tuning.platform = platform;
    Level3d once = level;
    once.platforms[0].path.mode = PathMode::once;
    Scene scene(once, tuning);
    scene.run(wait);
    scene.step(button::jump);
    return scene.now().velocity;
  };
  EXPECT_LT(distance(velocity_after_jump({}, 9), {0, 6, 0}), 0.001);
  EXPECT_LT(distance(velocity_after_jump({.inherit = 0.5}, 9), {1.5, 8, 0}), 0.001);
  EXPECT_LT(distance(velocity_after_jump({1, 2, 1}, 9), {2, 7, 0}), 0.001);
  EXPECT_LT(distance(velocity_after_jump({.inherit = 1}, 603), {0, 6, 0}), 0.001);
  EXPECT_LT(distance(velocity_after_jump({.inherit = 1, .memory_time = 0.1}, 603), {3, 10, 0}),
            0.01);
}

TEST(Platforms3d, AMovingWallPushesAndThenCrushes) {
  for (const double speed : {2.0, 30.0}) {
    Scene scene({.spawn = {0, 0, 0},
                 .boxes = {ground(), block({3, 0, -9}, {3.05, 4, 9})},
                 .platforms = {shuttle({2, 3, 9}, {-3, 1.5, 0}, {9, 1.5, 0}, speed)}});
    for (int i = 0; i < 600; ++i) {
      const Events events = scene.step();
      const double face = scene.platform().x + 1;
      ASSERT_EQ(events.has(EventType::crush), face > 2.401) << speed << " " << face;
      if (events.has(EventType::crush)) {
        EXPECT_TRUE(events.has(EventType::respawn));
        break;
      }
      ASSERT_NEAR(scene.feet().x, std::max(0.0, face + 0.3), 0.001) << speed;
    }
  }
}

TEST(Platforms3d, ALiftCrushesFromAboveAndBeneath) {
  const Level3d beneath{.boxes = {ground()}, .platforms = {shuttle(deck, {0, 3.25, 0}, {}, 1)}};
  const Level3d riding{.boxes = {block({-9, 3, -9}, {9, 4, 9})},
                       .platforms = {shuttle(deck, {0, -0.25, 0}, {0, 9, 0}, 1)}};
  for (const Level3d& level : {beneath, riding}) {
    Scene scene(level);
    int steps = 1;
    while (steps < 200 && !scene.step().has(EventType::crush)) ++steps;
    EXPECT_EQ(steps, 73);
  }
}

TEST(Crates3d, StandsStillOnAnyCrate) {
  for (const Tuning& tuning : {plain(), *preset("explorer"), *preset("nimble3d")}) {
    for (const double mass : {1.0, 5.0, 80.0, 1000.0}) {
      for (const double side : {0.5, 1.0}) {
        SCOPED_TRACE(::testing::Message() << mass << " kg, " << side << " m, " << tuning.run.speed);
        const Vec3 top{0.3 * side, side, 0.1};
        Scene scene({.spawn = top + Vec3{0, 1, 0}, .boxes = {crate({}, side, mass), ground()}},
                    tuning);
        scene.run(60);
        for (int i = 0; i < 600; ++i) {
          scene.step();
          ASSERT_TRUE(scene.grounded());
          ASSERT_LT(distance(scene.feet(), top), 0.005) << i;
          ASSERT_LT(distance(scene.box(0), {0, side / 2, 0}), 0.005) << i;
        }
        scene.jump();
        scene.run(60, button::right);
        EXPECT_LT(distance(scene.box(0), {0, side / 2, 0}), 0.05);
      }
    }
  }
}

TEST(Crates3d, PushesByMass) {
  const auto pushed = [](double mass) {
    Scene scene({.spawn = {0, 0, 1}, .boxes = {crate({}, 1.2, mass), ground()}},
                *preset("explorer"));
    scene.run(100, button::forward);
    EXPECT_NEAR(scene.feet().z - scene.box(0).z, 0.9, 0.06) << mass;
    EXPECT_NEAR(scene.feet().y, 0, 0.001);
    return -scene.box(0).z;
  };
  // In a steady push the steering makes up what friction takes: 0.8 m (2.5 - v) = 0.5 M g dt.
  for (const double mass : {10.0, 100.0, 500.0}) {
    const double speed = 2.5 - 0.5 * mass * 9.81 * 0.02 / (0.8 * 80);
    EXPECT_NEAR(pushed(mass), 1.95 * speed, 0.1 * speed + mass / 2000) << mass;
  }
  EXPECT_LT(pushed(5000), 0.01);
}

TEST(Crates3d, ThePushHasALimit) {
  for (const double limit : {4.0, 6.0}) {
    Tuning tuning = plain();
    tuning.body.push_acceleration = limit;
    Scene scene({.spawn = {0, 0, 0.9}, .boxes = {crate({}, 1.2, 80), ground()}}, tuning);
    scene.run(120, button::forward);
    const double before = scene.box(0).z;
    scene.run(60, button::forward);
    // Friction holds a crate of its own mass against 4.9 m/s^2.
    EXPECT_EQ(before - scene.box(0).z > 0.1, limit > 4.9);
  }
}

TEST(Crates3d, NeverPushesACrateThroughAWall) {
  for (const double mass : {1.0, 80.0}) {
    for (const int count : {1, 3}) {
      SCOPED_TRACE(::testing::Message() << count << " of " << mass);
      Level3d level{.spawn = {0, 0, 6}};
      for (int i = 0; i < count; ++i) level.boxes.push_back(crate({0, 0, 1.0 + 1.2 * i}, 1, mass));
      level.boxes.insert(level.boxes.end(), {ground(), block({-9, 0, -0.1}, {9, 4, 0})});
      // A corridor, so that it cannot slide off the crate's side.
      for (const double x : {-1.55, 0.55}) level.boxes.push_back(block({x, 0, 0}, {x + 1, 4, 9}));
      Scene scene(level);
      scene.run(600, button::forward);
      scene.run(30);
      for (int i = 0; i < count; ++i) EXPECT_LT(distance(scene.box(i), {0, 0.5, 0.5 + i}), 0.08);
      EXPECT_NEAR(scene.feet().z, count + 0.3, 0.12);
      EXPECT_NEAR(scene.feet().y, 0, 0.001);
    }
  }
}

TEST(Crates3d, ACrateOnTheHeadStaysThere) {
  Scene scene({.boxes = {crate({0, 1.9, 0}, 1, 200), ground()}});
  scene.run(30);
  EXPECT_NEAR(scene.box(0).y, 2.3, 0.07);
  EXPECT_NEAR(scene.feet().y, 0, 0.001);
}

TEST(Crates3d, ItsWeightTipsASeesaw) {
  const Box3d plank{{0, 0.55, 0}, {4, 0.1, 1}, {}, 20};
  const Level3d level{.spawn = {-1.5, 0.6, 0},
                      .boxes = {plank, crate({1.5, 0.6, 0}, 0.4, 30), ground(),
                                block({-0.05, 0, -1}, {0.05, 0.5, 1})}};
  for (const double mass : {10.0, 80.0}) {
    Tuning tuning = plain();
    tuning.body.mass = mass;
    tuning.fall.gravity = 9.81;
    Scene scene(level, tuning);
    for (int i = 0; i < 180; ++i) {
      scene.step();
      ASSERT_TRUE(scene.grounded()) << mass << " " << i;
    }
    EXPECT_NEAR(scene.feet().y, mass > 30 ? 0.22 : 0.95, 0.08) << mass;
  }
}

TEST(Crates3d, RidesACrateOnALift) {
  Scene scene({.spawn = {0, 1.25, 0},
               .boxes = {crate({0, 0.25, 0}, 1, 30)},
               .platforms = {shuttle(deck, {}, {0, 3, 0}, 1)}});
  for (int i = 0; i < 600; ++i) {
    scene.step();
    ASSERT_TRUE(scene.grounded()) << i;
    ASSERT_LT(distance(scene.feet(), scene.box(0) + Vec3{0, 0.5, 0}), 0.01) << i;
  }
  EXPECT_LT(distance(scene.box(0), scene.platform() + Vec3{0, 0.75, 0}), 0.05);
}

}  // namespace
}  // namespace surefoot::test3d
