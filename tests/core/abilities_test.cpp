// The built-in moves that no classic preset has, and what a game can do to a character.
#include <cmath>
#include <limits>

#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

/// The names of the actions started, in order.
std::string actions_during(Stage& stage, int steps, Buttons held) {
  std::string names;
  for (int i = 0; i < steps; ++i) {
    const Action before = stage.action();
    const Events& events = stage.step(held);
    if (!events.has(EventType::started)) continue;
    EXPECT_EQ(events.find(EventType::ended)->action(), before);
    names +=
        (names.empty() ? "" : " ") + std::string(name(events.find(EventType::started)->action()));
  }
  return names;
}

Tuning plain_with(std::initializer_list<std::pair<const char*, double>> changes) {
  Tuning tuning = plain_tuning();
  for (const auto& [name, value] : changes) EXPECT_TRUE(set_setting(tuning, name, value)) << name;
  return tuning;
}

TEST_P(Scene, LaddersAreClimbedStoodOnAndDescended) {
  Stage stage(plain_with({{"ladder.speed", 5}}), GetParam());
  stage.tiles({"#H#", ".H.", "-H-", ".H.", ".H.", "###"}, {0, -1});
  stage.spawn(1.2, 0);
  EXPECT_EQ(actions_during(stage, 80, button::up), "ladder idle");
  EXPECT_NEAR(stage.apex, 5, 1e-6);
  EXPECT_NEAR(stage.x(), 1.5, 1e-6);
  EXPECT_EQ(actions_during(stage, 24, button::down), "ladder");
  EXPECT_EQ(actions_during(stage, 30, 0), "");
  EXPECT_NEAR(stage.height(), 3, 1e-5);
  EXPECT_EQ(actions_during(stage, 60, button::down), "idle");
  EXPECT_NEAR(stage.height(), 0, 1e-6);

  stage.run(12, button::up);
  EXPECT_EQ(stage.step(button::up | button::jump).find(EventType::jump)->jump_kind(),
            JumpKind::ladder);
  EXPECT_EQ(actions_during(stage, 16, button::up | button::jump), "ladder");
  EXPECT_EQ(actions_during(stage, 20, button::down), "");
  EXPECT_EQ(actions_during(stage, 15, button::left), "fall");
}

TEST_P(Scene, AHatchIsEnteredFromAnywhereOverIt) {
  Stage stage(plain_with({{"ladder.speed", 5}}), GetParam());
  stage.tiles({"#H#", ".H.", ".H.", "###"}, {0, -1});
  stage.spawn(1.05, 3);
  stage.run(60, button::down);
  EXPECT_NEAR(stage.height(), 0, 1e-6);
}

TEST_P(Scene, SwimmersFloatDiveAndJumpOut) {
  Stage stage(plain_with({{"swim.speed", 4}, {"swim.float_speed", 2}}), GetParam());
  stage.box(-50, -9, 50, -8);
  stage.box(-50, -8, 50, 0, {.kind = Kind::water});
  stage.spawn(0, 3);
  EXPECT_EQ(actions_during(stage, 400, 0), "swim");
  EXPECT_GT(stage.height(), -1.1);
  EXPECT_LT(stage.height(), -0.6);
  EXPECT_EQ(actions_during(stage, 90, button::down | button::right), "");
  EXPECT_NEAR(std::hypot(stage.velocity().x, stage.velocity().y), 4, 0.01);
  EXPECT_FALSE(stage.step(button::jump).has(EventType::jump));
  EXPECT_EQ(actions_during(stage, 200, button::up), "");
  const double surface = stage.apex = stage.height();
  EXPECT_EQ(stage.step(button::jump).find(EventType::jump)->jump_kind(), JumpKind::water);
  stage.run(30);
  EXPECT_NEAR(stage.apex - surface, 3, 1e-6);
}

TEST_P(Scene, LedgesAreCaughtClimbedAndLetGo) {
  for (const double drop : {0.5, 9.0}) {
    Stage stage(plain_with({{"ledge.grab", 1}}), GetParam());
    stage.box(0.375, -20, 5, 0);
    stage.spawn(0, drop - 1.5);
    EXPECT_EQ(actions_during(stage, 60, drop > 1 ? button::grab : button::right), "ledge_hang");
    EXPECT_NEAR(stage.height(), -1.5, 1e-6);
    const CharacterState hanging = stage.character().state();
    EXPECT_EQ(actions_during(stage, 30, button::up), "ledge_climb idle");
    EXPECT_NEAR(stage.height(), 0, 1e-6);
    for (const Buttons away : {button::down, button::left}) {
      stage.character().restore(hanging);
      EXPECT_EQ(actions_during(stage, 10, away), "fall");
    }
    stage.character().restore(hanging);
    EXPECT_EQ(jump_in(stage.step(button::jump)), "ledge");
    stage.apex = stage.height();
    stage.run(21, button::jump);
    EXPECT_NEAR(stage.apex, -1.5 + 3, 1e-5);
  }
}

TEST_P(Scene, AMovingWallCarriesWhoeverHangsOnIt) {
  Stage stage(plain_with({{"wall.hang_time", 9}, {"wall.reach", 0.1}}), GetParam());
  stage.platform({1, 4}, {{0.375, -1}, {9.375, 11}}, 3);
  stage.spawn(0, 0);
  stage.run(3);
  const Vec2 start = stage.position();
  EXPECT_EQ(actions_during(stage, 60, 0), "");
  EXPECT_NEAR(stage.x() - start.x, 1.8, 1e-6);
  EXPECT_NEAR(stage.height() - start.y, 2.4, 1e-6);
}

TEST_P(Scene, ClimbingPastTheTopOfAWallEndsOnIt) {
  Stage stage(*preset("nimble"), GetParam());
  stage.floor();
  stage.box(0.4, 0, 5, 4);
  stage.spawn(0, 0);
  EXPECT_EQ(actions_during(stage, 90, button::grab | button::up), "wall_climb jump fall idle");
  EXPECT_TRUE(stage.grounded());
  EXPECT_NEAR(stage.height(), 4, 1e-6);
}

TEST_P(Scene, CrouchingCrawlsAndStandsOnlyWithRoom) {
  Stage stage(plain_with({{"crouch.enabled", 1}}), GetParam());
  stage.floor();
  stage.box(1, 0.75, 2, 3);
  stage.spawn(0, 0);
  EXPECT_EQ(actions_during(stage, 5, button::down), "crouch");
  EXPECT_EQ(actions_during(stage, 45, button::down | button::right), "crawl");
  EXPECT_NEAR(stage.x(), 1.5, 1e-6);
  EXPECT_EQ(actions_during(stage, 5, 0), "crouch");
  EXPECT_EQ(actions_during(stage, 40, button::right), "crawl run");
  EXPECT_EQ(stage.character().state().size.y, 1.5);
}

TEST_P(Scene, FlippedGravityWalksAndJumpsOnTheCeiling) {
  Stage stage(plain_tuning(), GetParam());
  stage.floor();
  stage.shape({{-5, 8}, {2, 8}, {4, 7}, {9, 7}, {9, 9}, {-5, 9}});
  stage.spawn(0, 0);
  const Rect before = stage.character().bounds();
  ASSERT_TRUE(stage.apply(command::FlipGravity{}));
  EXPECT_NEAR(stage.character().bounds().min.y, before.min.y, 1e-9);
  ASSERT_GT(stage.run_until(EventType::land), 0);
  EXPECT_EQ(actions_during(stage, 45, button::right), "run");
  EXPECT_NEAR(stage.height(), 7, 1e-6);
  stage.run(21, button::jump);
  EXPECT_NEAR(stage.height(), 4, 0.01);
}

TEST_P(Scene, SurfacesSlipCarryAndBounce) {
  Stage belt(plain_tuning(), GetParam());
  belt.floor({.tag = 7, .conveyor = 3});
  belt.spawn(0, 0);
  belt.run(60);
  belt.run(60, button::left);
  EXPECT_NEAR(belt.x(), 3 - 5, 1e-6);
  EXPECT_EQ(belt.state().contacts.ground_tag, 7U);

  for (const char* style : {"ground.acceleration", "ground.acceleration_rate", "body.mass"}) {
    Stage ice(plain_with({{style, 20}}), GetParam());
    Stage stone(plain_with({{style, 20}}), GetParam());
    ice.floor({.grip = 0.25});
    stone.floor();
    for (Stage* stage : {&ice, &stone}) stage->spawn(0, 0), stage->step(button::right);
    // Instant steering counts as a tenth of a second, which is six steps.
    const double share = style == std::string("body.mass") ? 0.25 / 6 : 0.25;
    EXPECT_NEAR(ice.velocity().x, stone.velocity().x * share, 1e-9) << style;
  }

  Stage rubber(plain_tuning(), GetParam());
  rubber.floor({.bounce = 0.5});
  rubber.spawn(0, 4);
  ASSERT_GT(rubber.run_until(EventType::bounce), 0);
  EXPECT_NEAR(rubber.velocity().y, rubber.events.find(EventType::land)->value / 2, 1e-9);
  rubber.run(200);
  EXPECT_EQ(actions_during(rubber, 60, 0), "");
}

TEST_P(Scene, ZonesCannotBeSkippedAndHaveNoSeams) {
  Tuning tuning = plain_tuning();
  tuning.run.speed = 3000;
  Stage fast(tuning, GetParam());
  fast.floor();
  fast.box(20, 0, 20.01, 2, {.kind = Kind::trigger, .tag = 5});
  fast.box(30, 1.5, 31, 2, {.kind = Kind::hazard});
  fast.spawn(0, 0);
  std::string told;
  for (const Event& event : fast.step(button::right)) {
    if (event.tag == 5) told += describe(event) + ";";
    EXPECT_FALSE(event.type == EventType::enter_zone && event.zone() == Kind::hazard);
  }
  EXPECT_EQ(told, "entered trigger;left trigger;");

  Stage slow(plain_tuning(), GetParam());
  slow.floor();
  slow.tiles({"~~~"}, {1, 0});
  slow.shape({{4, -1}, {12, -1}, {13, 9}, {4, 8}}, {.kind = Kind::water});
  slow.spawn(0, 0);
  EXPECT_EQ(slow.run_until(EventType::enter_zone, button::right), 5);
  ASSERT_GT(slow.run_until(EventType::leave_zone, button::right), 0);
  EXPECT_GT(slow.x(), 12.5);

  Stage still(plain_tuning(), GetParam());
  still.floor();
  still.platform({0.1, 1}, {{-9, 0}, {900, 0}}, 1000, {.kind = Kind::hazard});
  still.spawn(0, 0);
  EXPECT_EQ(still.run_until(EventType::enter_zone), 1);
}

TEST_P(Scene, WindDriftsWithoutBecomingVelocity) {
  Stage stage(plain_tuning(), GetParam());
  stage.floor();
  for (const double x : {-5, 1}) stage.box(x, 0, x + 6, 9, {.kind = Kind::wind, .flow = {2, 0}});
  stage.spawn(0, 0);
  stage.run(61);
  EXPECT_NEAR(stage.x(), 2, 1e-6);
  EXPECT_EQ(stage.velocity(), Vec2{});
}

TEST(Abilities, AnalogueInputScalesTheSpeed) {
  Stage stage;
  stage.floor();
  stage.spawn(0, 0);
  const double nonsense = std::numeric_limits<double>::quiet_NaN();
  for (const auto& [lean, speed] : {std::pair{0.25, 2.0}, {-7.0, -8.0}, {nonsense, 0.0}}) {
    stage.step(Input{.stick = {lean, nonsense}});
    EXPECT_EQ(stage.velocity().x, speed);
  }
}

TEST(Abilities, EachAirJumpHasItsOwnStrength) {
  Stage stage(plain_with({{"jump.speed", 10},
                          {"air_jump.count", 4},
                          {"air_jump.strength", 0.9},
                          {"air_jump.second_strength", 1.2},
                          {"air_jump.later_strength", 0.5}}));
  stage.floor();
  stage.spawn(0, 0);
  for (const double speed : {10, 9, 12, 5, 5}) {
    EXPECT_DOUBLE_EQ(stage.step(button::jump).find(EventType::jump)->value, speed);
    stage.step();
  }
  stage.step(button::jump);
  EXPECT_EQ(describe(*stage.step().find(EventType::refused_jump)), "jump pressed with none left");
}

TEST(Commands, KnockbackLocksTheControlsForItsTime) {
  Stage stage;
  stage.floor();
  stage.spawn(0, 0);
  ASSERT_TRUE(stage.apply(command::Knockback{{-5, -9}, 0.1}));
  EXPECT_EQ(actions_during(stage, 6, button::right | button::jump), "knockback");
  EXPECT_EQ(stage.velocity().x, -5);
  EXPECT_FALSE(stage.step(button::right | button::jump).has(EventType::jump));
  EXPECT_EQ(stage.velocity().x, 8);
}

TEST(Commands, VetoesAndLocksBlockActions) {
  Stage stage(*preset("nimble"));
  stage.floor();
  stage.spawn(0, 0);
  ASSERT_TRUE(
      stage.apply(command::Veto{actions(Action::jump, Action::dash, Action::run, Action::crouch)}));
  EXPECT_EQ(describe(*stage.step(button::jump).find(EventType::refused_jump)),
            "jump is not allowed here");
  EXPECT_EQ(actions_during(stage, 20, button::dash | button::right | button::down), "");
  ASSERT_TRUE(stage.apply(command::Veto{}));
  ASSERT_TRUE(stage.apply(command::LockInput{0.5}));
  EXPECT_EQ(actions_during(stage, 30, button::right | button::jump), "");
  EXPECT_EQ(actions_during(stage, 1, button::right | button::jump), "run");
}

TEST(Commands, ModifiersLastTheirTime) {
  Stage stage;
  stage.moveset.modifiers = {plain_with({{"run.speed", 16}, {"body.height", 3}})};
  stage.floor();
  stage.spawn(0, 0);
  ASSERT_TRUE(stage.apply(command::ApplyModifier{0, 0.5}));
  EXPECT_EQ(stage.run_until(EventType::modifier_ended, button::right), 30);
  EXPECT_NEAR(stage.x(), 8, 1e-9);
  EXPECT_EQ(stage.character().state().size.y, 3);
  stage.step(button::right);
  EXPECT_EQ(stage.velocity().x, 8);
  EXPECT_EQ(stage.character().state().size.y, 1.5);
}

TEST(Commands, ARefusalChangesNothing) {
  Stage stage;
  stage.floor();
  stage.spawn(0, 0);
  stage.run(3, button::right);
  const double infinite = std::numeric_limits<double>::infinity();
  const CharacterState before = stage.character().state();
  for (const Command& bad : std::vector<Command>{
           command::Teleport{{0, 0.1}}, command::Teleport{{infinite, 0}},
           command::Knockback{{infinite, 0}}, command::Knockback{{}, -1}, command::ForceJump{-1},
           command::Resize{{0, 1}}, command::ApplyModifier{0, 1}, command::LockInput{infinite},
           command::SetRespawnPoint{{0, 1e9}}}) {
    EXPECT_FALSE(stage.apply(bad)) << bad.index();
    EXPECT_EQ(stage.character().state(), before) << bad.index();
  }
  ASSERT_TRUE(stage.apply(command::Teleport{{50, -9}, true}));
  EXPECT_EQ(stage.character().drawn_position(0.5), (Vec2{50, -9}));
  EXPECT_EQ(stage.velocity().x, 8);
}

TEST(Commands, LiveTuningReachesABodyThatStandsStill) {
  Stage stage;
  stage.floor();
  stage.box(0.375, 0, 9, 0.2);
  stage.spawn(0, 0);
  stage.run(5, button::right);
  EXPECT_FALSE(stage.character().set_motor(*Motor::make({plain_tuning()}, 16, 60)));
  EXPECT_FALSE(stage.character().set_motor(*Motor::make({*preset("explorer")}, 1, 60)));
  ASSERT_TRUE(
      stage.character().set_motor(*Motor::make({plain_with({{"body.step_up", 0.2}})}, 1, 60)));
  stage.step(button::right);
  EXPECT_NEAR(stage.height(), 0.2, 1e-9);
}

/// Flies at its own speed while its button is held, and counts those steps.
class Thruster final : public Ability {
 public:
  explicit Thruster(double speed) : speed_(speed) {}
  std::string_view name() const override { return "thruster"; }
  std::size_t memory_size() const override { return 6; }
  void before(AbilityContext& context) const override {
    if ((context.input.held & button::user(0)) == 0) return;
    context.take_control = true;
    context.velocity = {0, -speed_};
    context.memory[0] += context.outranked ? 0 : 1;
    context.emit(9);
  }
  bool climbable(const Hit& wall, bool so_far) const override {
    return so_far && wall.surface.tag != 1;
  }

 private:
  double speed_;
};

TEST(OwnAbilities, TheEarlierOneWinsOverTheLaterAndOverBuiltInMoves) {
  Stage stage(*preset("nimble"));
  stage.moveset.abilities = {std::make_shared<Thruster>(2), std::make_shared<Thruster>(50)};
  stage.spawn(0, 0);
  stage.step(button::dash);
  EXPECT_EQ(actions_during(stage, 30, button::user(0)), "custom");
  EXPECT_NEAR(stage.height(), 1, 1e-9);
  EXPECT_EQ(stage.events.find(EventType::custom)->tag, 9U);
  EXPECT_EQ(stage.character().state().memory[0], 30);
  EXPECT_EQ(stage.character().state().memory[6], 0);

  stage.moveset.abilities.push_back(stage.moveset.abilities[0]);
  EXPECT_EQ(Motor::make(stage.moveset, 1, 60).error().code, ErrorCode::over_limit);
}

/// Leaves `memory_size` at 0, and keeps a number all the same.
class Forgetful final : public Ability {
 public:
  std::string_view name() const override { return "forgetful"; }
  void before(AbilityContext& context) const override { *context.memory.data() += 1; }
};

TEST(OwnAbilities, OneThatWritesPastItsMemoryIsNamed) {
  Stage stage(*preset("nimble"));
  stage.moveset.abilities = {std::make_shared<Forgetful>(), std::make_shared<Thruster>(2)};
  stage.spawn(0, 0);
  EXPECT_DEATH(stage.step(), "forgetful.*memory_size");
}

TEST(OwnAbilities, DecideWhatIsClimbable) {
  for (const std::uint32_t tag : {0U, 1U}) {
    Stage stage(*preset("nimble"));
    stage.moveset.abilities = {std::make_shared<Thruster>(2)};
    stage.box(0.4, -50, 2, 50, {.tag = tag});
    stage.spawn(0, 0);
    EXPECT_EQ(actions_during(stage, 5, button::grab), tag == 0 ? "wall_hang" : "");
  }
}

}  // namespace
}  // namespace surefoot::testing
