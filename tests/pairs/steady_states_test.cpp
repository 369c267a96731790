// Where a body comes to rest when two things push it opposite ways, or a climb can go no further.
#include "pairs/small_level.hpp"

namespace surefoot::testing {
namespace {

using namespace button;

using SteadyState = SmallLevel;

INSTANTIATE_TEST_SUITE_P(On, SteadyState, ::testing::ValuesIn(body_kinds()),
                         ::testing::PrintToStringParamName());

TEST_P(SteadyState, ACrawlerStopsAtTheEndOfAFasterBelt) {
  box({-9, -1}, {0, 0});
  box({0, -1}, {9, 0}, {.conveyor = -4});
  play_from({-1, 0}, {{120, down | right}});
  EXPECT_EQ(actions_from(), "crawl");
  // It is within one step of the net half a tile a second.
  EXPECT_NEAR(end().x, 0, 0.5 * dt + 1e-5);
  EXPECT_NEAR(end().x, at(60).x, 1e-5);
}

TEST_P(SteadyState, TwoBeltsThatRunTogetherHoldABodyAtTheirJoint) {
  box({-9, -1}, {0, 0}, {.conveyor = 3});
  box({0, -1}, {9, 0}, {.conveyor = -3});
  play_from({-1.02, 0}, {{120}});
  EXPECT_NEAR(end().x, -0.02, 1e-4);
  EXPECT_NEAR(at(119).x, -0.02, 1e-4);
}

TEST_P(SteadyState, PushingAWallAgainstAWindOrABeltStaysAtTheWall) {
  box({0.4, 0}, {3, 9});
  for (const Surface& surface : {Surface{.conveyor = -5}, {.kind = Kind::wind, .flow = {-5, 0}}}) {
    scene.level.shapes.resize(1);
    box({-9, -1}, {9, 0}, surface.kind == Kind::solid ? surface : Surface{});
    if (surface.kind == Kind::wind) box({-9, 0}, {9, 9}, surface);
    play_from({0, 0}, {{120, right}});
    EXPECT_NEAR(end().x, 0, near_enough);
    EXPECT_NEAR(moments.back().velocity.x, 5, near_enough);
    EXPECT_EQ(actions_from(20), "run");
  }
}

TEST_P(SteadyState, ARunnerKeepsPaceWithTheEdgeOfAMovingHeadwind) {
  box({-9, -1}, {60, 0});
  const Shape gust{corners({{2, -9}, {30, 0}}), {.kind = Kind::wind, .flow = {-8, 0}}};
  scene.level.platforms.push_back({gust, {{{{0, 0}}, {{90, 0}}}, 4}});
  play_from({0, 0}, {{150, right}});
  EXPECT_NEAR(end().x - at(90).x, 4, near_enough);
}

TEST_P(SteadyState, AFallerStaysOnTheSlantedTopOfAnUpdraught) {
  scene.tuning.fall.max_speed = 1.5;
  polygon({{-30, -30}, {30, 30}, {30, -30}}, {.kind = Kind::wind, .flow = {-0.6, -5}});
  play_from({0, 1}, {{240}});
  // Its lower right corner is on the edge, and the flow takes it along that.
  EXPECT_NEAR(end().y, end().x + 0.4, 0.05);
  EXPECT_LT(end().x, -1);
}

TEST_P(SteadyState, ASwimmerWhoFollowsASlantedWallHitsItOnce) {
  scene.tuning.swim = {.speed = 2.3, .rate = 25};
  box({-20, -9}, {20, 40}, {.kind = Kind::water});
  polygon({{-0.5, -1}, {-9, 19}, {-9, -1}});
  play_from({0, -1}, {{120, left | up}});
  const auto hits = [](const Moment& moment) { return moment.events.has(EventType::wall); };
  EXPECT_LE(std::ranges::count_if(moments, hits), 1);
}

TEST_P(SteadyState, AClimbUpALeaningWallStopsUnderASlantedRoof) {
  scene.tuning.wall.reach = 0;
  polygon({{0.6, -1}, {0, 4}, {-3, 4.5}, {-3, 6}, {3, 6}, {3, -1}});
  play_from({-0.2, 0}, {{150, right | grab | up}});
  EXPECT_EQ(actions_from(30), "wall_climb");
  EXPECT_NEAR(end().y, at(90).y, near_enough);
}

TEST_P(SteadyState, AWallBesideALaddersSteepTopIsNoFloorToStepOnto) {
  box({-3, -1}, {-0.4, 9});
  polygon({{-1, 0}, {-1, 2}, {0, 4}, {1, 2}, {1, 0}}, {.kind = Kind::ladder});
  scene.tuning.body.max_slope_degrees = 30;
  play_from({0, 1}, {{150, left | up}});
  EXPECT_NEAR(end().y, at(90).y, near_enough);
}

TEST_P(SteadyState, ABeltHoldsABodyAtTheEdgeOfAStrongerHeadwind) {
  box({-9, -1}, {9, 0}, {.conveyor = 3});
  box({1, 0}, {9, 9}, {.kind = Kind::wind, .flow = {-4, 0}});
  play_from({0, 0}, {{150}});
  EXPECT_NEAR(end().x, 0.6, 3 * dt);
  EXPECT_NEAR(end().x, at(90).x, near_enough);
}

TEST_P(SteadyState, ACrawlerGoingUphillStopsUnderAStrongerHeadwind) {
  polygon({{-10, -5}, {10, 5}, {10, -5}});
  box({-10, 2}, {10, 9}, {.kind = Kind::wind, .flow = {-8, 0}});
  play_from({-0.4, 0}, {{150, down | right}});
  // Its head is at the wind's lower edge.
  const double height = scene.tuning.body.height * scene.tuning.crouch.height_factor;
  EXPECT_NEAR(end().y + height, 2, scene.tuning.crouch.crawl_speed * dt);
  EXPECT_NEAR(end().x, at(149).x, near_enough);
}

TEST_P(SteadyState, ASwimmerRisesAndSinksWithTheSurface) {
  for (const double tide : {1.5, -1.5}) {
    const Shape pool{corners({{-9, 0}, {9, 40}}), {.kind = Kind::water}};
    scene.level.platforms = {{pool, {{{{0, 0}}, {{0, -20 * tide}}}, 1.5}}};
    scene.place_velocity = {0, tide};
    play_from({0, -2}, {{240, up}});
    EXPECT_EQ(actions_from(2), "swim");
    EXPECT_NEAR(end().y - at(180).y, tide, near_enough);
  }
}

TEST_P(SteadyState, WaterWithAirBeneathItDoesNotFlickerBetweenStandingAndSwimming) {
  box({-9, -1}, {9, 0});
  box({-9, 0.7}, {9, 9}, {Kind::water});
  play_from({0, 0}, {{120}});
  EXPECT_EQ(actions_from(2), "swim");
  EXPECT_NEAR(moments.back().velocity.y, 1.5, near_enough);
}

TEST_P(SteadyState, AClimbStopsUnderASlantedOverhang) {
  box({0.4, -9}, {3, 9});
  polygon({{0.4, 4}, {0.4, 7}, {-2.6, 7}});
  play_from({0, 0}, {{120, grab | up}});
  EXPECT_EQ(actions_from(2), "wall_climb");
  EXPECT_NEAR(end().x, 0, near_enough);
  EXPECT_NEAR(end().y, 4 - 1.5, 5 * dt + near_enough);
}

TEST_P(SteadyState, AClimbStopsBelowASlopeThatIsTooSteepToStandOn) {
  polygon({{0.4, -9}, {0.4, 3}, {3.4, 9}, {3.4, -9}});
  play_from({0, 0}, {{120, grab | up}});
  EXPECT_EQ(actions_from(2), "wall_climb");
  EXPECT_NEAR(end().y, 3, 5 * dt + near_enough);
}

TEST_P(SteadyState, AClimbStopsWhereTheLadderThatMarksTheWallEnds) {
  scene.tuning.wall.surfaces = WallSurfaces::marked;
  scene.tuning.ladder.speed = 0;
  box({0.4, -9}, {3, 30});
  box({0.3, -9}, {1, 3}, {Kind::ladder});
  play_from({0, 0}, {{120, grab | up}});
  EXPECT_EQ(actions_from(2), "wall_climb");
  EXPECT_NEAR(end().y, 3, 5 * dt + near_enough);
}

TEST_P(SteadyState, AClimberWhoBrakesAtOnceInTheAirStillGetsOntoTheTop) {
  scene.tuning.air.braking.reset();
  box({0.4, -9}, {3, 3});
  play_from({0, 0}, {{120, grab | up}});
  EXPECT_EQ(actions_from(2), "wall_climb jump fall idle");
  EXPECT_NEAR(end().y, 3, near_enough);
}

TEST_P(SteadyState, ALadderWhoseTopIsTooSteepToStandOnIsHeldAtItsEnd) {
  polygon({{-0.5, -9}, {-0.5, 2}, {0.5, 5}, {0.5, -9}}, {Kind::ladder});
  play_from({0, 0}, {{150, up}});
  EXPECT_EQ(actions_from(2), "ladder");
  EXPECT_NEAR(end().y, at(90).y, 1e-5);
}

TEST_P(SteadyState, TheLedgeOfAWallThatLeansAwayIsCaughtAndClimbed) {
  scene.tuning.ledge.grab = true;
  polygon({{-0.6, -4}, {1.4, 6}, {9, 6}, {9, -4}});
  play_from({0.85, 5.3}, {{60, right}, {60, up}});
  EXPECT_EQ(actions_from(60), "ledge_hang ledge_climb idle");
  EXPECT_NEAR(at(60).y, 4.5, near_enough);
  EXPECT_NEAR(end().y, 6, near_enough);
}

TEST_P(SteadyState, ATipWithNoWallBeneathItIsNeverCaughtForJustOneStep) {
  scene.tuning.ledge.grab = true;
  polygon({{0.4, 6}, {3, 6}, {3, 3}});
  play_from({0, 5.5}, {{40, right}});
  // The tip is exactly level with the head, where only a rigid body's slop keeps it within reach.
  EXPECT_EQ(actions_from(2),
            GetParam() == BodyKind::box2d ? "wall_slide ledge_hang" : "wall_slide fall");
}

TEST_P(SteadyState, ADashThatACornerStoppedComesBackAtItsEndSpeed) {
  // The dash meets the block after 7 steps, and clears its top just after it has ended.
  box({2.4, -9}, {9, 2.9});
  play_from({0, 0}, {{20, dash | right | up}});
  const auto sideways = [](const Moment& moment) { return moment.velocity.x; };
  const auto after_dash = std::span(moments).subspan(10);
  EXPECT_NEAR(sideways(*std::ranges::max_element(after_dash, {}, sideways)), 13 - 40 * dt,
              near_enough);
}

TEST_P(SteadyState, SpeedThatOneWallAfterAnotherTakesStillRunsOut) {
  // The throw meets a step of this staircase every few steps, and would cross each tread at once.
  for (int stair = 0; stair < 8; ++stair) box({0.4 + stair, 1.0 - stair}, {20, 2.0 - stair});
  const GameCommand hurl = command::ToPlayer{0, command::Knockback{{600, 20}, 0.5}};
  play_from({0, 0}, {{.steps = 30, .command = hurl}});
  EXPECT_LE(end().x, 1 + near_enough);
}

}  // namespace
}  // namespace surefoot::testing
