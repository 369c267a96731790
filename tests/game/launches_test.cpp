// Springs, fans and stomps, and the moves that they meet.
#include "game/mechanisms_fixture.hpp"

namespace surefoot::mechanisms_test {
namespace {

TEST_F(Mechanisms, ASpringThrowsTheFeetItsHeightWhateverIsPressed) {
  level.shapes.push_back(block(area(2, -0.25, 1, 0.25), {.tag = 5, .launch_height = 6}));
  ASSERT_GT(run_until(EventType::bounce, right), 0);
  EXPECT_EQ(event(EventType::bounce).tag, 5U);
  EXPECT_TRUE(game().events().has(EventType::leave_ground));
  run(2, jump);
  run(40);
  EXPECT_NEAR(highest, 6.25, eps);
}

TEST_F(Mechanisms, ASpringsHeightHoldsAgainstDrag) {
  tuning = *preset("glider");
  level.spawn = {0, -3};
  level.shapes.push_back(block(area(-1, -0.25, 2, 0.25), {.launch_height = 6}));
  run_until(EventType::bounce);
  run(70);
  EXPECT_NEAR(highest, 6.25, eps);
}

TEST_F(Mechanisms, ASpringOnAWallThrowsAtItsVelocityWhichTheAirDoesNotBrake) {
  level.shapes.push_back(block(area(2, -2, 1, 2), {.launch = {-15, -12}}));
  ASSERT_GT(run_until(EventType::bounce, right), 0);
  EXPECT_EQ(game().character().velocity(), (Vec2{-15, -12}));
  run(15);
  EXPECT_EQ(game().character().velocity().x, -15);
}

TEST_F(Mechanisms, AFanAcceleratesABodyAndLiftsItIfItBeatsGravity) {
  tuning = {};
  level.shapes.push_back(block(area(-40, -40, 80, 40), {.kind = Kind::wind, .push = {12, -80}}));
  // The first step finds the zone. On the ground the feet hold against the sideways push.
  run(31);
  EXPECT_NEAR(game().character().velocity().y, (50 - 80) * 0.5, eps);
  EXPECT_NEAR(game().character().velocity().x, 12 * 29 / 60.0, eps);
}

Platform enemy(double from, double to) {
  return {block(area(-0.5, -1), {.kind = Kind::hazard, .tag = 9}, {.stomp_height = 2}),
          {{{{from, 0}}, {{to, 0}}}, 0.5}};
}

TEST_F(Mechanisms, LandingOnAnEnemyRemovesItAndThrowsTheFeet) {
  level.spawn = {0, -12};
  level.platforms = {enemy(0, 3)};
  ASSERT_GT(run_until(EventType::stomp), 0);
  EXPECT_EQ(event(EventType::stomp).tag, 9U);
  highest = 0;
  run(90);
  EXPECT_NEAR(highest, 1 + 2, eps);
  EXPECT_EQ(feet().y, 0);
  EXPECT_EQ(count(EventType::death), 0);
}

TEST_F(Mechanisms, WalkingIntoAnEnemyKills) {
  level.platforms = {enemy(3, 6)};
  EXPECT_GT(run_until(EventType::death, right), 0);
  EXPECT_EQ(count(EventType::stomp), 0);
}

TEST_F(Mechanisms, ALaunchThatFollowsTheButtonIsAJumpOfThatSpeed) {
  const double speed = *game().character().motor().tuning().jump.speed;
  for (const Buttons held : {jump, Buttons{0}}) {
    run(60, held);
    highest = 0;
    order(command::Launch{.speed = speed, .follows_button = true});
    run(60, held);
    EXPECT_NEAR(highest, held != 0 ? 3.3 : 1.1, 1e-4);
  }
}

TEST_F(Mechanisms, ASpringThatIsFlushWithTheFloorThrowsFromEitherSide) {
  for (const double side : {-1.0, 1.0}) {
    level.shapes = {block(area(side > 0 ? -9 : 0, 0, 9)),
                    block(area(side > 0 ? 0 : -9, 0, 9), {.launch_height = 4})};
    started.reset();
    highest = 0;
    run(60);
    EXPECT_NEAR(highest, 4, eps) << side;
  }
}

TEST_F(Mechanisms, ASpringInAWallOfTilesThrowsWhicheverCellItIs) {
  for (const int row : {0, 1}) {
    TileGrid wall = bricks({2, -2}, 1, 2, {});
    wall.types.push_back({.surface = {.launch = {-12, -6}}});
    wall.cells[row] = 2;
    level.grids = {wall};
    started.reset();
    ASSERT_GT(run_until(EventType::bounce, right), 0) << row;
    EXPECT_EQ(game().character().velocity(), (Vec2{-12, -6}));
  }
}

TEST_F(Mechanisms, ASlideDownAWallIsThrownByASpringFurtherDown) {
  level.shapes.push_back(block(area(0.4, -20, 1, 14)));
  level.shapes.push_back(block(area(0.4, -6), {.launch = {-12, -6}}));
  level.spawn = {0, -10};
  ASSERT_GT(run_until(EventType::bounce, right), 0);
  EXPECT_EQ(game().character().velocity(), (Vec2{-12, -6}));
  // A slide covers a twelfth of a tile in a step.
  EXPECT_NEAR(feet().y, -6 + 1.0 / 24, 1.0 / 24 + eps);
}

TEST_F(Mechanisms, AMovingSpringThrowsABodyThatStandsInItsWay) {
  level.platforms = {{block(area(0, -2, 1, 2), {.launch = {-12, -6}}), {{{{3, 0}}, {{-9, 0}}}, 2}}};
  ASSERT_GT(run_until(EventType::bounce), 0);
  EXPECT_NEAR(game().character().velocity().x, -14, eps);
}

TEST_F(Mechanisms, ASpringOnALiftAddsTheLiftsSpeed) {
  level.spawn = {0, -6};
  level.platforms = {{block(area(-2, 0, 4), {.launch = {0, -5}}), {{{{0, -3}}, {{0, -90}}}, 8}}};
  ASSERT_GT(run_until(EventType::bounce), 0);
  EXPECT_NEAR(game().character().velocity().y, -13, eps);
}

TEST_F(Mechanisms, ARiderWhoWalksOntoASpringKeepsThePlatformsSpeed) {
  const Path across{{{{0, -3}}, {{900, -3}}}, 20};
  level.spawn = {0, -3};
  level.platforms = {{block(area(-2, 0, 4)), across},
                     {block(area(2, 0, 4), {.launch_height = 2}), across}};
  ASSERT_GT(run_until(EventType::bounce, right), 0);
  EXPECT_NEAR(game().character().velocity().x, 30, eps);
}

TEST_F(Mechanisms, AWeakFanLeavesATappedJumpShort) {
  level.shapes.push_back(block(area(-9, -30, 18, 30), {.kind = Kind::wind, .push = {0, -0.01}}));
  run(2);
  run(1, jump);
  run(40);
  EXPECT_NEAR(highest, *tuning.jump.min_height, 0.01);
}

TEST_F(Mechanisms, ARunnerStopsAtTheEdgeOfAFanThatItCannotBeat) {
  level.shapes.push_back(block(area(3, -9, 9, 9), {.kind = Kind::wind, .push = {-400, 0}}));
  run(120, right);
  seen.clear();
  const double x = feet().x;
  run(60, right);
  EXPECT_TRUE(seen.empty());
  EXPECT_NEAR(feet().x, x, eps);
  EXPECT_NEAR(x, 2.6, 0.2);
}

TEST_F(Mechanisms, ClimbingDownOntoAnEnemyThrowsTheClimber) {
  level.shapes.push_back(block(area(-0.5, -20, 1, 20), {.kind = Kind::ladder}));
  level.shapes.push_back(block(area(-0.5, -1), {.kind = Kind::hazard}, {.stomp_height = 3}));
  level.spawn = {0, -2};
  ASSERT_GT(run_until(EventType::stomp, button::down), 0);
  run(40);
  EXPECT_NEAR(highest, 4, eps);
}

TEST_F(Mechanisms, AStompNeedsTheEnemysOwnOutline) {
  const auto land_on = [&](std::vector<Vec2> points) {
    level.shapes.resize(1);
    level.shapes.push_back({std::move(points), {.kind = Kind::hazard}, false, {.stomp_height = 2}});
    level.spawn = {0, -25};
    started.reset();
    seen.clear();
    run(100);
  };
  land_on({{-1, 0}, {2, -2}, {5, 0}});
  EXPECT_EQ(count(EventType::stomp), 1);
  EXPECT_EQ(count(EventType::death), 0);
  // The body falls past the tip of a tall spike, and onto its side.
  land_on({{-0.5, 0}, {1, -20}, {2.5, 0}});
  EXPECT_EQ(count(EventType::stomp), 0);
  EXPECT_EQ(count(EventType::death), 1);
}

TEST_F(Mechanisms, AnEnemyThatRisesUnderAStandingPlayerKills) {
  level.platforms = {{block(area(-0.5, 0), {.kind = Kind::hazard}, {.stomp_height = 2}),
                      {{{{0, 0.5}}, {{0, -3}}}, 2}}};
  EXPECT_GT(run_until(EventType::death), 0);
  EXPECT_EQ(count(EventType::stomp), 0);
}

}  // namespace
}  // namespace surefoot::mechanisms_test
