// The checker and the bots through the C API.
#include <algorithm>

#include "c/game_fixture.hpp"

namespace {

class CSearches : public CGame {
 protected:
  surefoot_report* check() {
    return made<surefoot_report>([&](auto** out) { return surefoot_check(game, nullptr, out); });
  }

  static surefoot_report_info info_of(const surefoot_report* report) {
    auto info = sized<surefoot_report_info>();
    EXPECT_OK(surefoot_report_get_info(report, &info));
    return info;
  }
};

TEST_F(CSearches, TheRouteToAGoalBehindAGateTakesTheKeyAndReplays) {
  add_key_gate_and_goal();
  start();
  const surefoot_report* report = check();
  ASSERT_EQ(info_of(report).target_count, 2U);
  auto goal = sized<surefoot_target>();
  ASSERT_OK(surefoot_report_get_target(report, 1, &goal));
  EXPECT_EQ(goal.kind, SUREFOOT_MARKER_GOAL);
  auto milestone = sized<surefoot_milestone>();
  std::size_t count = 0;
  ASSERT_OK(surefoot_report_get_milestones(report, goal.route, &milestone, 1, &count));
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(milestone.kind, SUREFOOT_MILESTONE_FLAG_ON);
  EXPECT_STREQ(milestone.name, "red");
  surefoot_vec2 first{};
  ASSERT_OK(surefoot_report_get_path(report, goal.route, 0, &first, 1, &count));
  EXPECT_EQ(first.x, 2);
  ASSERT_OK(surefoot_report_get_reached_area(report, 0, nullptr, 0, &count));
  EXPECT_GT(count, 0U);
  EXPECT_OK(surefoot_recording_verify(made<surefoot_recording>(
      [&](auto** out) { return surefoot_report_copy_recording(report, goal.route, out); })));
  EXPECT_TRUE(fails_with(surefoot_report_get_path(report, -1, 0, nullptr, 0, &count),
                         SUREFOOT_NOT_FOUND, "no route -1"));
}

TEST_F(CSearches, AGateLowEnoughToJumpIsASequenceBreak) {
  auto gate = defaults(surefoot_material_defaults);
  gate.unless = "red";
  add_box(10, -1, 1, 1, &gate);
  add_marker(SUREFOOT_MARKER_PICKUP, 0, -1, "red");
  add_marker(SUREFOOT_MARKER_GOAL, 15, -1);
  start();
  auto skipped = sized<surefoot_sequence_break>();
  ASSERT_OK(surefoot_report_get_sequence_break(check(), 0, &skipped));
  EXPECT_STREQ(skipped.name, "red");
  EXPECT_EQ(skipped.target, 1U);
}

TEST_F(CSearches, APitTooDeepToLeaveIsATrap) {
  add_marker(SUREFOOT_MARKER_GOAL, 30, -1);
  add_box(-1, -9, 1, 10);
  add_box(39, 0, 1, 7);
  add_box(39, 6, 8, 1);
  add_box(46, -9, 1, 16);
  start();
  auto trap = sized<surefoot_trap>();
  ASSERT_OK(surefoot_report_get_trap(check(), 0, &trap));
  EXPECT_NEAR(trap.area.max.y, 6, 1);
  EXPECT_EQ(trap.soft_lock, 0);
}

TEST_F(CSearches, ALevelWithNoGoalIsDoubted) {
  start();
  const char* kind = nullptr;
  const char* text = nullptr;
  ASSERT_OK(surefoot_report_get_doubt(check(), 0, &kind, &text));
  EXPECT_STREQ(kind, "no_goal");
}

TEST_F(CSearches, ALowerJumpLosesATarget) {
  add_marker(SUREFOOT_MARKER_GOAL, 10, -3.5);
  start();
  const surefoot_report* before = check();
  ASSERT_OK(surefoot_tuning_set(tuning, "jump.height", 1));
  auto retune = defaults(surefoot_command_defaults);
  retune.type = SUREFOOT_COMMAND_RETUNE;
  retune.tuning = tuning;
  ASSERT_OK(surefoot_game_apply(game, &retune, nullptr));
  auto change = sized<surefoot_change>();
  std::size_t count = 0;
  ASSERT_OK(surefoot_report_compare(before, check(), &change, 1, &count));
  EXPECT_EQ(count, 1U);
  EXPECT_EQ(change.kind, SUREFOOT_CHANGE_LOST);
}

TEST_F(CSearches, APilotJumpsOntoABlockAndKnowsOneThatIsTooHigh) {
  add_box(10, -1.5, 4, 1.5);
  add_box(25, -6, 4, 6);
  surefoot_world* world = make_world();
  surefoot_character* bot = spawn(world, 2);
  const surefoot_rect area{{0, -10}, {40, 1}};
  auto* graph = made<surefoot_nav_graph>(
      [&](auto** out) { return surefoot_nav_graph_create(bot, &area, nullptr, out); });
  const surefoot_vec2 floor{2, 0};
  const surefoot_vec2 high{27, -6};
  std::int32_t answer = 0;
  ASSERT_OK(surefoot_nav_graph_connects(graph, world, &high, &floor, &answer));
  EXPECT_EQ(answer, 1);
  ASSERT_OK(surefoot_nav_graph_connects(graph, world, &floor, &high, &answer));
  EXPECT_EQ(answer, 0);

  auto* pilot = made<surefoot_pilot>([&](auto** out) { return surefoot_pilot_create(graph, out); });
  ASSERT_OK(surefoot_pilot_go_to(pilot, 12, -1.5, 0.25));
  std::size_t longest_path = 0;
  for (int i = 0; i < 300; ++i) {
    surefoot_input input{};
    std::size_t count = 0;
    ASSERT_OK(surefoot_pilot_next(pilot, bot, &input));
    ASSERT_OK(surefoot_pilot_get_path(pilot, nullptr, 0, &count));
    longest_path = std::max(longest_path, count);
    ASSERT_OK(surefoot_world_step(world));
    ASSERT_OK(surefoot_character_step(bot, &input, nullptr));
  }
  EXPECT_GT(longest_path, 10U);
  EXPECT_NEAR(state(bot).position.x, 12, 0.25);
  EXPECT_NEAR(state(bot).position.y, -1.5, 1e-9);
  auto* copy = made<surefoot_pilot>([&](auto** out) { return surefoot_pilot_copy(pilot, out); });
  ASSERT_OK(surefoot_pilot_stop(pilot));
  ASSERT_OK(surefoot_pilot_get_status(copy, &answer));
  EXPECT_EQ(answer, SUREFOOT_PILOT_ARRIVED);
  ASSERT_OK(surefoot_pilot_assign(pilot, copy));
  ASSERT_OK(surefoot_pilot_get_status(pilot, &answer));
  EXPECT_EQ(answer, SUREFOOT_PILOT_ARRIVED);
}

}  // namespace
