// A character among the user's own bodies, joints, forces, filters and listeners.
#include <cmath>

#include "box2d/yard.hpp"

namespace surefoot::testing {
namespace {

TEST_P(RigidScene, PushesWhatItsForceCanMove) {
  // The force is 60, and friction holds 15 for each kilogram.
  for (const double mass : {0.1, 1.0, 5.0}) {
    Yard yard(GetParam());
    yard.floor();
    const int crate = yard.crate({2, 0.52}, {1.6, 1}, mass);
    yard.spawn(0, 0);
    yard.run(60, button::right);
    const double before = yard.position_of(crate).x;
    yard.run(120, button::right);
    EXPECT_NEAR(yard.position_of(crate).x - before, mass < 2 ? 16 : 0, mass < 2 ? 2 : eps) << mass;
    EXPECT_NEAR(yard.position_of(crate).x - yard.x(), 1.175, 0.05) << mass;
    EXPECT_NEAR(yard.height(), 0, eps);
  }
}

TEST_P(RigidScene, IsPushedAlongByAHeavyBall) {
  Yard yard(GetParam());
  for (int i = -6; i < 40; ++i) yard.box(i, -1, i + 1, 0);
  const int ball = yard.ball({-3, 1.01}, 1, 200);
  yard.spawn(0, 0);
  yard.drive(ball, {6, 0}, -6);
  for (int i = 0; i < 120; ++i) {
    yard.step();
    ASSERT_GT(yard.x() - yard.position_of(ball).x, 1.25) << i;
    ASSERT_TRUE(yard.grounded());
  }
  EXPECT_GT(yard.x(), 8);
}

TEST_P(RigidScene, IsHardlyMovedByAPebble) {
  Yard yard(GetParam());
  yard.floor();
  const int pebble = yard.ball({-1, 1.2}, 0.1, 0.01);
  yard.spawn(0, 0);
  yard.drive(pebble, {10, 0});
  yard.run(60);
  EXPECT_NEAR(yard.x(), 0, 0.02);
  EXPECT_LT(yard.position_of(pebble).x, -0.4);
}

TEST_P(RigidScene, StandsStillOnACrateOfAnyMass) {
  for (const double mass : {0.05, 1.0, 1000.0}) {
    Yard yard(GetParam());
    yard.floor();
    const int crate = yard.crate({0, 0.52}, {1, 1}, mass);
    yard.spawn(0.2, 4);
    ASSERT_NE(yard.run_until(EventType::land), 0);
    for (int i = 0; i < 300; ++i) {
      yard.step();
      ASSERT_TRUE(yard.grounded()) << mass << " kg, step " << i;
    }
    EXPECT_NEAR(yard.x(), 0.2, 0.05) << mass;
    EXPECT_NEAR(yard.height(), 1, 0.03) << mass;
    EXPECT_NEAR(yard.position_of(crate).x, 0, 0.05) << mass;
    yard.apex = 0;
    yard.run(30, button::jump);
    EXPECT_NEAR(yard.apex, 4, 0.03) << mass;
  }
}

TEST_P(RigidScene, RunsOverARowOfCrates) {
  Yard yard(GetParam());
  yard.floor();
  for (int i = 0; i < 10; ++i) yard.crate({i * 1.03, 0.52}, {1, 1}, 2);
  yard.spawn(0, 1.1);
  yard.run(30);
  for (int i = 0; i < 60; ++i) {
    yard.step(button::right);
    ASSERT_TRUE(yard.grounded()) << i;
  }
  EXPECT_NEAR(yard.x(), 8, 0.05);
}

TEST_P(RigidScene, RidesASlidingCrate) {
  Yard yard(GetParam());
  yard.box(-100, -1, 100, 0, {}, {.friction = 0.002});
  const int sled = yard.crate({0, 0.27}, {3, 0.5}, 5);
  yard.spawn(0.5, 0.6);
  yard.run(30);
  yard.drive(sled, {6, 0});
  yard.run(120);
  EXPECT_GT(yard.position_of(sled).x, 6);
  EXPECT_NEAR(yard.x() - yard.position_of(sled).x, 0.5, eps);
}

/// A plank 8 long, pinned 1 above the floor.
int add_seesaw(Yard& yard, int floor) {
  const int plank = yard.crate({0, 1}, {8, 0.25}, 1);
  yard.physics.pin(yard.body(floor), yard.body(plank), yard.to_meters({0, 1}));
  return plank;
}

TEST_P(RigidScene, TipsASeesawAndWalksOverIt) {
  Yard yard(GetParam());
  yard.moveset.tuning.run.speed = 3;
  const int floor = yard.floor();
  yard.spawn(-3, 1.2);
  const int plank = add_seesaw(yard, floor);
  yard.run(120);
  EXPECT_NEAR(yard.angle_of(plank), 12.6, 0.5);
  const double rested = yard.x();
  yard.run(300);
  EXPECT_NEAR(yard.x(), rested, eps);
  while (yard.x() < 3) {
    yard.step(button::right);
    ASSERT_TRUE(yard.grounded()) << yard.x();
  }
  yard.run(60);
  EXPECT_NEAR(yard.angle_of(plank), -12.6, 0.5);
}

TEST_P(RigidScene, WeighsWhatACrateOfItsMassDoes) {
  for (const double mass : {0.7, 1.4}) {
    Yard yard(GetParam());
    // The motor's own gravity is not the world's.
    yard.moveset.tuning.fall.gravity = 150;
    const int floor = yard.floor();
    yard.spawn(-3, 1.125);
    const int plank = add_seesaw(yard, floor);
    yard.crate({3, 1.39}, {0.5, 0.5}, mass);
    yard.run(180);
    EXPECT_GT(yard.angle_of(plank) * (mass < 1 ? 1 : -1), 10) << mass;
  }
}

TEST_P(RigidScene, IsThrownByASeesaw) {
  Yard yard(GetParam());
  const int floor = yard.floor();
  yard.spawn(-3, 1.2);
  add_seesaw(yard, floor);
  yard.run(120);
  yard.crate({3, 7}, {1, 1}, 20);
  yard.run(90);
  // The end of the plank goes no higher than 2.
  EXPECT_GT(yard.apex, 3);
}

TEST_P(RigidScene, RidesATurningPlatform) {
  Yard yard(GetParam());
  const int plank = yard.platform({0, -0.25}, {8, 0.5});
  yard.spawn(3, 0);
  for (int i = 0; i < 480; ++i) {
    yard.drive(plank, {}, (i + 30) / 60 % 2 == 0 ? 1 : -1);
    yard.step();
    ASSERT_TRUE(yard.grounded()) << i;
  }
  EXPECT_GT(yard.apex, 1.3);
  EXPECT_NEAR(yard.x(), 3, 0.1);
}

TEST_P(RigidScene, IsSweptAlongButNotCrushedByAPaddle) {
  for (const double spin : {0.5, 3.0, 6.0}) {
    Yard yard(GetParam());
    yard.floor();
    const int paddle = yard.platform({0, 4.2}, {0.4, 8});
    yard.spawn(1, 0);
    yard.drive(paddle, {}, spin);
    EXPECT_EQ(yard.run_until(EventType::crush, 0, static_cast<int>(80 / spin)), 0) << spin;
    EXPECT_GT(yard.x(), 2) << spin;
  }
}

TEST_P(RigidScene, WalksUpAOneWayRampOfSeveralPieces) {
  for (const double speed : {0.1, 8.0}) {
    Yard yard(GetParam());
    yard.moveset.tuning.run.speed = speed;
    yard.floor();
    for (int i = 0; i < 6; ++i) {
      yard.shape({{1.0 + i, 0.577 * i}, {2.0 + i, 0.577 * (i + 1)}}, {.kind = Kind::one_way});
    }
    yard.spawn(0, 0);
    for (int i = 0; i * speed * dt < 6.8; ++i) {
      yard.step(button::right);
      ASSERT_TRUE(yard.grounded()) << yard.x();
    }
    EXPECT_NEAR(yard.height(), 0.577 * 6, eps);
  }
}

TEST_P(RigidScene, JumpsAndPushesAtAnyStepRate) {
  for (const int rate : {30, 144, 240}) {
    Tuning tuning = plain_tuning();
    tuning.step_rate = rate;
    Yard yard(GetParam(), tuning);
    yard.floor();
    yard.box(8, 0, 9, 5);
    const int crate = yard.crate({3, 0.52}, {1, 1}, 1);
    yard.spawn(0, 0);
    yard.run(rate, button::jump);
    EXPECT_NEAR(yard.apex, 3, eps) << rate;
    yard.run(3 * rate, button::right);
    EXPECT_NEAR(yard.position_of(crate).x, 7.5, 0.021 / yard.meters_per_tile()) << rate;
    EXPECT_NEAR(yard.x(), 6.625, 0.021 / yard.meters_per_tile()) << rate;
  }
}

TEST_P(RigidScene, IsCaughtByARisingOneWayPlatform) {
  for (const double speed : {1.0, 6.0, 20.0}) {
    for (int phase = 0; phase < 8; ++phase) {
      Yard yard(GetParam());
      const int lift = yard.platform({0, -0.1}, {3, 0.2}, {.kind = Kind::one_way});
      yard.spawn(0, 4 + phase / 16.0);
      yard.drive(lift, {0, speed});
      for (int i = 0; i < 40; ++i) {
        yard.step();
        ASSERT_GT(yard.height() - yard.position_of(lift).y, 0.1 - eps) << speed;
      }
      EXPECT_TRUE(yard.grounded());
    }
  }
}

TEST_P(RigidScene, DropsThroughOneWayGroundOnly) {
  Yard yard(GetParam());
  yard.box(-2, -0.2, 2, 0, {.kind = Kind::one_way});
  yard.box(-2, -0.7, 2, -0.5, {.kind = Kind::one_way});
  yard.spawn(0, 0);
  yard.step(button::down | button::jump);
  yard.run(30);
  EXPECT_NEAR(yard.height(), -0.5, eps);
  EXPECT_TRUE(yard.grounded());
}

TEST_P(RigidScene, FallsWhenItsGroundIsDestroyedOrTeleported) {
  for (const bool destroyed : {true, false}) {
    Yard yard(GetParam());
    const int ground = destroyed ? yard.floor() : yard.platform({0, -0.25}, {3, 0.5});
    yard.spawn(0, 0);
    if (!destroyed) yard.drive(ground, {2, 0});
    yard.run(destroyed ? 600 : 60);
    const double x = yard.x();
    if (destroyed) user::destroy(yard.body(ground));
    if (!destroyed) user::set_position(yard.body(ground), yard.to_meters({-20, -0.25}));
    EXPECT_TRUE(yard.step().has(EventType::leave_ground));
    yard.run(10);
    EXPECT_NEAR(yard.x(), x, eps);
    EXPECT_LT(yard.height(), -0.5);
  }
}

TEST_P(RigidScene, IsPushedAndThenCrushedByAKinematicBlock) {
  for (const double speed : {2.0, 40.0}) {
    Yard yard(GetParam());
    yard.floor();
    yard.box(3, 0, 3.1, 5);
    const int block = yard.platform({-3, 1.6}, {2, 3});
    yard.spawn(0, 0);
    yard.drive(block, {speed, 0});
    ASSERT_NE(yard.run_until(EventType::crush), 0);
    const double gap = 3 - (yard.position_of(block).x + 1);
    EXPECT_LT(gap, 0.75);
    EXPECT_GT(gap, 0.75 - speed * dt - eps);
    EXPECT_NEAR(yard.x(), 2.625, eps);
  }
}

TEST_P(RigidScene, StopsAtThinGroundAtSpeed) {
  for (const Kind kind : {Kind::solid, Kind::one_way}) {
    Yard yard(GetParam());
    yard.moveset.tuning.fall.max_speed.reset();
    yard.shape({{-2, 0}, {2, 0}}, {.kind = kind});
    yard.spawn(0, 20.3);
    const Vec2 velocity = yard.to_units({0, -300}) - yard.to_units({});
    ASSERT_TRUE(yard.character().apply(command::Knockback{velocity}));
    ASSERT_NE(yard.run_until(EventType::land), 0);
    EXPECT_NEAR(yard.height(), 0, eps);
  }
}

TEST_P(RigidScene, WalksOverABoulderAndUpStairs) {
  Yard yard(GetParam());
  yard.moveset.tuning.body.step_up = yard.moveset.tuning.body.snap = 0.3;
  yard.floor();
  yard.ball({4, -2.2}, 3, 0);
  for (int i = 0; i < 5; ++i) yard.box(8 + i * 0.6, 0, 20, 0.25 * (i + 1));
  yard.box(15, 0, 16, 1.25 + 0.5);
  yard.spawn(0, 0);
  for (int i = 0; i < 150; ++i) {
    yard.step(button::right);
    ASSERT_TRUE(yard.grounded()) << yard.x();
  }
  EXPECT_NEAR(yard.x(), 14.625, eps);
  EXPECT_NEAR(yard.height(), 1.25, eps);
}

TEST_P(RigidScene, TakesTheUsersImpulsesForcesAndTeleports) {
  Yard yard(GetParam());
  yard.floor();
  const box2d::BodyRef body = yard.spawn(0, 0).body();
  EXPECT_NEAR(user::mass(body), 1, 1e-4);
  user::apply_impulse(body, yard.to_meters_vector({0, 20}));
  yard.run(60);
  EXPECT_NEAR(yard.apex, 20.0 * 20 / 100, 0.2);

  user::set_position(body, yard.to_meters({7, 10.75}));
  yard.step();
  EXPECT_NEAR(yard.x(), 7, eps);
  EXPECT_NEAR(yard.height(), 10, 0.05);

  yard.run(60);
  for (int i = 0; i < 60; ++i) {
    user::apply_force(body, yard.to_meters_vector({0, 70}));
    yard.step();
  }
  EXPECT_NEAR(yard.velocity().y, 20, 1);
}

TEST_P(RigidScene, SwingsOnTheUsersJoint) {
  Yard yard(GetParam());
  yard.moveset.tuning.air = {.acceleration = 1, .braking = 0.001};
  const int hook = yard.ball({0, 10}, 0.1, 0);
  yard.spawn(-3, 5.25);
  yard.physics.tie(yard.body(hook), yard.character().body());
  double furthest = 0;
  for (int i = 0; i < 90; ++i) {
    yard.step();
    ASSERT_NEAR(std::hypot(yard.x(), yard.height() + 0.75 - 10), 5, 0.05) << i;
    furthest = std::max(furthest, yard.x());
  }
  EXPECT_GT(furthest, 2.6);
}

TEST_P(RigidScene, KeepsToTheUsersFilters) {
  Yard yard(GetParam());
  yard.floor();
  yard.box(2, 0, 3, 5, {}, {.category = 2});
  yard.box(4, 0, 5, 5, {}, {.group = -3});
  yard.box(6, 0, 7, 5);
  yard.spawn(0, 0, user::filter(1, -3));
  yard.run(60, button::right);
  EXPECT_NEAR(yard.x(), 5.625, eps);
}

TEST_P(RigidScene, ReachesTheUsersListener) {
  Yard yard(GetParam());
  yard.floor();
  yard.box(2, 0.1, 3, 5, {.kind = Kind::trigger, .tag = 7}, {.sensor = true});
  yard.box(6, 0, 7, 5);
  yard.spawn(0, 1);
  int heard = yard.physics.touches_begun;
  const auto expect_more = [&](const char* what) {
    EXPECT_GT(yard.physics.touches_begun, heard) << what;
    heard = yard.physics.touches_begun;
  };
  yard.run(30);
  expect_more("the floor");
  ASSERT_NE(yard.run_until(EventType::enter_zone, button::right), 0);
  EXPECT_EQ(yard.character().events().find(EventType::enter_zone)->tag, 7U);
  yard.run(15, button::right);
  expect_more("the sensor");
  yard.run(30, button::right);
  expect_more("the wall");
}

TEST_P(RigidScene, ShovesAnotherCharacterNoHarderThanItResists) {
  Yard yard(GetParam());
  yard.floor();
  yard.moveset.tuning.body.mass = 3;
  yard.spawn(0, 0);
  yard.moveset.tuning.body.mass = 1;
  yard.spawn(2, 0);
  for (int i = 0; i < 90; ++i) {
    yard.step(button::right);
    ASSERT_GT(yard.position(1).x - yard.x(), 0.7) << i;
  }
  EXPECT_GT(yard.position(1).x, 6);
}

TEST_P(RigidScene, CarriesOutCommands) {
  Yard yard(GetParam());
  yard.floor();
  yard.box(-5, 4, 5, 5);
  box2d::Character& hero = yard.spawn(0, 0);
  const double tile = GetParam().tile_size;
  const CharacterState before = hero.state();
  EXPECT_EQ(hero.apply(command::Teleport{yard.to_units({0, 3})}).error().code, ErrorCode::blocked);
  EXPECT_EQ(hero.apply(command::Resize{{tile, 5 * tile}}).error().code, ErrorCode::blocked);
  EXPECT_EQ(hero.apply(command::Teleport{{1e9, 0}}).error().code, ErrorCode::over_limit);
  EXPECT_FALSE(hero.apply(command::Teleport{{std::nan(""), 0}}));
  EXPECT_FALSE(hero.apply(command::Resize{{0.02 * tile, tile}}));
  EXPECT_EQ(hero.state(), before);

  ASSERT_TRUE(hero.apply(command::Resize{{2 * tile, tile}}));
  ASSERT_TRUE(hero.apply(command::FlipGravity{}));
  yard.run(60);
  EXPECT_TRUE(yard.grounded());
  EXPECT_NEAR(yard.height(), 4, eps);
  EXPECT_NEAR(yard.from_units(yard.space.from_box2d(yard.space.to_box2d(hero.position()))).y, 4,
              eps);
  EXPECT_NEAR(user::position(hero.body()).y, yard.to_meters({0, 3.5}).y, eps);
  EXPECT_NEAR(user::mass(hero.body()), 1, 1e-4);
  ASSERT_TRUE(hero.apply(command::FlipGravity{}));
  ASSERT_TRUE(hero.apply(command::Teleport{yard.to_units({9, 0})}));
  EXPECT_TRUE(yard.grounded());
  ASSERT_TRUE(hero.apply(command::Respawn{}));
  yard.step();
  EXPECT_NEAR(yard.x(), 0, eps);
}

TEST(Box2DSpace, RefusesWhatCannotWork) {
  Yard yard;
  yard.box(-5, -5, 5, 5);
  yard.spawn(0, 5);
  const box2d::WorldRef world = yard.physics.world;
  EXPECT_FALSE(box2d::Space::make({}));
  EXPECT_FALSE(box2d::Space::make(world, {.units_per_meter = 0}));
  EXPECT_FALSE(box2d::Space::make(world, {.step_rate = 5}));
  EXPECT_FALSE(box2d::Space::make(world, {.origin = {std::nan(""), 0}}));

  EXPECT_EQ(box2d::Character::spawn(yard.space, plain_tuning(), {}).error().code,
            ErrorCode::blocked);
  EXPECT_FALSE(box2d::Character::spawn(yard.space, *preset("explorer"), {9, 9}));
  EXPECT_FALSE(box2d::Character::spawn(yard.space, *Motor::make({plain_tuning()}, 2, 60), {9, 9}));
  box2d::Space tiny = *box2d::Space::make(world, {.units_per_meter = 100});
  EXPECT_NE(box2d::Character::spawn(tiny, plain_tuning(), {900, 0}).error().message.find("5 cm"),
            std::string::npos);

  yard.space.before_step();
  EXPECT_FALSE(yard.character().apply(command::ForceJump{5}));
  EXPECT_FALSE(box2d::Character::spawn(yard.space, plain_tuning(), {9, 9}));
  yard.physics.step(yard.space);
  yard.space.after_step();
  EXPECT_TRUE(yard.character().apply(command::ForceJump{5}));
  EXPECT_DEATH(yard.space.after_step(), "without before_step");
}

TEST(Box2DSpace, LetsBodiesBeDestroyedRightAfterBox2DsStep) {
  Yard yard;
  yard.floor();
  const int crate = yard.crate({0, 0.52}, {1, 1}, 1);
  yard.spawn(0, 1.1);
  yard.spawn(0, 2.7);
  yard.run(30);
  yard.space.before_step();
  yard.physics.step(yard.space);
  user::destroy(yard.body(crate));
  yard.characters.pop_back();
  yard.space.after_step();
  EXPECT_FALSE(yard.grounded());
  yard.run(30);
  EXPECT_NEAR(yard.height(), 0, 0.01);
}

}  // namespace
}  // namespace surefoot::testing
