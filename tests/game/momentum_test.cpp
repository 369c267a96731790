// Turned gravity and turning platforms, together with the mechanisms of a game.
#include <cmath>
#include <numbers>

#include "mechanisms_fixture.hpp"

namespace surefoot::mechanisms_test {
namespace {

using MomentumInAGame = Mechanisms;

TEST_F(MomentumInAGame, AWheelTurnsOnlyWhileItsFlagIsOn) {
  level.spawn = {2, -5};
  level.platforms = {{.shape = block(area(-4, 0, 8, 1)),
                      .path = {{{{0, -5}}}},
                      .moves_when = "go",
                      .spin_degrees_per_second = 10,
                      .pivot = Vec2{}}};
  const auto degrees = [&] {
    return game().world(0).platform(game().colliders(0).platforms[0])->degrees;
  };
  run(20);
  EXPECT_EQ(degrees(), 0);
  for (const double reached : {10, 20}) {
    apply(command::SetFlag{"go"});
    run(60);
    apply(command::SetFlag{"go", false});
    run(20);
    EXPECT_NEAR(degrees(), reached, eps);
  }
  // The plank slopes down to the right, so the rider's left corner is on it.
  const double corner = feet().x - tuning.body.width / 2;
  EXPECT_NEAR(feet().y, -5 + corner * std::tan(20 * std::numbers::pi / 180), eps);
  EXPECT_EQ(count(EventType::leave_ground), 0);
}

TEST_F(MomentumInAGame, ASpringOnAWallThrowsABodyThatFallsSidewaysToItsHeight) {
  level.spawn = {0, -10};
  level.shapes.push_back(block(area(5, -20, 1, 20), {.launch_height = 6}));
  order(command::SetGravity{Gravity::right});
  ASSERT_GT(run_until(EventType::bounce), 0);
  double furthest = feet().x;
  for (int step = 0; step < 45; ++step) {
    run(1);
    furthest = std::min(furthest, feet().x);
  }
  EXPECT_NEAR(furthest, 5 - 6, 0.01);
}

TEST_F(MomentumInAGame, AnEnemyIsStompedFromTheSideThatGravityComesFrom) {
  level.spawn = {0, -10};
  level.shapes.push_back(block(area(-6, -12, 1, 3), {.kind = Kind::hazard}, {.stomp_height = 2}));
  order(command::SetGravity{Gravity::left});
  ASSERT_GT(run_until(EventType::stomp), 0);
  run(2);
  EXPECT_GT(game().character().velocity().x, 0);
  EXPECT_EQ(count(EventType::death), 0);
}

TEST_F(MomentumInAGame, AGravityZoneThatAFlagRemovesLetsTheBodyFall) {
  level.shapes.push_back(block(area(-5, -9, 10, 1)));
  level.shapes.push_back(block(area(-5, -8, 10, 8), {.kind = Kind::trigger, .gravity = Gravity::up},
                               {.unless = "off"}));
  run(90);
  EXPECT_EQ(feet(), (Vec2{0, -8}));
  apply(command::SetFlag{"off"});
  run(90);
  EXPECT_EQ(feet(), (Vec2{0, 0}));
  EXPECT_EQ(game().character().feet_direction(), (Vec2{0, 1}));
}

TEST_F(MomentumInAGame, ABodyThatStandsOnAWallPressesAFlushSwitch) {
  level.spawn = {0, -10};
  level.shapes.push_back(block(area(5, -20, 1, 20)));
  level.markers = {{.kind = MarkerKind::flag_switch, .area = area(5, -12, 0.2, 3), .sets = "go"}};
  order(command::SetGravity{Gravity::right});
  run(60);
  EXPECT_EQ(count(EventType::switch_pressed), 1);
}

TEST_F(MomentumInAGame, ADeathGivesBackOrdinaryGravity) {
  level.shapes.push_back(block(area(5, -20, 1, 20), {.kind = Kind::hazard}));
  level.spawn = {0, -10};
  order(command::SetGravity{Gravity::right});
  ASSERT_GT(run_until(EventType::death), 0);
  run(180);
  EXPECT_EQ(feet(), (Vec2{0, 0}));
  EXPECT_EQ(game().character().feet_direction(), (Vec2{0, 1}));
}

}  // namespace
}  // namespace surefoot::mechanisms_test
