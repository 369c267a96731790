#include <algorithm>
#include <cmath>

#include "jolt/scene.hpp"
#include "surefoot/motor/presets.hpp"

// The moves of a 3D platformer, one at a time. The player starts facing -z.
namespace surefoot::test3d {
namespace {

using button::forward;

/// Its face is at z = -1.
Box3d cliff(double height) {
  return block({-9, 0, -9}, {9, height, -1});
}

Level3d ladder_up(double floor, double ladder) {
  return {.boxes = {ground(), cliff(floor)},
          .zones = {{Kind::ladder, {0, ladder / 2, -0.9}, {1, ladder, 0.2}}}};
}

/// The water is 4 m deep, and the bank is 0.3 m above it.
Level3d pool() {
  return {.spawn = {0, 1, 3},
          .boxes = {ground(), cliff(4.3)},
          .zones = {{Kind::water, {0, 2, 9}, {40, 4, 20}}}};
}

TEST(Heading3d, TurnsAtItsRateAndLeavesTheViewAlone) {
  Scene scene({.boxes = {ground()}}, acrobat());
  scene.run(5, button::right);
  EXPECT_NEAR(*scene.now().heading, -5 * 720.0 / 60, 1e-9);
  EXPECT_NEAR(scene->view(0.5, {}).heading, -4.5 * 720.0 / 60, 1e-9);
  scene.run(60, button::right);
  EXPECT_NEAR(*scene.now().heading, -90, 1e-6);
  EXPECT_EQ(scene.now().yaw, 0);
  EXPECT_LT(distance(scene.now().velocity, {7, 0, 0}), 1e-6);

  ASSERT_TRUE(scene->apply(command::Face{90}));
  scene.run(10);
  EXPECT_NEAR(*scene.now().heading, -90, 1e-6);
  scene.run(90, forward);
  EXPECT_LT(distance(scene.now().velocity, {-7, 0, 0}), 1e-6);
}

TEST(Acrobat, ItsJumpGrowsWithSpeedAndAlongAChain) {
  Scene scene({.spawn = {0, 0, 90}, .boxes = {ground()}}, acrobat());
  const auto launch_speed = [&](Buttons held, int wait) {
    while (!scene.grounded()) scene.step(held);
    scene.run(wait, held);
    const Events events = scene.step(held | button::jump);
    scene.step(held);
    return events.has(EventType::jump) ? events.find(EventType::jump)->value : 0;
  };
  for (const double share : {42, 52, 42}) EXPECT_NEAR(launch_speed(0, 1), 8.4 * share / 42, 1e-9);
  EXPECT_NEAR(launch_speed(forward, 60), 9.8, 1e-9);
  EXPECT_NEAR(launch_speed(forward, 11), 9.8 * 52 / 42, 1e-9);
  EXPECT_NEAR(launch_speed(forward, 0), 9.8 * 69 / 42, 1e-9);
  EXPECT_NEAR(launch_speed(forward, 0), 9.8, 1e-9);
  EXPECT_NEAR(launch_speed(forward, 12), 9.8, 1e-9);
}

TEST(Walls3d, ItSlidesDownAWallAndKicksOffIt) {
  for (const Level3d& level : both_forms({.spawn = {0, 12, 0}, .boxes = {ground(), cliff(30)}})) {
    Scene scene(level, acrobat());
    ASSERT_TRUE(scene.reaches(Action::wall_slide, forward));
    scene.run(30, forward);
    EXPECT_LT(distance(scene.now().velocity, {0, -3, 0}), 1e-4);
    const Events events = scene.step(forward | button::jump);
    ASSERT_TRUE(events.has(EventType::jump));
    EXPECT_EQ(events.find(EventType::jump)->jump_kind(), JumpKind::wall);
    EXPECT_LT(distance(scene.now().velocity, {0, 10.5, 6.5}), 1e-4);
    EXPECT_NEAR(std::abs(*scene.now().heading), 180, 1e-3);
    scene.run(15, forward | button::jump);
    EXPECT_NEAR(scene.now().velocity.z, 6.5, 1e-4);
    EXPECT_EQ(scene.now().action, Action::wall_jump);
  }
}

TEST(Walls3d, OneWallGivesNoLastingHeightUnlessASettingSaysSo) {
  for (const bool climbs : {false, true}) {
    Tuning tuning = acrobat();
    tuning.wall_jump.climbs_one_wall = climbs;
    tuning.wall_jump.away_speed = 1;
    tuning.jump.run_gain = 0;
    tuning.chain = {};
    Scene scene({.spawn = {0, 0, -0.7}, .boxes = {ground(), cliff(90)}}, tuning);
    double highest = 0;
    for (int i = 0; i < 600; ++i) {
      const bool press = scene.now().velocity.y <= 0;
      scene->step({.held = forward | button::jump, .pressed = press ? button::jump : 0});
      highest = std::max(highest, scene.feet().y);
    }
    // A standing jump of 1.38 m and one kick of 2.13 m.
    if (climbs) {
      EXPECT_GT(highest, 20);
    } else {
      EXPECT_NEAR(highest, 1.38 + 2.13, 0.1);
    }
  }
}

TEST(Walls3d, GrabbingClimbsUntilStaminaRunsOut) {
  Tuning tuning = acrobat();
  tuning.wall = {
      .hold = WallHold::grab, .reach = 0.05, .hang_time = 9, .climb_speed = 2, .stamina = 2};
  Scene scene({.spawn = {0, 0, -0.7}, .boxes = {ground(), cliff(30)}}, tuning);
  ASSERT_TRUE(scene.reaches(Action::wall_climb, forward | button::grab));
  ASSERT_TRUE(scene.reaches(Action::fall, forward | button::grab));
  EXPECT_NEAR(scene.feet().y, 4, 0.05);
}

TEST(Ledges3d, ItHangsAndThenMantles) {
  for (const Level3d& level : both_forms({.boxes = {ground(), cliff(2.6)}})) {
    Scene scene(level, acrobat());
    ASSERT_TRUE(scene.reaches(Action::ledge_hang, forward | button::jump));
    scene.run(120);
    EXPECT_EQ(scene.now().action, Action::ledge_hang);
    EXPECT_LT(distance(scene.feet(), {0, 2.6 - 1.5, -0.7}), 1e-3);
    scene.step(forward);
    int steps = 1;
    for (; steps < 99 && !scene.grounded(); ++steps) scene.step();
    // At 4 m/s the feet rise 1.5 m, and then cross the last of the radius to the edge.
    EXPECT_GE(steps, 23);
    EXPECT_LE(steps, 23 + 0.3 / (4.0 / 60));
    scene.run(30);
    EXPECT_NEAR(scene.feet().y, 2.6, 1e-3);
    EXPECT_NEAR(scene.feet().z, -1.015, 0.03);
  }
}

TEST(Ledges3d, WithNoRoomAboveItKeepsHanging) {
  Scene scene({.boxes = {ground(), cliff(2.6), block({-9, 3.6, -9}, {9, 9, -1})}}, acrobat());
  ASSERT_TRUE(scene.reaches(Action::ledge_hang, forward | button::jump));
  scene.run(120, forward);
  EXPECT_EQ(scene.now().action, Action::ledge_hang);
  scene.step(button::crouch);
  EXPECT_EQ(scene.now().action, Action::fall);
}

TEST(Ledges3d, AJointBetweenTwoBlocksIsNoLedge) {
  const Level3d level{.boxes = {ground(), cliff(2.6), block({-9, 2.6, -9}, {9, 9, -1})}};
  for (const Level3d& form : both_forms(level)) {
    Scene scene(form, acrobat());
    EXPECT_FALSE(scene.reaches(Action::ledge_hang, forward | button::jump));
  }
}

TEST(Ledges3d, AMovingLedgeCarriesWhoeverHangsOnIt) {
  Scene scene(
      {.spawn = {0, 9, -0.68}, .platforms = {shuttle({8, 4, 2}, {0, 8, -2}, {3, 6, -2}, 2)}},
      acrobat());
  ASSERT_TRUE(scene.reaches(Action::ledge_hang, button::grab));
  const Vec3 place = scene.feet() - scene.platform();
  for (int i = 0; i < 600; ++i) {
    scene.step();
    ASSERT_LT(distance(scene.feet() - scene.platform(), place), 1e-3) << i;
  }
}

TEST(Ladders3d, ItClimbsToTheFloorAtTheTopAndDownAgain) {
  for (const double ladder : {5.0, 6.0}) {
    SCOPED_TRACE(ladder);
    Scene scene(ladder_up(5, ladder), acrobat());
    ASSERT_TRUE(scene.reaches(Action::ladder, forward));
    const double start = scene.feet().y;
    scene.run(60, forward);
    EXPECT_NEAR(scene.feet().y - start, 3, 1e-6);
    ASSERT_TRUE(scene.reaches(Action::run, forward));
    EXPECT_NEAR(scene.feet().y, 5, 1e-3);
    scene.run(20, forward);
    ASSERT_TRUE(scene.reaches(Action::ladder, button::back));
    scene.run(30, button::back);
    EXPECT_NEAR(scene.now().velocity.y, -3, 1e-6);
    ASSERT_TRUE(scene.reaches(Action::run, button::back));
    EXPECT_NEAR(scene.feet().y, 0, 1e-3);
  }
}

TEST(Ladders3d, TheFloorAtItsFootIsNotItsTop) {
  Level3d level = ladder_up(5, 5);
  level.zones[0].size.z = 0.9;
  Scene scene(level, acrobat());
  ASSERT_TRUE(scene.reaches(Action::run, forward));
  while (scene.now().action == Action::run) scene.step(forward);
  for (int i = 0; i < 60; ++i) {
    ASSERT_EQ(scene.now().action, Action::ladder) << i;
    scene.step(forward);
  }
}

TEST(Ladders3d, ATiltedStickClimbsStraightAndAKnockbackThrowsItOff) {
  Scene scene(ladder_up(30, 30), acrobat());
  ASSERT_TRUE(scene.reaches(Action::ladder, forward));
  for (int i = 0; i < 300; ++i)
    scene->step({.stick = {std::sin(radians(10)), std::cos(radians(10))}});
  EXPECT_EQ(scene.now().action, Action::ladder);
  EXPECT_NEAR(scene.feet().x, 0, 1e-6);
  ASSERT_TRUE(scene->apply(command::Knockback3d{{0, 2, 9}}));
  scene.step();
  EXPECT_NEAR(scene.now().velocity.z, 9 - 3.0 / 60, 1e-6);
}

TEST(Swimming3d, ItFloatsSwimsDivesAndLeapsOut) {
  Scene scene(pool(), acrobat());
  scene.run(300);
  EXPECT_EQ(scene.now().action, Action::swim);
  EXPECT_GE(4 - scene.feet().y, 0.55 * 1.8 - 0.03);
  EXPECT_LE(4 - scene.feet().y, 0.7 * 1.8);
  scene.run(240, button::right);
  EXPECT_LT(distance(scene.now().velocity, {3.5, 0, 0}), 1e-3);
  scene.run(120, button::crouch);
  EXPECT_NEAR(scene.feet().y, 0, 1e-3);
  EXPECT_EQ(scene.now().height, 1.8);

  Scene leaving(pool(), acrobat());
  for (int i = 0; i < 600 && leaving.feet().z > -1.5; ++i) leaving.step(forward | button::jump);
  leaving.run(60);
  EXPECT_NEAR(leaving.feet().y, 4.3, 1e-3);
}

TEST(Swimming3d, CrouchingInAPuddleIsACrouch) {
  Scene scene({.boxes = {ground()}, .zones = {{Kind::water, {0, 0.35, 0}, {9, 0.7, 9}}}},
              acrobat());
  scene.run(60, button::crouch);
  EXPECT_EQ(scene.now().action, Action::crouch);
}

TEST(Moves3d, HoldingJumpGlides) {
  Tuning tuning = plain();
  tuning.fall.glide_speed = 1.5;
  Scene scene({.spawn = {0, 50, 0}}, tuning);
  scene.run(60, button::jump);
  EXPECT_EQ(scene.now().action, Action::glide);
  EXPECT_EQ(scene.now().velocity.y, -1.5);
}

TEST(Moves3d, ASlideCoastsLowAndDoesNotRepeat) {
  Scene scene({.boxes = {ground()}}, acrobat());
  scene.run(60, forward);
  scene.run(30, forward | button::slide);
  EXPECT_EQ(scene.now().action, Action::slide);
  EXPECT_NEAR(scene.now().velocity.z, -7 * std::exp(-1.2 * 0.5), 1e-6);
  EXPECT_NEAR(scene.now().height, 1, 1e-9);
  ASSERT_TRUE(scene.reaches(Action::run, forward | button::slide));
  EXPECT_FALSE(scene.reaches(Action::slide, forward | button::slide));
}

TEST(Moves3d, AnEarlyPressWaitsForTheGroundAndKeepsTheAirJump) {
  Scene scene({.spawn = {0, 2, 0}, .boxes = {ground()}}, *preset("nimble3d"));
  while (scene.feet().y > 0.4) scene.step();
  Events events;
  for (int i = 0; i < 9 && !events.has(EventType::jump); ++i) events = scene.step(button::jump);
  ASSERT_TRUE(events.has(EventType::jump));
  EXPECT_EQ(events.find(EventType::jump)->jump_kind(), JumpKind::ground);
  EXPECT_EQ(scene.now().jump.air_jumps_used, 0);
}

TEST(Moves3d, SteeringWithAPlatformKeepsItsSpeed) {
  for (const int steered : {1, 60}) {
    Scene scene({.spawn = {0, 0.25, 0}, .platforms = {shuttle({2, 0.5, 2}, {}, {0, 0, -900}, 14)}},
                *preset("nimble3d"));
    scene.run(30);
    scene.run(3, button::jump);
    for (int i = 0; !scene.grounded() && i < 90; ++i) {
      scene.step(button::jump | (i < steered ? forward : 0));
    }
    EXPECT_LT(distance(scene.feet() - scene.platform(), {0, 0.25, 0}), 0.01) << steered;
  }
}

TEST(Strafer, StrafingInTheAirGainsWhatTheFormulaGives) {
  constexpr double unit = 1.0 / 32;
  Scene scene({.spawn = {0, 400, 0}}, *preset("strafer"));
  ASSERT_TRUE(scene->apply(command::Knockback3d{{0, 0, -320 * unit}}));
  for (int i = 0; i < 240; ++i) {
    const Vec3 velocity = scene.now().velocity;
    ASSERT_TRUE(scene->apply(command::Face{std::atan2(-velocity.x, -velocity.z) / radians(1)}));
    scene.step(button::right);
  }
  // Each step adds 30 at a right angle.
  const Vec3 velocity = scene.now().velocity;
  EXPECT_NEAR(std::hypot(velocity.x, velocity.z) / unit, std::sqrt(320 * 320 + 240 * 30 * 30),
              1e-3);
}

TEST(Strafer, OnlyAJumpOnLandingEscapesFriction) {
  for (const bool hop : {true, false}) {
    Scene scene({.spawn = {0, 1, 0}, .boxes = {ground()}}, *preset("strafer"));
    ASSERT_TRUE(scene->apply(command::Knockback3d{{15, 0, 0}}));
    while (!scene.grounded()) scene.step(hop ? button::jump : 0);
    scene.step(hop ? button::jump : 0);
    EXPECT_NEAR(scene.now().velocity.x, hop ? 15 : 15 * (1 - 4.0 / 60), 1e-9);
  }
}

TEST(Strafer, SteeringIntoASteepSlopeSurfsAlongIt) {
  for (const Buttons held : {forward, Buttons{0}}) {
    Scene scene({.spawn = {-45, 17.9, -10}, .boxes = {ramp({}, 60, 40)}}, *preset("strafer"));
    ASSERT_TRUE(scene->apply(command::Knockback3d{{20, 0, 0}}));
    scene.run(60, held);
    EXPECT_NEAR(scene.now().velocity.x, 20, 1e-3);
    EXPECT_FALSE(scene.grounded());
    // Left alone it falls 25 sin^2(60) / 2 m in the second.
    if (held == 0) {
      EXPECT_NEAR(scene.feet().y, 17.9 - 9.4, 0.5);
    } else {
      EXPECT_GT(scene.feet().y, 17.5);
    }
  }
}

}  // namespace
}  // namespace surefoot::test3d
