// Situations with ladders, ledges, water, walls and dashes that players of other games have
// reported as faults. Each runs on both kinds of body, and under the oracles too.
#include "pairs/small_level.hpp"

namespace surefoot::testing {
namespace {

using namespace button;

using Pitfall = SmallLevel;

INSTANTIATE_TEST_SUITE_P(On, Pitfall, ::testing::ValuesIn(body_kinds()),
                         ::testing::PrintToStringParamName());

// Ladders, which are climbed at 6 tiles a second.

TEST_P(Pitfall, ALadderIsMountedFromItsOwnTop) {
  tiles({".H.", ".H.", ".H.", ".H.", "###"});
  play_from({1.5, 4}, {{5}, {20, down}});
  EXPECT_EQ(actions_from(), "idle ladder");
  EXPECT_NEAR(end().y, 2, near_enough);
}

TEST_P(Pitfall, HoldingUpAtALaddersTopNeitherHopsNorEjects) {
  tiles({".H.", ".H.", ".H.", "###"});
  play_from({1.5, 0}, {{150, up}});
  EXPECT_EQ(actions_from(2), "ladder idle");
  EXPECT_NEAR(peak(), 3, near_enough);
  EXPECT_NEAR(end().y, 3, near_enough);
}

TEST_P(Pitfall, ALadderSunkIntoTheFloorLetsGoAtTheFloor) {
  box({-9, -3}, {30, 0});
  box({-0.5, -2}, {0.5, 6}, {Kind::ladder});
  play_from({0, 2}, {{40, down}, {30, right}});
  EXPECT_EQ(actions_from(30), "crouch run");
  EXPECT_NEAR(end().y, 0, near_enough);
  EXPECT_NEAR(moments.back().velocity.x, 10, near_enough);
}

TEST_P(Pitfall, FallingOntoALaddersTopWithDownHeldClimbsDownIt) {
  tiles({".H.", ".H.", ".H.", ".H.", ".H.", ".H.", "###"});
  play_from({1.3, 8}, {{50, down}});
  EXPECT_EQ(moments.back().action, Action::ladder);
  EXPECT_NEAR(end().y - at(40).y, -1, near_enough);
  EXPECT_NEAR(end().x, 1.5, near_enough);
}

TEST_P(Pitfall, ALadderThroughAPlankIsClimbedDownAndUpAgain) {
  tiles({"-H-", ".H.", ".H.", ".H.", "###"});
  box({0, 3.9}, {3, 4}, {Kind::one_way});
  play_from({1.5, 4}, {{5}, {30, down}, {60, up}});
  EXPECT_NEAR(at(35).y, 1, near_enough);
  EXPECT_EQ(actions_from(), "idle ladder idle");
  EXPECT_NEAR(end().y, 4, near_enough);
}

TEST_P(Pitfall, UpAndJumpHeldOnALadderGiveOneJump) {
  box({-9, -1}, {9, 0});
  box({-0.5, 0}, {0.5, 40}, {Kind::ladder});
  play_from({0, 0}, {{10, up}, {120, up | jump}});
  EXPECT_EQ(jumps(), "ladder");
  EXPECT_EQ(actions_from(2), "ladder jump ladder");
  EXPECT_NEAR(end().y - at(70).y, 6, near_enough);
}

TEST_P(Pitfall, UpAndSidewaysAtALaddersEdgeDoesNotGrabAndLetGoInTurn) {
  box({-30, -1}, {30, 0});
  box({-0.5, 0}, {0.5, 9}, {Kind::ladder});
  play_from({0, 0}, {{20, up}, {90, up | left}});
  EXPECT_EQ(actions_from(2), "ladder jump fall run");
  EXPECT_NEAR(end().y, 0, near_enough);
}

TEST_P(Pitfall, ALadderWithNoRoomAtItsTopIsStillClimbedDown) {
  tiles({"###", "...", ".H.", ".H.", ".H.", ".H.", "###"});
  play_from({1.5, 0}, {{120, up}, {20, down}});
  EXPECT_EQ(actions_from(2), "ladder");
  EXPECT_NEAR(at(120).y, 3.5, near_enough);
  EXPECT_NEAR(end().y, 1.5, near_enough);
}

TEST_P(Pitfall, SteeringIntoAWallDoesNotThrowAClimberOffTheLadder) {
  tiles({".H#", ".H#", ".H#", ".H#", ".H#", ".H#", "###"});
  play_from({1.5, 6}, {{5}, {40, down | right}});
  EXPECT_EQ(actions_from(15), "ladder");
  EXPECT_NEAR(end().y - at(15).y, -3, near_enough);
}

// Ledges, from which the feet hang 1.5 tiles.

TEST_P(Pitfall, AOneWayPlatformHasNoLedge) {
  scene.tuning.ledge.grab = true;
  box({-30, -1}, {30, 0});
  box({0.4, 2}, {3, 5}, {Kind::one_way});
  play_from({0, 4.5}, {{50, grab}});
  EXPECT_EQ(actions_from(), "fall idle");
}

TEST_P(Pitfall, ASlimShelfIsCaughtAtAnyFallingSpeed) {
  scene.tuning.ledge.grab = true;
  scene.tuning.wall = {.reach = 0.05};
  box({0.4, 4.875}, {3, 5});
  for (const double height : {3.7, 4.5, 7.3, 11.1, 20.2}) {
    play_from({0, height}, {{90, grab}});
    EXPECT_EQ(moments.back().action, Action::ledge_hang) << height;
    EXPECT_NEAR(end().y, 3.5, near_enough) << height;
  }
}

TEST_P(Pitfall, TheLedgeOfAHangingBlockIsCaughtFromAJumpStraightUp) {
  scene.tuning.ledge.grab = true;
  box({-9, -1}, {9, 0});
  box({0.4, 3.5}, {3, 4.5});
  play_from({0, 0}, {{5}, {24, jump}, {40, jump | right}, {40, up}});
  EXPECT_EQ(moments[69].action, Action::ledge_hang);
  EXPECT_NEAR(at(69).y, 3, near_enough);
  EXPECT_EQ(moments.back().action, Action::idle);
  EXPECT_NEAR(peak(), 4.5, near_enough);
}

TEST_P(Pitfall, ALedgeAtHeadHeightIsNotCaughtFromTheGround) {
  scene.tuning.ledge.grab = true;
  box({-9, -1}, {9, 0});
  box({2, 0}, {5, 1.5});
  play_from({0, 0}, {{90, right}});
  EXPECT_EQ(actions_from(), "run idle");
  EXPECT_NEAR(peak(), 0, near_enough);
}

TEST_P(Pitfall, JumpWithAwayLeavesALedgeAndDoesNotSnapBack) {
  scene.tuning.ledge.grab = true;
  box({0.4, -30}, {5, 6});
  play_from({0, 5}, {{30, right}, {50, left | jump}});
  EXPECT_EQ(moments[30].action, Action::ledge_hang);
  EXPECT_EQ(jumps(), "wall");
  EXPECT_EQ(actions_from(31), "wall_jump fall");
  EXPECT_NEAR(moments.back().velocity.x, -10, near_enough);
}

TEST_P(Pitfall, SteppingBackOffALedgeAndReachingCatchesIt) {
  scene.tuning.ledge.grab = true;
  box({0, -30}, {5, 6});
  play_from({0, 6}, {{5}, {.steps = 14, .stick = {-0.2, 0}}, {60, right}});
  EXPECT_EQ(moments.back().action, Action::ledge_hang);
  EXPECT_NEAR(end().y, 4.5, near_enough);
}

// Water.

TEST_P(Pitfall, RespawningFromWaterEndsTheSwim) {
  box({-9, -1}, {2, 0});
  box({2, -9}, {30, 0}, {Kind::water});
  play_from({0, 0},
            {{90, right},
             {.steps = 30, .held = jump, .command = command::ToPlayer{0, command::Respawn{}}}});
  EXPECT_EQ(moments[90].action, Action::swim);
  EXPECT_EQ(jumps(), "ground");
  EXPECT_NEAR(peak(91), 3.3, near_enough);
}

TEST_P(Pitfall, DrainingTheWaterEndsTheSwim) {
  TileGrid pool{1, 1, {tile::water}, {-5, -8}, {10, 8}};
  scene.level.grids.push_back(pool);
  box({-9, -1}, {9, 0});
  play_from({0, 3}, {{30}, {.steps = 60, .command = command::SetTile{0, 0, 0, 0, tile::empty}}});
  EXPECT_EQ(moments[30].action, Action::swim);
  EXPECT_EQ(actions_from(35), "fall idle");
  EXPECT_NEAR(end().y, 0, near_enough);
}

TEST_P(Pitfall, AFloaterCanStillLeapAfterALongRest) {
  box({-9, -9}, {9, 0}, {Kind::water});
  play_from({0, -2}, {{900}, {30, jump}});
  EXPECT_EQ(jumps(), "water");
  EXPECT_NEAR(peak() - at(900).y, 3.3, near_enough);
}

TEST_P(Pitfall, LeavingWaterSidewaysWithJumpHeldGlidesAtFullSpeed) {
  scene.tuning.fall.glide_speed = 3;
  box({-3, -30}, {1, 30}, {Kind::water});
  play_from({0, 0}, {{90, right | jump}});
  EXPECT_EQ(moments[10].action, Action::swim);
  EXPECT_EQ(moments.back().action, Action::glide);
  EXPECT_NEAR(moments.back().velocity.x, 10, near_enough);
  EXPECT_NEAR(moments.back().velocity.y, -3, near_enough);
}

TEST_P(Pitfall, ASwimmerGetsOntoASheerBankAtTheFirstTry) {
  box({-9, -9}, {1, 0}, {Kind::water});
  box({1, -9}, {40, 1});
  play_from({0.6, -3}, {{120, right | jump}});
  EXPECT_EQ(jumps(), "water");
  EXPECT_EQ(moments.back().action, Action::run);
  EXPECT_NEAR(end().y, 1, near_enough);
}

TEST_P(Pitfall, SwimmingUpABeachBecomesARun) {
  box({-9, -9}, {9, 0}, {Kind::water});
  polygon({{0, -3}, {12, 1}, {40, 1}, {40, -3}});
  play_from({-2, -1}, {{180, right}});
  EXPECT_EQ(actions_from(2), "swim run");
  EXPECT_NEAR(end().y, 1, near_enough);
}

// Walls, which are slid down at 5 tiles a second.

TEST_P(Pitfall, AWallSlideEndsWhereTheWallDoes) {
  box({0.4, 0}, {3, 9});
  play_from({0, 2}, {{90, right}});
  EXPECT_EQ(actions_from(2), "wall_slide fall");
  EXPECT_NEAR(moments.back().velocity.y, -20, near_enough);
}

TEST_P(Pitfall, PushingDownAndIntoAWallStillSlides) {
  box({-9, -1}, {9, 0});
  box({0.4, 0}, {3, 30});
  play_from({0, 20}, {{90, right | down}});
  EXPECT_EQ(actions_from(2), "wall_slide");
  EXPECT_NEAR(end().y - at(30).y, -5, near_enough);
}

TEST_P(Pitfall, LettingGoOfAWallGivesNoHop) {
  box({0.4, -50}, {3, 30});
  play_from({0, 0}, {{30, right}, {20}});
  EXPECT_EQ(actions_from(30), "wall_slide fall");
  EXPECT_EQ(peak(30), at(30).y);
}

TEST_P(Pitfall, AWallJumpLeavesNoSecondJumpInMidAir) {
  box({0.4, -50}, {3, 30});
  play_from(
      {0, 0},
      {{30, right}, {1, left | jump}, {1, left}, {1, left | jump}, {5, left}, {30, left | jump}});
  EXPECT_EQ(jumps(), "wall");
}

// Dashes, which last 9 steps at 26 tiles a second.

TEST_P(Pitfall, ADashIntoTheSideOfAnOncomingPlatformStopsAtIt) {
  scene.level.platforms.push_back(
      {{corners({{0.4, -30}, {0.9, 30}})}, {{{{0, 0}}, {{-90, 0}}}, 3}});
  scene.place_velocity = {-3, 0};
  play_from({0, 0}, {{20, right}, {30, right | dash}});
  EXPECT_EQ(actions_from(20), "wall_slide dash wall_slide");
  EXPECT_NEAR(end().x, -3 * 50 * dt, near_enough);
}

TEST_P(Pitfall, ADashFollowsASlopeAndIsNotLaunchedAtItsCrest) {
  tiles({".../#########", "../##########", "#############"});
  play_from({1, 0}, {{5}, {25, dash | right}});
  EXPECT_NEAR(at(14).x, 1 + 3.9, near_enough);
  EXPECT_NEAR(peak(), 2, near_enough);
  EXPECT_EQ(actions_from(), "idle dash run");
}

TEST_P(Pitfall, ADashStraightIntoAWallEndsOnTime) {
  box({1, -50}, {3, 30});
  play_from({0, 0}, {{40, dash}});
  EXPECT_EQ(moments[9].action, Action::dash);
  EXPECT_EQ(actions_from(10), "fall");
  EXPECT_NEAR(end().x, 0.6, near_enough);
}

TEST_P(Pitfall, AnAirDashStopsOnceTheButtonsAreLetGo) {
  box({-9, -99}, {9, -98});
  play_from({0, 0}, {{2, dash | right}, {40}});
  EXPECT_EQ(actions_from(), "dash fall");
  // From 13 tiles a second, braking at 50 takes 15 more steps that still move.
  EXPECT_NEAR(end().x, 3.9 + (13 * 15 - 50 * dt * 15 * 16 / 2) * dt, near_enough);
}

TEST_P(Pitfall, ADashFromRestGoesTheWayLastFaced) {
  box({-30, -1}, {30, 0});
  play_from({0, 0}, {{5, left}, {30}, {9, dash}});
  EXPECT_NEAR(end().x - at(35).x, -3.9, near_enough);
}

}  // namespace
}  // namespace surefoot::testing
