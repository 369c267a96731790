// What the checker says of a target that it did not find.
#include <gtest/gtest.h>

#include "reach/locked_levels.hpp"
#include "reach/trials.hpp"

namespace surefoot::reach_test {
namespace {

reach::Target first_target(const Level& level) {
  return reach::check(level, tuning_called("plain"), {.resolution = 2})->targets.at(0);
}

TEST(CheckMisses, NameTheTileWhereTheWallIsThinnest) {
  const reach::Target goal = first_target(drawn({"##########",  //
                                                 "#...#..###",  //
                                                 "#..###.###",  //
                                                 "#P.###.G##",  //
                                                 "##########"}));
  EXPECT_EQ(goal.obstacle, reach::Obstacle::walled_in);
  EXPECT_EQ(goal.blocker, (Rect{{4, 1}, {5, 2}}));
  EXPECT_EQ(goal.explanation, "it is walled in, most thinly by the tile at (4.5, 1.5)");
}

TEST(CheckMisses, NameTheGateAndTheFlagThatWasNeverSet) {
  Level level = drawn({"##########", "#........#", "#P......G#", "##########"});
  add_part(level, {{4, 1}, {5, 3}}, {.unless = "red"});
  EXPECT_EQ(first_target(level).explanation,
            R"(the gate at (4.5, 2.0) opens with "red", which nothing sets)");
  level.markers.push_back(key_for("red", {6.5, 3}));
  const reach::Target goal = first_target(level);
  EXPECT_EQ(goal.obstacle, reach::Obstacle::locked);
  EXPECT_EQ(goal.flag, "red");
  EXPECT_EQ(goal.blocker, (Rect{{4, 1}, {5, 3}}));
  EXPECT_EQ(goal.explanation, R"(the gate at (4.5, 2.0) opens with "red", which was never set: )"
                              R"(the pickup "red key" at (6.5, 2.5) was not used)");
}

TEST(CheckMisses, BlameTheShutGateBehindAnOpenOne) {
  Level level = drawn({"##########", "#........#", "#P......G#", "##########"});
  add_part(level, {{4, 1}, {5, 3}}, {.unless = "red"});
  add_part(level, {{5, 1}, {6, 3}}, {.unless = "blue"});
  level.markers.push_back(key_for("red", {2.5, 3}));
  const reach::Target goal = first_target(level);
  EXPECT_EQ(goal.flag, "blue");
  EXPECT_EQ(goal.blocker, (Rect{{5, 1}, {6, 3}}));
}

TEST(CheckMisses, NameAFlagThatWasOnAtTheWrongTime) {
  Level room = drawn({"############", "#..........#", "#P........G#", "############"});
  room.markers.push_back(switch_for("s", {3.5, 3}));
  Level alarm = room;
  add_part(alarm, {{8, 1}, {9, 3}}, {.when = "s"});
  EXPECT_EQ(first_target(alarm).explanation,
            R"(the gate at (8.5, 2.0) is shut by "s", and was not reached while that was off)");
  Level gone = room;
  gone.markers[0].unless = "s";
  EXPECT_EQ(first_target(gone).explanation,
            R"(it is gone with "s", and was not reached while that was off)");
  room.markers.back().mode = SwitchMode::hold;
  add_part(room, {{8, 1}, {9, 3}}, {.unless = "s"});
  EXPECT_EQ(first_target(room).explanation,
            R"(the gate at (8.5, 2.0) opens with "s", which was set, )"
            "but no way through was found while it was on");
}

TEST(CheckMisses, NameAHazardThatFillsThePassage) {
  Level level =
      drawn({"##########", "##########", "#........#", "#P......G#", "##########", "##########"});
  add_box(level, {{5, 2}, {6, 4}}, Kind::hazard);
  const reach::Target goal = first_target(level);
  EXPECT_EQ(goal.obstacle, reach::Obstacle::walled_in);
  EXPECT_TRUE(goal.explanation.starts_with("it is shut off by the hazard at (5.5, "))
      << goal.explanation;
}

TEST(CheckMisses, NameABridgeOrAGoalThatNeverAppeared) {
  Level bridged = gap_level(12, 5);
  add_part(bridged, {{0, 0}, {12, 1}}, {.when = "bridge"});
  EXPECT_EQ(first_target(bridged).flag, "bridge");
  Level hidden = gap_level(2, 5);
  hidden.markers[0].when = "boss";
  EXPECT_EQ(first_target(hidden).explanation,
            R"(it is there only with "boss", which nothing sets)");
}

TEST(CheckMisses, SuggestTheLeastRoundChangeOfOneSetting) {
  const reach::Target high = first_target(wall_level(3.55, 5));
  EXPECT_EQ(high.suggestion, (reach::Suggestion{"jump.height", 3.6}));
  EXPECT_EQ(high.explanation, "reached with jump.height 3.6");
  EXPECT_FALSE(first_target(wall_level(5, 5)).suggestion);

  // The jump of 3 tiles lasts 0.69 s, and one a quarter higher 0.77 s. The body adds 0.75 tile.
  const reach::Target far = first_target(gap_level(7.25, 5));
  ASSERT_TRUE(far.suggestion);
  EXPECT_EQ(far.suggestion->setting, "run.speed");
  EXPECT_NEAR(far.suggestion->value, (7.25 - 0.75) / 0.69, 0.4);
}

}  // namespace
}  // namespace surefoot::reach_test
