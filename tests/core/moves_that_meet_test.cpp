// The rules for moves that meet, one scene for each kind of fault. Heights are measured upward.
#include <algorithm>

#include "support/stage.hpp"
#include "surefoot/game/game.hpp"

namespace surefoot::testing {
namespace {

class Meeting : public Scene {
 protected:
  static constexpr Buttons left = button::left;
  static constexpr Buttons right = button::right;
  static constexpr Buttons up = button::up;
  static constexpr Buttons down = button::down;
  static constexpr Buttons jump = button::jump;
  static constexpr Buttons dash = button::dash;
  static constexpr Buttons grab = button::grab;

  Tuning tuning = *preset("nimble");

  Stage make() const { return Stage(tuning, GetParam()); }

  /// Steps until a jump begins, and returns its kind.
  static std::optional<JumpKind> next_jump(Stage& stage, Buttons held, int most = 10) {
    if (stage.run_until(EventType::jump, held, most) == 0) return {};
    return stage.events.find(EventType::jump)->jump_kind();
  }

  /// Returns a body hanging from a ledge 4.5 high, with its feet at 3.
  Stage hanging(const std::function<void(Stage&)>& furnish = [](Stage&) {}) {
    tuning.ledge.grab = true;
    Stage stage = make();
    stage.floor();
    stage.box(0.4, 0, 9, 4.5);
    furnish(stage);
    stage.spawn(0, 0);
    stage.run(60, right | jump);
    EXPECT_EQ(stage.action(), Action::ledge_hang);
    EXPECT_NEAR(stage.height(), 3, eps);
    return stage;
  }

  Input stick(double x, double y, Buttons held = 0) const {
    return {.held = held, .stick = {x, y}};
  }
};

INSTANTIATE_TEST_SUITE_P(Each, Meeting, ::testing::ValuesIn(all_variants()),
                         ::testing::PrintToStringParamName());

// Rule 1: a press goes to one move.

TEST_P(Meeting, EveryCoyoteStepOffASolidLedgeIsTheOrdinaryJump) {
  for (int late = 0; late < 6; ++late) {
    Stage stage = make();
    stage.box(-9, -9, 4, 0);
    stage.spawn(0.5, 0);
    ASSERT_GT(stage.run_until(EventType::leave_ground, right), 0);
    stage.run(late, right);
    const double from = stage.height();
    EXPECT_EQ(next_jump(stage, right | jump, 1), JumpKind::coyote) << late;
    stage.run(40, right | jump);
    EXPECT_NEAR(stage.apex - from, 3.3, eps) << late;
  }
}

TEST_P(Meeting, APressJustAboveTheGroundWaitsForIt) {
  tuning.air_jump.count = 1;
  for (const bool beside_step : {true, false}) {
    Stage stage = make();
    stage.floor();
    if (beside_step) stage.box(0.4, 0, 3, 1);
    stage.throw_from({0, 0.6}, {0, -12});
    stage.step();
    EXPECT_EQ(next_jump(stage, jump), JumpKind::ground);
    EXPECT_EQ(stage.state().jump.air_jumps_used, 0);
    stage.run(40, jump);
    EXPECT_NEAR(stage.apex, 3.3, eps);
  }
}

TEST_P(Meeting, APressFarAboveTheGroundOrAboveSpikesDoesNotWait) {
  tuning.air_jump.count = 1;
  for (const bool spikes : {false, true}) {
    Stage stage = make();
    stage.floor();
    if (spikes) stage.box(-5, 0, 5, 0.5, {.kind = Kind::hazard});
    // Six steps at the greatest speed of fall cover 2 tiles.
    stage.throw_from({0, spikes ? 1.2 : 2.1}, {0, -20});
    EXPECT_EQ(next_jump(stage, jump, 1), JumpKind::air) << spikes;
  }
}

TEST_P(Meeting, DownAndJumpLetsGoOfALedgeAndIsUsedUp) {
  tuning.air_jump.count = 1;
  Stage stage = hanging();
  stage.step();
  EXPECT_EQ(next_jump(stage, down | jump, 8), std::nullopt);
  EXPECT_EQ(stage.action(), Action::fall);
}

TEST_P(Meeting, AwayAndJumpLeavesALedgeAsItDoesAWall) {
  for (const Buttons held : {left | jump, left | jump | grab}) {
    Stage stage = hanging();
    stage.step();
    EXPECT_EQ(next_jump(stage, held, 1), JumpKind::wall);
    EXPECT_EQ(stage.velocity(), (Vec2{-11, 17}));
  }
}

TEST_P(Meeting, HoldingJumpSwimsUpAndLeapsOut) {
  Stage stage = make();
  stage.box(-20, -7, 20, -6);
  stage.box(-20, -6, 3, 0, {.kind = Kind::water});
  stage.box(3, -6, 60, 0);
  stage.spawn(0, -4);
  EXPECT_EQ(next_jump(stage, right | jump, 60), JumpKind::water);
  stage.run(90, right | jump);
  EXPECT_EQ(stage.action(), Action::run);
  EXPECT_NEAR(stage.height(), 0, eps);
}

Game at_a_door(const char* preset_name) {
  const Level level{.shapes = {{corners({{-9, 0}, {30, 2}})}},
                    .markers = {{.kind = MarkerKind::door, .area = {{-1, -2}, {1, 0}}}}};
  Game game = *Game::make(level, *preset(preset_name));
  EXPECT_TRUE(game.step(Input{}).has(EventType::door_reached));
  return game;
}

TEST(Doors, BlockAJumpOnlyWhenUpComesWithIt) {
  EXPECT_TRUE(at_a_door("nimble").step({.held = button::jump}).has(EventType::jump));
  Game game = at_a_door("nimble");
  const Events& events = game.step({.held = button::jump | button::up});
  EXPECT_FALSE(events.has(EventType::jump));
  EXPECT_TRUE(events.has(EventType::warp_started));
}

TEST(Doors, BlockEveryJumpOfTheGliders) {
  for (const char* name : {"glider", "glider-shipped"}) {
    EXPECT_FALSE(at_a_door(name).step({.held = button::jump}).has(EventType::jump)) << name;
  }
}

TEST(Doors, AreNotEnteredByAStickThatPointsMostlySideways) {
  EXPECT_FALSE(at_a_door("nimble").step({.stick = {0.8, 0.6}}).has(EventType::warp_started));
  EXPECT_TRUE(at_a_door("nimble").step({.stick = {0.6, 0.8}}).has(EventType::warp_started));
}

// Rule 2: a press never makes things worse.

TEST_P(Meeting, NoPressLowersABounce) {
  tuning.air_jump.count = 1;
  const auto apex = [&](double bounce, int press_at, int held_for) {
    Stage stage = make();
    stage.box(-3, -1, 2, 0, {.bounce = bounce});
    stage.box(2, -1, 3, 20);
    stage.spawn(1.6, 6);
    stage.run_until(EventType::bounce);
    stage.apex = 0;
    for (int step = 0; step < 45; ++step) {
      stage.step(step >= press_at && step < press_at + held_for ? jump : 0);
    }
    return stage.apex;
  };
  for (const double bounce : {0.7, 1.5}) {
    const double unpressed = apex(bounce, 0, 0);
    for (int press_at = 0; press_at < 30; ++press_at) {
      EXPECT_GE(apex(bounce, press_at, 1), unpressed - 1e-9) << bounce << " " << press_at;
      EXPECT_GE(apex(bounce, press_at, 50), unpressed - 1e-9) << bounce << " " << press_at;
    }
  }
}

TEST_P(Meeting, SteeringWithAPlatformKeepsItsSpeed) {
  Stage stage = make();
  stage.platform({3, 0.5}, {{-1.5, -0.5}, {40, -0.5}}, 6);
  stage.spawn(0, 0);
  stage.run(20);
  stage.run(5, jump);
  stage.step(right | jump);
  stage.run(10, jump);
  EXPECT_NEAR(stage.velocity().x, 6, eps);
  EXPECT_GT(stage.run_until(EventType::land, jump, 60), 0);
}

TEST_P(Meeting, SteeringDoesNotBrakeAFasterPlatformsSpeed) {
  for (const double lean : {0.2, 1.0}) {
    Stage stage = make();
    stage.platform({3, 0.5}, {{-1.5, -0.5}, {400, -0.5}}, 20);
    stage.spawn(0, 0);
    stage.run(20);
    stage.step(jump);
    for (int i = 0; i < 30; ++i) stage.step(stick(lean, 0, jump));
    EXPECT_NEAR(stage.velocity().x, 20, eps) << lean;
  }
}

// Rule 3: speed has a source and a lifetime.

TEST_P(Meeting, ADashThatACornerStoppedDoesNotComeBack) {
  for (int hundredths = 0; hundredths <= 400; hundredths += 25) {
    Stage stage = make();
    stage.box(-9, -3, 19, -2);
    stage.box(0.5 + hundredths / 100.0, 2.49, 9, 5);
    stage.spawn(0, 1);
    stage.step(right | dash);
    stage.run(8);
    const bool stopped_long_ago = hundredths < 150;
    for (int i = 0; i < 30; ++i) {
      stage.step();
      ASSERT_LE(stage.velocity().x, stopped_long_ago ? 0 : 13) << hundredths;
    }
  }
}

TEST_P(Meeting, ASlantedCeilingGivesNoSidewaysSpeed) {
  tuning.correction.head = 0;
  tuning.air.braking = 0;
  Stage stage = make();
  stage.floor();
  stage.shape({{-1, 1.6}, {3, 5.6}, {-1, 5.6}});
  stage.spawn(0, 0);
  int bumps = 0;
  for (int i = 0; i < 30; ++i) {
    bumps += stage.step(jump).has(EventType::bump) ? 1 : 0;
    ASSERT_EQ(stage.velocity().x, 0);
  }
  EXPECT_EQ(bumps, 1);
}

// Rule 4: a hold is a hold.

TEST_P(Meeting, WindDoesNotMoveAHangingBody) {
  for (const Vec2 flow : {Vec2{0, -1}, Vec2{0, 3}}) {
    Stage stage = hanging();
    stage.box(-9, 1, 9, 9, {.kind = Kind::wind, .flow = flow + Vec2{-3, 0}});
    stage.run(120);
    EXPECT_EQ(stage.action(), Action::ledge_hang);
    EXPECT_NEAR(stage.height(), 3, eps);
    EXPECT_NEAR(stage.x(), 0, eps);
  }
}

TEST_P(Meeting, AMovingLadderCarriesItsClimberAndGivesAJumpItsSpeed) {
  Stage stage = make();
  stage.platform({1, 20}, {{-0.5, -10}, {59.5, 70}}, 5, {.kind = Kind::ladder});
  stage.spawn(0, 0);
  stage.run(20, up);
  const Vec2 before = stage.position();
  stage.run(60);
  EXPECT_EQ(stage.action(), Action::ladder);
  EXPECT_NEAR(stage.x() - before.x, 3, eps);
  EXPECT_NEAR(stage.height() - before.y, 4, eps);
  EXPECT_EQ(next_jump(stage, jump, 1), JumpKind::ladder);
  EXPECT_NEAR(stage.velocity().x, 3, eps);
}

TEST_P(Meeting, AHangEndsWhenItsLedgeIsBuiltOver) {
  Stage stage = hanging();
  stage.box(0.4, 4.5, 9, 9);
  stage.step();
  EXPECT_EQ(stage.action(), Action::fall);
}

// Rule 5: every state ends.

TEST_P(Meeting, ALedgeWithNoRoomAboveItIsNotClimbed) {
  Stage stage = hanging([](Stage& wall) { wall.box(0.4, 5.5, 9, 40); });
  stage.run(300, up);
  EXPECT_EQ(stage.action(), Action::ledge_hang);
  EXPECT_NEAR(stage.height(), 3, eps);
}

TEST_P(Meeting, ALedgeWithJustEnoughRoomIsClimbed) {
  Stage stage = hanging([](Stage& wall) { wall.box(0.4, 6, 9, 40); });
  stage.step(up);
  stage.run(30);
  EXPECT_EQ(stage.action(), Action::idle);
  EXPECT_NEAR(stage.height(), 4.5, eps);
}

TEST_P(Meeting, ARespawnInATunnelCrouches) {
  Stage stage = make();
  stage.floor();
  stage.box(0, 1, 5, 4);
  stage.spawn(-2, 0);
  ASSERT_TRUE(stage.apply(command::SetRespawnPoint{stage.to_world({2.5, 0})}));
  ASSERT_TRUE(stage.apply(command::Respawn{}));
  stage.step();
  EXPECT_EQ(stage.action(), Action::crouch);
  EXPECT_EQ(stage.position(), (Vec2{2.5, 0}));
  stage.run(90, left);
  EXPECT_EQ(stage.action(), Action::run);
}

TEST_P(Meeting, ARespawnPointDeepInTheGroundLeadsToItsSurface) {
  Stage stage = make();
  stage.box(-20, -9, 20, 0);
  stage.spawn(-2, 0);
  ASSERT_TRUE(stage.apply(command::SetRespawnPoint{stage.to_world({2.5, -2})}));
  ASSERT_TRUE(stage.apply(command::Respawn{}));
  EXPECT_NEAR(stage.x(), 2.5, eps);
  EXPECT_NEAR(stage.height(), 0, eps);
}

// Rule 6: steady input gives a steady state.

TEST_P(Meeting, AnUpdraughtLiftsAStandingBodyAndHoldsItAtItsTop) {
  for (const double speed : {22.0, 30.0, 300.0}) {
    Stage stage = make();
    stage.floor();
    stage.box(-1, 0, 1, 10, {.kind = Kind::wind, .flow = {0, speed}});
    stage.spawn(0, 0);
    stage.run(400);
    const double height = stage.height();
    // It stops within one step of the top.
    EXPECT_NEAR(height, 10, (speed - 20) * dt + eps) << speed;
    for (int i = 0; i < 60; ++i) ASSERT_TRUE(stage.step().empty()) << speed;
    EXPECT_EQ(stage.height(), height);
  }
}

TEST_P(Meeting, RunningIntoAStrongerHeadwindStopsAtItsEdge) {
  Stage stage = make();
  stage.floor();
  stage.box(5, 0, 20, 10, {.kind = Kind::wind, .flow = {-25, 0}});
  stage.spawn(0, 0);
  stage.run(60, right);
  for (int i = 0; i < 60; ++i) ASSERT_TRUE(stage.step(right).empty());
  EXPECT_NEAR(stage.x(), 4.6, 10 * dt + eps);
}

TEST_P(Meeting, ALeaningWallIsClimbedSteadily) {
  Stage stage = make();
  stage.floor();
  stage.shape({{0.4, 0}, {1.9, 10}, {9, 10}, {9, 0}});
  stage.spawn(0, 0);
  stage.run(3, grab);
  for (int i = 0; i < 100; ++i) {
    stage.step(up | grab);
    ASSERT_EQ(stage.action(), Action::wall_climb) << i;
  }
  EXPECT_NEAR(stage.height(), 100 * 5 * dt, eps);
}

TEST_P(Meeting, CrouchingInAPuddleIsNotSwimming) {
  Stage stage = make();
  stage.floor();
  stage.box(-19, 0, 19, 0.5, {.kind = Kind::water});
  stage.spawn(0, 0);
  stage.run(40, down);
  EXPECT_EQ(stage.action(), Action::crouch);
  stage.run(40, down | right);
  EXPECT_EQ(stage.action(), Action::crawl);
}

// Rule 7: general abilities work everywhere.

TEST_P(Meeting, ALadderAcrossTwoGridsHasNoFloorAtTheirJoint) {
  Stage stage = make();
  stage.floor();
  stage.tiles({"H", "H", "H"}, {0, 0});
  stage.tiles({"H", "H", "H"}, {0, 3});
  stage.box(0, 6, 1, 9, {.kind = Kind::ladder});
  stage.spawn(0.5, 7);
  stage.run(60);
  EXPECT_NEAR(stage.height(), 0, eps);
}

TEST_P(Meeting, AKnockbackWithNoLockThrowsAClimberOffALadder) {
  Stage stage = make();
  stage.floor();
  stage.box(-0.5, 0, 0.5, 8, {.kind = Kind::ladder});
  stage.spawn(0, 0);
  stage.run(20, up);
  ASSERT_TRUE(stage.apply(command::Knockback{stage.direction({-30, 17})}));
  stage.step(up);
  EXPECT_EQ(stage.action(), Action::jump);
  EXPECT_NEAR(stage.velocity().x, -30 + 50 * dt, eps);
}

TEST_P(Meeting, OneWayGroundIsDroppedThroughInADashAndUnderWater) {
  for (const bool water : {false, true}) {
    Stage stage = make();
    stage.one_way(-20, 20, 0);
    if (water) stage.box(-20, -9, 20, 9, {.kind = Kind::water});
    stage.spawn(0, 0);
    stage.run(3, water ? down : dash);
    EXPECT_EQ(next_jump(stage, down | jump, 30), std::nullopt) << water;
    EXPECT_LT(stage.height(), -1) << water;
  }
}

// Rule 8: a limit limits.

TEST_P(Meeting, JumpsOffOneWallClimbItOnlyIfTheTuningSaysSo) {
  for (const bool climbs : {false, true}) {
    tuning.wall_jump.climbs_one_wall = climbs;
    Stage stage = make();
    stage.floor();
    stage.box(0.4, 0, 3, 80);
    stage.spawn(0, 0);
    stage.run(20, right | jump);
    stage.step(right);
    stage.run(33, right | jump);
    const double after_one = stage.apex;
    for (int i = 0; i < 20; ++i) {
      stage.step(right);
      stage.run(33, right | jump);
    }
    if (climbs) {
      EXPECT_GT(stage.apex, after_one + 20);
    } else {
      // The hang at the apex adds a little to a weaker jump.
      EXPECT_NEAR(stage.apex, after_one, 0.2);
    }
  }
}

TEST_P(Meeting, HeightThatAnotherMoveGaveTakesNothingFromAWallJump) {
  tuning.air_jump.count = 1;
  for (const Buttons other_move : {dash | up | right, right | jump}) {
    Stage stage = make();
    stage.floor();
    stage.box(0.4, 0, 3, 80);
    stage.spawn(0, 0);
    stage.run(20, right | jump);
    stage.step(right);
    stage.run(14, right | jump);
    stage.step();
    stage.run(8, other_move);
    stage.run(16, right);
    const Events events = stage.step(right | jump);
    ASSERT_TRUE(events.has(EventType::jump));
    EXPECT_EQ(events.find(EventType::jump)->jump_kind(), JumpKind::wall);
    EXPECT_EQ(events.find(EventType::jump)->value, tuning.wall_jump.up_speed);
  }
}

TEST_P(Meeting, TwoWallsAreStillClimbedByJumpingBetweenThem) {
  Stage stage = make();
  stage.floor();
  stage.box(0.4, 0, 3, 80);
  stage.box(-5, 0, -2.4, 80);
  stage.spawn(0, 0);
  stage.run(20, jump);
  for (int i = 0; i < 6; ++i) {
    const Buttons toward = i % 2 == 0 ? left : right;
    stage.step();
    ASSERT_EQ(next_jump(stage, toward | jump, 1), JumpKind::wall);
    EXPECT_EQ(stage.velocity().y, 17);
    stage.run(19, toward | jump);
  }
}

TEST_P(Meeting, AnUpwardDashFromTheGroundIsSpent) {
  Stage stage = make();
  stage.floor();
  stage.spawn(0, 0);
  EXPECT_TRUE(stage.step(dash | up).has(EventType::dash));
  stage.run(21);
  EXPECT_EQ(stage.run_until(EventType::dash, dash | up, 10), 0);
}

TEST_P(Meeting, ClimbingInPulsesGainsNoMoreThanItsStaminaPaysFor) {
  tuning.wall.stamina = 0.3;
  Stage stage = make();
  stage.floor();
  stage.box(0.4, 0, 3, 80);
  stage.spawn(0, 0);
  stage.step(grab);
  for (int i = 0; i < 20; ++i) stage.step(i % 5 == 0 ? grab | up : 0);
  // Its 18 steps of stamina pay for four steps of climbing.
  EXPECT_LE(stage.apex, 4 * 5 * dt + eps);
}

// Rule 9: a stick is not a key.

TEST_P(Meeting, AStickNearlyUpClimbsALadderStraight) {
  Stage stage = make();
  stage.floor();
  stage.box(0, 0, 1, 12, {.kind = Kind::ladder});
  stage.spawn(0.5, 0);
  stage.step();
  for (int i = 0; i < 60; ++i) stage.step(stick(0.17, 0.98));
  EXPECT_EQ(stage.action(), Action::ladder);
  EXPECT_NEAR(stage.x(), 0.5, eps);
  EXPECT_NEAR(stage.height(), 0.98 * 6, eps);
}

TEST_P(Meeting, AStickMostlySidewaysRunsAndJumps) {
  Stage stage = make();
  stage.one_way(-9, 39, 0);
  stage.spawn(0, 0);
  for (int i = 0; i < 30; ++i) stage.step(stick(0.86, -0.51));
  EXPECT_EQ(stage.action(), Action::run);
  EXPECT_NEAR(stage.velocity().x, 8.6, eps);
  const Event* event = stage.step(stick(0.86, -0.51, jump)).find(EventType::jump);
  ASSERT_NE(event, nullptr);
  EXPECT_EQ(event->jump_kind(), JumpKind::ground);
}

TEST_P(Meeting, AStickNearlyUpDoesNotLetGoOfALedge) {
  Stage stage = hanging();
  for (int i = 0; i < 14; ++i) stage.step(stick(-0.17, 0.98));
  EXPECT_NEAR(stage.height(), 4.5, eps);
}

// Users' abilities.

struct Shrink final : Ability {
  std::string_view name() const override { return "shrink"; }
  void before(AbilityContext& context) const override { context.body.resize({0.5, 0.5}); }
};

struct Counter final : Ability {
  explicit Counter(std::string_view own_name) : label(own_name) {}
  std::string_view name() const override { return label; }
  std::size_t memory_size() const override { return 1; }
  void before(AbilityContext& context) const override { ++context.memory[0]; }
  std::string_view label;
};

struct NoClimbing final : Ability {
  std::string_view name() const override { return "no climbing"; }
  bool climbable(const Hit& /*wall*/, bool /*so_far*/) const override { return false; }
};

TEST_P(Meeting, ASizeSetBeforeTheBuiltInMovesStands) {
  Stage stage = make();
  stage.moveset.abilities = {std::make_shared<Shrink>()};
  stage.floor();
  stage.box(2, 0.5, 20, 5);
  stage.spawn(0, 0);
  stage.run(60, right);
  EXPECT_EQ(stage.character().state().size, (Vec2{0.5, 0.5}));
  EXPECT_GT(stage.x(), 9);
}

TEST_P(Meeting, ANewMotorKeepsEachAbilitysMemoryByName) {
  Stage stage = make();
  stage.moveset.abilities = {std::make_shared<Counter>("old")};
  stage.spawn(0, 0);
  stage.run(7);
  const Moveset more{
      tuning, {}, {std::make_shared<Counter>("new"), std::make_shared<Counter>("old")}};
  ASSERT_TRUE(stage.character().set_motor(*Motor::make(more, 1, 60)));
  EXPECT_EQ(stage.character().state().memory[0], 0);
  EXPECT_EQ(stage.character().state().memory[1], 7);
}

TEST_P(Meeting, TheClimbersHookForbidsOnlyClimbing) {
  tuning = *preset("climber");
  Stage stage = make();
  stage.moveset.abilities = {std::make_shared<NoClimbing>()};
  stage.box(16, -500, 100, 500);
  stage.spawn(0, 0);
  stage.run(5, up);
  EXPECT_EQ(stage.action(), Action::wall_hang);
  stage.run(120, up);
  EXPECT_EQ(stage.action(), Action::wall_slide);
  EXPECT_EQ(next_jump(stage, jump, 1), JumpKind::wall);
}

}  // namespace
}  // namespace surefoot::testing
