#include <algorithm>
#include <cmath>
#include <vector>

#include "jolt/scene.hpp"

// The platformer's moves where a level is not plain: fences, roofs, clutter, and things that lean
// or move. The player starts facing -z.
namespace surefoot::test3d {
namespace {

using button::forward;

/// Plays these steps, and returns the events of one type.
std::vector<Event> events_in(Scene& scene, int steps, Buttons held, EventType type) {
  std::vector<Event> found;
  for (int i = 0; i < steps; ++i) {
    for (const Event& event : scene.step(held)) {
      if (event.type == type) found.push_back(event);
    }
  }
  return found;
}

/// Jumps at a ledge and lets go of the controls once the climb has begun. Returns the greatest
/// height of the feet.
double mantle(Scene& scene) {
  EXPECT_TRUE(scene.reaches(Action::ledge_climb, forward | button::jump));
  double highest = 0;
  for (int i = 0; i < 60; ++i) {
    scene.step();
    highest = std::max(highest, scene.feet().y);
  }
  EXPECT_EQ(scene.now().action, Action::idle);
  return highest;
}

TEST(WallEvent3d, RunningIntoAWallReportsItOnce) {
  // From 1.5 m away, a step ends exactly at the wall.
  for (const double distance : {0.01, 1.5, 1.52}) {
    const Level3d level{.boxes = {ground(), block({-90, 0, -9}, {90, 9, -0.3 - distance})}};
    for (const Level3d& form : both_forms(level)) {
      Scene scene(form);
      const std::vector<Event> hits = events_in(scene, 90, forward, EventType::wall);
      ASSERT_EQ(hits.size(), 1U) << distance;
      EXPECT_NEAR(hits[0].value, 5, 1e-3);
      EXPECT_TRUE(hits[0].collider);
      EXPECT_EQ(events_in(scene, 90, forward | button::right, EventType::wall).size(), 0U);
      EXPECT_EQ(events_in(scene, 90, forward | button::jump, EventType::wall).size(), 0U);
    }
  }
}

TEST(WallEvent3d, ItsSpeedIsRelativeToTheWall) {
  Scene scene({.boxes = {ground()}, .platforms = {shuttle({9, 4, 1}, {0, 2, -2}, {0, 2, -60}, 2)}});
  const std::vector<Event> hits = events_in(scene, 200, forward, EventType::wall);
  ASSERT_EQ(hits.size(), 1U);
  EXPECT_NEAR(hits[0].value, 5 - 2, 1e-3);
}

TEST(WallEvent3d, StairsAndCratesAreNoWalls) {
  Level3d level{.spawn = {0, 0, 4}, .boxes = stairs(4, 0.2, 0.3)};
  level.boxes.push_back(ground());
  level.boxes.push_back({{0, 1.8, -4}, {2, 2, 2}, {}, 5000});
  Scene scene(level);
  EXPECT_EQ(events_in(scene, 120, forward, EventType::wall).size(), 0U);
  EXPECT_NEAR(scene.feet().z, -3 + 0.3, 0.06);
}

TEST(Walls3d, AKickLeavesAWallThatAdvances) {
  Scene scene({.spawn = {0, 8, 0}, .platforms = {shuttle({8, 16, 1}, {0, 8, -1}, {0, 8, 60}, 8)}},
              acrobat());
  ASSERT_TRUE(scene.reaches(Action::wall_slide, forward));
  scene.run(5, forward | button::jump);
  EXPECT_EQ(scene.now().action, Action::wall_jump);
  EXPECT_NEAR(scene.now().velocity.z, 8 + 6.5, 1e-3);
}

TEST(Walls3d, AWallThatAdvancesGivesItsSpeedOnTheWayUpToo) {
  Scene scene({.boxes = {ground()}, .platforms = {shuttle({8, 16, 1}, {0, 8, -1}, {0, 8, 60}, 8)}},
              acrobat());
  scene.run(6, button::jump);
  EXPECT_GT(scene.now().velocity.y, 0);
  EXPECT_NEAR(scene.now().velocity.z, 8, 1e-3);
}

TEST(Walls3d, ALadderGivesBackTheWholeKick) {
  Tuning tuning = acrobat();
  tuning.wall_jump.away_speed = 1;
  Scene scene({.spawn = {0, 3, -0.7},
               .boxes = {ground(), block({-9, 0, -9}, {9, 60, -1})},
               .zones = {{Kind::ladder, {0, 8, -0.9}, {1, 4, 0.2}}}},
              tuning);
  ASSERT_TRUE(scene.reaches(Action::wall_slide, forward));
  ASSERT_TRUE(scene.reaches(Action::ladder, forward | button::jump));
  scene.run(40, forward);
  scene.run(20, button::jump);
  const Events events = scene->step({.held = button::jump, .pressed = button::jump});
  ASSERT_TRUE(events.has(EventType::jump));
  EXPECT_EQ(events.find(EventType::jump)->jump_kind(), JumpKind::wall);
  EXPECT_NEAR(events.find(EventType::jump)->value, 10.5, 1e-9);
}

TEST(Ledges3d, ItMantlesOntoAFence) {
  for (const double thickness : {0.06, 0.1, 0.2, 0.4}) {
    const Level3d level{.boxes = {ground(), block({-9, 0, -1 - thickness}, {9, 2.6, -1})}};
    for (const Level3d& form : both_forms(level)) {
      Scene scene(form, acrobat());
      EXPECT_NEAR(mantle(scene), 2.6, 2e-3) << thickness;
      EXPECT_NEAR(scene.feet().y, 2.6, 2e-3) << thickness;
    }
  }
}

TEST(Ledges3d, AClimbOntoARoofEndsAtItsEaves) {
  for (const double degrees : {10, 25, 45}) {
    Scene scene(
        {.boxes = {ground(), block({-9, 0, -9}, {9, 2.6, -1}), ramp({0, 2.6, -1}, degrees, 8)}},
        acrobat());
    EXPECT_LT(mantle(scene), 2.6 + 0.45) << degrees;
    EXPECT_NEAR(scene.feet().z, -1, 0.1) << degrees;
  }
}

TEST(Ledges3d, APebbleNeitherHidesALedgeNorThrowsTheClimber) {
  for (const double back : {0.08, 0.3}) {
    const Box3d pebble{{0, 2.65, -1 - back}, {0.1, 0.1, 0.1}, {}, 0.2};
    Scene scene({.boxes = {ground(), block({-9, 0, -9}, {9, 2.6, -1}), pebble}}, acrobat());
    EXPECT_NEAR(mantle(scene), 2.65, 0.052) << back;
  }
}

TEST(Ledges3d, ACrateAtTheEdgeLeavesItHanging) {
  const Box3d crate{{0, 3, -1.45}, {0.8, 0.8, 0.8}, {}, 10};
  Scene scene({.boxes = {ground(), block({-9, 0, -9}, {9, 2.6, -1}), crate}}, acrobat());
  ASSERT_TRUE(scene.reaches(Action::ledge_hang, forward | button::jump));
  scene.run(120, forward);
  EXPECT_EQ(scene.now().action, Action::ledge_hang);
}

TEST(Ladders3d, ItFollowsOneThatLeans) {
  for (const double degrees : {10, 18, 30}) {
    SCOPED_TRACE(degrees);
    const double slant = std::tan(radians(degrees));
    const Zone3d ladder{Kind::ladder,
                        {0, 2.1, -0.95 + 1.9 * slant},
                        {0.8, 4.2 / std::cos(radians(degrees)), 0.1},
                        rotation_from_degrees({-degrees, 0, 0})};
    Scene scene({.spawn = {0, 0, 4},
                 .boxes = {ground(), block({-9, 0, -9}, {9, 4, -1})},
                 .zones = {ladder}},
                acrobat());
    ASSERT_TRUE(scene.reaches(Action::ladder, forward));
    const Vec3 foot = scene.feet();
    scene.run(40, forward);
    EXPECT_LT(distance(scene.feet() - foot, {0, 2, -2 * slant}), 1e-3);
    while (scene.now().action == Action::ladder && scene.now().velocity.y > 0) scene.step(forward);
    scene.run(20, forward);
    EXPECT_NEAR(scene.feet().y, 4, 1e-3);

    ASSERT_TRUE(scene.reaches(Action::ladder, button::back));
    for (int i = 0; i < 99 && scene.now().action == Action::ladder; ++i) scene.step(button::back);
    EXPECT_NEAR(scene.feet().y, 0, 1e-3);
  }
}

TEST(Ladders3d, OneWithNoThinSideIsClimbedFromAnySide) {
  for (const double yaw : {0, 90, 135, 270}) {
    const Rotation turn = rotation_from_degrees({0, yaw, 0});
    Scene scene({.spawn_yaw_degrees = yaw,
                 .boxes = {ground()},
                 .zones = {{Kind::ladder, rotated(turn, {0, 4, -2}), {0.3, 8, 0.3}}}},
                acrobat());
    ASSERT_TRUE(scene.reaches(Action::ladder, forward)) << yaw;
    const Vec3 foot = scene.feet();
    scene.run(60, forward);
    EXPECT_LT(distance(scene.feet() - foot, {0, 3, 0}), 1e-4) << yaw;
  }
}

TEST(Zones3d, TriggersDoNotCrowdOutAHazardOrWater) {
  for (const std::uint32_t triggers : {12U, 60U}) {
    Level3d level{.boxes = {ground()}};
    for (std::uint32_t i = 0; i < triggers; ++i) {
      level.zones.push_back({Kind::trigger, {0, 1, 0}, {40, 40, 40}, {}, i});
    }
    level.zones.push_back({Kind::water, {0, 1, -4}, {4, 2, 2}});
    level.zones.push_back({Kind::hazard, {0, 1, -8}, {4, 2, 1}});
    Scene scene(level, acrobat());
    EXPECT_TRUE(scene.reaches(Action::swim, forward)) << triggers;
    EXPECT_EQ(events_in(scene, 70, forward, EventType::death).size(), 1U) << triggers;
  }
}

}  // namespace
}  // namespace surefoot::test3d
