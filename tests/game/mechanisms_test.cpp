// Flags, switches, blocks that go, pickups and edges.
#include "game/mechanisms_fixture.hpp"
#include "surefoot/game/stepper.hpp"

namespace surefoot::mechanisms_test {
namespace {

TEST_F(Mechanisms, AKeyOpensAGateAndBuildsABridge) {
  level.shapes.push_back(block(area(4, -8, 1, 8), {}, {.unless = "red"}));
  level.shapes.push_back(block(area(8, -8, 1, 8), {}, {.when = "red"}));
  level.markers = {{.area = area(-3, -1), .sets = "red"}};
  run(40, right);
  EXPECT_NEAR(feet().x, 3.6, eps);
  EXPECT_FALSE(game().world(0).is_enabled(game().colliders(0).shapes[2]));
  ASSERT_GT(run_until(EventType::pickup, left), 0);
  EXPECT_TRUE(game().flag("red"));
  run(80, right);
  EXPECT_NEAR(feet().x, 7.6, eps);
}

TEST_F(Mechanisms, FlagsHideTilesAndMarkersAndEndWithARestart) {
  level.grids = {bricks({2, -3}, 1, 3, {.unless = "open"})};
  level.markers = {{.kind = MarkerKind::goal, .area = area(0, -1), .when = "open"}};
  run(20, right);
  EXPECT_NEAR(feet().x, 1.6, eps);
  EXPECT_EQ(count(EventType::goal), 0);
  EXPECT_FALSE(game().is_present(0, 0));
  apply(command::SetFlag{"open"});
  EXPECT_GT(run_until(EventType::goal, left), 0);
  run(40, right);
  EXPECT_GT(feet().x, 4);
  apply(command::Restart{});
  run_until(EventType::restart);
  EXPECT_FALSE(game().flag("open"));
  EXPECT_TRUE(game().world(0).is_enabled(game().colliders(0).grids[0], 0, 2));
  EXPECT_EQ(game().apply(command::SetFlag{"shut"}).error().message,
            "no level names the flag \"shut\"");
}

TEST_F(Mechanisms, ATimedSwitchGoesOffThatLongAfterTheLastTouch) {
  level.markers = {
      {.kind = MarkerKind::flag_switch, .area = area(-0.5, 0), .sets = "a", .seconds = 0.5}};
  run(100);
  EXPECT_EQ(count(EventType::switch_pressed), 1);
  order(command::Teleport{{5, 0}});
  run(29);
  EXPECT_TRUE(game().flag("a"));
  EXPECT_FALSE(game().is_pressed(0, 0));
  run(1);
  EXPECT_FALSE(game().flag("a"));
}

TEST_F(Mechanisms, APlateHoldsAndALeverToggles) {
  level.markers = {{.kind = MarkerKind::flag_switch,
                    .area = area(4, -1),
                    .sets = "plate",
                    .mode = SwitchMode::hold},
                   {.kind = MarkerKind::flag_switch,
                    .area = area(4, -1),
                    .sets = "lever",
                    .mode = SwitchMode::toggle}};
  for (const bool lever : {true, false, true}) {
    order(command::Teleport{{4.5, 0}});
    run(5);
    EXPECT_TRUE(game().flag("plate"));
    order(command::Teleport{{0, 0}});
    run(1);
    EXPECT_FALSE(game().flag("plate"));
    EXPECT_EQ(game().flag("lever"), lever);
  }
}

TEST_F(Mechanisms, APlatformTravelsOnlyWhileItsFlagIsOnAndCarriesItsRider) {
  level.spawn = {0, -5};
  level.platforms = {{block(area(-1, 0, 2, 1)), {{{{0, -5}}, {{30, -5}}}, 3}, "go"}};
  run(20);
  EXPECT_EQ(feet(), (Vec2{0, -5}));
  for (const double reached : {3, 6}) {
    apply(command::SetFlag{"go"});
    run(60);
    apply(command::SetFlag{"go", false});
    run(20);
    EXPECT_NEAR(feet().x, reached, eps);
  }
  EXPECT_EQ(count(EventType::leave_ground), 0);
}

TEST_F(Mechanisms, EachCellCrumblesByItselfAndReturns) {
  level.spawn = {0.5, -5};
  level.grids = {bricks({-2, -5}, 5, 1, {.crumbles = Crumbling{0.5, 2}})};
  const auto present = [&](int column) {
    return game().world(0).is_enabled(game().colliders(0).grids[0], column, 0);
  };
  ASSERT_EQ(run_until(EventType::crumbling), 1);
  EXPECT_EQ(event(EventType::crumbling).cell, (Cell{2, 0}));
  run(29);
  EXPECT_TRUE(present(2));
  run(1);
  EXPECT_FALSE(present(2));
  EXPECT_TRUE(present(1));
  run(119);
  EXPECT_FALSE(present(2));
  EXPECT_EQ(feet(), (Vec2{0.5, 0}));
  run(1);
  EXPECT_TRUE(present(2));
}

TEST_F(Mechanisms, ABlockDoesNotReturnIntoABody) {
  level.spawn = {0.5, -1};
  level.shapes.push_back(block(area(0, -1), {}, {.crumbles = Crumbling{0.1, 0.5}}));
  run(120);
  EXPECT_EQ(feet(), (Vec2{0.5, 0}));
  run(20, right);
  EXPECT_TRUE(game().world(0).is_enabled(game().colliders(0).shapes[1]));
  EXPECT_EQ(count(EventType::death), 0);
}

TEST_F(Mechanisms, AHeadBreaksTheBrickAboveItAndSaysWhich) {
  level.spawn = {0.5, 0};
  level.grids = {bricks({-3, -4}, 7, 1, {.breaks = {.head = true}})};
  ASSERT_GT(run_until(EventType::bump, jump), 0);
  const Event& bump = event(EventType::bump);
  EXPECT_EQ(bump.cell, (Cell{3, 0}));
  EXPECT_EQ(bump.tag, 7U);
  EXPECT_EQ(ColliderId(bump.collider), game().colliders(0).grids[0]);
  EXPECT_EQ(bump.point, (Vec2{0.5, -3}));
  EXPECT_EQ(count(EventType::block_broken), 1);
  run(40);
  run(40, jump);
  EXPECT_NEAR(highest, 3.3, 1e-4);
}

TEST_F(Mechanisms, ADashGoesThroughBricksThatARunOnlyHits) {
  level.grids = {bricks({2, -3}, 2, 3, {.breaks = {.dash = true}})};
  ASSERT_GT(run_until(EventType::wall, right), 0);
  EXPECT_EQ(event(EventType::wall).value, 10);
  EXPECT_EQ(event(EventType::wall).cell, (Cell{0, 2}));
  EXPECT_EQ(event(EventType::wall).point, (Vec2{2, -0.75}));
  run(30, right);
  EXPECT_EQ(count(EventType::wall), 1);
  EXPECT_EQ(game().character().touching(game().world(0), {1, 0})->surface.tag, 7U);
  run(9, button::dash);
  // The body is two cells tall, and the wall is two thick.
  EXPECT_EQ(count(EventType::block_broken), 4);
  EXPECT_GT(feet().x, 4);
}

TEST_F(Mechanisms, ALandingBreaksWhatAWalkDoesNot) {
  level.spawn = {-1, -5};
  level.shapes.push_back(block(area(-3, -5, 3, 1)));
  level.shapes.push_back(block(area(0, -5, 9, 1), {}, {.breaks = {.land = true}}));
  run(20, right);
  run(20);
  EXPECT_EQ(feet().y, -5);
  run(1, jump);
  run(70);
  EXPECT_EQ(count(EventType::block_broken), 1);
  EXPECT_EQ(feet().y, 0);
}

TEST_F(Mechanisms, ARefillGivesADashBackAndReturns) {
  level.markers = {{.area = area(-0.5, -5), .refills = true, .returns = 1}};
  ASSERT_GT(run_until(EventType::pickup, button::dash | button::up), 0);
  const Character& hero = game().character();
  EXPECT_EQ(hero.motor().air_dashes_left(hero.state().motor), 1);
  EXPECT_EQ(game().pickups().total, 0U);
  order(command::Teleport{{5, 0}});
  run(59);
  EXPECT_TRUE(game().is_collected(0, 0));
  run(1);
  EXPECT_FALSE(game().is_collected(0, 0));
}

TEST_F(Mechanisms, GrantsStackAndTimedOnesEnd) {
  level.tile_size = 2;
  level.markers = {{.area = area(0, -1), .grants = {{"air_jump.count", 1}, {"run.speed", 12}}},
                   {.area = area(0, -1), .seconds = 1, .grants = {{"run.speed", 6}}}};
  const auto in_force = [&] { return game().character().motor().tuning(); };
  run(1);
  EXPECT_EQ(in_force().air_jump.count, 1);
  run(59, right);
  EXPECT_EQ(game().character().velocity().x, 6);
  Tuning heavier = tuning;
  heavier.fall.max_speed = 25;
  apply(command::Retune{0, heavier});
  run(20, right);
  EXPECT_EQ(game().character().velocity().x, 12);
  EXPECT_EQ(in_force().fall.max_speed, 50);
  run(10, jump);
  run(1);
  ASSERT_EQ(run_until(EventType::jump, jump), 1);
  EXPECT_EQ(event(EventType::jump).jump_kind(), JumpKind::air);
}

TEST_F(Mechanisms, BadGrantsAndNumbersNameTheirObject) {
  level.markers = {{.name = "boots", .grants = {{"air_jump.cuont", 1}}}};
  EXPECT_EQ(refusal(),
            "the grants of marker 0 (\"boots\"): unknown setting \"air_jump.cuont\"; did you mean "
            "\"air_jump.count\"?");
  level.markers = {{.grants = {{"jump.height", 2}}}, {.grants = {{"jump.min_height", 3}}}};
  EXPECT_TRUE(refusal().starts_with(
      "the grants of marker 0 together with marker 1: jump.min_height must be"));
  level.markers = {{.kind = MarkerKind::flag_switch, .seconds = -1}};
  EXPECT_EQ(refusal(), "marker 0: seconds must be from 0 to 3,600 seconds, not -1");
  level.markers.clear();
  for (int i = 0; i < 257; ++i) level.markers.push_back({.sets = std::to_string(i)});
  EXPECT_EQ(refusal(), "a game has at most 256 flags, and its levels name 257");
  level.markers.clear();
  level.shapes.push_back(block(area(9, 9), {.launch_height = -2}));
  EXPECT_EQ(refusal(), "shape 1: launch_height must be from 0 to 1,000 tiles, not -2");
}

TEST_F(Mechanisms, EdgesAreWallsDeathsAndGoals) {
  level.shapes = {block(area(-4, 0, 8, 1))};
  level.edges = {.left = Edge::wall, .right = Edge::goal, .bottom = Edge::death};
  run(40, left);
  EXPECT_NEAR(feet().x, -3.6, eps);
  ASSERT_GT(run_until(EventType::goal, right), 0);
  EXPECT_EQ(game().level(0).markers.at(event(EventType::goal).tag).name, "right edge");
  ASSERT_GT(run_until(EventType::death, right), 0);
  EXPECT_LT(feet().y, 2);
}

TEST_F(Mechanisms, TheGoalOfAnEdgeIsAsHighAsAnyFlight) {
  level.edges = {.right = Edge::goal};
  order(command::Teleport{{49, -300}});
  EXPECT_GT(run_until(EventType::goal, right, 30), 0);
}

TEST_F(Mechanisms, TheTopEdgeOfALevelOfShapesLeavesRoomToJump) {
  level.edges = {.top = Edge::wall};
  run(40, jump);
  EXPECT_NEAR(highest, *tuning.jump.height, 1e-5);
  order(command::ForceJump{60});
  run(40);
  EXPECT_NEAR(highest, 8 - tuning.body.height, eps);
}

TEST_F(Mechanisms, ALeverOfTwoTilesTogglesOnce) {
  for (const double x : {3.0, 4.0}) {
    level.markers.push_back({.kind = MarkerKind::flag_switch,
                             .area = area(x, -1),
                             .sets = "a",
                             .mode = SwitchMode::toggle});
  }
  run(60, right);
  EXPECT_EQ(count(EventType::switch_pressed), 1);
  EXPECT_TRUE(game().flag("a"));
}

TEST_F(Mechanisms, ALadderEndsUnderAPartThatAFlagHides) {
  TileGrid ladder{.width = 1, .height = 4, .cells = {2, 2, 1, 1}, .origin = {-0.5, -4}};
  ladder.types = {{.surface = {.kind = Kind::ladder}},
                  {.surface = {.kind = Kind::ladder}, .mechanism = {.when = "long"}}};
  level.grids = {ladder};
  run(60, button::up);
  run(10);
  EXPECT_TRUE(game().character().grounded());
  EXPECT_NEAR(feet().y, -2, eps);
}

TEST_F(Mechanisms, AnExitCanKeepThePlayersMotion) {
  level.markers = {
      {.kind = MarkerKind::exit, .area = area(4, -9, 1, 9), .to_level = "b", .keeps_motion = true}};
  setup.levels = {{.name = "b", .tile_size = 2, .spawn = {0, -20}, .shapes = level.shapes}};
  run(15, right);
  ASSERT_GT(run_until(EventType::warp_started, right | jump), 0);
  const Vec2 before = game().character().velocity();
  EXPECT_EQ(game().fade(), 0);
  ASSERT_EQ(run_until(EventType::warp_ended, right | jump), 1);
  EXPECT_EQ(game().character().velocity(), before * 2);
  EXPECT_LT(before.y, 0);
}

TEST_F(Mechanisms, APileOfCoinsAndTriggersHidesNoGoalOrDeath) {
  level.markers.assign(30, {.area = area(0, -1)});
  level.markers.push_back({.kind = MarkerKind::goal, .area = area(0, -1)});
  for (std::uint32_t tag = 0; tag < 20; ++tag) {
    level.shapes.push_back(block(area(0, -1), {.kind = Kind::trigger, .tag = tag}));
  }
  level.shapes.push_back(block(area(0, -1), {.kind = Kind::hazard}));
  run(1);
  EXPECT_TRUE(game().events().overflowed());
  EXPECT_EQ(count(EventType::goal), 1);
  EXPECT_EQ(count(EventType::death), 1);
  EXPECT_EQ(game().pickups().collected, 30U);
}

TEST_F(Mechanisms, ASteppersPlayerMeetsThemAsTheGamesDoes) {
  level.shapes.push_back(block(area(6, -8, 1, 8), {}, {.unless = "red"}));
  level.grids = {bricks({8, -0.25}, 4, 1, {.crumbles = Crumbling{0.1, 0.4}})};
  level.markers = {
      {.kind = MarkerKind::flag_switch, .area = area(3, -1), .sets = "red", .seconds = 0.6},
      {.area = area(14, -1), .seconds = 0.3, .grants = {{"run.speed", 4}}}};
  Stepper stepper(game());
  PlayerState state = stepper.start();
  for (int step = 0; step < 150; ++step) {
    // Another state in between must leave nothing behind.
    PlayerState other = stepper.start();
    stepper.step(other, {});
    stepper.step(state, {.held = right});
    run(1, right);
    ASSERT_EQ(first_difference(state.character, game().character().state()), std::nullopt) << step;
    ASSERT_EQ(stepper.world(state).hash(), game().world(0).hash()) << step;
  }
  EXPECT_GT(feet().x, 16);
}

// Commands.

TEST_F(Mechanisms, AFrozenRiderStaysOnARisingOneWayLiftAndThenGoesOn) {
  level.spawn = {0, -1};
  level.platforms = {
      {block(area(-9, 0, 18, 0.2), {.kind = Kind::one_way}), {{{{0, -1}}, {{0, -99}}}, 6}}};
  run(10, right);
  const double x = feet().x;
  order(command::Freeze{0.5});
  run(30, right);
  EXPECT_EQ(feet().x, x);
  EXPECT_NEAR(feet().y, -5, eps);
  run(1, right);
  EXPECT_NEAR(feet().x, x + 10.0 / 60, eps);
  EXPECT_EQ(count(EventType::leave_ground), 0);
}

TEST_F(Mechanisms, ALockedFacingHoldsAgainstSteering) {
  order(command::SetFacing{.direction = -1, .lock = true});
  run(10, right);
  EXPECT_EQ(game().character().facing(), -1);
  order(command::SetFacing{});
  run(1, right);
  EXPECT_EQ(game().character().facing(), 1);
}

TEST_F(Mechanisms, AColliderIsSwitchedOffAndOnUnderItsId) {
  level.shapes.push_back(block(area(2, -3, 1, 3)));
  level.shapes.push_back(block(area(6, -3, 1, 3), {.layers = 2}));
  const ColliderId wall = game().colliders(0).shapes[1];
  apply(command::SetEnabled{0, wall, false});
  run(60, right);
  EXPECT_NEAR(feet().x, 5.6, eps);
  World copy = *World::make();
  ASSERT_TRUE(load(copy, save(game().world(0))));
  EXPECT_FALSE(copy.is_enabled(wall));
  apply(command::SetEnabled{0, wall, true});
  run(60, left);
  EXPECT_NEAR(feet().x, 3.4, eps);
  order(command::SetMask{1});
  run(60, right);
  EXPECT_GT(feet().x, 8);
}

/// Walks a guard to the right, counts the player's jumps, and opens a gate after the second.
class Sentry final : public Logic {
 public:
  std::string_view name() const override { return "sentry"; }
  std::size_t memory_size() const override { return 1; }
  void step(LogicContext& context) const override {
    context.drive(1, {.held = right});
    if (context.game.events().has(EventType::jump) && ++context.memory[0] == 2) {
      *context.set_flag("open", true);
      *context.apply(command::ToPlayer{0, command::Teleport{{-7, 0}}});
    }
  }
};

TEST_F(Mechanisms, TheLogicKeepsStateSetsFlagsAndDrivesACharacter) {
  level.shapes.push_back(block(area(9, -8, 1, 8), {}, {.unless = "open"}));
  setup.logic = std::make_shared<Sentry>();
  setup.characters = {{.moveset = {Tuning{}}, .spawn = {5, 0}}};
  run(60, jump);
  run(1);
  EXPECT_EQ(game().character(1).position().x, 9 - 0.375);
  run(1, jump);
  EXPECT_EQ(game().memory()[0], 2);
  EXPECT_EQ(feet(), (Vec2{-7, 0}));
  run(30);
  EXPECT_NEAR(game().character(1).position().x, 9 - 0.375 + 4, eps);
  EXPECT_TRUE(load_recording(save(recording))
                  .error()
                  .message.ends_with("it needs the logic \"sentry\", which this program lacks"));
  apply(command::Restart{});
  run_until(EventType::restart);
  EXPECT_EQ(game().memory()[0], 0);
  EXPECT_EQ(game().character(1).position(), (Vec2{5, 0}));
}

TEST_F(Mechanisms, ATileThatIsSetWhereOneHasGoneIsThere) {
  level.grids = {bricks({-0.5, -2}, 1, 1, {.crumbles = Crumbling{.after = 0}})};
  level.grids[0].types.emplace_back();
  level.spawn = {0, -2};
  run(60);
  ASSERT_NEAR(feet().y, 0, eps);
  apply(command::SetTile{0, 0, 0, 0, 2});
  order(command::Teleport{{0, -3}});
  run(60);
  EXPECT_NEAR(feet().y, -2, eps);
}

TEST_F(Mechanisms, CrumbledGroundWaitsForACrateThatIsInItsPlace) {
  level.shapes.push_back(block(area(-0.5, -1, 4, 1), {}, {.crumbles = Crumbling{0, 1}}));
  level.crates = {{.area = area(2, -2), .pushable = true}};
  level.spawn = {0, -1};
  run(20);
  order(command::Teleport{{-9, 0}});
  run(120);
  EXPECT_FALSE(game().world(0).is_enabled(game().colliders(0).shapes[1]));
  EXPECT_NEAR(game().world(0).body(game().colliders(0).crates[0])->bounds.max.y, 0, eps);
}

TEST_F(Mechanisms, APlatformThatWaitsForAFlagRefusesToBeMoved) {
  level.platforms = {{block(area(0, 0)), {{{{5, -3}}, {{9, -3}}}, 2}, "go"}};
  for (const GameCommand& move :
       {GameCommand{command::MovePlatform{}}, GameCommand{command::TeleportPlatform{}}}) {
    const Status moved = game().apply(move);
    ASSERT_FALSE(moved);
    EXPECT_EQ(moved.error().message, "platform 0 is moved by the flag \"go\"");
  }
}

TEST_F(Mechanisms, StandingOnAToggleDoesNotStopAnotherSwitchsTimer) {
  level.markers = {
      {.kind = MarkerKind::flag_switch,
       .area = area(-5, -1, 10),
       .sets = "red",
       .mode = SwitchMode::toggle},
      {.kind = MarkerKind::flag_switch, .area = area(3, -1), .sets = "red", .seconds = 0.5}};
  run(1);
  apply(command::SetFlag{"red", false});
  order(command::Teleport{{3.5, 0}});
  run(1);
  order(command::Teleport{{0, 0}});
  run(29);
  EXPECT_TRUE(game().flag("red"));
  run(1);
  EXPECT_FALSE(game().flag("red"));
}

TEST_F(Mechanisms, APlateThatOnePlayerHoldsCountsForEveryOther) {
  level.markers = {{.kind = MarkerKind::flag_switch,
                    .area = area(5, -1),
                    .sets = "held",
                    .mode = SwitchMode::hold},
                   {.area = area(-5, -1), .when = "held"},
                   {.area = area(-5, -1), .unless = "held"}};
  for (const std::uint32_t holder : {0U, 1U}) {
    Game both = *Game::make({.levels = {level}, .players = {{tuning}, {tuning}}});
    const Input nothing[2] = {};
    ASSERT_TRUE(both.apply(command::ToPlayer{holder, command::Teleport{{5.5, 0}}}));
    both.step(nothing);
    ASSERT_TRUE(both.apply(command::ToPlayer{1 - holder, command::Teleport{{-4.5, 0}}}));
    both.step(nothing);
    EXPECT_TRUE(both.is_collected(0, 1)) << holder;
    EXPECT_FALSE(both.is_collected(0, 2)) << holder;
  }
}

TEST_F(Mechanisms, TwoPlayersWhoLandOnAnEnemyTogetherAreBothThrown) {
  level.shapes.push_back(block(area(-0.5, -1), {.kind = Kind::hazard}, {.stomp_height = 3}));
  level.spawn = {0, -6};
  Game both = *Game::make({.levels = {level}, .players = {{tuning}, {tuning}}});
  const Input nothing[2] = {};
  for (int step = 0; step < 100 && !both.events(0).has(EventType::stomp); ++step)
    both.step(nothing);
  ASSERT_TRUE(both.events(0).has(EventType::stomp));
  EXPECT_FALSE(both.events(1).has(EventType::stomp));
  EXPECT_FALSE(both.events(1).has(EventType::death));
  EXPECT_LT(both.character(1).velocity().y, 0);
  EXPECT_EQ(both.character(1).velocity(), both.character(0).velocity());
}

TEST_F(Mechanisms, TwoPlayersWhoDashIntoABlockTogetherBothGoThrough) {
  level.shapes.push_back(block(area(1, -3, 0.5, 3), {}, {.breaks = {.dash = true}}));
  Game both = *Game::make({.levels = {level}, .players = {{tuning}, {tuning}}});
  const Input dash[2] = {{.held = right | button::dash}, {.held = right | button::dash}};
  for (int step = 0; step < 30 && !both.events(0).has(EventType::block_broken); ++step)
    both.step(dash);
  ASSERT_TRUE(both.events(0).has(EventType::block_broken));
  EXPECT_GT(both.character(1).velocity().x, 0);
  EXPECT_EQ(both.character(1).velocity(), both.character(0).velocity());
}

}  // namespace
}  // namespace surefoot::mechanisms_test
