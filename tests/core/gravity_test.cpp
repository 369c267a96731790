// Gravity in four directions, by command and by zone. The world's y points down.
#include "support/stage.hpp"
#include "surefoot/game/camera.hpp"

namespace surefoot::testing {
namespace {

using namespace button;

constexpr double eps = 1e-6;

/// A room of 20 by 20 about the origin.
class InARoom : public ::testing::Test {
 protected:
  InARoom() {
    std::vector<Vec2> walls = corners({{-10, -10}, {10, 10}});
    walls.push_back(walls.front());
    *world.add_shape({walls, {}, true});
  }

  Character& hero() {
    if (!spawned) spawned = *Character::spawn(world, *Motor::make(moveset, 1, 60), {0, 10});
    return *spawned;
  }
  void run(int steps, Buttons held = 0) {
    for (int i = 0; i < steps; ++i) {
      world.step();
      events = hero().step(world, {.held = held});
    }
  }
  void fall_toward(Gravity gravity) {
    ASSERT_TRUE(hero().apply(world, command::Teleport{{0, 0.75}}));
    ASSERT_TRUE(hero().apply(world, command::SetGravity{gravity}));
    run(90);
  }
  void expect_feet(Vec2 place) {
    EXPECT_NEAR(hero().position().x, place.x, eps);
    EXPECT_NEAR(hero().position().y, place.y, eps);
  }

  World world = *World::make();
  Moveset moveset{plain_tuning()};
  std::optional<Character> spawned;
  Events events;
};

TEST_F(InARoom, TheBodyAndItsControlsTurnWithGravity) {
  fall_toward(Gravity::right);
  EXPECT_TRUE(hero().grounded());
  expect_feet({10, 0});
  EXPECT_EQ(hero().bounds(), (Rect{{8.5, -0.375}, {10, 0.375}}));
  EXPECT_EQ(hero().state().motor.contacts.ground_normal, (Vec2{-1, 0}));
  run(30, right);
  expect_feet({10, -4});
  double nearest = 10;
  for (int i = 0; i < 60; ++i) {
    run(1, jump);
    nearest = std::min(nearest, hero().position().x);
  }
  EXPECT_NEAR(nearest, 7, 1e-5);
}

TEST_F(InARoom, LeftAndUpAreAsOnTheScreenInAWorldWhoseYPointsUp) {
  world = *World::make({.y_up = true});
  *world.add_shape({corners({{-11, -30}, {-10, 30}})});
  *world.add_shape({corners({{-10, 20}, {10, 21}})});
  fall_toward(Gravity::left);
  expect_feet({-10, 1.5});
  ASSERT_TRUE(hero().apply(world, command::SetGravity{Gravity::up}));
  run(90);
  EXPECT_NEAR(hero().position().y, 20, eps);
}

TEST_F(InARoom, ABodyWithNoRoomToTurnStaysAsItIs) {
  *world.add_shape({corners({{0.4, 0}, {5, 10}})});
  *world.add_shape({corners({{-5, 0}, {-0.4, 10}})});
  const CharacterState before = hero().state();
  EXPECT_EQ(hero().apply(world, command::SetGravity{Gravity::left}).error().code,
            ErrorCode::blocked);
  EXPECT_EQ(hero().state(), before);
}

TEST_F(InARoom, AOneWayTileHoldsFromWhereGravityComesAndCanBeDroppedThrough) {
  *world.add_tiles({1, 4, std::vector<TileId>(4, tile::one_way), {5, -2}});
  fall_toward(Gravity::right);
  expect_feet({5, 0});
  run(1, down | jump);
  run(60);
  expect_feet({10, 0});
  ASSERT_TRUE(hero().apply(world, command::SetGravity{Gravity::left}));
  run(60);
  expect_feet({6, 0});
}

TEST_F(InARoom, AZonesGravityHoldsOnlyInsideIt) {
  *world.add_shape({corners({{2, -10}, {6, 10}}), {.kind = Kind::trigger, .gravity = Gravity::up}});
  run(20, right);
  run(90);
  EXPECT_NEAR(hero().position().y, -10, eps);
  run(30, right);
  run(90);
  EXPECT_NEAR(hero().position().y, 10, eps);
  EXPECT_EQ(hero().state().motor.orientation, Orientation{});
}

TEST_F(InARoom, GravityChangesAtMostFourTimesASecondWhereTwoMeet) {
  *world.add_shape(
      {corners({{-10, 9.2}, {10, 10}}), {.kind = Kind::trigger, .gravity = Gravity::up}});
  int changes = 0;
  for (int i = 0; i < 600; ++i) {
    const Vec2 before = hero().feet_direction();
    run(1);
    changes += hero().feet_direction() != before ? 1 : 0;
  }
  EXPECT_GT(changes, 0);
  EXPECT_LE(changes, 40);
}

TEST_F(InARoom, AKnockbackAndItsEventsAreInTheWorldsCoordinates) {
  fall_toward(Gravity::left);
  ASSERT_TRUE(hero().apply(world, command::Knockback{{5, -200}, 1}));
  EXPECT_FALSE(hero().grounded());
  run(3);
  ASSERT_TRUE(events.has(EventType::wall));
  EXPECT_NEAR(events.find(EventType::wall)->point.y, -10, eps);
  EXPECT_EQ(hero().touching(world, {0, -1})->normal, (Vec2{0, 1}));
}

/// Rises at 3 tiles a second until its head is a tile from a ceiling. It knows only vertical
/// gravity.
class Hover final : public Ability {
 public:
  std::string_view name() const override { return "hover"; }
  void before(AbilityContext& context) const override {
    context.take_control = (context.input.held & user(0)) != 0;
    if (!context.take_control) return;
    const double up = -context.state.down;
    context.velocity = {0, context.body.cast({}, {0, up}) ? 0 : 3 * up};
  }
};

TEST_F(InARoom, AnAbilityThatKnowsOnlyVerticalGravityTurnsWithIt) {
  moveset.abilities = {std::make_shared<Hover>()};
  fall_toward(Gravity::right);
  run(60, user(0));
  expect_feet({7, 0});
  run(400, user(0));
  EXPECT_NEAR(hero().position().x, -7.5, 0.05 + eps);
}

TEST_F(InARoom, TheCameraTurnsWithGravity) {
  fall_toward(Gravity::right);
  FollowCamera camera({.above = 2, .ahead = 1});
  for (int i = 0; i < 600; ++i) camera.follow(hero().position(), hero().state().motor, 1.0 / 60);
  EXPECT_NEAR(camera.center().x, 8, eps);
  EXPECT_NEAR(camera.center().y, -1, eps);
  EXPECT_NEAR(camera.degrees(), 90, eps);
}

}  // namespace
}  // namespace surefoot::testing
