// Mechanisms and commands do on Box2D what they do in the kinematic game.
#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "box2d/levels.hpp"
#include "surefoot/box2d/game.hpp"

namespace surefoot::testing {
namespace {

/// Plays one level on both bodies, and expects the same events and places on every step.
class BothGames {
 public:
  explicit BothGames(const std::vector<Level>& levels, const Tuning& tuning = plain_tuning())
      : kinematic(*Game::make({levels, {{tuning}}})),
        rigid(*box2d::Game::make({levels, {{tuning}}})) {}

  void run(int steps, Buttons held = 0) {
    for (int i = 0; i < steps && !::testing::Test::HasFailure(); ++i) {
      const std::string expected = names(kinematic.step(Input{.held = held}));
      const Events& events = rigid.step({.held = held});
      SCOPED_TRACE("step " + std::to_string(rigid.step_number()));
      EXPECT_EQ(names(events), expected);
      EXPECT_NEAR(feet().x, kinematic.character().position().x, 0.01);
      EXPECT_NEAR(feet().y, kinematic.character().position().y, 0.01);
      for (const Event& event : events) ++count[event.type];
      highest = std::min(highest, feet().y);
    }
  }

  void apply(const GameCommand& command) {
    EXPECT_TRUE(kinematic.apply(command));
    EXPECT_TRUE(rigid.apply(command));
  }
  void tell(const Command& command) { apply(command::ToPlayer{0, command}); }
  Vec2 feet() const { return rigid.character().position(); }

  Game kinematic;
  box2d::Game rigid;
  std::map<EventType, int> count;
  double highest = 1e9;

 private:
  static std::string names(const Events& events) {
    std::string all;
    for (const Event& event : events) all += std::string(name(event.type)) + " ";
    return all;
  }
};

/// A floor whose top is at y = 0, with the spawn at x = 0.
Level open_floor() {
  return {.fall_limit = 50, .shapes = {{corners({{-30, 0}, {30, 1}})}}};
}

/// Each '-' becomes a solid tile with this mechanism.
Level with_special_tiles(const std::vector<std::string>& rows, const Mechanism& mechanism) {
  Level level = level_of(rows);
  level.grids[0].types[tile::one_way - 1] = {.mechanism = mechanism};
  return level;
}

constexpr double half_body = 0.375;

TEST(Box2DMechanisms, AKeyOpensGatesOfShapesAndOfTilesUntilARestart) {
  Level level = with_special_tiles({"......-..#", "*.P...-..#", "##########"}, {.unless = "red"});
  level.markers[0].sets = "red";
  level.shapes = {{.points = corners({{4, -3}, {5, 2}}), .mechanism = {.unless = "red"}}};
  BothGames both({level});
  both.run(60, button::right);
  EXPECT_NEAR(both.feet().x, 4 - half_body, 0.01);
  both.run(30, button::left);
  EXPECT_TRUE(both.rigid.flag("red"));
  both.run(120, button::right);
  EXPECT_NEAR(both.feet().x, 9 - half_body, 0.01);
  both.apply(command::Restart{});
  both.run(180, button::right);
  EXPECT_NEAR(both.feet().x, 4 - half_body, 0.01);
}

TEST(Box2DMechanisms, ATimedSwitchRaisesALiftForItsTime) {
  Level level = open_floor();
  level.spawn = {0, -1};
  level.platforms = {{{corners({{-1, 0}, {1, 0.5}})}, {{{{0, -1}}, {{0, -21}}}, 4}, "up"}};
  level.markers = {{.kind = MarkerKind::flag_switch,
                    .area = {{0.5, -1.1}, {1, -1}},
                    .sets = "up",
                    .seconds = 1}};
  BothGames both({level});
  both.run(30);
  EXPECT_NEAR(both.feet().y, -1, 0.01);
  both.tell(command::Teleport{{0.5, -1}});
  both.run(120);
  EXPECT_EQ(both.count[EventType::switch_pressed], 1);
  // The lift takes two steps to carry the feet off the switch.
  EXPECT_NEAR(both.feet().y, -5, 4 * 2.5 / 60);
  EXPECT_FALSE(both.rigid.flag("up"));
}

TEST(Box2DMechanisms, ACrateHoldsAPlateAndFallsThroughWhatGoes) {
  Level level = open_floor();
  level.shapes.push_back({.points = corners({{4, -3}, {7, -2}}), .mechanism = {.unless = "drop"}});
  level.crates = {{{{5, -4}, {6, -3}}}};
  level.markers = {{.kind = MarkerKind::flag_switch,
                    .area = {{5, -0.2}, {6, 0}},
                    .sets = "held",
                    .mode = SwitchMode::hold}};
  box2d::Game game = *box2d::Game::make({{level}, {{plain_tuning()}}});
  for (int step = 0; step < 120; ++step) game.step({});
  EXPECT_FALSE(game.flag("held"));
  ASSERT_TRUE(game.apply(command::SetFlag{"drop"}));
  for (int step = 0; step < 120; ++step) game.step({});
  EXPECT_NEAR(game.bodies().crate_pose(0).center.y, -0.5, 0.03);
  EXPECT_TRUE(game.flag("held"));
  EXPECT_TRUE(game.is_pressed(0, 0));
}

TEST(Box2DMechanisms, ACellCrumblesAndWaitsForThePlayerToLeaveBeforeItReturns) {
  BothGames both(
      {with_special_tiles({".P...", "#-...", "#####"}, {.crumbles = Crumbling{0.25, 0.5}})});
  both.run(120);
  EXPECT_EQ(both.count[EventType::crumbling], 1);
  EXPECT_NEAR(both.feet().y, 2, 0.01);
  both.run(15, button::right);
  both.run(60, button::left);
  EXPECT_NEAR(both.feet().x, 2 + half_body, 0.01);
}

TEST(Box2DMechanisms, AHeadBreaksOneBlockAndADashAnother) {
  BothGames jumping({with_special_tiles({"---", "...", ".P.", "###"}, {.breaks = {.head = true}})});
  jumping.run(40, button::jump);
  EXPECT_EQ(jumping.count[EventType::block_broken], 1);
  jumping.run(5);
  jumping.run(60, button::jump);
  EXPECT_NEAR(jumping.highest, 0, 0.01);

  Tuning tuning = plain_tuning();
  tuning.dash.speed = 30;
  BothGames dashing(
      {with_special_tiles({"..-.......", "P.-.......", "##########"}, {.breaks = {.dash = true}})},
      tuning);
  dashing.run(20, button::dash);
  EXPECT_EQ(dashing.count[EventType::block_broken], 2);
  EXPECT_GT(dashing.feet().x, 3);
}

TEST(Box2DMechanisms, AStompRemovesAnEnemyAndThrowsThePlayer) {
  Level level = open_floor();
  level.spawn = {0, -2.5};
  const Shape enemy{corners({{-1, 0}, {1, 1}}), {.kind = Kind::hazard}, false, {.stomp_height = 4}};
  level.platforms = {{enemy, {{{{0, -1}}, {{1, -1}}}, 0.1}}};
  BothGames both({level});
  both.run(150);
  EXPECT_EQ(both.count[EventType::stomp], 1);
  EXPECT_EQ(both.count[EventType::death], 0);
  EXPECT_NEAR(both.highest, -5, 0.01);
  EXPECT_NEAR(both.feet().y, 0, 0.01);
}

TEST(Box2DMechanisms, SpringsAndFansThrowThePlayer) {
  Level level = open_floor();
  level.shapes[0].surface.launch_height = 6;
  level.spawn = {0, -1};
  BothGames spring({level});
  spring.run(120);
  EXPECT_NEAR(spring.highest, -6, 0.01);

  level = open_floor();
  level.shapes.push_back({corners({{-2, -2}, {2, 0}}), {.kind = Kind::wind, .push = {0, -150}}});
  BothGames fan({level});
  fan.run(50);
  // The fan gives 150 over 2 tiles, which a gravity of 50 takes back in 6.
  EXPECT_NEAR(fan.highest, -6, 0.7);
}

TEST(Box2DMechanisms, AGrantLastsItsTimeAndARefillGivesAJumpBack) {
  Level level = open_floor();
  level.markers = {{.area = {{-1, -1}, {1, 0}}, .seconds = 3, .grants = {{"air_jump.count", 1}}},
                   {.area = {{-1, -7}, {1, -6.9}}, .refills = true, .returns = 60}};
  BothGames both({level});
  const auto jump_three_times = [&] {
    both.highest = 0;
    for (int jump = 0; jump < 3; ++jump) {
      both.run(1);
      both.run(20, button::jump);
    }
    both.run(150);
  };
  jump_three_times();
  EXPECT_NEAR(both.highest, -9, 0.05);
  jump_three_times();
  EXPECT_NEAR(both.highest, -3, 0.05);
}

TEST(Box2DMechanisms, EdgesBlockKillAndFinish) {
  Level level = level_of({"..P..", "#####"});
  level.edges = {.left = Edge::wall, .right = Edge::death};
  BothGames both({level});
  both.run(60, button::left);
  EXPECT_NEAR(both.feet().x, half_body, 0.01);
  both.run(45, button::right);
  EXPECT_EQ(both.count[EventType::death], 1);

  level.edges.right = Edge::goal;
  BothGames finishing({level});
  finishing.run(30, button::right);
  EXPECT_EQ(finishing.count[EventType::goal], 1);
}

TEST(Box2DMechanisms, AnExitKeepsMotionAndFlagsReachTheNextLevel) {
  Level first = open_floor();
  first.markers = {{.area = {{1, -1}, {2, 0}}, .sets = "red"},
                   {.kind = MarkerKind::exit,
                    .area = {{3, -9}, {4, 0}},
                    .to_level = "second",
                    .keeps_motion = true}};
  Level second = open_floor();
  second.name = "second";
  second.shapes.push_back({.points = corners({{5, -3}, {6, 0}}), .mechanism = {.when = "red"}});
  BothGames both({first, second});
  both.run(120, button::right);
  EXPECT_EQ(both.rigid.progress().level, 1U);
  EXPECT_NEAR(both.feet().x, 5 - half_body, 0.01);
}

TEST(Box2DMechanisms, AFrozenPlayerRidesItsLiftAndThenGoesOn) {
  Level level = open_floor();
  level.spawn = {0, -1};
  level.platforms = {{{{{-9, 0}, {9, 0}}, {.kind = Kind::one_way}}, {{{{0, -1}}, {{30, -41}}}, 5}}};
  BothGames both({level});
  both.run(20, button::right);
  both.tell(command::Freeze{0.5});
  const Vec2 before = both.feet();
  both.run(30, button::right);
  EXPECT_NEAR(both.feet().x - before.x, 1.5, 0.01);
  EXPECT_NEAR(both.feet().y - before.y, -2, 0.01);
  EXPECT_NEAR(both.rigid.character().velocity().x, 8, 0.01);
  both.run(10, button::jump);
  both.tell(command::Freeze{0.25});
  both.run(60, button::jump);
}

TEST(Box2DMechanisms, CommandsLaunchTurnAndSwitchOff) {
  Level level = open_floor();
  level.shapes.push_back({corners({{-5, -2}, {5, -1}})});
  level.spawn = {0, -2};
  BothGames both({level});
  both.tell(command::SetFacing{-1, true});
  both.run(5, button::right);
  EXPECT_EQ(both.rigid.character().facing(), -1);
  both.apply(command::SetEnabled{0, both.rigid.bodies().colliders().shapes[1], false});
  both.run(40);
  EXPECT_NEAR(both.feet().y, 0, 0.01);
  both.tell(command::Launch{20});
  both.run(24);
  EXPECT_NEAR(both.highest, -4, 0.2);
  both.apply(command::SetEnabled{0, both.rigid.bodies().colliders().shapes[1], true});
  both.run(40);
  EXPECT_NEAR(both.feet().y, -2, 0.01);
}

TEST(Box2DMechanisms, WhatCannotWorkIsAnError) {
  struct Idle final : Logic {
    std::string_view name() const override { return "idle"; }
    void step(LogicContext& /*context*/) const override {}
  };
  const GameSetup plain{{open_floor()}, {{plain_tuning()}}};
  const auto error_of = [](const GameSetup& setup) {
    const Result<box2d::Game> game = box2d::Game::make(setup);
    return game ? std::string() : game.error().message;
  };
  GameSetup setup = plain;
  setup.logic = std::make_shared<Idle>();
  EXPECT_NE(error_of(setup).find("logic"), std::string::npos);
  setup = plain;
  setup.characters = {{.moveset = {plain_tuning()}, .spawn = {5, 0}}};
  EXPECT_NE(error_of(setup).find("other characters"), std::string::npos);
  setup = plain;
  setup.levels[0].markers = {{.area = {{4, -1}, {5, 0}}, .grants = {{"body.width", 0.04}}}};
  EXPECT_NE(error_of(setup).find("5 cm"), std::string::npos);

  box2d::Game game = *box2d::Game::make(plain);
  EXPECT_FALSE(game.apply(command::ToPlayer{0, command::SetMask{2}}));
  EXPECT_FALSE(game.apply(command::SetFlag{"unknown"}));
}

}  // namespace
}  // namespace surefoot::testing
