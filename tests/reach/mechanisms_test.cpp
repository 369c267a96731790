// The checker on levels with keys, switches, unlocks, springs, crates and the user's own logic.
#include <gtest/gtest.h>

#include <algorithm>

#include "reach/locked_levels.hpp"
#include "reach/trials.hpp"

namespace surefoot::reach_test {
namespace {

using Texts = std::vector<std::string>;

/// It jumps 3 tiles high and under 7 far, and runs 8 tiles a second.
const Tuning walker = tuning_called("plain");

/// A closed hall with its floor at y = 0, and a goal at its right end. The goal is target 0.
Level hall(double length, double goal_height = 0) {
  Level level{.spawn = {3, 0}};
  add_box(level, {{0, 0}, {length, 1}});
  add_box(level, {{-1, -16}, {0, 12}});
  add_box(level, {{length, -16}, {length + 1, 12}});
  add_box(level, {{-1, -17}, {length + 1, -16}});
  if (goal_height > 0) add_box(level, {{length - 4, -goal_height}, {length, 0}});
  level.markers.push_back({MarkerKind::goal, "goal", tile_at({length - 1, -goal_height})});
  return level;
}

/// The same with spikes in place of the floor from x = 8 to 8 tiles before the end.
Level hall_with_pit(double length) {
  Level level = hall(length);
  level.shapes[0].points = corners({{0, 0}, {8, 12}});
  add_box(level, {{length - 8, 0}, {length, 12}});
  add_box(level, {{8, 4}, {length - 8, 12}}, Kind::hazard);
  return level;
}

void add_gate(Level& level, double x, const Mechanism& mechanism) {
  add_part(level, {{x, -16}, {x + 1, 0}}, mechanism);
}

reach::Report checked(const Level& level, const Tuning& tuning = walker) {
  return *reach::check(level, tuning, {.suggestions = false});
}

bool is_finishable(const Level& level, const Tuning& tuning = walker) {
  return reach::check(level, tuning, {.resolution = 2, .targets_only = true, .suggestions = false})
      ->targets[0]
      .route.has_value();
}

Texts order_of(const std::optional<reach::Route>& route) {
  if (!route) return {"not found"};
  Texts texts;
  for (const reach::Milestone& milestone : route->milestones) texts.push_back(milestone.text);
  return texts;
}

Game played(const reach::Route& route) {
  Replay replay = *Replay::make(route.recording);
  while (!replay.done()) replay.step();
  return replay.game();
}

TEST(CheckMechanisms, GeneratedLocksAreJudgedRightly) {
  for (const std::uint32_t seed : {0U, 1U, 10U, 11U}) EXPECT_EQ(lock_trial(seed), "") << seed;
}

TEST(CheckMechanisms, EachKindOfPlantedSoftLockIsFound) {
  for (const std::uint32_t seed : {0U, 8U, 10U, 18U, 20U})
    EXPECT_EQ(soft_lock_trial(seed), "") << seed;
}

TEST(CheckMechanisms, TheOrderGoesBackForASecondKey) {
  Level level = hall(40);
  level.spawn = {15, 0};
  add_gate(level, 8, {.unless = "red"});
  add_gate(level, 30, {.unless = "blue"});
  level.markers.push_back(key_for("red", {24, -2}));
  level.markers.push_back(key_for("blue", {2, 0}));
  const reach::Report report = checked(level);
  EXPECT_EQ(order_of(report.targets[0].route),
            (Texts{R"(take "red key", which turns on "red")",
                   R"(take "blue key", which turns on "blue")"}));
  EXPECT_TRUE(report.sequence_breaks.empty());
  EXPECT_TRUE(report.traps_checked);
  EXPECT_TRUE(report.traps.empty());
}

TEST(CheckMechanisms, AGateThatCanBeJumpedIsASequenceBreak) {
  Level level = hall(30);
  add_part(level, {{20, -2.9}, {21, 0}}, {.unless = "red"});
  level.markers.push_back(key_for("red", {10, 0}));
  const reach::Report report = checked(level);
  ASSERT_EQ(report.sequence_breaks.size(), 1U);
  EXPECT_EQ(report.sequence_breaks[0].name, "red");
  const Game game = played(report.sequence_breaks[0].route);
  EXPECT_EQ(game.goals().collected, 1U);
  EXPECT_FALSE(game.flag("red"));
}

TEST(CheckMechanisms, ALeverThatOnlyShutsTheWayIsNoSequenceBreak) {
  Level level = hall(30);
  level.markers.push_back(switch_for("shut", {1, 0}));
  add_gate(level, 20, {.when = "shut"});
  const reach::Report report = checked(level);
  EXPECT_TRUE(report.sequence_breaks.empty());
  ASSERT_EQ(report.traps.size(), 1U);
  EXPECT_TRUE(report.traps[0].soft_lock);
}

TEST(CheckMechanisms, ACheckpointBeyondABridgeThatCrumblesForGoodIsASoftLock) {
  Level level = hall_with_pit(36);
  level.spawn = {31, 0};
  add_part(level, {{8, 0}, {28, 1}}, {.crumbles = Crumbling{3}});
  EXPECT_TRUE(checked(level).traps.empty()) << "a death leads back to the spawn";
  level.markers.push_back({MarkerKind::checkpoint, "far", tile_at({1, 0})});
  const reach::Report report = checked(level);
  ASSERT_EQ(report.traps.size(), 1U);
  EXPECT_TRUE(report.traps[0].soft_lock);
  EXPECT_EQ(played(report.traps[0].route).progress().checkpoint, 1U);
}

TEST(CheckMechanisms, ATimedGateNeedsTimeForTheRun) {
  const auto with_timer = [](double seconds) {
    Level level = hall(36);
    level.markers.push_back(switch_for("gate", {5, 0}, seconds));
    add_gate(level, 30, {.unless = "gate"});
    return is_finishable(level);
  };
  // From the switch to the gate's middle is 24.6 tiles, or 3.1 seconds.
  EXPECT_TRUE(with_timer(3.3));
  EXPECT_FALSE(with_timer(2.8));
}

TEST(CheckMechanisms, ATimedGrantMustLastToTheWall) {
  const auto lasting = [](double seconds) {
    Level level = hall(30, 5);
    Marker boots{MarkerKind::pickup, "boots", tile_at({6, 0})};
    boots.grants = {{"jump.height", 5.5}};
    boots.seconds = seconds;
    level.markers.push_back(boots);
    return is_finishable(level);
  };
  EXPECT_TRUE(lasting(3.5));
  EXPECT_FALSE(lasting(1));
}

TEST(CheckMechanisms, AToggleIsTurnedOnAndOffAgain) {
  Level level = hall(30);
  add_gate(level, 10, {.unless = "phase"});
  add_gate(level, 22, {.when = "phase"});
  for (const double x : {6.0, 16.0}) {
    level.markers.push_back(switch_for("phase", {x, -3}));
    level.markers.back().mode = SwitchMode::toggle;
  }
  EXPECT_EQ(order_of(checked(level).targets[0].route),
            (Texts{R"(press "phase switch", which turns on "phase")",
                   R"(press "phase switch", which turns off "phase")"}));
}

TEST(CheckMechanisms, ASwitchStartsAFerry) {
  Level level = hall_with_pit(36);
  level.platforms.push_back(
      {{corners({{0, 0}, {3, 0.5}})}, {{{{8, 0}, 1}, {{25, 0}}}, 6, PathMode::once}, "power"});
  EXPECT_FALSE(is_finishable(level));
  level.markers.push_back(switch_for("power", {1, 0}));
  EXPECT_TRUE(is_finishable(level));
}

TEST(CheckMechanisms, StompsAndRefillsCrossAPit) {
  Level enemies = hall_with_pit(32);
  Level orbs = enemies;
  Tuning dasher = walker;
  dasher.dash = {.speed = 20, .time = 0.2};
  EXPECT_FALSE(is_finishable(orbs, dasher));
  for (const double x : {13.0, 18.5}) {
    add_part(enemies, {{x, 0}, {x + 1, 1}}, {.stomp_height = 3}, Kind::hazard);
    Marker orb{MarkerKind::pickup, "", tile_at({x + 1, -1})};
    orb.refills = true;
    orb.returns = 2;
    orbs.markers.push_back(orb);
  }
  EXPECT_TRUE(is_finishable(orbs, dasher));
  const reach::Report report = checked(enemies);
  EXPECT_EQ(order_of(report.targets[0].route), Texts{"stomp an enemy"});
  // An enemy that is stomped on a failed try stays gone.
  ASSERT_FALSE(report.traps.empty());
  EXPECT_TRUE(report.traps[0].soft_lock);
  EXPECT_EQ(order_of(report.traps[0].route)[0], "stomp an enemy");
}

TEST(CheckMechanisms, BreaksBlocksOnlyInTheWaysThatTheyAllow) {
  Tuning dasher = walker;
  dasher.dash = {.speed = 20, .time = 0.2};
  const auto with_wall = [&](Breaks breaks) {
    Level level = hall(20);
    for (const double x : {10.0, 11.0, 12.0}) add_gate(level, x, {.breaks = breaks});
    return is_finishable(level, dasher);
  };
  EXPECT_TRUE(with_wall({.dash = true}));
  EXPECT_FALSE(with_wall({.head = true}));

  Level attic = drawn(
      {"#########", "#.......#", "#......G#", "####-####", "#.......#", "#P......#", "#########"});
  attic.grids[0].types[tile::one_way - 1] = {.mechanism = {.breaks = {.head = true}}};
  Tuning jumper = walker;
  jumper.jump.height = 3.5;
  EXPECT_EQ(order_of(checked(attic, jumper).targets[0].route), Texts{"break a block"});
}

TEST(CheckMechanisms, WaitsForAFloorToCrumble) {
  Level level = drawn({"######", "#....#", "#P...#", "###--#", "#....#", "#G...#", "######"});
  level.grids[0].types[tile::one_way - 1] = {};
  EXPECT_FALSE(is_finishable(level));
  level.grids[0].types[tile::one_way - 1].mechanism.crumbles = Crumbling{3, 2};
  EXPECT_TRUE(is_finishable(level));
}

TEST(CheckMechanisms, DiesToGetBackWithAKey) {
  Level level = hall(30);
  level.shapes[0].points = corners({{0, 0}, {8, 12}});
  add_box(level, {{12, 0}, {30, 12}});
  add_box(level, {{8, 9}, {12, 12}});
  add_box(level, {{11.5, 8.5}, {12, 9}}, Kind::hazard);
  level.markers.push_back(key_for("red", {9, 9}));
  add_gate(level, 20, {.unless = "red"});
  const reach::Report report = checked(level);
  EXPECT_EQ(order_of(report.targets[0].route),
            (Texts{R"(take "red key", which turns on "red")", "die, and come back"}));
  EXPECT_TRUE(report.traps.empty());
}

TEST(CheckMechanisms, PushesACrateToAWallOrOntoAPlate) {
  Level step = hall(24, 4.2);
  EXPECT_FALSE(is_finishable(step));
  step.crates.push_back({.area = {{6, -1.5}, {7.5, 0}}, .pushable = true});
  EXPECT_EQ(order_of(reach::check(step, walker, {.targets_only = true})->targets[0].route),
            Texts{"push crate 1"});

  Level plate = hall(24);
  plate.markers.push_back(switch_for("plate", {10, 0}));
  plate.markers.back().mode = SwitchMode::hold;
  add_gate(plate, 18, {.unless = "plate"});
  EXPECT_FALSE(is_finishable(plate));
  plate.crates.push_back({.area = {{5, -1}, {6, 0}}, .pushable = true});
  EXPECT_TRUE(is_finishable(plate));
}

TEST(CheckMechanisms, ACratePushedIntoACornerIsASoftLock) {
  Level level = hall(22, 4.2);
  level.spawn = {8, 0};
  level.crates.push_back({.area = {{3, -1.5}, {4.5, 0}}, .pushable = true});
  const reach::Report report = *reach::check(level, walker, {.resolution = 2});
  EXPECT_TRUE(report.targets[0].route);
  ASSERT_EQ(report.traps.size(), 1U);
  EXPECT_TRUE(report.traps[0].soft_lock);
  const Game game = played(report.traps[0].route);
  EXPECT_LT(game.world(0).body(game.colliders(0).crates[0])->bounds.min.x, walker.body.width);
}

TEST(CheckMechanisms, SaysWhenItHeldCratesStill) {
  Level level = hall(30);
  level.spawn = {20, 0};
  for (int i = 0; i < 7; ++i)
    level.crates.push_back({.area = {{2.0 * i, -1}, {2.0 * i + 1, 0}}, .pushable = true});
  const reach::Report report = checked(level);
  EXPECT_TRUE(report.targets[0].route);
  ASSERT_EQ(report.doubts.size(), 1U);
  EXPECT_EQ(report.doubts[0].kind, "crates_held_still");
}

TEST(CheckMechanisms, GetsThroughMoreKeysThanItCanCombine) {
  Level level = hall(60);
  for (int i = 0; i < 8; ++i) {
    const std::string flag = std::to_string(i);
    level.markers.push_back(key_for(flag, {5.0 + 4 * i, -3}));
    add_gate(level, 40 + 2 * i, {.unless = flag});
  }
  const reach::Report report = *reach::check(level, walker, {.traps = false});
  EXPECT_EQ(order_of(report.targets[0].route).size(), 8U);
  ASSERT_EQ(report.doubts.size(), 1U);
  EXPECT_EQ(report.doubts[0].kind, "too_many_states");
}

TEST(CheckMechanisms, APickupLeftAboveADropIsASoftLockIfTheGoalNeedsIt) {
  Texts rows{"##########", "#........#", "#*..P....#", "#######..#"};
  rows.insert(rows.end(), 4, "#........#");
  rows.insert(rows.end(), {"#G.......#", "##########"});
  Level level = drawn(rows);
  EXPECT_TRUE(checked(level).traps.empty());
  level.markers[1].needs_all_pickups = true;
  const reach::Report report = checked(level);
  ASSERT_EQ(report.traps.size(), 1U);
  EXPECT_TRUE(report.traps[0].soft_lock);
  EXPECT_EQ(report.traps[0].route.path.back().at.y, 9);
  EXPECT_EQ(played(report.traps[0].route).pickups().collected, 0U);
}

/// Opens a gate once the player has been to x = 12 and then back to the left wall.
class Errand final : public Logic {
 public:
  explicit Errand(std::size_t searched) : searched_(searched) {}

  std::string_view name() const override { return "errand"; }
  std::size_t memory_size() const override { return 1; }
  std::size_t searched_size() const override { return searched_; }
  void step(LogicContext& context) const override {
    const Character& player = context.game.character();
    if (player.position().x > 12 && player.position().y < -2) context.memory[0] = 1;
    if (context.memory[0] == 1 && player.position().x < 1)
      static_cast<void>(context.set_flag("done", true));
  }

 private:
  std::size_t searched_;
};

TEST(CheckMechanisms, SearchesOverTheNumbersThatALogicDeclares) {
  Level level = hall(22);
  add_gate(level, 16, {.unless = "done"});
  const auto with_searched = [&](std::size_t count) {
    GameSetup setup{{level}, {{walker}}};
    setup.logic = std::make_shared<Errand>(count);
    return *reach::check(*Game::make(setup),
                         {.resolution = 2, .targets_only = true, .suggestions = false});
  };
  EXPECT_EQ(order_of(with_searched(1).targets[0].route),
            (Texts{"change the logic's number 0", R"("done" goes on)"}));
  const reach::Report undeclared = with_searched(0);
  ASSERT_EQ(undeclared.doubts.size(), 1U);
  EXPECT_EQ(undeclared.doubts[0].kind, "unsearched_logic");
}

TEST(CheckMechanisms, GivesTheSameOnAnyNumberOfThreads) {
  const SoftLockedLevel made = soft_locked_level(15);
  const reach::Report one = *reach::check(made.level, made.tuning, {{1}});
  const reach::Report many = *reach::check(made.level, made.tuning, {{3}});
  EXPECT_EQ(one.steps, many.steps);
  EXPECT_EQ(one.targets.back().route->recording.hashes,
            many.targets.back().route->recording.hashes);
  ASSERT_EQ(one.traps.size(), many.traps.size());
  EXPECT_EQ(one.traps.at(0).route.recording.hashes, many.traps.at(0).route.recording.hashes);
}

}  // namespace
}  // namespace surefoot::reach_test
