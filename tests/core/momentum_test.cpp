// Momentum on slopes, and running on walls and ceilings. Heights are measured upward, in tiles.
#include <cmath>
#include <numbers>

#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

using namespace button;

constexpr double radius = 6;
const double root_3 = std::sqrt(3.0);

/// Points on a circle about `center`, from straight down and anticlockwise.
std::vector<Vec2> arc(Vec2 center, int from_degrees, int to_degrees, int stride = 6) {
  std::vector<Vec2> points;
  for (int degrees = from_degrees; degrees <= to_degrees; degrees += stride) {
    const double angle = degrees * std::numbers::pi / 180;
    points.push_back(center + Vec2{std::sin(angle), -std::cos(angle)} * radius);
  }
  return points;
}

class Momentum : public Scene {
 protected:
  Tuning tuning = plain_tuning();
  Tuning comet = rescaled(*preset("comet"), 1);

  /// A long slope of 30 degrees through the origin, which falls to the right.
  Stage on_hill(const Surface& surface = {}) const {
    Stage stage(tuning, GetParam());
    stage.shape({{-100 * root_3, 100}, {100 * root_3, -100}, {-100 * root_3, -100}}, surface);
    stage.spawn(0, 0.5);
    stage.run_until(EventType::land);
    return stage;
  }

  /// The zones that switch between the loop's right half, on layer 2, and its left half, on 4.
  static void add_layer_switches(Stage& stage) {
    const Surface to_right_half{.kind = Kind::trigger, .layers_on = 2, .layers_off = 4};
    const Surface to_left_half{.kind = Kind::trigger, .layers_on = 4, .layers_off = 2};
    stage.box(-10, 0, -9, 13, to_right_half);
    stage.box(9, 0, 10, 13, to_left_half);
    stage.box(0, 9, 1, 12, to_right_half);
    stage.box(-1, 9, 0, 12, to_left_half);
  }

  static void add_loop_of_polygons(Stage& stage) {
    // The top is on both layers, since the runner touches both halves there.
    const auto add_part = [&](int from, int to, std::uint32_t layers) {
      stage.shape(arc({0, radius}, from, to), {.layers = layers}, true);
    };
    add_part(0, 120, 2);
    add_part(120, 240, 1);
    add_part(240, 360, 4);
  }

  /// Each cell that the circle passes through holds the part of the ring that is in it.
  static void add_loop_of_tiles(Stage& stage) {
    constexpr int side = 12;
    TileGrid grid{side, side, std::vector<TileId>(std::size_t{side} * side), {}, {}, {}};
    const Vec2 corner = stage.to_world({0, 2 * radius}) - Vec2{radius, 0};
    grid.origin = corner;
    const bool mirrored = stage.direction({1, 0}).x < 0;
    for (int cell = 0; cell < side * side; ++cell) {
      const int row = cell / side;
      const Vec2 low{cell % side - radius, row - radius};
      const std::vector<Vec2> square = corners({low, low + Vec2{1, 1}});
      std::vector<Vec2> outside;
      for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 a = square[i];
        const Vec2 b = square[(i + 1) % 4];
        const auto excess = [](Vec2 p) { return std::hypot(p.x, p.y) - radius; };
        if (excess(a) >= 0) outside.push_back(a - low);
        if (excess(a) * excess(b) >= 0) continue;
        const bool level = a.y == b.y;
        const double fixed = level ? a.y : a.x;
        const double free = std::copysign(std::sqrt(radius * radius - fixed * fixed),
                                          level ? a.x + b.x : a.y + b.y);
        outside.push_back((level ? Vec2{free, fixed} : Vec2{fixed, free}) - low);
      }
      if (outside.size() < 3) continue;
      const std::uint32_t half = (low.x >= 0) != mirrored ? 2 : 4;
      grid.types.push_back({{.layers = row < 3 ? 1 : half}, {outside}});
      grid.cells[cell] = static_cast<TileId>(grid.types.size());
    }
    ASSERT_TRUE(stage.world.add_tiles(grid));
  }

  /// Returns the quarters through which the ground turned, while the runner never left it.
  static double run_through_loop(Stage& stage, int direction, double speed) {
    stage.floor();
    add_layer_switches(stage);
    stage.spawn(-12.0 * direction, 0);
    EXPECT_TRUE(stage.apply(command::Knockback{stage.direction({direction * speed, 0})}));
    double turned = 0;
    Vec2 normal{0, 1};
    for (int i = 0; i < 300 && stage.x() * direction < 12 && stage.grounded(); ++i) {
      stage.step(direction > 0 ? right : left);
      EXPECT_FALSE(stage.world.overlap(stage.character().bounds(), {},
                                       {kinds(Kind::solid), stage.character().state().mask}));
      if (!stage.grounded()) break;
      const Vec2 now = stage.direction(stage.state().contacts.ground_normal);
      const double turn =
          std::atan2(normal.x * now.y - normal.y * now.x, normal.x * now.x + normal.y * now.y);
      EXPECT_LT(std::abs(turn), 0.5) << "a sprite would jerk at step " << i;
      turned += turn * direction;
      normal = now;
    }
    return turned / (std::numbers::pi / 2);
  }
};

INSTANTIATE_TEST_SUITE_P(Each, Momentum, ::testing::ValuesIn(all_variants()),
                         ::testing::PrintToStringParamName());

TEST_P(Momentum, SpeedIsMeasuredAlongTheSurfaceOnlyIfAsked) {
  for (const bool along : {false, true}) {
    tuning.slope.along_surface = along;
    Stage stage = on_hill();
    const double start = stage.x();
    stage.run(60, left);
    EXPECT_NEAR(start - stage.x(), along ? 8 * root_3 / 2 : 8, eps);
  }
}

TEST_P(Momentum, ASlideGathersSpeedDownhill) {
  tuning.slope = {.gravity = 20, .along_surface = true};
  tuning.slide = {.enabled = true, .braking_rate = 0, .downhill_factor = 1.5};
  Stage stage = on_hill();
  stage.step();
  const double start = stage.x();
  stage.run(60, slide);
  EXPECT_NEAR(stage.velocity().x, 15, eps);
  EXPECT_NEAR(stage.x() - start, 7.5 * root_3 / 2, eps);
}

TEST_P(Momentum, IceSlipsWhereFirmGroundHolds) {
  tuning.slope.gravity = 20;
  tuning.ground.braking = 40;
  for (const double grip : {1.0, 0.125}) {
    Stage stage = on_hill({.grip = grip});
    stage.step();
    const double before = stage.velocity().x;
    stage.run(60);
    // The slope pulls at 10, and the ice brakes at 5.
    EXPECT_NEAR(stage.velocity().x - before, grip < 1 ? 5 : 0, eps);
  }
}

TEST_P(Momentum, AJumpGoesAlongTheNormal) {
  tuning.jump = {.speed = 10};
  tuning.slope.jump_along_normal = true;
  Stage stage = on_hill();
  EXPECT_EQ(jump_in(stage.step(jump)), "ground");
  EXPECT_NEAR(stage.velocity().x, 5, eps);
  EXPECT_NEAR(stage.velocity().y, 5 * root_3, eps);
}

TEST_P(Momentum, ADashLeavesARampAlongIt) {
  tuning.dash = {.speed = 20, .time = 0.5};
  tuning.slope = {.along_surface = true, .launch = true};
  Stage stage(tuning, GetParam());
  stage.floor();
  stage.shape({{1, 0}, {1 + 2 * root_3, 2}, {1 + 2 * root_3, 0}});
  stage.spawn(0, 0);
  ASSERT_GT(stage.run_until(EventType::leave_ground, dash), 0);
  stage.step();
  EXPECT_NEAR(stage.velocity().x, 10 * root_3, eps);
  EXPECT_NEAR(stage.velocity().y, 10, eps);
}

TEST_P(Momentum, ACrestLaunchesOnlyABodyThatWouldClearItsSnap) {
  tuning.body.snap = 0.25;
  tuning.slope = {.along_surface = true, .launch = true};
  // Under a gravity of 50, a hop of a quarter of a tile takes 5 tiles a second, or 10 along the
  // slope.
  for (const double speed : {9.9, 10.1}) {
    tuning.run.speed = speed;
    Stage stage(tuning, GetParam());
    stage.floor();
    stage.shape({{1, 0}, {1 + root_3, 1}, {30, 1}, {30, 0}});
    stage.spawn(0, 0);
    EXPECT_EQ(stage.run_until(EventType::leave_ground, right, 60) > 0, speed > 10);
  }
}

TEST_P(Momentum, ALandingKeepsTheSpeedAlongTheSlope) {
  tuning.slope.along_surface = true;
  tuning.fall.max_speed = 4;
  EXPECT_NEAR(on_hill().velocity().x, 2, eps);
}

TEST_P(Momentum, CometRunsAFullLoopInBothDirections) {
  for (const auto add_loop : {add_loop_of_polygons, add_loop_of_tiles}) {
    for (const int direction : {1, -1}) {
      SCOPED_TRACE(add_loop == add_loop_of_tiles ? direction * 2 : direction);
      Stage stage(comet, GetParam());
      add_loop(stage);
      EXPECT_NEAR(run_through_loop(stage, direction, 35), 4, eps);
      EXPECT_GE(stage.x() * direction, 12);
      // What the climb took, the way down gave back.
      EXPECT_GE(stage.velocity().x * direction, 35 - eps);
      EXPECT_EQ(stage.direction(stage.character().feet_direction()), (Vec2{0, -1}));
    }
  }
}

TEST_P(Momentum, CometFallsOffALoopWhenItIsTooSlow) {
  comet.ground.acceleration = 0;
  for (const auto add_loop : {add_loop_of_polygons, add_loop_of_tiles}) {
    Stage stage(comet, GetParam());
    add_loop(stage);
    const double quarters = run_through_loop(stage, 1, 21);
    ASSERT_FALSE(stage.grounded());
    EXPECT_GT(quarters, 1);
    EXPECT_LT(quarters, 2);
    // Its limit is 2.5 pixels a step, and gravity takes less than half a tile a second in a step.
    EXPECT_NEAR(std::hypot(stage.velocity().x, stage.velocity().y), 2.5 * 60 / 16 - 0.25, 0.25);
    EXPECT_EQ(stage.direction(stage.character().feet_direction()), (Vec2{0, -1}));
    EXPECT_GT(stage.run_until(EventType::land), 0);
  }
}

TEST_P(Momentum, CometGainsNoEnergyInAHalfPipe) {
  comet.ground.braking = 0;
  const double gravity = comet.slope.gravity;
  for (const double wall : {0.0, 20.0}) {
    for (const double speed : {8.0, 15.0, 19.0, 27.0}) {
      Stage stage(comet, GetParam());
      std::vector<Vec2> pipe = arc({0, radius}, -90, 90);
      pipe.insert(pipe.begin(), {-radius, radius + wall});
      pipe.push_back({radius, radius + wall});
      stage.shape(pipe, {}, true);
      stage.spawn(0, 0.2);
      stage.run_until(EventType::land);
      ASSERT_TRUE(stage.apply(command::Knockback{stage.direction({speed, 0})}));
      const auto energy = [&] {
        const Rect box = stage.character().bounds();
        const Vec2 v = stage.velocity();
        return (v.x * v.x + v.y * v.y) / 2 +
               gravity * stage.from_world((box.min + box.max) * 0.5).y;
      };
      const double first = energy();
      double most = 0;
      double last = 0;
      for (int i = 0; i < 3600; ++i) {
        stage.step();
        if (stage.grounded()) most = std::max(most, last = energy());
      }
      EXPECT_LE(most, first * 1.001) << speed << " " << wall;
      // A runner that never leaves the ground loses none either.
      EXPECT_GE(last, speed < 10 ? first * 0.999 : 0);
    }
  }
}

TEST_P(Momentum, CometRunsFromASlopeOf45DegreesOntoAWallAndJumpsOffIt) {
  Stage stage(comet, GetParam());
  stage.floor();
  stage.shape({{4, 0}, {7, 3}, {7, 60}, {9, 60}, {9, 0}});
  stage.spawn(0, 0);
  ASSERT_TRUE(stage.apply(command::Knockback{stage.direction({30, 0})}));
  stage.run(30, right);
  ASSERT_TRUE(stage.grounded());
  EXPECT_EQ(stage.direction(stage.character().feet_direction()), (Vec2{1, 0}));
  EXPECT_NEAR(stage.x(), 7, eps);
  const double rising = stage.velocity().y;
  EXPECT_EQ(jump_in(stage.step(jump)), "ground");
  EXPECT_NEAR(stage.velocity().x, -6.5 * 60 / 16, eps);
  EXPECT_NEAR(stage.velocity().y, rising, 0.5);
  EXPECT_FALSE(stage.overlapping());
}

TEST_P(Momentum, ARunLeavesTheLipOfARampAlongItThoughItWouldNotClearTheSnap) {
  tuning.slope = {.along_surface = true, .launch = true};
  tuning.body.snap = 2;
  Stage stage(tuning, GetParam());
  stage.floor();
  stage.shape({{10, 0}, {10 + 3 * root_3, 3}, {10 + 3 * root_3, 0}});
  stage.spawn(0, 0);
  ASSERT_GT(stage.run_until(EventType::leave_ground, right), 0);
  EXPECT_NEAR(stage.velocity().x, tuning.run.speed * root_3 / 2, eps);
  EXPECT_NEAR(stage.velocity().y, tuning.run.speed / 2, eps);
}

TEST_P(Momentum, SteeringIntoAPipesWallTakesNoSpeedFromADropIntoIt) {
  Stage stage(comet, GetParam());
  std::vector<Vec2> pipe = arc({0, radius}, 0, 90);
  pipe.push_back({radius, 30});
  stage.shape(pipe, {}, true);
  stage.spawn(radius - comet.body.width / 2, 15);
  const int steps = stage.run_until(EventType::land, right);
  // It lands where the pipe is 63 degrees steep.
  const double fall = steps * *comet.fall.gravity / comet.step_rate;
  EXPECT_NEAR(std::hypot(stage.velocity().x, stage.velocity().y),
              fall * std::sin(63 * std::numbers::pi / 180), eps);
}

TEST_P(Momentum, ARunUpAWallMeetsASpringOnTheCeiling) {
  Stage stage(comet, GetParam());
  stage.floor();
  stage.shape({{4, 0}, {7, 3}, {7, 60}, {9, 60}, {9, 0}});
  stage.box(3, 7, 7, 8, {.launch = stage.direction({0, -20})});
  stage.spawn(0, 0);
  ASSERT_TRUE(stage.apply(command::Knockback{stage.direction({30, 0})}));
  ASSERT_GT(stage.run_until(EventType::bounce, right), 0);
  EXPECT_NEAR(stage.velocity().y, -20, eps);
}

TEST_P(Momentum, AFanThatCancelsGravityKeepsARunUpAWallGoing) {
  comet.ground.braking = 0;
  Stage stage(comet, GetParam());
  stage.floor();
  stage.shape({{4, 0}, {7, 3}, {7, 90}, {9, 90}, {9, 0}});
  stage.box(3, 7, 7, 90, {.kind = Kind::wind, .push = stage.direction({0, comet.slope.gravity})});
  stage.spawn(0, 0);
  ASSERT_TRUE(stage.apply(command::Knockback{stage.direction({30, 0})}));
  stage.run(40);
  const double speed = stage.velocity().y;
  stage.run(60);
  EXPECT_TRUE(stage.grounded());
  EXPECT_NEAR(stage.velocity().y, speed, eps);
}

TEST_P(Momentum, CometStopsAtASquareWall) {
  Stage stage(comet, GetParam());
  stage.floor();
  stage.box(30, 0, 31, 30);
  stage.spawn(0, 0);
  ASSERT_GT(stage.run_until(EventType::wall, right), 0);
  stage.run(10, right);
  EXPECT_NEAR(stage.height(), 0, eps);
}

TEST_P(Momentum, CometClimbsAHillFromRest) {
  tuning = comet;
  Stage stage = on_hill();
  stage.run(120, left);
  const double before = stage.x();
  stage.run(60, left);
  EXPECT_NEAR(before - stage.x(), 2.25 * root_3 / 2, eps);
}

}  // namespace
}  // namespace surefoot::testing
