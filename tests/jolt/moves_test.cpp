#include <algorithm>
#include <cmath>

#include "jolt/scene.hpp"
#include "surefoot/base/clock.hpp"
#include "surefoot/jolt/measure3d.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::test3d {
namespace {

const Level3d open_ground{.boxes = {ground()}};

TEST(Explorer, StartsAndStopsWithoutASkid) {
  Scene scene(open_ground, *preset("explorer"));
  for (const double speed : {2.0, 2.4, 2.48}) {
    scene.step(button::forward);
    EXPECT_NEAR(-scene.now().velocity.z, speed, 1e-9);
  }
  scene.run(50, button::forward | button::right);
  EXPECT_NEAR(distance(scene.now().velocity, {}), 2.5, 1e-9);
  const Vec3 released = scene.feet();
  scene.run(50);
  EXPECT_NEAR(distance(scene.feet(), released), 0.0125, 1e-6);
}

TEST(Explorer, MeasuresAsPublished) {
  const Measurements m = *measure3d(*preset("explorer"));
  EXPECT_NEAR(m.top_speed, 2.5, 1e-9);
  EXPECT_NEAR(m.stopping_distance, 0.0125, 1e-6);
  EXPECT_NEAR(m.full_jump.height, 1.775, 0.001);
  EXPECT_NEAR(m.full_jump.air_time * 50, 61, 1e-9);
  EXPECT_NEAR(m.full_jump.distance, 3.05, 0.001);
  EXPECT_EQ(m.shortest_jump.height, m.full_jump.height);
  // A foot catches an edge a step's height above it, and both edges hold up to a radius away.
  EXPECT_NEAR(m.highest_ledge.size, 1.775 + 0.3, 0.01);
  EXPECT_NEAR(m.widest_gap.size, 3.05 + 0.6 + 0.1, 0.1);
}

TEST(Explorer, APlatformTakesHoldOverAFewSteps) {
  Scene scene({.spawn = {0, 1, 0}, .platforms = {shuttle({9, 0.5, 9}, {}, {50, 0, 0}, 1)}},
              *preset("explorer"));
  while (!scene.grounded()) scene.step();
  for (const double share : {0.8, 0.96, 0.992}) {
    scene.step();
    EXPECT_NEAR((scene.feet().x - scene.now().previous.x) * 50, share, 1e-4);
  }
  scene.run(20);
  EXPECT_EQ(scene.now().velocity, Vec3{});
}

TEST(Explorer, CreepsDownASlopeOnlyWhenIdle) {
  for (const double degrees : {10.0, 30.0, 45.0}) {
    const double gradient = std::tan(radians(degrees));
    Scene scene({.spawn = {0, 10 * gradient, -10}, .boxes = {ramp({}, degrees, 30)}},
                *preset("explorer"));
    scene.run(50);
    EXPECT_NEAR(scene.feet().z + 10, 2.495 * gradient, 0.005);
    scene.run(20, button::forward);
    EXPECT_NEAR((scene.now().previous.z - scene.feet().z) * 50, 2.5, 0.005);
  }
}

TEST(Explorer, JumpingOffASteepSlopeIsASetting) {
  for (const bool allowed : {true, false}) {
    Tuning tuning = *preset("explorer");
    tuning.slope.jump_off_steep = allowed;
    Scene scene({.spawn = {0, 7.3, -4}, .boxes = {ramp({}, 60, 30)}}, tuning);
    scene.run(20);
    ASSERT_FALSE(scene.grounded());
    EXPECT_EQ(scene.step(button::jump).has(EventType::jump), allowed);
  }
}

TEST(Explorer, AWallIsNotGroundAndTheJumpCoolsDown) {
  Scene beside({.spawn = {0, 5, 0.3}, .boxes = {block({-9, 0, -1}, {9, 9, 0})}},
               *preset("explorer"));
  beside.run(5, button::forward);
  EXPECT_FALSE(beside.step(button::forward | button::jump).has(EventType::jump));
  EXPECT_NEAR(beside.now().velocity.y, -6 * 0.02 * 9.81, 1e-9);

  Scene low({.boxes = {ground(), block({-9, 1.81, -9}, {9, 3, 9})}}, *preset("explorer"));
  std::vector<int> jumps;
  for (int i = 0; i < 30; ++i) {
    if (low->step({.pressed = button::jump}).has(EventType::jump)) jumps.push_back(i);
  }
  EXPECT_EQ(jumps, (std::vector{0, 13, 26}));
}

TEST(Explorer, LookIsSmoothedByTimeAndPitchIsLimited) {
  for (const double rate : {50.0, 200.0}) {
    Tuning tuning = *preset("explorer");
    tuning.step_rate = rate;
    Scene scene(open_ground, tuning);
    scene->step({.look = {90, 400}});
    scene.run(static_cast<int>(7 * rate / 50) - 1);
    EXPECT_NEAR(scene.now().yaw, -90 * (1 - 1.0 / 128), 1e-6);
    scene.run(static_cast<int>(rate), button::forward);
    EXPECT_NEAR(scene.now().pitch, 89, 1e-9);
    EXPECT_LT(distance(scene.now().velocity, {2.5, 0, 0}), 1e-6);
  }
}

TEST(Nimble3d, MeasuresWhatItAsksFor) {
  const Tuning tuning = *preset("nimble3d");
  const Measurements m = *measure3d(tuning);
  EXPECT_NEAR(m.top_speed, 5.5, 1e-9);
  EXPECT_NEAR(m.sprint_speed, 8.5, 1e-6);
  EXPECT_NEAR(m.full_jump.height, 1.3, 1e-6);
  EXPECT_NEAR(m.full_jump.time_to_apex, 0.38, 1.0 / 60);
  EXPECT_NEAR(m.shortest_jump.height, 0.5, 1e-6);
  EXPECT_NEAR(m.dash_length, 17 * 10.0 / 60, 1e-6);
  EXPECT_GT(m.widest_gap.size, 1.7 * m.sprinting_jump.distance + m.dash_length);
  EXPECT_NEAR(m.highest_ledge.size, 1.3 * 1.81 + 0.3, 0.05);

  const Measurements in_feet = *measure3d(rescaled(tuning, 3.28), {.limits = false});
  EXPECT_NEAR(in_feet.full_jump.height, 1.3 * 3.28, 1e-6);
  EXPECT_FALSE(measure3d(*preset("nimble")));
}

TEST(Nimble3d, ForgivesLateAndEarlyPresses) {
  Tuning tuning = *preset("nimble3d");
  tuning.air_jump.count = 0;
  for (const int late : {1, 7, 8}) {
    Scene scene({.boxes = {block({-1, -1, -1}, {1, 0, 1})}}, tuning);
    while (scene.grounded()) scene.step(button::forward);
    scene.run(late - 1);
    EXPECT_EQ(scene.step(button::jump).has(EventType::jump), late < 8) << late;
  }
  Scene scene({.spawn = {0, 1, 0}, .boxes = {ground()}}, tuning);
  while (scene.feet().y > 0.3) scene.step();
  EXPECT_FALSE(scene.step(button::jump).has(EventType::jump));
  while (!scene.grounded()) scene.step();
  EXPECT_TRUE(scene.step().has(EventType::jump));
}

TEST(Nimble3d, HasOneAirJumpAndOneAirDash) {
  Scene scene({.spawn = {0, 90, 0}, .boxes = {ground()}}, *preset("nimble3d"));
  int jumps = 0;
  int dashes = 0;
  for (int i = 0; i < 120; ++i) {
    const Events events =
        scene->step({.held = button::left, .pressed = button::jump | button::dash});
    jumps += events.has(EventType::jump) ? 1 : 0;
    dashes += events.has(EventType::dash) ? 1 : 0;
    if (scene.now().action == Action::dash) {
      EXPECT_EQ(scene.now().velocity, (Vec3{-17, 0, 0}));
    }
  }
  EXPECT_EQ(jumps, 1);
  EXPECT_EQ(dashes, 1);
}

TEST(Nimble3d, AJumpOutOfADashKeepsItsSpeedForAWhile) {
  Scene scene(open_ground, *preset("nimble3d"));
  scene.run(3, button::forward | button::dash);
  scene.run(11, button::forward | button::jump);
  EXPECT_FALSE(scene.grounded());
  // Holding forward brakes no harder than letting go does, at 2 m/s^2.
  EXPECT_NEAR(-scene.now().velocity.z, 17 - 2 * 10.0 / 60, 1e-6);
}

TEST(Nimble3d, TheEyeGlidesUpStairs) {
  const auto greatest_rise = [](const Tuning& tuning) {
    Scene scene({.spawn = {0, 0, 2}, .boxes = stairs(1, 0.28, 1)}, tuning);
    double most = 0;
    for (int i = 0; i < 90; ++i) {
      scene.step(button::forward);
      most = std::max(most, scene->view(1, {}).eye.y - scene->view(0, {}).eye.y);
    }
    EXPECT_NEAR(scene->view(1, {}).eye.y, 0.28 + 1.6, 0.001);
    return most;
  };
  Tuning stepping = *preset("nimble3d");
  stepping.view.stair_rate.reset();
  EXPECT_LT(greatest_rise(*preset("nimble3d")), 0.5 * greatest_rise(stepping));
}

void expect_eye_inside(const Scene& scene) {
  for (const double alpha : {0.0, 0.5, 1.0}) {
    const View3d view = scene->view(alpha, {});
    ASSERT_GT(view.eye.y - view.feet.y, 0.2);
    ASSERT_LT(view.eye.y - view.feet.y, scene.now().height - 0.02);
  }
}

TEST(Crouching3d, TheEyeIsAlwaysInsideTheBody) {
  for (const Tuning& tuning : {plain(), *preset("nimble3d")}) {
    for (int first = 1; first < 10; ++first) {
      for (int pause = 1; pause < 10; ++pause) {
        Scene scene(open_ground, tuning);
        for (int i = 0; i < 40; ++i) {
          scene.step(i < first || i >= first + pause ? button::crouch : 0);
          expect_eye_inside(scene);
          ASSERT_EQ(scene.feet(), Vec3{});
        }
        EXPECT_NEAR(scene.now().height, 1, 1e-9);
      }
    }
  }
}

TEST(Crouching3d, ATunnelKeepsItCrouched) {
  const Level3d tunnel{.spawn = {0, 0, 1}, .boxes = {ground(), block({-9, 1.1, -5}, {9, 3, 0})}};
  for (const Level3d& level : both_forms(tunnel)) {
    Scene scene(level, *preset("nimble3d"));
    scene.run(60, button::forward);
    EXPECT_NEAR(scene.feet().z, 0.3, 0.001);
    scene.run(40, button::forward | button::crouch);
    for (int i = 0; i < 600 && scene.feet().z > -5.25; ++i) {
      scene.step(button::forward | button::run);
      expect_eye_inside(scene);
      ASSERT_NEAR(scene.now().height, 1, 1e-9);
      ASSERT_NEAR(scene.now().velocity.z, -2.2, 1e-9);
    }
    scene.run(30, button::forward | button::run);
    EXPECT_EQ(scene.now().height, 1.8);
    EXPECT_EQ(scene.now().action, Action::sprint);
  }
}

TEST(Crouching3d, TogglingInAJumpAddsNoReach) {
  Scene plain_jump(open_ground);
  Scene toggled(open_ground);
  for (int i = 0; i < 60; ++i) {
    plain_jump.step(button::jump);
    toggled.step(button::jump | (i % 3 == 1 ? button::crouch : 0));
    ASSERT_EQ(toggled.feet(), plain_jump.feet());
  }
}

TEST(Frames3d, ALongFrameLaunchesNothing) {
  for (const double drop : {0.0, 3.0}) {
    for (const double frame : {0.0, 0.25, 5.0, 300.0}) {
      Scene scene({.spawn = {0, drop, 0}, .boxes = {ground()}});
      while (!scene.grounded()) scene.step();
      FixedClock clock(60);
      for (const double seconds : {frame, 0.02, 0.02, 0.02}) {
        const int steps = clock.advance(seconds);
        EXPECT_LE(steps, 5);
        scene.run(steps);
        EXPECT_LT(distance(scene.feet(), {}), 1e-6);
      }
    }
  }
}

TEST(Frames3d, TheViewIsSmoothAboveTheStepRate) {
  for (const bool smoothed : {false, true}) {
    Tuning tuning = plain();
    if (smoothed) tuning.view.look_rate = 35;
    Scene scene(open_ground, tuning);
    FixedClock clock(60);
    InputLatch latch;
    View3d last;
    for (int frame = 0; frame < 300; ++frame) {
      latch.feed({.held = button::right, .look = {90.0 / 144, 0}});
      for (int steps = clock.advance(1.0 / 144); steps > 0; --steps) scene->step(latch.take());
      const View3d view = scene->view(clock.alpha(), latch.pending_look());
      if (frame > 30 && frame < 280) {
        ASSERT_NEAR(distance(view.eye, last.eye), 5.0 / 144, 0.05 / 144);
        ASSERT_NEAR(last.yaw - view.yaw, 90.0 / 144, smoothed ? 0.4 : 1e-9) << frame;
      }
      last = view;
    }
  }
}

TEST(Frames3d, ARiderIsDrawnWithItsPlatformAndATeleportIsACut) {
  Scene scene({.spawn = {1, 0.25, 0}, .platforms = {shuttle({4, 0.5, 4}, {}, {3, 2, 0}, 5)}});
  for (int i = 0; i < 120; ++i) {
    scene.step();
    for (const double alpha : {0.0, 0.4, 0.9}) {
      ASSERT_LT(
          distance(scene->view(alpha, {}).feet - scene->platform(0, alpha).center, {1, 0.25, 0}),
          1e-4);
    }
  }
  ASSERT_TRUE(scene->apply(command::Teleport3d{{50, 0, 0}}));
  EXPECT_EQ(scene->view(0.3, {}).feet, (Vec3{50, 0, 0}));
}

TEST(Input3d, NumbersThatAreNotFiniteCountAsZero) {
  Scene scene(open_ground);
  scene->step({.stick = {NAN, HUGE_VAL}, .look = {NAN, -HUGE_VAL}});
  EXPECT_EQ(scene.feet(), Vec3{});
  EXPECT_EQ(scene->view(1, {NAN, NAN}).forward, (Vec3{0, 0, -1}));
  scene->step({.stick = {0.5, 0}});
  EXPECT_EQ(scene.now().velocity, (Vec3{2.5, 0, 0}));
}

}  // namespace
}  // namespace surefoot::test3d
