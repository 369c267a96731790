// Platforms that turn, and paths with easing. The world's y points down.
#include <cmath>
#include <numbers>

#include "support/stage.hpp"
#include "surefoot/base/trigonometry.hpp"
#include "surefoot/game/snapshot.hpp"

namespace surefoot::testing {
namespace {

constexpr double degree = std::numbers::pi / 180;

Vec2 rotated(Vec2 v, double degrees) {
  const double c = std::cos(degrees * degree);
  const double s = std::sin(degrees * degree);
  return {v.x * c - v.y * s, v.x * s + v.y * c};
}

class Turning : public ::testing::Test {
 protected:
  /// Its top passes through its pivot, at the origin.
  static Platform plank(double spin, double swing = 0) {
    return {.shape = {corners({{-6, 0}, {6, 0.5}})},
            .spin_degrees_per_second = spin,
            .pivot = Vec2{},
            .swing_degrees = swing};
  }

  void start(const Platform& platform, Vec2 feet) {
    id = *world.add_platform(platform);
    hero = *Character::spawn(world, *preset("nimble"), feet);
  }
  Events step(Buttons held = 0) {
    world.step();
    const Events events = hero->step(world, {.held = held});
    if (!hero->state().footing.crushed) {
      EXPECT_EQ(world.overlap(hero->bounds(), {}, {kinds(Kind::solid)}), 0);
    }
    return events;
  }
  /// Where the feet are drawn, in the platform's own coordinates.
  Vec2 place_on_platform() const {
    const PlatformPose pose = *world.platform(id);
    const Vec2 drawn = hero->position() + Vec2{0, hero->ground_distance(world)};
    return rotated(drawn - pose.position - pose.pivot, -pose.degrees);
  }
  void expect_a_steady_minute() {
    while (!step().has(EventType::land) && !hero->grounded()) continue;
    const Vec2 first = place_on_platform();
    for (int i = 0; i < 3600; ++i) {
      ASSERT_TRUE(step().empty()) << i;
      ASSERT_TRUE(hero->grounded()) << i;
      const Vec2 drift = place_on_platform() - first;
      ASSERT_LT(std::hypot(drift.x, drift.y), 0.01) << i;
    }
  }

  World world = *World::make();
  ColliderId id;
  std::optional<Character> hero;
};

TEST_F(Turning, ARiderOnAWheelDoesNotDrift) {
  Platform wheel{.spin_degrees_per_second = 1.2};
  for (int i = 0; i < 48; ++i) wheel.shape.points.push_back(rotated({0, -6}, 7.5 * i));
  start(wheel, rotated({0, -6.4}, -36));
  expect_a_steady_minute();
  const double first_degrees = -std::asin(6.4 * std::sin(36 * degree) / 6) / degree;
  EXPECT_NEAR(hero->position().x, 6 * std::sin((first_degrees + 72) * degree), 0.05);
}

TEST_F(Turning, ARiderOnATravellingSwingDoesNotDrift) {
  for (const Kind kind : {Kind::solid, Kind::one_way}) {
    world = *World::make();
    Platform swing = plank(90, 35);
    swing.shape.surface.kind = kind;
    swing.path = {{{{0, 0}}, {{9, -4}}}, 5, PathMode::ping_pong, 1};
    start(swing, {4, 0});
    expect_a_steady_minute();
  }
}

TEST_F(Turning, ARiderSlidesOffOnceTheGroundIsTooSteep) {
  start(plank(20), {3, 0});
  while (!step().has(EventType::leave_ground)) continue;
  EXPECT_NEAR(world.platform(id)->degrees, 50, 20.0 / 60 + 1e-9);
  for (int i = 0; i < 90; ++i) EXPECT_FALSE(step().has(EventType::land));
  EXPECT_GT(hero->position().y, 6);
}

TEST_F(Turning, AJumpTakesTheSpeedOfThePlaceThatItLeaves) {
  start(plank(-30), {4, 0});
  step();
  step(button::jump);
  const double lift = 4 * 30 * degree;
  EXPECT_NEAR(hero->velocity().y, -*hero->motor().tuning().jump.speed - lift, 0.01);
}

TEST_F(Turning, ABladePushesABodyAlongTheFloorAndCrushesItAtAWall) {
  *world.add_shape({corners({{-20, 0}, {20, 1}})});
  *world.add_shape({corners({{-3.5, -9}, {-2.5, 0}})});
  *world.add_shape({corners({{-2.5, -2}, {-1.6, -1.5}})});
  start({.shape = {{{0, -6}, {0, 3}}}, .spin_degrees_per_second = 10, .pivot = Vec2{0, -6}},
        {-1, 0});
  for (int i = 0; i < 60; ++i) step();
  // At 10 degrees, the blade is against the foot of the body.
  EXPECT_NEAR(hero->position().x, -6 * std::tan(10 * degree) - 0.4, 1e-6);
  EXPECT_TRUE(hero->grounded());
  while (!step().has(EventType::crush)) ASSERT_LT(world.step_number(), 200);
  EXPECT_NEAR(world.platform(id)->degrees, std::atan(1.7 / 6) / degree, 10.0 / 60 + 1e-9);
}

TEST_F(Turning, TheGameCanTiltAPlatformAndASnapshotKeepsItsAngle) {
  start(plank(0), {3, 0});
  for (int i = 1; i <= 20; ++i) {
    ASSERT_TRUE(world.turn_platform(id, i));
    step();
  }
  EXPECT_NEAR(hero->position().x, 3 * std::cos(20 * degree), 1e-6);
  World loaded = *World::make();
  ASSERT_TRUE(load(loaded, save(world)));
  EXPECT_EQ(loaded.hash(), world.hash());
  EXPECT_EQ(loaded.platform(id)->degrees, 20);
  EXPECT_EQ(loaded.platform(id)->previous_degrees, 19);
  EXPECT_EQ(world.turn_platform(id, 30).error().code, ErrorCode::over_limit);
  const ColliderId fixed = *world.add_platform({{corners({{}, {1, 1}})}});
  EXPECT_EQ(world.turn_platform(fixed, 1).error().message,
            "the platform needs a pivot to turn about");
}

TEST_F(Turning, ADrivenPlatformGoesTheShorterWayRound) {
  start(plank(0), {3, 0});
  ASSERT_TRUE(world.turn_platform(id, 359));
  step();
  EXPECT_EQ(world.platform(id)->degrees, -1);
  EXPECT_EQ(world.turn_platform(id, std::nan("")).error().message,
            "a platform's angle must be finite");
}

TEST_F(Turning, AHoldOnASwingingWallLasts) {
  start({.shape = {corners({{0.5, -4.5}, {1.5, 5.5}})},
         .spin_degrees_per_second = 5,
         .pivot = Vec2{1, -4.5},
         .swing_degrees = 8},
        {0, 1});
  for (int i = 0; i < 10; ++i) step(button::right | button::grab);
  for (int i = 0; i < 600; ++i) {
    step(button::grab);
    ASSERT_EQ(hero->action(), Action::wall_hang) << i;
  }
}

TEST_F(Turning, ASpinTooFastToSweepIsRefusedWithItsLimit) {
  Platform blade{.shape = {{{0, 0}, {0, 15}}}, .spin_degrees_per_second = 58, .pivot = Vec2{}};
  // A quarter of a tile in a step is 15 tiles a second, and so one radian a second.
  EXPECT_EQ(world.add_platform(blade).error().message,
            "a platform that reaches 15 tiles from its pivot can turn at most 57.296 degrees a "
            "second at this step rate, not 58");
  blade.spin_degrees_per_second = 57;
  EXPECT_TRUE(world.add_platform(blade));
}

TEST(Easing, APathSlowsToRestAtEachWaypointAndTakesTheSameTime) {
  const Timetable eased = *Timetable::make({{{{0, 0}}, {{8, 0}}}, 2, PathMode::ping_pong, 1});
  EXPECT_EQ(eased.duration(), 8);
  EXPECT_EQ(eased.position_at(1).x, 1.25);
  EXPECT_EQ(eased.position_at(2).x, 4);
  EXPECT_EQ(eased.position_at(5).x, 6.75);
  EXPECT_EQ(Timetable::make({{{}}, 2, PathMode::loop, 2}).error().message,
            "a path's easing must be from 0 to 1, not 2");
}

TEST(Trigonometry, AgreesWithTheStandardLibraryAndIsExactAtQuarters) {
  for (int tenths = -3600; tenths <= 3600; tenths += 7) {
    const long double radians = tenths * std::numbers::pi_v<long double> / 1800;
    EXPECT_NEAR(exact_sin_degrees(tenths / 10.0), static_cast<double>(std::sin(radians)), 1e-15);
    EXPECT_NEAR(exact_cos_degrees(tenths / 10.0), static_cast<double>(std::cos(radians)), 1e-15);
  }
  EXPECT_EQ(exact_sin_degrees(180), 0);
  EXPECT_EQ(exact_cos_degrees(-180), -1);
}

}  // namespace
}  // namespace surefoot::testing
